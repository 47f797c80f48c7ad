from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulepress import odds as action_odds
from rulepress.compose.odds import RememberedOdds
from rulepress.compose.stock import token_kinds
from rulepress.playtest.odds_tables import odds_grid
from rulepress.playtest.simulate import simulate
from tests.support import DATA, load_clean

FOLDER = DATA / "time-faffers"
GAME = load_clean(FOLDER)


def best_faces(dice):
    """The top die of every possible throw. No dice at all score 1."""
    return [max(throw, default=1) for throw in product(range(1, 7), repeat=dice)]


def chance_of_success(dice, difficulty, modifier=0):
    faces = best_faces(dice)
    return Fraction(sum(difficulty == 1 or face + modifier >= difficulty for face in faces), len(faces))


def margins(mine, theirs):
    gaps = Counter(a - b for a in best_faces(mine) for b in best_faces(theirs))
    return {gap: Fraction(ways, gaps.total()) for gap, ways in gaps.items()}


@pytest.mark.parametrize("modifier", [-1, 0, 1, 2])
def test_an_attempt_has_the_odds_found_by_counting_throws(modifier):
    for focus, difficulty in product(range(1, 4), range(1, 7)):
        given = {"difficulty": str(difficulty), "mode": "parkour", "subject": "jump", "self.gear": str(modifier)}
        odds = action_odds(GAME, "attempt", given, [str(focus)])
        assert odds["success"] == chance_of_success(focus, difficulty, modifier)


@pytest.mark.parametrize(("mine", "theirs"), list(product(range(4), repeat=2)))
def test_an_opposed_roll_has_the_margins_found_by_counting_throws(mine, theirs):
    given = {"target": "enemy", "dice": str(mine), "answer": str(theirs), "mode": "combat", "subject": "attack"}
    assert {int(gap): chance for gap, chance in action_odds(GAME, "clash", given).items()} == margins(mine, theirs)


def test_the_printed_odds_are_those_found_by_counting_throws():
    unopposed = odds_grid(GAME, GAME.odds["success-odds"]).cells
    opposed = odds_grid(GAME, GAME.odds["opposed-odds"]).cells
    for focus, difficulty in product(range(1, 4), range(1, 7)):
        assert unopposed[str(focus), str(difficulty)]["success"] == chance_of_success(focus, difficulty)
    for mine, theirs in product(range(1, 4), range(4)):
        wins = sum(chance for gap, chance in margins(mine, theirs).items() if gap > 0)
        assert opposed[str(mine), str(theirs)]["win"] == wins


def test_the_sample_encounter_ends_lawfully_and_uses_every_action():
    summary = simulate(GAME, 25, seed=1)
    assert not summary.problems
    assert summary.finished == 25
    assert set(summary.endings) <= {"Gatehouse cleared", "Characters beaten"}
    assert set(GAME.actions) <= set(summary.uses)


def test_the_kit_serves_five_characters_and_six_enemies():
    assert {kind.id: kind.count for kind in token_kinds(GAME) if kind.count} == {
        "stamina": 5,
        "momentum": 5,
        "mode_marker": 5,
        "charges": 25,
        "sapped": 12,
        "advantage": 11,
        "disadvantage": 11,
        "positioned": 5,
        "unconscious": 5,
        "helpless": 6,
        "turn_marker": 1,
    }
    sheets = {id: sheet.count for id, sheet in GAME.sheets.items()}
    assert sheets == {"reference": 5, "character": 5, "enemy-card": 6, "gm-sheet": 1}


def test_the_gm_has_thirty_sample_difficulties():
    assert [row[0].plain.count(".") for row in GAME.tables["difficulties"].rows.values()] == [4, 4, 7, 7, 5, 3]


def test_each_table_of_odds_says_what_its_outcome_is_in_the_rules_own_terms():
    terms = {id: {span.ref for span in table.text.spans} for id, table in GAME.odds.items()}
    assert "score" in terms["success-odds"] and {"score", "effect"} <= terms["opposed-odds"]


def test_the_odds_of_a_verb_say_what_it_does_in_the_words_of_an_action():
    odds = RememberedOdds(GAME, lambda key, make: make())
    meanings = [[text.plain for text in odds.meanings(table)] for table in GAME.odds.values()]
    assert meanings == [["You pull it off."], ["The GM narrates your Effect."]]
