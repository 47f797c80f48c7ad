"""A worked example, from its run: who starts with what, each step in plain words, and how things end."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from weakref import WeakKeyDictionary

from rulepress.compose.card_lines import cards_words, pile_name, pile_words
from rulepress.compose.labels import is_translated, label
from rulepress.compose.lines import Line
from rulepress.compose.phrases import Phrases, Words, plain, sentence
from rulepress.compose.story import Story
from rulepress.compose.texts import as_text
from rulepress.engine.journal import Changed
from rulepress.engine.program import Program, program_for
from rulepress.engine.values import HeldPile, Member, Symbol
from rulepress.model.chapter import Passage
from rulepress.model.example import Example
from rulepress.model.game import Game
from rulepress.model.rules import Resource
from rulepress.model.text import Span, Text, literal
from rulepress.playtest.examples import ExampleRun, StepRun, run_example
from rulepress.playtest.seating import Spread

LONGEST_STEP = 200  # lines
_LABELLED = re.compile(r"\w+:")


@dataclass(frozen=True)
class ToldLine:
    """A sentence, in which `dice_in` finds the dice. `rule` cites the rule behind it, the first time that applies."""

    kind: str
    text: Text
    depth: int = 0
    rule: Span | None = None


@dataclass(frozen=True)
class ToldStep:
    """The remark follows the headline, or else the lines."""

    headline: ToldLine | None
    remark: Text | None
    lines: Sequence[ToldLine]
    refused: bool


@dataclass(frozen=True)
class Holdings:
    """What a member has, or what has changed for them: as short `marks` for a table, and as a `sentence`."""

    name: str
    role: str
    marks: Sequence[Text] = ()
    sentence: Text | None = None


@dataclass(frozen=True)
class ToldExample:
    start: Sequence[Holdings]
    steps: Sequence[ToldStep]
    end: Sequence[Holdings]


_phrases: WeakKeyDictionary[Program, Phrases] = WeakKeyDictionary()


def tell_example(game: Game, example: Example) -> ToldExample:
    run, program = run_example(game, example), program_for(game)
    phrases = _phrases.get(program) or _phrases.setdefault(program, Phrases(game))
    story, cited = Story(phrases, example.about), set[str]()
    told = [(played, story.tell(played.entries)) for played in run.steps]
    if game.source_language and not is_translated("deed.use"):  # it would be told in English
        told = [(played, []) for played, _ in told]
    steps = []
    for (remark, lines), alike in groupby(told, lambda step: (step[0].step.text, step[1])):
        played = [step for step, _ in alike]
        if lines or remark:
            steps.append(_step(phrases, played, lines, cited))
    ends = _marks(phrases, run.changes, _difference, run.laid, _pile_mark)
    end = [Holdings(phrases.name(who), "", marks) for who, marks in ends.items()]
    return ToldExample(list(_start(phrases, run, steps)), steps, end)


def _step(phrases: Phrases, played: Sequence[StepRun], lines: list[Line], cited: set[str]) -> ToldStep:
    """The same step several times running is told once."""
    opening = lines[0] if lines and lines[0].kind in ("action", "verb") else None
    if opening and not any(line.kind == "action" for line in lines[1:] if opening.kind == "action"):
        lines = [replace(opening, inside=()), *opening.inside, *lines[1:]]
    else:
        opening = None
    told = list(flattened(phrases, lines, 0, cited))
    if len(told) > LONGEST_STEP:
        told[LONGEST_STEP:] = [ToldLine("end", literal(label("examples.cut")))]
    if lines and played[1:]:
        told.append(ToldLine("verb", literal(label("examples.again", len(played) - 1))))
    return ToldStep(told.pop(0) if opening else None, played[0].step.text, told, bool(played[0].refusal))


def flattened(phrases: Phrases, lines: Sequence[Line], depth: int, cited: set[str]) -> Iterator[ToldLine]:
    for line in lines:
        words = phrases.say("told.deed", who=list(line.who), words=line.words) if line.who else line.words
        quote = tuple(replace(span, italic=True) for span in line.quote.spans) if line.quote else ()
        if words:
            leads_in = line.quote and line.kind != "refusal" and not _LABELLED.match(line.quote.plain)
            words = sentence(words, ":" if leads_in else None) + plain(" " if quote else "")
        yield ToldLine(line.kind, as_text(words + quote), depth, _citation(phrases, line.rule, cited))
        yield from flattened(phrases, line.inside, depth + 1, cited)


def _citation(phrases: Phrases, ref: str, cited: set[str]) -> Span | None:
    if not ref or ref in cited:
        return None
    cited.add(ref)
    rule = phrases.game.find(ref)
    words = label("words.rule", number=rule.number) if isinstance(rule, Passage) else label("words.standing_rule")
    return Span("cite", words, ref)


def _start(phrases: Phrases, run: ExampleRun, steps: Sequence[ToldStep]) -> Iterator[Holdings]:
    """Those who start with something, then by role the others who take part."""
    marks = _marks(phrases, run.given, _mark, run.dealt, _pile_mark)
    having = _marks(phrases, run.given, _having, run.dealt, _pile_having)
    for who in marks:
        has = sentence(phrases.say("examples.has", who=who, what=[text.spans for text in having[who]]))
        yield Holdings(phrases.name(who), "" if who.role.single else who.role.name, marks[who], as_text(has))
    named = {span.text for step in steps for line in (step.headline, *step.lines) if line for span in line.text.spans}
    others = [who for who in run.members if who not in marks and not who.role.single and phrases.name(who) in named]
    for role in {who.role.id: who.role for who in others}.values():
        names = [phrases.name(who) for who in others if who.role is role]
        yield Holdings(", ".join(names), role.plural if names[1:] and role.plural else role.name)


def _marks(
    phrases: Phrases,
    changes: Sequence[Changed],
    form: Callable[[Phrases, Symbol, Changed], Words],
    piles: Spread,
    pile_form: Callable[[Phrases, HeldPile, Words], Words],
) -> dict[Member, list[Text]]:
    found = [(each.who, form(phrases, each.thing, each)) for each in changes if isinstance(each.who, Member)]
    for pile, cards in piles.items():
        found.append((pile.holder, pile_form(phrases, pile, cards_words(phrases, cards) if cards else ())))
    marks: dict[Member, list[Text]] = {}
    for who, words in sorted(found, key=lambda entry: entry[0].seat):
        marks.setdefault(who, []).append(as_text(words))
    return marks


def _pile_mark(phrases: Phrases, pile: HeldPile, cards: Words) -> Words:
    mark = phrases.say("piles.mark", pile=pile_name(phrases, pile), cards=cards or phrases.say("piles.empty"))
    return sentence(mark, "")


def _pile_having(phrases: Phrases, pile: HeldPile, cards: Words) -> Words:
    return phrases.say(
        "piles.having", cards=cards or phrases.say("piles.nothing"), pile=pile_words(phrases, pile, pile.holder)
    )


def _mark(phrases: Phrases, thing: Symbol, change: Changed) -> Words:
    return phrases.thing(thing) + plain(f" {change.new}" if isinstance(thing.record, Resource) else "")


def _having(phrases: Phrases, thing: Symbol, change: Changed) -> Words:
    return plain(f"{change.new} " if isinstance(thing.record, Resource) else "") + phrases.thing(thing, change.new)


def _difference(phrases: Phrases, thing: Symbol, change: Changed) -> Words:
    if isinstance(thing.record, Resource):
        return (
            *phrases.thing(thing),
            *plain(f" {change.old} {label('words.becomes')} "),
            Span("text", str(change.new), bold=True),
        )
    return phrases.say("examples.gained" if change.new else "examples.lost", thing=thing)
