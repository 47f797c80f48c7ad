"""The amounts that phrases stand for."""

from functools import reduce

from rulepress.words.claims import moved_things, own_verbs, people
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import SELF, Who, head_count
from rulepress.words.meaning.formula import Formula, Op, X, chosen_number, roll


def read_number(phrase: Phrase) -> int:
    return phrase.tokens[-1].number or 0


def read_quantity(state: ReaderState, phrase: Phrase) -> Formula:
    if "value" in phrase:
        return int(phrase.get("value"))
    if "most" in phrase:
        return chosen_number(0, read_amount(state, phrase["most"]))
    if "free" in phrase:
        return X
    if "held" in phrase:
        owner = people.read_one(state, phrase["owner"])
        thing = phrase["noun"].token.terms["@resource"] if "noun" in phrase else state.last_thing
        return _level_of(state, owner, thing)
    if "counted" in phrase or "level" in phrase or "earlier" in phrase:
        return _base(state, phrase)
    return read_amount(state, phrase)


def read_amount(state: ReaderState, phrase: Phrase) -> Formula:
    total = _term(state, phrase["term"])
    for addend in phrase.children("addend"):
        total = f.apply("-" if "sign" in addend else "+", total, _term(state, addend["term"]))
    return finish(total, phrase)


def finish(amount: Formula, phrase: Phrase) -> Formula:
    """Applies the rounding and the limits that a phrase adds to an amount."""
    if way := phrase.get("round"):
        amount = rounded(amount, way)
    if "ceiling" in phrase:
        amount = f.apply("min", amount, read_number(phrase["ceiling"]))
    if "floor" in phrase and not isinstance(amount, int):
        amount = f.apply("max", amount, read_number(phrase["floor"]))
    return amount


def rounded(amount: Formula, way: str) -> Formula:
    return f.rewrite(amount, lambda piece: Op(way, piece.args) if isinstance(piece, Op) and piece.op == "/" else piece)


def scaled(amount: Formula, factor: Phrase) -> Formula:
    """Twice, three times, half... A division stays unrounded until the text says which way."""
    if "divisor" in factor:
        return f.apply("/", amount, int(factor.get("divisor")))
    return f.apply("*", int(factor.get("value") or read_number(factor.child("value") or factor)), amount)


def _term(state: ReaderState, phrase: Phrase) -> Formula:
    if "offset" in phrase:
        return f.apply("-" if "sign" in phrase else "+", _term(state, phrase["base"]), read_number(phrase["offset"]))
    value = _base(state, phrase["base"]) if "base" in phrase else earlier_amount(state)
    if "factor" in phrase:
        value = scaled(value, phrase["factor"])
    if "times" in phrase:
        value = f.apply("*", value, _base(state, phrase["times"]))
    if "divisor" in phrase or "halved" in phrase:
        value = f.apply("/", value, read_number(phrase["divisor"]) if "divisor" in phrase else 2)
    return f.apply("*", 2, value) if "double" in phrase else value


def _base(state: ReaderState, phrase: Phrase) -> Formula:
    if "number" in phrase:
        return read_number(phrase["number"])
    if "x" in phrase:
        return X
    if "dice" in phrase:
        return read_dice(state, phrase["dice"], "sum")
    if "earlier" in phrase:
        return earlier_amount(state, phrase.child("spent"))
    if "result" in phrase:
        if state.last_roll is None:
            raise Unreadable
        return state.last_roll
    if "level" in phrase:
        return read_level(state, phrase["level"])
    if "counted" in phrase:
        counted = phrase["counted"]
        return head_count(people.describe(state, counted.child("person") or counted))
    if "unknown" in phrase:
        return moved_things.unknown_name(phrase["unknown"])
    if "usage" in phrase:
        return own_verbs.read_value(state, phrase)
    if "gap" in phrase:
        a, b = (read_level(state, side) for side in phrase.children("gap"))
        return f.apply("max", f.apply("-", a, b), f.apply("-", b, a))
    key, op = ("least", "min") if "least" in phrase else ("greatest", "max")
    return reduce(lambda a, b: f.apply(op, a, b), [read_amount(state, side) for side in phrase.children(key)])


def read_dice(state: ReaderState, phrase: Phrase, how: str) -> Formula:
    count = phrase.child("count")
    dice = 1 if count is None else X if "x" in count else read_number(count)
    sides = phrase.child("die") or phrase.child("sides")
    return roll(how, dice, read_number(sides) if sides else state.hints.sides)


def earlier_amount(state: ReaderState, noun: Phrase | None = None) -> Formula:
    """What "that many", or "the Keys spent", looks back to."""
    earlier = [effect for effect in state.effects if effect.amount is not None]
    thing = noun.child("noun") if noun else None
    if thing and (id := thing.token.terms.get("@resource")):
        earlier = [effect for effect in earlier if effect.thing == id] or earlier
    varying = [effect for effect in earlier if not isinstance(effect.amount, int)]
    if not varying and (stated := state.last_roll or state.event_amount):
        return stated
    if not earlier:
        return X
    effect = (varying or earlier)[-1]
    state.read_step = effect.step - 0.5 if effect.read_step is None else effect.read_step
    assert effect.amount is not None
    return effect.amount


def read_level(state: ReaderState, phrase: Phrase, default: Who | None = None) -> Formula:
    named = phrase.child("owner")
    is_vague = named and named.token.word in ("its", "their") and not state.mentioned and not state.hints.is_trigger
    owner = people.read_owner(state, named) if named and not is_vague else None
    return _level_of(state, owner or default or SELF, phrase["noun"].token.terms["@resource"])


def _level_of(state: ReaderState, owner: Who, thing: str) -> Formula:
    if not state.cast.is_counted(thing):
        raise Unreadable
    return state.level(owner, thing)


def read_scale(state: ReaderState, phrase: Phrase) -> Formula:
    """The multiplier in "for every 2 Keys that you have"."""
    count = _base(state, phrase)
    level = phrase.child("level")
    if level and "owner" not in level:  # "per Key", just after some were paid, means those
        thing = level["noun"].token.terms["@resource"]
        if any(effect.thing == thing and effect.verb != "gain" for effect in state.effects):
            count = earlier_amount(state, level) if state.forks.take(True, False) else count
    size = read_number(phrase["per"]) if "per" in phrase else 2 if "per-pair" in phrase else 1
    return f.apply("down", count, size) if size != 1 else count


def read_times(phrase: Phrase) -> int:
    return int(phrase.get("count") or read_number(phrase["count"]))
