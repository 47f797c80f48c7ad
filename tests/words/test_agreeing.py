"""Ways of wording a rule that must be verified."""

import pytest

from tests.words.inn import codes

WORDINGS = {
    "gain(self, health, 3)": [
        "Heal 3.",
        "Three HP is restored to you.",
        "Add 3 to your Health.",
        "Health +3",
        "+3 :hearts:",
        "Gain **3** *Health*.",
        "The active Guest recovers three (3) points of Health.",
        "Gain 3 Health, up to a maximum of 10.",
    ],
    "lose(self, stress, 2)": ["Heal 2 Stress.", "Your Stress falls by two.", "Put 2 Stress back."],
    "gain(self, coin, 25)": ["Collect twenty-five Coins."],
    "damage(one(rat), 3)": ["Deal a Rat 3 damage.", "A Rat of your choice is dealt three damage.", "Hit a Rat for 3."],
    "gain(every(rat), stunned)": ["Stun all Rats.", "The Rats are now Stunned."],
    "gain(others(guest), tired)": ["Everyone else becomes Tired.", "Each Guest (except you) is Tired."],
    "pay(self, coin, 2); draw(self, 1)": [
        "2 Coins: Draw a card.",
        "Draw a card by paying 2 Coins.",
        "[2 Coins] +1 card",
    ],
    "pay(self, coin, X); gain(inn, ale, 2 * X)": [
        "Spend any number of Coins. The Inn gains twice that much Ale.",
        "Pay X Coins, then add 2 Ale to the Inn for each Coin paid.",
    ],
    "lose(self, coin, (self.coin + 1) // 2)": ["Lose half your Coins (round up)."],
    "g = one(others(guest)); lose(g, coin, 2); gain(self, coin, 2)": [
        "Steal 2 Coins from an opponent.",
        "Choose another Guest. They give you two Coins.",
    ],
    "either(lose(self, coin, 3), gain(self, tired))": [
        "Choose one:\n• Lose 3 Coins.\n• Become Tired.",
        "Become Tired unless you give up 3 Coins.",
        "You may lose 3 Coins. If you don't, you become Tired.",
    ],
    "damage(one(rat), 5 if has(self, cheered) else 2)": [
        "Deal 2 damage to a Rat, or 5 if you are Cheered.",
        "A Rat takes 2 damage. If you are Cheered, it takes 3 more.",
        "Cheered? Deal 5 damage to a Rat. If not, deal 2 damage to a Rat.",
    ],
    "for g in guest:\n  if g.coin < 2: gain(g, tired)": [
        "Each Guest with fewer than 2 Coins becomes Tired.",
        "Every Guest becomes Tired unless they have two or more Coins.",
    ],
    "if roll(1, 6)[0] >= 5: draw(self, 1)": ["Roll a die. On a 5 or 6, draw a card.", "Roll 1d6. 5+: draw 1."],
    "gain(self, coin, len([r for r in rat if has(r, stunned)]))": ["Gain 1 Coin for each Stunned Rat."],
    "gain(every(guest), coin, 1)": ["You and each other Guest gain 1 Coin."],
    "gain(self, coin, 1); draw(self, 2)": ["Draw two cards, then gain a Coin."],
    "later(round, draw(self, 1))": ["Next round, draw a card.", "Draw a card at the start of the next round."],
    "gain(self, cheered)": ["You are Cheered until the end of the round."],
    "mend(one(guest), 2)": ["Patch one Guest up by 2.", "One Guest gains 2 Health."],
    "feast()": ["Gain 2 Health. The Inn loses 1 Ale."],
    "gain(self, coin, 1); gain(self, visits, 1)": ["Gain 1 Coin."],
    "pass": ["Nothing happens."],
}


@pytest.mark.parametrize(("do", "text"), [(do, text) for do, texts in WORDINGS.items() for text in texts])
def test_wording_is_verified(tmp_path, do, text):
    assert codes(tmp_path, text=text, do=do) == set()


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("When you gain Tired, lose 1 Coin.", {"after": "gain(self, tired)", "do": "lose(self, coin, 1)"}),
        ("If you would become Tired, draw a card instead.", {"instead": "gain(self, tired)", "do": "draw(self, 1)"}),
        ("You cannot gain Coins.", {"instead": "gain(self, coin)", "do": "pass"}),
        ("At the end of your turn, gain 1 Stress.", {"after": "turn", "by": "self", "do": "gain(self, stress, 1)"}),
        ("Whenever a Guest draws cards, they gain 1 Coin.", {"after": "draw", "do": "gain(who, coin, 1)"}),
        ("When you lose Health, gain that many Coins.", {"after": "lose(self, health)", "do": "gain(self, coin, n)"}),
        ("Add one die to your luck roll.", {"after": "luck", "by": "self", "do": "result += 1"}),
        ("Your luck roll has one fewer die.", {"after": "luck", "by": "self", "do": "result -= 1"}),
    ],
)
def test_trigger_is_verified(tmp_path, text, rule):
    assert codes(tmp_path, rules=[{"text": text, **rule}]) == set()


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("Once per game, draw a card.", "not log(trial, actor=self)"),
        ("Draw a card. Use this only once per round.", "not log(trial, actor=self, ago=0)"),
        ("Play this only if you have 3 or more Coins. Draw a card.", "self.coin >= 3"),
        ("Draw a card.", "has(self, trial)"),
    ],
)
def test_limit_on_use_is_verified(tmp_path, text, needs):
    assert codes(tmp_path, text=text, needs=needs, do="draw(self, 1)") == set()
