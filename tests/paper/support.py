"""Decks made on the spot, and what their PDFs really hold."""

import csv
from dataclasses import replace
from io import BytesIO, StringIO
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from rulepress.model.finding import has_errors
from rulepress.paper.draw.marks import Lettering, Shape, leaves
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.plan import card_jobs
from rulepress.paper.preflight import preflight
from rulepress.paper.raster import rasterise
from tests.support import make_game


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def size(self):
        return self.right - self.left, self.top - self.bottom

    def holds(self, other):
        return (
            self.left <= other.left <= other.right <= self.right
            and self.bottom <= other.bottom <= other.top <= self.top
        )


def deck_game(folder, cards, yaml="", deck="", files=None, layout=None):
    """A game of one deck, `deck`, from a list of rows. `layout` is the text of a layout for it."""
    sheet = StringIO()
    writer = csv.DictWriter(sheet, list(dict.fromkeys(key for card in cards for key in card)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(cards)
    files = {
        "cards.csv": sheet.getvalue().encode(),
        **({"layouts/own.yaml": layout} if layout else {}),
        **(files or {}),
    }
    keys = ", ".join(filter(None, ("file: cards.csv", layout and "layout: own", deck)))
    return make_game(folder, f"title: Trial\ndecks:\n  deck: {{{keys}}}\n{yaml}", files)


def numbered(count, /, **columns):
    return [
        {"name": f"Front{n}x", "text": "Draw a card.", **{k: v.format(n) for k, v in columns.items()}}
        for n in range(count)
    ]


def with_print(game, **settings):
    return replace(game, print=replace(game.print, **settings))


def printed(game, paper="a4", **settings):
    """The first deck's PDF, which must pass preflight."""
    game = with_print(game, paper=(paper,), **settings)
    assert not has_errors(preflight(game)), preflight(game)
    return card_jobs(game)[0].run()[0]


def outputs(jobs):
    made = [output for job in jobs for output in job.run()]
    assert len({output.path for output in made}) == len(made)
    return {output.path: output for output in made}


def codes(game):
    return [finding.code for finding in preflight(game)]


def face(game, index=0, side="front"):
    deck = next(iter(game.decks.values()))
    return faces_of(game).face(deck, list(deck.cards.values())[index], side)


def figures(game, kind, index=0):
    return [mark for mark in leaves(face(game, index).marks) if isinstance(mark, kind)]


def fills(game, index=0):
    return [shape for shape in figures(game, Shape, index) if shape.fill]


def lines_of(paragraph):
    return ["".join(run.text for run in line.runs).strip() for line in paragraph.lines]


def words_on(game, index=0):
    return [" ".join(lines_of(letters.paragraph)) for letters in figures(game, Lettering, index)]


def look(game, index=0):
    """A card's front, at two pixels to the point."""
    front = face(game, index)
    return rasterise(page_pdf(front.page()), (round(2 * front.size.width), round(2 * front.size.height)))


def picture(size=(900, 700), color="red", format="PNG", mode="RGB", **options):
    Image.new(mode, size, color).save(file := BytesIO(), format, **options)
    return file.getvalue()


def opened(output):
    return Image.open(BytesIO(output.data))


def page_texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdfium.PdfDocument(pdf)]


def page_size(pdf, page=0):
    return pdfium.PdfDocument(pdf).get_page_size(page)


def grounds(pdf, page=0):
    """The rectangle that each card's colour covers: filled paths that no other one contains."""
    paths = pdfium.PdfDocument(pdf)[page].get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=0)
    filled = [Bounds(*path.get_bounds()) for path in paths if pdfium.raw.FPDFPath_CountSegments(path) == 5]
    return [
        bounds
        for bounds in filled
        if min(bounds.size) > 40 and not any(o != bounds and o.holds(bounds) for o in filled)
    ]


def text_bounds(pdf, words, page=0):
    """Where `words` stand on a page; None if they are not on it."""
    text = pdfium.PdfDocument(pdf)[page].get_textpage()
    if (found := text.search(words, match_case=True).get_next()) is None:
        return None
    boxes = [text.get_charbox(index) for index in range(found[0], sum(found))]
    left, bottom, right, top = zip(*boxes, strict=True)
    return Bounds(min(left), min(bottom), max(right), max(top))


def is_embedded(font):
    """For a font as pypdf reads it. Shaped text is in a composite font, and an SVG's in a simple one."""
    return "/FontFile2" in font.get_object().get("/DescendantFonts", [font])[0].get_object()["/FontDescriptor"]
