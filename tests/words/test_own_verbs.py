"""A game's own wordings, where their verb also has a built-in meaning for cards."""

import pytest

from rulepress.words.review import review_wording
from tests.support import make_game

GAME = """
title: Alley
roles:
  thief: {name: Thief, plural: Thieves}
verbs:
  steal:
    takes: [target, amount]
    says: ["steal {amount} cards from {target}"]
actions:
  lift:
    by: thief
    text: Steal a card from another Thief.
    do: steal(one(others(thief)), AMOUNT)
"""


@pytest.mark.parametrize(("amount", "codes"), [("1", []), ("2", ["wording-amount"])])
def test_stealing_is_read_in_a_game_without_piles(tmp_path, amount, codes):
    findings = review_wording(make_game(tmp_path, GAME.replace("AMOUNT", amount))).findings
    assert [each.code for each in findings] == codes
