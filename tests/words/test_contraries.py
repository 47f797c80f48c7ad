"""Never fooled, from the side of the text: a verified card with one word turned to its contrary is not verified."""

import re

import pytest

from rulepress.load.text.inline import Inline
from rulepress.model.finding import Findings
from rulepress.model.source import Source
from rulepress.words.judge import Judge
from rulepress.words.units import rule_units
from tests.words.shaped import GAMES, shaped_cards, shaped_game

CONTRARIES = {
    r"\+(?=[1-9])": "-",
    r"(?<!andomly )\b[Cc]hoose (?=an? )": "randomly choose ",
    r"\byour (?=hand|discard|deck)": "your opponent's ",
    r"\bfriendly\b": "enemy",
    r"\benemy\b": "friendly",
    r"\b[Gg]ain\b": "lose",
    r"\btop\b": "bottom",
    r"\bmore\b": "less",
    r"\bless\b": "more",
    r"\buntil (the )?end of (?!.*next)(the |this |your )?": "until the start of the ",
    r"\b[Ii]f you have\b": "unless you have",
    r"^(?=When|After)(?!.*next turn)": "Next turn, ",
}


@pytest.mark.parametrize("name", GAMES)
def test_a_contrary_word_is_not_verified(tmp_path, name):
    game = shaped_game(tmp_path, name, {id: card for id, (card, _) in shaped_cards(name).items()})
    judge, inline = Judge(game), Inline(game, Findings())
    tried, fooled = 0, []
    for unit in (each for each in rule_units(game) if each.scripted and each.text):
        original = unit.text.source.text
        for changed in {re.sub(old, new, original, count=1) for old, new in CONTRARIES.items()} - {original}:
            tried += 1
            if judge.is_verified(unit, inline.parse(Source(changed), owner=unit.id)):
                fooled.append(changed)
    assert tried
    assert fooled == []
