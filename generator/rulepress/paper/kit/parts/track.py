"""Numbered tracks."""

from rulepress.model.finding import Finding
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.kit.layout.boxes import Box, even_rows, kept, row, spaced, together
from rulepress.paper.kit.layout.pen import NOTE, STRONG, Pen, centered
from rulepress.paper.kit.parts.headings import HEADING, disc
from rulepress.paper.kit.stock import TrackPlan

MAX_SPACES = 400
SMALLEST_SPACE = 6.5 * MM
USUAL_SPACE = 12 * MM
GAP = 0.7 * MM


def track_title(pen: Pen, plan: TrackPlan, width: float) -> list[Box]:
    side = 1.75 * pen.size
    cells = [(0.0, Box(side, disc(pen, 0, 0, side, icon=plan.icon)))] if plan.icon else []
    left = side + 0.4 * pen.size if cells else 0.0
    style = HEADING._replace(size=1.25)
    name_width = min(pen.width(plan.name, style), width - left)
    cells.append((left, pen.text(plan.name, name_width, style, pen.strong)))
    left += name_width + pen.size
    text = plan.track.text
    if text and pen.width(text, NOTE) <= width - left:
        return kept([row([*cells, (left, pen.text(text, width - left, NOTE, pen.muted))], 0.5)])
    return kept([row(cells, 0.5), *spaced([pen.text(text, width, NOTE, pen.muted)] if text else [], 0.15 * pen.size)])


def track_on_sheet(pen: Pen, plan: TrackPlan, width: float) -> list[Box]:
    """In one row where that leaves the spaces a fair size. Otherwise it wraps, with room for its marker."""
    pen = pen.about(plan.track, plan.track.id).colored(plan.color)
    wanted = plan.space or USUAL_SPACE
    pitch = (width + GAP) / space_count(plan)
    if not plan.track.size:
        wanted *= min(pen.size / 9, 1) ** 2  # on a full sheet, a track gives way before the words do
    fits = pitch >= max(wanted * 0.62, SMALLEST_SPACE) and not plan.track.size
    across = space_count(plan) if fits else spaces_across(plan, width, max(wanted, SMALLEST_SPACE))
    space = min((width + GAP) / across - GAP, wanted * 2)
    tall = min(space, wanted) * min(pen.room, 1.25)
    rows = track_rows(pen, plan, across, space, min(tall, max(space, wanted)))
    return together([*track_title(pen, plan, width), *spaced(rows, 0.35 * pen.size)], pen.tallest)


def space_count(plan: TrackPlan) -> int:
    return max(plan.spaces.high - plan.spaces.low + 1 + plan.blanks, 1)


def spaces_across(plan: TrackPlan, width: float, space: float) -> int:
    """A long track runs in tens or fives, which are easier to count along."""
    most, count = max(int((width + GAP) // (space + GAP)), 1), space_count(plan)
    return most // 5 * 5 if count > 3 * most and most >= 5 else even_rows(count, most)


def track_rows(pen: Pen, plan: TrackPlan, across: int, width: float, height: float) -> list[Box]:
    if space_count(plan) > MAX_SPACES:
        message = f"the track {plan.name} has {space_count(plan)} spaces; the limit is {MAX_SPACES}"
        remedy = "give it fewer `spaces`, or use one track for tens and one for units"
        pen.report(Finding("print-limit", "error", plan.track.place("spaces"), message, pen.id, remedy))
        return []
    numbers: list[int | None] = [*range(plan.spaces.low, plan.spaces.high + 1), *[None] * plan.blanks]
    known = [str(number) for number in numbers if number is not None]
    for number in plan.track.notes:
        if number not in known:
            message = f"the track {plan.name} has no space {number} for this note"
            remedy = f"use a number from {plan.spaces}"
            pen.report(Finding("print-track-note", "warning", plan.track.place("notes"), message, pen.id, remedy))
    spaces = [_space(pen, plan, number, width, height) for number in numbers]
    rows = [spaces[start : start + across] for start in range(0, len(spaces), across)]
    return [row((n * (width + GAP), box) for n, box in enumerate(boxes))._replace(before=GAP) for boxes in rows]


def _space(pen: Pen, plan: TrackPlan, number: int | None, width: float, height: float) -> Box:
    radius = min(width, height) * 0.12
    if number is None:
        outline = Shape(0, 0, width, height, stroke=pen.strong, weight=0.6, radius=radius, dash=(2, 1.6))
        return Box(height, (outline, rule(width * 0.2, height * 0.72, width * 0.6, pen.hairline, 0.6)))
    low, high = plan.spaces.low, plan.spaces.high
    own = pen.on(pen.tint(0.05 + 0.22 * (number - low) / max(high - low, 1)))
    marks: list[Mark] = [Shape(0, 0, width, height, own.ground, pen.strong, 0.6, radius)]
    if number == plan.start:
        marks.append(Shape(2, 2, width - 4, height - 4, stroke=pen.strong, weight=1.8, radius=radius * 0.7))
    measure, below = width - 4, Box(0)
    if words := plan.track.notes.get(str(number)):
        small = own.sized(min(max(height * 0.16, 5.5), 8.5))
        below = small.fitted(words, measure, centered(STRONG._replace(leading=1)), lines=2, least=4.5)
        if below.height > height * 0.62:
            pen.overflow(
                f'the note "{words}" does not fit in its space', "shorten it, or give the track a larger `size`"
            )
    size = max(min(height * 0.44, (height - below.height) * 0.7, 26), 5)
    figure = own.sized(size).fitted(
        str(number).replace("-", "−"), measure, centered(STRONG._replace(leading=1)), own.strong
    )
    top = (height - figure.height - below.height) / 2
    return Box(height, (*marks, figure.at(2, top), below.at(2, top + figure.height)))
