"""A small game with a German edition."""

import polib

from rulepress.check.run import check_path
from rulepress.cli.main import main
from tests.support import write_files

GAME = """
    title: Harbour
    languages: [de]
    theme: {types: {Cargo: {color: "#aa0000", icon: barrel}}}
    roles:
      sailor: {name: Sailor, count: 2}
    resources:
      coin: {name: Coin, of: sailor, start: 1, max: 9, icon: two-coins}
      fish: {name: Fish, of: sailor}
    decks:
      goods: {file: goods.csv, by: sailor}
"""
GOODS = """
    id,name,type,text,do
    rope,Rope,Cargo,Gain 3 Coins.,"gain(self, coin, 3)"
    salt,Salt,Cargo,Keeps the catch.,
"""
CHAPTER = """
    # Sailing

    Leave at dawn.

    Come home before
    the storm breaks.

    ## Selling

    Sell what you have caught. {#sell}
"""
GERMAN = {
    "Harbour": "Hafen",
    "Sailor": "Matrose",
    "Coin": "Münze | Münzen",
    "Fish": "Fisch",
    "Goods": "Waren",
    "Rope": "Tau",
    "Salt": "Salz",
    "Cargo": "Fracht",
    "Gain 3 Coins.": "Erhalte 3 Münzen.",
    "Keeps the catch.": "Hält den Fang frisch.",
    "Sailing": "Segeln",
    "Leave at dawn.": "Brich früh auf.",
    "Come home before the storm breaks.": "Kehre vor dem Sturm heim.",
    "Selling": "Verkauf",
    "Sell what you have caught.": "Verkaufe deinen Fang.",
}


def harbour(tmp_path, game=GAME, files=None, words=None, language="de"):
    own = {"game.yaml": game, "goods.csv": GOODS, "rules/1-sailing.md": CHAPTER}
    folder = write_files(tmp_path / "harbour", own | (files or {}))
    translate(folder, GERMAN | (words or {}), language)
    return folder


def translate(folder, words=None, language="de"):
    """Updates the catalogue, fills its empty entries from `words`, and gives its entries by path."""
    assert main(["translate", str(folder), language]) == 0
    catalog = polib.pofile(str(folder / "translations" / f"{language}.po"))
    for entry in catalog:
        entry.msgstr = entry.msgstr or (words or {}).get(entry.msgid, "")
    catalog.save()
    return {entry.msgctxt: entry for entry in catalog}


def found(folder, **options):
    """The code, severity and id of each finding about translations."""
    findings = check_path(folder, paper=False, **options).findings
    return [(f.code.removeprefix("translation-"), f.severity, f.id) for f in findings if f.code[:4] == "tran"]


def german(folder):
    return check_path(folder, paper=False).editions[0].game
