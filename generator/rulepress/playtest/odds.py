"""Exact odds, from the same scripts that play uses."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rulepress.engine.dice import row_result
from rulepress.engine.frame import Code
from rulepress.engine.machine import MAX_STEPS_IN_ALL, RowKnown
from rulepress.engine.program import Program, program_for
from rulepress.engine.signals import Fault, PastLimit, Refusal
from rulepress.engine.values import Member, Symbol, Value, show
from rulepress.model.builtins import gives_value
from rulepress.model.cards import Card
from rulepress.model.counting import listed
from rulepress.model.finding import RulepressError, UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.record import EMPTY
from rulepress.playtest.answers import AnswerReader
from rulepress.playtest.exhaustive import MAX_THROWS, Exhaustive, TooLarge
from rulepress.playtest.lumping.grain import Grain
from rulepress.playtest.lumping.machine import WatchedMachine, watched
from rulepress.playtest.lumping.watch import TooCoarse, Watch
from rulepress.playtest.misstated import Misstated, as_number
from rulepress.playtest.reasons import reason_for
from rulepress.playtest.seating import Seating, as_node, cast_for

REFUSED = "refused"


class AlwaysRefused(RulepressError):
    """However the dice fall, the rules refuse the action."""


@dataclass(frozen=True)
class Odds:
    """Chances by row key or by value. `assumed` lists the choices that had to be made and were not given."""

    outcomes: Mapping[str, Fraction]
    assumed: tuple[str, ...]
    steps: int
    has_choices: bool


def percent(chance: Fraction) -> str:
    """A whole percentage that never rounds the unlikely to never, or the likely to always."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return "<1%" if rounded == 0 < chance else ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


@lru_cache(maxsize=16)
def _worked_out(digest: str) -> dict[object, Odds]:
    """The odds known for one state of the rules. They outlast a reload in which only words have changed."""
    return {}


def work_out(
    game: Game,
    action: str,
    given: Mapping[str, str] = EMPTY,
    choose: Sequence[str] = (),
    *,
    who: str = "",
    limit: int = MAX_THROWS,
) -> Odds:
    """A wrong action or setting is a UsageError. Odds that cannot be found are a RulepressError, with the reason."""
    program = program_for(game)
    thing = _find(program, action)
    request = (thing.id, tuple(sorted(given.items())), tuple(choose), who)
    by_rules, by_names = _worked_out(program.digest_of_rules), _worked_out(program.digest)
    if known := by_rules.get(request) or by_names.get(request):
        return known
    try:
        odds = _enumerate(watched(program), thing.id, given, choose, who, limit)
    except Misstated as error:
        raise UsageError(f"{error.message}; {error.help}") from None
    except TooLarge as error:
        raise TooLarge(f"{action} is too large for exact odds: {error}; try fewer dice or cards") from None
    except Fault as fault:
        kind = TooLarge if isinstance(fault, PastLimit) else RulepressError
        place, remedy = f"{fault.at}: " if fault.at else "", f"; {fault.help}" if fault.help else ""
        raise kind(f"{place}{fault.message}{remedy}") from fault
    rows = thing.record.outcomes if isinstance(thing.record, Card) else EMPTY
    words = "\n".join([*(key for key in odds.outcomes if key not in rows), *choose, *odds.assumed]).casefold()
    names_a_card = any(card.label.casefold() in words for card in game.playable.values())
    (by_names if names_a_card else by_rules)[request] = odds
    return odds


def _find(program: Program, action: str) -> Symbol:
    game = program.game
    by_name = {card.label.casefold(): id for id, card in game.playable.items()}
    if thing := program.callable(action) or program.callable(by_name.get(action.casefold(), "")):
        return thing
    known = [*(id for id, card in game.playable.items() if card.roll or card.do), *game.verbs]
    raise UsageError(f'{game.title} has no action or verb "{action}"; {did_you_mean(action, known)}')


def _enumerate(
    program: Program, action: str, given: Mapping[str, str], choose: Sequence[str], who: str, limit: int
) -> Odds:
    thing, seating = program.things[action], Seating(program, cast_for(program.game))
    actor = seating.called(who)[0] if who else seating.first_able(thing)
    call = _prepare(seating, thing, given, actor)
    watch = Watch(Grain(seating.world.copies))
    decider = Exhaustive(AnswerReader(seating), [as_node(answer) for answer in choose], limit, watch)
    machine = WatchedMachine(program, seating.world, decider, watch)
    decider.plain_dice, decider.cards_in_use = machine.plain_dice, machine.cards_in_use
    machine.stops_at_row = True
    machine.allowance = MAX_STEPS_IN_ALL * limit // MAX_THROWS
    machine.run(seating.shuffle_decks, actor)
    mark, refusal = seating.world.mark(), None
    tally: Counter[tuple[int | str, int]] = Counter()
    while True:
        try:
            outcome = _outcome(program, thing, machine.run_watched(call, actor))
        except RowKnown as known:
            outcome = known.row.id
        except Refusal as error:
            outcome, refusal = REFUSED, error
        except TooCoarse:
            outcome = ""
        tally[outcome, decider.out_of] += decider.ways
        seating.world.undo(mark)
        if watch.grain.changed:
            watch.grain.changed = False
            tally.clear()
            decider.restart()
        elif not decider.advance():
            break
    outcomes = _add_up(thing, tally)
    if refusal and outcomes.get(REFUSED) == 1:
        raise AlwaysRefused(f"{thing.label} is refused here: {reason_for(refusal)}; change what is given or chosen")
    if not decider.rolled and (show(None) in outcomes or not _has_result(thing)):
        raise UsageError(
            f"{thing.label} rolls no dice, draws no cards and gives no result, so it has no odds; name one with a roll"
        )
    if len(choose) > decider.most_asked:
        raise UsageError(f"{thing.label} asks for {decider.most_asked} choices before its result, not {len(choose)}")
    return Odds(outcomes, tuple(decider.assumed), machine.spent, decider.most_asked > 0)


def _prepare(seating: Seating, thing: Symbol, given: Mapping[str, str], actor: Member | None) -> Code:
    """Apply the settings, and give the code that makes the call."""
    state = {path: text for path, text in given.items() if path not in thing.takes}
    for path in state:
        if thing.takes and "." not in path:
            raise UsageError(f'{thing.label} has no parameter "{path}"; {did_you_mean(path, thing.takes)}')
    seating.apply_settings(state, actor)
    if missing := [name for name in thing.takes if name not in given]:
        raise UsageError(f"{thing.label} takes {listed(missing)}, which must be given, as in {missing[0]}=...")
    return seating.call(thing, {name: as_node(given[name]) for name in thing.takes}, actor)


def _outcome(program: Program, thing: Symbol, value: Value) -> int | str:
    """What to count a run under when it did not stop at a row: a verb's, or one that a rule replaced or ended."""
    result = show(value) if isinstance(value, Symbol) else row_result(value)
    row = program.row(thing.record, result) if isinstance(thing.record, Card) else None
    return row.id if row else result


def _add_up(thing: Symbol, tally: Counter[tuple[int | str, int]]) -> dict[str, Fraction]:
    rows = thing.record.outcomes if isinstance(thing.record, Card) and thing.record.roll else ()
    chances = dict.fromkeys(rows, Fraction(0))
    for (outcome, out_of), ways in sorted(tally.items(), key=lambda entry: outcome_order(str(entry[0][0]))):
        chances[str(outcome)] = chances.get(str(outcome), Fraction(0)) + Fraction(ways, out_of)
    return chances


def outcome_order(outcome: str) -> tuple[int, int, str]:
    """Numbers rising, then words, then refusal."""
    number = as_number(outcome)
    return (0, number, "") if number is not None else (1 + (outcome == REFUSED), 0, outcome)


def _has_result(thing: Symbol) -> bool:
    card = thing.record
    return not isinstance(card, Card) or bool(card.roll or (card.do and gives_value(card.do)))
