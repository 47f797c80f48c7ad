"""Never fooled: a script that is nearly what its text says, and plays otherwise, is not verified."""

from pathlib import Path

import pytest
import yaml

from rulepress.words.review import review_wording
from tests.words.inn import verdicts
from tests.words.shaped import card_with, shaped_game

KINDS = yaml.safe_load(Path(__file__).with_name("near_misses.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("text", "script"), [pair for pairs in KINDS.values() for pair in pairs])
def test_it_is_not_verified(tmp_path, text, script):
    card = card_with(text, script if isinstance(script, dict) else {"do": script})
    findings = review_wording(shaped_game(tmp_path, "ferry", {"trial": card})).findings
    assert [each.id for each in findings][:1] == ["trial"]


def test_chance_does_not_choose_the_victim_too(tmp_path):
    card = card_with(
        "Choose another Mayor. They discard a random card.", {"do": "discard(at_random(others(mayor).hand))"}
    )
    assert [each.id for each in review_wording(shaped_game(tmp_path, "town", {"trial": card})).findings] == ["trial"]


@pytest.mark.parametrize(
    ("text", "do"), [("Discard down to 2 cards.", "discard(self, 2)"), ("Draw to 5 cards.", "draw(self, 5)")]
)
def test_a_level_is_not_the_amount_of_an_own_verb(tmp_path, text, do):
    assert "agrees" not in verdicts(tmp_path, text=text, do=do)
