"""Workbooks print as their authors see them."""

import zipfile
from datetime import datetime

import odfdo
import openpyxl
import pytest
from openpyxl.comments import Comment

from rulepress.check.run import check_path
from rulepress.load.game import SheetOptions, load_game
from tests.load.test_spreadsheets import ROWS, cards, only_finding, write_xlsx
from tests.paper.support import words_on
from tests.support import make_game


def workbook(path, rows, change):
    book = openpyxl.load_workbook(write_xlsx(path, {"Deck": rows}))
    change(book.active)
    book.save(path)
    return path


def repacked(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, change(content))
    return path


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.4, "0%", "40%"),
        (0.75, "# ?/?", "3/4"),
        (2, "+0;-0;0", "+2"),
        (2 / 3, "0.0", "0.7"),
        (3, "0.0", "3.0"),
        (2500, '#,##0" €"', "2,500 €"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (datetime(2031, 3, 4), "d mmm", "4 Mar"),
        (datetime(2031, 3, 4), "mm-dd-yy", "2031-03-04"),
    ],
)
def test_a_number_prints_in_its_format(tmp_path, value, format, shown):
    def formatted(sheet):
        sheet["B2"].number_format = format

    (card,) = cards(workbook(tmp_path / "a.xlsx", [["name", "cost"], ["Ox", value]], formatted))
    assert card.cost == shown


def test_a_count_and_a_layouts_test_go_by_the_value_under_the_format(tmp_path):
    def formatted(sheet):
        sheet["B2"].number_format, sheet["C2"].number_format = '0" copies"', "$#,##0"

    workbook(tmp_path / "d.xlsx", [["name", "count", "price"], ["Ox", 3, 1500]], formatted)
    layout = 'boxes: {dear: {if: price > 1000, text: "{{ price }}"}}'
    game = make_game(tmp_path, "decks: {d: {file: d.xlsx, layout: own}}", {"layouts/own.yaml": layout})
    assert (game.cards["ox"].count, words_on(game)) == (3, ["$1,500"])


MERGED = [["name", "type", "count"], ["Ox", "Beast", 2], ["Yak"], [], ["Imp"]]
SPREAD = [("Ox", "Beast", 2), ("Yak", "Beast", 2), ("Imp", "", 1)]


def test_a_merged_value_holds_for_each_of_its_rows_and_a_comment_is_not_read(tmp_path):
    def merge(sheet):
        sheet["A2"].comment = Comment("Too strong", "A")
        for cells in ("B2:B4", "C2:C4", "A3:A4"):
            sheet.merge_cells(cells)

    assert [(c.name, c.type, c.count) for c in cards(workbook(tmp_path / "a.xlsx", MERGED, merge))] == SPREAD


def test_an_ods_sheet_has_its_merges_and_its_shown_text_without_its_comments(tmp_path):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Deck")
    table.set_values([[*MERGED[0], "cost"], *MERGED[1:]])
    table.set_cell("D2", odfdo.Cell(0.25, text="25 %", cell_type="percentage"))
    remarked = table.get_cell("A2")
    remarked.append(odfdo.Annotation("Too strong", creator="A", name="a"))
    table.set_cell("A2", remarked)
    for cells in ("B2:B3", "C2:C3"):
        table.set_span(cells)
    document.body.clear()
    document.body.append(table)
    document.save(tmp_path / "a.ods")
    found = cards(tmp_path / "a.ods")
    assert ([(card.name, card.type, card.count) for card in found], found[0].cost) == (SPREAD, "25 %")


def test_only_the_sheet_in_use_is_held_to_the_limits(tmp_path):
    def far_cells(sheet):
        log = sheet.parent.create_sheet("Log")
        log["A900000"], log["XFD1"], log["A2"] = 1, 2, "=1/0"

    path = workbook(tmp_path / "a.xlsx", ROWS, far_cells)
    assert len(cards(path)) == 2
    assert only_finding(path, SheetOptions(sheet="Log")).code == "data-limit"


def test_each_sheet_is_a_deck_or_is_named(tmp_path):
    sheets = {"Beasts": [["name", "text"], ["Ox", "Moo."]], "Old (2)": [["Nom", "Effet"], ["Yak", "Dors."]]}
    path = write_xlsx(tmp_path / "a.xlsx", {**sheets, "Sums": [[1, 2]], "Empty": []})
    rivals, unread = (finding for finding in check_path(path).findings if finding.is_shown)
    assert "--sheet Beasts --sheet old_2" in rivals.help
    assert (unread.message, unread.severity) == ('the sheet "Sums" is not read', "note")
    report = check_path(path, reading=SheetOptions(sheet="Beasts", more_sheets=("old_2",), ignore=("Sums",)))
    decks = {deck.label: list(deck.cards) for deck in report.game.decks.values()}
    assert ([f for f in report.findings if f.is_shown], decks) == ([], {"Beasts": ["ox"], "Old (2)": ["yak"]})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
            b"http://purl.oclc.org/ooxml/spreadsheetml/main",
        ),
        (b'<family val="2"', b'<family val="34"'),
        (b"<pageMargins ", b'<pageMargins vendor="1" '),
    ],
)
def test_what_other_programs_write_into_an_xlsx_file_does_no_harm(tmp_path, old, new):
    path = write_xlsx(tmp_path / "a.xlsx", {"Deck": ROWS})
    clean = cards(path)
    assert old in unpacked(path) and cards(repacked(path, lambda part: part.replace(old, new))) == clean


def unpacked(path):
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize("kept", [0, 0.5, 0.99])
def test_a_half_saved_workbook_is_an_error(tmp_path, kept):
    path = write_xlsx(tmp_path / "a.xlsx", {"Deck": ROWS})
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    (finding,) = load_game(path)[1]
    assert (finding.code, "half saved" in finding.message) == ("data-file", True)


def test_pasted_pictures_are_noted_until_they_are_ignored_alone_or_in_a_list(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", {"Deck": ROWS})
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/media/image1.png", b"")
    assert only_finding(path).code == "unused-file"
    for written in ("pictures", "attack,Pictures"):
        assert load_game(path, SheetOptions(ignore=(written,)))[1] == []
