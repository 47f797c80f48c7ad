import pytest

from tests.engine.table import changes, failure, play

RULES = """
verbs:
  hurt: {takes: [target, amount], do: "lose(target, grit, amount)"}
  tip: {takes: [amount, who], do: "return len(who)"}
  note: {takes: [who]}
  twice: {takes: [n], do: "return 2 * n"}
  spend: {do: "pay(self, gold, X)"}
  countdown: {takes: [n], do: "return countdown(n - 1) + 1 if n else 0"}
actions:
  buy: {by: miner, do: "spend(); gain(camp, rope, X)"}
  bet: {by: miner, x: 0-1, do: "gain(self, gold, X)"}
  both: {by: miner, do: "gain(camp, rope, X); bet()"}
  stock: {by: camp, do: "gain(self, rope)"}
  dig:
    by: miner
    roll: sum(roll(2, 6)) - 3
    outcomes:
      <=0: {do: "pay(self, gold, 9)"}
      1-5: {text: Nothing happens.}
      6: {do: "gain(one(others(miner)), tired)"}
      7+: {do: "gain(self, gold, result)"}
"""


@pytest.mark.parametrize(
    ("script", "choices", "changed"),
    [
        ("gain(self, gold)", [], {"Ann.gold": 3}),
        ("gain(self, grit, 9); lose(self, gold, 9)", [], {"Ann.grit": 6, "Ann.gold": 0}),
        ("lose(self, grit, 9)", [], {"Ann.grit": 1}),
        ("gain(self, gold, -2); lose(self, grit, -1); pay(camp, rope, -1)", [], {}),
        ("pay(self, grit, 4)", [], {"Ann.grit": 1}),
        ("set(self, grit, 99); set(self, gold, 0)", [], {"Ann.grit": 6, "Ann.gold": 0}),
        ("gain(self, [gold, tired], 2)", [], {"Ann.gold": 4, "Ann.tired": True}),
        ("gain(self, tired); gain(self, tired); lose(self, tired)", [], {}),
        ("gain(n=3, thing=rope, who=camp)", [], {"camp.rope": 6}),
        ("gain(others(miner), gold)", [], {"Bob.gold": 3, "Cat.gold": 3}),
        ("hurt(every(miner), 1)", [], {"Ann.grit": 4, "Bob.grit": 4, "Cat.grit": 4}),
        ("hurt(one(miner), 2)", ["Ann"], {"Ann.grit": 3}),
        ("gain(one(camp), rope)", ["camp"], {"camp.rope": 4}),
        ("gain(up_to(2, miner), tired)", [["Cat", "Ann"]], {"Ann.tired": True, "Cat.tired": True}),
        ("gain(any_number(miner), tired)", [[]], {}),
        ("may(gain(one(miner), tired))", ["no"], {}),
        ("may([pay(self, gold, 2), gain(one(miner), lucky)])", ["yes", "Bob"], {"Ann.gold": 0, "Bob.lucky": True}),
        ("either(hurt(one(miner), 1), gain(self, gold), [])", [2], {"Ann.gold": 3}),
        ("gain(self, gold) if has(self, lucky) else gain(self, tired)", [], {"Ann.tired": True}),
        ("gain(one(miner), gold, X)", ["Bob", 4], {"Bob.gold": 6}),
        ("gain(every(miner), grit, sum(X for _ in camp))", [1], {"Ann.grit": 6, "Bob.grit": 6, "Cat.grit": 6}),
        ("if False: gain(self, gold, X)", [], {}),
        ("buy()", [2], {"Ann.gold": 0, "camp.rope": 5}),
        ("both()", [3, 1], {"camp.rope": 6, "Ann.gold": 3}),
        ("bet()", [0], {}),
        ("for m in miner:\n  if m == Bob: return\n  gain(m, gold)", [], {"Ann.gold": 3}),
    ],
)
def test_a_script_changes_exactly_this(tmp_path, script, choices, changed):
    assert changes(play(tmp_path, {"do": script, "choices": choices}, rules=RULES)) == changed


@pytest.mark.parametrize(
    ("script", "value"),
    [
        ("1 + 2 * 3 - 7 // 2 + -7 // 2 + 7 % 4", "3"),
        ("1 < 2 <= 2 != 3 and not 3 < 2 < 9", "true"),
        ("0 or [] or 'last'", "last"),
        ("Bob in miner and camp not in miner and camp in camp", "true"),
        ("[a * b for a in [1, 2] for b in range(a, 4) if b != 2]", "[1, 3, 6]"),
        ("n = 5; [n for n in [1]]; n", "5"),
        ("n = 1; n += 4; n -= 2; n *= 3; n", "9"),
        ("if self.gold > 2: 'rich'\nelif self.gold: 'poor'\nelse: 'broke'", "poor"),
        ("[min(3, 1), max([4, 9]), sum([1, 2]), len(miner), max([], default=7), [5, 6][-1]]", "[1, 9, 3, 3, 7, 6]"),
        ("[count([1, 1, 2], 1), abs(-2), sorted([2, 1]), any([0]), all([])]", "[2, 2, [1, 2], false, true]"),
        ("twice(twice(2))", "8"),
        ("countdown(50)", "50"),
        ("tip(1, miner)", "3"),
        ("note([Cat, Ann]); [e.who for e in log(note)]", "[Ann, Cat]"),
        ("sum(miner.gold)", "6"),
        ("gain(Bob, tired); [1 if has(miner, tired) else 0, sum(has(miner, tired))]", "[0, 1]"),
        ("gain(self, tired); [has(self, [lucky, tired]), self.lucky]", "[true, false]"),
        ("roll(-1, 6)", "[]"),
    ],
)
def test_a_script_has_this_value(tmp_path, script, value):
    run = play(tmp_path, script, rules=RULES)
    assert (run.findings, run.steps[0].result) == ((), value)


@pytest.mark.parametrize(
    ("script", "choices", "reason"),
    [
        ("pay(self, grit, 5)", [], "Ann has 5 Grit and cannot pay 5"),
        ("pay(camp, rope, 4)", [], "Camp has 3 Ropes and cannot pay 4"),
        ("pay(every(miner), gold, 3)", [], "Bob has 2 Gold and cannot pay 3"),
        ("may(pay(self, gold, 9))", ["yes"], "cannot pay 9"),
        ("one(others(miner))", ["Ann"], "cannot choose Ann"),
        ("one([m for m in miner if has(m, lucky)])", [], "nothing to choose from"),
        ("up_to(1, miner)", [["Ann", "Bob"]], "cannot choose 2 of them"),
        ("any_number(miner)", [["Bob", "Bob"]], "cannot choose Bob"),
        ("either([], [])", [3], "cannot choose 3"),
        ("buy()", [0], "cannot choose 0"),
        ("buy()", [4], "cannot pay 4"),
        ("bet()", [2], "X from 0 to 1"),
        ("require(self.gold > 5, 'too poor')", [], "too poor"),
        ("act([stock])", ["stock"], "Stock is for camp"),
        ("act([])", [], "Ann has no action to choose from"),
        ("number(3, 2)", [], "there is no number from 3 to 2 to choose"),
        ("require(False)", [], "a requirement is not met"),
        ("refuse()", [], "the rules forbid it"),
    ],
)
def test_a_refusal_undoes_the_whole_step(tmp_path, script, choices, reason):
    step = {"do": f"gain(self, [gold, tired]); note(self); {script}", "choices": choices, "refused": True}
    run = play(tmp_path, step, rules=RULES, exact=True, expect="not log(note)")
    assert changes(run) == {}
    assert reason in run.steps[0].refusal


@pytest.mark.parametrize(
    ("dice", "choices", "changed"),
    [([6, 1], [], {}), ([4, 5], ["Cat"], {"Cat.tired": True}), ([6, 6], [], {"Ann.gold": 11})],
)
def test_a_roll_picks_its_row(tmp_path, dice, choices, changed):
    assert changes(play(tmp_path, {"action": "dig", "dice": dice, "choices": choices}, rules=RULES)) == changed


def test_each_roll_is_sorted_by_itself(tmp_path):
    assert (
        play(tmp_path, {"do": "[roll(2, 6), roll(2, 6)]", "dice": [6, 3, 2, 1]}).steps[0].result == "[[3, 6], [1, 2]]"
    )


def test_a_refusal_is_never_a_free_reroll(tmp_path):
    illegal = {"action": "dig", "dice": [4, 5], "choices": ["Ann"], "refused": True}
    same_dice = play(tmp_path, illegal, {"action": "dig", "dice": [5, 4], "choices": ["Bob"]}, rules=RULES)
    assert changes(same_dice) == {"Bob.tired": True}
    fresh_dice = play(tmp_path, illegal, {"action": "dig", "dice": [6, 6]}, rules=RULES)
    assert failure(fresh_dice) == ("example-dice", "a refusal is never a free reroll, and [4, 5] was rolled")


def test_a_games_own_verb_shadows_a_later_built_in(tmp_path):
    run = play(tmp_path, "count() + act(1)", rules="verbs: {count: {do: '7'}, act: {takes: [n], do: n}}")
    assert run.steps[0].result == "8"


@pytest.mark.parametrize(
    ("script", "code", "message"),
    [
        ("max(roll(0, 6))", "data-script-fault", "max is given an empty list"),
        ("self + 1", "data-script-fault", "a number is needed here, but this is Ann"),
        ("1 // 0", "data-script-fault", "divides by zero"),
        ("[1][1]", "data-script-fault", "has no item 1"),
        ("if False: n = 1\nn", "data-script-fault", '"n" has no value yet'),
        ("m = camp; gain(m, tired)", "data-script-fault", "Camp cannot have Tired"),
        ("repeat([])", "data-limit", "200,000 steps"),
        ("countdown(-1)", "data-limit", "64 deep"),
        ("n = 9\nfor _ in range(99): n *= n", "data-limit", "1,000,000,000,000"),
        ("a = [1]\nfor _ in range(99): a = a + a", "data-limit", "10,000"),
        ("a = []; b = []\nfor _ in range(99): a = [a, a]; b = [b, b]\na == b", "data-limit", "steps"),
        ("a = []\nfor _ in range(9999): a = [a]\ngain(a, gold)", "data-limit", "deep"),
        ("roll(99999, 6)", "data-limit", "99,999 dice"),
    ],
)
def test_a_script_that_goes_wrong_is_a_finding(tmp_path, script, code, message):
    found_code, found_message = failure(play(tmp_path, script, rules=RULES))
    assert found_code == code
    assert message in found_message


def test_a_games_own_id_shadows_an_implied_variable(tmp_path):
    rules = """
resources: {result: {name: Result, of: miner}, source: {name: Source, of: miner}}
actions: {dig: {roll: "6", outcomes: {6: {do: "gain(self, result)"}}}}
rules: [{after: dig, do: "gain(actor, source)"}]
"""
    run = play(tmp_path, {"action": "dig", "result": 6}, "gain(self, result)", rules=rules, expect="has(Ann, result)")
    assert changes(run) == {"Ann.result": 2, "Ann.source": 1}


def test_calls_may_nest_to_the_limit_without_a_larger_python_stack(tmp_path, monkeypatch):
    rules = """
verbs:
  delve:
    takes: [n]
    do: |
      for _ in [1]:
          if n > 0:
              with self:
                  may(either(gain(self, gold, 1 + delve(n - 1)), 0))
      return 0
"""
    monkeypatch.delattr("sys.setrecursionlimit")
    run = play(tmp_path, {"do": "delve(62)", "choices": ["yes", 1] * 62}, rules=rules)
    assert changes(run) == {"Ann.gold": 64}
