"""Two traditional games, which the piles were not designed round, played through and held to their rules."""

from random import Random

import pytest
import yaml

from rulepress.engine.program import program_for
from rulepress.playtest.examples import check_examples
from rulepress.playtest.playthrough import Playthrough, Summary
from rulepress.playtest.simulate import simulate
from tests.support import load_clean, write_files

RANKS = [*map(str, range(2, 11)), "J", "Q", "K", "A"]
PACK = "id,name,suit,rank,height\n" + "".join(
    f"{suit[0]}{rank.lower()},{rank} of {suit},{suit},{rank},{height}\n"
    for suit in ("clubs", "diamonds", "hearts", "spades")
    for height, rank in enumerate(RANKS, 2)
)
TABLE = """
roles: {player: {name: Player}, table: {name: Table, count: 1}}
decks: {pack: {file: pack.csv}}
"""
EIGHTS = """
players: 2-4
resources: {called: {of: table}}
piles:
  stock: {of: table, kind: deck, start: pack}
  waste: {of: table, kind: discard}
  face: {of: table}
  hand: {of: player, kind: hand}
groups:
  suits: {is: "['clubs', 'diamonds', 'hearts', 'spades']"}
  playable: {is: "[c for c in self.hand if c.rank in ['8', face[0].rank] or c.suit == suits[table.called]]"}
verbs:
  lay:
    takes: [card]
    do: |
      discard(face)
      move(card, face)
      suit = one(suits) if card.rank == '8' else card.suit
      set(table, called, [n for n in range(4) if suits[n] == suit][0])
  turn:
    do: |
      if not playable: draw(self)
      if playable: lay(one(playable))
      if not self.hand: win(self)
  round: {do: "with every(player): turn()"}
  play:
    do: |
      draw(every(player), 5)
      lay(top(stock)[0])
      repeat(round())
invariants:
  whole: {holds: len(table.stock + table.waste + table.face + player.hand) == 52}
examples:
  - cast: {Ann: player, Bob: player}
    given: {Ann: {hand: [h8, c2]}, Bob: {hand: [h3, s4]}, table: {face: [d5], called: 1, stock: [], waste: [dk]}}
    play:
      - {who: Ann, action: turn, choices: [{not_offered: c2}, h8, spades]}
      - {who: Bob, action: turn, choices: [{not_offered: h3}, s4]}
      - {who: Ann, action: turn, then: {Ann: {hand: [c2, h8]}, table: {stock: [d5, dk]}}, unfinished: true}
"""
TRICKS = """
players: 4
resources: {tricks: {name: Trick, of: player}}
piles:
  stock: {of: table, kind: deck, start: pack}
  hand: {of: player, kind: hand}
  laid: {of: player, kind: play}
  won: {of: player}
verbs:
  trick:
    do: |
      led = move(one(self.hand), self.laid)[0].suit
      with others(around()):
          move(one([c for c in self.hand if c.suit == led] or self.hand), self.laid)
      best = [c for c in player.laid if c.suit == 'spades'] or [c for c in player.laid if c.suit == led]
      taker = most(best, height)[0].holder
      move(player.laid, taker.won)
      gain(taker, tricks)
      return taker
  play:
    do: |
      draw(every(player), 13)
      leader = left(player[0])
      for n in range(13):
          with leader: leader = trick()
      win(most(player, tricks))
examples:
  - cast: {Ann: player, Bob: player, Cat: player, Dan: player}
    given: {Ann: {hand: [ca]}, Bob: {hand: [h2, sa]}, Cat: {hand: [hk]}, Dan: {hand: [s2, d9]}}
    play:
      - {who: Cat, action: trick, choices: [hk, s2, ca, {not_offered: sa}, h2], result: Dan}
    then: {Dan: {tricks: 1, won: [hk, s2, ca, h2]}}
"""


def load(tmp_path, rules):
    return load_clean(write_files(tmp_path, {"game.yaml": TABLE + rules, "pack.csv": PACK}))


def played(game, seed):
    playthrough = Playthrough(program_for(game), Random(seed), {})
    playthrough.play(summary := Summary(), seed)
    assert summary.finished == 1
    return playthrough.world


@pytest.mark.parametrize("rules", [EIGHTS, TRICKS])
def test_the_examples_pass(tmp_path, rules):
    assert check_examples(load(tmp_path, rules)) == []


def test_crazy_eights_is_won_by_an_empty_hand(tmp_path):
    game = load(tmp_path, EIGHTS)
    for seed in range(12):
        world = played(game, seed)
        assert [who for who in world.members[:-1] if not who.piles["hand"].cards] == list(world.winners)


def test_every_trick_is_taken_with_four_cards(tmp_path):
    game = load(tmp_path, TRICKS)
    for seed in range(6):
        players = played(game, seed).members[:4]
        assert sum(who.amounts["tricks"] for who in players) == 13
        assert all(len(who.piles["won"].cards) == 4 * who.amounts["tricks"] for who in players)


def test_a_broken_game_is_reproduced_with_its_piles_and_shuffles(tmp_path):
    faulty = EIGHTS.replace("draw(self)", "shuffle(stock); draw(self); gain(table, called, 0 // (len(self.hand) - 7))")
    [problem] = simulate(load(tmp_path / "played", faulty), 20, workers=1).problems.values()
    [example] = yaml.safe_load(problem.example)
    assert {"hand", "stock", "face"} <= {pile for state in example["given"].values() for pile in state}
    pasted = faulty.partition("examples:")[0] + "examples:\n" + problem.example
    [finding] = check_examples(load(tmp_path / "pasted", pasted))
    assert "divides by zero" in finding.message
