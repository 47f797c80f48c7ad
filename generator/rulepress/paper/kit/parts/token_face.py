"""What a token looks like."""

from dataclasses import replace

from rulepress.compose.stock import TokenFace, TokenKind
from rulepress.model.colors import BLACK, WHITE, luminance, mix, readable
from rulepress.paper.draw.marks import Layer, Mark, Shape
from rulepress.paper.kit.layout.boxes import FlowBox
from rulepress.paper.kit.layout.formatter import Formatter
from rulepress.paper.kit.parts.headings import picture_color
from rulepress.paper.typeset.lines import Style

SMALLEST_NAME = 4.5  # points
NAME = Style(size=1, bold=True, align="center", leading=1.0)
# As shares of the token's width: how wide its name may be on one line and on two.
NAME_WIDTH = {"round": (0.72, 0.6), "square": (0.82, 0.82), "hex": (0.8, 0.72)}


def silhouette(shape: str, width: float, height: float, grow: float = 0.0) -> Shape:
    """A token's outline, moved out by `grow` on every side."""
    if shape == "hex":
        side = height * (width + 2 * grow) / width
        return Shape((width - side) / 2, (height - side) / 2, side, side, form="hexagon")
    box = Shape(-grow, -grow, width + 2 * grow, height + 2 * grow)
    return box._replace(form="ellipse") if shape == "round" else box._replace(radius=max(width * 0.06 + grow, 0.1))


def token_face(
    fmt: Formatter, kind: TokenKind, face: TokenFace, bleed: float, *, cut_line: bool = True
) -> tuple[Mark, ...]:
    """A coloured rim that runs past the cut, around a picture and a name on a band."""
    width, height = kind.size, kind.height
    rim = readable(face.color, WHITE, 3) if fmt.low_ink else face.color
    ground = WHITE if fmt.low_ink else face.color
    ink = rim if fmt.low_ink else picture_color(ground)
    inner = silhouette(kind.shape, width, height, -width * 0.05)
    ring = inner._replace(stroke=rim if fmt.low_ink else WHITE, weight=width * 0.012)
    # A dark ring goes under the band, which parts it around the name.
    marks: list[Mark] = [ring if fmt.low_ink else silhouette(kind.shape, width, height, bleed)._replace(fill=rim)]
    name = _name(fmt.on(WHITE), kind, face) if face.name else None
    foot = height / 2 + width * (0.37 if kind.shape == "square" else 0.315)
    if name:
        top = foot - name.height - width * 0.03
        band = Shape(0, top - width * 0.03, width, name.height + width * 0.06, WHITE)
        within = silhouette(kind.shape, width, height) if fmt.low_ink else inner
        marks += [Layer(0, 0, (band,), clip=within), name.at(0, top)]
        head = height / 2 - width * (0.41 if kind.shape == "hex" else 0.385)
        marks += _picture(fmt.on(ground), face, width, head, band.y - width * 0.025 - head, ink)
    else:
        marks += _picture(fmt.on(ground), face, width, height / 2 - width * 0.3, width * 0.6, ink)
    if not fmt.low_ink:
        marks.append(ring)
    if cut_line:
        line = mix(WHITE if luminance(ground) < 0.06 else BLACK, 0.55, ground)
        marks.append(silhouette(kind.shape, width, height)._replace(stroke=line, weight=0.35))
    return tuple(marks)


def _name(fmt: Formatter, kind: TokenKind, face: TokenFace) -> FlowBox:
    """On one line if that is not much smaller than on two."""
    own = fmt.sized(min(max(kind.size * 0.138, 5.5), 16))
    color = readable(face.color, WHITE, 7)
    single, double = (kind.size * share for share in NAME_WIDTH[kind.shape])
    one_line = own.width(face.name, NAME) * 0.72 <= single or " " not in face.name
    measure = single if one_line else double
    own = own if one_line else own.sized(max(own.size * 0.86, SMALLEST_NAME))
    words = own.words(face.name, NAME)
    if words.line_count(double, SMALLEST_NAME) > 2 or words.widest * SMALLEST_NAME > single:
        fmt.overflow(f'"{face.name}" does not fit on its token', "give the token a shorter `name`, or a larger `size`")
        own, measure = own.sized(SMALLEST_NAME), single
        face = replace(face, name=fmt.setter.cut_to(face.name, NAME._replace(size=SMALLEST_NAME), measure - 0.05))
    box = own.fitted(face.name, measure, NAME, color, lines=1 if one_line else 2, least=SMALLEST_NAME)
    return FlowBox(box.height, (box.at((kind.size - measure) / 2, 0),))


def _picture(fmt: Formatter, face: TokenFace, width: float, top: float, side: float, ink: str) -> tuple[Mark, ...]:
    if not face.value and (icon := fmt.emblem(face.icon, (width - side) / 2, top, side, ink)):
        return icon
    style = NAME if face.value else NAME._replace(font="heading")
    measure = width * 0.6
    figure = fmt.sized(max(side * 1.02, 1)).fitted(face.value or face.initial, measure, style, ink, least=SMALLEST_NAME)
    if figure.height > max(side * 1.03, SMALLEST_NAME + 0.1):
        fmt.overflow(
            f'"{face.value}" does not fit on its token', "give the token a shorter `value`, or a larger `size`"
        )
    return (figure.at((width - measure) / 2, top + (side - figure.height) / 2 + side * 0.03),)
