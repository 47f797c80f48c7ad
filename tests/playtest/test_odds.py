from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulepress import odds as action_odds
from rulepress.model.finding import RulepressError, UsageError
from rulepress.playtest.odds import percent, work_out
from rulepress.playtest.odds_tables import explorer_tables, odds_grid
from rulepress.playtest.rows import check_rows
from tests.engine.table import mine

RULES = """
conditions:
  jinxed:
    name: Jinxed
    of: miner
    rules: [{after: throw, by: self, do: "result = [d for d in result if d < max(result)]"}]
verbs:
  throw: {do: "roll(camp.rope, 6)"}
  contest: {takes: [mine, theirs], do: "max(roll(mine, 6)) - max(roll(theirs, 4), default=1)"}
  second_try:
    do: |
      dice = roll(2, 6)
      if dice[0] < 3 and may(pay(self, gold, 1)): reroll(dice[0], 1)
      return sum(dice)
  explode: {do: "d = roll(1, 6)[0]; return d + explode() if d == 6 else d"}
  many: {do: "sum(roll(1, 6)[0] for _ in range(12))"}
actions:
  rest: {by: miner, do: "gain(self, grit)"}
  bribe: {by: miner, roll: "n = roll(X, 2); pay(self, gold, sum(n)); 'paid'", outcomes: {paid: {}}}
  dig:
    name: Dig
    by: miner
    roll: |
      dice = throw()
      return 'pair' if any(count(dice, d) > 1 for d in dice) else max(dice, default=1)
    outcomes:
      <=3: {do: "pay(self, gold, 99)"}
      4-5: {do: "gain(one(miner), tired); roll(40, 20); gain(camp, rope)"}
      6+: {}
      pair: {name: A pair}
"""


def brute_force(sides, outcome):
    """The slow twin: every order of every die, with no engine."""
    throws = list(product(*(range(1, n + 1) for n in sides)))
    return {str(key): Fraction(ways, len(throws)) for key, ways in Counter(outcome(*faces) for faces in throws).items()}


def possible(odds):
    return {outcome: chance for outcome, chance in odds.items() if chance}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return mine(tmp_path_factory.mktemp("odds"), RULES)


@pytest.mark.parametrize("jinxed", [False, True])
@pytest.mark.parametrize("pool", range(6))
def test_a_pool_agrees_with_brute_force(game, pool, jinxed):
    def row(*faces):
        kept = [face for face in faces if not jinxed or face < max(faces)]
        best = max(kept, default=1)
        return "pair" if len(set(kept)) < len(kept) else "<=3" if best <= 3 else "4-5" if best < 6 else "6+"

    odds = action_odds(game, "dig", {"camp.rope": str(pool), "self.jinxed": str(jinxed)})
    assert list(odds) == ["<=3", "4-5", "6+", "pair"]
    assert possible(odds) == brute_force([6] * pool, row)


@pytest.mark.parametrize(("mine", "theirs"), [(1, 0), (2, 2), (3, 2)])
def test_two_rolls_with_parameters_agree_with_brute_force(game, mine, theirs):
    expected = brute_force([6] * mine + [4] * theirs, lambda *faces: max(faces[:mine]) - max(faces[mine:], default=1))
    assert action_odds(game, "contest", {"mine": str(mine), "theirs": str(theirs)}) == expected


def test_an_option_is_declined_unless_it_is_chosen(game):
    assert action_odds(game, "second_try") == brute_force([6, 6], lambda a, b: a + b)
    rerolled = brute_force([6, 6, 6], lambda a, b, again: max(a, b) + again + 1 if min(a, b) < 3 else a + b)
    assert action_odds(game, "second_try", choose=["yes"]) == rerolled


def test_a_refusal_keeps_its_share_and_an_assumed_choice_is_reported(game):
    assert action_odds(game, "bribe", choose=["2"]) == {"paid": Fraction(1, 4), "refused": Fraction(3, 4)}
    assert work_out(game, "bribe").assumed == ("miner1 is asked for X, 1 or more: took 1",)


def test_what_is_given_of_the_actor_stands_over_the_role(game):
    assert action_odds(game, "dig", {"self.jinxed": "false", "miner.jinxed": "true"}) == action_odds(game, "dig")


@pytest.mark.parametrize(
    ("action", "given", "choose", "kind", "reason"),
    [
        ("dig", {"camp.rope": "60"}, [], RulepressError, "60d6 can fall in 8,259,888 distinct ways"),
        ("many", {}, [], RulepressError, "more than 200,000 ways"),
        ("explode", {}, [], RulepressError, "64 deep"),
        ("bribe", {"self.gold": "0"}, [], RulepressError, "is refused here"),
        ("dgi", {}, [], UsageError, 'did you mean "dig"'),
        ("rest", {}, [], UsageError, "rolls no dice"),
        ("dig", {"camp.rop": "1"}, [], UsageError, 'did you mean "rope"'),
        ("dig", {"self.grit": "7"}, [], UsageError, "never above 6"),
        ("dig", {"rope": "7"}, [], UsageError, "write role.resource"),
        ("dig", {}, ["yes"], UsageError, "asks for 0 choices"),
        ("contest", {"mine": "1"}, [], UsageError, "takes theirs"),
    ],
)
def test_odds_that_cannot_be_found_are_refused_with_the_reason(game, action, given, choose, kind, reason):
    with pytest.raises(RulepressError, match=reason) as error:
        action_odds(game, action, given, choose)
    assert isinstance(error.value, UsageError) == (kind is UsageError)


def test_remembered_odds_follow_a_change_of_rule(tmp_path):
    assert action_odds(mine(tmp_path, RULES), "dig")["pair"] == Fraction(4, 9)
    assert action_odds(mine(tmp_path, RULES.replace("camp.rope, 6", "camp.rope, 3")), "dig")["pair"] == Fraction(7, 9)


def test_remembered_odds_outlast_a_cards_name_unless_they_show_it(tmp_path):
    rules = RULES.replace("verbs:", "verbs:\n  favourite: {do: 'at_random([dig])'}")
    before, after = mine(tmp_path, rules), mine(tmp_path, rules.replace("name: Dig", "name: Delve"))
    assert work_out(before, "dig") is work_out(after, "Delve")
    assert [list(action_odds(game, "favourite")) for game in (before, after)] == [["Dig"], ["Delve"]]


def test_a_percentage_never_rounds_to_certainty():
    chances = [Fraction(0), Fraction(1, 999), Fraction(1, 8), Fraction(998, 999), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "<1%", "13%", ">99%", "100%"]


def test_a_table_is_laid_out_by_outcome_or_by_its_last_axis(tmp_path):
    vary = [{"name": "Ropes", "given": "camp.rope", "values": "1-2"}, {"name": "Jinxed", "given": "self.jinxed"}]
    game = mine(
        tmp_path,
        RULES,
        odds={"all": {"action": "dig", "vary": vary}, "six": {"action": "dig", "vary": vary, "only": "6+"}},
    )
    whole, six = odds_grid(game, game.odds["all"]), odds_grid(game, game.odds["six"])
    assert whole.header == ("Ropes", "Jinxed", "<=3", "4–5", "6+", "A pair")
    assert whole.rows[0] == ("1", "No", "50%", "33%", "17%", "–")
    assert (six.header, *six.rows) == (("Ropes", "Jinxed No", "Jinxed Yes"), ("1", "17%", "–"), ("2", "28%", "–"))


def test_an_automatic_table_varies_what_changes_the_odds(game):
    table = next(table for table in explorer_tables(game) if table.action == "dig")
    assert [axis.given for axis in table.vary] == ["camp.rope", "self.jinxed"]
    assert len(odds_grid(game, table).cells) == 14


def test_automatic_tables_do_not_depend_on_the_check(tmp_path):
    actions = {id: {"roll": "sum(roll(7, 6))", "outcomes": {"7-24": {}, "25+": {}}} for id in ("dig", "sift")}
    game = mine(tmp_path, actions=actions)
    unchecked = explorer_tables(game)
    check_rows(game)
    assert explorer_tables(game) == unchecked
    assert [table.action for table in unchecked] == ["dig", "sift"]


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"given": {"camp.gold": 1}}, "data-odds"),
        ({"only": "7"}, "data-odds"),
        ({"vary": [{"name": "Ropes", "given": "camp.rope", "values": "0-999999999"}]}, "data-limit"),
        ({"given": {"camp.rope": 99}}, "data-limit"),
    ],
)
def test_a_table_that_cannot_be_worked_out_is_a_finding(tmp_path, table, code):
    [finding] = check_rows(mine(tmp_path, RULES, odds={"bad": {"action": "dig", **table}}))
    assert (finding.code, finding.id) == (code, "bad")


@pytest.mark.parametrize(
    ("roll", "rows", "message"),
    [
        ("sum(roll(2, 6))", ["2-6", "8-12"], "can give 7, and no row covers that"),
        ("sum(roll(40, 6))", ["40-239"], "can give 240"),
        ("'win' if roll(1, 6)[0] > 1 else 'lose'", ["win"], "can give lose"),
        ("roll(2, 6)", ["2-12"], "can give [1, 1]"),
        ("roll(1, 6)[0] + self.grit", ["6-11"], "can give 12, and no row covers that (with miner.grit = 6)"),
        ("roll(1, 6)[0] + (1 if has(self, lucky) else 0)", ["1-6"], "(with miner.lucky = true)"),
        ("roll(1, 6)[0] + (3 if may([]) else 0)", ["1-6"], "no row covers that"),
        ("roll(1, 6)[0] + self.grit", ["6+"], None),
        ("roll(1, 6)[0] + camp.rope + (9 if has(self, tired) else 0)", ["4-9"], None),
        ("roll(1, 6)", ["1-6"], None),
        ("explode()", ["1+"], None),
    ],
)
def test_a_result_with_no_row_is_found_only_where_play_can_reach_it(tmp_path, roll, rows, message):
    actions = {
        "rest": {"by": "miner", "do": "gain(self, [grit, lucky])"},
        "dig": {"by": "miner", "roll": roll, "outcomes": {key: {} for key in rows}},
    }
    verbs = {"explode": {"do": "d = roll(1, 6)[0]; return d + explode() if d == 6 else d"}}
    findings = check_rows(mine(tmp_path, actions=actions, verbs=verbs))
    assert [finding.code for finding in findings] == (["data-row-missing"] if message else [])
    assert all(message in finding.message for finding in findings)


def test_a_roll_that_never_finishes_is_a_finding(tmp_path):
    [finding] = check_rows(mine(tmp_path, actions={"dig": {"roll": "repeat([])", "outcomes": {"1": {}}}}))
    assert (finding.code, finding.id) == ("data-limit", "dig")
