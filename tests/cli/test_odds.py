import json

import pytest

from rulepress.cli.main import main
from tests.engine.table import mine
from tests.support import edit

RULES = """
actions:
  dig: {by: miner, roll: "max(roll(camp.rope, X))", outcomes: {1-3: Dust., 4+: Ore., never: Gems.}}
"""


def test_json_has_every_row_as_written_with_an_exact_fraction(tmp_path, capsys):
    mine(tmp_path, RULES)
    assert main(["odds", str(tmp_path), "dig", "--given", "camp.rope=2", "--choose", "6", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"outcomes": {"1-3": "1/4", "4+": "3/4", "never": "0/1"}}


def test_an_assumed_choice_is_noted_apart_from_the_answer(tmp_path, capsys):
    mine(tmp_path, RULES)
    assert main(["odds", str(tmp_path), "dig"]) == 0
    printed = capsys.readouterr()
    assert "1/1  100.00%" in printed.out
    assert "took 1; answer it with --choose" in printed.err


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [(["dog"], 2, 'did you mean "dig"'), (["dig", "--given", "camp.rope=2000", "--choose", "6"], 1, "the limit is")],
)
def test_a_wrong_call_and_a_refused_one_exit_differently(tmp_path, capsys, arguments, status, said):
    mine(tmp_path, RULES)
    assert main(["odds", str(tmp_path), *arguments]) == status
    assert said in capsys.readouterr().err


def test_a_game_that_does_not_load_has_its_findings_printed(tmp_path, capsys):
    mine(tmp_path, RULES)
    edit(tmp_path / "more.yaml", "camp.rope", "camp.rop")
    assert main(["odds", str(tmp_path), "dig"]) == 1
    assert "data-name" in capsys.readouterr().out
