"""What holds for each of the three games that are editions of other people's."""

import re
from functools import cache

import pytest

import rulepress
from rulepress.model.chapter import Passage
from rulepress.model.record import walk
from tests.support import DATA

CASES = 35
# The prefix of each game's ids, and how many rulings it has.
GAMES = {"final-form": ("FF", 30), "time-faffers": ("TF", 39), "worlds-finest": ("WF", 30)}

pytestmark = pytest.mark.parametrize("name", GAMES)


@cache
def checked(name):
    return rulepress.check(DATA / name)


def numbered(ids, prefix):
    return sorted(int(match[1]) for id in ids if (match := re.fullmatch(rf"{prefix}(\d+)", id)))


def test_it_checks_clean_with_every_example_run_and_nothing_overruled(name):
    report = checked(name)
    assert [f"{found.at} {found.message}" for found in report.findings if found.severity != "note"] == []
    assert not report.game.waivers
    assert not report.game.severity


def test_nine_in_ten_printed_sentences_are_verified(name):
    report = checked(name)
    printed = {id for deck in report.game.decks.values() for id in deck.cards}
    verdicts = [sentence.verdict for text in report.readings if text.id in printed for sentence in text.sentences]
    assert verdicts.count("agrees") >= 0.9 * len(verdicts) > 0


def test_every_worked_case_pins_its_whole_final_state(name):
    exact = [example.id for example in checked(name).game.examples if example.exact]
    assert numbered(exact, f"{GAMES[name][0]}-C") == list(range(1, CASES + 1))


def test_every_ruling_is_linked_from_a_rule(name):
    game, (prefix, count) = checked(name).game, GAMES[name]
    assert numbered(game.rulings, f"{prefix}-R") == list(range(1, count + 1))
    anchors = {passage.id for passage in walk(game.chapters, Passage)} | game.playable.keys()
    if name == "final-form":  # its conditions are cards too
        anchors |= game.conditions.keys()
    assert [id for id, ruling in game.rulings.items() if anchors.isdisjoint(ruling.about)] == []
