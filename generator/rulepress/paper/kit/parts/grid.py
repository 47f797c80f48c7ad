"""Empty tables to fill in."""

from rulepress.model.colors import mix
from rulepress.model.finding import Finding
from rulepress.model.kit import WriteInGrid
from rulepress.paper.draw.marks import Mark, Shape, rule, upright
from rulepress.paper.kit.layout.boxes import FlowBox, padded, row, shares
from rulepress.paper.kit.layout.formatter import LABEL, NORMAL_SIZE, Formatter, centered
from rulepress.paper.kit.parts.tables import PAD, header_row
from rulepress.paper.kit.parts.write_in import TICK, tick_box, writing_height

SHORTEST_ROW = 0.85  # of a line's usual height: figures need less room than words


def write_in_grid(fmt: Formatter, grid: WriteInGrid, width: float) -> list[FlowBox]:
    if not grid.columns:
        return []
    columns = shares(_weights(fmt, grid, width), width)
    names = [name.removeprefix(TICK).strip() for name in grid.columns]
    labels = [(name, centered(LABEL), *column) for name, column in zip(names, columns, strict=True)]
    header = header_row(fmt, labels, width) if any(names) else None
    # A stated height gives way only as the rest of a full sheet does.
    height = grid.height * min(fmt.size / NORMAL_SIZE, 1) if grid.height else writing_height(fmt) * SHORTEST_ROW
    height += fmt.stretch / max(len(grid.labels) + grid.rows, 1)
    numbers = [str(number) if grid.numbered else "" for number in range(1, grid.rows + 1)]
    rows = [_row(fmt, grid, columns, index, label, height) for index, label in enumerate([*grid.labels, *numbers])]
    if rows:
        rows[0] = rows[0].over(rule(0, 0, width, fmt.strong, 0.8))
        rows[-1] = rows[-1]._replace(marks=(*rows[-1].marks, rule(0, rows[-1].height, width, fmt.strong, 0.8)))
    return [header, *(line._replace(repeat=header) for line in rows)] if header else rows


def _weights(fmt: Formatter, grid: WriteInGrid, width: float) -> list[float]:
    if len(grid.widths) == len(grid.columns) and min(grid.widths) > 0:
        return list(grid.widths)
    if grid.widths:
        message = f"this grid has {len(grid.columns)} columns, so it needs as many widths, each above 0"
        remedy = "give one width for each column, or leave `widths` out"
        fmt.report(Finding("print-grid-widths", "warning", grid.place("widths"), message, fmt.id, remedy))
    count = len(grid.columns)
    if count == 1 or not (grid.labels or grid.numbered):
        return [1.0] * count
    widest = max(fmt.width(label, LABEL) for label in (*grid.labels, grid.columns[0], "00"))
    first = min(widest + 2 * PAD * fmt.size, width * 0.45)
    return [first, *[(width - first) / (count - 1)] * (count - 1)]


def _row(
    fmt: Formatter, grid: WriteInGrid, columns: list[tuple[float, float]], index: int, label: str, height: float
) -> FlowBox:
    width, first = sum(measure for _, measure in columns), columns[0][1]
    own, pad = fmt.on(fmt.tint(0.09)), min(PAD * fmt.size, first * 0.08)
    style = LABEL if index < len(grid.labels) and not label.isdigit() else centered(LABEL)
    words = padded(own.fitted(label, first - 2 * pad, style, own.strong, lines=2), 1, 1)
    line = row([(pad, words)], 0.5, height)
    marks: list[Mark] = [Shape(0, 0, width, line.height, "#ffffff")]
    if label:
        marks.append(Shape(0, 0, first, line.height, own.ground))
    grey = mix(fmt.strong, 0.45)
    for number, (name, (x, measure)) in enumerate(zip(grid.columns, columns, strict=True)):
        if grid.diagonal and number == index + 1:
            marks.append(Shape(x, 0, measure, line.height, mix(fmt.strong, 0.3)))
        elif name.startswith(TICK):
            side = min(1.1 * fmt.size, line.height * 0.7, measure * 0.7)
            marks.append(tick_box(fmt, x + (measure - side) / 2, (line.height - side) / 2, side))
    marks += [upright(x, 0, line.height, grey, 0.4) for x, _ in columns[1:]]
    edges = (upright(x, 0, line.height, fmt.strong, 0.8) for x in (0, width))
    return line.over(*marks, rule(0, 0, width, grey, 0.4), *edges)
