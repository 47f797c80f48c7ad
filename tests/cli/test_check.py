import json
import subprocess
import sys

import pytest

from rulepress.check import rewrite
from rulepress.cli.main import main
from rulepress.model.finding import RulepressError
from tests.support import edit, write_files

GAME = """
title: Ferry
roles:
  rower: {name: Rower}
  boat: {name: Boat, count: 1}
resources:
  pitch: {name: Pitch, of: boat, formerly: [Tar]}
decks:
  gear: {file: gear.csv, by: rower}
"""
GEAR = 'id,name,text,do\npot,Spare Pot,The Boat gains 2 Pitch.,"gain(boat, pitch, 2)"\nsong,Song,Sing loudly.,\n'


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path / "ferry", {"game.yaml": GAME, "gear.csv": GEAR}))
    return tmp_path / "ferry"


def test_unchecked_text_is_counted_and_never_fails(game, capsys):
    assert main(["check", "--strict", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["coverage"] == {
        "agrees": 1,
        "contradicts": 0,
        "omits": 0,
        "unchecked": 1,
    }
    assert main(["check", "--coverage"]) == 0
    listing = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [line[:3] for line in listing[:2]] == [
        ["agrees", "gear.csv:2:15", "pot:"],
        ["unchecked", "gear.csv:3:11", "song:"],
    ]


def test_a_wrong_card_is_shown_with_its_place_its_rule_and_a_remedy(game, capsys):
    edit(game / "gear.csv", "gains 2", "gains 3")
    assert main(["check"]) == 1
    heading, text, carets, rule, remedy = capsys.readouterr().out.splitlines()[:5]
    assert heading.startswith("gear.csv:2:30: error wording-amount: Spare Pot")
    assert (text, carets) == ("  text  The Boat gains 3 Pitch.", " " * 23 + "^" * 7)
    assert rule == "  rule  gain(boat, pitch, 2)"
    assert "The Boat gains 2 Pitch." in remedy


def test_a_wrong_card_stops_the_build_and_nothing_is_written(game):
    edit(game / "gear.csv", "gains 2", "gains 3")
    assert main(["build"]) == 1
    assert not (game / "output").exists()


def test_json_and_github_forms(game, capsys, monkeypatch):
    edit(game / "gear.csv", "gains 2", "gains 3")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(game.parent))
    assert main(["check", str(game), "--format", "json"]) == 1
    finding = json.loads(capsys.readouterr().out)["findings"][0]
    expected = {"code": "wording-amount", "severity": "error", "file": "gear.csv", "line": 2, "column": 30, "id": "pot"}
    assert expected.items() <= finding.items()
    assert main(["check", "--format", "github"]) == 1
    annotation, _ = capsys.readouterr().out.splitlines()
    assert annotation.startswith("::error file=ferry/gear.csv,line=2,col=30,title=wording-amount::Spare Pot")


def test_a_game_sets_severities_but_cannot_silence_unreadable_data(game):
    edit(game / "gear.csv", "gains 2", "gains 3")
    write_files(game, {"check.yaml": "severity: {wording-amount: warning, data-unknown-key: off}"})
    assert (main(["check"]), main(["check", "--strict"])) == (0, 1)
    write_files(game, {"more.yaml": "tilte: X"})
    assert main(["check"]) == 1


def test_a_misspelt_code_is_an_error(game, capsys):
    write_files(game, {"check.yaml": "severity: {wording-amont: warning}"})
    assert main(["check"]) == 1
    assert 'did you mean "wording-amount"?' in capsys.readouterr().out


def test_fix_changes_the_wrong_words_and_no_other_byte(game):
    gear = '\ufeffid;name;text;do\r\n\r\npot;"É ""Pot""";"The Boat\r\ngains {} {}.";gain(boat, pitch, 2)\r\n'
    action = "actions:\r\n  caulk:   # keep\r\n    by: rower\r\n    text: 'The Boat loses {} Pitch.'\r\n"
    action += "    do: lose(boat, pitch, 1)"
    write_files(game, {"gear.csv": gear.format(30, "Pitch").encode(), "more.yaml": action.format("two").encode()})
    write_files(game, {"rules/a.md": "Keep  the Tar warm.\n"})
    assert main(["check", "--fix", "--strict"]) == 0
    assert (game / "gear.csv").read_bytes() == gear.format(2, "Pitch").encode()
    assert (game / "more.yaml").read_bytes() == action.format("one").encode()
    assert (game / "rules/a.md").read_text() == "Keep  the Pitch warm.\n"


def test_a_file_saved_meanwhile_is_left_alone(game):
    with pytest.raises(RulepressError, match="was saved"):
        rewrite.rewrite(game / "gear.csv", b"what was read", b"fixed")
    assert (game / "gear.csv").read_text() == GEAR
    assert sorted(path.name for path in game.iterdir()) == ["game.yaml", "gear.csv"]


def test_a_games_text_cannot_drive_the_terminal(game, capsys):
    write_files(game, {"more.yaml": '"\\e[2Jx": 1'})
    assert main(["check"]) == 1
    assert "\x1b" not in capsys.readouterr().out


@pytest.mark.parametrize("call", [["chekc"], ["check", "missing"], ["check", "empty"], ["explain", "nonsense"], []])
def test_a_wrong_call_exits_2(game, call):
    (game / "empty").mkdir()
    assert main(call) == 2


def test_explain(capsys):
    assert main(["explain", "stale-text"]) == 0
    assert "rulepress accept" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("call", [["--help"], ["build", "--help"], ["check", "--help"], ["diff", "--help"]])
def test_help_loads_no_pdf_library(call):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "rulepress", *call], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout[:6]) == (0, "usage:")
    assert "rulepress.cli.main" in done.stderr
    assert "reportlab" not in done.stderr
    assert "pdfium" not in done.stderr
