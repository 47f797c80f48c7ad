"""Actions, cards, conditions and terms, told from their own data."""

from collections.abc import Sequence

from rulepress.load.text.inline import rich_cost
from rulepress.model.cards import Card, Outcome
from rulepress.model.colors import term_color
from rulepress.model.game import Game
from rulepress.model.rules import Condition, Named, Resource
from rulepress.model.text import Text
from rulepress.paper.dice import key_label, shows_dice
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
from rulepress.paper.kit.layout.formatter import BODY, NOTE, SMALL, STRONG, Formatter, centered, joined
from rulepress.paper.kit.parts.headings import HEADING, disc
from rulepress.paper.stand_ins import stand_in_icon

BADGE = 1.6  # ems
DICE = centered(STRONG._replace(size=1.3, leading=1.0))
ROW_KEY = centered(STRONG._replace(size=0.92))


def look_of(game: Game, named: Named) -> tuple[str | None, str | None]:
    """The icon and colour that something has of its own, or by its card type."""
    style = game.theme.types.get(named.type) if isinstance(named, Card | Condition) else None
    icon, color = (style.icon, style.color) if style else (None, None)
    return named.icon or icon, named.color or term_color(game, named.id) or color


def rule_texts(named: Named) -> list[Text]:
    triggers = named.rules if isinstance(named, Card | Condition) else ()
    return [text for text in (named.text, *(trigger.text for trigger in triggers)) if text and text.spans]


def entry(fmt: Formatter, named: Named, width: float, *, badge: bool = True) -> list[FlowBox]:
    """A compact entry: a badge, the name run in to its rules, then any outcome rows."""
    icon, color = look_of(fmt.game, named)
    fmt = fmt.about(named, named.id).colored(color)
    left = (BADGE + 0.45) * fmt.size if badge else 0.0
    texts = rule_texts(named)
    for text in texts:
        fmt.proofread(text)
    remarks = _remarks(fmt.game, named)
    text = joined(remarks and joined("(", remarks, ")", between="").italicised(), *texts, _bounds(named))
    body = run_in(
        fmt, named.label[:1].upper() + named.label[1:] + ":" * bool(text.spans and not remarks), text, width - left
    )
    boxes = indented(body, left)
    if badge:
        side = BADGE * fmt.size
        # The first line is centred on the badge.
        first = padded(boxes[0], (side - BODY.leading * fmt.size) / 2, 0)
        first = first._replace(height=max(first.height, side))
        boxes = [first.over(*_badge(fmt, named, icon, side)), *boxes[1:]]
    if isinstance(named, Card) and named.outcomes:
        rows = outcome_rows(fmt, named, list(named.outcomes.values()), width - left)
        boxes = [*boxes[:-1], *kept(boxes[-1:]), *spaced(indented(rows, left), 0.15 * fmt.size)]
    return spaced(together(boxes, fmt.tallest * 0.7), fmt.gap(0.42))


def _badge(fmt: Formatter, named: Named, icon: str | None, side: float) -> tuple[Mark, ...]:
    return disc(fmt, 0, 0, side, icon=icon or stand_in_icon(fmt.game, named.label), text=named.label[:1].upper())


def run_in(fmt: Formatter, lead: str, text: Text, width: float) -> list[FlowBox]:
    """`lead` in the formatter's colour, with `text` carrying on along the same line if it can."""
    name = fmt.text(lead, width, STRONG, fmt.strong)
    indent = fmt.width(lead, STRONG) + 0.32 * fmt.size
    if indent > width * 0.7 or not text.spans:
        body = fmt.paragraph(text, width)
        return [name._replace(keep=bool(body)), *body]
    return marked(fmt.paragraph(text, width, indent=indent), *name.marks)


def featured(fmt: Formatter, named: Named, width: float) -> list[FlowBox]:
    """The same on a panel, like its card."""
    icon, color = look_of(fmt.game, named)
    fmt = fmt.about(named, named.id).colored(color)
    inner = fmt.on(fmt.tint(0.07))
    pad, side = 0.7 * fmt.size, 2 * fmt.size
    measure = width - 2 * pad
    left = side + 0.5 * fmt.size
    remarks = _remarks(fmt.game, named) or ""
    title = [(0.0, FlowBox(side, _badge(inner, named, icon, side)))]
    aside = min(inner.width(remarks, SMALL), measure * 0.3) if remarks else 0.0
    title.append((left, inner.fitted(named.label, measure - left - aside, HEADING, inner.strong, least=fmt.size)))
    title.append((measure - aside, inner.text(remarks, aside, SMALL._replace(align="right"), inner.muted)))
    boxes = [row(title, 0.5)._replace(keep=True)]
    for text in (*rule_texts(named), joined(_bounds(named))):
        boxes += spaced(inner.paragraph(text, measure), 0.35 * fmt.size)
    if isinstance(named, Card):
        boxes += spaced(outcome_rows(inner, named, list(named.outcomes.values()), measure), 0.4 * fmt.size)
    if isinstance(named, Card | Condition) and named.flavor:
        boxes.append(inner.text(named.flavor, measure, NOTE, inner.muted)._replace(before=0.3 * fmt.size))
    boxes[-1] = boxes[-1]._replace(keep=False)
    ground = Shape(0, 0, width, 0, inner.ground, fmt.hairline, radius=0.4 * fmt.size)
    return panel(boxes, [ground], pad, fmt.tallest)


def outcome_rows(fmt: Formatter, card: Card, outcomes: Sequence[Outcome], width: float) -> list[FlowBox]:
    dice = shows_dice(card.outcomes)
    keys: list[Text | str] = [outcome.name or key_label(outcome.id, dice) for outcome in outcomes]
    styles = [DICE if isinstance(key, Text) and key.spans[0].kind == "icon" else ROW_KEY for key in keys]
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


def name_list(fmt: Formatter, things: Sequence[Named], width: float) -> list[FlowBox]:
    """Names alone, in as many columns as fit."""
    looks = [look_of(fmt.game, named) for named in things]
    left = 1.5 * fmt.size if any(icon for icon, _ in looks) else 0.0
    widest = max((fmt.width(named.label) for named in things), default=0.0) + left + fmt.size
    columns = shares([1] * max(1, int(width // widest)), width)
    boxes = []
    for start in range(0, len(things), len(columns)):
        cells = []
        for named, (icon, color), (x, measure) in zip(things[start:], looks[start:], columns, strict=False):
            own = fmt.about(named, named.id).colored(color)
            name = FlowBox(0, own.emblem(icon, 0, 0.05 * fmt.size, 1.2 * fmt.size, own.strong))
            cells += [(x, name), (x + left, own.text(named.label, measure - left))]
        boxes.append(row(cells)._replace(before=fmt.gap(0.2)))
    return boxes


def _remarks(game: Game, named: Named) -> Text | None:
    cost = joined("cost", rich_cost(game, named) or named.cost) if isinstance(named, Card) and named.cost else None
    return joined(cost, "optional" * named.optional, between=", ") if cost or named.optional else None


def _bounds(named: Named) -> str:
    """What a resource's own numbers say, for one that has no text."""
    if not isinstance(named, Resource) or named.text:
        return ""
    start = max(named.min, 0) if named.start is None else named.start
    starts = f"Starts at {start}. " if isinstance(start, int) else ""
    return starts + (
        f"Runs from {named.min} to {named.max}." if isinstance(named.max, int) else f"Never below {named.min}."
    )
