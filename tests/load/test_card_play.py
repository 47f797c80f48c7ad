"""Stats, keywords and abilities as designers write them, and their slips."""

import pytest

from rulepress.load.game import load_game
from rulepress.model.stats import CardStats
from rulepress.playtest.examples import check_examples
from tests.engine import cardroom
from tests.engine.cardroom import CARDROOM, findings
from tests.engine.table import MINE
from tests.support import load_clean, write_files

SHEET = """\
Name,Type,Price,Might,Colour,Suit,Keywords,Text,do,When,When If,When Do,\
Ally,Ally Do,Ability 1,Ability 1 Cost,Ability 1 Do
Imp,Beast,+2,3,red,Cups,swift; ARMOUR 2,,"gain(self, mana)",After draw,card.price > 0,"gain(self, mana, 10)",Gain 1.,\
"gain(self, mana, 100)",Pay.,trash(this),"gain(self, mana, 1000)"
Orb,Plan,–,,wild,cups,,Nothing.,,Any time,,,,,,,
"""
EXAMPLE = """
abilities: {ally: {name: Ally, if: "len(self.field) > 1"}}
decks: {spells: {file: spells.csv}}
examples:
  - cast: {Ann: mage}
    given: {Ann: {hand: [Imp], field: [orb], deck: [orb, imp]}}
    play:
      - {action: play_card, choices: [imp]}
      - {do: "draw(self, 2); act(abilities(field))", choices: [imp]}
    then: {Ann: {mana: 1113}}
    expect: ["imp.suit == orb.suit and imp.colour == 'Red' and orb.colour == 'wild'"]
"""


def test_a_sheet_holds_stats_keywords_and_several_abilities(tmp_path):
    game = load_clean(write_files(tmp_path, {"game.yaml": CARDROOM, "more.yaml": EXAMPLE, "spells.csv": SHEET}))
    assert check_examples(game) == []
    assert game.cards["imp"].keywords == {"swift": 1, "armour": 2}
    assert [CardStats(game).of(id)["price"] for id in ("imp", "orb")] == [2, 0]
    assert (game.cards["orb"].rules, game.cards["orb"].extra["when"].plain) == ((), "Any time")
    assert game.decks["spells"].columns["might"].use == "shown"


def test_a_slip_in_a_when_cell_is_placed_in_it(tmp_path):
    sheet = 'name,text,when,when_do\nImp,Gain.,before trun,"gain(self, mana)"\n'
    files = {"game.yaml": CARDROOM + "decks: {spells: {file: s.csv}}", "s.csv": sheet}
    [finding] = load_game(write_files(tmp_path, files))[1]
    assert (str(finding.at), finding.message) == ("s.csv:2:18", '"trun" is not an event')


def test_cards_may_be_a_list(tmp_path):
    decks = "decks: {spells: {cards: [{id: a, name: Axe}, {name: Bow}, {id: a}, {text: Hm.}]}}"
    game, problems = load_game(write_files(tmp_path, {"game.yaml": CARDROOM + decks}))
    assert (list(game.cards), [each.code for each in problems]) == (["a", "bow"], ["data-duplicate", "data-missing"])


@pytest.mark.parametrize(
    ("card", "code", "message"),
    [
        ({"do": "only(self.hand, 'Baest')"}, "data-type-word", 'no card has the type "Baest"'),
        ({"do": "require('Plans' in this.types)"}, "data-type-word", 'no card has the type "Plans"'),
        ({"do": "modify('Pln', cost, 1)"}, "data-type-word", 'no card has the type "Pln"'),
        ({"suit": "cups", "do": "require(this.suit == 'cup')"}, "data-type-word", 'no card has the word "cup"'),
        ({"rank": "K", "do": "require(this.rank > 3)"}, "data-type-word", "rank is compared as a number"),
        ({"do": "require(this.cost == '3')"}, "data-type-word", 'no card has the word "3" as its cost'),
        ({"do": "gain(self, mana, this.cots)"}, "data-name", 'nothing is called "cots"'),
        ({"do": "modify(this, migth, 1)"}, "data-name", 'nothing is called "migth"'),
        ({"keywords": "Swfit"}, "data-keyword", 'there is no keyword "Swfit"'),
        ({"keywords": "Swift 2"}, "data-keyword", "Swift has no number"),
        ({"type": "Beast", "might": "lots"}, "data-value", 'Might is a number, but this is "lots"'),
        ({"do": "gain(this, swift, 2)"}, "data-amount", "Swift is either held or not"),
        ({"do": "move(this, table.hand)"}, "data-holder", "Hand belongs to mage, not to table"),
        ({"txet": "Hm."}, "data-unknown-key", '"txet" is not a key here'),
        ({"rules": [{"by": "self", "do": "pass"}]}, "data-trigger", "`by` does nothing in this rule"),
        ({"rules": [{"times": 2, "cost": "pass"}]}, "data-trigger", "`times` does nothing in this rule"),
        ({"rules": [{"as": "alyl", "do": "pass"}]}, "data-unknown-name", '"alyl" is not one of the abilities'),
    ],
)
def test_slips_are_findings(tmp_path, card, code, message):
    [(found, said)] = findings(tmp_path, {"imp": card})
    assert (found, message in said) == (code, True), said


def test_a_blank_stat_among_its_type(tmp_path):
    cards = {"elk": {"type": "Beast", "might": 2}, "imp": {"type": "Beast"}}
    assert findings(tmp_path, cards) == [("data-blank-stat", "Imp has no might, but 2 other Beast cards do")]
    assert findings(tmp_path, cards | {"imp": {"type": "Beast", "might": "-"}}) == []


def test_a_type_one_slip_from_a_common_one(tmp_path):
    cards = {f"g{n}": {"type": "Grove"} for n in range(5)} | {"odd": {"type": "Grvoe"}, "cave": {"type": "Grave"}}
    assert findings(tmp_path, cards) == [("data-type-word", 'only Odd has the type "Grvoe", and 5 cards have "Grove"')]


def test_a_pile_starts_with_what_exists(tmp_path):
    piles = {"shop": {"of": "table", "start": {"rta": 2}}}
    assert findings(tmp_path, piles=piles) == [("data-unknown-name", '"rta" is not a deck or a card')]


def test_an_amount_of_a_card_is_not_dropped_in_silence(tmp_path):
    more = "decks: {coins: {cards: {copper: {}}}}\nverbs: {deal: {do: 'gain(self, copper, 7)'}}"
    [finding] = load_game(write_files(tmp_path, {"game.yaml": MINE + more}))[1]
    assert (finding.code, finding.severity) == ("data-amount", "warning")


def test_one_word_in_a_column_of_numbers_is_named(tmp_path):
    files = {"s.csv": "name,text,cost\nImp,Grin.,2\nOrb,Glow.,X\n", "game.yaml": CARDROOM}
    files["more.yaml"] = """
decks: {spells: {file: s.csv}, free: {cards: {pin: {cost: 0}}}}
groups: {cheap: {is: "[c for c in self.hand if c.cost < 3]"}}
"""
    [finding] = load_game(write_files(tmp_path, files))[1]
    assert finding.message == 'cost is compared as a number, but holds words, such as "X" at s.csv:3:11'


def test_accents_and_widths_make_no_difference(tmp_path):
    cards = {"imp": {"type": "Fe\u0301e ｂｅａｓｔ", "cost": "３", "do": "only(self.hand, 'Fée')"}}
    stats = CardStats(load_clean(cardroom.files(tmp_path, cards))).of("imp")
    assert (stats["types"], stats["cost"]) == (["Fée", "Beast"], 3)
