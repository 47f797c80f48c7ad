import os

from rulepress.check.run import check_path
from rulepress.pool import shared_out
from tests.bench import scripted
from tests.support import edit


def test_shared_work_comes_back_in_order():
    assert list(shared_out(lambda n: n * n, range(700), worthwhile=True)) == [n * n for n in range(700)]


def test_the_share_of_a_worker_that_dies_is_done_here():
    parent = os.getpid()

    def work(n):
        return os._exit(1) if n == 250 and os.getpid() != parent else n

    assert list(shared_out(work, range(700), worthwhile=True)) == list(range(700))


def test_a_large_game_gets_the_same_report_from_several_processes(tmp_path):
    scripted.write(tmp_path, 310)
    edit(tmp_path / "cards.csv", "Spell 300,", 'Spell 300,Gain 99 Gold.,"gain(self, gold, 1)"\nSpell 0,')
    alone, shared = (check_path(tmp_path, forking=forking) for forking in (False, True))
    assert (alone.findings, alone.readings) == (shared.findings, shared.readings)
    assert [finding.code for finding in shared.findings if finding.severity == "error"] == ["wording-amount"]
