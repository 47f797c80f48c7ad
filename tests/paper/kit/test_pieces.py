from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

from rulepress.check.run import check_path
from rulepress.cli.main import main
from rulepress.model.values import MM
from rulepress.paper.kit.plan import everything_jobs, token_jobs
from rulepress.paper.plan import card_jobs, export_jobs
from tests.paper.kit.pdfs import least_gap, one, page_size, pages_inked_in_the_margin, picture, text_in
from tests.paper.kit.test_tokens import color_at, first
from tests.paper.support import outputs, with_print
from tests.paper.support import picture as picture_file
from tests.support import make_game, write_files


def tiles(folder, keys, count=1, card="", files=None):
    return make_game(folder, f"title: T\ndecks: {{d: {{{keys}, cards: {{a: {{count: {count}, {card}}}}}}}}}", files)


@pytest.mark.parametrize(("shape", "size", "packed"), [("hex", 40, 33), ("flat-hex", 40, 33), ("round", 20, 112)])
def test_hexes_and_circles_nest(tmp_path, shape, size, packed):
    """A plain grid holds 28 and 96."""
    sheet = one(card_jobs, tiles(tmp_path, f"shape: {shape}, size: {size}mm", packed))
    assert sheet.pages == 1 and len(sheet.pieces) == packed
    assert min(sheet.pieces[0].box[2:]) == pytest.approx(size * MM, abs=0.01)
    assert least_gap(sheet, {"a": shape.removeprefix("flat-")}) > -0.01
    assert pages_inked_in_the_margin(sheet) == []


def test_no_mix_of_pieces_overlaps_or_leaves_the_page(tmp_path):
    random = Random(5)
    for trial in range(8):
        shapes = {f"t{n}": random.choice(["round", "hex", "square"]) for n in range(5)}
        sizes = (f"{id}: {{shape: {shapes[id]}, size: {random.choice([15, 30, 45])}mm" for id in shapes)
        listed = ", ".join(f"{keys}, count: {random.randint(1, 18)}}}" for keys in sizes)
        sheet = one(token_jobs, make_game(tmp_path / str(trial), f"title: T\ntokens: {{{listed}}}"), "letter")
        assert least_gap(sheet, shapes) > 1.6 * MM
        assert pages_inked_in_the_margin(sheet) == []


def test_art_is_cut_to_the_outline_of_a_token_and_of_a_tile(tmp_path):
    files = {"a.png": picture_file((600, 600), "lime")}
    token = one(token_jobs, make_game(tmp_path / "a", "title: T\ntokens: {a: {art: a.png, size: 40mm}}", files))
    tile = one(card_jobs, tiles(tmp_path / "b", "shape: hex", card="art: a.png", files=files))
    for sheet in (token, tile):
        assert color_at(sheet, sheet.pieces[0], 0.5, 0.5) == (0, 255, 0)
        assert color_at(sheet, sheet.pieces[0], 0.03, 0.03) == (255, 255, 255)


def test_a_token_takes_a_layout_and_is_held_to_its_outline(tmp_path):
    files = {"layouts/chit.yaml": "boxes: {n: {text: '{{ name }}!', size: 7pt, top: 1mm, left: 1mm}}"}
    game = make_game(tmp_path, "title: T\ntokens: {a: {name: Go, layout: chit}}", files)
    sheet = one(token_jobs, game)
    assert text_in(sheet, sheet.pieces[0]) == "Go!"
    assert [(f.code, f.at.file) for f in check_path(tmp_path).findings] == [("print-safe-zone", "layouts/chit.yaml")]


def test_a_spreadsheet_by_itself_makes_tiles(tmp_path, capsys):
    sheet = write_files(tmp_path, {"land.csv": "name,text,count\nWood,Gain 1.,5\n"}) / "land.csv"
    assert (
        main(["build", str(sheet), "--shape", "hex", "--size", "45mm", "--strict", "--out", str(tmp_path / "o")]) == 0
    )
    assert "5 cards on 1 page" in capsys.readouterr().out
    assert main(["build", str(sheet), "--shape", "hex", "--size", "4x5cm", "--out", str(tmp_path / "o")]) == 2


@pytest.mark.parametrize("imposition", ["fronts", "duplex"])
def test_a_standee_s_sides_meet_head_to_head(tmp_path, imposition):
    game = with_print(tiles(tmp_path, "shape: standee, size: 30x50mm", card="name: Knight"), imposition=imposition)
    sheet = one(card_jobs, game)
    front, back = first(sheet, "a"), first(sheet, "a", "back")
    assert (sheet.pages, text_in(sheet, front), text_in(sheet, back)) == (1, "Knight", "Knight")
    assert back.box == pytest.approx((front.box[0], front.box[1] + 50 * MM, 30 * MM, 50 * MM), abs=0.01)
    assert color_at(sheet, front, 0.1, 0.83) == color_at(sheet, back, 0.1, 0.17) == (255, 255, 255)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_tile_s_back_is_behind_it_and_only_if_it_has_one(tmp_path, flip):
    settings = {"imposition": "duplex", "flip": flip}
    assert one(card_jobs, with_print(tiles(tmp_path / "a", "shape: hex"), **settings)).pages == 1
    sheet = one(card_jobs, with_print(tiles(tmp_path / "b", "shape: flat-hex, back: Sea", 2), **settings))
    (x, y, width, height), back, page = first(sheet, "a").box, first(sheet, "a", "back"), page_size(sheet)
    behind = (page[0] - x - width, y) if flip == "long" else (x, page[1] - y - height)
    assert (back.page, *back.box[:2]) == pytest.approx((2, *behind), abs=0.02)
    assert text_in(sheet, back) == "Sea"


def test_the_svg_cuts_where_the_page_is_printed(tmp_path):
    decks = "decks: {d: {shape: hex, cards: {a: {count: 40}}}, s: {shape: standee, cards: {k: {}}}}"
    game = with_print(make_game(tmp_path, f"title: T\n{decks}\ntokens: {{t: {{}}}}"), paper=("a4",))
    files = {path.rpartition("/")[2]: file for path, file in outputs(export_jobs(game, "cut-lines")).items()}
    sheet, drawing = files["d-a4.pdf"], ElementTree.fromstring(files["d-a4-1.svg"].data)
    width, height = page_size(sheet)
    assert (drawing.get("width"), drawing.get("viewBox")) == (
        f"{width / MM:.3f}mm",
        f"0 0 {width / MM:.3f} {height / MM:.3f}",
    )
    marks, cuts = drawing[:2]
    for piece, cut in zip([piece for piece in sheet.pieces if piece.page == 1], cuts, strict=True):
        x, y, across, down = piece.box
        tip = [float(figure) * MM for figure in cut.get("points").split()[0].split(",")]
        assert tip == pytest.approx([x + across / 2, height - y - down], abs=0.02)
    for mark in marks:
        middle = [
            8 * MM * (float(mark.get(at)) + float(mark.get(n)) / 2) for at, n in (("x", "width"), ("y", "height"))
        ]
        assert picture(sheet, 1, 8).getpixel(tuple(middle)) == (0, 0, 0)
    assert len(marks) == 5 and sheet.pages == sum(name.startswith("d-a4-") for name in files) == 2
    assert [len(group) for group in ElementTree.fromstring(files["s-a4-1.svg"].data)[:3]] == [5, 1, 3]
    assert b"<ellipse" in files["tokens-a4-1.svg"].data


def test_tiles_and_tokens_share_the_kit_s_sheets(tmp_path):
    game = make_game(tmp_path, "title: T\ndecks: {d: {shape: hex, cards: {a: {count: 3}}}}\ntokens: {t: {count: 2}}")
    assert Counter((piece.id, piece.page) for piece in one(everything_jobs, game).pieces) == {("a", 2): 3, ("t", 2): 2}


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("shape: hex, size: 40x50mm", "data-value"),
        ("shape: round, size: 2mm", "data-value"),
        ("shape: square, size: 457mm", "data-limit"),
        ("shape: standee, size: 100x200mm", "print-paper"),
        ("shape: hexagon", "data-value"),
    ],
)
def test_a_piece_that_cannot_be_made_is_a_finding(tmp_path, keys, code):
    write_files(tmp_path, {"game.yaml": f"title: T\ndecks: {{d: {{{keys}, cards: {{a: {{}}}}}}}}"})
    assert {(finding.code, finding.at.line) for finding in check_path(tmp_path).findings} == {(code, 2)}
