"""Games small enough to solve by hand, for the tests of bots and balance."""

from pathlib import Path

from tests.support import make_game

TIN_TOWN = Path(__file__).with_name("tin-town")
DUEL = """
title: Duel
players: 2
roles:
  player: {name: Player}
  table: {name: Table, count: 1}
resources:
  points: {name: Point, plural: Points, of: player}
"""
# Whoever takes the last stone wins.
NIM = """
resources:
  stones: {name: Stone, of: table, start: 10}
verbs:
  take:
    do: |
      lose(table, stones, number(1, min(3, table.stones)))
      if table.stones == 0: win(self)
  round:
    do: |
      with every(player): take()
  play: {do: repeat(round())}
"""
# Each picks one charm, and adds it to a die.
CHARMS = """
decks:
  charms:
    by: player
    cards:
      acorn: {name: Acorn, cost: 0, do: "gain(self, points, 0)"}
      button: {name: Button, cost: 0, do: "gain(self, points, 0)"}
      clover: {name: Clover, cost: 0, do: "gain(self, points, 0)"}
verbs:
  pick: {do: act(charms)}
  play:
    do: |
      with every(player):
          pick()
          gain(self, points, roll(1, 6)[0])
      win(most(player, points))
"""
# The first player calls the colour of a hidden card. `call` stands for the script that asks.
COLOURS = """
piles:
  deck: {of: table, kind: deck, start: {red: 2, black: 2}}
  hand: {of: player, kind: hand}
  shown: {of: table, kind: play}
decks:
  colours:
    cards:
      red: {name: Red, extra: {suit: r}}
      black: {name: Black, extra: {suit: b}}
simulation: {score: self.points}
verbs:
  play:
    do: |
      with player[0]: call()
      win(player[0] if player[0].points else player[1])
"""


def duel(folder, *parts):
    return make_game(folder, DUEL, {f"part{number}.yaml": part for number, part in enumerate(parts)})
