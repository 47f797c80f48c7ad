"""The engine as the judge of the checker: no text is verified against two scripts that play differently."""

from collections import Counter
from random import Random

import pytest

from rulepress.engine import places
from rulepress.engine.machine import Machine
from rulepress.engine.program import program_for
from rulepress.engine.signals import Stop
from rulepress.engine.values import show
from rulepress.load.scripts.reader import parse_script
from rulepress.model.finding import Findings
from rulepress.model.source import Source
from rulepress.playtest.random_play import RandomPlay
from rulepress.playtest.seating import Seating, cast_for
from rulepress.words.judge import Judge
from rulepress.words.units import rule_units
from tests.bench.wording_mutants import Mutant, script_edits, swapped
from tests.words.shaped import GAMES, shaped_cards, shaped_game

TABLES = 12  # on which two scripts are compared
PLAY_IT = parse_script(Source("act(trial)"), Findings())


class SteadyPlay(RandomPlay):
    """Answers a question in the same way, whatever was asked before it."""

    def __init__(self, world, seed):
        super().__init__(world, Random(seed))
        self.seed = seed

    def choose(self, question):
        self.random.seed(f"{self.seed} {len(question.options)}")
        return super().choose(question)


def table(program, random):
    """Any state at all, with each of the game's plain cards in every pile."""
    game = program.game
    seating = Seating(program, cast_for(game, random))
    plain = [program.things[id] for id, card in game.cards.items() if not card.text and not card.rules]
    for pile in seating.world.piles:
        places.stock(seating.world, pile, random.sample(plain * 2, random.randint(2, len(plain) * 2)))
    for holder in (*seating.members, *seating.world.copies):
        holder.amounts.update({id: random.randint(0, 7) for id in holder.amounts})
    return seating


def played(game, id, seed):
    """How a table stands after a card is played on it, and which of the game's verbs were called with what."""
    program, random = program_for(game), Random(seed)
    seating = table(program, random)
    world, actor = seating.world, seating.first_able(program.things[id])
    in_play = next(pile for pile in actor.piles.values() if pile.record.kind == "play")
    places.stock(world, in_play, [program.things[id], *(copy.card for copy in in_play.cards)])
    machine = Machine(program, world, SteadyPlay(world, seed))
    try:
        machine.run(program.code(PLAY_IT), actor, {"trial": in_play.cards[0]})
    except Stop as stop:
        return type(stop)
    amounts = {(who.name, thing): amount for (who, thing), amount in seating.snapshot().items()}
    piles = [[(copy.id, sorted(copy.amounts.items())) for copy in pile.cards] for pile in world.piles]
    events = (event for thing, calls in world.log.items() if thing.id in game.verbs for event in calls)
    calls = Counter((each.thing.id, *map(show, each.args.values())) for each in events)
    return amounts, piles, calls


def play_alike(game, unit, script):
    other = swapped(game, unit.do, script)
    return all(played(game, unit.id, seed) == played(other, unit.id, seed) for seed in range(TABLES))


@pytest.mark.parametrize("name", GAMES)
def test_no_text_is_verified_against_two_scripts_that_play_differently(tmp_path, name):
    game = shaped_game(tmp_path, name, {id: card for id, (card, _) in shaped_cards(name).items()})
    judge, random, mutants = Judge(game), Random(1), []
    for unit in rule_units(game):
        if unit.do and unit.text and judge.is_verified(unit, unit.text):
            sources = (Mutant(unit.do, *edit).source for edit in script_edits(game, unit.do, random))
            mutants += [(unit, script) for source in sources if (script := parse_script(source, Findings()))]
    verified = [(unit, script) for unit, script in mutants if judge.is_verified(unit._replace(do=script), unit.text)]
    fooled = [f"{unit.text.plain} | {each.source.text}" for unit, each in verified if not play_alike(game, unit, each)]
    assert not fooled, "\n".join(fooled)
    sample = random.sample(mutants, 10)
    assert sum(play_alike(game, *mutant) for mutant in sample) <= 3  # the engine does tell scripts apart
