"""Draws text that has been set."""

from rulepress.model.colors import WHITE, operands, readable
from rulepress.paper.draw.copy_order import in_copy_order
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.emoji import draw_colored
from rulepress.paper.draw.icons import draw_symbol
from rulepress.paper.draw.paths import decimals
from rulepress.paper.geometry import Rect
from rulepress.paper.typeset.fonts import bundled_typeface
from rulepress.paper.typeset.lines import Paragraph
from rulepress.paper.typeset.typeface import Cluster, Typeface
from rulepress.paper.typeset.words import ICON_GAP, ICON_SIZE, InlineIcon, scale_of

ICON_DROP = 0.14  # ems below the baseline: an icon's own margin, and its overshoot
PICTURE_DROP = 0.22
ICON_CONTRAST = 3.0
THICKENING = 0.035  # ems
LINE_WEIGHT = 0.055  # ems
_LINES = {"underline": -0.15, "strike": 0.24}  # ems above the baseline
_SHIFTS = {"raised": 0.33, "lowered": -0.14}
_UPRIGHT, _SLANTED = "1 0 0 -1", "1 0 0.2 -1"
_BLANK: Cluster = ("", 0, ())
_FIGURES = bundled_typeface()


def draw_paragraph(
    document: Document,
    paragraph: Paragraph,
    x: float,
    top: float,
    color: str,
    ground: str = WHITE,
    is_halo: bool = False,
) -> None:
    """`ground` is the colour behind it, against which coloured icons are kept visible."""
    size, paint = paragraph.size, operands(color)
    operators = [f"q {paint} rg BT"]
    icons, lines, colored = [], [], []
    for line in paragraph.lines:
        y = top + line.baseline
        height = decimals(y)
        for (offset, width, ink, pieces, _, effects, _), clusters, copied in in_copy_order(line.runs, size):
            if isinstance(ink, InlineIcon):
                wide, tall = ink.size or (ICON_SIZE, ICON_SIZE)
                foot = y + (PICTURE_DROP if ink.size else ICON_DROP) * size
                icons.append((ink, Rect(x + offset + ICON_GAP * size, foot - tall * size, wide * size, tall * size)))
                if type(ink.symbol) is int:  # a die's face copies as its number
                    number = document.showing(_FIGURES, (str(ink.symbol), *pieces), size)
                    stretch = round(width / size / _FIGURES.width(f"{ink.symbol}{''.join(pieces)}"), 2)
                    operators.append(f"3 Tr {stretch} 0 0 -1 {decimals(x + offset)} {height} Tm {number} 0 Tr")
                continue
            matrix = _SLANTED if ink.slanted else _UPRIGHT
            level, em = height, size
            if effects:
                base = y - size * sum(_SHIFTS.get(effect, 0) for effect in effects)
                level, em = f"{base:.2f}", round(size * scale_of(effects), 2)
                rises = (base - _LINES[effect] * em for effect in effects if effect in _LINES)
                lines += [f" {x + offset:.2f} {rise:.2f} {width:.2f} {-LINE_WEIGHT * em:.2f} re f" for rise in rises]
            showing: tuple[str | Cluster, ...] = clusters or pieces
            if is_halo:  # PDFium copies nothing of a control character, and drops the later of two runs that are alike
                showing, copied = (*showing, _BLANK), "\n"
            shown = f"{matrix} {decimals(x + offset)} {level} Tm {document.showing(ink, showing, em)}"
            if ink.font.is_colored:
                colored.append((ink, pieces, x + offset, float(level), em))
                shown = f"3 Tr {shown} 0 Tr"
            elif ink.thickened:
                shown = f"{paint} RG {THICKENING * size:.2f} w 2 Tr {shown} 0 Tr"
            if copied:  # PDFium reads this under any tag; conforming readers only under Span, and keep to the glyphs
                shown = f"/Copied <</ActualText <feff{copied.encode('utf-16-be').hex()}>>> BDC {shown} EMC"
            operators.append(shown)
    document.emit("\n".join(operators) + f" ET{''.join(lines)} Q")
    for run in colored:
        draw_colored(document, *run, color)
    for icon, rect in icons:
        draw_symbol(document, icon.symbol, rect, readable(icon.color, ground, ICON_CONTRAST) if icon.color else color)


def draw_halo(document: Document, paragraph: Paragraph, x: float, top: float, color: str, width: float) -> None:
    """An outline to go behind the same text. It is marked as decoration, so that the words are copied once."""
    document.emit(f"/Span <</ActualText ()>> BDC q {operands(color)} RG {2 * width:.2f} w 1 j 1 Tr")
    letters = tuple(
        line._replace(
            runs=tuple(run for run in line.runs if isinstance(run.ink, Typeface) and not run.ink.font.is_colored)
        )
        for line in paragraph.lines
    )
    draw_paragraph(document, paragraph._replace(lines=letters), x, top, color, is_halo=True)
    document.emit("Q EMC")
