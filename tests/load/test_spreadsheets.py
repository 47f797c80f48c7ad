import json
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest

from rulepress.load.game import SheetOptions, load_game
from tests.support import load_clean, make_game, write_files

ROWS = [
    ["name", "text", "count", "cost", "art", "attack"],
    ["Żółw", 'Say "hi", then go;\nfast.', 3, 2, "art/a.png", 1],
    ["Příšera", "Deal 2*X <damage>.", 1, 0, "art/b.png", 4],
]
CLEAN = (
    "name,text,count,cost,art,attack\n"
    'Żółw,"Say ""hi"", then go;\nfast.",3,2,art/a.png,1\n'
    "Příšera,Deal 2*X <damage>.,1,0,art/b.png,4\n"
)


def separated(mark):
    return "".join(mark.join('"' + str(cell).replace('"', '""') + '"' for cell in row) + "\n" for row in ROWS)


def cards(path, reading=None):
    game, findings = load_game(path, reading or SheetOptions())
    assert findings == []
    return list(game.cards.values())


def read(folder, content, name="cards.csv"):
    return write_files(folder, {name: content if isinstance(content, bytes) else content.encode()}) / name


def only_finding(path, reading=None):
    (finding,) = load_game(path, reading or SheetOptions())[1]
    return finding


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def write_ods(path, rows):
    def cell(value):
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    padding = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">'
            f"{body}{padding}</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return path


@pytest.fixture
def clean(tmp_path):
    return cards(read(tmp_path / "clean", CLEAN))


def test_the_clean_file(clean):
    turtle, monster = clean
    assert (turtle.name, turtle.text.plain, turtle.count) == ("Żółw", 'Say "hi", then go;\nfast.', 3)
    assert (monster.id, monster.cost, monster.art.path, monster.extra["attack"].plain) == (
        "prisera",
        "0",
        "art/b.png",
        "4",
    )


@pytest.mark.parametrize(
    "saved",
    [
        separated(";"),
        separated("\t"),
        separated("|"),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeffMy deck, draft 3;;;;;\r\n;;;;;\r\n" + separated(";").replace('\n"P', '\n;;;;;\n\n"P') + ";;;;;\n",
        "sep=;\n" + separated(";"),
        "Cards\nType: playtest\n\n" + CLEAN,
        CLEAN.replace("name,text,count,cost,art,attack", " Title , Description,QTY,Cost ,Image,ATTACK"),
        CLEAN.replace(",3,2,", ",3.0,2.0,").replace(",4\n", ",4.0\n"),
        CLEAN.replace(",1,0,", ",,0,"),
        CLEAN.replace("art/", "art\\"),
        CLEAN + "Total,,4,2,,5\n",
        CLEAN + ",,4,,,\n",
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("name,", ",name,,").replace("Żółw,", ",Żółw,,").replace("Příšera,", ",Příšera,,"),
        CLEAN.replace(",1\n", ",1,,,\n").rstrip(),
        CLEAN.replace("Żółw,", " Żółw , "),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_deck(tmp_path, clean, saved):
    assert cards(read(tmp_path, saved)) == clean


def test_workbooks_and_lists_give_the_same_deck(tmp_path, clean):
    records = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
    assert cards(write_xlsx(tmp_path / "a.xlsx", {"Notes": [["Hello"]], "Deck": [[], ["Draft"], *ROWS]})) == clean
    assert cards(write_ods(tmp_path / "a.ods", ROWS)) == clean
    assert cards(read(tmp_path, json.dumps(records, indent="\t"), "a.json")) == clean
    assert cards(read(tmp_path, json.dumps({"cards": records}), "b.json")) == clean
    assert cards(read(tmp_path, "".join(f"- {json.dumps(record)}\n" for record in records), "a.yaml")) == clean


def test_json_escapes_and_nulls(tmp_path):
    (card,) = cards(
        read(tmp_path, json.dumps([{"name": "🎲", "text": "a/b", "cost": None, "tags": ["x", "y"]}]), "a.json")
    )
    assert (card.name, card.cost, card.extra["tags"].plain) == ("🎲", "", "x, y")


def test_a_sheet_is_chosen_by_name_and_positions_are_cells(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", {"One": ROWS, "Two": [[], [None, "name", "qty"], [None, "Ox", "many"]]})
    assert only_finding(path).code == "data-sheet"
    assert str(only_finding(path, SheetOptions(sheet="two")).at) == "a.xlsx:3:3"
    assert only_finding(path, SheetOptions(sheet="Tow")).help == 'did you mean "Two"?'


@pytest.mark.parametrize("cell", ["=A2&A2", "#REF!"])
def test_a_formula_without_a_value_is_not_taken_for_an_empty_cell(tmp_path, cell):
    finding = only_finding(write_xlsx(tmp_path / "a.xlsx", {"A": [["name", "text"], ["Ox", cell]]}))
    assert (finding.code, str(finding.at)) == ("data-formula", "a.xlsx:2:2")


def test_a_file_that_is_no_workbook(tmp_path):
    assert only_finding(read(tmp_path, CLEAN, "a.xlsx")).code == "data-file"


def test_another_encoding_is_named_with_both_remedies(tmp_path):
    path = read(tmp_path, "name,text\nÉpée,Touché\n".encode("cp1252"))
    finding = only_finding(path)
    assert (finding.at.line, "UTF-8" in finding.help, "--encoding" in finding.help) == (2, True, True)
    assert cards(path, SheetOptions(encoding="cp1252"))[0].name == "Épée"


def test_an_unguessable_text_column_lists_the_columns_and_the_flag(tmp_path):
    path = read(tmp_path, "Stage\tChore\tFrom\nDawn\tFeed the hens, then the goat\t\n", "a.tsv")
    finding = only_finding(path)
    assert "Stage, Chore, From" in finding.message
    assert "--map text=Chore" in finding.help
    (card,) = cards(path, SheetOptions(map={"text": "chore", "type": "Stage"}))
    assert (card.id, card.type, card.text.plain) == (
        "feed-the-hens-then-the-goat",
        "Dawn",
        "Feed the hens, then the goat",
    )


@pytest.mark.parametrize(
    ("content", "code", "at"),
    [
        ("name,text\nOx,Big, slow\n", "data-row", "2:8"),
        ('name,text\nOx,"Big\nYak,Slow\n', "data-syntax", "2:4"),
        ('name,text\nOx,"Big\nYak,"Slow, old"\n', "data-syntax", "2:4"),
        ("name,body,description\nOx,a,b\n", "data-column", "1:11"),
        ("name,text,Text\nOx,a,b\n", "data-column", "1:11"),
        ("name,text\n", "data-empty", "1:1"),
        ("name,qty\nOx,100234\n", "data-limit", "2:4"),
        ("name,qty\nOx,-1\n", "data-value", "2:4"),
        ("name,qty\nOx,2.5\n", "data-value", "2:4"),
        ("id,name\na,Ox\na,Yak\n", "data-duplicate", "3:1"),
        ("name,art\nOx,../x.png\n", "data-path", "2:4"),
        ("name,art\nOx,C:\\art\\x.png\n", "data-path", "2:4"),
    ],
)
def test_bad_input_names_its_cell(tmp_path, content, code, at):
    finding = only_finding(read(tmp_path, content))
    assert (finding.code, str(finding.at)) == (code, f"cards.csv:{at}")
    assert finding.help


def test_a_single_column_keeps_its_commas(tmp_path):
    assert [card.text.plain for card in cards(read(tmp_path, "text\nRun, hide\nWait\n"))] == ["Run, hide", "Wait"]


def test_made_up_ids_are_unique_and_yield_to_written_ones(tmp_path):
    deck = "id,name,count\n,Gold,0\n,Ox,\n,Ox,\nox,Yak,\n"
    yaml = "title: T\nroles: {gold: {}}\ndecks: {d: {file: d.csv}}"
    game = make_game(tmp_path, yaml, {"d.csv": deck})
    assert {id: card.count for id, card in game.cards.items()} == {"gold-2": 0, "ox-2": 1, "ox-3": 1, "ox": 1}


def test_a_back_is_a_picture_or_a_line_of_text(tmp_path):
    first, second = load_clean(read(tmp_path, "name,back\nA,art\\Back.PNG\nB,Age II\n")).cards.values()
    assert (first.back.image.path, second.back.text) == ("art/Back.PNG", "Age II")


def test_a_yaml_deck_beside_the_game_is_not_merged_into_it(tmp_path):
    game = make_game(tmp_path, "title: T\ndecks: {d: {file: d.yaml}}", {"d.yaml": "- {name: Ox, text: Moo}"})
    assert list(game.cards) == ["ox"]


@pytest.mark.parametrize("last", ["Total,Win the game.,2", "Total,,3", "7,,2"])
def test_a_card_is_not_taken_for_a_row_of_totals(tmp_path, last):
    assert len(cards(read(tmp_path, f"name,text,count\nOx,Moo.,2\n{last}\n"))) == 2


def test_scripts_with_no_game_to_run_in_are_a_warning(tmp_path):
    finding = only_finding(read(tmp_path, 'name,text,do\nOx,Gain 1 Hay.,"gain(self, hay)"\n'))
    assert (finding.code, finding.severity) == ("data-no-game", "warning")
