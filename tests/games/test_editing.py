"""A rule is changed after a playtest, and everything that it touches is found."""

import json
import shutil

from pypdf import PdfReader

from rulepress.check.run import check_path
from rulepress.cli.main import main
from tests.support import DATA, edit


def test_a_six_on_strike_gives_three_momentum(tmp_path, capsys):
    game = shutil.copytree(DATA / "final-form", tmp_path / "final-form")
    edit(game / "party.yaml", "gain(party, momentum, 2)", "gain(party, momentum, 3)")

    findings = [finding for finding in check_path(game, paper=False).findings if finding.severity != "note"]
    assert {(finding.code, finding.id) for finding in findings} == {
        ("wording-amount", "strike"),
        ("wording-amount", "strike-six"),
        ("stale-text", "strike-six"),
        ("stale-text", "confused-turn"),  # a Confused member's table calls Strike
        ("example-failed", "FF-C5"),
        ("example-failed", "FF-C30"),
    }
    assert {finding.at.file for finding in findings if finding.id == "strike-six"} == {"rules/04-party.md"}

    main(["check", str(game), "--fix"])
    after_a_six = "\n        result: 6\n    then:\n      party:\n        momentum: "
    edit(game / "examples-1-strikes.yaml", f"[2, 2, 4, 6]{after_a_six}3", f"[2, 2, 4, 6]{after_a_six}4")
    after_the_turn = "[1, 6]\n        choices: [strike]\n    then:\n      party:\n        momentum: "
    edit(game / "examples-3-party.yaml", f"{after_the_turn}1", f"{after_the_turn}2")
    edit(game / "examples-3-party.yaml", "thing=momentum, n=2", "thing=momentum, n=3")
    assert main(["accept", str(game), "strike-six", "confused-turn"]) == 0
    assert main(["check", str(game), "--strict"]) == 0

    capsys.readouterr()
    assert main(["diff", str(DATA / "final-form"), str(game), "--out", str(tmp_path / "out"), "--format", "json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert sorted(result["changed"]) == ["FF-C30", "FF-C5", "strike", "strike-six"]
    assert [(piece["kind"], piece["id"]) for piece in result["reprint"]] == [("card", "strike"), ("sheet", "reference")]
    _, card, *sheets = (" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out/reprint.pdf").pages)
    assert ("Strike" in card, "gains 3 Momentum" in card, "Heal" in card) == (True, True, False)
    assert len(sheets) == result["reprint"][1]["count"]
    assert all("Quick Reference" in sheet and "gains 3 Momentum" in sheet for sheet in sheets)
