from collections import Counter

import pytest

from rulepress.model.output import Output
from rulepress.model.sizes import PAPER_SIZES
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.painter import paint
from rulepress.paper.kit.reprint import chosen_pages, kit_items
from tests.paper.kit.pdfs import HARBOUR, text_of
from tests.paper.support import with_print
from tests.support import make_game

GAME = f"""{HARBOUR}
tokens: {{flag: {{count: 2, back: {{name: Struck}}}}}}
tracks: {{cargo: {{}}}}
sheets:
  chances: {{blocks: [{{show: hauling}}]}}
  slip: {{size: half, count: 4, blocks: [{{blanks: Bid}}]}}
"""


def keys(folder, yaml):
    return {(item.kind, item.id): item.key for item in kit_items(make_game(folder, yaml))}


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("title: Harbour", "# A comment.\n\ntitle:   'Harbour'", set()),
        ("gain(ship, cargo, 1)", "gain(ship, cargo, 2)", set()),
        ("max(roll(2, 6))", "roll(2, 6)[1]", set()),
        ("count: 4", "count: 8", set()),
        ("count: 2", "count: 3", set()),
        ("max(roll(2, 6))", "max(roll(3, 6))", {("sheet", "chances")}),
        ("boots squelch", "hat drips", {("sheet", "reference")}),
        ("#2060c0", "#c02060", {("token", "soaked"), ("sheet", "reference")}),
        ("Struck", "Lowered", {("token", "flag")}),
        ("max: 6", "max: 7", {("track", "cargo"), ("sheet", "reference")}),
        ('"2.1"', '"2.2"', {("sheet", "reference"), ("sheet", "chances"), ("sheet", "slip")}),
    ],
)
def test_a_key_changes_exactly_when_the_print_does(tmp_path, old, new, changed):
    assert old in GAME
    before, after = keys(tmp_path / "old", GAME), keys(tmp_path / "new", GAME.replace(old, new))
    assert {item for item in before if before[item] != after[item]} == changed


def test_only_the_chosen_pieces_are_printed(tmp_path):
    document = Document(PAPER_SIZES["a4"])
    chosen = {("token", "soaked"): 2, ("track", "cargo"): 1, ("sheet", "slip"): 4}
    pieces = paint(document, chosen_pages(make_game(tmp_path, GAME), "a4", chosen))
    assert Counter(piece.id for piece in pieces) == {"soaked": 2, "cargo.track": 1, "slip": 4}
    text = text_of(Output("", "", document.finish()))
    assert (text.count("Soaked"), text.count("Bid"), text.count("Adrift")) == (2, 4, 0)


def test_for_duplex_no_piece_lands_on_the_back_of_another(tmp_path):
    game = with_print(make_game(tmp_path, GAME), imposition="duplex")
    chosen = {("token", "soaked"): 1, ("sheet", "chances"): 1, ("sheet", "slip"): 4}
    pieces = paint(Document(PAPER_SIZES["a4"]), chosen_pages(game, "a4", chosen))
    assert sorted({piece.page for piece in pieces}) == [1, 3, 5, 7]
