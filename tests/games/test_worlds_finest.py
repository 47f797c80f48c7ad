import shutil
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

import pytest
import yaml

from rulepress.compose.stock import token_kinds
from rulepress.paper.kit.plan import everything_jobs
from rulepress.playtest.examples import run_example
from rulepress.playtest.simulate import simulate
from rulepress.publish.options import Options
from tests.paper.kit.pdfs import one
from tests.support import DATA, load_clean

FOLDER = DATA / "worlds-finest"
GAME = load_clean(FOLDER)
OPTIONS = ("mutation", "doomsday_clock", "block_to_burn")


@pytest.mark.parametrize("chosen", [mix for size in range(4) for mix in combinations(OPTIONS, size)], ids="+".join)
def test_games_end_lawfully_under_every_mix_of_options(chosen):
    summary = simulate(GAME, 6, seed=1, given={"host.options_fixed": "true"} | {f"host.{id}": "true" for id in chosen})
    assert not summary.problems
    assert summary.finished == 6
    assert ("delay" in summary.uses) == ("doomsday_clock" in chosen)
    assert ("stabilize" in summary.uses) == ("mutation" in chosen)


@dataclass
class Slip:
    """One Hero's orders. Everyone owns Thorns, Whirlwind Defense and Final Phase."""

    health: int
    target: str
    attack: int
    defend: int
    thorns: int
    final_phase: int


def random_slips(random):
    names = ["Ada", "Bo", "Cy", "Di"]
    slips = {}
    for name in names:
        health = random.randint(4, 100)
        target = random.choice([other for other in names if other != name])
        slips[name] = Slip(health, target, *(random.randint(1, health // 4) for _ in range(4)))
    return slips


def by_arithmetic(name, slips):
    """A Hero's Health after a late round of Block to Burn, and whether they had Shields to divide."""
    slip = slips[name]
    attacks = [other.attack for other in slips.values() if other.target == name]
    damage = sum(attacks) + slips[slip.target].thorns
    shields = slip.defend * (2 if len(attacks) >= 2 else 1)
    blocked = min(shields, damage)
    health = slip.health + slip.final_phase // 2 - (damage - blocked) - max(slip.defend - blocked, 0)
    return max(health, 0), bool(attacks) and shields < damage


def as_example(number, slips):
    results = {name: by_arithmetic(name, slips) for name in slips}
    powers = {"thorns": True, "whirlwind_defense": True, "final_phase": True}
    orders = [
        {"who": name, "action": action, "choices": [getattr(slip, action), *[slip.target] * (action == "attack")]}
        for name, slip in slips.items()
        for action in ("attack", "defend", "thorns", "final_phase")
    ]
    divisions = ["in order" for _, divides in results.values() if divides]
    return {
        "id": f"random-{number}",
        "cast": dict.fromkeys(slips, "player"),
        "given": {name: {"health": slip.health, **powers} for name, slip in slips.items()}
        | {"host": {"block_to_burn": True, "round_number": 4}},
        "play": [
            {"who": "host", "action": "round"},
            *Random(number).sample(orders, len(orders)),
            {"who": "host", "action": "resolve", "choices": divisions},
        ],
        "then": {name: {"health": health} for name, (health, _) in results.items()},
    }


def test_a_round_comes_out_as_plain_arithmetic_says_in_whatever_order_the_slips_arrive(tmp_path):
    random = Random(7)
    folder = shutil.copytree(FOLDER, tmp_path / "game")
    rounds = [as_example(number, random_slips(random)) for number in range(40)]
    (folder / "random.yaml").write_text(yaml.safe_dump({"examples": rounds}))
    game = load_clean(folder)
    runs = [run_example(game, example) for example in game.examples if example.id.startswith("random-")]
    assert len(runs) == 40
    assert [finding.message for run in runs for finding in run.findings] == []


def test_the_kit_serves_eight_players_and_a_host():
    assert {id: sheet.count for id, sheet in GAME.sheets.items()} == {
        "reference": 9,
        "hero-sheet": 8,
        "bid-slip": 8,
        "order-slip": 72,
        "auction-sheet": 1,
        "host-sheet": 9,
        "screen": 8,
    }
    tokens = {kind.id: kind.count for kind in token_kinds(GAME) if kind.count}
    assert tokens == {"new_mutation": 8, "round_marker": 1, "doomsday": 1}
    assert [GAME.cards[id].count for id in ("blank_power", "blank_copy", "blank_mutation")] == [24, 8, 16]
    assert tuple(GAME.decks["option_cards"].cards) == OPTIONS


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_for_four_takes_at_most_forty_pages(paper):
    kit = one(everything_jobs, Options(players=4).adjust(GAME), paper)
    counts = Counter(piece.id for piece in kit.pieces if piece.side == "front")
    assert kit.pages <= 40
    assert [counts[id] for id in ("reference", "hero-sheet", "order-slip", "screen", "blank_power")] == [
        5,
        4,
        36,
        4,
        12,
    ]


def test_mutation_cards_print_with_a_back_of_their_own():
    assert GAME.print.imposition != "fronts"
    backs = {id: GAME.decks[id].back for id in ("sample_mutations", "blank_mutations", "blank_powers")}
    assert backs["sample_mutations"] == backs["blank_mutations"] != backs["blank_powers"]
