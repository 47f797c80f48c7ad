"""What counts as a change of rule in a game with piles."""

import json

import pytest

from rulepress.cli.main import main
from tests.engine.cardroom import files

IMP = {"name": "Imp", "type": "Beast", "cost": 2, "might": 1, "artist": "A", "do": "pay(self, mana, this.cost)"}


@pytest.mark.parametrize(
    ("edit", "is_rule"),
    [
        ({"cost": 3}, True),
        ({"might": 2}, True),
        ({"keywords": "Swift"}, True),
        ({"artist": "B"}, False),
        ({"type": "Plan"}, False),
    ],
)
def test_a_cell_that_play_reads_is_a_rule(tmp_path, capsys, edit, is_rule):
    old, new = (files(tmp_path / name, {"imp": card}) for name, card in (("old", IMP), ("new", IMP | edit)))
    main(["diff", str(old), str(new), "--format", "json"])
    [change] = json.loads(capsys.readouterr().out)["changes"]
    assert (change["id"], "rule" in change["aspects"]) == ("imp", is_rule)
