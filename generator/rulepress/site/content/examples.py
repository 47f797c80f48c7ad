"""Draws a worked example as the values that templates read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup

from rulepress.compose.examples import Holdings, ToldLine, ToldStep, tell_example
from rulepress.compose.labels import labels
from rulepress.compose.phrases import as_text, dice_in
from rulepress.model.example import Example
from rulepress.site.content.site import Site
from rulepress.site.content.views import Link, View
from rulepress.site.look.marks import die

DEEPEST = 3  # levels of indentation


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
    labels: Mapping[str, str]


def example_view(site: Site, example: Example) -> ExampleView:
    told = tell_example(site.game, example)
    return ExampleView(
        name=site.link(example).label,
        text=site.prose.html(example.text),
        about=[link for link in map(site.link_to, example.about) if link.url],
        start=[_standing(site, holdings) for holdings in told.start],
        steps=[_step(site, step) for step in told.steps],
        end=[_standing(site, holdings) for holdings in told.end],
        labels=labels()["examples"],
    )


def _standing(site: Site, holdings: Holdings) -> Standing:
    return Standing(holdings.name, holdings.role, [site.prose.html(mark) for mark in holdings.marks])


def _step(site: Site, step: ToldStep) -> StepView:
    lines = [Line(line.kind, _html(site, line), min(line.depth, DEEPEST)) for line in step.lines]
    headline = _html(site, step.headline) if step.headline else Markup()
    return StepView(headline, site.prose.html(step.remark), lines, step.refused)


def _html(site: Site, line: ToldLine) -> Markup:
    html = Markup()
    for (faces, sides), spans in groupby(line.text.spans, dice_in):
        drawn = Markup('<span class="dice">{}</span>').format(Markup().join(die(face, sides) for face in faces))
        html += drawn if faces else site.prose.html(replace(line.text, spans=tuple(spans)))
    rule = site.prose.html(as_text((line.rule,))) if line.rule else ""
    return html + (Markup(' <small class="by-rule">{}</small>').format(rule) if rule else "")
