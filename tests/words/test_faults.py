"""Each kind of fault is reported under its own code, and nothing else is."""

import pytest

from tests.words.inn import codes

FAULTS = [
    ("amount", "Gain 3 Coins.", "gain(self, coin, 2)"),
    ("amount", "Gain 2 Coins and 3 Health.", "gain(self, coin, 3); gain(self, health, 2)"),
    ("amount", "Pay X Coins to draw 3X cards.", "pay(self, coin, X); draw(self, 2 * X)"),
    ("amount", "Lose half your Coins, rounded up.", "lose(self, coin, self.coin // 2)"),
    ("amount", "Sweep the top four stairs.", "sweep()"),
    ("amount", "Say hello to 3 Coins.", "gain(self, coin, 2)"),
    ("thing", "Gain 2 Health.", "gain(self, coin, 2)"),
    ("thing", "Discard 2 cards.", "draw(self, 2)"),
    ("direction", "You are no longer Tired.", "gain(self, tired)"),
    ("direction", "Sweep the bottom three stairs.", "sweep()"),
    ("target", "Each Guest draws a card.", "draw(others(guest), 1)"),
    ("target", "Up to 3 Rats become Stunned.", "gain(up_to(2, rat), stunned)"),
    ("target", "Deal 1 damage to a Rat. It becomes Stunned.", "damage(one(rat), 1); gain(one(rat), stunned)"),
    ("choice", "Gain 1 Coin or draw a card.", "gain(self, coin, 1); draw(self, 1)"),
    ("optional", "Draw a card.", "may(draw(self, 1))"),
    ("optional", "You may discard a card. Gain 2 Coins.", "may([discard(self, 1), gain(self, coin, 2)])"),
    ("negation", "You do not become Tired.", "gain(self, tired)"),
    ("condition", "If you have more than 3 Coins, draw a card.", "if self.coin >= 3: draw(self, 1)"),
    ("condition", "Draw a card unless you are Tired.", "if has(self, tired): draw(self, 1)"),
    ("duration", "Draw a card next round.", "draw(self, 1)"),
    ("duration", "Draw a card this round.", "later(round, draw(self, 1))"),
    ("duration", "You are Cheered until the end of the turn.", "gain(self, cheered)"),
    ("frequency", "Once per game, draw a card.", "draw(self, 1)"),
    ("cost", "Draw a card.", "pay(self, coin, 1); draw(self, 1)"),
    ("missing", "Draw a card.", "draw(self, 1); gain(self, tired)"),
    ("extra", "Draw a card and become Tired.", "draw(self, 1)"),
    ("order", "Discard a card, then draw two.", "draw(self, 2); discard(self, 1)"),
    ("order", "Double your Coins, then gain 1 Coin.", "gain(self, coin, 1); set(self, coin, 2 * self.coin)"),
    ("unknown-term", "Gain 2 Rubies.", "gain(self, coin, 2)"),
    ("retired-term", "Gain 2 Groats.", "gain(self, coin, 2)"),
]


@pytest.mark.parametrize(("code", "text", "do"), FAULTS)
def test_fault_is_named(tmp_path, code, text, do):
    assert codes(tmp_path, text=text, do=do) == {code}


@pytest.mark.parametrize(
    ("code", "text", "rule"),
    [
        ("trigger", "When you lose Tired, draw a card.", {"after": "gain(self, tired)"}),
        ("trigger", "When you become Tired, draw a card.", {"instead": "gain(self, tired)"}),
        ("trigger", "At the start of your turn, draw a card.", {"after": "turn", "by": "self"}),
        ("trigger", "Draw a card.", {"after": "gain(self, tired)"}),
        (
            "trigger",
            "When you gain any Condition other than Tired, draw a card.",
            {"after": "gain(self, [tired, cheered])", "if": "thing != cheered"},
        ),
        ("condition", "When you draw cards, draw a card.", {"after": "draw(self)", "if": "has(self, tired)"}),
    ],
)
def test_fault_in_a_trigger_is_named(tmp_path, code, text, rule):
    assert codes(tmp_path, rules=[{"text": text, "do": "draw(self, 1)", **rule}]) == {code}


def test_once_per_round_is_not_once_per_game(tmp_path):
    card = {"text": "Once per round, draw a card.", "needs": "not log(trial, actor=self)", "do": "draw(self, 1)"}
    assert codes(tmp_path, **card) == {"frequency"}


def test_each_outcome_row_is_held_to_its_own_script(tmp_path):
    rows = {
        "1-3": {"text": "Gain 2 Coins.", "do": "gain(self, coin, 1)"},
        "4-6": {"text": "Gain 2 Coins.", "do": "gain(self, coin, 2)"},
    }
    assert codes(tmp_path, roll="roll(1, 6)[0]", outcomes=rows) == {"amount"}
