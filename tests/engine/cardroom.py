"""A small game with piles, and a short way to play one example of it."""

import yaml

from rulepress.load.game import load_game
from rulepress.playtest.examples import run_example
from tests.support import load_clean, write_files

CAST = {"Ann": "mage", "Bob": "mage", "Cat": "mage"}
CARDROOM = """
title: Cardroom
players: 2-3
roles:
  mage: {name: Mage}
  table: {name: Table, count: 1}
resources:
  mana: {name: Mana, of: mage, start: 2}
  might: {name: Might, of: spells}
conditions:
  armour: {name: Armour, of: spells, counts: true}
  swift: {name: Swift, of: spells}
piles:
  deck: {of: mage, kind: deck}
  hand: {of: mage, kind: hand}
  field: {of: mage, kind: play}
  discards: {of: mage, kind: discard}
  void: {of: table, kind: trash}
verbs:
  turn: {name: turn, takes: [], do: pass}
  play_card: {do: "card = one(self.hand); move(card, self.field); act(card)"}
"""
SPELLS = {
    "rat": {"name": "Rat", "plural": "Rats", "type": "Beast - Vermin", "cost": 1, "might": 1},
    "ox": {"name": "Ox", "type": "Beast", "cost": 3, "might": 4, "keywords": "Armour 2, Swift"},
    "plan": {"name": "Plan", "type": "Plan", "cost": 2},
}


def files(tmp_path, cards=None, **sections):
    more = yaml.safe_dump({"decks": {"spells": {"cards": SPELLS | (cards or {})}}, **sections}, sort_keys=False)
    return write_files(tmp_path, {"game.yaml": CARDROOM, "more.yaml": more})


def findings(tmp_path, cards=None, **sections):
    return [(each.code, each.message) for each in load_game(files(tmp_path, cards, **sections))[1]]


def play(tmp_path, *steps, given=None, then=None, expect=(), cards=None, **sections):
    """A step is a script for Ann, or a step's keys. A `given` or `then` with no member's name is Ann's."""

    def state(written):
        return {"Ann": written} if written and not {*written} & {*CAST, "table"} else written or {}

    written = [{"who": "Ann", **({"do": step} if isinstance(step, str) else step)} for step in steps]
    example = {"cast": CAST, "given": state(given), "play": written, "then": state(then), "expect": list(expect)}
    game = load_clean(files(tmp_path, cards, examples=[example], **sections))
    return game, run_example(game, game.examples[0])


def problems(*args, **keys):
    return [finding.message for finding in play(*args, **keys)[1].findings]
