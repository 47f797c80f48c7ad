"""Skipping the events that nothing hears never changes a game."""

from random import Random

import pytest

from rulepress.engine.journal import Journal
from rulepress.engine.program import program_for
from rulepress.model.bundled import example_games
from rulepress.playtest.playthrough import Playthrough
from rulepress.playtest.summary import Summary
from tests.bench.games import MONEY
from tests.support import load_clean, write_files


def final_state(game, seed, journal):
    playthrough = Playthrough(program_for(game), Random(seed), {}, journal=journal)
    result = playthrough.play(summary := Summary(), seed)
    amounts = {(who.name, id): amount for (who, id), amount in playthrough.seating.snapshot().items()}
    return result, summary.uses, amounts, list(playthrough.seating.spread().values())


@pytest.mark.parametrize("path", [*example_games(), None], ids=lambda path: path.name if path else "money")
def test_a_game_ends_the_same_with_and_without_a_journal(tmp_path, path):
    game = load_clean(path or write_files(tmp_path, {"game.yaml": MONEY}))
    assert program_for(game).unheard
    for seed in range(2):
        assert final_state(game, seed, None) == final_state(game, seed, Journal())
