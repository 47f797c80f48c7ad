from rulepress.engine.journal import Chose
from rulepress.playtest.trace import trace
from tests.engine.table import changes, failure, play

HURT = """
verbs:
  hurt: {takes: [target, amount], do: "lose(target, grit, amount)"}
  mark: {takes: [n]}
  pool: {do: "2"}
"""


def marks(*numbers):
    return f"[e.n for e in log(mark)] == {list(numbers)}"


def test_a_conditions_rule_applies_to_its_holder_alone(tmp_path):
    rules = HURT + "conditions: {helm: {of: miner, rules: [{before: hurt(self), do: amount -= 1}]}}"
    run = play(tmp_path, "hurt([Ann, Bob], 3)", rules=rules, given={"Bob": {"helm": True}})
    assert changes(run) == {"Ann.grit": 2, "Bob.grit": 3}


def test_after_rules_change_the_result_in_order(tmp_path):
    rules = (
        HURT
        + """
rules:
  - {after: pool, order: 1, do: result *= 10}
  - {after: pool, do: result += 1}
  - {after: pool, do: result *= 2}
  - {after: pool, by: camp, do: result = 0}
  - {after: pool, if: actor.gold > 2, do: result = 0}
"""
    )
    assert play(tmp_path, "pool()", rules=rules).steps[0].result == "60"


def test_the_first_instead_replaces_the_event_and_its_after_rules(tmp_path):
    rules = HURT + "rules: [{after: pool, do: mark(1)}, {instead: pool, do: return 7}, {instead: pool, do: mark(2)}]"
    assert changes(play(tmp_path, {"do": "pool()", "result": 7}, rules=rules, expect=[marks(), "not log(pool)"])) == {}


def test_a_rule_does_not_answer_itself_but_another_holders_copy_does(tmp_path):
    rules = HURT + "conditions: {spiky: {of: miner, rules: [{after: hurt(self), do: 'hurt(actor, 1)'}]}}"
    run = play(tmp_path, "hurt(Bob, 2)", rules=rules, given={"miner": {"spiky": True}})
    assert changes(run) == {"Ann.grit": 4, "Bob.grit": 2}


def test_gaining_a_held_condition_runs_instead_but_not_after(tmp_path):
    rules = (
        HURT
        + """
rules:
  - {after: "gain(_, [tired, lucky])", do: mark(1)}
  - {instead: "gain(_, lucky)", if: "has(who, lucky)", do: mark(2)}
"""
    )
    run = play(tmp_path, "gain(self, [tired, tired, lucky, lucky])", rules=rules, expect=marks(1, 1, 2))
    assert changes(run) == {"Ann.tired": True, "Ann.lucky": True}


def test_a_condition_hears_of_its_own_loss(tmp_path):
    rules = "conditions: {fed: {of: miner, rules: [{after: 'lose(self, fed)', do: 'gain(self, tired)'}]}}"
    assert changes(play(tmp_path, "lose(miner, fed)", rules=rules, given={"Bob": {"fed": True}})) == {"Bob.tired": True}


def test_an_owned_card_brings_its_rules_and_a_group_names_events(tmp_path):
    rules = """
groups: {work: {is: "[a for a in [dig, sift] if a != sift or has(self, tired)]"}}
actions:
  dig: {}
  sift: {}
  pick: {rules: [{after: work, by: self, do: "gain(self, gold)"}]}
"""
    run = play(tmp_path, "dig(); gain(self, pick); dig(); sift()", {"who": "Bob", "action": "dig"}, rules=rules)
    assert changes(run) == {"Ann.gold": 3}


FLOW = """
conditions:
  rested: {name: Rested, of: miner, until: round}
  hired: {name: Hired, of: miner, until: shift}
verbs:
  mark: {takes: [n]}
  round: {do: "mark(1); may(strike())"}
  shift: {do: repeat(round())}
actions:
  strike: {do: "gain(self, gold); end(shift, 'gold'); mark(9)"}
rules:
  - {after: [strike, round], do: mark(2)}
  - {after: shift, do: mark(3)}
"""


def test_end_drops_what_is_pending_but_finishes_its_own_verb(tmp_path):
    step = {"action": "shift", "choices": ["no", "yes"], "result": "gold", "ends": "shift"}
    run = play(tmp_path, step, rules=FLOW, given={"Bob": {"hired": True}}, expect=marks(1, 2, 1, 3))
    assert changes(run) == {"Ann.gold": 3, "Bob.hired": False}


def test_a_step_can_end_a_verb_that_it_did_not_start(tmp_path):
    run = play(tmp_path, {"action": "strike"}, rules=FLOW, given={"Bob": {"rested": True}}, expect=marks(3))
    assert changes(run) == {"Ann.gold": 3, "Bob.rested": False}


def test_a_condition_given_after_a_verb_lasts_through_its_next_run(tmp_path):
    rules = """
conditions: {rested: {name: Rested, of: miner, until: round}}
verbs: {round: {}}
rules: [{after: round, if: len(log(round)) == 1, do: "gain(self, rested)"}]
"""
    first = {"action": "round", "then": {"Ann": {"rested": True}}}
    assert changes(play(tmp_path, first, "round()", rules=rules)) == {"Ann.rested": False}


def test_later_keeps_the_actor_x_variables_and_source(tmp_path):
    rules = """
verbs: {round: {}}
actions: {lend: {do: "m = one(miner); later(round, gain([m, self], gold, X)); m = self"}}
"""
    lend = {"who": "Bob", "action": "lend", "choices": ["Cat", 3], "then": {"Bob": {"gold": 2}}}
    run = play(tmp_path, lend, "round(); round()", rules=rules, expect="len(log(gain, source=lend)) == 2")
    assert changes(run) == {"Bob.gold": 5, "Cat.gold": 5}


def test_the_log_is_filtered_by_round_and_field(tmp_path):
    rules = "verbs: {round: {}, mark: {takes: [n]}}"
    expect = [
        "log(mark, ago=1).n == [2, 3]",
        "log(mark, ago=0).n == [4]",
        "log(mark, actor=Bob).n == [3]",
        "log(mark, n=[1, 4]).n == [1, 4]",
        "len(log([mark, round], ago=1)) == 3",
    ]
    script = "mark(1); round(); mark(2)\nwith Bob: mark(3)\nround(); mark(4)"
    assert changes(play(tmp_path, script, rules=rules, expect=expect)) == {}


def test_with_hands_over_the_choices(tmp_path):
    run = play(
        tmp_path, {"do": "with others(miner): may(pay(self, gold, 1))\ngain(self, gold)", "choices": ["no", "yes"]}
    )
    assert changes(run) == {"Cat.gold": 1, "Ann.gold": 3}
    assert [line.text for line in trace(run.steps[0].entries) if isinstance(line.entry, Chose)] == [
        "Bob declines to pay Gold",
        "Cat chooses to pay Gold",
    ]


def test_distinct_bars_only_those_already_chosen_and_only_inside(tmp_path):
    script = "distinct(gain(one(miner), tired), gain(one(miner), lucky)); gain(one(miner), gold)"
    run = play(tmp_path, {"do": script, "choices": ["Bob", {"refused": "Bob"}, "Cat", "Bob"]})
    assert changes(run) == {"Bob.tired": True, "Cat.lucky": True, "Bob.gold": 3}


def test_numbers_and_shares_stay_within_their_limits(tmp_path):
    choices = [{"refused": 4}, 3, {"refused": [3, 2]}, {"refused": [1, 1]}, [1, 4]]
    assert (
        changes(play(tmp_path, {"do": "[number(1, 3), split(5, [2, 4])]", "choices": choices, "result": [3, [1, 4]]}))
        == {}
    )


def test_a_die_changes_where_it_lies_and_a_refusal_puts_it_back(tmp_path):
    run = play(
        tmp_path,
        {"do": "dice = roll(2, 6); reroll(one(dice), 1); reroll(dice[0], 1)", "dice": [2, 5, 3, 6], "choices": [2]},
        {"do": "turn_to(dice[1], 1); refuse()", "refused": True},
        "[dice, dice.face, max(dice).sides]",
    )
    assert run.steps[-1].result == "[[7, 5], [6, 5], 6]"


def test_a_group_follows_the_state_the_actor_and_an_undo(tmp_path):
    rules = """
groups:
  rich: {is: "[m for m in others(awake) if m.gold > 2]"}
  awake: {is: "[m for m in miner if not has(m, tired)]"}
"""
    run = play(
        tmp_path,
        "a = rich; gain(miner, gold); b = rich; gain(Bob, tired); [a, b, rich]",
        {"do": "lose(Bob, tired); rich; refuse()", "refused": True},
        {"who": "Cat", "do": "rich"},
        "rich",
        rules=rules,
    )
    assert [step.result for step in run.steps] == ["[[], [Bob, Cat], [Cat]]", "", "[Ann]", "[Cat]"]


def test_tables_and_decks_are_drawn_from_by_dice(tmp_path):
    rules = """
tables: {finds: {dice: d66, rows: {11-36: Dust, 41-66: Ore}}}
decks: {luck: {cards: {vein: {do: "gain(self, gold)"}, slip: {do: "gain(self, tired)"}}}}
"""
    run = play(
        tmp_path, {"do": "act(at_random(luck)); consult(finds)", "dice": [2, 5, 1], "result": "Ore"}, rules=rules
    )
    assert changes(run) == {"Ann.tired": True}


def test_rules_that_end_each_other_for_ever_are_stopped(tmp_path):
    rules = "verbs: {day: {}, night: {}}\nrules: [{after: day, do: end(night)}, {after: night, do: end(day)}]"
    assert failure(play(tmp_path, "day()", rules=rules))[0] == "data-limit"
