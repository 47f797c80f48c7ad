"""Draws a worked example as the values that templates read."""

from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from rulepress.compose.document import title_of
from rulepress.compose.examples import Holdings, ToldLine, ToldStep, tell_example
from rulepress.compose.labels import labels
from rulepress.compose.phrases import dice_in
from rulepress.compose.texts import as_text
from rulepress.model.example import Example
from rulepress.site.content.site import Site
from rulepress.site.content.views import View
from rulepress.site.look.marks import die

DEEPEST = 3  # levels of indentation


def example_view(site: Site, example: Example) -> View:
    told = tell_example(site.game, example)
    return View(
        name=title_of(example),
        text=site.prose.html(example.text),
        about=site.links_to(example.about),
        start=[_standing(site, holdings) for holdings in told.start],
        steps=[_step(site, step) for step in told.steps],
        end=[_standing(site, holdings) for holdings in told.end],
        labels=labels()["examples"],
    )


def _standing(site: Site, holdings: Holdings) -> View:
    return View(name=holdings.name, role=holdings.role, marks=[site.prose.html(mark) for mark in holdings.marks])


def _step(site: Site, step: ToldStep) -> View:
    lines = [View(kind=line.kind, text=_html(site, line), depth=min(line.depth, DEEPEST)) for line in step.lines]
    headline = _html(site, step.headline) if step.headline else Markup()
    return View(headline=headline, remark=site.prose.html(step.remark), lines=lines, refused=step.refused)


def _html(site: Site, line: ToldLine) -> Markup:
    html = Markup()
    for (faces, sides), spans in groupby(line.text.spans, dice_in):
        drawn = Markup('<span class="dice">{}</span>').format(Markup().join(die(face, sides) for face in faces))
        html += drawn if faces else site.prose.html(replace(line.text, spans=tuple(spans)))
    rule = site.prose.html(as_text((line.rule,))) if line.rule else ""
    return html + (Markup(' <small class="by-rule">{}</small>').format(rule) if rule else "")
