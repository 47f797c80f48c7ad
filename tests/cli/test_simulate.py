import json

from rulepress.cli.main import main
from tests.engine.table import mine

RULES = """
actions:
  dig: {name: Dig, by: miner, do: "gain(self, gold, roll(1, 6)[0])"}
  rest: {name: Rest, by: miner, needs: "has(self, tired)", do: "lose(self, tired)"}
"""


def test_the_report_counts_an_action_that_is_never_used(tmp_path, capsys):
    mine(tmp_path, RULES, simulation={"cast": {"Ann": "miner"}})
    assert main(["simulate", str(tmp_path), "--games", "3", "--format", "json"]) == 0
    printed = capsys.readouterr()
    report = json.loads(printed.out)
    assert (report["actions"], report["length"]["actions"]["max"], printed.err) == ({"dig": 60, "rest": 0}, 20, "")


def test_a_violation_exits_1_and_what_is_printed_fails_check_when_pasted(tmp_path, capsys):
    mine(tmp_path, RULES, invariants={"modest": {"holds": "max(miner.gold) < 20"}})
    assert main(["simulate", str(tmp_path), "--games", "3"]) == 1
    pasted = capsys.readouterr().out.partition("will trace it:\n")[2]
    (tmp_path / "pasted.yaml").write_text("examples:" + pasted, encoding="utf-8")
    assert main(["check", str(tmp_path)]) == 1
    assert "example-invariant" in capsys.readouterr().out


def test_a_wrong_setting_is_a_wrong_call(tmp_path, capsys):
    mine(tmp_path, RULES)
    assert main(["simulate", str(tmp_path), "--given", "miner.tried=true"]) == 2
    assert 'did you mean "tired"' in capsys.readouterr().err
