"""Any sheet, under any layout: each word is in the PDF, or its cell or column is named in a finding."""

import csv
import random
import re
from io import StringIO
from itertools import count

import pytest

from rulepress.check.run import check_path
from rulepress.paper.plan import card_jobs
from tests.load.test_spreadsheets import write_xlsx
from tests.paper.support import page_texts, with_print
from tests.support import EXAMPLES, write_files

WORDS = ["Name", "Titre", "Type", "Art", "Rarity", "Set", "Nombre", "Flavor", "Back", "Category", "", "Artist"]
PROSE = ["Text", "Description", "Effect", "Effet", "Ability 2", "On death", "txet", "Top effect", ""]
FIGURES = ["Attack", "HP", "Cost", "Koszt", "Speed", "Range", "Gold", "Wood", "VP", "Level", "No", "Gold", ""]
NOTES = ["Notes", "Designer comments", "Bemerkungen"]
KEYS = ["name", "text", "type", "cost", "flavor"]


def any_sheet(chance):
    """Every cell has a token of its own."""
    serial = count(1000)

    def word():
        return "Zq" + "".join(chr(97 + int(digit)) for digit in str(next(serial)))

    makers = [
        (WORDS, word),
        (PROSE, lambda: f"Now take {word()} away."),
        (FIGURES, lambda: str(next(serial))),
        (NOTES, lambda: f"Maybe cut {word()} later."),
    ]
    columns = [
        (heading, make)
        for (headings, make), most in zip(makers, (4, 3, 9, 1), strict=True)
        for heading in chance.sample(headings, chance.randint(0, most))
    ]
    columns.insert(0, ("Card name", word))
    chance.shuffle(columns)
    rows = [[make() if chance.random() < 0.8 else "" for _, make in columns] for _ in range(chance.randint(1, 4))]
    return [heading for heading, _ in columns], rows


def any_layout(chance, header):
    names = [name for heading in header if (name := heading.lower().replace(" ", "_"))] + KEYS
    boxes = []
    for number, name in enumerate(chance.sample(names, chance.randint(1, min(len(names), 8)))):
        fate = chance.choice(
            ["", "", "", ", hide: true", f", if: {chance.choice(names)}", ", shorten: true, width: 9mm"]
        )
        boxes.append(f'      b{number}: {{text: "{{{{ {name} }}}}", size: 7pt{fate}}}\n')
    hidden = chance.choice(["panel", "header", "stats.top", "stats.low", "text.detail", "text.traits", "footer"])
    changed = f"extends: text\nboxes: {{{hidden}: {{hide: true}}}}"
    return chance.choice([changed, "boxes:\n  all:\n    inset: 5mm\n    stack: down\n    boxes:\n" + "".join(boxes)])


def saved(folder, chance, rows):
    if chance.random() < 0.2:
        return write_xlsx(folder / "cards.xlsx", {"Deck": [[cell or None for cell in row] for row in rows]})
    csv.writer(text := StringIO(), delimiter=chance.choice(",;\t")).writerows(rows)
    return write_files(folder, {"cards.csv": text.getvalue().encode()}) / "cards.csv"


def any_game(folder, chance, header, rows):
    """The path to check, and the text of its layout."""
    path = saved(folder, chance, [header, *rows])
    if chance.random() < 0.4:
        return path, ""
    layout = any_layout(chance, header) if chance.random() < 0.6 else ""
    shown = [h for h in header if h and h not in NOTES and header.count(h) == 1 and chance.random() < 0.5]
    deck = f"{{file: {path.name}, size: jumbo, show: [{', '.join(shown)}]{', layout: own' * bool(layout)}}}"
    return write_files(
        folder, {"game.yaml": f"decks: {{d: {deck}}}", **({"layouts/own.yaml": layout} if layout else {})}
    ), layout


def is_named(findings, header, place, key):
    heading = header[place] or f"column {chr(65 + place)}"
    nouns = {"flavor": "show the flavour text", "back": "backs"}
    wanted = nouns.get(key, f"show the {key} of") if key else f'"{heading}"'
    return any(finding.code.startswith("unused-") and wanted in finding.message for finding in findings)


def key_holding(game, token):
    for card in game.cards.values():
        for key in (*KEYS, "back"):
            if token in repr(getattr(card, key)):
                return key
    return ""


@pytest.mark.parametrize("seed", range(4))
def test_every_word_is_printed_or_named(tmp_path, seed):
    built = 0
    for case in range(cases := EXAMPLES // 3):
        chance = random.Random(f"{seed} {case}")
        header, rows = any_sheet(chance)
        (folder := tmp_path / str(case)).mkdir()
        path, layout = any_game(folder, chance, header, rows)
        report = check_path(path)
        if not report.ok:
            assert all(finding.help for finding in report.findings)
            continue
        built += 1
        pages = page_texts(card_jobs(with_print(report.game, paper=("a4",)))[0].run()[0].data)
        printed = "".join("".join(pages).split()).casefold()
        for place, cell in ((place, cell) for row in rows for place, cell in enumerate(row) if cell):
            token, name = re.search(r"Zq\w+|\d+", cell)[0], header[place].lower().replace(" ", "_")
            key, prose = key_holding(report.game, token), cell.startswith("Now")
            if token.casefold() in printed:
                assert header[place] not in NOTES or name in layout, (case, cell)
                continue
            steers = not prose and bool(re.search(rf"(if:|{{{{) ({name}|{key})\b", layout))
            assert steers or is_named(report.findings, header, place, key), (case, header[place], cell)
            if prose:
                assert report.failed(strict=True), (case, header[place], cell)
    assert built > cases / 2
