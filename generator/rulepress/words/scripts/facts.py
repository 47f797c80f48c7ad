"""Everything that a card, row or trigger does: its script, what it needs, and what sets it off."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulepress.model import script as tree
from rulepress.model.builtins import BUILTINS, CORE, WILDCARD, arguments
from rulepress.model.cards import Card
from rulepress.model.rules import Trigger, Verb
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import (
    PREVENT,
    SELF,
    SUBJECT,
    Effect,
    Facts,
    Limit,
    Mark,
    Occurrence,
    OnlyIf,
    Timing,
    When,
    Who,
)
from rulepress.words.meaning.formula import NEVER, UNKNOWN, Var
from rulepress.words.scripts.effects import ScriptReader
from rulepress.words.scripts.values import Value
from rulepress.words.units import Unit


def script_facts(cast: Cast, unit: Unit, keeps_whole: Callable[[Verb | Card], bool]) -> Facts:
    """`keeps_whole` says which verbs and actions count as one fact. The rest are opened."""
    reader = ScriptReader(cast, cast.actor_roles(unit.actors), keeps_whole)
    facts = Facts(reader.effects, lasts=Limit(1, unit.until) if unit.until else None)
    if isinstance(unit.owner, Card) and unit.owner.takes:
        reader.values.names |= {name: _parameter(cast, unit.id, name) for name in unit.owner.takes}
    if unit.needs:
        _read_needs(reader, unit.needs, unit.id, facts)
    if unit.do:
        reader.read(unit.do)
    if unit.roll and isinstance(rolled := _result(unit.roll), tree.Call):
        _read_roll(reader, unit.roll, rolled)
    gained = [f.negate(cast.has(effect.who, effect.thing)) for effect in facts.effects if effect.verb == "gain"]
    needs = [need for need in reader.needs if need.test not in gained]  # "only if you lack it" goes without saying
    for effect in facts.effects if needs else ():
        effect.frames = (*needs, *effect.frames)
    for trigger in unit.triggers:
        _read_trigger(reader, trigger)
    return facts


def _parameter(cast: Cast, owner: str, name: str) -> Value:
    signature = cast.signatures.get(owner)
    return Who("named", name) if signature and signature.kinds.get(name) == "who" else Var("given", (name,))


def _read_roll(reader: ScriptReader, script: tree.Script, call: tree.Call) -> None:
    """How a rolled action gets its result may be mentioned, and need not be."""
    signature = reader.cast.signatures.get(call.name)
    if signature and signature.says:
        first = len(reader.effects)
        reader.read(tree.Script((tree.Do(call),), script.source))
        for effect in reader.effects[first:]:
            effect.flag("quiet")


def _result(script: tree.Script) -> tree.Expression | None:
    last = script.body[-1] if script.body else None
    return last.value if isinstance(last, tree.Do | tree.Return) else None


def _conjuncts(script: tree.Script) -> Sequence[tree.Expression]:
    if (value := _result(script)) is None:
        return ()
    return value.values if isinstance(value, tree.Logic) and value.op == "and" else (value,)


def _read_needs(reader: ScriptReader, script: tree.Script, owner: str, facts: Facts) -> None:
    for test in _conjuncts(script):
        if limit := _limit(test, owner):
            facts.limits.append(replace(limit, mark=Mark((test.start, test.end), script)))
        elif (frame := reader.test(script, test)).test != reader.cast.has(SELF, owner):  # owning it needs no words
            reader.needs.append(replace(frame, needs=True))


def _limit(test: tree.Expression, owner: str) -> Limit | None:
    """A test of how often the action is in the log."""
    match test:
        case tree.Unary("not", tree.Call("log") as log):
            count = 1
        case tree.Compare(
            (tree.Call("len", (tree.Call("log") as log,)), tree.Constant(int(most))), ("<" | "<=" | "==",)
        ):
            count = most + (test.ops[0] != "<")
        case _:
            return None
    ago = arguments(log, ("verb",)).get("ago")
    if log.args[:1] != (tree.Name(owner),) or ago not in (None, tree.Constant(0)):
        return None
    return Limit(count, "round" if ago else "game")


def _read_trigger(reader: ScriptReader, trigger: Trigger) -> None:
    timing: Timing = "before" if trigger.before else "instead" if trigger.instead else "after"
    pattern = trigger.before or trigger.instead or trigger.after
    if pattern is None:
        return
    values, cast = reader.values, reader.cast
    by = next((values.of(value) for value in _conjuncts(trigger.by)), None) if trigger.by else None
    occurrences = [found for value in _conjuncts(pattern) for found in _occurrences(reader, value, by)]
    verbs = {occurrence.verb for occurrence in occurrences}
    reader.measure = min(verbs) if len(verbs) == 1 and verbs <= cast.measures else ""
    values.names = _event_names(cast, occurrences, by)
    if reader.measure:
        values.names["result"] = cast.level(SELF, reader.measure)
    guards: list[OnlyIf] = []
    for test in _conjuncts(trigger.when) if trigger.when else ():
        if (kept := _narrowed(reader, occurrences, test)) is not None:
            occurrences = kept
        elif trigger.when:
            guards.append(reader.test(trigger.when, test))
    mark = Mark((0, len(pattern.source.text)), pattern)
    is_own_measure = bool(reader.measure) and timing == "after" and all(each.who == SELF for each in occurrences)
    first, reader.needs = len(reader.effects), []
    with reader.inside(When(timing, tuple(occurrences), mark, implied=is_own_measure), *guards):
        if trigger.do:
            reader.read(trigger.do)
        refuses = any(need.test == NEVER for need in reader.needs)
        if len(reader.effects) == first and (timing == "instead" or refuses):
            reader.emit(Effect(PREVENT, SELF, mark=mark))


def _occurrences(reader: ScriptReader, pattern: tree.Expression, by: Value | None) -> Iterator[Occurrence]:
    if isinstance(pattern, tree.ListOf):
        yield from (found for item in pattern.items for found in _occurrences(reader, item, by))
    if not isinstance(pattern, tree.Name | tree.Call):
        return
    verb = pattern.id if isinstance(pattern, tree.Name) else pattern.name
    signature = reader.cast.signatures.get(verb)
    takes = signature.takes if signature else BUILTINS[verb].takes if verb in BUILTINS else ()
    written = arguments(pattern, takes) if isinstance(pattern, tree.Call) else {}
    given = {name: reader.values.of(value) for name, value in written.items() if value != tree.Name(WILDCARD)}
    who = given.get(signature.who if signature else "who", by)
    word = next(
        (value for name, value in given.items() if isinstance(value, str) and signature and name in signature.spoken),
        "",
    )
    things = given.get("thing", given.get("resource", "")) if verb in CORE else word
    for each in reader.cast.sets.get(verb, (verb,)):
        for thing in things if isinstance(things, tuple) else (things,):
            yield Occurrence(each, who if isinstance(who, Who) else None, thing if isinstance(thing, str) else "")


def _event_names(cast: Cast, occurrences: Sequence[Occurrence], by: Value | None) -> dict[str, Value]:
    """What a trigger's script can see of its event."""
    subject = SELF if occurrences and all(each.who == SELF for each in occurrences) else SUBJECT
    names: dict[str, Value] = {"actor": subject, "result": UNKNOWN, "thing": UNKNOWN, "resource": UNKNOWN}
    for occurrence in occurrences:
        signature = cast.signatures.get(occurrence.verb)
        who, amount = (signature.who, signature.amount) if signature else ("who", "n")
        names |= {name: _parameter(cast, occurrence.verb, name) for name in (signature.takes if signature else ())}
        names[amount] = Var("given", ("amount",))
        if who and not (by and occurrence.who == by and signature):
            names |= {who: subject, "actor": SELF if by == SELF else Who("named", "actor")}
    if len(things := {each.thing for each in occurrences}) == 1 and all(things):
        names["thing"] = names["resource"] = things.pop()
    return names


def _narrowed(reader: ScriptReader, occurrences: list[Occurrence], test: tree.Expression) -> list[Occurrence] | None:
    """The events that are left by a test such as `thing != tired`; None for any other test."""
    match test:
        case tree.Compare((tree.Name("thing" | "resource"), value), ("!=" | "not in" | "==" | "in" as op,)):
            listed = reader.values.of(value)
            things = listed if isinstance(listed, tuple) else (listed,)
            return [each for each in occurrences if (each.thing in things) == (op in ("==", "in"))]
    return None
