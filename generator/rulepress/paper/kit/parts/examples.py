"""Worked examples, told from their actual run."""

from rulepress.engine.examples import StepRun, run_example
from rulepress.model.example import Example
from rulepress.model.source import Source
from rulepress.model.text import Span, Text, literal
from rulepress.paper.kit.layout.boxes import Box, kept, panel, spaced
from rulepress.paper.kit.layout.marks import Shape
from rulepress.paper.kit.layout.pen import NOTE, Pen, joined
from rulepress.paper.kit.parts.entries import run_in
from rulepress.paper.kit.parts.headings import LIST_INDENT, listing


def example_panel(pen: Pen, example: Example, width: float) -> list[Box]:
    run = run_example(pen.game, example)
    own = pen.about(example, example.id).sized(pen.size * 0.94)
    pad, gap = 0.75 * pen.size, 0.25 * pen.size
    measure = width - 2 * pad
    boxes = kept(run_in(own, "Example", literal(example.name, bold=True), measure))
    if example.text:
        boxes += spaced(own.paragraph(example.text, measure), gap)
    if run.given:
        boxes += spaced(own.paragraph(" ".join(_stated(change.text) for change in run.given), measure, NOTE), gap)
    steps = [own.paragraph(_told(step), measure - LIST_INDENT * own.size) for step in run.steps]
    boxes += listing(own, steps, ordered=True)
    boxes[-1] = boxes[-1]._replace(keep=False)
    frame = Shape(0, 0, width, 0, stroke=pen.strong, weight=0.6, radius=0.4 * pen.size, dash=(2.2, 1.8))
    return panel(boxes, [frame], pad, pen.tallest)


def _told(step: StepRun) -> Text:
    """Who did what, the dice that they rolled, and what came of it."""
    rolls = [_dice(line.dice, line.sides) for line in step.lines if line.kind == "roll" and line.dice]
    results = [_stated(change.text) for change in step.changes]
    if step.refusal:
        results = [_stated(f"This is not allowed: {step.refusal}")]
    title = literal(step.title, bold=True)
    return joined(title, joined(*rolls, between=", "), "–", *(results or ["Nothing changes."]), step.step.text)


def _dice(faces: tuple[int, ...], sides: int) -> Text:
    if sides != 6:
        return literal(f"({', '.join(map(str, faces))})")
    return Text(Source(""), tuple(Span("icon", "", f"d{face}") for face in faces))


def _stated(sentence: str) -> str:
    return sentence.rstrip(".") + "."
