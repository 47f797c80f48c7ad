"""Draws a face on a page. This is the only place where a card is drawn."""

from rulepress.model.colors import alpha, operands
from rulepress.model.sizes import Size
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.icons import draw_symbol
from rulepress.paper.draw.paths import outline
from rulepress.paper.draw.patterns import draw_pattern
from rulepress.paper.draw.pictures import draw_picture, draw_placeholder
from rulepress.paper.draw.text import draw_halo, draw_paragraph
from rulepress.paper.faces.marks import Emblem, Face, Figure, Fill, Letters, Outline, Picture, Stroke, Texture
from rulepress.paper.geometry import Rect, Turn

AT_THE_EDGE = 0.3  # points


def draw_face(document: Document, face: Face, x: float, y: float, bleed: float = 0.0, degrees: int = 0) -> None:
    """`x` and `y` are the bottom left of its trim; it is then turned about its middle."""
    width, height = face.size
    document.emit(f"q 1 0 0 1 {x:.3f} {y:.3f} cm")
    if degrees:
        document.emit(_turning(Turn(degrees, width / 2, height / 2)))
    document.emit(f"{outline('rect', Rect(0, 0, width, height).grown(bleed))} W n")
    for figure, opacity, turns in face.marks:
        if not isinstance(figure, Letters | Picture) and figure.color[7:]:
            figure, opacity = figure._replace(color=figure.color[:7]), opacity * alpha(figure.color)
        if isinstance(figure, Letters) and (figure.color[7:] or figure.halo[7:]):
            document.emit(" ".join(["q", *map(_turning, reversed(turns))]))
            if figure.halo:
                document.set_opacity(opacity * alpha(figure.halo))
                draw_halo(document, figure.paragraph, figure.x, figure.top, figure.halo[:7], figure.halo_width)
            document.emit("Q")
            figure, opacity = figure._replace(color=figure.color[:7], halo=""), opacity * alpha(figure.color)
        if opacity == 1 and not turns:
            _draw(document, figure, face.size, bleed)
            continue
        document.emit(" ".join(["q", *map(_turning, reversed(turns))]))
        if opacity < 1:
            document.set_opacity(opacity)
        _draw(document, figure, face.size, 0.0 if turns else bleed)
        document.emit("Q")
    document.emit("Q")


def face_pdf(face: Face, bleed: float = 0.0) -> bytes:
    document = Document(face.size.grown(bleed), packed=False)  # it lives only until it is rasterised
    draw_face(document, face, bleed, bleed, bleed)
    return document.finish()


def _draw(document: Document, figure: Figure, size: Size, bleed: float) -> None:
    if isinstance(figure, Letters):
        if figure.halo:
            draw_halo(document, figure.paragraph, figure.x, figure.top, figure.halo, figure.halo_width)
        draw_paragraph(document, figure.paragraph, figure.x, figure.top, figure.color, figure.ground)
        return
    if isinstance(figure, Emblem):
        draw_symbol(document, figure.symbol, figure.rect, figure.color)
        return
    rect = _bled(figure.outline, size, bleed) if bleed and not isinstance(figure, Stroke) else figure.outline.rect
    path = outline(figure.outline.shape, rect, figure.outline.radius)
    if isinstance(figure, Fill):
        document.emit(f"{operands(figure.color)} rg {path} f")
    elif isinstance(figure, Stroke):
        document.emit(f"q {operands(figure.color)} RG {figure.width:.2f} w {path} S Q")
    elif isinstance(figure, Texture):
        draw_pattern(document, figure.pattern, figure.outline.rect, figure.color, path)
    elif figure.art is None:
        draw_placeholder(document, rect, path)
    else:
        box = figure.outline.rect if figure.fit == "contain" else rect
        draw_picture(document, figure.art, box, figure.fit, figure.focus, clip=path)


def _bled(shape: Outline, size: Size, bleed: float) -> Rect:
    """A rectangle that reaches the cut runs on past it."""
    rect = shape.rect
    if shape.shape != "rect":
        return rect
    left = min(rect.x, -bleed) if rect.x < AT_THE_EDGE else rect.x
    bottom = min(rect.y, -bleed) if rect.y < AT_THE_EDGE else rect.y
    right = max(rect.right, size.width + bleed) if rect.right > size.width - AT_THE_EDGE else rect.right
    top = max(rect.top, size.height + bleed) if rect.top > size.height - AT_THE_EDGE else rect.top
    return Rect(left, bottom, right - left, top - bottom)


def _turning(turn: Turn) -> str:
    return " ".join(f"{entry:.4f}" for entry in turn.matrix()) + " cm"
