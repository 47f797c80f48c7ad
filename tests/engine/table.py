"""A small game for the engine's tests, and a short way to play one example of it."""

import yaml

from rulepress.playtest.examples import run_example
from tests.support import make_game

CAST = {"Ann": "miner", "Bob": "miner", "Cat": "miner"}
MINE = """
title: Mine
players: 2-3
roles:
  miner: {name: Miner}
  camp: {name: Camp, count: 1}
resources:
  gold: {name: Gold, of: miner, start: 2}
  grit: {name: Grit, of: miner, start: 5, min: 1, max: 6}
  rope: {name: Rope, plural: Ropes, of: camp, start: 3}
conditions:
  tired: {name: Tired, of: miner}
  lucky: {name: Lucky, of: miner}
"""


def mine(folder, rules="", **sections):
    """The game, with more of it as YAML in `rules`, or as plain data by top-level key."""
    return make_game(
        folder, MINE, {"more.yaml": rules or "{}", "plain.yaml": yaml.safe_dump(sections, sort_keys=False)}
    )


def play(folder, *steps, rules="", **example):
    """Run an example. A step is a script for Ann, or a step's keys."""
    written = [{"who": "Ann", **({"do": step} if isinstance(step, str) else step)} for step in steps]
    game = mine(folder, rules, examples=[{"cast": CAST, "play": written, **example}])
    return run_example(game, game.examples[0])


def changes(run):
    """Everything that an example which passed left changed, as {"Ann.gold": 3}."""
    assert [finding.message for finding in run.findings] == []
    return {f"{change.who.name}.{change.thing.id}": change.new for step in run.steps for change in step.changes}


def failure(run):
    [finding] = run.findings
    return finding.code, finding.message
