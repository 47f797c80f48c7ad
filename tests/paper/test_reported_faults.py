"""Faults that the users of other card tools report."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from rulepress.paper.draw.marks import Artwork, Lettering, rect_of
from rulepress.paper.export.images import image_jobs, picture_jobs
from rulepress.paper.plan import card_jobs, export_jobs
from rulepress.paper.preflight import preflight
from rulepress.paper.raster import rasterise
from rulepress.paper.typeset.words import InlineIcon
from tests.paper.support import (
    codes,
    deck_game,
    face,
    figures,
    grounds,
    look,
    numbered,
    opened,
    outputs,
    page_size,
    page_texts,
    picture,
    printed,
    text_bounds,
)
from tests.support import load_clean, write_files

SENTENCE = "Draw a card, then discard a card unless you hold a tower. "


def body(game, index):
    return max(figures(game, Lettering, index), key=lambda letters: len(letters.paragraph.lines))


def test_polish_czech_greek_and_cyrillic_letters_print_as_typed(tmp_path):
    name, text = "Příliš žluťoučký", "Zażółć gęślą jaźń, Ωμέγα, Жук ★"
    (page,) = page_texts(printed(deck_game(tmp_path, [{"name": name, "text": text}])).data)
    assert name in page and text in page


def test_a_glyph_that_no_font_has_is_a_finding_at_that_character(tmp_path):
    (finding,) = preflight(deck_game(tmp_path, [{"name": "Fox", "text": "Say 狐."}]))
    assert (finding.code, finding.severity, str(finding.at), finding.id) == (
        "print-glyph",
        "error",
        "cards.csv:2:9",
        "fox",
    )
    assert "U+72D0" in finding.message


def test_quantity_three_is_three_copies_at_home_and_one_face_for_a_vendor(tmp_path):
    game = deck_game(tmp_path, [{"name": "Torch", "count": 3}])
    assert page_texts(printed(game).data)[0].count("Torch") == 3
    files = outputs(export_jobs(game, "game-crafter"))
    assert [path for path in files if "fronts/" in path] == ["export/game-crafter/deck/fronts/torch.png"]
    assert b"Torch,3,fronts/torch.png,backs/back.png" in files["export/game-crafter/deck/quantities.csv"].data


@pytest.mark.parametrize("text", [SENTENCE * 16, "Step.\n" * 17], ids=["long", "many breaks"])
def test_a_full_card_shrinks_alone(tmp_path, text):
    game = deck_game(tmp_path, [{"name": "Full", "text": text}, {"name": "Light", "text": SENTENCE * 3}])
    assert codes(game) == []
    assert 6 <= body(game, 0).paragraph.size < 9 < body(game, 1).paragraph.size


@pytest.mark.parametrize("text", [SENTENCE * 45, "Step.\n" * 40], ids=["long", "many breaks"])
def test_below_the_floor_it_is_a_finding_and_no_word_is_clipped(tmp_path, text):
    game = deck_game(tmp_path, [{"name": "Tome", "text": text + "Omega"}])
    (finding,) = preflight(game)
    assert (finding.code, finding.severity, finding.at.line, finding.id) == ("print-overflow", "error", 2, "tome")
    pdf = card_jobs(game)[0].run()[0].data
    assert grounds(pdf)[0].holds(text_bounds(pdf, "Omega"))


def test_an_icon_sits_on_the_baseline_alone_or_amid_text(tmp_path):
    layout = 'boxes: {t: {inset: 20pt, text: "{{ text }}", size: 40pt}}'
    game = deck_game(tmp_path, [{"text": ":d1:"}, {"text": ":d1: Hill"}, {"text": "H"}], layout=layout)

    def ink_at_the_left(index):
        return ImageChops.invert(look(game, index).crop((0, 0, 122, 504))).getbbox()

    alone, amid, letter = map(ink_at_the_left, range(3))
    assert isinstance(body(game, 1).paragraph.lines[0].runs[0].ink, InlineIcon)
    assert alone == amid
    assert 0 <= alone[3] - letter[3] <= 0.15 * 80  # it may dip as a round letter does, but it does not float


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (3, 1), (18, 2)])
def test_no_blank_page(tmp_path, count, pages):
    deck = printed(deck_game(tmp_path, numbered(count)))
    assert len(page_texts(deck.data)) == deck.pages == pages


def test_a_different_back_for_each_card_with_the_last_page_part_full(tmp_path):
    deck = printed(deck_game(tmp_path, numbered(11, back="Back{}x")), imposition="duplex")
    width, _ = page_size(deck.data)
    assert deck.pages == 4
    for number, page in ((0, 0), (8, 0), (9, 2), (10, 2)):
        name, back = text_bounds(deck.data, f"Front{number}x", page), text_bounds(deck.data, f"Back{number}x", page + 1)
        front = next(ground for ground in grounds(deck.data, page) if ground.holds(name))
        assert front.holds(back._replace(left=width - back.right, right=width - back.left))


def test_missing_art_is_a_finding_and_a_placeholder(tmp_path):
    game = deck_game(tmp_path, [{"name": "Ghost", "text": "Boo.", "art": "art/ghost.png"}])
    (finding,) = preflight(game)
    assert (finding.code, finding.severity, str(finding.at)) == ("print-art-missing", "error", "cards.csv:2:12")
    (placeholder,) = figures(game, Artwork)
    x, y = rect_of(placeholder).center
    assert look(game).getpixel((round(2 * x) + 60, round(2 * y))) == (213, 213, 213)


def test_162_cards_of_one_name_each_have_their_own_art_and_file(tmp_path):
    art = {f"art/{n}.png": picture((8, 6), (n, 255 - n, 0)) for n in range(162)}
    game = deck_game(tmp_path, [{"name": "Soldier", "text": "March.", "art": path} for path in art], files=art)
    assert len({job.label for job in image_jobs(game)}) == 162
    deck = printed(game)
    pages = [rasterise(deck.data, (119, 168), page) for page in range(deck.pages)]
    for number, piece in enumerate(deck.pieces):
        x, y, _, _ = piece.box
        assert pages[piece.page - 1].getpixel((round((x + 90) / 5), round((842 - y - 160) / 5))) == (
            number,
            255 - number,
            0,
        )


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3", "tabloid", "400x600mm"])
def test_page_labels_never_touch_a_card(tmp_path, paper):
    deck = printed(deck_game(tmp_path, [{"name": "Coin", "count": 40}], deck="icon: two-coins"), paper)
    for words in ("sheet 1 of", "Print at 100%", "game-icons.net"):
        label = text_bounds(deck.data, words)
        for card in grounds(deck.data):
            assert (
                label.right < card.left or label.left > card.right or label.top < card.bottom or label.bottom > card.top
            )


def test_the_preview_is_the_pdf(tmp_path):
    game = deck_game(tmp_path, [{"name": "Torch", "cost": 2, "text": SENTENCE + ":torch:"}])
    deck = printed(game, "letter")
    x, y, width, height = (round(length * 300 / 72) for length in deck.pieces[0].box)
    on_paper = rasterise(deck.data, (2550, 3300)).crop((x, 3300 - y - height, x + width, 3300 - y))
    pictures = picture_jobs(game)
    (site,) = pictures.jobs[pictures.faces["deck", "torch", "front"].path]().run()
    inside_the_cut_marks = (20, 20, width - 20, height - 20)
    for image, tolerance in ((opened(image_jobs(game)[0].run()[0]), 0.3), (Image.open(BytesIO(site.data)), 4)):
        difference = ImageChops.difference(on_paper, image.resize(on_paper.size)).crop(inside_the_cut_marks)
        assert max(ImageStat.Stat(difference).mean) < tolerance


def test_a_spreadsheets_file_name_need_not_be_printable(tmp_path):
    game = load_clean(write_files(tmp_path, {"カード.csv": "name,text\nTorch,Light.\n"}) / "カード.csv")
    assert codes(game) == []
    assert "\0" not in page_texts(printed(game, imposition="fold").data)[0] and face(game, side="back").marks
