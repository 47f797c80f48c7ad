"""What `--fix` leaves in a designer's file."""

import pytest

from rulepress.check.fixes import apply_fixes
from rulepress.check.run import check_path
from tests.support import write_files
from tests.words.inn import INN


def fixed(folder, *cards):
    """The lines of these cards after `--fix`."""
    deck = "decks:\n  d:\n    by: guest\n    cards:\n" + "".join(f"      c{n}: {c}\n" for n, c in enumerate(cards))
    apply_fixes(check_path(write_files(folder, {"game.yaml": INN, "deck.yaml": deck}), paper=False))
    return [line.partition(": ")[2] for line in (folder / "deck.yaml").read_text().splitlines()[4:]]


def card(text, do):
    return f'{{text: "{text}", do: "{do}"}}'


@pytest.mark.parametrize(
    ("text", "do", "mended"),
    [
        ("Gain 3 [[coin]].", "gain(self, coin, 1)", "Gain 1 [[coin]]."),
        ("Gain 3 {{ resources.coin.name }}.", "gain(self, coin, 1)", "Gain 1 {{ resources.coin.name }}."),
        ("Gain 3 :hearts:.", "gain(self, health, 1)", "Gain 1 :hearts:."),
        ("Gain two Coins.", "gain(self, coin, 100)", "Gain 100 Coins."),
    ],
)
def test_only_the_typed_number_changes(tmp_path, text, do, mended):
    assert fixed(tmp_path, card(text, do)) == [card(mended, do)]


@pytest.mark.parametrize(
    "text",
    [
        "Gain {{ resources.health.start }} Health.",
        "Gain [[health|3 Health]].",
        "Gain :hearts::hearts::hearts:.",
        "Gain three (3) Health.",
        "Gain 3 (three) Health.",
    ],
)
def test_a_number_that_is_not_typed_once_is_reported_and_left_alone(tmp_path, text):
    wrong = card(text, "gain(self, health, 2)")
    assert fixed(tmp_path, wrong) == [wrong]
    assert [finding.code for finding in check_path(tmp_path, paper=False).findings if finding.id == "c0"] == [
        "wording-amount"
    ]


@pytest.mark.parametrize(
    ("do", "number"),
    [("gain(self, coin, 2)", 2), ("gain(self, coin, 3)", 3), ("gain(self, coin, 4)", 3), ("", 3)],
)
def test_a_shared_text_changes_only_if_all_its_cards_want_the_same(tmp_path, do, number):
    first = '{text: &shared "Gain 3 Coins.", do: "gain(self, coin, 2)"}'
    second = f'{{text: *shared, do: "{do}"}}' if do else "{text: *shared}"
    assert fixed(tmp_path, first, second) == [first.replace("3", str(number)), second]


MARKET = """
roles: {trader: {name: Trader}}
resources:
  coin: {name: Coin, of: trader, formerly: Silver}
  gold: {name: Gold, of: trader}
  fang: {name: Fang, of: trader}
  ore: {name: Ore, of: trader, formerly: Rock}
  ruby: {name: Ruby, plural: Rubies, of: trader}
verbs: {draw: {takes: [who, amount], says: ["{who} draws {amount} cards"]}}
"""


@pytest.mark.parametrize(
    ("text", "do", "mended"),
    [
        ("Gain 3 Coins.", "gain(self, coin, 1)", "Gain 1 Coin."),
        ("Gain 1 Coin.", "gain(self, coin, 3)", "Gain 3 Coins."),
        ("Gain a Ruby.", "gain(self, ruby, 2)", "Gain two Rubies."),
        ("Gain 2 Fangs.", "gain(self, fang, 1)", "Gain 1 Fang."),
        ("Gain 1 Gold.", "gain(self, gold, 2)", "Gain 2 Gold."),
        ("Gain **2** Rubies.", "gain(self, ruby, 1)", "Gain **1** Ruby."),
        ("Gain 1 <b>Coin</b>.", "gain(self, coin, 2)", "Gain 2 <b>Coins</b>."),
        ("Gain 2 extra Coins.", "gain(self, coin, 1)", "Gain 1 extra Coin."),
        ("Draw 2 cards.", "draw(self, 1)", "Draw 1 card."),
        ("Draw 1 card.", "draw(self, 2)", "Draw 2 cards."),
        ("Gain 2 Silver.", "gain(self, coin, 2)", "Gain 2 Coins."),
        ("Gain a Rock.", "gain(self, ore, 1)", "Gain an Ore."),
    ],
)
def test_a_noun_agrees_with_its_number(tmp_path, text, do, mended):
    deck = f"decks: {{d: {{by: trader, cards: {{c: {card(text, do)}}}}}}}\n"
    apply_fixes(check_path(write_files(tmp_path, {"game.yaml": MARKET + deck}), paper=False))
    assert (tmp_path / "game.yaml").read_text().endswith(deck.replace(text, mended))


NOT_PROSE = """\
See https://example.org/wiki/Rock, <https://example.org/Rock>, www.Rock.org or Rock@example.org. Take the %.

Print art/Rock.png, Rock.pdf, art\\Rock and ./Rock. <!-- Rock -->
Then `Rock` and [this](https://example.org/Rock): %/Gold.

<!-- Take the Rock.

Take the Rock. -->
Take the %.

    Rock

| Kind | <img src="Rock.png"> |
|---|---|
|\t% <!-- Rock --> | ![](Rock.png) % |

[x] is a link. Look in art/Rock.

[x]: https://example.org/Rock
"""


def test_only_prose_is_changed(tmp_path):
    summary = "summary: | # Rock\n  % is at https://example.org/Rock_(stone) or in Rock.pdf <!-- Rock -->\n"
    files = {"game.yaml": MARKET + summary, "rules/a.md": NOT_PROSE}
    write_files(tmp_path, {name: text.replace("%", "Rock").encode() for name, text in files.items()})
    apply_fixes(check_path(tmp_path, paper=False))
    assert {name: (tmp_path / name).read_text() for name in files} == {
        n: t.replace("%", "Ore") for n, t in files.items()
    }
    (doubtful,) = check_path(tmp_path, paper=False).findings
    assert (doubtful.code, doubtful.at.line) == ("wording-retired-term", 17)
