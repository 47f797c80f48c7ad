"""Worked examples, told from the engine's own run of them, without the bookkeeping that only scripts care about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from markupsafe import Markup, escape

from rulepress.engine.examples import Change, ExampleRun, StepRun, TraceLine, run_example
from rulepress.model.example import Example
from rulepress.model.rules import Named, Resource
from rulepress.model.source import Source
from rulepress.site.content.addresses import is_public
from rulepress.site.content.site import Site
from rulepress.site.content.views import Link, View
from rulepress.site.look.marks import die

DEEPEST = 3  # levels of indentation
LONGEST_STEP = 200  # lines
_LIST = re.compile(r"\[([^\[\]]*)\]")


@dataclass(repr=False)
class Line(View):
    kind: str
    text: Markup
    depth: int


@dataclass(repr=False)
class StepView(View):
    headline: Markup
    remark: Markup
    lines: Sequence[Line]
    refused: bool


@dataclass(repr=False)
class Standing(View):
    """A member, with what they have or what has changed for them."""

    name: str
    role: str
    marks: Sequence[Markup]


@dataclass(repr=False)
class ExampleView(View):
    name: str
    text: Markup
    about: Sequence[Link]
    start: Sequence[Standing]
    steps: Sequence[StepView]
    end: Sequence[Standing]


def example_view(site: Site, example: Example) -> ExampleView:
    run = run_example(site.game, example)
    steps = [step for played in run.steps if (step := _step(site, played))]
    return ExampleView(
        name=site.link(example).label,
        text=site.prose.html(example.text),
        about=[link for link in map(site.link_to, example.about) if link.url],
        start=list(_start(site, run)),
        steps=steps,
        end=list(_end(site, run)),
    )


def _step(site: Site, played: StepRun) -> StepView | None:
    rolls = [line for line in played.lines if line.kind == "roll"]
    lines: list[Line] = []
    above: list[int] = []  # the depths of the shown lines that this one lies inside
    for place, line in enumerate(played.lines):
        above = [depth for depth in above if depth < line.depth]
        if _is_for_players(site, line):
            plainer = _without_foregone_result(line, islice(played.lines, place + 1, None))
            lines.append(Line(line.kind, _told(site, plainer, rolls), len(above)))
            above.append(line.depth)
    if not lines and not played.step.text:
        return None
    headline = Markup()
    if lines and lines[0].kind in ("action", "verb"):
        headline = lines.pop(0).text
    shift = 1 if headline else 0
    shown = [Line(line.kind, line.text, min(DEEPEST, max(0, line.depth - shift))) for line in lines[:LONGEST_STEP]]
    if len(lines) > LONGEST_STEP:
        shown.append(Line("end", escape(f"… and {len(lines) - LONGEST_STEP:,} more events."), 0))
    return StepView(headline, site.prose.html(played.step.text), shown, bool(played.refusal))


def _is_for_players(site: Site, line: TraceLine) -> bool:
    # A verb that comes out false is a question that a script put to itself.
    if line.kind == "call" or (line.kind == "verb" and line.text.endswith(": false")):
        return False
    return line.kind not in ("change", "action") or not line.ref or _is_shown(site, line.ref)


def _is_shown(site: Site, ref: str) -> bool:
    thing = site.game.find(ref)
    return ref in site.game.cards or (isinstance(thing, Named) and is_public(thing))


def _without_foregone_result(line: TraceLine, later: Iterable[TraceLine]) -> TraceLine:
    """A verb's result need not be given away above the roll that it merely repeats."""
    words, _, result = line.text.rpartition(": ")
    if line.kind != "verb" or not words:
        return line
    rolled = (", ".join(map(str, inner.dice)) for inner in takewhile(lambda inner: inner.depth > line.depth, later))
    return replace(line, text=words) if result == "true" or (result != "[]" and result.strip("[]") in rolled) else line


def _told(site: Site, line: TraceLine, rolls: Sequence[TraceLine]) -> Markup:
    if line.dice:
        return _linked(site, line.text.rpartition(" rolls ")[0] + " rolls") + " " + _dice(line.dice, line.sides)
    told = Markup()
    for index, piece in enumerate(_LIST.split(line.text)):
        told += _listed(site, piece, rolls) if index % 2 else _linked(site, piece)
    return told


def _listed(site: Site, items: str, rolls: Sequence[TraceLine]) -> Markup:
    """A list in a trace; shown as dice if that is what it holds."""
    if re.fullmatch(r"\d+(, \d+)*", items):
        faces = [int(face) for face in items.split(",")]
        for roll in rolls:
            if Counter(faces) <= Counter(roll.dice):
                return _dice(faces, roll.sides)
    return _linked(site, items or "none")


def _dice(faces: Iterable[int], sides: int) -> Markup:
    return Markup('<span class="dice">{}</span>').format(Markup().join(die(face, sides) for face in faces))


def _linked(site: Site, words: str) -> Markup:
    before, after = " " * words.startswith(" "), " " * words.endswith(" ")  # parsing drops these
    return before + site.prose.html(site.inline.parse(Source(words))) + after


def _start(site: Site, run: ExampleRun) -> Iterator[Standing]:
    """Those who start with something, or take part."""
    told = " ".join(line.text for step in run.steps for line in step.lines)
    empty_handed: dict[str, list[str]] = {}
    for name, role_id in run.cast:
        role = site.game.roles[role_id]
        label = _member(site, name)
        given = [change for change in run.given if change.who == name and _is_shown(site, change.thing)]
        marks = [_holding(site, change) for change in given]
        if marks:
            yield Standing(label, "" if name == role_id else role.name, marks)
        elif label in told and name != role_id:
            empty_handed.setdefault(role_id, []).append(name)
    for role_id, names in empty_handed.items():
        role = site.game.roles[role_id]
        yield Standing(", ".join(names), role.plural if len(names) > 1 and role.plural else role.name, ())


def _member(site: Site, name: str) -> str:
    """The only member of a role goes by the role's id."""
    return site.game.roles[name].label if name in site.game.roles else name


def _holding(site: Site, change: Change) -> Markup:
    name = site.prose.name(change.thing)
    return Markup("{} {}").format(name, change.after) if _is_counted(site, change) else name


def _end(site: Site, run: ExampleRun) -> Iterator[Standing]:
    first: dict[tuple[str, str], int] = {}
    last: dict[str, dict[str, Change]] = {}
    for change in (change for step in run.steps for change in step.changes if _is_shown(site, change.thing)):
        first.setdefault((change.who, change.thing), change.before)
        last.setdefault(change.who, {})[change.thing] = change
    for who, changes in last.items():
        moved = [(first[who, thing], change) for thing, change in changes.items() if first[who, thing] != change.after]
        if moved:
            yield Standing(_member(site, who), "", [_difference(site, before, change) for before, change in moved])


def _difference(site: Site, before: int, change: Change) -> Markup:
    name = site.prose.name(change.thing)
    if _is_counted(site, change):
        return Markup("{} {} → <strong>{}</strong>").format(name, before, change.after)
    return Markup("{} {}").format("gained" if change.after else "lost", name)


def _is_counted(site: Site, change: Change) -> bool:
    return isinstance(site.game.find(change.thing), Resource)
