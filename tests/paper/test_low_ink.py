"""When ink is saved, no line runs through a word."""

import pytest
from PIL import ImageChops

from rulepress.model.bundled import bundled
from rulepress.paper.draw.marks import Lettering
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.faces.face import Face
from rulepress.paper.raster import rasterise
from tests.paper.support import deck_game

CARD = {"name": "Harbour Master", "type": "Ally", "cost": "12", "text": "Draw two cards, then discard one of them."}
WORDS = 'words: {top: 38mm, left: 8mm, right: 8mm, height: 12mm, valign: middle, text: "{{ name }}", size: 14pt'
PANEL = "panel: {top: 44mm, left: 20mm, right: 4mm, bottom: 4mm"


def saving_ink(game):
    deck = game.decks["deck"]
    return faces_of(game).face(deck, *deck.cards.values(), "front", True)


def drawn(face):
    return rasterise(page_pdf(face.page()), (round(4 * face.size.width), round(4 * face.size.height))).convert("L")


def struck(face):
    """The lines of text whose small letters share their place with any other ink."""
    texts = tuple(mark for mark in face.marks if isinstance(mark, Lettering))
    others = ImageChops.difference(drawn(face), drawn(Face(face.size, texts)))
    for letters in texts:
        for line in letters.paragraph.lines:
            baseline = letters.y + line.baseline
            left, right = letters.x + line.runs[0].x, letters.x + line.runs[-1].x + line.runs[-1].width
            area = (left, baseline - letters.paragraph.size / 2, right, baseline - 0.5)
            if others.crop([round(4 * edge) for edge in area]).getextrema()[1] > 40:
                yield "".join(run.text for run in line.runs)


@pytest.mark.parametrize(
    "boxes",
    [
        (PANEL + ", fill: teal}", WORDS + ", fill: gold}"),
        (PANEL + ", fill: teal}", WORDS + "}"),
        (PANEL + ", stroke: teal, shape: ellipse}", WORDS + ", halo: white}"),
        (PANEL + ", fill: teal, rotate: 20}", WORDS + "}"),
        (PANEL + ", fill: teal}", WORDS + ', fill: "#ffffffdd"}'),
        (WORDS + "}", PANEL + ", fill: teal, opacity: 0.2}"),
        ("bar: {top: 43.5mm, height: 1mm, fill: white}", WORDS + "}"),
    ],
)
def test_in_a_games_own_layout(tmp_path, boxes):
    face = saving_ink(deck_game(tmp_path, [CARD], layout="boxes:\n" + "".join(f"  {box}\n" for box in boxes)))
    assert list(struck(face)) == []
    assert drawn(face).crop((0, 440, 720, 560)).getextrema()[0] < 100  # and the words are still there


@pytest.mark.parametrize("frame", ["solid", "ornate", "bold"])
@pytest.mark.parametrize("layout", sorted(path.stem for path in bundled("layouts").glob("*.yaml")))
def test_in_the_built_in_layouts(tmp_path, layout, frame):
    game = deck_game(tmp_path, [CARD], f"theme: {{frame: {frame}}}", f"layout: {layout}")
    assert list(struck(saving_ink(game))) == []


def test_a_box_still_hides_what_it_hid(tmp_path):
    layout = f"boxes:\n  {PANEL}, fill: teal}}\n  {WORDS}}}\n  cover: {{inset: 2mm, fill: gold}}\n"
    assert drawn(saving_ink(deck_game(tmp_path, [CARD], layout=layout))).crop((40, 40, 680, 968)).getextrema()[0] == 255
