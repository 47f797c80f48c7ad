"""The deck-builder that shows piles, abilities and bots together."""

from functools import cache

import rulepress
from rulepress.playtest.simulate import simulate
from tests.support import DATA


@cache
def checked():
    return rulepress.check(DATA / "brasswater")


def test_it_checks_clean_with_nothing_overruled():
    report = checked()
    assert [f"{found.at} {found.message}" for found in report.findings] == []
    assert not report.game.waivers
    assert not report.game.severity


def test_every_sentence_is_verified():
    sentences = [sentence for text in checked().readings for sentence in text.sentences]
    assert len(sentences) > len(checked().game.cards) > 30
    assert {sentence.verdict for sentence in sentences} == {"agrees"}


def test_random_games_end_with_a_winner():
    game = checked().game
    summary = simulate(game, 12, workers=1, players=4)
    assert (summary.finished, summary.no_wins, summary.broken) == (12, 0, 0)


def test_its_strategies_beat_random_play():
    summary = simulate(checked().game, 6, workers=1, bots=["showman", "builder", "random"])
    assert summary.bot_wins["random"] == 0 < summary.bot_wins.total()
