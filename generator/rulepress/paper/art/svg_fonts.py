"""The bundled fonts as reportlab's own, for the text inside an SVG."""

from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from rulepress.model.bundled import bundled
from rulepress.paper.typeset.fonts import BODY_FILES


@cache
def svg_font(bold: bool = False, italic: bool = False) -> str:
    name = BODY_FILES[bold, italic]
    pdfmetrics.registerFont(TTFont(name, bundled("fonts") / f"{name}.ttf"))
    return name
