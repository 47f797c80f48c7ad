"""The built-ins that change something, as effects. Scripts call them, and so do the grammar's meanings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, OPAQUE, Argument, Effect, Frame, Mark
from rulepress.words.meaning.formula import UNKNOWN, Op, Var
from rulepress.words.meaning.parties import OWNER, SOMEONE, Who
from rulepress.words.scripts.values import Cases, Dice, Value, Values, depending_on, number, party


class Changes(Values):
    def __init__(self, cast: Cast, actors: tuple[str, ...]) -> None:
        super().__init__(cast, actors)
        self.effects: list[Effect] = []
        self.mark = Mark()

    def emit(self, effect: Effect, frames: Sequence[Frame] = ()) -> None:
        effect.mark, effect.frames = self.mark, (*effect.frames, *frames)
        effect.who = self.cast.normal(effect.who, self.actors)
        self.effects.append(effect)

    def pile(self, kind: str, holder: Who | None) -> Value:
        """Someone's pile, by its id or its kind. With no holder, it is everyone's."""
        piles = self.cast.game.piles
        roles = (self.cast.kinds_of(holder, self.actors) if holder else None) or set(self.actors)
        fitting = [piles[kind]] if kind in piles and piles[kind].kind != kind else []
        kinds = {id: pile.kind or "supply" * all(map(self.cast.is_single, pile.of)) for id, pile in piles.items()}
        fitting = fitting or [pile for id, pile in piles.items() if kinds[id] == kind]
        found = next((pile for pile in fitting if not roles.isdisjoint(pile.of)), next(iter(fitting), None))
        if found is None:
            return UNKNOWN
        everyone = (self.cast.normal(self.cast.whole(role), self.actors) for role in found.of)
        return self.field(holder or p.joined(everyone), found.id)

    def builtin(self, name: str, values: Sequence[Value]) -> Value:
        if name not in (*CHANGES, "modify", "win") and not (self.cast.game.piles and name in _ON_CARDS):
            return super().builtin(name, values)
        results = []
        for frames, each in spread(values):
            effect, result = self._change(name, each)
            self.emit(effect, frames)
            results.append(result)
        return results[0] if len(results) == 1 else UNKNOWN

    def _change(self, name: str, values: list[Value]) -> tuple[Effect, Value]:
        who = party(values[0]) if values else None
        if name == "modify" and isinstance(values[0], str):
            who = Who("every", p.CARDS, where=p.is_a(p.MEMBER, values[0]))
        match name, values:
            case (("gain" | "lose" | "pay" | "set" | "modify"), [_, str(thing), *more]) if self._is_held(thing.lower()):
                effect = self._of_thing(name, who or SOMEONE, thing.lower(), *more)
                return effect, effect.amount if effect.amount and not effect.who.is_several else UNKNOWN
            case (("discard" | "trash"), [_]) if who:
                return self._moved(name, who, self.pile(name, party(self.field(who, "holder")))), who
            case "move", [_, pile, *end] if who:
                return self._moved(name, who, pile, *end), who
            case "create", [card, Who() as pile, *n] if isinstance(card, str | Who):
                rest: dict[str, Argument] = {"card": card}
                amount = number(n[0]) if n else 1
                made = self.select("top", pile, amount)
                return Effect(name, pile, "", amount, rest, drawn=made), made
            case "draw", [_, *n] if who:
                amount, deck = number(n[0]) if n else 1, party(self.pile("deck", who))
                drawn = deck and self.select("top", deck, amount)
                return Effect(name, who, "", amount, drawn=drawn), drawn or UNKNOWN
            case (("reveal" | "look" | "shuffle" | "arrange" | "act" | "win"), [_]) if who:
                return Effect(name, who), who
        return Effect(OPAQUE, SOMEONE), UNKNOWN

    def _is_held(self, thing: str) -> bool:
        return self.cast.is_counted(thing) or self.cast.named(thing) is not None

    def _of_thing(self, verb: str, who: Who, thing: str, n: Value = 1, until: Value = "") -> Effect:
        amount, named = number(n), self.cast.named(thing)
        effect = Effect(verb, who, thing, amount, lasts=until if isinstance(until, str) else "")
        if verb == "modify":
            is_less = all(f.evaluate(amount, state) <= 0 for state in f.states([amount]))
            effect.verb, effect.amount = ("lose", f.apply("-", 0, amount)) if is_less else ("gain", amount)
        if not self.cast.is_counted(thing):
            effect.amount = None
        if named and not named.name:
            effect.flag("quiet")
        return effect

    def _moved(self, verb: str, cards: Who, pile: Value, end: Value = "top") -> Effect:
        if not isinstance(pile, Who) or pile.group not in self.cast.game.piles:
            return Effect(OPAQUE, SOMEONE)
        owner = self.field(cards, "holder")
        if pile.holder and (pile.holder == OWNER or (isinstance(owner, Who) and p.same(pile.holder, owner) == 1)):
            pile = replace(pile, holder=OWNER)
        rest: dict[str, Argument] = {"pile": p.unfiltered(pile)}
        return Effect(verb, cards, rest=rest | ({"end": argument(end)} if end != "top" else {}))

    def called(self, verb: str, values: Mapping[str, Value]) -> Value:
        """One of the game's verbs, as one fact."""
        signature = self.cast.signatures[verb]
        spoken = [key for key in values if key in signature.spoken and key not in (signature.who, signature.amount)]
        given = (values.get(signature.who, self.actor), values.get(signature.amount, 1), *map(values.get, spoken))
        for frames, (who, amount, *rest) in spread([UNKNOWN if each is None else each for each in given]):
            if isinstance(who, str) and who in self.cast.game.cards:
                who = Who("one", p.CARDS, where=p.is_a(p.MEMBER, who))
            effect = Effect(verb, party(who) or SOMEONE, amount=number(amount) if signature.amount else None)
            effect.rest = dict(zip(spoken, map(argument, rest), strict=True))
            is_free = any(values.get(key) == 0 for key in PRICES if key not in signature.spoken)
            effect.rest = {**effect.rest, **({"price": "free"} if is_free else {})}
            is_another = self.actor != p.SELF and signature.who in signature.spoken and effect.who != self.actor
            effect.rest = {**effect.rest, **({"actor": p.unfiltered(self.actor)} if is_another else {})}
            self.emit(effect, frames)
        stated = (argument(values[key]) for key in signature.takes if key in signature.spoken & values.keys())
        return Var("call", (verb, *(p.unfiltered(each) if isinstance(each, Who) else each for each in stated)))


PRICES = ("price", "cost")  # a verb's parameters that "for free" makes 0
_ON_CARDS = ("move", "discard", "trash", "create", "draw", "reveal", "look", "shuffle", "arrange", "act")


def argument(value: Value) -> Argument:
    return value.lower() if isinstance(value, str) else value if isinstance(value, Who) else number(value)


def spread(values: Sequence[Value]) -> Iterator[tuple[list[Frame], list[Any]]]:
    """The separate calls that one call stands for: one for each item of a list, and each case of a test or choice."""
    for combination in product(*map(_cases, values)):
        yield [frame for frames, _ in combination for frame in frames], [value for _, value in combination]


def _cases(value: Value) -> list[tuple[tuple[Frame, ...], Value]]:
    if isinstance(value, Who) and value.scope == "every" and len(value.among) > 1:
        value = tuple(replace(part, pick=value.pick) for part in value.parts)
    if isinstance(value, tuple):
        return [case for item in value for case in _cases(item)]
    if isinstance(value, Cases):
        return [((frame, *inner), item) for frame, case in value.cases for inner, item in _cases(case)]
    for piece in f.pieces(value) if isinstance(value, Op) else ():
        if isinstance(piece, Op) and piece.op == "if" and isinstance(value, Op):
            test, yes, no = piece.args
            return _cases(depending_on(test, f.substitute(value, piece, yes), f.substitute(value, piece, no)))
    return [((), UNKNOWN if isinstance(value, Dice) else value)]
