"""Exports for print shops, as they are asked for on the command line."""

import csv
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from rulepress.cli.main import main
from rulepress.model.bundled import bundled
from tests.paper.support import page_texts
from tests.support import edit, write_files

TWO_DECKS = """title: Two
decks:
  usual: {cards: {a: {name: A}}}
  odd: {size: %s, cards: {b: {name: B}}}
"""


def build(folder, files, *flags):
    write_files(folder / "game", files)
    return main(["build", str(folder / "game"), "--out", str(folder / "out"), "--workers", "1", *flags])


def exported(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*.*") if path.suffix in (".png", ".pdf")}


@pytest.mark.parametrize(
    ("size", "pixels"),
    [
        ("euro-poker", (825, 1125)),
        ("poker landscape", (825, 1125)),
        ("bridge", (750, 1125)),
        ("70x120mm", (900, 1500)),
        ("mini", (600, 825)),
        ("square", (825, 825)),
        ("2.05x3.43in", (750, 1125)),
    ],
)
def test_the_game_crafter_gets_its_own_canvas_filled_to_the_corners(tmp_path, size, pixels):
    game = f"title: T\ndecks: {{d: {{size: {size}, cards: {{a: {{name: A, color: teal}}}}}}}}"
    assert build(tmp_path, {"game.yaml": game}, "--export", "game-crafter", "--strict") == 0
    image = Image.open(tmp_path / "out/game/export/game-crafter/d/fronts/a.png")
    assert image.size == pixels
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == (0, 128, 128)


def test_a_landscape_cards_two_tops_share_an_edge(tmp_path):
    files = {
        "game.yaml": "title: T\ndecks: {d: {size: poker landscape, layout: top, cards: {a: {name: A}}}}",
        "layouts/top.yaml": "back: top\nboxes: {top: {fill: black, top: 0, height: 10mm}}",
    }
    build(tmp_path, files, "--export", "game-crafter")
    folder = tmp_path / "out/game/export/game-crafter/d"
    front, back = (Image.open(folder / name).convert("L") for name in ("fronts/a.png", "backs/back.png"))
    assert [image.getpixel((x, 560)) for image in (front, back) for x in (60, 765)] == [0, 255, 255, 0]


@pytest.mark.parametrize(
    ("size", "preset", "said"),
    [("mini-us", "game-crafter", "the nearest size is mini "), ("150x150mm", "tuckbox", "use larger paper")],
)
def test_what_cannot_be_made_stops_no_other_deck_or_export(tmp_path, capsys, size, preset, said):
    assert build(tmp_path, {"game.yaml": TWO_DECKS % size}, "--export", f"{preset},single") == 1
    out, files = capsys.readouterr().out, exported(tmp_path / "out/game/export")
    assert "game.yaml:4" in out and "print-export" in out and said in out
    assert {"single/usual.pdf", "single/odd.pdf"} <= files
    assert [any(path.startswith(f"{preset}/{deck}") for path in files) for deck in ("usual", "odd")] == [True, False]
    assert build(tmp_path, {}, "--export", preset, "--deck", "usual") == 0


def test_text_is_held_to_where_the_shop_cuts(tmp_path, capsys):
    files = {
        "game.yaml": "title: T\ndecks: {d: {size: 58x89mm, layout: edge, cards: {a: {name: Anchor}}}}",
        "layouts/edge.yaml": "boxes: {name: {text: '{{name}}', inset: safe, align: left}}",
    }
    assert build(tmp_path, files, "--export", "drivethrucards,makeplayingcards", "--strict") == 0
    assert build(tmp_path, files, "--export", "game-crafter") == 0
    assert 'box "name" of Anchor is within 3.2 mm of where The Game Crafter cuts' in capsys.readouterr().out


def test_a_profile_on_the_command_line_may_lie_anywhere_and_a_games_may_not(tmp_path, capsys):
    (tmp_path / "own.icc").write_bytes((bundled("profiles") / "ISOcoated_v2_300_bas.icc").read_bytes())
    game, flags = TWO_DECKS % "poker", ("--export", "drivethrucards")
    assert build(tmp_path, {"game.yaml": game}, *flags, "--profile", str(tmp_path / "own.icc")) == 0
    (intent,) = PdfReader(tmp_path / "out/game/export/drivethrucards/odd.pdf").root_object["/OutputIntents"]
    assert intent["/OutputConditionIdentifier"] == "Custom"
    assert build(tmp_path, {"game.yaml": f"{game}print: {{profile: '{tmp_path / 'own.icc'}'}}"}, *flags) == 1
    assert "data-path" in capsys.readouterr().out


def test_diff_gives_a_shop_only_the_cards_that_an_owner_lacks(tmp_path, capsys):
    old = "name,text,count,back\nSame,Stay.,2,X\nMore,Go.,1,X\nWords,Draw 1.,2,X\nFlip,Turn.,1,X\nGone,End.,1,X\n"
    new = "name,text,count,back\nSame,Stay.,2,X\nMore,Go.,3,X\nWords,Draw 2.,2,X\nFlip,Turn.,1,Y\n"
    write_files(tmp_path, {"old/loot.csv": old, "new/loot.csv": new})
    sides, out = [str(tmp_path / side / "loot.csv") for side in ("old", "new")], tmp_path / "errata/export"
    command = ["diff", *sides, "--out", str(out.parent), "--export", "drivethrucards,game-crafter", "--format", "json"]
    assert main(command) == 0 and json.loads(capsys.readouterr().out)
    fronts = page_texts((out / "drivethrucards/loot.pdf").read_bytes())[1::2]
    assert [text.split()[0] for text in fronts] == ["More", "More", "Words", "Words", "Flip"]
    rows = list(csv.reader((out / "game-crafter/loot/quantities.csv").read_text().splitlines()))[1:]
    assert [row[:2] for row in rows] == [["More", "2"], ["Words", "2"], ["Flip", "1"]]
    assert exported(out / "game-crafter/loot") == {path for row in rows for path in row[2:]}
    edit(tmp_path / "new/loot.csv", "Draw 2", "Draw 1")
    assert main(command) == 0 and "fronts/words.png" not in exported(out / "game-crafter/loot")


def test_diff_needs_somewhere_to_export_to(tmp_path, capsys):
    assert main(["diff", "a.csv", "b.csv", "--export", "single"]) == 2
    assert "--out DIR" in capsys.readouterr().err
