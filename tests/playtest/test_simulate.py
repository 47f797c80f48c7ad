import multiprocessing
from contextlib import contextmanager, nullcontext

import pytest

from rulepress.model.finding import RulepressError, UsageError
from rulepress.model.progress import watcher
from rulepress.playtest.examples import check_examples
from rulepress.playtest.simulate import simulate
from tests.engine.table import mine

RACE = """
actions:
  dig:
    by: miner
    roll: roll(1, 6)[0]
    outcomes: {1: {do: "pay(self, gold, 99)"}, 2-5: {}, 6: {do: "gain(self, gold, 2)"}}
  buy: {by: miner, do: "pay(self, gold, X); gain(camp, rope, X)"}
  rest: {by: miner, needs: "has(self, tired)", do: "lose(self, tired)"}
verbs:
  round:
    do: |
      for m in miner:
          with m: act([dig, buy, rest])
      if camp.rope >= 12: end(play, 'lucky' if any(has(miner, lucky)) else 'plain')
  play: {do: repeat(round())}
"""


def test_games_are_played_to_their_end_with_legal_actions_only(tmp_path):
    summary = simulate(mine(tmp_path, RACE), 30, given={"miner.lucky": "true"})
    assert (summary.games, summary.finished, summary.endings) == (30, 30, {"lucky": 30})
    assert set(summary.uses) == {"dig", "buy"}
    assert sum(length * games for length, games in summary.actions.items()) == summary.uses.total()


def test_the_report_depends_on_the_seed_and_not_on_the_workers(tmp_path):
    game = mine(tmp_path, RACE)
    assert simulate(game, 12, seed=3, workers=1) == simulate(game, 12, seed=3, workers=2) != simulate(game, 12, seed=4)


@contextmanager
def on_progress(act):
    """Calls `act` each time that a batch of games has been counted."""
    token = watcher.set(lambda label, total: nullcontext(lambda done: act()))
    try:
        yield
    finally:
        watcher.reset(token)


def test_an_interrupt_stops_the_workers_without_waiting_for_their_games(tmp_path):
    others, workers = set(multiprocessing.active_children()), []

    def interrupt():
        workers.extend(set(multiprocessing.active_children()) - others)
        raise KeyboardInterrupt

    with on_progress(interrupt), pytest.raises(KeyboardInterrupt):
        simulate(mine(tmp_path, RACE), 100_000, workers=2)
    assert len(workers) == 2
    assert all(worker.exitcode not in (None, 0) for worker in workers)


def test_a_worker_that_dies_is_reported(tmp_path):
    others = set(multiprocessing.active_children())

    def kill():
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with on_progress(kill), pytest.raises(RulepressError, match="a worker process died"):
        simulate(mine(tmp_path, RACE), 100_000, workers=2)


def test_a_wrong_setting_is_reported_from_a_worker(tmp_path):
    with pytest.raises(UsageError, match='nothing called "gould"'):
        simulate(mine(tmp_path, RACE), 20, given={"miner.gould": "1"}, workers=2)


def test_a_refusal_gives_no_second_roll(tmp_path):
    """Were the dice thrown again, or the choice before them made again, more than half of the bets would stand."""
    rules = """
actions:
  bet: {do: "called = one([1, 2]); d = roll(1, 2)[0]; one(miner); require(d == called)"}
verbs: {play: {do: "act([bet])"}}
"""
    summary = simulate(mine(tmp_path, rules), 400, workers=1)
    assert summary.finished == 400
    assert 170 < summary.uses["bet"] < 230


def test_a_choice_after_the_dice_is_made_again_until_it_is_legal(tmp_path):
    rules = "actions: {bet: {do: 'roll(1, 6); either(refuse(), refuse(), [])'}}\nverbs: {play: {do: 'act([bet])'}}"
    assert simulate(mine(tmp_path, rules), 40).uses["bet"] == 40


def test_favour_weights_the_choice_of_action(tmp_path):
    rules = "actions: {a: {do: pass}, b: {do: pass}}\nsimulation: {favour: {a: 9}}"
    uses = simulate(mine(tmp_path, rules), 10).uses
    assert 6 < uses["a"] / uses["b"] < 14


def test_endless_and_stuck_games_are_counted_as_such(tmp_path):
    endless = simulate(mine(tmp_path, "verbs: {play: {do: 'repeat([])'}}"), 2)
    assert (endless.cut_off, endless.finished) == (2, 0)
    stuck = simulate(mine(tmp_path, "verbs: {play: {do: 'pay(self, gold, 3)'}}"), 2)
    assert (stuck.stuck.total(), stuck.finished) == (2, 0)


def test_with_no_play_verb_members_take_turns(tmp_path):
    rules = "actions: {spend: {by: miner, do: 'pay(self, gold, 1)'}}"
    summary = simulate(mine(tmp_path, rules, simulation={"cast": {"Ann": "miner", "Bob": "miner"}}), 3)
    assert (summary.endings, summary.actions) == ({"no action was left to take": 3}, {4: 3})
    assert simulate(mine(tmp_path, "actions: {win: {by: miner, do: end(play)}}"), 3).endings == {"ended by Win": 3}
    with pytest.raises(RulepressError, match="nothing to play"):
        simulate(mine(tmp_path), 1)


WITHOUT_PLAY = RACE.partition("verbs:")[0]
CHOICES = """
actions:
  mess:
    by: miner
    do: |
      dice = roll(3, 4); reroll(one(dice), 1)
      gain(up_to(2, miner), gold, sum(dice) + split(3, [2, 2])[0] + number(0, 2))
      may(gain(one(log(gain) or [self]) and self, one([tired, lucky])))
      if one(['no', '2', 'a: b']) == '2': gain(camp, rope, one([3, 3, 1]))
"""


@pytest.mark.parametrize(
    ("rules", "holds", "first_step"),
    [
        (RACE, "camp.rope < 9", "action: buy"),
        (RACE, "len(log(dig)) < 9", "action: play"),
        (RACE, "camp.rope > 3", "do: play()"),
        (RACE.replace("with m: act", "with m: gain(self, tired); act"), "not any(has(miner, tired))", "action: round"),
        (WITHOUT_PLAY, "len(log(dig)) < 9", "do: act([dig, buy, rest])"),
        (CHOICES, "len(log(mess)) < 6 or sum(miner.gold) % 7", "do: act([mess])"),
    ],
)
def test_a_violation_comes_as_an_example_that_reproduces_it_when_pasted(tmp_path, rules, holds, first_step):
    invariants = {"fact": {"holds": holds}}
    for seed in range(4):
        (tmp_path / "pasted.yaml").unlink(missing_ok=True)
        [problem] = simulate(mine(tmp_path, rules, invariants=invariants), 5, seed).problems.values()
        assert first_step in problem.example
        (tmp_path / "pasted.yaml").write_text("examples:\n" + problem.example, encoding="utf-8")
        assert [finding.code for finding in check_examples(mine(tmp_path, rules, invariants=invariants))] == [
            "example-invariant"
        ]
        assert check_examples(mine(tmp_path, rules, invariants={"fact": {"holds": "True"}})) == []


def test_a_fault_in_a_script_comes_as_an_example_too(tmp_path):
    rules = RACE.replace("gain(camp, rope, X)", "gain(camp, rope, X + 0 // self.gold)")
    [problem] = simulate(mine(tmp_path, rules), 5).problems.values()
    assert problem.finding.message == "this divides by zero"
    (tmp_path / "pasted.yaml").write_text("examples:\n" + problem.example, encoding="utf-8")
    assert [finding.at for finding in check_examples(mine(tmp_path, rules))] == [problem.finding.at]


@pytest.mark.parametrize("script", ["pay(self, gold, number(0, 99))", "gain(self, gold, 1); pay(self, gold, X)"])
def test_a_number_is_lowered_to_what_can_be_paid(tmp_path, script):
    game = mine(tmp_path, verbs={"play": {"do": script}})
    assert simulate(game, 40, given={"miner.gold": "0"}).finished == 40
