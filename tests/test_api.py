from fractions import Fraction

import pytest

import rulepress
from rulepress import build, check, load, odds
from tests.support import edit, write_files

GAME = """
title: Ferry
roles: {rower: {name: Rower}}
resources: {strength: {name: Strength, of: rower, start: 1}}
actions:
  fish:
    by: rower
    roll: max(roll(self.strength, 6))
    outcomes:
      1-5: Nothing happens.
      6: {text: Gain 1 Strength., do: "gain(self, strength, 1)"}
decks: {actions: {from: actions}}
"""


@pytest.fixture
def game(tmp_path):
    return write_files(tmp_path / "ferry", {"game.yaml": GAME})


def test_the_public_names():
    assert rulepress.__all__ == [
        "Finding",
        "Game",
        "GameError",
        "Report",
        "RulepressError",
        "build",
        "check",
        "load",
        "odds",
    ]
    assert all(callable(getattr(rulepress, name)) for name in rulepress.__all__)


def test_load_check_odds_and_build(game, tmp_path):
    loaded = load(str(game))
    assert (loaded.title, check(game).ok, check(loaded).ok) == ("Ferry", True, True)
    assert odds(loaded, "fish", {"self.strength": 2}) == {"1-5": Fraction(25, 36), "6": Fraction(11, 36)}
    folder = build(game, tmp_path / "out", only=["cards"], paper=["a4"])
    assert [path.name for path in folder.glob("print/*")] == ["actions-a4.pdf"]


def test_errors_are_reported_by_check_and_raised_by_the_rest(game, tmp_path):
    edit(game / "game.yaml", "Gain 1", "Gain 2")
    assert not check(game).ok
    with pytest.raises(rulepress.GameError) as raised:
        build(game, tmp_path / "out")
    assert [finding.code for finding in raised.value.findings] == ["wording-amount"]
    edit(game / "game.yaml", "by: rower", "by: rover")
    with pytest.raises(rulepress.RulepressError, match=r"game\.yaml:6:9"):
        load(game)
