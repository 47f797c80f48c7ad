"""Small games, and ways to build them and look at the result."""

import json
import re
import sys
from io import BytesIO
from urllib.parse import unquote

from PIL import Image

from rulepress.publish.options import Options
from rulepress.publish.run import build_games
from tests.support import write_files

COMMAND = [sys.executable, "-c", "import sys; from rulepress.cli.main import main; sys.exit(main())"]

GAME = """
    title: Harbour
    roles:
      sailor: {name: Sailor, count: 2}
    resources:
      coin: {name: Coin, of: sailor, start: 1}
    conditions:
      soaked: {name: Soaked, of: sailor, text: You are wet through.}
    decks:
      goods: {file: goods.csv, by: sailor}
      weather:
        cards:
          fog: {name: Fog, text: Nobody can see the shore.}
"""
GOODS = """
    name,text,count,do
    Rope,Gain 2 Coin.,2,"gain(self, coin, 2)"
    Salt,Keeps the fish.,1,
"""


def harbour(folder):
    return write_files(folder / "harbour", {"game.yaml": GAME, "goods.csv": GOODS})


def spreadsheet(folder, name="cards.csv", count=2):
    rows = "".join(f"Card {number},Text of card {number}.\n" for number in range(count))
    return write_files(folder, {name: f"name,text\n{rows}"}) / name


def picture(color):
    Image.new("RGB", (800, 600), color).save(file := BytesIO(), "PNG")
    return file.getvalue()


def build(path, out, **options):
    """Build on one paper and in this process, unless told otherwise. The check must pass."""
    result = build_games([path], out, Options(**{"paper": ("a4",), "workers": 1, **options}))
    assert result.ok, [finding.message for report in result.reports for finding in report.findings]
    return result.games[0]


def tree(folder):
    """Every file's bytes by its path, hidden ones included."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def listed(folder):
    """The manifest's entries by path."""
    return {file["path"]: file for file in json.loads((folder / "manifest.json").read_bytes())["files"]}


def dead_links(out):
    links = (
        (page, unquote(link))
        for page in out.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#?:]+)["#?]', page.read_text(encoding="utf-8"))
    )
    return [f"{page.name}: {link}" for page, link in links if not (page.parent / link).exists()]
