"""Fills labels and verbs' `says` with members, things and numbers. Names go in as spans, and are never parsed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rulepress.compose.labels import SLOT, pattern
from rulepress.compose.texts import as_text, listed
from rulepress.engine.values import Activation, CardCopy, Die, Event, Member, Symbol, Value
from rulepress.load.text.inline import Inline
from rulepress.model.cards import Card
from rulepress.model.chapter import Passage
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.record import walk
from rulepress.model.rules import Resource
from rulepress.model.source import Source
from rulepress.model.stats import CardWord
from rulepress.model.text import Span, SpanKind, Text

Words = tuple[Span, ...]

_MOST_LISTED = 24


def plain(words: str) -> Words:
    return (Span("text", words),) if words else ()


def sentence(words: Words, stop: str | None = None) -> Words:
    stop = pattern("words.stop") if stop is None else stop
    first, *rest = words
    opening = replace(first, text=first.text[:1].upper() + first.text[1:])
    return (
        opening,
        *rest,
        *plain("" if words[-1].text.endswith(tuple(".!?。！？؟")) else stop),
    )


def dice_in(span: Span) -> tuple[list[int], int]:
    """The faces and sides of a span that stands for dice; no faces if it is any other span."""
    sides = re.fullmatch(r"dice (\d+)", span.ref) if span.kind == "value" else None
    return ([int(face) for face in span.text.split(", ")], int(sides[1])) if sides else ([], 0)


def dice(faces: Sequence[int], sides: int) -> Words:
    return (Span("value", ", ".join(map(str, faces)), f"dice {sides}"),)


class Phrases:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._inline = Inline(game, Findings())

    def say(self, key: str, count: int = 1, /, **slots: Value) -> Words:
        return self._filled(pattern(key, count), slots, plain)

    def fill(self, says: str, slots: Mapping[str, Value]) -> Words:
        return self._filled(says, slots, self.written)

    def written(self, words: str) -> Words:
        """The designer's own words, in which the game's names are recognised. Parsing drops the spaces round them."""
        before, after = words.removesuffix(words.lstrip()), words.lstrip().removeprefix(words.strip())
        return (*plain(before), *self._inline.parse(Source(words)).spans, *plain(after))

    def _filled(self, form: str, slots: Mapping[str, Value], between: Callable[[str], Words]) -> Words:
        pieces = enumerate(SLOT.split(form))
        return tuple(span for at, piece in pieces for span in (self.of(slots[piece]) if at % 2 else between(piece)))

    def of(self, value: Value, depth: int = 0) -> Words:
        """Any value of a script, as a player would say it."""
        match value:
            case tuple():
                return value
            case Member():
                return (
                    self.say("words.the", name=plain(name)) if (name := self.name(value)) in self._the else plain(name)
                )
            case Symbol():
                return self.thing(value)
            case CardCopy(card) | Activation(owner=card):
                return self.thing(card)
            case Event():
                return self.thing(value.thing)
            case Die():
                return dice([value.face], value.sides) + plain(f" {value.bonus:+}" if value.bonus else "")
            case [Die(sides=sides), *_] if all(
                type(die) is Die and (die.sides, die.bonus) == (sides, 0) for die in value
            ):
                return dice([die.face for die in value], sides)
            case [_, *_]:
                shown = [self.of(item, depth + 1) for item in value[: _MOST_LISTED if depth < 2 else 0]]
                return self.listed(shown + [plain("…")] * (len(shown) < len(value)))
            case None | []:
                return self.say("words.none")
            case bool():
                return self.say("words.true" if value else "words.false")
            case CardWord():
                return plain(str(value))
            case str():
                return self.say("words.quoted", word=plain(value.replace("_", " ")))
        return plain(str(value))

    def or_self(self, value: Value, who: Member | None) -> Value:
        return self.say("words.self") if who and value is who else value

    def is_known(self, value: Value) -> bool:
        """Whether a player would recognise it."""
        if isinstance(value, Symbol):
            return value.named or value.id in self.game.cards
        return not isinstance(value, Event)

    def listed(self, items: Sequence[Words], key: str = "words.list") -> Words:
        return listed([as_text(item) for item in items], key).spans

    def name(self, member: Member) -> str:
        """A member whom nobody named, such as `pirate2`, is Pirate 2."""
        seat = member.label.removeprefix(member.role.id)
        return (
            f"{member.role.label} {seat}".strip() if seat != member.label and (seat or "0").isdigit() else member.label
        )

    def thing(self, thing: Symbol, count: int = 1) -> Words:
        name = thing.record.plural if isinstance(thing.record, Resource | Card) and count != 1 else ""
        kind: SpanKind = "term" if thing.id in self.game.glossary else "cite" if thing.id in self.game.cards else "text"
        return (Span(kind, name or thing.label, "" if kind == "text" else thing.id),)

    @cached_property
    def rules_for(self) -> Mapping[str, list[Passage]]:
        """The numbered rules that explain each verb, action, row or trigger."""
        found: dict[str, list[Passage]] = {}
        for passage in walk(self.game.chapters, Passage):
            for ref in passage.explains if passage.number else ():
                found.setdefault(ref, []).append(passage)
        return found

    @cached_property
    def _the(self) -> set[str]:
        """The lone roles that take an article: the Boss, but not Fate, if the game's own text never gives it one."""
        game = self.game
        written = " ".join(text.plain for text in walk((game.glossary, game.playable, game.chapters), Text))
        names = (role.label for role in game.roles.values() if role.single and not role.label.startswith("The "))
        return {name for name in names if name not in written or f"the {name}".lower() in written.lower()}
