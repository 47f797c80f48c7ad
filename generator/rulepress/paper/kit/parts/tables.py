"""Tables of text: a chapter's own, look-up tables and random tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulepress.compose.tables import Lookup
from rulepress.model.colors import on_color
from rulepress.model.tables import parse_dice
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Shape, rule
from rulepress.paper.kit.layout.boxes import FlowBox, padded, row, shares, stack, together
from rulepress.paper.kit.layout.formatter import BODY, LABEL, STRONG, Formatter, centered
from rulepress.paper.kit.parts.entries import DICE, is_dice
from rulepress.paper.typeset.lines import Style

CELL = BODY._replace(size=0.95, leading=1.22)
KEY = centered(STRONG._replace(size=0.95, leading=1.22))
PAD = 0.4  # ems on either side of a cell
SMALLEST = 6.0  # points, to which a wide table may shrink
FOLD_FROM = 8  # a narrow table with this many rows is set in parts, side by side


@dataclass(frozen=True)
class Cell:
    text: Text | str
    style: Style = CELL
    shade: float = 0.0  # a share of the formatter's colour behind it


@dataclass(frozen=True)
class Tabulation:
    header: Sequence[Text | str]
    rows: Sequence[Sequence[Cell]]
    groups: Sequence[tuple[str, int]] = ()  # headings above the header, each with how many columns it spans
    sideways: "Tabulation | None" = None  # the same with rows for columns, to use where it fits
    fold: bool = True  # whether it may be set in parts, side by side

    def widths(self, fmt: Formatter) -> list[tuple[float, float]]:
        """For each column, the least width that splits no word and the width that wraps no line."""
        lines = [[Cell(label, LABEL) for label in self.header], *self.rows]
        found = [(0.0, 0.0)] * max(map(len, lines))
        for line in lines:
            for index, cell in enumerate(line):
                words, size = fmt.words(cell.text, cell.style), cell.style.size * fmt.size
                least = min(words.widest, 12) * size  # a web address may be split
                natural = least if line is lines[0] and words.natural_width(1) > 9 else words.natural_width(size)
                found[index] = (max(found[index][0], least), max(found[index][1], natural))
        return [(least + 2 * PAD * fmt.size + 0.3, most + 2 * PAD * fmt.size + 0.3) for least, most in found]

    def is_wide(self, fmt: Formatter, width: float) -> bool:
        """Whether it would be cramped in a column of this width."""
        return sum(max(least, min(most, 9 * fmt.size)) for least, most in self.widths(fmt)) > width * 1.04


def tabulate(fmt: Formatter, table: Tabulation, width: float) -> list[FlowBox]:
    if table.sideways and sum(most for _, most in table.sideways.widths(fmt)) <= width:
        table = table.sideways
    widths = table.widths(fmt)
    if not widths:
        return []
    least, natural = (sum(column) for column in zip(*widths, strict=True))
    if least > width:
        if fmt.size > SMALLEST:
            return tabulate(fmt.sized(max(fmt.size * width / least - 0.1, SMALLEST)), table, width)
        fmt.overflow("a table has more columns than fit across the page", "split it, or swap its rows and columns")
    parts = min(int(width // (natural * 1.1 + fmt.size)), len(table.rows) // (FOLD_FROM // 2), 4)
    if table.fold and parts > 1 and len(table.rows) <= 30 * parts:
        each = -(-len(table.rows) // parts)
        columns = enumerate(shares([1] * parts, width, fmt.size))
        cut = [(x, part, table.rows[n * each : (n + 1) * each]) for n, (x, part) in columns]
        return [row((x, stack(_rows(fmt, replace(table, rows=rows), widths, part))) for x, part, rows in cut if rows)]
    # A rulebook can take another page, but a sheet may need every line.
    return together(_rows(fmt, table, widths, width), fmt.tallest * (1 if fmt.linked else 0.65))


def header_row(fmt: Formatter, labels: Sequence[tuple[Text | str, Style, float, float]], width: float) -> FlowBox:
    """Each label comes with its style, left edge and width."""
    fill = fmt.ground if fmt.low_ink else fmt.strong
    own, pad = fmt.on(fill), PAD * fmt.size
    ink = fmt.strong if fmt.low_ink else on_color(fill)
    cells = []
    for text, style, x, measure in labels:
        inset = min(pad, measure * 0.08) if style.align == "center" else pad
        cells.append((x + inset, own.fitted(text, measure - 2 * inset, style, ink, lines=3)))
    line = padded(row(cells, 0.5), 0.28 * fmt.size, 0.28 * fmt.size)
    ground = rule(0, line.height, width, ink, 1) if fmt.low_ink else Shape(0, 0, width, line.height + 0.2, fill)
    return line.over(ground)._replace(keep=True)


def _rows(fmt: Formatter, table: Tabulation, widths: list[tuple[float, float]], width: float) -> list[FlowBox]:
    columns = shares(_divide(widths, width), width)
    header = _header(fmt, table, columns, width)
    pad, boxes = PAD * fmt.size, []
    for index, cells in enumerate(table.rows):
        striped = 0.055 if index % 2 and not any(cell.shade for cell in cells) else 0.0
        placed = list(zip(cells, columns, strict=False))
        texts = []
        for cell, (x, measure) in placed:
            own = fmt.on(fmt.tint(cell.shade or striped))
            texts.append((x + pad, own.text(cell.text, measure - 2 * pad, cell.style, own.strong * cell.style.bold)))
        line = padded(row(texts, 0.5, fmt.size), fmt.gap(0.2), fmt.gap(0.2))
        shades = [Shape(x, 0, w, line.height, fmt.tint(cell.shade)) for cell, (x, w) in placed if cell.shade]
        stripe = [Shape(0, 0, width, line.height, fmt.tint(striped))] if striped else []
        last = index == len(table.rows) - 1
        foot = rule(0, line.height, width, fmt.strong if last else fmt.hairline, 0.8 if last else 0.3)
        alone = index in (0, len(table.rows) - 2) and not last and line.height < fmt.tallest / 2
        boxes.append(line.over(*stripe, *shades, foot)._replace(keep=alone, repeat=header))
    return [header, *boxes] if header else _ruled_above(fmt, boxes, width)


def _ruled_above(fmt: Formatter, boxes: list[FlowBox], width: float) -> list[FlowBox]:
    return [box._replace(marks=(*box.marks, rule(0, 0, width, fmt.strong, 0.8))) for box in boxes[:1]] + boxes[1:]


def _header(fmt: Formatter, table: Tabulation, columns: list[tuple[float, float]], width: float) -> FlowBox | None:
    if not any(label.spans if isinstance(label, Text) else label for label in table.header):
        return None
    below = table.rows[0] if table.rows else ()
    labels = []
    for index, (label, (x, measure)) in enumerate(zip(table.header, columns, strict=False)):
        style = DICE._replace(size=1.1) if is_dice(label) else LABEL
        labels.append(
            (label, style._replace(align=below[index].style.align) if index < len(below) else style, x, measure)
        )
    lines, start, spans = [header_row(fmt, labels, width)], 0, []
    for label, count in table.groups:
        spans.append((label, centered(LABEL), columns[start][0], sum(w for _, w in columns[start : start + count])))
        start += count
    if spans:
        above = header_row(fmt, spans, width)
        braces = [rule(x + 3, above.height - 0.5, w - 6, fmt.hairline) for label, _, x, w in spans if label]
        lines.insert(0, above._replace(marks=(*above.marks, *braces)))
    return stack(lines)


def _divide(widths: list[tuple[float, float]], width: float) -> list[float]:
    """Short columns get all that they want, and long ones share the rest."""
    wanted = [most for _, most in widths]
    if sum(wanted) <= width:
        return wanted
    low, high = 0.0, max(wanted)
    for _ in range(20):
        cap = (low + high) / 2
        low, high = (low, cap) if sum(_capped(widths, cap)) > width else (cap, high)
    return _capped(widths, low)


def _capped(widths: list[tuple[float, float]], cap: float) -> list[float]:
    # Past the cap a column still grows with the root of its length, so the wordiest gets the most.
    return [max(least, min(most, (cap * cap * cap * most) ** 0.25)) for least, most in widths]


def look_up(table: Lookup) -> Tabulation:
    """A game's table. A `d66` table of short entries is a square, with the first die down its side."""
    faces = "123456"
    if table.dice == parse_dice("d66") and table.short and set(table.rows) == {a + b for a in faces for b in faces}:
        rows = [[_key(table, a), *(Cell(table.rows[a + b][0], centered(CELL)) for b in faces)] for a in faces]
        return Tabulation(["", *map(table.key, faces)], rows)
    return Tabulation(table.header, [[_key(table, key), *map(Cell, cells)] for key, cells in table.rows.items()])


def _key(table: Lookup, key: str) -> Cell:
    text, is_word = table.key(key), not key[:1].isdigit() and key[:1] not in "<>"
    return Cell(text, DICE if is_dice(text) else KEY._replace(align="left") if is_word else KEY)
