"""What it takes for a difference to be an error, a warning or only a note."""

import json

import pytest

from rulepress.words.judge import Judge
from rulepress.words.meaning.formula import Var, any_of, compare, negate, same_test
from rulepress.words.review import review_wording
from tests.support import make_game
from tests.words.shaped import card_with, shaped_game

OWN = "destroy(one(only(self.field, '{}')))"
ANYONES = "destroy(one(only(player.field, '{}')))"


def findings(tmp_path, *cards):
    keyed = {f"c{n}": {"name": "Trial", "text": text, "do": do} for n, (text, do) in enumerate(cards)}
    return review_wording(shaped_game(tmp_path, "orchard", keyed)).findings


def severities(tmp_path, *cards):
    return [each.severity for each in findings(tmp_path, *cards)]


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("Gain 2 Apples.", "gain(self, apple, 3)"),
        ("Discard a card at random.", "discard(one(self.hand))"),
        ("Put a card from your discard pile into your hand.", "move(one(self.deck), self.hand)"),
    ],
)
def test_a_word_that_the_script_has_nothing_for_makes_an_error(tmp_path, text, do):
    assert severities(tmp_path, (text, do)) == ["error"]


def test_what_a_text_only_leaves_unsaid_about_a_pile_is_a_warning(tmp_path):
    assert severities(tmp_path, ("Destroy a Bird.", OWN.format("Bird"))) == ["warning"]


def test_a_difference_that_recurs_is_the_games_idiom(tmp_path):
    found = findings(tmp_path, ("Destroy a Bird.", OWN.format("Bird")), ("Destroy a Tool.", OWN.format("Tool")))
    assert [(each.code, each.severity) for each in found] == [("wording-unchecked", "note")] * 2
    assert "2 cards differ in this way" in found[0].message


def test_it_is_no_idiom_if_another_script_does_what_the_text_says(tmp_path):
    cards = [(f"Destroy a {word}.", OWN.format(word)) for word in ("Bird", "Tool")]
    assert severities(tmp_path, *cards, ("Destroy a Rodent.", ANYONES.format("Rodent"))) == ["warning"] * 2


def test_a_wrong_number_is_never_an_idiom(tmp_path):
    assert severities(tmp_path, *[("Gain 2 Apples.", "gain(self, apple, 3)")] * 2) == ["error"] * 2


def test_words_alone_warn_of_a_sentence_that_cannot_be_read(tmp_path):
    text = "Wangle a card out of your {} somehow."
    assert severities(tmp_path / "a", (text.format("deck"), "reveal(one(self.deck))")) == ["note"]
    assert severities(tmp_path / "b", (text.format("deck"), "reveal(one(self.heap))")) == ["warning"]


def test_what_three_different_texts_leave_unsaid_alike_goes_without_saying(tmp_path):
    cards = [(f"Destroy a {word}.", OWN.format(word)) for word in ("Bird", "Tool", "Rodent")]
    assert severities(tmp_path / "a", *cards) == []
    assert severities(tmp_path / "b", *cards[:1] * 3) == ["note"] * 3


def test_a_random_pick_never_goes_without_saying(tmp_path):
    do = "destroy(at_random(only(player.field, '{}')))"
    cards = [(f"Destroy a {word}.", do.format(word)) for word in ("Bird", "Tool", "Rodent")]
    assert len(severities(tmp_path, *cards)) == 3


def test_a_wrong_number_is_reported_beside_other_differences(tmp_path):
    card = ("Gain 2 Apples, somehow or other.", "if self.apple > 3: gain(self, apple, 4)")
    assert "wording-amount" in [each.code for each in findings(tmp_path, card) if each.severity != "note"]


def test_long_tests_that_only_differ_when_all_is_empty_are_told_apart():
    counts = [Var("count", (n,)) for n in range(12)]
    none_of = [negate(any_of(compare(">=", each, 1) for each in part)) for part in (counts[:6], counts[6:])]
    assert not same_test(*none_of)


def test_where_each_plays_alone_a_card_in_play_is_ones_own(tmp_path):
    habit = [
        (f"Gain {n} Apples for each Tool you control.", f"gain(self, apple, {n} * len(only(self.field, 'Tool')))")
        for n in range(2, 40)
    ]
    assert severities(tmp_path / "a", *habit, ("Destroy a Bird.", OWN.format("Bird"))) == []
    assert severities(tmp_path / "b", *habit, ("Destroy a Bird.", ANYONES.format("Bird"))) == ["note"]


def test_a_word_of_a_long_name_may_stand_for_it(tmp_path):
    game = {"title": "Trial", "roles": {"hero": {"name": "hero"}}}
    game["resources"] = {"hit": {"name": "Attack", "of": "hero"}, "fire": {"name": "Fire Attack", "of": "hero"}}
    game["actions"] = {"swing": {"by": "hero", "text": "Gain 2 Attack.", "do": "gain(self, fire, 2)"}}
    assert [each.severity for each in review_wording(make_game(tmp_path, json.dumps(game))).findings] == ["note"]


@pytest.mark.parametrize(
    ("text", "do", "severity"),
    [
        ("Trash a card.", "trash(one(self.hand + self.wharf))", "note"),
        ("Tow a Boat.", "tow(one(only(port.quay, 'Boat')))", "note"),
        ("Tow a Boat from your hand.", "tow(one(only(port.quay, 'Boat')))", "error"),
        ("Deal 4 damage to this.", "ram(this, 4 + this.wake)", "note"),
    ],
)
def test_what_no_word_speaks_against_is_only_noted(tmp_path, text, do, severity):
    game = shaped_game(tmp_path, "ferry", {"trial": {"name": "Trial", "text": text, "do": do}})
    assert [each.severity for each in review_wording(game).findings] == [severity]


@pytest.mark.parametrize(
    ("text", "do"),
    [
        ("It must be 3 C or warmer. Gain 1 Fare.", "require(self.fuel >= 3); gain(self, fare, 1)"),
        ("+1 Fuel on this floor.", "gain(self, fuel, 1)"),
        ("Wangle the cards along, if available.", "ring()"),
        ("Tow cards until a Boat is discarded.", "tow(top(self.bag)); move(top(self.bag), self.hand)"),
    ],
)
def test_a_scrap_of_an_unread_sentence_raises_no_alarm(tmp_path, text, do):
    game = shaped_game(tmp_path, "ferry", {"trial": {"name": "Trial", "text": text, "do": do}})
    assert {each.severity for each in review_wording(game).findings} == {"note"}


RINGING = {"after": "ring", "by": "self", "cost": "scuttle(this)", "do": "draw(self, 1)"}
TOWING = {"after": "tow", "by": "self", "if": "'Boat' in card.types", "do": "gain(self, fuel, 1)"}


@pytest.mark.parametrize(
    ("text", "keys", "code"),
    [
        ("-2 Fuel", {"do": "gain(self, fuel, 2)"}, "direction"),
        ("You can tow a Boat.", {"before": "tow", "by": "self", "do": "refuse()"}, "negation"),
        ("Discard your hand, then discard 4 cards.", {"do": "discard(self.hand); draw(self, 4)"}, "thing"),
        ("Tow a Freighter.", {"do": "tow(one([c for c in pilot.river if 'Freighter' not in c.types]))"}, "target"),
        ("The first time you tow a Boat, gain 1 Fuel.", TOWING, "frequency"),
        ("Before you tow a Boat, gain 1 Fuel.", TOWING, "trigger"),
        (
            "Whenever your Boat is towed, gain 1 Fuel.",
            TOWING | {"by": "pilot", "if": "card.holder == rival"},
            "trigger",
        ),
        ("Gain 1 Fuel if you have a Boat.", {"do": "gain(self, fuel, len(only(self.river, 'Boat')))"}, "amount"),
    ],
)
def test_a_text_that_cannot_hold_with_its_script_raises_an_alarm(tmp_path, text, keys, code):
    found = review_wording(shaped_game(tmp_path, "ferry", {"trial": card_with(text, keys)})).findings
    assert f"wording-{code}" in [each.code for each in found if each.severity != "note"]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("You may ring a bell and tow this.", {"do": "may(ring()); may(tow(this))"}),
        ("Discard a Plan.", {"do": "discard(one(self.moored))"}),
        ("When you ring a bell, scuttle this; draw a card.", RINGING),
    ],
)
def test_a_fair_reading_of_a_loose_text_stops_no_build(tmp_path, text, keys):
    found = review_wording(shaped_game(tmp_path, "ferry", {"trial": card_with(text, keys)})).findings
    assert found
    assert "error" not in {each.severity for each in found}


def test_a_unit_that_several_verbs_share_means_the_same_one_in_every_run(tmp_path):
    verbs = {id: {"unit": ["pip"], "do": "return 1"} for id in ("bat", "fig", "awl", "elm", "cod", "dew")}
    game = make_game(tmp_path, json.dumps({"title": "Trial", "roles": {"hero": {}}, "verbs": verbs}))
    vocabulary = Judge(game).vocabulary
    (token,) = vocabulary.split("pip")
    vocabulary.tag(token, opens_sentence=False)
    assert token.terms["@resource"] == "fig"
