"""Numbered tracks."""

from collections.abc import Iterator

from rulepress.compose.stock import TrackPlan
from rulepress.model.finding import Finding
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.kit.layout.boxes import FlowBox, even_rows, kept, row, spaced, together
from rulepress.paper.kit.layout.formatter import NOTE, STRONG, Formatter, centered
from rulepress.paper.kit.parts.headings import HEADING, disc

MAX_SPACES = 400
SMALLEST_SPACE = 6.5 * MM
USUAL_SPACE = 12 * MM
GAP = 0.7 * MM


def track_title(fmt: Formatter, plan: TrackPlan, width: float) -> list[FlowBox]:
    side = 1.75 * fmt.size
    cells = [(0.0, FlowBox(side, disc(fmt, 0, 0, side, icon=plan.icon)))] if plan.icon else []
    left = side + 0.4 * fmt.size if cells else 0.0
    style = HEADING._replace(size=1.25)
    name_width = min(fmt.width(plan.name, style), width - left)
    cells.append((left, fmt.text(plan.name, name_width, style, fmt.strong)))
    left += name_width + fmt.size
    text = plan.track.text
    if text and fmt.width(text, NOTE) <= width - left:
        return kept([row([*cells, (left, fmt.text(text, width - left, NOTE, fmt.muted))], 0.5)])
    return kept([row(cells, 0.5), *spaced([fmt.text(text, width, NOTE, fmt.muted)] if text else [], 0.15 * fmt.size)])


def track_on_sheet(fmt: Formatter, plan: TrackPlan, width: float) -> list[FlowBox]:
    """In one row where that leaves the spaces a fair size. Otherwise it wraps, with room for its marker."""
    fmt = fmt.about(plan.track, plan.track.id).colored(plan.color)
    wanted = plan.space or USUAL_SPACE
    pitch = (width + GAP) / space_count(plan)
    if not plan.track.size:
        wanted *= min(fmt.size / 9, 1) ** 2  # on a full sheet, a track gives way before the words do
    fits = pitch >= max(wanted * 0.62, SMALLEST_SPACE) and not plan.track.size
    across = space_count(plan) if fits else spaces_across(plan, width, max(wanted, SMALLEST_SPACE))
    space = min((width + GAP) / across - GAP, wanted * 2)
    tall = min(space, wanted) * min(fmt.room, 1.25)
    rows = track_rows(fmt, plan, across, space, min(tall, max(space, wanted)))
    return together([*track_title(fmt, plan, width), *spaced(rows, 0.35 * fmt.size)], fmt.tallest)


def space_count(plan: TrackPlan) -> int:
    return max(plan.spaces.high - plan.spaces.low + 1 + plan.blanks, 1)


def spaces_across(plan: TrackPlan, width: float, space: float) -> int:
    """A long track runs in tens or fives, which are easier to count along."""
    most, count = max(int((width + GAP) // (space + GAP)), 1), space_count(plan)
    return most // 5 * 5 if count > 3 * most and most >= 5 else even_rows(count, most)


def track_rows(fmt: Formatter, plan: TrackPlan, across: int, width: float, height: float) -> list[FlowBox]:
    if space_count(plan) > MAX_SPACES:
        message = f"the track {plan.name} has {space_count(plan)} spaces; the limit is {MAX_SPACES}"
        remedy = "give it fewer `spaces`, or use one track for tens and one for units"
        fmt.report(Finding("print-limit", "error", plan.track.place("spaces"), message, fmt.id, remedy))
        return []
    numbers: list[int | None] = [*range(plan.spaces.low, plan.spaces.high + 1), *[None] * plan.blanks]
    fmt.report(*stray_notes(plan))
    spaces = [_space(fmt, plan, number, width, height) for number in numbers]
    rows = [spaces[start : start + across] for start in range(0, len(spaces), across)]
    return [row((n * (width + GAP), box) for n, box in enumerate(boxes))._replace(before=GAP) for boxes in rows]


def stray_notes(plan: TrackPlan) -> Iterator[Finding]:
    known = {str(number) for number in range(plan.spaces.low, plan.spaces.high + 1)}
    for number in (number for number in plan.track.notes if number not in known):
        message = f"the track {plan.name} has no space {number} for this note"
        remedy = f"use a number from {plan.spaces}"
        yield Finding("print-track-note", "warning", plan.track.place("notes"), message, plan.track.id, remedy)


def _space(fmt: Formatter, plan: TrackPlan, number: int | None, width: float, height: float) -> FlowBox:
    radius = min(width, height) * 0.12
    if number is None:
        outline = Shape(0, 0, width, height, stroke=fmt.strong, weight=0.6, radius=radius, dash=(2, 1.6))
        return FlowBox(height, (outline, rule(width * 0.2, height * 0.72, width * 0.6, fmt.hairline, 0.6)))
    low, high = plan.spaces.low, plan.spaces.high
    own = fmt.on(fmt.tint(0.05 + 0.22 * (number - low) / max(high - low, 1)))
    marks: list[Mark] = [Shape(0, 0, width, height, own.ground, fmt.strong, 0.6, radius)]
    if number == plan.start:
        marks.append(Shape(2, 2, width - 4, height - 4, stroke=fmt.strong, weight=1.8, radius=radius * 0.7))
    measure, below = width - 4, FlowBox(0)
    if words := plan.track.notes.get(str(number)):
        small = own.sized(min(max(height * 0.16, 5.5), 8.5))
        below = small.fitted(words, measure, centered(STRONG._replace(leading=1)), lines=2, least=4.5)
        if below.height > height * 0.62:
            fmt.overflow(
                f'the note "{words}" does not fit in its space', "shorten it, or give the track a larger `size`"
            )
    size = max(min(height * 0.44, (height - below.height) * 0.7, 26), 5)
    figure = own.sized(size).fitted(
        str(number).replace("-", "−"), measure, centered(STRONG._replace(leading=1)), own.strong
    )
    top = (height - figure.height - below.height) / 2
    return FlowBox(height, (*marks, figure.at(2, top), below.at(2, top + figure.height)))
