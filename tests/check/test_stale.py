import subprocess

import pytest

from rulepress.check.accept import accept
from rulepress.check.run import check_path
from rulepress.model.finding import RulepressError, UsageError
from tests.support import edit, write_files

GAME = """
title: Ferry
roles: {rower: {name: Rower}}
resources: {strength: {name: Strength, of: rower, start: 5}}
verbs:
  effort: {do: return 2}
  unused: {do: return 7}
actions:
  nap:
    by: rower
    text: Gain 2 Strength.
    do: gain(self, strength, 2)
  strain:
    by: rower
    text: The oars take their usual toll on whoever has strength to give.
    do: lose(self, strength, effort())
"""
CHAPTER = "Sleep is good for you. {#sleep explains=nap}\n\nRowing is hard. {explains=strain}\n"


@pytest.fixture
def game(tmp_path):
    write_files(tmp_path, {"game.yaml": GAME, "rules/rest.md": CHAPTER})
    accept(check_path(tmp_path, paper=False))
    return tmp_path


def stale(folder):
    return [finding for finding in check_path(folder, paper=False).findings if finding.code.startswith("stale-")]


def places(folder):
    return [(finding.code, finding.at.file, finding.at.line) for finding in stale(folder)]


def test_a_change_to_what_a_rule_calls_names_the_prose_the_rule_and_the_change(game):
    assert stale(game) == []
    edit(game / "game.yaml", "return 2", "return 3")
    assert places(game) == [("stale-text", "game.yaml", 14), ("stale-text", "rules/rest.md", 3)]
    finding = stale(game)[1]
    assert (finding.severity, "effort (game.yaml:5)" in finding.message) == ("warning", True)
    assert [(quote.label, quote.text) for quote in finding.quotes[1:]] == [("was", "return 2"), ("now", "return 3")]


def test_layout_and_unrelated_rules_do_not_matter(game):
    edit(game / "game.yaml", "do: gain(self, strength, 2)", "do: |\n      # rest\n      gain( self,strength,2 )")
    edit(game / "game.yaml", "return 7", "return 8")
    edit(game / "rules/rest.md", "Sleep is good", "New. {#new}\n\nSleep is\ngood")
    assert stale(game) == []


def test_verified_text_needs_no_accepting_and_single_ids_can_be_accepted(game):
    edit(game / "game.yaml", "return 2", "return 3")
    edit(game / "game.yaml", "strength, 2)", "strength, 4)")
    edit(game / "game.yaml", "Gain 2", "Gain 4")
    assert [finding.id for finding in stale(game)] == ["strain", "sleep", "strain"]
    assert accept(check_path(game, paper=False), ["sleep"]) == ["sleep explains nap"]
    assert [finding.id for finding in stale(game)] == ["strain", "strain"]
    with pytest.raises(UsageError, match='did you mean "strain"'):
        accept(check_path(game, paper=False), ["stran"])


def test_reworded_text_is_only_a_note_until_accepted(game):
    edit(game / "rules/rest.md", "good for you", "splendid")
    assert [(finding.code, finding.severity) for finding in stale(game)] == [("stale-unread", "note")]


def test_a_damaged_lock_is_reported_and_never_overwritten(game):
    edit(game / "rulepress.lock", "read:", "<<<<<<< ours\nread:")
    damaged = (game / "rulepress.lock").read_bytes()
    assert [finding.code for finding in stale(game)] == ["stale-lock"]
    with pytest.raises(RulepressError):
        accept(check_path(game, paper=False))
    assert (game / "rulepress.lock").read_bytes() == damaged


def test_a_damaged_lock_is_kept_even_if_the_report_does_not_show_it(game):
    earlier = check_path(game, paper=False)
    edit(game / "rulepress.lock", "read:", "<<<<<<< ours\nread:")
    damaged = (game / "rulepress.lock").read_bytes()
    silenced = check_path(write_files(game, {"check.yaml": "severity: {stale-lock: off}"}), paper=False)
    for report in (earlier, silenced):
        with pytest.raises(RulepressError, match="is damaged"):
            accept(report, ["sleep"])
    assert (game / "rulepress.lock").read_bytes() == damaged


def test_locks_accepted_on_two_branches_merge(game, tmp_path_factory):
    versions = tmp_path_factory.mktemp("versions")
    (versions / "base").write_bytes((game / "rulepress.lock").read_bytes())
    for branch, old, new in [("ours", "return 2", "return 3"), ("theirs", "strength, 2)", "strength, 4)")]:
        write_files(game, {"game.yaml": GAME.replace(old, new), "rulepress.lock": (versions / "base").read_bytes()})
        accept(check_path(game, paper=False))
        (versions / branch).write_bytes((game / "rulepress.lock").read_bytes())
    merged = subprocess.run(["git", "merge-file", "-p", "ours", "base", "theirs"], cwd=versions, capture_output=True)
    assert merged.returncode == 0
    both = GAME.replace("return 2", "return 3").replace("strength, 2)", "strength, 4)")
    assert stale(write_files(game, {"game.yaml": both, "rulepress.lock": merged.stdout})) == []


class TestWaivers:
    @pytest.fixture
    def waived(self, game):
        edit(game / "game.yaml", "Gain 2", "Gain 3")
        return write_files(game, {"waivers.yaml": "waivers: [{id: nap, code: wording-amount, reason: The hammock.}]"})

    def codes(self, folder):
        return sorted(f.code for f in check_path(folder, paper=False).findings if f.severity != "note")

    def test_a_waiver_holds_once_recorded(self, waived):
        assert self.codes(waived) == ["stale-waiver"]
        accept(check_path(waived, paper=False))
        assert self.codes(waived) == []

    @pytest.mark.parametrize(("old", "new"), [("Gain 3", "Gain 9"), ("strength, 2)", "strength, 1)")])
    def test_it_lapses_with_its_text_or_script(self, waived, old, new):
        accept(check_path(waived, paper=False))
        edit(waived / "game.yaml", old, new)
        assert {"stale-waiver", "wording-amount"} <= set(self.codes(waived))

    def test_an_idle_waiver_is_reported(self, waived):
        edit(waived / "game.yaml", "Gain 3", "Gain 2")
        assert [finding.help for finding in stale(waived)] == ["delete this waiver"]

    def test_it_needs_a_reason(self, waived):
        edit(waived / "waivers.yaml", ", reason: The hammock.", "")
        assert self.codes(waived) == ["data-missing"]
