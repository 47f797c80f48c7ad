"""The numbers on a diagram, and what they point at."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rulepress.model.chapter import Callout
from rulepress.model.colors import WHITE
from rulepress.model.columns import column_name
from rulepress.model.finding import Finding, did_you_mean
from rulepress.model.sizes import Size
from rulepress.paper.draw.marks import Mark, Shape
from rulepress.paper.geometry import Point, Rect
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.parts.headings import disc

PIN = 14.0  # points across
RIM = 1.2
_SHARES = re.compile(r"(\d{1,3}(?:\.\d+)?)\s*%\s*,\s*(\d{1,3}(?:\.\d+)?)\s*%")


def pin(fmt: Formatter, number: int, middle: Point) -> tuple[Mark, ...]:
    """Like the number of its item in the list, with a rim that parts it from any ground."""
    box = Rect(*middle, 0, 0).grown(PIN / 2)
    return Shape(*box.grown(RIM), WHITE, form="ellipse"), *disc(fmt, box.x, box.y, PIN, text=str(number))


def located(
    fmt: Formatter, callouts: Sequence[Callout], parts: Mapping[str, Sequence[Rect]], size: Size, subject: str
) -> Iterator[tuple[int, Sequence[Rect]]]:
    """Each number with its places. The first of `parts` are those worth suggesting for a name that is not there."""
    spelt = {column_name(name): rects for name, rects in reversed(list(parts.items()))}
    for callout in callouts:
        shares = _SHARES.fullmatch(callout.target)
        if shares and max(across := float(shares[1]), down := float(shares[2])) <= 100:
            yield callout.number, [Rect(size.width * across / 100, size.height * down / 100, 0, 0)]
        elif not shares and (rects := parts.get(callout.target) or spelt.get(column_name(callout.target))):
            yield callout.number, rects
        else:
            known = ", ".join([name for name in parts if "." not in name][:20])
            remedy = did_you_mean(callout.target, parts, f"use one of {known}, or a point such as 30%,45%")
            message = f'{subject} shows no "{callout.target}" to point at'
            fmt.report(Finding("data-unknown-name", "error", callout.at, message, fmt.id, remedy))
