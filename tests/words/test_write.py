"""Text written from scripts."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulepress.words.review import review_wording
from rulepress.words.write import write_missing_text
from tests.support import EXAMPLES, make_game
from tests.words.inn import INN, codes, inn_with
from tests.words.shaped import shaped_game


@pytest.mark.parametrize(
    ("do", "text"),
    [
        ("gain(self, coin, 2); gain(self, health, 1)", "Gain 2 Coins and 1 Health."),
        ("pay(self, coin, X); damage(one(rat), 2 * X)", "Pay X Coins to deal 2X damage to one Rat."),
        ("g = one(guest); gain(g, coin, 1); lose(g, tired)", "One Guest gains 1 Coin and is no longer Tired."),
        ("may(lose(any_number(guest), tired))", "You may remove Tired from any number of Guests."),
        ("either(draw(self, 1), gain(inn, ale, 2))", "Choose one: draw 1 card; or the Inn gains 2 Ale."),
        (
            "draw(self, 2) if self.coin < 3 else gain(self, tired)",
            "If you have at most 2 Coins, draw 2 cards. Otherwise, you become Tired.",
        ),
        ("for g in guest:\n  if has(g, tired): draw(g, 1)", "Each Guest who is Tired draws 1 card."),
        ("lose(self, coin, self.coin // 2)", "Lose half your Coins, rounded down."),
        ("if roll(1, 6)[0] > 4: draw(self, 1)", "Roll 1d6. If the result is at least 5, draw 1 card."),
        ("later(round, draw(self, 1))", "At the start of the next round, draw 1 card."),
        ("feast()", "Gain 2 Health. The Inn loses 1 Ale."),
    ],
)
def test_a_script_is_put_into_plain_english(tmp_path, do, text):
    written = inn_with(tmp_path, do=do).cards["trial"].text
    assert (written.plain, written.written) == (text, True)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("reveal(draw(self, 1))", "Draw 1 card. Reveal that card."),
        ("if trash(some(1, self.hand)): gain(self, coin, 2)", "Trash a card from your hand. If you do, gain 2 Coins."),
        ("n = self.oil; lose(self, oil, n); gain(self, coin, n)", "Lose all your Oil. Gain that many Coins."),
        (
            "n = len(self.hand); discard(self.hand); draw(self, n)",
            "Discard your hand. Draw 1 card for each card discarded this way.",
        ),
        (
            "with others(mayor): discard(some(len(self.hand) - 3, self.hand))",
            "Each other Mayor discards all but 3 cards from their hand.",
        ),
        (
            "with others(mayor): either(discard(one(self.hand)), lose(self, coin, 2))",
            "Each other Mayor chooses one: discard a card from their hand; or lose 2 Coins.",
        ),
        (
            "c = one(self.hand); trash(c); buy(one([m for m in town.market if m.cost <= c.cost + 2]))",
            "Trash a card from your hand. Buy a card from the Market that costs up to 2 more than that card.",
        ),
        (
            "move(some(1, only(look(top(self.deck, 5)), 'Plan')), self.hand)",
            "Look at the top 5 cards of your deck. Put a Plan card from among them into your hand.",
        ),
        (
            {"after": "buy", "by": "self", "if": "'Guild' in card.types and card != this", "do": "draw(self, 1)"},
            "After you buy another Guild card, draw 1 card.",
        ),
    ],
)
def test_a_script_about_cards_is_put_into_plain_english(tmp_path, keys, text):
    given = {"do": keys} if isinstance(keys, str) else {"rules": [keys]}
    card = write_missing_text(shaped_game(tmp_path, "town", {"trial": {"name": "Trial", **given}})).cards["trial"]
    assert (card.rules[0] if card.rules else card).text.plain == text


def test_rows_triggers_and_borrowed_cards_get_text(tmp_path):
    action = """actions:
      dice:
        by: guest
        roll: roll(1, 6)[0]
        outcomes: {1-6: {do: "gain(self, coin, 1)"}}
        rules: [{instead: "gain(self, tired)", do: "draw(self, 1)"}]\ndecks: {all: {from: actions}}"""
    card = write_missing_text(make_game(tmp_path, INN + action)).decks["all"].cards["dice"]
    assert card.outcomes["1-6"].text.plain == "Gain 1 Coin."
    assert card.rules[0].text.plain == "If you would gain Tired, draw 1 card instead."


def test_a_script_beyond_plain_english_is_reported_rather_than_misworded(tmp_path):
    assert codes(tmp_path, do="gain(self, coin, len(log(draw)) % 3)") == {"unwritten"}


def test_no_text_is_written_if_it_could_mean_another_verb_that_is_too_long_to_compare(tmp_path):
    do = "; ".join(["gain(self, coin, 1)"] * 70)
    twins = "".join(f'  {id}: {{name: Rest, do: "{do}"}}\n' for id in ("nap", "doze"))
    assert codes(tmp_path, extra=twins, do="doze()") == {"unwritten"}


def filled(template, *parts):
    return st.tuples(*parts).map(lambda values: template.format(*values))


def one_of(words):
    return st.sampled_from(words.split("; "))


NUMBERS = st.integers(1, 9)
AMOUNTS = NUMBERS | one_of("X; 2 * X; X + 1; X // 2; self.stress; 2 * self.stress; inn.ale; sum(roll(2, 6)); len(rat)")
GUESTS = one_of("self; one(guest); one(others(guest)); every(guest); others(guest); up_to(2, guest); any_number(guest)")
RATS = one_of("one(rat); every(rat); up_to(3, rat)")
TESTS = one_of("has(self, tired); not has(self, cheered); self.coin >= 3; inn.ale < 2; self.stress == 0")
EFFECTS = st.one_of(
    filled("{}({}, {}, {})", one_of("gain; lose; set"), GUESTS, one_of("coin; health"), AMOUNTS),
    filled("{}({}, {})", one_of("gain; lose"), GUESTS, one_of("tired; cheered; [tired, cheered]")),
    filled("{}({}, stunned)", one_of("gain; lose"), RATS),
    filled("pay({}, {})", one_of("self, coin; inn, ale"), NUMBERS),
    filled("{}({}, {})", one_of("draw; discard"), GUESTS, AMOUNTS),
    filled("damage({}, {})", RATS, AMOUNTS),
)
RUNS = EFFECTS | filled("[{}, {}]", EFFECTS, EFFECTS)
STATEMENTS = st.one_of(
    EFFECTS,
    filled("may({})", RUNS),
    filled("either({}, {})", RUNS, RUNS),
    filled("may(either({}, {}))", EFFECTS, EFFECTS),
    filled("if {}: {}", TESTS, RUNS),
    filled("{} if {} and {} else {}", EFFECTS, TESTS, TESTS, EFFECTS),
    filled("later(round, {})", EFFECTS),
)


@settings(max_examples=EXAMPLES, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(STATEMENTS, min_size=1, max_size=3).map("\n".join))
def test_written_text_always_checks_clean(tmp_path, do):
    game = inn_with(tmp_path, do=do)
    assert game.cards["trial"].text, "no text was written"
    review = review_wording(game)
    assert [finding for finding in review.findings if finding.id == "trial"] == []
    assert {each.verdict for reading in review.readings for each in reading.sentences} == {"agrees"}
