from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import pytest

from rulepress.load.overrides import with_overrides
from rulepress.model.finding import UsageError
from rulepress.playtest.balance.figures import figures_of
from rulepress.playtest.balance.run import gather
from rulepress.playtest.balance.shifts import shifts_between
from rulepress.playtest.balance.statistics import Ratio, beyond_luck, mean, share
from rulepress.playtest.bots.lineup import line_up
from tests.playtest.small_games import CHARMS, NIM, TIN_TOWN, duel
from tests.support import load_clean

STRONG_CLOVER = [("clover.do", "gain(self, points, 2)")]


def figures(game, games, seed="0", bots=("random",), workers=1):
    return figures_of(gather(line_up(game, bots, None), games, seed, {}, workers))


def effects(found):
    return {pick.key.id: pick.effect for pick in found.picks}


@pytest.mark.parametrize(("total", "chance"), [(20, 0.5), (50, 0.1), (200, 0.25), (400, 0.02)])
def test_a_share_covers_the_truth_and_cries_wolf_as_often_as_it_says(total, chance):
    ways = {hits: comb(total, hits) * chance**hits * (1 - chance) ** (total - hits) for hits in range(total + 1)}
    estimates = {hits: share(hits, total, chance) for hits in ways}
    assert 0.93 < sum(ways[hits] for hits, each in estimates.items() if each.low <= chance <= each.high) < 0.975
    assert sum(ways[hits] for hits, each in estimates.items() if each.luck < 0.05) < 0.05


def test_a_mean_has_students_interval():
    assert mean([2, 4, 4, 4, 5, 5, 7, 9])[:3] == pytest.approx((5, 3.2125, 6.7875), abs=0.002)
    assert mean([1, 1]).luck > 0.1


def test_a_ratio_allows_for_what_a_game_has_in_common():
    random, covered = Random(1), 0
    for _ in range(400):
        ratio = Ratio()
        for _ in range(40):
            offers = random.randint(1, 20)
            ratio.add(offers * (random.random() < 0.5), offers)
        covered += ratio.estimate().low < 0.5 < ratio.estimate().high
    assert 360 < covered < 395


def test_looking_at_many_figures_brings_no_more_false_alarms():
    others = [share(100, 200, 0.5)] * 29
    alarming = [hits for hits in range(201) if beyond_luck([share(hits, 200, 0.5), *others])[0]]
    one_alarm = sum(comb(200, hits) for hits in alarming) / 2**200
    assert 0.03 < 1 - (1 - one_alarm) ** 30 < 0.05


def test_a_symmetric_game_shows_no_bias_beyond_the_stated_rate(tmp_path):
    game = duel(tmp_path, CHARMS)
    runs = [figures(game, 100, str(seed)) for seed in range(20)]
    # At 1 in 20, four or more of twenty would come up once in sixty times.
    assert sum(any(seat.clear for seat in run.tables[0].seats) for run in runs) < 4
    judged = [[pick.effect for pick in run.picks if pick.effect] for run in runs]
    assert sum(map(len, judged)) > 40
    assert sum(any(effect.clear for effect in picks) for picks in judged) < 4


def test_a_planted_card_comes_first_with_the_effect_that_an_exact_count_gives(tmp_path):
    def chance(bonus):
        gaps = [a + bonus - b - other for a, b, other in product(range(6), range(6), (0, 0, 2))]
        return Fraction(sum(2 * (gap > 0) + (gap == 0) for gap in gaps), 2 * len(gaps))

    found = figures(with_overrides(duel(tmp_path, CHARMS), STRONG_CLOVER), 1200)
    first = found.picks[0]
    assert (first.key[:2], first.effect.clear) == (("pick", "clover"), True)
    assert (
        first.effect.estimate.low
        < chance(2) - chance(0)
        < first.effect.estimate.high
        < first.effect.estimate.low + 0.16
    )


def test_a_card_that_only_winners_can_pay_for_gets_no_credit(tmp_path):
    rules = """
    resources: {gold: {name: Gold, of: player}}
    actions:
      crown: {name: Crown, do: "pay(self, gold, 5)"}
      nap: {name: Nap, do: pass}
    verbs:
      shop: {do: "act([crown, nap])"}
      play:
        do: |
          with every(player):
              gain(self, [gold, points], roll(1, 6)[0])
              shop()
          win(most(player, points))
    """
    crown = effects(figures(duel(tmp_path, rules), 1500))["crown"]
    assert not crown.clear
    assert crown.estimate.low < 0 < crown.estimate.high < 0.3


def test_a_favoured_seat_and_a_better_bot_stand_out(tmp_path):
    plans = 'strategies: {wise: {answers: {take: "[table.stones % 4]"}}}'
    [table] = figures(duel(tmp_path, NIM, plans), 40, bots=["wise"]).tables
    assert [(seat.estimate.value, seat.clear) for seat in table.seats] == [(1, True), (0, True)]
    [table] = figures(duel(tmp_path, NIM, plans), 60, bots=["wise", "random"]).tables
    wise, _ = table.bots
    assert (wise.name, wise.estimate.value > 0.8, wise.clear) == ("wise", True, True)


def test_the_lead_goes_by_what_decides_the_game(tmp_path):
    rules = """
    resources: {mud: {name: Mud, of: player}}
    verbs:
      round:
        do: |
          with every(player): gain(self, points, roll(1, 6)[0]); gain(self, mud, roll(1, 6)[0])
      play:
        do: |
          for n in range(10): round()
          win(least(player, mud))
    """
    lead = figures(duel(tmp_path, rules), 150).lead
    held = [estimate.value for _, estimate in lead.stages]
    assert (lead.measure, lead.fair, held[-1]) == ("the least Mud", 0.5, 1)
    assert held[0] < held[4] < 0.9


def test_the_figures_depend_on_the_seed_and_not_on_the_workers(tmp_path):
    game = duel(tmp_path, CHARMS)
    alone, shared, other = figures(game, 120), figures(game, 120, workers=2), figures(game, 120, "1")
    assert (alone.picks, alone.tables) == (shared.picks, shared.tables) != (other.picks, other.tables)


def test_the_same_seeds_show_a_small_edit_and_nothing_where_there_is_none(tmp_path):
    plans = 'strategies: {lucky: {answers: {pick: "[clover]"}}, plain: {answers: {pick: "[acorn]"}}}'
    game, bots = duel(tmp_path, CHARMS, plans), ["lucky", "plain"]
    old = figures(game, 240, bots=bots)
    same, better = (
        with_overrides(game, [edit]) for edit in (("clover.cost", "3"), ("clover.do", "gain(self, points)"))
    )
    assert {shift.after - shift.before for shift in shifts_between(old, figures(same, 240, bots=bots))} == {0}
    moved = {shift.change.name: shift for shift in shifts_between(old, figures(better, 240, bots=bots))}
    assert moved["lucky"].change.clear
    assert moved["lucky"].change.estimate.low < 1 / 6 < moved["lucky"].change.estimate.high


def test_an_ability_is_set_by_its_column_or_by_its_place():
    game = load_clean(TIN_TOWN)
    edits = [("mill.when_do", "gain(self, coin, 3)"), ("Mill.When", "after draw"), ("mill.1.per", "turn")]
    [rule] = with_overrides(game, edits).playable["mill"].rules
    written = [script and script.source.text for script in (rule.before, rule.after, rule.by, rule.do)]
    assert (written, rule.per) == ([None, "draw", "self", "gain(self, coin, 3)"], "turn")
    for key, value, words in [("when_doo", "1", "when_do"), ("1.per", "trun", "turn"), ("1.if", "self.con", "coin")]:
        with pytest.raises(UsageError, match=f'did you mean "{words}"'):
            with_overrides(game, [(f"mill.{key}", value)])


def test_only_what_is_passed_over_everywhere_is_never_taken(tmp_path):
    rules = CHARMS.replace("pick: {do: act(charms)}", "pick: {do: act(charms); drop()}\n  drop: {do: one(charms)}")
    game = duel(tmp_path, rules, "strategies: {fixed: {answers: {pick: clover, drop: acorn}}}")
    never = figures(game, 20, bots=["fixed"]).never_taken
    assert sorted((pick.key.site, pick.key.id) for pick in never) == [("drop", "button"), ("pick", "button")]
