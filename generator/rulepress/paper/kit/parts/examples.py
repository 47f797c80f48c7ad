"""Draws a worked example, with each step as one paragraph."""

from dataclasses import replace

from rulepress.compose.dice import faces_text
from rulepress.compose.examples import ToldStep, tell_example
from rulepress.compose.labels import label
from rulepress.compose.phrases import dice_in
from rulepress.compose.texts import as_text, joined
from rulepress.model.example import Example
from rulepress.model.text import Span, Text, literal
from rulepress.paper.draw.marks import Shape
from rulepress.paper.kit.layout.boxes import FlowBox, kept, panel, spaced
from rulepress.paper.kit.layout.formatter import NOTE, Formatter
from rulepress.paper.kit.parts.entries import run_in
from rulepress.paper.kit.parts.headings import LIST_INDENT, listing

_SPACE, _BREAK = Span("text", " "), Span("break", "\n")


def example_panel(fmt: Formatter, example: Example, width: float) -> list[FlowBox]:
    told = tell_example(fmt.game, example)
    own = fmt.about(example, example.id).sized(fmt.size * 0.94)
    pad, gap = 0.75 * fmt.size, 0.25 * fmt.size
    measure = width - 2 * pad
    boxes = kept(run_in(own, label("examples.one") + ":", literal(example.name, bold=True), measure))
    if example.text:
        boxes += spaced(own.paragraph(example.text, measure), gap)
    boxes += spaced(own.paragraph(joined(*(each.sentence for each in told.start)), measure, NOTE), gap)
    steps = [own.paragraph(step_paragraph(step), measure - LIST_INDENT * own.size) for step in told.steps]
    boxes = [*kept(boxes), *listing(own, steps, ordered=True)]
    boxes[-1] = boxes[-1]._replace(keep=False)
    frame = Shape(0, 0, width, 0, stroke=fmt.strong, weight=0.6, radius=0.4 * fmt.size, dash=(2.2, 1.8))
    return panel(boxes, [frame], pad, fmt.tallest)


def step_paragraph(step: ToldStep) -> Text:
    """The headline, then runs of sentences. A run ends at a citation, and an action or a rule starts one."""
    spans: list[Span] = []
    ended = False
    for line in filter(None, (step.headline, *step.lines)):
        if spans:
            spans.append(_BREAK if ended or line.kind in ("action", "rule", "refusal") else _SPACE)
        spans += (drawn for span in line.text.spans for drawn in _drawn(span, line is step.headline))
        if line.rule and line.rule.text != label("words.standing_rule"):  # on paper that leads nowhere
            spans += (_SPACE, Span("link", f"({line.rule.text})".replace(" ", "\u00a0"), line.rule.ref))
        if line is step.headline and step.remark:
            spans += (_BREAK, *step.remark.spans)
        ended = bool(line.rule) or line is step.headline
    return joined(as_text(spans) if spans else None, None if step.headline else step.remark)


def _drawn(span: Span, headline: bool) -> list[Span]:
    """Only the headline's terms are bold, with their icons, or a step would be little else."""
    faces, sides = dice_in(span)
    if sides == 6:
        return list(faces_text(faces).spans)
    kind = "link" if span.kind == "term" and not headline else span.kind
    return [replace(span, kind=kind, bold=span.bold or headline, text=span.text.replace(" → ", "\u00a0→\u00a0"))]
