from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from rulepress.load.game import load_game
from rulepress.model.finding import RulepressError, UsageError
from rulepress.playtest.bots import practice
from rulepress.playtest.bots.game import BotGame
from rulepress.playtest.bots.lineup import line_up
from rulepress.playtest.simulate import ready_lineup, simulate
from rulepress.playtest.summary import Summary
from tests.playtest.small_games import CHARMS, COLOURS, NIM, TIN_TOWN, duel
from tests.support import load_clean, make_game, write_files


@pytest.fixture(autouse=True)
def brief_practice(monkeypatch):
    monkeypatch.setattr(practice, "_STEPS", 10_000)


def answers(lineup, number=1, seed="0", given=None, before=None):
    """Each answer of one game, with the seat that gave it."""
    game = BotGame(lineup, seed, number, given or {})
    if before:
        before(game)
    assert game.play(Summary(), number).finished
    return [(each.question.who.seat, each.answer) for each in game.decider.tape if each.question]


def seated(game, *bots):
    return ready_lineup(line_up(game, bots, 2), "0", {})


def one_turn(script, more=""):
    """Only the first player chooses, and wins with any points."""
    lines = "".join(f"\n      {line}" for line in script.split("\n"))
    return f"""
{more}
verbs:
  call:
    do: |{lines}
  play:
    do: |
      with player[0]: call()
      win(player[0] if player[0].points else player[1])
"""


def test_search_beats_random_at_a_deck_builder(monkeypatch):
    monkeypatch.setattr(practice, "_STEPS", 40_000)
    summary = simulate(load_clean(TIN_TOWN), 8, bots=["search", "random"], workers=1)
    assert summary.bot_wins["search"] >= 7


@pytest.mark.parametrize("stones", [5, 6, 7, 9, 10, 11])
def test_search_finds_the_only_winning_move_of_nim(tmp_path, stones):
    lineup = seated(duel(tmp_path, NIM), "search", "random")
    assert answers(lineup, given={"table.stones": str(stones)})[0] == (0, stones % 4)


@cache
def chance_at_dice(mine, target):
    """Roll on or stop, where a 1 loses all: the exact chance to end above `target`."""
    return 1 if mine > target else sum(chance_at_dice(mine + face, target) for face in range(2, 7)) / 6


@pytest.mark.parametrize(("target", "sides"), [(3, 4), (3, 20), (20, 20)])
def test_search_weighs_dice_as_an_exact_count_does(tmp_path, target, sides):
    rules = f"""
    verbs:
      push:
        do: |
          face = roll(1, 6)[0]
          if face == 1: win(player[1])
          gain(self, points, face)
          if self.points > {target}: win(self)
      toss: {{do: "win(self if roll(1, {sides})[0] > 3 else player[1])"}}
      play:
        do: |
          with player[0]: either(repeat(push()), toss())
    """
    toss = (sides - 3) / sides
    lineup = seated(duel(tmp_path, rules), "search")
    assert {answers(lineup, number)[0][1] for number in range(1, 4)} == {int(toss > chance_at_dice(0, target))}


GUESSES = {
    "turned up afterwards": "said = one(['r', 'b'])\nif top(table.deck)[0].suit == said: gain(self, points)",
    "held in a variable": "card = top(table.deck)[0]\nif one(['r', 'b']) == card.suit: gain(self, points)",
    "read beforehand": "suit = top(table.deck)[0].suit\nif one(['r', 'b']) == suit: gain(self, points)",
    "in a rival's hand": "draw(player[1])\nif one(['r', 'b']) == player[1].hand[0].suit: gain(self, points)",
    "picked blind": "draw(player[1], 4)\nif one(player[1].hand) == red: gain(self, points)",
}
PEEKER = 'strategies: {peeker: {answers: {call: "(player[1].hand + table.deck).suit + [red]"}}}'


def with_call(tmp_path, script, *parts):
    lines = "".join(f"\n      {line}" for line in script.split("\n"))
    return duel(tmp_path, COLOURS, f"verbs:\n  call:\n    do: |{lines}\n", *parts)


@pytest.mark.parametrize("bot", ["greedy", "search", "learner", "peeker"])
@pytest.mark.parametrize("script", GUESSES.values(), ids=GUESSES)
def test_a_choice_stays_the_same_when_only_hidden_cards_change(tmp_path, monkeypatch, bot, script):
    monkeypatch.setattr("rulepress.playtest.bots.search._MOST_PLAYOUTS", 30)
    monkeypatch.setattr(practice, "_STEPS", 1_000)
    lineup = seated(with_call(tmp_path, script, PEEKER), bot)

    def stacked(order):
        def stack(game):
            deck = game.world.piles[0].cards
            for copy, id in zip(deck, order.split(), strict=True):
                copy.card = game.program.things[id]

        return stack

    for number in range(1, 7):
        one, other = stacked("red black red black"), stacked("black red black red")
        assert answers(lineup, number, before=one) == answers(lineup, number, before=other)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_choice_stays_the_same_when_only_future_dice_change(tmp_path, monkeypatch, bot):
    monkeypatch.setattr("rulepress.playtest.bots.search._MOST_PLAYOUTS", 30)
    rules = one_turn("if number(1, 6) == roll(1, 6)[0]: gain(self, points)", "simulation: {score: self.points}")
    lineup = seated(duel(tmp_path, rules), bot)
    assert len({answers(lineup, before=lambda game, n=n: game.decider.random.seed(n))[0] for n in range(8)}) == 1


@pytest.mark.parametrize("bot", ["greedy", "search"])
@pytest.mark.parametrize(
    "script",
    [
        "look(top(table.deck))\nif one(['r', 'b']) == top(table.deck)[0].suit: gain(self, points)",
        "move(top(table.deck, 3), table.shown)\nif one(['r', 'b']) == top(table.deck)[0].suit: gain(self, points)",
    ],
    ids=["looked at", "the last one left"],
)
def test_a_bot_uses_what_it_has_seen(tmp_path, bot, script):
    assert simulate(with_call(tmp_path, script), 10, bots=[bot], workers=1).seat_wins == {0: 10}


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_known_card_that_is_played_face_down_is_hidden_again(tmp_path, monkeypatch, bot):
    monkeypatch.setattr("rulepress.playtest.bots.search._MOST_PLAYOUTS", 30)
    script = """with player[1]:
    reveal(draw(self, 4))
    laid = one(self.hand)
if one(['r', 'b']) == laid.suit: gain(self, points)"""
    lineup = line_up(with_call(tmp_path, script), [bot, "random"], 2)
    games = (BotGame(lineup, "0", number, {}).play(Summary(), number) for number in range(1, 80, 2))
    assert 10 <= sum(result.winners == (0,) for result in games) <= 30


@pytest.mark.parametrize(
    ("script", "best"),
    [
        ("gain(self, points, one([2, 7, 3]))", [1]),
        ("either(gain(self, points, 3), gain(self, points, roll(1, 6)[0]))", [1]),
        ("either(gain(self, points, 4), gain(self, points, roll(1, 6)[0]))", [0]),
        ("either(gain(self, points, 1), either(gain(self, points, 0), gain(self, points, 2), []))", [1, 1]),
        ("if may([]): gain(self, points)", [1]),
        ("gain(self, points, sum(up_to(2, [4, 1, 5, 2])))", [[0, 2]]),
        ("n = number(1, 9)\nrequire(n < 6)\ngain(self, points, n)", [5]),
        ("gain(self, points, 40)\npay(self, points, X)\ngain(self, points, 2 * X)", [40]),
    ],
)
def test_greedy_gives_the_answer_with_the_highest_score(tmp_path, script, best):
    lineup = seated(duel(tmp_path, one_turn(script, "simulation: {score: self.points}")), "greedy")
    assert [[answer for _, answer in answers(lineup, number)] for number in (1, 2, 3)] == [best] * 3


@pytest.mark.parametrize(
    ("script", "wanted", "given"),
    [
        ("one(['a', 'b', 'c'])", "['z', 'c', 'a']", 2),
        ("up_to(2, ['a', 'b', 'c'])", "['c', 'z', 'a', 'b']", [0, 2]),
        ("up_to(2, ['a', 'b', 'c'])", "['z']", []),
        ("may([])", "[yes]", 1),
        ("may([])", "[]", 0),
        ("either([], [], [])", "[3]", 2),
        ("either([], gain(self, points))", "[points]", 1),
        ("number(1, 5)", "[9, 4]", 4),
        ("split(3, [2, 2])", "[[3, 0], [1, 2]]", [1, 2]),
        ("one(player)", "others(player)", 1),
        ("require(one(['a', 'b', 'c']) != 'c')", "['c', 'b']", 1),
        ("require(one(['a', 'b', 'c']) == 'a')", "['c']", 0),
    ],
)
def test_a_strategy_takes_the_first_answer_that_is_on_offer_and_legal(tmp_path, script, wanted, given):
    rules = one_turn(script, f'strategies: {{plan: {{answers: {{call: "{wanted}"}}}}}}')
    lineup = seated(duel(tmp_path, rules), "plan")
    assert [answers(lineup, number) for number in (1, 2, 3)] == [[(0, given)]] * 3


def test_a_card_asks_in_its_own_name_and_the_rest_goes_to_the_other_bot(tmp_path):
    rules = """
    simulation: {score: self.points, given: {player: {charm: true}}}
    strategies: {plan: {answers: {charm: "[1]", call: "[9]"}, otherwise: greedy}}
    actions:
      charm: {rules: [{after: "gain(self, points)", do: "number(1, 9)"}]}
    verbs:
      call: {do: "gain(self, points, number(1, 9)); more()"}
      more: {do: "lose(self, points, number(2, 9))"}
      play:
        do: |
          with player[0]: call()
    """
    assert answers(seated(duel(tmp_path, rules), "plan")) == [(0, 9), (0, 1), (0, 2)]


@pytest.mark.parametrize("bot", ["greedy", "search", "learner"])
def test_bots_play_games_with_no_play_verb_spent_actions_and_passes(tmp_path, monkeypatch, bot):
    monkeypatch.setattr("rulepress.playtest.bots.search.STEPS_A_GAME", 5_000)
    rules = """
    simulation: {score: self.points}
    actions:
      dig:
        by: player
        needs: self.points < 3 or self == player[1]
        do: require(roll(1, 2)[0] > 1); gain(self, points)
      brag: {by: player, needs: "self == player[1]", do: "win(self) if self.points > 4 else []"}
    """
    summary = simulate(duel(tmp_path, rules), 4, bots=[bot], workers=1)
    assert (summary.finished, summary.seat_wins[0]) == (4, 0)


def test_every_bot_has_every_seat_equally_often(tmp_path):
    game = duel(tmp_path, CHARMS)
    lineup = replace(line_up(game, ["random"], 2), names=["a", "b", "c"], sizes=[2, 3, 4])
    tables = [lineup.table(number) for number in range(1, 181)]
    assert set(Counter((len(bots), *seat) for bots in tables for seat in enumerate(bots)).values()) == {20}
    assert len({bots for bots in tables if len(bots) == 3}) == 6


def test_the_games_depend_on_the_seed_and_not_on_the_workers():
    game, bots = load_clean(TIN_TOWN), ["learner", "builder"]
    assert simulate(game, 8, 3, workers=1, bots=bots) == simulate(game, 8, 3, workers=2, bots=bots)


def test_members_that_end_play_are_its_winners_and_a_word_can_name_the_ending(tmp_path):
    summary = simulate(duel(tmp_path, "verbs: {play: {do: 'end(play, player[1])'}}"), 2)
    assert summary.seat_wins == {1: 2}
    summary = simulate(duel(tmp_path, "verbs: {play: {do: \"end(play, 'home', winners=player)\"}}"), 2)
    assert (summary.endings, summary.shared_wins) == ({"home": 2}, 2)


@pytest.mark.parametrize(
    ("bots", "players", "error", "words"),
    [
        (["serch"], None, UsageError, 'did you mean "search"'),
        (["random"] * 3, None, UsageError, "is for 2 players, and not 3"),
        (["random"] * 2, 1, UsageError, "names 2 players"),
        (["greedy"], None, RulepressError, "simulation.score"),
    ],
)
def test_a_table_that_cannot_be_seated_is_refused(tmp_path, bots, players, error, words):
    with pytest.raises(error, match=words):
        simulate(duel(tmp_path, CHARMS), 1, bots=bots, players=players)


def test_a_fault_in_a_bots_script_names_its_place(tmp_path):
    with pytest.raises(RulepressError, match=r"part1.yaml:1:\d+: a bot cannot work this out: a number is needed"):
        simulate(duel(tmp_path, CHARMS, "simulation: {score: player}"), 1, bots=["greedy"])


def test_a_misspelt_bot_in_a_strategy_is_reported(tmp_path):
    _, [finding] = load_game(write_files(tmp_path, {"game.yaml": "strategies: {plan: {otherwise: gready}}"}))
    assert (finding.code, finding.help) == ("data-unknown-name", 'did you mean "greedy"?')


@pytest.mark.parametrize(
    ("roles", "winner", "seat"),
    [
        ("players: 2\nroles: {board: {count: 1}, duellist: {count: 2}}", "duellist[1]", 1),
        ("roles: {hunter: {count: 1}, prey: {count: 1}}", "prey", 1),
        ("players: 1\nroles: {monster: {count: 1-4}, hero: {count: 1}}", "hero", 0),
        ("players: 2\nroles: {hero: {}, sidekick: {}}", "sidekick[1]", 1),
    ],
)
def test_the_seats_are_those_of_the_players(tmp_path, roles, winner, seat):
    game = make_game(tmp_path, f"{roles}\nverbs: {{play: {{do: 'win({winner})'}}}}")
    assert simulate(game, 3).seat_wins == simulate(game, 3, bots=["learner"]).seat_wins == {seat: 3}


def test_workers_that_start_afresh_play_the_same_games(tmp_path, monkeypatch):
    game, bots = duel(tmp_path, NIM), ["learner", "random"]
    monkeypatch.setattr("rulepress.playtest.batches.start_method", lambda: "spawn")
    assert simulate(game, 10, workers=2, bots=bots) == simulate(game, 10, workers=1, bots=bots)


def test_a_bot_that_sits_twice_does_not_always_have_the_same_two_seats(tmp_path):
    game = make_game(tmp_path, "players: 4\nroles: {p: {}}\nstrategies: {a: {}, b: {}}")
    tables = [line_up(game, [], None).table(number) for number in range(1, 121)]
    doubled = Counter(seat for table in tables for seat, name in enumerate(table) if table.count(name) == 2)
    assert doubled == dict.fromkeys(range(4), 60)
