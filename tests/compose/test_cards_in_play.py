"""How cards in piles are told, printed and set up."""

import pytest

from rulepress.compose.entries import RuleEntry
from rulepress.compose.examples import tell_example
from rulepress.compose.setup import setup_steps
from tests.engine.cardroom import files, play
from tests.support import load_clean

FULL = {"deck": ["rat", "rat"], "hand": ["plan"], "discards": ["ox"], "field": ["ox"]}


def told(tmp_path, step, **keys):
    game, run = play(tmp_path, step, **({"given": FULL} | keys))
    assert run.findings == ()
    [step] = tell_example(game, game.examples[0]).steps
    return [line.text.plain for line in (step.headline, *step.lines) if line]


@pytest.mark.parametrize(
    ("script", "choices", "lines"),
    [
        ("draw(self, 2)", [], ["Ann draws 2 Rats."]),
        ("top(deck, 3)", [], ["Ann’s discard pile is shuffled to refill Ann’s deck."]),
        ("discard(hand + field)", [], ["Ann discards Plan and Ox."]),
        ("with Bob: discard(top(Ann.deck))", [], ["Ann discards Rat from their deck."]),
        ("move(one(discards), deck)", ["ox"], ["Ann puts Ox from their discard pile on top of their deck."]),
        ("move(hand, Bob.deck, to='bottom')", [], ["Ann puts Plan at the bottom of Bob’s deck."]),
        ("create(ox, Bob.hand, 2)", [], ["Ann adds Ox ×2 to Bob’s hand."]),
        ("reveal(hand)", [], ["Ann reveals Plan."]),
        ("play_card()", ["plan"], ["Ann plays Plan."]),
        ("lose(field, armour)", [], ["Ox loses 1 Armour (2 → 1)."]),
        ("modify('Plan', cost, -1, until=turn)", [], ["Each Plan has −1 cost until the turn ends."]),
    ],
)
def test_a_step_is_told_as_a_rulebook_would(tmp_path, script, choices, lines):
    assert told(tmp_path, {"do": script, "choices": choices}) == lines


def test_a_rule_is_credited_to_its_card(tmp_path):
    cards = {"imp": {"name": "Imp", "rules": [{"after": "turn", "do": "gain(self, mana)"}]}}
    lines = told(tmp_path, "turn()", cards=cards, given={"Bob": {"field": ["imp"]}})
    assert lines[-2:] == ["Bob’s Imp takes effect.", "Bob gains 1 Mana (2 → 3)."]


def test_piles_are_listed_at_the_start_and_where_they_changed(tmp_path):
    game, _ = play(tmp_path, "draw(self, 2)", given={"deck": ["rat", "ox"]})
    example = tell_example(game, game.examples[0])
    assert example.start[0].sentence.plain == "Ann has Rat and Ox in their deck."
    assert [mark.plain for mark in example.end[0].marks] == ["Deck: empty", "Hand: Ox and Rat"]


def test_keywords_and_labels_print_once(tmp_path):
    conditions = {"ward": {"name": "Ward", "of": "spells", "counts": True, "reminder": "Ignore N hits."}}
    cards = {
        "elk": {"keywords": "Swift, Ward 2, Armour 1", "text": "Swift. It bolts."},
        "imp": {"rules": [{"as": "ally", "text": "Grin.", "do": "pass"}, {"text": "Ally: Leer.", "do": "pass"}]},
    }
    game = load_clean(files(tmp_path, cards, conditions=conditions, abilities={"ally": {"name": "Ally"}}))
    assert [text.plain for id in cards for text in RuleEntry(game, game.cards[id]).rules] == [
        "Armour 1\nWard 2 (Ignore 2 hits.)\nSwift. It bolts.",
        "Ally: Grin.",
        "Ally: Leer.",
    ]


def test_the_set_up_says_what_starts_where(tmp_path):
    piles = {
        "stock": {"name": "Stock", "of": "table", "kind": "deck", "start": "spells"},
        "purse": {"of": "mage", "seen_by": "holder", "start": {"rat": 2, "ox": 1}},
    }
    assert [step.plain for step in setup_steps(load_clean(files(tmp_path, piles=piles)))] == [
        "Shuffle the 3 Spells cards to make the Stock.",
        "Each Mage starts with 2 Rats and 1 Ox in their Purse.",
    ]


def test_an_ability_is_told_once(tmp_path):
    cards = {"imp": {"name": "Imp", "rules": [{"text": "Daily: Gain 1 Mana.", "do": "gain(self, mana)"}]}}
    step = {"do": "discard(some(0, field)); act(up_to(1, abilities(field))[0])", "choices": ["daily"]}
    labels = {"daily": {"name": "Daily", "per": "turn"}}
    lines = told(tmp_path, step, cards=cards, abilities=labels, given={"field": ["imp"]})
    assert lines == ["Ann uses Imp. Daily: Gain 1 Mana.", "Ann gains 1 Mana (2 → 3)."]
