"""Simulated games on one core: a small deck-builder beside pyminion's hand-written one, and the shipped games."""

import gc
import logging
import random
import tempfile
import time
from pathlib import Path

from rulepress.model.bundled import example_games
from rulepress.playtest.simulate import simulate
from tests.support import load_clean, write_files

GAMES = 100
# What two of pyminion's BigMoney bots play: seven coins and three duds each, buy the best that you can, stop at eight.
MONEY = """
players: 2
roles: {lord: {}, bank: {count: 1}}
resources:
  coin: {of: lord}
piles:
  deck: {of: lord, kind: deck, start: {one_coin: 7, croft: 3}}
  hand: {of: lord, kind: hand}
  field: {of: lord, kind: play}
  discards: {of: lord, kind: discard}
  twos: {of: bank, start: {two_coins: 40}}
  threes: {of: bank, start: {three_coins: 30}}
  shires: {of: bank, start: {shire: 8}}
decks:
  cards:
    cards:
      one_coin: {type: Money, cost: 0, do: "gain(self, coin, 1)"}
      two_coins: {type: Money, cost: 3, do: "gain(self, coin, 2)"}
      three_coins: {type: Money, cost: 6, do: "gain(self, coin, 3)"}
      croft: {type: Land, cost: 2, points: 1}
      shire: {type: Land, cost: 8, points: 6}
verbs:
  shop:
    do: |
      for card in up_to(1, [c for c in top(twos) + top(threes) + top(shires) if c.cost <= self.coin]):
          pay(self, coin, card.cost)
          move(card, self.discards)
  turn:
    do: |
      for card in move(only(self.hand, 'Money'), self.field): act(card)
      shop()
      discard(self.field + self.hand)
      set(self, coin, 0)
      draw(self, 5)
      if not bank.shires: win(most(lord, [sum((m.deck + m.hand + m.discards).points) for m in lord]))
  round: {do: "with every(lord): turn()"}
  play: {do: "draw(every(lord), 5); repeat(round())"}
strategies:
  money: {answers: {shop: "[shire, three_coins, two_coins]"}}
"""


def _milliseconds(play, games):
    start = time.process_time()
    result = play()
    return (time.process_time() - start) * 1000 / games, result


def beside_pyminion(runs=5):
    """For each of the two: the least time for a game in several alternate runs, and the rounds that a game has."""
    from pyminion.bots.examples import BigMoney
    from pyminion.expansions.base import base_set
    from pyminion.game import Game
    from pyminion.simulator import Simulator

    logging.disable()
    gc.set_threshold(500_000, 30, 100)  # as the command does; it serves both
    random.seed(0)
    with tempfile.TemporaryDirectory() as folder:
        ours = load_clean(write_files(Path(folder), {"game.yaml": MONEY}))
    theirs = Game([BigMoney("a"), BigMoney("b")], [base_set], log_stdout=False)
    plays = (lambda: simulate(ours, GAMES, workers=1, bots=["money"]), lambda: Simulator(theirs, GAMES).run())
    own, other = zip(*([_milliseconds(play, GAMES) for play in plays] for _ in range(runs)), strict=True)
    summary, results = own[0][1], other[0][1].game_results
    assert summary.finished == len(results) == GAMES
    own_rounds = sum(summary.rounds.elements()) / GAMES
    other_rounds = sum(max(each.turns for each in result.player_summaries) for result in results) / GAMES
    return (min(ms for ms, _ in own), own_rounds), (min(ms for ms, _ in other), other_rounds)


def shipped(runs=3):
    for path in example_games():
        game = load_clean(path)
        yield path.name, min(_milliseconds(lambda game=game: simulate(game, 20, workers=1), 20)[0] for _ in range(runs))
