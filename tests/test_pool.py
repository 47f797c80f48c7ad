import os
import sys
from subprocess import check_output

import pytest
from PIL import Image

from rulepress.check.run import check_path
from rulepress.pool import in_workers, shared_out
from tests.bench import scripted
from tests.support import edit, write_files


def test_shared_work_comes_back_in_order():
    assert list(shared_out(lambda n: n * n, range(700), worthwhile=True)) == [n * n for n in range(700)]


def test_the_share_of_a_worker_that_dies_is_done_here():
    parent = os.getpid()

    def work(n):
        return os._exit(1) if n == 250 and os.getpid() != parent else n

    assert list(shared_out(work, range(700), worthwhile=True)) == list(range(700))


def test_a_worker_takes_the_shares_that_this_process_is_too_busy_for(tmp_path):
    (tmp_path / "late.py").write_text(
        "import os, time\nfor _ in range(3000):\n    time.sleep(0 if os.path.exists('699') else 0.01)\n"
    )
    script = """import os, pathlib
from rulepress import pool
pool.usable_cores, parent = lambda: 2, os.getpid()
work = lambda n: pathlib.Path(str(n)).touch() or os.getpid() == parent
print(sum(pool.shared_out(work, range(700), worthwhile=True, imports=["late"])))"""
    done_here = int(check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert done_here < 50 or sys.platform != "linux"


def test_a_large_game_gets_the_same_report_from_several_processes(tmp_path):
    scripted.write(tmp_path, 310)
    edit(tmp_path / "cards.csv", "Spell 300,", 'Spell 300,Gain 99 Gold.,"gain(self, gold, 1)"\nSpell 0,')
    alone, shared = (check_path(tmp_path, forking=forking) for forking in (False, True))
    assert (alone.findings, alone.readings) == (shared.findings, shared.readings)
    assert [finding.code for finding in shared.findings if finding.severity == "error"] == ["wording-amount"]


def test_an_error_in_shared_work_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(shared_out(lambda n: 1 / (n - 20), range(700), worthwhile=True))


def test_cards_that_other_processes_lay_out_are_checked_and_printed_alike(tmp_path):
    rows = [f"Card {n},Say {'much ' * (900 if n % 50 == 15 else n % 30)},{n % 160}.png,Why {n}?" for n in range(200)]
    layout = "extends: classic\nboxes: {flavor: {hide: true}, name: {color: color}}"
    files = {"cards.csv": "\n".join(["name,text,art,flavor", *rows]), "layouts/classic.yaml": layout}
    deck = write_files(tmp_path, files) / "cards.csv"
    for n in range(150):
        Image.new("RGB", (40 if n % 20 == 17 else 600, 450)).save(tmp_path / f"{n}.png", compress_level=1)
    script = """import sys, pathlib
from rulepress.check import run
from rulepress.paper import plan
report = run.check_path(pathlib.Path(sys.argv[1]), forking=bool(sys.argv[2]), drawn_by=sys.argv[3:])
print(*report.findings, plan.card_jobs(report.game)[0].key, sorted(set(plan.opened_pictures(report.game))))"""
    ways = [""], ["forking"], ["forking", "rulepress.paper.plan"]
    alone, shared, drawn = (check_output([sys.executable, "-c", script, deck, *way], text=True) for way in ways)
    assert alone == shared == drawn
    for code in ("print-overflow", "print-contrast", "print-resolution", "print-art-missing", "unused-text"):
        assert code in shared


def doubled(count):
    return list(shared_out(lambda n: 2 * n, range(count), worthwhile=True))


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
def test_a_worker_of_another_pool_does_all_of_its_work_itself():
    assert dict(in_workers(doubled, [700], 1, "fork")) == {700: list(range(0, 1400, 2))}
