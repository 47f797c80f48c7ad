from copy import deepcopy

import pytest

from rulepress.playtest.examples import check_examples
from rulepress.playtest.trace import trace
from tests.engine.table import changes, failure, mine, play

RULES = """
verbs:
  hurt: {takes: [target, amount], says: ["{target} takes {amount} wounds"], do: "lose(target, grit, amount)"}
  turn: {do: "act([dig, rest]); gain(camp, rope); act([dig, rest])"}
actions:
  rest: {name: Rest, by: miner, needs: "has(self, tired)", do: "lose(self, tired)"}
  dig:
    name: Dig
    by: miner
    roll: max(roll(2, 6))
    outcomes:
      1: {do: "pay(self, gold, 9)"}
      2-5: {do: "gain(self, tired)"}
      6: {text: A rock falls., do: "may(hurt(one(miner), 1))"}
invariants:
  awake: {text: Nobody is Tired., holds: "not any(has(miner, tired))"}
"""
DIG = {"action": "dig", "dice": [6, 2], "choices": ["yes", "Bob"]}


def test_a_failure_shows_expected_against_actual_at_the_value_with_a_trace(tmp_path):
    example = """
examples:
  - name: Rockfall
    cast: {Ann: miner, Bob: miner}
    play: [{who: Ann, action: dig, dice: [6, 2], choices: [yes, Bob]}]
    then: {Bob: {grit: 5}}
"""
    [finding] = check_examples(mine(tmp_path, example + RULES))
    assert (finding.code, str(finding.at)) == ("example-failed", "more.yaml:5:24")
    assert finding.message == "in “Rockfall”, Bob’s Grit should be 5, but is 4"
    assert [quote.text for quote in finding.quotes] == [
        "Ann uses Dig",
        "  Ann rolls 2, 6",
        "  Result 6: A rock falls.",
        "  Ann takes the option",
        "  Ann chooses Bob",
        "  Bob takes 1 wound",
        "    Bob loses 1 Grit (5 → 4)",
    ]


@pytest.mark.parametrize(
    ("step", "code", "message"),
    [
        ({"dice": [6]}, "example-dice", "a roll needs 2 dice"),
        ({"dice": [6, 2, 1]}, "example-dice", "lists 3 dice, but play rolls 2"),
        ({"dice": [7, 2]}, "example-dice", "cannot show 7"),
        ({"choices": ["yes"]}, "example-choice", "asked for one of Ann, Bob or Cat, but no choice is left"),
        ({"choices": ["no", "Bob"]}, "example-choice", "lists 2 choices, but play asks for 1"),
        ({"choices": ["Bob"]}, "example-choice", 'asked for yes or no, but the answer here is "Bob"'),
        ({"choices": ["yes", "Bobb"], "refused": True}, "example-choice", '"Bobb"'),
        ({"choices": ["yes", "camp"]}, "example-refusal", "cannot choose camp"),
        ({"choices": ["yes", {"refused": "Bob"}]}, "example-refusal", "the rules allow it"),
        ({"refused": True}, "example-refusal", "should be refused"),
        ({"result": 5}, "example-failed", "the result should be 5, but is 6"),
        ({"ends": "turn"}, "example-failed", "should be turn, but is nothing"),
        ({"expect": "Bob.grit == result"}, "example-failed", "it compares 4 with 6"),
        ({"who": "Dan"}, "example-setup", 'nobody here is called "Dan"'),
        ({"action": "digg"}, "example-setup", 'no action, card or verb is called "digg"'),
        ({"action": "hurt"}, "example-setup", "hurt takes target and amount"),
        ({"then": {"camp": {"gold": 1}}}, "example-setup", 'Camp has nothing called "gold"'),
        ({"then": {"Bob": {"tired": 2}}}, "example-setup", 'Tired cannot be "2"'),
    ],
)
def test_a_step_that_parts_from_the_rules_fails(tmp_path, step, code, message):
    found_code, found_message = failure(play(tmp_path, DIG | step, rules=RULES))
    assert found_code == code
    assert message in found_message


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ({"cast": {"Ann": "minor"}}, "which is no role"),
        ({"cast": {"Ann": "camp", "Bob": "camp"}}, "whose `count` is 1"),
        ({"given": {"Ann": {"grit": 7}}}, "cannot have 7 Grit"),
        ({"exact": True}, "Bob loses 1 Grit (5 → 4), which no `then` mentions"),
    ],
)
def test_an_example_that_is_set_up_wrongly_fails(tmp_path, example, message):
    assert message in failure(play(tmp_path, DIG, rules=RULES, **example))[1]


def test_what_is_given_of_one_member_stands_over_what_is_given_of_the_role(tmp_path):
    run = play(tmp_path, "miner.gold", given={"Bob": {"gold": 9}, "miner": {"gold": 0}})
    assert run.steps[0].result == "[0, 9, 0]"


def test_a_verb_takes_its_parameters_from_with(tmp_path):
    run = play(tmp_path, {"action": "hurt", "with": {"amount": 2, "target": "miner"}}, rules=RULES)
    assert changes(run) == {"Bob.grit": 3}
    assert (run.steps[0].who.label, next(trace(run.steps[0].entries)).text) == ("Ann", "Bob takes 2 wounds")


@pytest.mark.parametrize(
    ("several", "one"),
    [("curses", "curse"), ("uses", "use"), ("passes", "pass"), ("bonuses", "bonus"), ("torches", "torch")],
)
def test_a_verb_says_one_of_a_thing_in_the_singular(tmp_path, several, one):
    run = play(tmp_path, "take(1)", rules=f"verbs: {{take: {{takes: [n], says: ['take {{n}} {several}']}}}}")
    assert next(trace(run.steps[0].entries)).text == f"Take 1 {one}"


def test_an_unfinished_step_pauses_in_mid_turn(tmp_path):
    step = {"action": "turn", "choices": [{"refused": "rest"}, "Dig"], "dice": [2, 3], "unfinished": True}
    assert changes(play(tmp_path, step, rules=RULES)) == {"Ann.tired": True, "camp.rope": 4}


def test_an_action_that_its_dice_refuse_is_spent_and_not_offered_again(tmp_path):
    step = {"action": "turn", "choices": [{"refused": "dig"}, "dig"], "dice": [1, 1, 2, 3]}
    assert changes(play(tmp_path, step, rules=RULES)) == {"Ann.tired": True, "camp.rope": 4}


def test_an_invariant_is_kept_between_actions_and_not_only_at_the_end(tmp_path):
    step = {"action": "turn", "choices": ["dig", "rest"], "dice": [2, 3]}
    assert changes(play(tmp_path, step, rules=RULES)) == {"camp.rope": 4}
    assert failure(play(tmp_path, step, rules=RULES, keeps="awake"))[0] == "example-invariant"


def test_examples_that_are_too_long_together_are_stopped(tmp_path):
    example = {"cast": {"Ann": "miner"}, "play": [{"do": "for _ in range(200): range(9999)"}]}
    findings = check_examples(mine(tmp_path, examples=[deepcopy(example) for _ in range(60)]))
    assert [finding.code for finding in findings] == ["data-limit"]
    assert "steps in all" in findings[0].message
