"""Draws actions, cards, conditions and terms."""

from collections.abc import Sequence

from rulepress.compose.entries import RuleEntry
from rulepress.compose.stand_ins import stand_in_icon
from rulepress.compose.texts import joined
from rulepress.model.cards import Outcome
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.kit.layout.boxes import (
    FlowBox,
    height_of,
    indented,
    kept,
    marked,
    padded,
    panel,
    row,
    shares,
    spaced,
    together,
)
from rulepress.paper.kit.layout.formatter import BODY, NOTE, SMALL, STRONG, Formatter, centered
from rulepress.paper.kit.parts.headings import HEADING, disc

BADGE = 1.6  # ems
DICE = centered(STRONG._replace(size=1.3, leading=1.0))
ROW_KEY = centered(STRONG._replace(size=0.92))


def compact(fmt: Formatter, entry: RuleEntry, width: float, *, badge: bool = True) -> list[FlowBox]:
    """A badge, the name run in to its rules, then any outcome rows."""
    fmt = fmt.about(entry.named, entry.id).colored(entry.color)
    left = (BADGE + 0.45) * fmt.size if badge else 0.0
    for text in entry.rules:
        fmt.proofread(text)
    remarks = entry.remarks
    text = joined(remarks and joined("(", remarks, ")", between="").italicised(), *entry.rules, entry.bounds)
    lead = entry.name[:1].upper() + entry.name[1:] + ":" * bool(text.spans and not remarks)
    boxes = indented(run_in(fmt, lead, text, width - left), left)
    if badge:
        side = BADGE * fmt.size
        # The first line is centred on the badge.
        first = padded(boxes[0], (side - BODY.leading * fmt.size) / 2, 0)
        first = first._replace(height=max(first.height, side))
        boxes = [first.over(*_badge(fmt, entry, side)), *boxes[1:]]
    if rows := outcome_rows(fmt, entry, entry.outcomes, width - left):
        boxes = [*boxes[:-1], *kept(boxes[-1:]), *spaced(indented(rows, left), 0.15 * fmt.size)]
    return spaced(together(boxes, fmt.tallest * 0.7), fmt.gap(0.42))


def _badge(fmt: Formatter, entry: RuleEntry, side: float) -> tuple[Mark, ...]:
    return disc(fmt, 0, 0, side, icon=entry.icon or stand_in_icon(fmt.game, entry.name), text=entry.name[:1].upper())


def run_in(fmt: Formatter, lead: str, text: Text, width: float) -> list[FlowBox]:
    """`lead` in the formatter's colour, with `text` carrying on along the same line if it can."""
    name = fmt.text(lead, width, STRONG, fmt.strong)
    indent = fmt.width(lead, STRONG) + 0.32 * fmt.size
    if indent > width * 0.7 or not text.spans:
        body = fmt.paragraph(text, width)
        return [name._replace(keep=bool(body)), *body]
    return marked(fmt.paragraph(text, width, indent=indent), *name.marks)


def featured(fmt: Formatter, entry: RuleEntry, width: float) -> list[FlowBox]:
    """The same on a panel, like its card."""
    fmt = fmt.about(entry.named, entry.id).colored(entry.color)
    inner = fmt.on(fmt.tint(0.07))
    pad, side = 0.7 * fmt.size, 2 * fmt.size
    measure = width - 2 * pad
    left = side + 0.5 * fmt.size
    remarks = entry.remarks or ""
    title = [(0.0, FlowBox(side, _badge(inner, entry, side)))]
    aside = min(inner.width(remarks, SMALL), measure * 0.3) if remarks else 0.0
    title.append((left, inner.fitted(entry.name, measure - left - aside, HEADING, inner.strong, least=fmt.size)))
    title.append((measure - aside, inner.text(remarks, aside, SMALL._replace(align="right"), inner.muted)))
    boxes = [row(title, 0.5)._replace(keep=True)]
    for text in (*entry.rules, joined(entry.bounds)):
        boxes += spaced(inner.paragraph(text, measure), 0.35 * fmt.size)
    boxes += spaced(outcome_rows(inner, entry, entry.outcomes, measure), 0.4 * fmt.size)
    if entry.flavor:
        boxes.append(inner.text(entry.flavor, measure, NOTE, inner.muted)._replace(before=0.3 * fmt.size))
    boxes[-1] = boxes[-1]._replace(keep=False)
    ground = Shape(0, 0, width, 0, inner.ground, fmt.hairline, radius=0.4 * fmt.size)
    return [box._replace(others=None) for box in panel(boxes, [ground], pad, fmt.tallest)]  # a card is read whole


def outcome_rows(fmt: Formatter, entry: RuleEntry, outcomes: Sequence[Outcome], width: float) -> list[FlowBox]:
    keys = [entry.key(outcome) for outcome in outcomes]
    styles = [DICE if is_dice(key) else ROW_KEY for key in keys]
    key_width = min(max(map(fmt.width, keys, styles), default=0.0), width * 0.28)
    left, pad = key_width + 0.55 * fmt.size, 0.16 * fmt.size
    boxes = []
    for outcome, key, style in zip(outcomes, keys, styles, strict=True):
        label = fmt.fitted(key, key_width, style, fmt.strong, lines=3, least=0.7 * fmt.size)
        lines = fmt.paragraph(outcome.text or "—", width - left) or [FlowBox(0)]
        first = row([(0, label), (left, lines[0])], 0.5 if len(lines) == 1 else 0)
        lines = [padded(first, pad, 0).over(rule(0, 0, width, fmt.hairline, 0.4)), *indented(lines[1:], left)]
        lines[-1] = padded(lines[-1], 0, pad)
        boxes += together(lines, fmt.tallest) if height_of(lines) else []
    return boxes


def is_dice(text: Text | str) -> bool:
    return isinstance(text, Text) and any(span.kind == "icon" for span in text.spans) and not text.plain.strip("–")


def name_list(fmt: Formatter, entries: Sequence[RuleEntry], width: float) -> list[FlowBox]:
    """Names alone, in as many columns as fit."""
    left = 1.5 * fmt.size if any(entry.icon for entry in entries) else 0.0
    widest = max((fmt.width(entry.name) for entry in entries), default=0.0) + left + fmt.size
    columns = shares([1] * max(1, int(width // widest)), width)
    boxes = []
    for start in range(0, len(entries), len(columns)):
        cells = []
        for entry, (x, measure) in zip(entries[start:], columns, strict=False):
            own = fmt.about(entry.named, entry.id).colored(entry.color)
            emblem = FlowBox(0, own.emblem(entry.icon, 0, 0.05 * fmt.size, 1.2 * fmt.size, own.strong))
            cells += [(x, emblem), (x + left, own.text(entry.name, measure - left))]
        boxes.append(row(cells)._replace(before=fmt.gap(0.2)))
    return boxes
