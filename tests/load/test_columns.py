"""Which column is which, in the sheets of designers who never read the manual."""

import pytest

from rulepress.load.game import SheetOptions, load_game
from tests.load.test_spreadsheets import cards, only_finding, read
from tests.paper.support import picture
from tests.support import make_game, write_files


def summary(found):
    return [(card.name, card.type, card.text and card.text.plain, card.cost, card.count) for card in found]


def columns(path, reading=None):
    game, _ = load_game(path, reading or SheetOptions())
    return next(iter(game.decks.values())).columns


@pytest.mark.parametrize(
    "header",
    [
        "Card Title,Type,EffectText,Costs,Amount",
        "Nom de la carte,Type,Effets,Coût,Nombre d'exemplaires",
        "Titre,Type,Texte,Cout,Nombre",
        "Kartenname,Art,Fähigkeit,Kosten,Anzahl im Deck",
        "Nombre,Tipo,Descripción,Coste,Cantidad",
        "Nome della carta,Tipo,Effetto,Costo,Quantità",
        "NOME,TIPO,DESCRIÇÃO,CUSTO,QTD",
        "Naam,Soort,Omschrijving,Kosten,Aantal kaarten",
        "Tytuł,Typ karty,Działanie,Koszt,Ilość w talii",
        "Tytul,Rodzaj,Opis,Koszt,Ilosc",
    ],
)
def test_headings_in_other_words_and_languages(tmp_path, header):
    found = cards(read(tmp_path, f"{header}\nOx,Beast,Pull the cart.,2,3\nYak,Beast,Rest.,1,1\n"))
    assert summary(found) == [("Ox", "Beast", "Pull the cart.", "2", 3), ("Yak", "Beast", "Rest.", "1", 1)]


@pytest.mark.parametrize("amounts", [("$5", "$10"), ("200", "500"), ("1.5", "2.5")])
def test_an_amount_that_is_no_count_is_a_stat(tmp_path, amounts):
    path = read(tmp_path, "name,Amount\nOx,{}\nYak,{}\n".format(*amounts))
    assert ([card.count for card in cards(path)], columns(path)["amount"].use) == ([1, 1], "shown")


@pytest.mark.parametrize("odd", ["two", "120", "2 (promo)"])
def test_counts_with_an_odd_cell_are_still_offered_as_the_count(tmp_path, odd):
    assert columns(read(tmp_path, f"Name,Anzahl\nOx,{odd}\nYak,3\n"))["anzahl"].resembles == "count"


def test_a_column_that_a_layout_reads_keeps_its_own_name(tmp_path):
    files = {"d.csv": "Titre,Amount\nOx,5\n", "layouts/own.yaml": 'boxes: {a: {text: "{{ titre }} {{ amount }}"}}'}
    (card,) = make_game(tmp_path, "decks: {d: {file: d.csv, layout: own}}", files).cards.values()
    assert (card.name, card.count, list(card.extra)) == ("", 1, ["titre", "amount"])


@pytest.mark.parametrize(
    ("heading", "cell", "meant"),
    [
        *((typed, "3", "count") for typed in ("cuont", "Countt", "cont", "Quantitty", "quanity", "Anzhal")),
        ("txet", "Moo.", "text"),
        ("Descripton", "Moo.", "text"),
        ("Tpye", "Beast", "type"),
        *((word, "3", "") for word in ("Cast", "Coast", "Time", "Mount", "Court", "Fame", "Test", "Bank")),
        ("Capacity", "Large", ""),
    ],
)
def test_a_near_miss_is_told_from_another_word(tmp_path, heading, cell, meant):
    (column,) = columns(read(tmp_path, f"name,{heading}\nOx,{cell}\n")).values()
    assert (column.resembles if column.misspelt else "") == meant


@pytest.mark.parametrize("above", [1, 45])
def test_map_finds_its_header_on_any_row(tmp_path, above):
    path = read(tmp_path, "Party game,Second draft\n" * above + "Answers,Questions\nA sock,Why?\nSoup,\n")
    game, _ = load_game(path, SheetOptions(map={"text": "answers"}))
    assert [card.text.plain for card in game.cards.values()] == ["A sock", "Soup"]


def test_cards_above_the_header_are_not_lost_in_silence(tmp_path):
    finding = only_finding(read(tmp_path, "Ox,Pull the cart.,2\nname,text,count\nYak,Rest.,1\n"))
    assert (finding.code, finding.severity, finding.at.line) == ("unused-row", "warning", 1)


def test_a_sheet_with_no_header_keeps_its_first_card(tmp_path):
    path = read(tmp_path, "Ox,Pull the cart two spaces.,4\nYak,Rest for one whole turn.,2\n")
    assert '--map "name=column A" --map "text=column B" --show "column C"' in only_finding(path).help
    assert [card.name for card in cards(path, SheetOptions(map={"name": "column A", "text": "Column B"}))] == [
        "Ox",
        "Yak",
    ]
    words = read(tmp_path, "Socks\nSoup\n", "words.csv")
    assert "--header 0" in only_finding(words).help
    assert [card.name for card in cards(words, SheetOptions(map={"name": "column A"}, header=0))] == ["Socks", "Soup"]


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("Ox,Big, slow,\nYak,Old,1\n", 2),
        ("Ox,Big\nand slow,2\nYak,Old,1\nElk,Tall,1\nEmu,Fast,1\n", 3),
        ("Ox,Big,2\nYak,Old,1\nElk,Ta", 4),
    ],
)
def test_a_row_that_is_split_or_cut_short_is_a_warning(tmp_path, rows, line):
    finding = only_finding(read(tmp_path, "name,text,cost\n" + rows))
    assert (finding.code, finding.severity, finding.at.line) == ("data-row", "warning", line)


def test_rows_typed_without_their_last_separators_are_fine(tmp_path):
    assert len(cards(read(tmp_path, "name,text,cost\nOx,Big\nYak,Old\nElk,Tall,1\nEmu,Fast"))) == 4


def test_a_comment_row_is_no_card(tmp_path):
    game, (finding,) = load_game(read(tmp_path, "name,text,cost\n# too strong\n#BEASTS\n#1 Fan,,\nOx,Moo.,1\n"))
    assert ([card.name for card in game.cards.values()], finding.severity) == (["#1 Fan", "Ox"], "note")


@pytest.mark.parametrize("error", ["#REF!", "#N/A", "#DIV/0!", "#WERT!", "#¡VALOR!", "Err:508", "Deal #NAME? damage"])
def test_an_exported_formula_error_never_prints(tmp_path, error):
    finding = only_finding(read(tmp_path, f"name,text,Notes\nOx,{error},{error}\n#1 Fan,#NV is a state,\n"))
    assert (finding.code, finding.severity, str(finding.at)) == ("data-formula", "error", "cards.csv:2:4")


def test_a_repeated_id_offers_a_way_round(tmp_path):
    path = read(tmp_path, "Id,Name\nw,Wild\nw,Wild\n")
    assert "--map id=" in only_finding(path).help
    assert len(cards(path, SheetOptions(map={"id": ""}))) == 2


def test_a_repeated_heading_takes_the_word_above_its_group(tmp_path):
    found = columns(read(tmp_path, ",Gives,,Needs,\nName,Food,Wood,Food,Wood\nFarm,2,1,1,3\n"))
    assert [column.label for column in found.values()] == ["Gives Food", "Gives Wood", "Needs Food", "Needs Wood"]


def test_a_bare_sheet_finds_its_pictures_without_their_folder_or_ending(tmp_path):
    art = picture((9, 9))
    write_files(tmp_path, {"img/big/ox.png": art, "img/big/yak.jpg": art, "old/ox.png": art})
    found = cards(read(tmp_path, "name,image\nOx,ox\nYak,yak.jpg\n"))
    assert [card.art.path for card in found] == ["img/big/ox.png", "img/big/yak.jpg"]


def test_a_described_picture_is_not_looked_for(tmp_path):
    (card,) = cards(read(tmp_path, "name,text,Illustration\nOx,Moo.,an ox at dusk\n"))
    assert card.art is None


@pytest.mark.parametrize("reading", [SheetOptions(show=("Rarty",)), SheetOptions(ignore=("Set, Rarty",))])
def test_a_misspelt_column_in_a_flag_is_an_error(tmp_path, reading):
    finding = only_finding(read(tmp_path, "name,Rarity,Set\nOx,Rare,Core\n"), reading)
    assert (finding.severity, finding.help) == ("error", 'did you mean "Rarity"?')


def test_the_values_of_a_pack_are_not_taken_for_counts(tmp_path):
    pack = "".join(f"{suit},{value}\n" for suit in ("Cups", "Coins") for value in range(1, 8))
    found = columns(read(tmp_path, f"Suit,Number\n{pack}"))
    assert (found["suit"].resembles, found["number"].use) == ("name", "shown")


def test_a_second_table_in_one_sheet_is_a_warning(tmp_path):
    sheet = "Deck,Who,Skill\nFolk,Smith,Iron\nDeck,Name,Effect\nSpell,Fog,Hide.\n"
    game, (finding,) = load_game(read(tmp_path, sheet), SheetOptions(map={"name": "column B"}))
    assert (finding.code, finding.at.line, next(iter(game.cards))) == ("data-row", 3, "smith")


def test_an_icon_column_names_bundled_icons_or_a_bare_sheets_own_files(tmp_path):
    assert [card.icon for card in cards(read(tmp_path, "Nom,Icône\nAncre,anchor\n"))] == ["anchor"]
    write_files(tmp_path, dict.fromkeys(("signs/anchor.png", "signs/ox.png"), picture((9, 9))))
    game, findings = load_game(read(tmp_path, "name,icon\nShip,anchor\nOx,ox\n"))
    assert ([game.icons[card.icon].path for card in game.cards.values()], findings) == (
        ["signs/anchor.png", "signs/ox.png"],
        [],
    )


def test_a_column_is_offered_as_the_art_only_if_its_pictures_are_there(tmp_path):
    path = read(tmp_path, "name,Scene\nOx,field.png\n")
    assert columns(path)["scene"].resembles == ""
    write_files(tmp_path, {"img/field.png": picture((9, 9))})
    assert columns(path)["scene"].resembles == "art"
