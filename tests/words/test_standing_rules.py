"""In a rule that nobody holds, "you" is whoever acts."""

import pytest
import yaml

from rulepress.words.review import review_wording
from tests.engine.table import mine


@pytest.mark.parametrize(
    ("opening", "codes"),
    [
        ("At the end of your turn", []),
        ("At the end of each turn", []),
        ("At the start of your turn", ["wording-trigger"]),
        ("At the end of another Miner's turn", ["wording-trigger"]),
    ],
)
@pytest.mark.parametrize(("test", "script"), [("", "true"), (" if you have no Gold,", "self.gold == 0")])
def test_whose_turn(tmp_path, opening, codes, test, script):
    rule = {"text": f"{opening},{test} lose 1 Grit.", "after": "turn", "do": "lose(self, grit, 1)"}
    rules = yaml.safe_dump({"rules": [rule | ({"if": script} if test else {})]})
    assert [finding.code for finding in review_wording(mine(tmp_path, rules, verbs={"turn": {}})).findings] == codes
