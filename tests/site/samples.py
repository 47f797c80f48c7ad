"""A small game that has every kind of page, and ways to build and read its site."""

from html.parser import HTMLParser
from io import BytesIO
from posixpath import dirname, join, normpath
from urllib.parse import unquote, urlsplit

import PIL.Image

from rulepress.model.output import Image
from rulepress.site.errata_inputs import Difference, Errata, Erratum, MovedOdds, Run, Snapshot
from rulepress.site.inputs import Download
from rulepress.site.plan import site_outputs
from tests.support import make_game, write_files

GAME = """
title: Salt Road
summary: Haul salt over the pass before the snow.
version: "1.1"
players: 2-4
needs: [Two dice]
credits: {designer: A test, notice: For testing only.}
theme: {accent: "#0f6b63", icon: camel}
roles:
  trader: {name: Trader, plural: Traders}
resources:
  coin: {name: Coin, of: trader, start: 2, icon: two-coins, color: gold, also: [Silver], text: What buys salt.}
  luck: {name: Luck, of: trader, max: 3}
  tally: {of: trader}
conditions:
  frozen: {name: Frozen, of: trader, color: lightblue, icon: snowflake-1, text: You cannot feel your fingers.}
  sheltered:
    name: Sheltered
    of: trader
    rules:
      - text: If you would become Frozen, lose Sheltered instead.
        instead: gain(self, frozen)
        do: lose(self, sheltered)
actions:
  haul:
    name: Haul
    by: trader
    do: gain(self, tally, 1)
    roll: max(roll(1 + self.luck, 6))
    outcomes:
      1-3: {text: You become Frozen., do: "gain(self, frozen)"}
      4-6: {text: Gain 2 Coin., do: "gain(self, coin, 2)"}
decks:
  actions: {from: actions}
  goods: {file: goods.csv, by: trader, text: What the market sells.}
tables:
  weather:
    name: Weather
    dice: d6
    columns: [Roll, Sky]
    rows: {1-2: Sleet, 3-5: Cloud, 6: Sun}
odds:
  haul_odds:
    name: Haul, by Luck
    action: haul
    vary: [{name: Luck, given: self.luck, values: 0-3}]
rulings:
  thaw:
    question: Does Sheltered thaw someone who is Frozen already?
    text: No. It only keeps the next chill off.
    reason: Shelter is not a fire.
    about: [sheltered, cold, blanket]
examples:
  - name: A cold morning
    about: [cold]
    cast: {Ada: trader, Bo: trader}
    given: {Ada: {luck: 1, sheltered: true}}
    play:
      - {who: Ada, action: haul, dice: [2, 3]}
      - {who: Ada, action: haul, dice: [1, 5]}
    then: {Ada: {coin: 4}}
"""
FILES = {
    "goods.csv": """
        id,name,count,type,text,do
        blanket,Blanket,2,Gear,Become Sheltered.,"gain(self, sheltered)"
        purse,Lost Purse,1,Find,Gain 3 Coin.,"gain(self, coin, 3)"
        stove,Stove,1,Gear,Remove Frozen from yourself.,"lose(self, frozen)"
    """,
    "rules/01-setup.md": """
        # Setting up

        Every Trader starts with a little Coin. Mind rule [[cold]].

        ## Seats

        The tallest player goes first. {#first}

        ## Supplies

        | Players | Sacks |
        |---|--:|
        | 2 | 10 |

        > Keep the goods face down.
    """,
    "rules/02-road.md": """
        # On the road

        ## A turn

        On your turn, Haul once. A low roll leaves you Frozen. {#cold explains=haul}

        Roll for weather at dawn. {#dawn optional}

        ![[haul]]

        ![[weather]]

        ![[haul_odds]]

        ![[goods]]
    """,
}


def picture(color="teal", size=(50, 70), format="PNG"):
    PIL.Image.new("RGB", size, color).save(data := BytesIO(), format)
    return data.getvalue()


DOWNLOADS = [
    Download(f"print/goods-{paper}.pdf", "cards", "Goods", paper, 2, 52_000, "Cut it up.", Image("face.png", 50, 70))
    for paper in ("a4", "letter")
]
ERRATA = Errata(
    "1.0",
    "1.1",
    (
        Erratum(
            "purse",
            "Lost Purse",
            "changed",
            "card",
            ("wording", "rule"),
            differences=(
                Difference(
                    "Text", (Run("same", "Gain "), Run("removed", "2"), Run("added", "3"), Run("same", " Coin."))
                ),
            ),
            before=Snapshot(picture("gray"), 50, 70),
            after=Snapshot(picture(), 50, 70),
            affects=("haul",),
            odds=(MovedOdds("Haul, 4-6", "50%", "75%"),),
            advice="Pull 1 copy.",
        ),
        Erratum("sledge", "Sledge", "removed", "card"),
    ),
)


def salt_road(folder, more="", files=None):
    return make_game(folder, GAME + more, {**FILES, **(files or {})})


def site_of(game, **options):
    """{path: bytes} of the whole site, with a picture for every card and the files that it offers."""
    pictures = {(d.id, card, "front"): Image("face.png", 50, 70) for d in game.decks.values() for card in d.cards}
    options = {"pictures": pictures, "downloads": DOWNLOADS, "errata": ERRATA, **options}
    beside = {"face.png": picture(), **{file.path: b"%PDF-" for file in options["downloads"]}}
    return beside | {output.path: output.data for output in site_outputs(game, **options)}


def publish(game, folder, **options):
    return write_files(folder, site_of(game, **options))


class Html(HTMLParser):
    """A page's elements, as (tag, attributes), and the words of its `main`."""

    def __init__(self, data):
        super().__init__()
        self.elements, self._words, self._in_main = [], [], False
        self.feed(data.decode())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        self._in_main |= tag == "main"

    def handle_endtag(self, tag):
        self._in_main &= tag != "main"

    def handle_data(self, data):
        if self._in_main:
            self._words.append(data)

    @property
    def words(self):
        return " ".join("".join(self._words).split())

    def values(self, *names):
        return [attributes[name] for _, attributes in self.elements for name in names if name in attributes]


def broken_links(files):
    """Every link or picture in {path: bytes} that leads nowhere, and every id that a page uses twice."""

    pages = {path: Html(data) for path, data in files.items() if path.endswith(".html")}
    ids = {path: page.values("id") for path, page in pages.items()}
    broken = [f"{path}: #{id} twice" for path in pages for id in set(ids[path]) if ids[path].count(id) > 1]
    for path, page in pages.items():
        for link in page.values("href", "src"):
            url = urlsplit(link)
            target = normpath(join(dirname(path), unquote(url.path))) if url.path else path
            missing = not link or target not in files or (url.fragment and unquote(url.fragment) not in ids[target])
            if not url.scheme and missing:
                broken.append(f"{path}: {link}")
    return broken
