"""Lines that recur are only read once, and that changes no verdict."""

from random import Random

import pytest

from rulepress.words.judge import Judge
from rulepress.words.recurring import RecurringLines
from rulepress.words.review import review_wording
from rulepress.words.units import rule_units
from tests.words.shaped import shaped_game

LINES = [
    ("Gain 2 Ore.", "gain(self, ore, 2)"),
    ("Lose 1 Heat.", "lose(self, heat, 1)"),
    ("Pay 3 Ore.", "pay(self, ore, 3)"),
    ("Draw a card.", "draw(self, 1)"),
    ("Each rival loses 2 Grit.", "lose(rival, grit, 2)"),
    ("A rival gains 1 Order.", "gain(one(rival), order, 1)"),
    ("They lose 1 Heat.", "lose(one(rival), heat, 1)"),
    ("Gain 1 Ore or 1 Heat.", "either(gain(self, ore, 1), gain(self, heat, 1))"),
    ("If you have 3 or more Heat, gain 1 Order.", "if self.heat >= 3: gain(self, order, 1)"),
    ("Otherwise, draw a card.", "draw(self, 1)"),
    ("Gain 1 Heat for each Ore.", "gain(self, heat, self.ore)"),
    ("Gain that many Orders.", "gain(self, order, X)"),
    ("Gain 4 Ore instead.", "gain(self, ore, 4)"),
    ("Gain 2 Ore.", "gain(self, ore, 3)"),
]


def card(*lines):
    texts, scripts = zip(*lines, strict=True)
    return {"name": "Trial", "text": " ".join(texts), "do": "\n".join(scripts)}


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_verified_line_by_line_is_verified_whole(tmp_path, seed):
    random = Random(seed)
    game = shaped_game(tmp_path, "forge", {f"c{n}": card(*random.choices(LINES, k=2 + n % 2)) for n in range(60)})
    judge = Judge(game)
    lines = RecurringLines(judge)
    known = [unit for unit in rule_units(game) if unit.text and lines.verified(unit, unit.text)]
    assert 5 < len(known) < 50
    assert [unit.text.plain for unit in known if not judge.is_verified(unit, unit.text)] == []


def test_a_line_that_was_right_on_one_card_is_still_caught_on_another(tmp_path):
    cards = {"right": card(LINES[0], LINES[3]), "wrong": card(LINES[-1], LINES[3])}
    findings = review_wording(shaped_game(tmp_path, "forge", cards)).findings
    assert [(each.id, each.code) for each in findings] == [("wrong", "wording-amount")]
