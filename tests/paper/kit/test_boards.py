import json
from itertools import pairwise, product
from math import ceil
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from rulepress.check.run import check_path
from rulepress.cli.main import main
from rulepress.model.sizes import PAPER_SIZES, Size
from rulepress.model.values import MM
from rulepress.paper.boards.face import board_plan
from rulepress.paper.boards.plan import overlap
from rulepress.paper.kit.plan import board_jobs, everything_jobs
from rulepress.paper.kit.reprint import chosen_pages, kit_items
from rulepress.paper.press.tiling import OVERLAP, tiling, usable
from tests.docs.test_examples import FENCE
from tests.paper.kit.pdfs import one, page_size, page_texts, pages_inked_in_the_margin, picture, text_of
from tests.paper.support import picture as picture_file
from tests.paper.support import with_print
from tests.support import ROOT, make_game, write_files

MANUAL = next(body for _, name, body in FENCE.findall((ROOT / "docs/boards.md").read_text(encoding="utf-8")) if name)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return make_game(tmp_path_factory.mktemp("game"), MANUAL)


def plan_of(tmp_path, board, more=""):
    game = make_game(tmp_path, f"title: T\n{more}\nboards: {{b: {board}}}")
    return board_plan(game, game.boards["b"])


def test_the_manual_s_game_builds_clean_with_its_boards_in_the_manifest(tmp_path):
    folder = write_files(tmp_path / "salt", {"game.yaml": MANUAL})
    assert (
        main(["build", str(folder), "--strict", "--only", "boards", "--workers", "1", "--out", str(tmp_path / "o")])
        == 0
    )
    files = {file["path"]: file for file in json.loads((tmp_path / "o/salt/manifest.json").read_text())["files"]}
    assert [(piece["id"], piece["page"]) for piece in files["print/map-a4.pdf"]["pieces"]] == [
        ("map", page) for page in range(1, 6)
    ]
    assert files["print/map-a4.pdf"]["kind"] == files["print/map-full-size.pdf"]["kind"] == "board"
    assert len(files["print/caravan-letter.pdf"]["pieces"]) == 4


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_parts_glued_together_are_the_full_size_board(game, paper):
    tiled, whole = one(board_jobs, game, paper, f"map ({paper}"), one(board_jobs, game, paper, "map (full")
    assert page_size(whole) == pytest.approx((457 * MM, 457 * MM), abs=0.01)
    expected = picture(whole, scale=2)
    glued = Image.new("RGB", expected.size, "magenta")
    for part, piece in zip(tiling(Size(457 * MM, 457 * MM), PAPER_SIZES[paper]), tiled.pieces, strict=True):
        x, y, width, height = piece.box
        top = page_size(tiled, piece.page)[1] - y - height
        cut = picture(tiled, piece.page, 2).crop([round(2 * edge) for edge in (x, top, x + width, top + height)])
        glued.paste(cut, (round(2 * part.area.x), round(2 * part.area.y)))
    difference = ImageChops.difference(glued.reduce(16), expected.reduce(16)).crop((0, 0, 160, 160))
    assert max(high for _, high in ImageStat.Stat(difference).extrema) < 45
    assert "Assembly key" in text_of(tiled)
    assert all(f"Part {n} of" in text for n, text in enumerate(page_texts(tiled)[: len(tiled.pieces)], 1))
    assert pages_inked_in_the_margin(tiled) == []


def test_any_board_is_covered_by_parts_that_fit_and_no_plain_grid_takes_fewer():
    random = Random(3)
    for _ in range(150):
        board = Size(random.uniform(60, 1500) * MM, random.uniform(290, 1500) * MM)
        paper = PAPER_SIZES[random.choice(["a4", "letter", "a3"])]
        parts = tiling(board, paper)
        for area, page, _ in parts:
            assert area.width <= usable(page).width + 0.01 and area.height <= usable(page).height + 0.01
        for x, y in product(*([side * n / 13 for n in range(14)] for side in board)):
            assert any(part.area.grown(0.01).holds(x, y) for part in parts)
        grids = (zip(board, usable(page), strict=True) for page in (paper, paper.turned()))
        counts = ([ceil((side - OVERLAP) / (room - OVERLAP)) for side, room in grid] for grid in grids)
        assert len(parts) <= min(across * down for across, down in counts)


def test_small_mats_share_a_page_and_follow_the_table(tmp_path):
    game = make_game(tmp_path, "title: T\nplayers: 2-5\nroles: {p: {}}\nboards: {m: {size: 180x80mm, of: p}}")
    assert [piece.page for piece in one(board_jobs, game, stem="m (a4").pieces] == [1, 1, 1, 2, 2]
    assert len(one(board_jobs, with_print(game, players=2), stem="m (a4").pieces) == 2


def test_in_a_duplex_kit_every_part_has_a_blank_back(game):
    kit = one(everything_jobs, with_print(game, imposition="duplex"))
    pages = [piece.page for piece in kit.pieces if piece.id == "map"]
    assert len(pages) == 5 and all(page % 2 and not page_texts(kit)[page] for page in pages)


@pytest.mark.parametrize(("shape", "step"), [("square", (20, 0)), ("hex", (20, 0)), ("flat-hex", (17.32, 10))])
def test_cells_have_their_size_and_their_names(tmp_path, shape, step):
    plan = plan_of(tmp_path, f"{{size: a3, grid: {{shape: {shape}, cell: 20mm, columns: 4, rows: 3, without: D3}}}}")
    first, second = plan.cells["A1"], plan.cells["B1"]
    assert (len(plan.cells), "D2" in plan.cells, min(first[2:]) / MM) == (11, True, pytest.approx(20))
    assert ((second.x - first.x) / MM, (second.y - first.y) / MM) == pytest.approx(step, abs=0.01)


@pytest.mark.parametrize("last", [9, 20, 99])
def test_a_track_round_the_edge_has_every_number_beside_the_last(tmp_path, last):
    plan = plan_of(tmp_path, f"{{size: 500x400mm, tracks: {{score: {{spaces: 0-{last}, around: true}}}}}}")
    spaces = [spot for spot in plan.spots if spot.card.cost]
    assert [spot.card.cost for spot in spaces] == [*map(str, range(last + 1))]
    for before, after in pairwise(spaces):
        assert overlap(before.rect, after.rect) < 0.01 < overlap(before.rect.grown(0.1), after.rect)


def test_a_place_has_room_for_its_cards(tmp_path):
    deck = "decks: {d: {size: mini-us, cards: {c: {name: C}}}}"
    plan = plan_of(tmp_path, "{size: a4, piles: {d: {cards: 3, at: [50%, 100mm]}}}", deck)
    places = [spot.rect for spot in plan.spots if spot.kind == "pile"]
    assert [(round(rect.width / MM), round(rect.height / MM)) for rect in places] == [(43, 65)] * 3
    assert places[1].center == pytest.approx((105 * MM, 100 * MM))


def test_a_board_from_a_layout_shows_it(tmp_path):
    files = {"layouts/sea.yaml": "boxes: {all: {fill: navy, text: 'Welcome to {{ name }}', size: 40pt, padding: 9mm}}"}
    game = make_game(tmp_path, "title: T\nboards: {b: {name: Skye, size: 18x12in, layout: sea}}", files)
    whole = one(board_jobs, game, stem="b (full")
    assert (text_of(whole), picture(whole).getpixel((600, 600))) == ("Welcome to Skye", (0, 0, 128))
    assert check_path(tmp_path).findings == ()


def test_a_changed_board_is_reprinted(game, tmp_path):
    changed = make_game(tmp_path, MANUAL.replace("name: Mine", "name: Pit"))
    assert [new.id for old, new in zip(kit_items(game), kit_items(changed), strict=True) if old != new] == ["map"]
    assert len(chosen_pages(changed, "a4", {("board", "map"): 1})) == 5


@pytest.mark.parametrize(
    ("board", "code", "severity", "words"),
    [
        ("size: 457x457cm", "data-limit", "error", "1,500 mm"),
        ("size: 457x457", "data-value", "error", "457x457mm"),
        ("size: 0x10mm", "data-value", "error", "too small"),
        ("name: Map", "data-missing", "error", "size"),
        ("size: 400x300mm, art: a.png", "print-resolution", "warning", "4724 × 3543"),
        ("size: 40x40mm, art: a.png", "print-board", "warning", "40x30mm"),
        ("size: a4, art: b.png", "print-art-missing", "error", "b.png"),
        ("size: a4, layout: nope", "data-layout", "error", "nope"),
        ("size: a4, spaces: {s: {at: [20, 30]}}", "data-value", "error", "[40mm, 50%]"),
        ("size: a4, spaces: {s: {at: C3}}", "data-value", "error", "`grid`"),
        ("size: a4, spaces: {s: {at: [99%, 50%]}}", "print-board", "error", "runs off"),
        ("size: a4, spaces: {s: {at: [50%, 50%]}, t: {at: [51%, 50%]}}", "print-board", "warning", "covers"),
        ("size: a4, spaces: {s: {to: t}}", "data-unknown-name", "error", '"t"'),
        ("size: a4, spaces: {s: {size: 9mm, text: " + "word " * 60 + "}}", "print-overflow", "error", "fit"),
        ("size: a4, grid: hex, spaces: {s: {at: Z9}}", "print-board", "error", "no cell Z9"),
        ("size: a4, grid: {cell: 30mm, columns: 9}", "print-board", "error", "the grid runs off"),
        ("size: 1500x1500mm, grid: {cell: 3mm}", "print-limit", "error", "10,000"),
        ("size: a4, piles: [stock]", "data-unknown-name", "error", "stock"),
        ("size: a4, tracks: [score]", "data-unknown-name", "error", "spaces"),
        ("size: a5, tracks: {s: {spaces: 0-399, around: true}}", "print-board", "error", "do not fit"),
        ("size: a5, tracks: {s: {spaces: 0-999999}}", "print-limit", "error", "400"),
        ("size: a4, count: 90 per player", "data-limit", "error", "540"),
    ],
)
def test_a_fault_is_one_finding_on_its_line(tmp_path, board, code, severity, words):
    files = {"game.yaml": f"title: T\nignore: [a.png]\nboards: {{b: {{{board}}}}}", "a.png": picture_file((800, 600))}
    (finding,) = check_path(write_files(tmp_path, files)).findings
    assert (finding.code, finding.severity, finding.at.line) == (code, severity, 3)
    assert words in finding.message + finding.help
