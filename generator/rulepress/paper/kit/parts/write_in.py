"""Places to write, tick and put things: blanks, boxes, slots and ruled lines."""

from collections.abc import Mapping, Sequence

from rulepress.compose.looks import look_of
from rulepress.compose.stock import TokenKind, token_for
from rulepress.model.colors import mix
from rulepress.model.rules import Named
from rulepress.model.sizes import Size
from rulepress.model.values import MM
from rulepress.paper.draw.marks import Mark, Shape, rule
from rulepress.paper.faces.silhouette import silhouette
from rulepress.paper.kit.layout.boxes import FlowBox, even_rows, padded, row, shares
from rulepress.paper.kit.layout.formatter import BODY, LABEL, NORMAL_SIZE, Formatter, centered

TICK = "[]"
WRITING_LINE = 7 * MM
SHORTEST_BLANK = 10 * MM
PLAIN_SLOT = 19 * MM  # holds a 16 mm die
SLOT_GAP = 1.5 * MM
MAX_BOXES = 200


def writing_height(fmt: Formatter, most: float = 3.0) -> float:
    return WRITING_LINE * min(fmt.size / NORMAL_SIZE, 1) * min(fmt.room, most)


def tick_box(fmt: Formatter, x: float, y: float, side: float) -> Shape:
    return Shape(x, y, side, side, "#ffffff", fmt.strong, 0.8, side * 0.16)


def ruled_lines(fmt: Formatter, count: int, width: float) -> list[FlowBox]:
    """More room means more lines, once they are far enough apart."""
    height = writing_height(fmt, 1.3)
    lines = int(count * writing_height(fmt) / height + 1e-6)
    return [FlowBox(height, (rule(0, height - 0.5, width, mix(fmt.strong, 0.5, fmt.ground)),))] * lines


def blanks(fmt: Formatter, labels: Sequence[str], width: float) -> list[FlowBox]:
    """Side by side, in as few rows as leave room to write."""
    gap = fmt.size
    needs = [
        _tick_width(fmt, label[2:].strip()) if label.startswith(TICK) else fmt.width(label, LABEL) for label in labels
    ]
    least = [
        need + (0 if label.startswith(TICK) else SHORTEST_BLANK) for label, need in zip(labels, needs, strict=True)
    ]
    boxes = []
    for indexes in _wrapped(least, width, gap):
        lines = sum(not labels[index].startswith(TICK) for index in indexes)
        spare = (width - sum(needs[index] for index in indexes) - gap * (len(indexes) - 1)) / max(lines, 1)
        cells, x = [], 0.0
        for index in indexes:
            label, need = labels[index], min(needs[index], width)
            if label.startswith(TICK):
                cells.append((x, _tick(fmt, label[2:].strip(), need)))
            else:
                need = min(need, width * 0.75)
                name = padded(fmt.text(label, need, LABEL, fmt.strong), 0, 0.5)
                cells.append(
                    (x, name.over(rule(need + 2, name.height - 1, max(spare, width / 4 * (spare < 0)) - 2, fmt.muted)))
                )
                x += spare
            x += need + gap
        boxes.append(row(cells, 1, writing_height(fmt, 1.4)))
    return boxes


def ticks(fmt: Formatter, labels: Sequence[str], width: float) -> list[FlowBox]:
    """In even columns where they fit, and otherwise as closely as they pack."""
    needs = [min(_tick_width(fmt, label), width) for label in labels]
    gap = 0.8 * fmt.size
    packed = _wrapped(needs, width, gap)
    if len(packed) == 1 and max(needs) * len(needs) + gap * (len(needs) - 1) > width:
        rows = [list(zip(labels, shares(needs, width, gap), strict=True))]
    else:
        across = even_rows(len(labels), int((width + gap) // (max(needs) + gap)))
        columns = shares([1] * across, width, gap)
        rows = [list(zip(labels[start:], columns, strict=False)) for start in range(0, len(labels), across)]
    lines = [row(((x, _tick(fmt, label, measure)) for label, (x, measure) in cells), 0.5) for cells in rows]
    return [line._replace(before=fmt.gap(0.4)) for line in lines]


def tally_boxes(fmt: Formatter, counts: Mapping[str, int], width: float) -> list[FlowBox]:
    """A row of boxes for each label, grouped in fives."""
    side, step = 1.25 * fmt.size, 1.5 * fmt.size
    left = min(max(_label_width(fmt, label) for label in counts), width * 0.5) + 0.6 * fmt.size
    boxes = []
    for label, count in counts.items():
        if not 0 <= count <= MAX_BOXES:
            fmt.overflow(f'"{label}" asks for {count} boxes', f"ask for 0 to {MAX_BOXES}, or use a blank")
            continue
        marks, x, y = [], 0.0, 0.0
        for number in range(1, count + 1):
            if x and left + x + side > width:
                x, y = 0.0, y + step
            marks.append(tick_box(fmt, x, y, side))
            x += step + 0.4 * fmt.size * (number % 5 == 0)
        cells = [(0, _label(fmt, label, left - 0.5 * fmt.size)), (left, FlowBox(y + side, tuple(marks)))]
        boxes.append(row(cells)._replace(before=fmt.gap(0.4)))
    return boxes


def slots(fmt: Formatter, labels: Sequence[str], width: float) -> list[FlowBox]:
    """At true size, unless a slightly smaller one saves a row or the sheet is short of room."""
    kinds = [token_for(fmt.game, label) for label in labels]
    usual = next(filter(None, kinds), None)  # a slot that is only a label is shaped like its neighbours
    kinds = [None if label == "d6" else kind or usual for label, kind in zip(labels, kinds, strict=True)]
    sizes = [max(kind.size, 1) if kind else PLAIN_SLOT for kind in kinds]
    widest = max(sizes)
    one_row = (width - SLOT_GAP * (len(labels) - 1)) / len(labels) / widest
    scale = min(fmt.size / 9, 1, width / widest)
    if one_row >= 0.78 * scale:
        scale = min(scale, one_row)
    across = even_rows(len(labels), int((width + SLOT_GAP + 0.01) // (widest * scale + SLOT_GAP)))
    pitch = min((width + SLOT_GAP) / across, widest * scale * 1.6)
    made = [
        _slot(fmt, label, kind, max(size * scale, 1)) for label, kind, size in zip(labels, kinds, sizes, strict=True)
    ]
    boxes = []
    for start in range(0, len(labels), across):
        line = list(zip(made, sizes, strict=True))[start : start + across]
        left = (width - pitch * len(line)) / 2
        cells = ((left + pitch * n + (pitch - size * scale) / 2, box) for n, (box, size) in enumerate(line))
        boxes.append(row(cells, 0.5)._replace(before=fmt.gap(0.4)))
    return boxes


def _slot(fmt: Formatter, label: str, kind: TokenKind | None, width: float) -> FlowBox:
    """The ghost of what belongs there."""
    name, icon, color = ("", "d6", None) if label == "d6" else _describe(fmt, label)
    shape, height = (kind.shape, width * kind.height / max(kind.size, 1)) if kind else ("square", width)
    fmt = fmt.colored(color)
    own = fmt.on(fmt.tint(0.05))
    outline = silhouette(shape, Size(width, height))._replace(radius=width * 0.06, dash=(2.2, 1.8))
    outline = outline._replace(fill=own.ground, stroke=fmt.strong, weight=0.7)
    small = own.sized(min(max(width * 0.145, 6), fmt.size * 1.1))
    words = small.fitted(name, width * 0.76, centered(LABEL), own.strong, lines=2, least=4.5)
    side = width * (0.42 if name else 0.5)
    ghost = mix(fmt.strong, 0.4 if name else 0.16, own.ground)
    top = (height - side - words.height - 1) / 2
    picture: tuple[Mark, ...] = own.emblem(icon, (width - side) / 2, top, side, ghost)
    if words.height > height - side * bool(picture):
        fmt.overflow(f'"{name}" does not fit in its slot', "shorten the label, or put fewer slots in the row")
    y = top + side + 1 if picture else (height - words.height) / 2
    return FlowBox(height, (outline, *picture, words.at(width * 0.12, y)))


def _describe(fmt: Formatter, label: str) -> tuple[str, str | None, str | None]:
    """The name, icon and colour of what an id stands for. Any other label is only its own words."""
    if kind := token_for(fmt.game, label):
        return kind.front.name or kind.front.value, kind.front.icon, kind.front.color
    named = fmt.game.find(label)
    return (named.label, *look_of(fmt.game, named)) if isinstance(named, Named) else (label, None, None)


def _label_width(fmt: Formatter, label: str) -> float:
    name, icon, _ = _describe(fmt, label)
    return fmt.width(name) + 1.5 * fmt.size * bool(icon)


def _label(fmt: Formatter, label: str, width: float) -> FlowBox:
    name, icon, color = _describe(fmt, label)
    emblem = fmt.emblem(icon, 0, 0.05 * fmt.size, 1.2 * fmt.size, fmt.colored(color).strong)
    left = 1.5 * fmt.size * bool(emblem)
    return row([(left, fmt.text(name, width - left, BODY))], least=BODY.leading * fmt.size).over(*emblem)


def _tick_width(fmt: Formatter, label: str) -> float:
    return 1.6 * fmt.size + _label_width(fmt, label)


def _tick(fmt: Formatter, label: str, width: float) -> FlowBox:
    left = 1.6 * fmt.size
    return row([(left, _label(fmt, label, width - left + 0.01))]).over(
        tick_box(fmt, 0, 0.07 * fmt.size, 1.15 * fmt.size)
    )


def _wrapped(widths: Sequence[float], width: float, gap: float) -> list[list[int]]:
    """Which of `widths` share each row."""
    rows: list[list[int]] = []
    used = 0.0
    for index, need in enumerate(widths):
        if not rows or used + gap + need > width:
            rows.append([])
            used = -gap
        rows[-1].append(index)
        used += gap + need
    return rows
