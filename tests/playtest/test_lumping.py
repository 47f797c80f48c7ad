"""Odds take a short cut wherever scripts cannot tell throws or hands apart. It must never change a fraction."""

import os
from fractions import Fraction
from math import comb
from random import Random

import pytest
import yaml

from rulepress import odds
from rulepress.compose.odds import chances_of
from rulepress.model.finding import RulepressError
from rulepress.playtest.odds import work_out
from rulepress.playtest.odds_tables import explorer_tables, odds_grid
from rulepress.playtest.rows import check_rows
from tests.playtest.brute_force import brute_odds
from tests.support import make_game

GAME = """
title: Stall
players: 2
roles:
  trader: {name: Trader}
  town: {name: Town, count: 1}
resources:
  coin: {name: Coin, of: trader, start: 2}
  wear: {name: Wear, of: wares}
conditions:
  rare: {name: Rare, of: wares}
piles:
  deck: {of: town, kind: deck, start: wares}
  hand: {of: trader, kind: hand}
  field: {of: trader, kind: play}
  discards: {of: town, kind: discard}
"""
WARES = {
    "fig": {"type": "Food", "cost": 1, "count": 2, "wear": 1, "do": "gain(self, coin, 1)"},
    "ham": {"type": "Food Meat", "cost": 3, "wear": 1, "keywords": "Rare", "do": "gain(self, coin, self.coin)"},
    "axe": {"type": "Tool", "cost": 3, "wear": 2, "do": "draw(self, 1)"},
    "saw": {"type": "Tool", "cost": 0, "wear": 3, "do": "pass"},
}


def stall(folder, script, cards=WARES, **sections):
    named = {id: {"name": id.title(), **card} for id, card in cards.items()}
    verbs = {"deal": {"do": script}, **sections.pop("verbs", {})}
    more = {"decks": {"wares": {"by": "trader", "cards": named}}, "verbs": verbs, **sections}
    return make_game(folder, GAME, {"more.yaml": yaml.safe_dump(more, sort_keys=False)})


def dice_game(folder, script, **sections):
    more = {"verbs": {"deal": {"do": script}, **sections.pop("verbs", {})}, **sections}
    return make_game(folder, GAME.partition("  wear")[0], {"more.yaml": yaml.safe_dump(more)})


def agrees(game, given=None, choose=()):
    found = {outcome: chance for outcome, chance in odds(game, "deal", given or {}, choose).items() if chance}
    assert found == brute_odds(game, "deal", given, choose)


CARD_SCRIPTS = [
    "return len(only(draw(self, 3), 'Food'))",
    "draw(self, 3); return sum(self.hand.cost) * 10 + len(only(self.hand, rare))",
    "draw(self, 3); return [fig in self.hand, count(self.hand.cost, 3), max(self.hand.wear)]",
    "draw(self, 3); return self.hand[0].cost * 10 + self.hand[-1].wear",
    "return draw(self, 2)",
    "return draw(self, 2).cost",
    "return sorted(draw(self, 3).cost)",
    "a = sum(draw(self, 2).cost); return a * 10 + len(only(draw(self, 1), 'Tool'))",
    "a = sum(draw(self, 2).cost); return a * 10 + max(c.wear for c in town.deck)",
    "draw(every(trader), 2); return [sum(t.hand.cost) for t in trader]",
    "top(town.deck, 4); draw(every(trader), 2); return sum(self.hand.cost)",
    "seen = top(town.deck, 3); return sum(seen.cost) * 10 + sum(draw(self, 1).cost)",
    "return sum(bottom(town.deck, 2).cost) * 10 + sum(top(town.deck, 4).wear)",
    "move(draw(self, 3), town.deck); return top(town.deck)[0].cost",
    "discard(only(draw(self, 3), 'Food')); return sum(self.hand.wear) * 10 + sum(town.discards.cost)",
    "hand = draw(self, 3); return max(len(only(hand, c)) for c in hand)",
    "hand = draw(self, 3); return [count(hand.cost, c.cost) for c in hand]",
    "hand = draw(self, 3); return len([c for c in hand if c.cost == max(hand.cost)])",
    "hand = draw(self, 3); return sum(a.cost * b.wear for a in hand for b in hand if a != b)",
    "n = 0\nfor c in draw(self, 3):\n  if 'Food' in c.types: n += c.cost\n  else: n -= 1\nreturn n",
    "n = 0\nfor c in draw(self, 3): n = n * 4 + c.cost\nreturn n",
    "n = 0\nfor c in draw(self, 3): n += c.cost\nreturn n * 10 + c.wear",
    "for c in draw(self, 2): act(c)\nreturn self.coin * 10 + len(self.hand)",
    "draw(self, 3); discard(one(self.hand)); return sum(self.hand.cost)",
    "draw(self, 3); return at_random(self.hand).cost",
    "draw(self, 3); return at_random(self.hand.cost)",
    "draw(self, 2); require(only(self.hand, 'Tool')); return most(self.hand, wear)[0].cost",
    "draw(self, 3); lose(only(self.hand, 'Tool'), wear, 2); return sum(self.hand.wear)",
    "modify('Tool', cost, 2); return sum(c.cost for c in draw(self, 2))",
    "draw(self, 2); a = sum(self.hand.cost); modify(fig, cost, 2); return a * 10 + sum(self.hand.cost)",
    "create(draw(self, 2), town.discards); return sum(town.discards.cost)",
    "return has(draw(self, 2), rare) or 7",
    "return len([c for c in draw(self, 2) if c.holder == self and has(c, rare)])",
    "return draw(self, 2) == [fig, ham]",
    "draw(self, 3); return log(draw)[0].card.cost",
    "draw(self, 3); return len(log(draw, card='Tool'))",
    "c = one(only(town.deck, ham)); return c in draw(self, 2)",
    "discard(draw(self, 2)); a = sum(town.discards.cost); return a * 10 + sum(draw(self, 4).wear)",
    "return town.deck[1].cost",
    "a = top(town.deck, 2); return sum([c for c in a if c in a].cost)",
    "both = draw(self, 1) + top(town.deck, 2); both += [fig]; return sum(both.cost) + count(both, fig)",
    "return sum(draw(self, max(roll(2, 3))).cost)",
]


@pytest.mark.parametrize("script", CARD_SCRIPTS)
def test_cards_agree_with_brute_force(tmp_path, script):
    agrees(stall(tmp_path, script))


@pytest.mark.parametrize(
    "script",
    [
        "h = draw(self, 2)\nif not only(h, 'Tool'):\n  move(h, town.deck); shuffle(town.deck); h = draw(self, 2)\n"
        "return sum(h.cost)",
        "c = draw(self, 2)[0]; move(self.hand, town.deck); shuffle(town.deck); return c in draw(self, 2)",
        "h = draw(self, 2); move(h, town.deck); shuffle(town.deck); return sum(draw(self, 2).cost) - sum(h.cost)",
        "return draw(self, 2) == [move(self.hand, town.deck), shuffle(town.deck), draw(self, 2)][2]",
        "c = draw(self, 1); gain(c, wear, 5); move(c, town.deck); shuffle(town.deck); return sum(draw(self, 2).wear)",
        "c = draw(self, 1); modify(c, cost, 5); move(c, town.deck); shuffle(town.deck); return sum(draw(self, 2).cost)",
    ],
)
def test_a_second_shuffle_agrees_with_brute_force(tmp_path, script):
    agrees(stall(tmp_path, script), {"town.deck": "fig,fig,ham,axe"})


@pytest.mark.parametrize(
    "rule",
    [
        {"after": "draw(this)", "do": "gain(actor, coin, len(actor.hand))"},
        {"after": "move", "do": "gain(self, coin, card.cost)"},
        {"after": "gain(self, coin)", "in": ["hand"], "do": "gain(self, coin, 2)"},
        {"always": True, "do": "modify('Food', cost, 4)"},
        {"instead": "move('Food')", "in": ["hand"], "do": "gain(self, coin, 7)"},
    ],
)
def test_a_card_with_a_rule_is_told_from_the_rest(tmp_path, rule):
    script = "move(draw(self, 2), self.field); draw(self, 2); gain(self, coin); return self.coin + sum(self.hand.cost)"
    agrees(stall(tmp_path, script, WARES | {"saw": WARES["saw"] | {"rules": [rule]}}))


def test_a_card_that_is_chosen_by_name_is_told_from_the_rest(tmp_path):
    agrees(stall(tmp_path, "draw(self, 3); discard(one(self.hand)); return len(self.hand)"), choose=["ham"])


@pytest.mark.parametrize(
    "script",
    [
        "return sum(roll(3, 4)) - sum(roll(2, 4))",
        "dice = roll(4, 5); return len([d for d in dice if d >= 4]) - count(dice, 1)",
        "dice = roll(4, 5); return dice[-1] + dice[-2] - sorted(dice)[0]",
        "dice = roll(4, 4); return [d for d in dice if d > 1][0] if max(dice) > 1 else 0",
        "dice = roll(4, 4); return [5 - d for d in dice][0]",
        "a = roll(3, 4); b = roll(2, 4); return len([d for d in a if d > max(b)])",
        "a = roll(3, 3); b = roll(2, 3); return len([i for i in range(2) if a[-1 - i] > b[-1 - i]])",
        "dice = roll(3, 4); dice += roll(count(dice, 4), 4); return sum(d // 2 for d in dice)",
        "dice = roll(3, 4); reroll(min(dice), 1); return len([d for d in dice if d > 2])",
        "dice = roll(3, 4); return sum(d.face for d in dice if d.face != 2)",
        "n = 0\nfor d in roll(4, 5):\n  if d == 5: n += 2\n  elif d > 2: n += 1\nreturn n",
        "dice = roll(3, 4); return any(count(dice, d) > 1 for d in dice)",
        "roll(3, 4); return len(log(roll, result=[1, 2, 3])) + sum(log(roll)[0].result)",
        "return [sum(each) for each in [roll(2, 3), roll(2, 3)]]",
        "return [roll(2, 3), 1] == [[1, 3], 1]",
        "dice = roll(3, 4); return sum(12 // (d - 1) for d in dice) if min(dice) > 1 else 0",
        "return sum(roll(2, 4) * 2) + at_random(roll(2, 3))",
    ],
)
def test_dice_agree_with_brute_force(tmp_path, script):
    agrees(dice_game(tmp_path, script))


def test_a_rule_sees_the_dice_of_the_event_that_it_answers(tmp_path):
    rules = [
        {"after": "roll", "do": "result = [d for d in result if d != 2]"},
        {"instead": "score([1, 3, 3])", "do": "return 99"},
    ]
    verbs = {"score": {"takes": ["dice"], "do": "return len(dice)"}}
    agrees(dice_game(tmp_path, "return score(roll(3, 4))", rules=rules, verbs=verbs))


def random_script(random, cards):
    """Lists are made, changed and looked at, by every means at once."""
    pick, names = random.choice, []

    def group(depth=2):
        forms = [lambda: pick(names)] * 3 + [lambda: pick(["self.hand", "town.discards"])] * cards
        if depth:
            forms += [
                lambda: f"[x for x in {group(depth - 1)} if {test(depth - 1)}]",
                lambda: f"({group(depth - 1)} + {group(depth - 1)})",
                lambda: f"only({group(depth - 1)}, {pick(KINDS)})" if cards else f"sorted({group(depth - 1)})",
            ]
        return pick(forms)()

    def of_item():
        return pick(["x.cost", "x.wear"] if cards else ["x", "x % 2"])

    def test(depth):
        special = ["x == fig", "'Tool' in x.types", "has(x, rare)"] if cards else ["x != 2"]
        return pick([*special, f"{of_item()} > 1", f"{of_item()} >= {number(depth)}", f"x in {group(depth)}"])

    def number(depth):
        if not depth:
            return pick(["1", "3", "self.coin"])
        items = group(depth - 1)
        numbers = pick([f"[{of_item()} for x in {items}]", f"{items}.cost" if cards else items])
        forms = ["sum({})", "len({})", "max({}, default=0)", "min({}, default=0)", "count({}, 3)", "({} + [0])[0]"]
        return pick([*forms, "(1 if {} else 0)", "([0] + {})[-1]", "(1 if 1 in {} else 0)"]).format(numbers)

    def source():
        taking = ["draw(self, 2)", "draw(self, 1)", "top(town.deck, 2)", "bottom(town.deck, 2)", "top(self.hand, 2)"]
        return pick(taking if cards else ["roll(2, 3)", "roll(3, 3)", "roll(2, 4)"])

    def effect():
        changes = [f"gain(self, coin, {number(2)})", f"n = 0\nfor x in {group()}:\n  if {test(1)}: n += {of_item()}"]
        moves = [f"move({group()}, {pick(['town.deck', 'self.hand', 'self.field'])})", f"lose({group()}, wear)"]
        return pick([*changes, *(moves if cards else ["reroll([x for x in a if x == 1 and min(a) < a[1]])"])])

    lines = ["n = 0"]
    for name in "ab"[: random.randint(1, 2)]:
        names.append(name)
        lines += [f"{name} = {source()}", *[effect() for _ in range(random.randint(0, 1))]]
    return "\n".join([*lines, f"return [{number(3)}, n, self.coin]"])


KINDS = ["'Food'", "fig", "rare", "[axe, 'Meat']"]


@pytest.mark.parametrize("cards", [False, True])
@pytest.mark.parametrize("seed", range(int(os.environ.get("RULEPRESS_TEST_EXAMPLES", 20))))
def test_random_scripts_agree_with_brute_force(tmp_path, seed, cards):
    script = random_script(Random(seed), cards)
    print(script)
    agrees((stall if cards else dice_game)(tmp_path, script))


def sixty(different):
    """24 of them are Food."""
    counts = [24, 36] if different == 2 else [60 // different] * different
    food = 1 if different == 2 else different * 24 // 60
    return {
        f"ware{n}": {"type": "Food" if n < food else "Tool", "cost": n % 7, "count": count, "do": "pass"}
        for n, count in enumerate(counts)
    }


def hypergeometric(size):
    return {str(n): Fraction(comb(24, n) * comb(36, size - n), comb(60, size)) for n in range(size + 1)}


@pytest.mark.parametrize("different", [2, 15, 60])
@pytest.mark.parametrize(
    "script",
    [
        "return len(only(draw(self, 7), 'Food'))",
        "draw(every(trader), 7); return len([c for c in self.hand if 'Food' in c.types])",
        "for _ in range(7): draw(self)\nreturn count(self.hand.type, 'Food')",
        "n = 0\nfor c in top(town.deck, 7):\n  if c.type == 'Food': n += 1\nreturn n",
        "h = draw(self, 7); move(h, town.deck); shuffle(town.deck); h = draw(self, 7); return len(only(h, 'Food'))",
    ],
)
def test_an_opening_hand_is_hypergeometric_in_a_few_runs(tmp_path, script, different):
    assert work_out(stall(tmp_path, script, sixty(different)), "deal", limit=500).outcomes == hypergeometric(7)


def test_poker_hands_have_their_known_odds(tmp_path):
    ranks = {f"rank{n}": {"count": 4, "do": "pass"} for n in range(13)}
    game = stall(tmp_path, "hand = draw(self, 5); return max(len(only(hand, card)) for card in hand)", ranks)
    ways = {"1": 1_317_888, "2": 1_098_240 + 123_552, "3": 54_912 + 3_744, "4": 624}
    assert work_out(game, "deal").outcomes == {key: Fraction(n, comb(52, 5)) for key, n in ways.items()}


def test_large_pools_take_a_few_runs(tmp_path):
    def chances(script):
        return work_out(dice_game(tmp_path, script), "deal", limit=2_000).outcomes

    hits = {str(n): Fraction(comb(20, n) * 2 ** (20 - n), 3**20) for n in range(21)}
    assert chances("return len([d for d in roll(20, 6) if d >= 5])") == hits
    below = sum((-1) ** k * comb(30, k) * comb(104 - 6 * k, 29) for k in range(13))
    assert chances("return sum(roll(30, 6))")["105"] == Fraction(below, 6**30)
    assert chances("return sum(roll(8, 6)) - sum(roll(6, 6))")["41"] == Fraction(14, 6**14)


def test_cards_have_tables_and_their_rows_are_checked(tmp_path):
    roll = "len(only(draw(self, self.coin), 'Food'))"
    table = {"action": "deal", "vary": [{"name": "Deck", "given": "town.deck", "values": ["fig,axe", "fig,fig,axe"]}]}
    game = stall(
        tmp_path,
        "return len(only(draw(self, 1), 'Food'))",
        sixty(60) | {"fig": WARES["fig"] | {"count": 0}, "axe": WARES["axe"] | {"count": 0}},
        actions={"forage": {"by": "trader", "roll": roll, "outcomes": {"0": {}, "1+": {}}}},
        odds={"decks": table},
    )
    assert check_rows(game) == []
    stated, automatic = (odds_grid(game, table) for table in explorer_tables(game))
    assert stated.rows == (("Fig, Axe", "50%", "50%"), ("2 × Fig, Axe", "33%", "67%"))
    assert automatic.cells["6",]["0"] == hypergeometric(6)["0"]


def test_the_limit_on_throws_is_the_same_for_any_number_of_dice(tmp_path):
    with pytest.raises(RulepressError, match="27d6 can fall in 201,376 distinct ways, and the limit is 200,000"):
        odds(dice_game(tmp_path, "return roll(27, 6)"), "deal")


def test_numbers_of_cards_are_not_shown_as_the_faces_of_a_die(tmp_path):
    rolls = {"cards": "deal()", "dice": "max(roll(len(draw(self, 2)), 6))"}
    actions = {id: {"by": "trader", "roll": roll, "outcomes": {"1-2": {}, "3+": {}}} for id, roll in rolls.items()}
    game = stall(tmp_path, "return sum(draw(self, 2).cost)", actions=actions)
    assert [chances_of(game, table).faces for table in explorer_tables(game)] == [["", ""], ["1-2", "3+"]]
