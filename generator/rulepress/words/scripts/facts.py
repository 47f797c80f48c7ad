"""Everything that a card, row or ability does: its script, what it needs and costs, and what sets it off."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulepress.model import script as tree
from rulepress.model.abilities import events_of, timing
from rulepress.model.builtins import WILDCARD, arguments
from rulepress.model.cards import Card
from rulepress.model.rules import Condition, Trigger, Verb
from rulepress.words.meaning import facts as fact
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import OPAQUE, Effect, Facts, Frame, Limit, Mark, May, Occurrence, OnlyIf, When
from rulepress.words.meaning.formula import NEVER, UNKNOWN, Var
from rulepress.words.meaning.parties import ACTOR, SELF, SOMEONE, THIS, Who
from rulepress.words.scripts.effects import ScriptReader
from rulepress.words.scripts.values import Value, Values, party
from rulepress.words.units import Unit

_MOMENTS: dict[str, fact.Timing] = {"before": "before", "instead": "instead", "after": "after"}


def is_worded(called: Verb | Card) -> bool:
    return isinstance(called, Verb) and bool(called.says)


def script_facts(cast: Cast, unit: Unit, keeps_whole: Callable[[Verb | Card], bool], to_write: bool = False) -> Facts:
    """`keeps_whole` says which verbs and actions count as one fact. The rest are opened."""
    reader = ScriptReader(cast, cast.actor_roles(unit.actors), keeps_whole)
    reader.to_write, reader.card = to_write, cast.cards.namesake(unit.id)
    facts = Facts(reader.effects, lasts=Limit(1, unit.until) if unit.until else None)
    others = [rule.text for rule in unit.owner.rules if rule not in unit.triggers] if unit.owner else []
    elsewhere = " ".join(
        text.plain.lower() for text in (*others, unit.owner and unit.owner.text) if text and text is not unit.text
    )
    for keyword, n in unit.keywords:
        amount = n if cast.is_counted(keyword) else None
        reader.emit(effect := Effect("keyword", THIS, keyword, amount, flags=frozenset(["quiet"])))
        effect.flag(
            "listed", when=getattr(cast.named(keyword), "name", "") and cast.label(keyword).lower() not in elsewhere
        )
    first = len(facts.effects)
    if isinstance(unit.owner, Card) and unit.owner.takes:
        reader.names |= {name: _parameter(cast, unit.id, name) for name in unit.owner.takes}
    if unit.needs:
        _read_needs(reader, unit.needs, unit.id, facts)
    if unit.do:
        reader.read(unit.do)
    if unit.roll and isinstance(rolled := _result(unit.roll), tree.Call):
        _read_roll(reader, unit.roll, rolled)
    _require(reader, first)
    for trigger in unit.triggers:
        _read_ability(reader, trigger, facts)
    for condition in unit.spelt_out:
        _read_condition(reader, condition, facts)
    fact.settle(facts.effects)
    facts.throws = reader.throws
    return facts


def _read_condition(reader: ScriptReader, condition: Condition, facts: Facts) -> None:
    """Its rules stand where it is gained. If they use it up, they answer only the next event."""
    first, gain = len(facts.effects), next(each for each in facts.effects if each.thing == condition.id)
    with reader.inside(*gain.frames):
        for rule in condition.rules:
            _read_ability(reader, rule, facts)
    is_used_up = any(each.thing == condition.id for each in facts.effects[first:])
    facts.limits += [Limit(1, condition.until or "game")] * is_used_up
    for effect in (gain, *facts.effects[first:]):
        effect.flag("quiet", when=effect.thing == condition.id)
        effect.lasts = effect.lasts or condition.until * (not is_used_up)


def _require(reader: ScriptReader, first: int) -> None:
    """Puts what is needed around every effect. "Only if you lack it" goes without saying."""
    effects = reader.effects[first:]
    gained = [f.negate(reader.cast.has(effect.who, effect.thing)) for effect in effects if effect.verb == "gain"]
    for effect in effects:
        effect.frames = (*(need for need in reader.needs if need.test not in gained), *effect.frames)
    reader.needs = []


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


def _result(script: tree.Script | None) -> tree.Expression | None:
    last = script.body[-1] if script and script.body else None
    return last.value if isinstance(last, tree.Do | tree.Return) else None


def _conjuncts(script: tree.Script | None) -> Sequence[tree.Expression]:
    if (value := _result(script)) is None:
        return ()
    return value.values if isinstance(value, tree.Logic) and value.op == "and" else (value,)


def _read_needs(reader: ScriptReader, script: tree.Script, owner: str, facts: Facts) -> None:
    reader.script = script
    for test in _conjuncts(script):
        if limit := _limit(test, owner):
            facts.limits.append(replace(limit, mark=Mark((test.start, test.end), script)))
        elif (frame := reader.test(test)).test != reader.cast.has(SELF, owner):  # owning it needs no words
            reader.needs.append(replace(frame, needs=True))


def _limit(test: tree.Expression, owner: str) -> Limit | None:
    """A test of how often the action is in the log."""
    match test:
        case tree.Unary("not", tree.Call("log") as log):
            count = 1
        case tree.Compare((tree.Call("len", (tree.Call("log") as log,)), tree.Constant(int(n))), ("<" | "<=" | "==",)):
            count = n + (test.ops[0] != "<")
        case _:
            return None
    ago = arguments(log, ("verb",)).get("ago")
    if log.args[:1] != (tree.Name(owner),) or ago not in (None, tree.Constant(0)):
        return None
    return Limit(count, "round" if ago else "game")


def spelt_out(values: Values, label: Trigger, facts: Facts) -> tuple[list[Frame], list[Effect]]:
    """The frames that a label puts around an ability, and the effects that it adds."""
    reader = ScriptReader(values.cast, values.actors, is_worded)
    reader.ids = values.ids
    frames = _read_ability(reader, label, facts)
    return [replace(each, implied=False) if isinstance(each, May) else each for each in frames], reader.effects


def _read_ability(reader: ScriptReader, rule: Trigger, facts: Facts) -> list[Frame]:
    game, first = reader.cast.game, len(reader.effects)
    frames: list[Frame] = []
    facts.labels |= {rule.ability: (0, 0)} if rule.ability else {}
    reader.names, reader.adjusts = {}, {}
    for moment, pattern in events_of(game, rule)[:1]:
        frames.append(_read_event(reader, rule, _MOMENTS[moment], pattern))
    when = next((frame for frame in frames if isinstance(frame, When)), None)
    reader.script = rule.when
    for test in _conjuncts(rule.when):
        frames.append(guard := reader.test(test))
        if isinstance(guard.test, Var) and guard.test.kind == "same":  # from here on, the two are one
            a, b = sorted(p.parties_in(guard.test), key=lambda who: who.scope != "named")
            reader.names = {name: b if value == a else value for name, value in reader.names.items()}
    # Where it lies goes without saying if that is anywhere usual, or wherever its own event has just put it.
    kinds, events = {game.piles[id].kind for id in rule.where}, when.occurrences if when else ()
    is_usual = not kinds.isdisjoint(("play", "hand")) or any(reader.cast.period_of(e.verb) == "game" for e in events)
    if kinds and not is_usual and not any(THIS in dict(e.parties).values() for e in events):
        frames.append(OnlyIf(f.any_of(p.is_a(THIS, id) for id in rule.where)))
    if rule.per:
        facts.limits.append(Limit(rule.times or 1, rule.per))
    if rule.cost or timing(game, rule) == "activated":
        frames.append(May(next(reader.ids), implied=when is None))
    with reader.inside(*frames):
        for script in filter(None, (rule.cost, rule.do)):
            reader.read(script)
            for effect in reader.effects[first:] if script is rule.cost else ():
                effect.flag("cost")
                is_played = (
                    when and kinds == {"hand"} and effect.who == THIS and effect.verb.startswith(("discard", "play"))
                )
                effect.flag("quiet", when=is_played and not reader.to_write)
        refuses = any(need.test == NEVER for need in reader.needs)
        if when and (refuses or when.timing == "instead") and len(reader.effects) == first:
            reader.mark, reader.needs = when.mark, []
            reader.emit(Effect(fact.PREVENT, SELF))
    for effect in reader.effects[first:]:
        effect.lasts = fact.LASTING if timing(game, rule) == "lasting" else effect.lasts
        if (effect.verb, effect.thing, effect.amount) == ("set", fact.AMOUNT, 0):
            effect.verb, effect.thing, effect.amount = fact.PREVENT, "", None
    _require(reader, first)
    return frames


def _read_event(reader: ScriptReader, rule: Trigger, moment: fact.Timing, pattern: tree.Script) -> When:
    """Also gives the reader what a trigger's script can see of its event."""
    cast = reader.cast
    by = next((party(reader.of(value)) or SOMEONE for value in _conjuncts(rule.by)), None)
    occurrences = [found for value in tree.patterns(pattern) for found in _occurrences(reader, value, by)]
    names: dict[str, Value] = {"result": UNKNOWN, "actor": ACTOR}
    for verb in dict.fromkeys(each.verb for each in occurrences):
        for name, role in cast.event_roles(verb).items():
            wanted = {dict(each.parties).get(role) for each in occurrences} if isinstance(role, Who) else set()
            is_known = len(wanted) == 1 and (only := next(iter(wanted))) and only.scope in ("self", "this", "the")
            names[name] = only if is_known and only else role
            reader.adjusts[name] = fact.AMOUNT if role == fact.EVENT_AMOUNT and moment == "before" else OPAQUE
    if len(things := {each.thing for each in occurrences}) == 1 and all(things):
        names["thing"] = names["resource"] = things.pop()
    measure = occurrences[0].verb if len({each.verb for each in occurrences}) == 1 else ""
    reader.adjusts["result"] = measure if measure in cast.measures else OPAQUE
    reader.names = names | ({"result": cast.level(SELF, measure)} if measure in cast.measures else {})
    is_own = all(each.parties and all(who == SELF for _, who in each.parties) for each in occurrences)
    is_labelled = getattr(rule, moment) in (None, getattr(cast.game.abilities.get(rule.ability), moment, None))
    is_of_result = any("result" in script.source.text for script in (rule.do, rule.when) if script)
    is_implied = (measure in cast.measures and moment == "after" and is_own and is_of_result) or is_labelled
    is_actors = by is None and any(rule is each for each in cast.game.rules)
    return When(moment, tuple(occurrences), Mark((0, len(pattern.source.text)), pattern), is_implied, is_actors)


def _occurrences(reader: ScriptReader, pattern: tree.Expression, by: Who | None) -> Iterator[Occurrence]:
    if not isinstance(pattern, tree.Name | tree.Call):
        return
    named = pattern.id if isinstance(pattern, tree.Name) else pattern.name
    for verb in reader.cast.sets.get(named, (named,)):
        roles = reader.cast.event_roles(verb)
        written = arguments(pattern, list(roles)) if isinstance(pattern, tree.Call) else {}
        given = {name: reader.of(value) for name, value in written.items() if value != tree.Name(WILDCARD)}
        things: Value = ""
        parties = [(roles["actor"], by)] if by and isinstance(roles["actor"], Who) else []
        for name, value in given.items():
            role, who = roles.get(name), party(value)
            if isinstance(role, Who) and (who or (isinstance(value, str) and value in reader.cast.game.cards)):
                parties.append((role, who or Who("every", p.CARDS, where=p.is_a(p.MEMBER, str(value)))))
            elif isinstance(value, str | tuple | int) and not things:
                things = str(value) if isinstance(value, int) else value
            else:
                parties.append((SOMEONE, SOMEONE))
        for thing in things if isinstance(things, tuple) else (things,):
            yield Occurrence(verb, thing if isinstance(thing, str) else OPAQUE, tuple(parties))
