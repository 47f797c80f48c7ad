"""Geometry, read from the PDFs themselves."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from rulepress.model.icons import ICON_CREDIT
from rulepress.model.sizes import CARD_SIZES, PAPER_SIZES, card_size, paper_size
from rulepress.model.values import MM
from rulepress.paper.plan import card_jobs, export_jobs
from rulepress.paper.raster import rasterise
from tests.paper.support import (
    codes,
    deck_game,
    grounds,
    is_embedded,
    numbered,
    outputs,
    page_size,
    page_texts,
    printed,
    text_bounds,
    with_print,
)

TENTH_MM = 0.1 * MM


def ink_bounds(pdf, page=0):
    """How near the ink comes to the left, top, right and bottom edges, in points."""
    width, height = page_size(pdf, page)
    image = rasterise(pdf, (round(2 * width), round(2 * height)), page)
    left, top, right, bottom = ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()
    return left / 2, top / 2, width - right / 2, height - bottom / 2


def ground_of(pdf, words, page):
    where = text_bounds(pdf, words, page)
    return next(ground for ground in grounds(pdf, page) if ground.holds(where))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_to_a_page_and_the_manifest_says_where(tmp_path, paper):
    deck = printed(deck_game(tmp_path, numbered(10)), paper)
    assert page_size(deck.data) == pytest.approx(PAPER_SIZES[paper], abs=0.01)
    assert [len(grounds(deck.data, page)) for page in range(deck.pages)] == [9, 1]
    for number, piece in enumerate(deck.pieces):
        ground = ground_of(deck.data, f"Front{number}x", piece.page - 1)
        assert (ground.left, ground.bottom, *ground.size) == pytest.approx(piece.box, abs=0.02)
        assert ground.size == pytest.approx((180, 252), abs=TENTH_MM)


@pytest.mark.parametrize("size", [*CARD_SIZES, "70x120mm", "poker landscape"])
def test_every_card_size_is_cut_true(tmp_path, size):
    deck = printed(deck_game(tmp_path, numbered(2), deck=f"size: {size}"))
    assert [ground.size for ground in grounds(deck.data)] == [pytest.approx(card_size(size), abs=TENTH_MM)] * 2


@pytest.mark.parametrize(
    ("paper", "size", "count", "landscape"),
    [("a3", "poker", 18, True), ("legal", "poker", 10, True), ("tabloid", "poker", 18, True), ("a4", "tarot", 4, False),
     ("letter", "mini", 18, True), ("330x480mm", "poker", 21, True)],
)  # fmt: skip
def test_paper_lies_whichever_way_holds_more(tmp_path, paper, size, count, landscape):
    deck = printed(deck_game(tmp_path, [{"name": "Coin", "count": 30}], deck=f"size: {size}"), paper)
    width, height = page_size(deck.data)
    assert sorted((width, height)) == pytest.approx(sorted(paper_size(paper)), abs=0.01)
    assert (len(grounds(deck.data)), width > height) == (count, landscape)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"imposition": "duplex", "offset": (2 * MM, 2 * MM)},
        {"imposition": "fold"},
        {"bleed": 3 * MM},
        {"low_ink": True},
    ],
)
def test_nothing_enters_a_printers_margin(tmp_path, paper, settings):
    deck = printed(deck_game(tmp_path, [{"name": "Coin", "count": 18}], deck="icon: two-coins"), paper, **settings)
    for page in range(min(deck.pages, 2)):
        assert min(ink_bounds(deck.data, page)) >= 6.35 * MM - 0.6  # to within a pixel


def test_on_letter_the_upright_cuts_are_marked_on_the_cards_themselves(tmp_path):
    deck = printed(deck_game(tmp_path, numbered(9, color="white")), "letter")
    image = rasterise(deck.data, (612 * 4, 792 * 4)).convert("L")
    for x in (36, 216, 396, 576):
        for y in (18 + 2, 792 - 18 - 2):
            assert min(image.getpixel((4 * x + nudge, 4 * y)) for nudge in (-1, 0)) < 160


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_page_has_a_ruler_embedded_fonts_and_no_scaling(tmp_path, paper):
    deck = printed(deck_game(tmp_path, numbered(1), "version: v1.2"), paper)
    reader = PdfReader(BytesIO(deck.data))
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    assert fonts and all(map(is_embedded, fonts))
    (text,) = page_texts(deck.data)
    assert "Print at 100%" in text and text.count("v1.2") == 2  # on the card, and in the page's label


@pytest.mark.parametrize(
    ("paper", "flip", "sideways"),
    [("a4", "long", True), ("letter", "short", False), ("a3", "long", False), ("a3", "short", True)],
)
def test_each_back_lies_behind_its_front_on_a_part_full_page(tmp_path, paper, flip, sideways):
    deck = printed(deck_game(tmp_path, numbered(4, back="Back{}x")), paper, imposition="duplex", flip=flip)
    width, height = page_size(deck.data)
    for number in range(4):
        front, back = ground_of(deck.data, f"Front{number}x", 0), ground_of(deck.data, f"Back{number}x", 1)
        expected = (width - front.right, front.bottom) if sideways else (front.left, height - front.top)
        assert (back.left, back.bottom) == pytest.approx(expected, abs=TENTH_MM)
        # The words on a back are below its middle, unless it has been turned to suit the flip.
        assert (text_bounds(deck.data, f"Back{number}x", 1).top < back.bottom + 126) == sideways


def test_the_saved_offset_moves_only_the_backs(tmp_path):
    game = deck_game(tmp_path, numbered(1), "print: {imposition: duplex, offset: [1.5mm, -2mm]}")
    moved, straight = printed(game).data, printed(game, offset=()).data
    assert grounds(moved, 0) == grounds(straight, 0)
    ((after,), (before,)) = grounds(moved, 1), grounds(straight, 1)
    assert (after.left - before.left, after.bottom - before.bottom) == pytest.approx((1.5 * MM, -2 * MM), abs=0.02)


def test_the_calibration_scales_are_centred_on_the_fronts_cross(tmp_path):
    sheet = outputs(export_jobs(deck_game(tmp_path, numbered(1)), "calibration"))[
        "export/calibration/calibration-a4.pdf"
    ]
    width, height = page_size(sheet.data)
    right, up = text_bounds(sheet.data, "right, in mm", 1), text_bounds(sheet.data, "up, in mm", 1)
    assert ((right.left + right.right) / 2, (up.bottom + up.top) / 2) == pytest.approx((width / 2, height / 2), abs=0.6)
    front = rasterise(sheet.data, (1190, 1684)).convert("L")
    assert front.getpixel((595, 842 + 113)) < 128 and front.getpixel((595 + 113, 842)) < 128


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("a4", "mini-us"), ("letter", "tarot")])
def test_folding_brings_each_back_behind_its_front(tmp_path, paper, size):
    deck = printed(deck_game(tmp_path, numbered(2, back="Back{}x"), deck=f"size: {size}"), paper, imposition="fold")
    width, height = page_size(deck.data)
    for number in range(2):
        front, back = ground_of(deck.data, f"Front{number}x", 0), ground_of(deck.data, f"Back{number}x", 0)
        mirrors = [(width - front.right, front.bottom), (front.left, height - front.top)]
        assert (back.left, back.bottom) in [pytest.approx(mirror, abs=TENTH_MM) for mirror in mirrors]


def test_bleed_runs_past_the_cut_and_a_gap_parts_the_cards(tmp_path):
    deck = printed(deck_game(tmp_path, numbered(2)), bleed=2 * MM, gap=3 * MM)
    first, second = grounds(deck.data)
    assert first.size == pytest.approx((180 + 4 * MM, 252 + 4 * MM), abs=TENTH_MM)
    assert second.left - first.right == pytest.approx(3 * MM, abs=TENTH_MM)
    assert deck.pieces[0].box == pytest.approx((first.left + 2 * MM, first.bottom + 2 * MM, 180, 252), abs=0.02)


def test_low_ink_keeps_the_words_and_a_fifth_of_the_ink_or_less(tmp_path):
    def ink(pdf):
        return sum(
            (255 - level) * count for level, count in enumerate(rasterise(pdf, (300, 424)).convert("L").histogram())
        )

    game = deck_game(tmp_path, numbered(9))
    saving = printed(game, low_ink=True).data
    assert ink(saving) < ink(printed(game).data) / 5
    assert page_texts(saving)[0].count("Draw a card.") == 9


def test_icons_are_credited_only_where_they_are_used(tmp_path):
    assert (
        ICON_CREDIT in page_texts(printed(deck_game(tmp_path / "a", [{"text": "Pay :two-coins:."}]), "letter").data)[0]
    )
    assert ICON_CREDIT not in page_texts(printed(deck_game(tmp_path / "b", [{"text": "Roll :d6:."}])).data)[0]
    only_on_backs = deck_game(tmp_path / "c", numbered(1), "theme: {icon: compass}")
    assert ICON_CREDIT in page_texts(printed(only_on_backs, imposition="duplex").data)[0]


def test_a_deck_with_no_copies_makes_no_file(tmp_path):
    assert card_jobs(deck_game(tmp_path, numbered(2, count="0"))) == []


def test_a_card_too_large_for_its_paper_is_a_finding(tmp_path):
    game = deck_game(tmp_path, numbered(1), deck="size: 200x280mm")
    assert codes(with_print(game, paper=("a3",))) == []
    assert codes(with_print(game, paper=("a4",))) == ["print-paper"]
