"""Runs a kit's jobs, and reads the PDFs back as a viewer would."""

import re
from io import BytesIO
from itertools import combinations
from math import cos, radians, sin

import pypdfium2 as pdfium
from PIL import ImageChops
from pypdf import PdfReader

from rulepress.model.values import INCH
from rulepress.paper.kit import plan
from rulepress.paper.kit.preflight import preflight_kit
from tests.paper.support import with_print

PLANNERS = (plan.token_jobs, plan.sheet_jobs, plan.rulebook_jobs, plan.everything_jobs)

HARBOUR = """\
title: Harbour
players: 2-5
version: "2.1"
credits: {designer: The Harbour team, notice: Print it for your own table.}
roles:
  sailor: {name: Sailor}
  ship: {name: Ship, count: 1}
resources:
  cargo: {name: Cargo, of: ship, start: 2, max: 6}
conditions:
  soaked: {name: Soaked, of: sailor, icon: water-drop, color: "#2060c0", text: Your boots squelch.}
  adrift: {name: Adrift, of: [sailor, ship]}
  hidden: {of: sailor}
actions:
  haul:
    name: Haul
    by: sailor
    roll: max(roll(2, 6))
    outcomes:
      1-3: {text: You become Soaked., do: "gain(self, soaked)"}
      4-6: {text: The Ship gains 1 Cargo., do: "gain(ship, cargo, 1)"}
odds:
  hauling: {name: Odds of a Haul, action: haul}
"""


def one(planner, game, paper="a4", stem=""):
    """The single file that `planner` makes on this paper, or the one called `stem`."""
    jobs = [job for job in planner(with_print(game, paper=(paper,))) if job.label.startswith(stem)]
    (output,) = [output for job in jobs for output in job.run()]
    return output


def all_outputs(game):
    return [output for planner in PLANNERS for job in planner(game) for output in job.run()]


def findings(game):
    return [(finding.code, finding.severity) for finding in preflight_kit(game)]


def tidy(text):
    return re.sub(r"\s+", " ", text).strip()


def page_texts(output):
    with pdfium.PdfDocument(output.data) as document:
        return [tidy(page.get_textpage().get_text_range()) for page in document]


def text_of(output):
    return " ".join(page_texts(output))


def text_in(output, piece):
    x, y, width, height = piece.box
    with pdfium.PdfDocument(output.data) as document:
        return tidy(document[piece.page - 1].get_textpage().get_text_bounded(x, y, x + width, y + height))


def reader(output):
    return PdfReader(BytesIO(output.data))


def page_size(output, page=1):
    with pdfium.PdfDocument(output.data) as document:
        return document.get_page_size(page - 1)


def picture(output, page=1, scale=1):
    with pdfium.PdfDocument(output.data) as document:
        return document[page - 1].render(scale=scale).to_pil().convert("RGB")


def pages_inked_in_the_margin(output):
    """The pages with ink less than a quarter of an inch from an edge, to within a point."""
    faulty = []
    with pdfium.PdfDocument(output.data) as document:
        for number, page in enumerate(document, 1):
            image = page.render(scale=1, grayscale=True).to_pil()
            if ink := ImageChops.invert(image).getbbox():
                nearest = min(ink[0], ink[1], image.width - ink[2], image.height - ink[3])
                faulty += [number] * (nearest < INCH / 4 - 1)
    return faulty


def type_size(output, words):
    """The size, in points, at which `words` are set."""
    sizes = []
    for page in reader(output).pages:
        page.extract_text(visitor_text=lambda text, _cm, _tm, _font, size: sizes.append(size) if words in text else 0)
    return sizes[0]


def bookmarks(output):
    """Each bookmark's depth, title and page."""
    pdf = reader(output)

    def flat(entries, depth):
        for entry in entries:
            if isinstance(entry, list):
                yield from flat(entry, depth + 1)
            else:
                yield depth, entry.title, pdf.get_destination_page_number(entry) + 1

    return list(flat(pdf.outline, 0))


def links(output):
    """Each link's words, and the page or address that it leads to."""
    pdf, found = reader(output), []
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(pdf.pages, 1)}
    with pdfium.PdfDocument(output.data) as document:
        for page, shown in zip(pdf.pages, document, strict=True):
            text = shown.get_textpage()
            for link in (annotation.get_object() for annotation in page.get("/Annots", ())):
                target = numbers[link["/Dest"][0].idnum] if "/Dest" in link else link["/A"]["/URI"]
                left, bottom, right, top = map(float, link["/Rect"])
                found.append((tidy(text.get_text_bounded(left + 0.5, bottom + 2, right - 0.5, top - 2)), target))
    return found


def least_gap(output, shapes):
    """The least distance between the true outlines of two pieces, or a little less. `shapes` is by id."""
    directions = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 360, 15)]

    def reaches(piece):
        x, y, width, height = piece.box
        corners = {"hex": [(0, 0.5), (0.5, 0.25), (0.5, -0.25)]}.get(shapes[piece.id], [(0.5, 0.5), (0.5, -0.5)])
        for u, v in directions:
            reach = max(abs(u * a * width + v * b * height) for a, b in corners)
            yield u * (x + width / 2) + v * (y + height / 2), width / 2 if shapes[piece.id] == "round" else reach

    spans = [(piece.page, list(reaches(piece))) for piece in output.pieces]
    return min(
        max(middle - other - reach - more for (middle, reach), (other, more) in zip(first, second, strict=True))
        for (page, first), (next_page, second) in combinations(spans, 2)
        if page == next_page
    )
