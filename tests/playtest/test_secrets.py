"""A bot's answer does not depend on another player's secret choice."""

import pytest

from rulepress.playtest.bots import practice, search
from rulepress.playtest.bots.decider import Bot
from rulepress.playtest.bots.game import BotGame
from rulepress.playtest.bots.lineup import line_up
from rulepress.playtest.simulate import ready_lineup, simulate
from rulepress.playtest.summary import Summary
from tests.playtest.small_games import duel

# The second player wins by naming the first one's number. The first leaves it in a resource, the log and a variable.
GUESSING = """
resources:
  pot: {name: Pot, of: table}
simulation: {score: self.points}
strategies:
  spy: {answers: {hide: "[table.pot]"}}
  reader: {answers: {hide: "[e.n for e in log(note)]"}}
verbs:
  note: {takes: [n]}
  show: {}
  hide:
    secret_until: show
    do: |
      with player[0]: hidden = number(1, 4)
      if hidden > 2:
          with player[0]: may(note(hidden))
      note(hidden); set(table, pot, hidden); roll(1, 6)
      SHOWN
      with player[1]:
          if number(1, 4) == hidden: gain(self, points, 1)
  play:
    do: |
      hide(); show()
      win(player[1] if player[1].points else player[0])
"""
BIDS = """
resources:
  bid: {name: Bid, of: player}
verbs:
  offer: {secret_until: settle, do: "set(self, bid, number(0, 2))"}
  settle:
    do: |
      for p in player:
          if p.bid == (left(p).bid + 1) % 3: gain(p, points, 1)
  round:
    do: |
      with every(player): offer()
      settle()
  play: {do: "round(); round(); win(most(player, points))"}
"""
BOTS = ["spy", "reader", "greedy", "learner", "search"]


@pytest.fixture(autouse=True)
def brief_thought(monkeypatch):
    monkeypatch.setattr(practice, "_STEPS", 10_000)
    monkeypatch.setattr(search, "_MOST_PLAYOUTS", 40)


class Always(Bot):
    def rank(self, play, question, site):
        return [self.number if question.kind == "number" else 1]


def guesses(lineup, seed):
    """The second player's answer to each number that the first might hide."""
    for hidden in range(1, 5):
        game = BotGame(lineup, str(seed), 1, {})
        game.decider.bots[0] = first = Always(None)
        first.number = hidden
        assert game.play(Summary(), 1).finished
        yield game.decider.tape[-1].answer


def table(folder, bot, shown):
    game = duel(folder, GUESSING.replace("SHOWN", "show()" if shown else "pass"))
    return ready_lineup(line_up(game, ["random", bot], 2), "0", {})


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_answers_alike_whatever_was_chosen_in_secret(tmp_path, bot):
    lineup = table(tmp_path, bot, shown=False)
    assert all(len({*guesses(lineup, seed)}) == 1 for seed in range(3))


@pytest.mark.parametrize("bot", [bot for bot in BOTS if bot != "learner"])
def test_a_bot_uses_a_secret_once_it_is_out(tmp_path, bot):
    assert list(guesses(table(tmp_path, bot, shown=True), 0)) == [1, 2, 3, 4]


def test_to_bid_last_is_no_advantage_when_bids_are_sealed(tmp_path):
    def wins(rules, folder):
        return simulate(duel(tmp_path / folder, rules), 20, bots=["search"], workers=1).seat_wins

    assert wins(BIDS.replace("secret_until: settle, ", ""), "open")[1] >= 18
    sealed = wins(BIDS, "sealed")
    assert sealed[1] <= 12 and sealed[0] <= 12
