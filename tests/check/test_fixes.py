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
