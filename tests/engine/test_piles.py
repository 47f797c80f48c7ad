"""Copies, and the built-ins that move them."""

import pytest

from rulepress.playtest.examples import check_examples
from tests.engine.cardroom import CAST, files, problems
from tests.support import load_clean

FULL = {"deck": ["rat", "ox"], "hand": ["plan"], "discards": ["plan", "rat"]}


@pytest.mark.parametrize(
    ("script", "then"),
    [
        ("draw(self)", {"deck": ["ox"], "hand": ["plan", "rat"]}),
        ("draw(self, 3)", {"deck": ["rat"], "hand": ["plan", "rat", "ox", "plan"], "discards": []}),
        ("draw(self, 9)", {"deck": [], "hand": {"plan": 2, "rat": 2, "ox": 1}}),
        ("draw(self, -1)", FULL),
        ("top(self.deck, 2)", FULL),
        ("top(self.deck, 3)", {"deck": ["rat", "ox", "plan", "rat"], "discards": []}),
        ("move(self.discards, self.deck)", {"deck": ["rat", "plan", "rat", "ox"]}),
        ("move(self.discards, self.deck, to='bottom')", {"deck": ["rat", "ox", "plan", "rat"]}),
        ("move(bottom(self.deck), self.deck)", {"deck": ["ox", "rat"]}),
        ("discard(self.hand + top(self.deck))", {"hand": [], "discards": {"plan": 2, "rat": 2}}),
        ("trash(only(self.discards, 'vermin'))", {"discards": ["plan"], "void": ["rat"]}),
        ("create(ox, self.hand, 2)", {"hand": ["ox", "ox", "plan"]}),
        ("create(self.hand[0], deck)", {"deck": ["plan", "rat", "ox"]}),
        ("shuffle(self.deck); reveal(top(self.deck)); look(self.deck)", FULL),
    ],
)
def test_where_cards_go(tmp_path, script, then):
    assert problems(tmp_path, script, given=FULL, then=then) == []


@pytest.mark.parametrize(
    "fact",
    [
        "self.deck[0] == rat and rat in self.deck and plan not in self.deck",
        "self.deck[0] != self.discards[1] and self.deck[0] not in self.discards",
        "count(self.deck + self.discards, rat) == 2",
        "self.deck.cost == [1, 3] and self.hand[0].might == 0 and ox.cost == 3",
        "self.deck[0].types == ['Beast', 'vermin'] and self.deck[1].type == 'beast'",
        "self.deck[1].holder == self",
        "len(only(self.deck + self.hand, ['Plan', ox])) == 2 and only(self.deck, swift) == [ox]",
        "self.deck[1].armour == 2 and has(self.deck[1], swift) and not has(self.deck[0], [swift, armour])",
        "mage.deck == self.deck + [] and len(others(mage).deck) == 0",
        "left() == Bob and right(Ann) == Cat and around(Cat) == [Cat, Ann, Bob]",
        "most(mage, deck) == [Ann] and least(mage, hand) == [Bob, Cat] and most(self.deck, cost) == [ox]",
        "most(mage, [1, 2, 2]) == [Bob, Cat]",
    ],
)
def test_what_scripts_read(tmp_path, fact):
    assert problems(tmp_path, "pass", given=FULL, expect=[fact]) == []


def test_a_wrong_pile_is_told_with_its_cards(tmp_path):
    assert problems(tmp_path, "draw(self)", given=FULL, then={"deck": ["rat"], "hand": ["rat", "plan"]}) == [
        "Ann’s deck should be [rat], but is [ox]"
    ]


def test_order_counts_in_a_deck(tmp_path):
    assert problems(tmp_path, "pass", given=FULL, then={"deck": ["ox", "rat"], "discards": ["rat", "plan"]}) == [
        "Ann’s deck should be [ox, rat], but is [rat, ox]"
    ]


def test_a_refusal_puts_every_card_back(tmp_path):
    step = {"do": "draw(self, 3); create(ox, field); trash(hand); pay(self, mana, 9)", "refused": True}
    assert problems(tmp_path, step, given=FULL, then=FULL | {"field": [], "void": []}) == []


def test_an_action_that_saw_a_card_is_spent(tmp_path):
    actions = {"peek": {"do": "look(top(deck)); refuse()"}, "rest": {"do": "gain(self, mana)"}}
    step = {"do": "act([peek, rest])", "choices": [{"refused": "peek"}]}
    assert problems(tmp_path, step, given=FULL, then={"mana": 2}, actions=actions) == []


def test_a_step_can_say_how_a_shuffle_falls(tmp_path):
    step = {"do": "top(deck, 4)", "shuffles": [["rat"]]}
    assert problems(tmp_path, step, given=FULL, then={"deck": ["rat", "ox", "rat", "plan"]}) == []


def test_a_deck_need_not_refill(tmp_path):
    piles = {"stock": {"of": "table", "kind": "deck", "refill": False}, "heap": {"of": "table", "kind": "discard"}}
    given = {"table": {"stock": ["ox"], "heap": ["rat"]}}
    assert problems(tmp_path, "move(top(stock, 2), hand)", given=given, then={"hand": ["ox"]}, piles=piles) == []


def test_each_copy_keeps_its_own_and_starts_afresh_out_of_play(tmp_path):
    steps = [
        {"do": "lose(field[0], might, 3); lose(field[0], swift)", "expect": "field.might == [1, 4]"},
        {"do": "gain(field[0], armour, 2)", "then": {"Ann": {"field": [{"ox": {"armour": 4, "swift": False}}, "ox"]}}},
        "discard(field[0])",
    ]
    then = {"discards": [{"ox": {"might": 4, "armour": 2, "swift": True}}]}
    assert problems(tmp_path, *steps, given={"field": ["ox", "ox"]}, then=then) == []


def test_each_card_is_an_event_and_a_draw_is_a_move_by_the_drawer(tmp_path):
    rules = [
        {"after": "draw", "do": "gain(self, mana, card.cost)"},
        {"after": "move(_, self.hand)", "do": "gain(self, mana, 10)"},
    ]
    given, then = {"Bob": FULL}, {"Ann": {"mana": 2}, "Bob": {"mana": 26}}
    assert problems(tmp_path, "draw(Bob, 2)", given=given, then=then, rules=rules) == []


def test_a_replaced_discard_is_not_among_the_cards_given(tmp_path):
    rules = [{"instead": "discard(ox)", "do": "move(card, self.hand)"}]
    step = {"do": "discard(self.deck)", "result": ["rat"]}
    assert problems(tmp_path, step, given=FULL, then={"hand": ["plan", "ox"]}, rules=rules) == []


@pytest.mark.parametrize(
    ("script", "choices", "then"),
    [
        ("discard(some(2, deck))", [["rat", "ox"]], {"deck": []}),
        ("discard(some(5, hand))", [["plan"]], {"hand": []}),
        ("discard(some(5, hand)); discard(some(0, deck)); trash(one(deck))", ["ox"], {"hand": [], "deck": ["rat"]}),
        ("discard(some(1, field)); trash(one(deck))", [[], "ox"], {"deck": ["rat"]}),
        ("arrange(top(deck, 2))", [["ox", "rat"]], {"deck": ["ox", "rat"]}),
        ("choose(2, draw(self), gain(self, mana), trash(hand))", [[3, 1]], {"hand": [], "mana": 2}),
        ("choose(1, draw(self), gain(self, mana))", [["Mana"]], {"mana": 3}),
        ("either(draw(self), gain(self, mana))", ["draw"], {"deck": ["ox"]}),
        ("trash(one(only(discards, 'Beast')))", [{"not_offered": ["plan", "ox"]}, "rat"], {"void": ["rat"]}),
    ],
)
def test_choices(tmp_path, script, choices, then):
    assert problems(tmp_path, {"do": script, "choices": choices}, given=FULL, then=then) == []


@pytest.mark.parametrize(
    ("script", "choices", "message"),
    [
        ("some(2, deck + hand)", [["rat"]], "and cannot choose 1 of them"),
        ("one(deck)", [{"not_offered": "ox"}, "rat"], "and ox is on offer"),
        ("one(deck)", [{"not_offered": "oxx"}, "rat"], 'but the answer here is "oxx"'),
        ("either(gain(self, mana), lose(self, mana))", ["mana"], 'but the answer here is "mana"'),
        ("discard(ox)", [], "a card from a pile is needed here, but this is the id of Ox"),
        ("discard(trash(hand))", [], "Table has no discard pile"),
        ("move(hand, mage.deck)", [], "cards can go to one pile, but this is 3 piles"),
        ("trash(this)", [], "there is no `this`"),
    ],
)
def test_mistakes_in_play(tmp_path, script, choices, message):
    [problem] = problems(tmp_path, {"do": script, "choices": choices}, given=FULL)
    assert message in problem


def test_a_game_s_own_names_hide_the_built_ins(tmp_path):
    verbs = {"draw": {"takes": ["n"], "do": "gain(self, mana, n)"}}
    script = "draw(3); some = draw; some(1); top = top(deck); this = 4; gain(self, mana, this * len(top))"
    assert problems(tmp_path, script, given=FULL, then={"mana": 10}, verbs=verbs) == []


def test_win_ends_play(tmp_path):
    step = {"do": "win(most(mage, hand)); gain(self, mana)", "ends": "play", "result": ["Ann"]}
    assert problems(tmp_path, step, given=FULL, then={"mana": 2}, verbs={"play": {}}) == []


def test_ten_thousand_cards_can_be_laid_in_one_run(tmp_path):
    script = "for n in range(10000): discard([c for c in draw(self) if c.cost > 0 and 'Plan' not in c.types] + hand)"
    assert problems(tmp_path, script, given=FULL, expect=["len(log(discard)) > 10000"]) == []


def test_an_exact_example_must_mention_the_piles_that_have_names(tmp_path):
    piles = {"vault": {"name": "Vault", "of": "table"}}
    example = {"cast": CAST, "exact": True, "given": {"Ann": FULL}, "play": [{"do": "move(hand, vault)"}]}
    [finding] = check_examples(load_clean(files(tmp_path, piles=piles, examples=[example])))
    assert finding.message == "Table’s vault becomes [plan], which no `then` mentions"
