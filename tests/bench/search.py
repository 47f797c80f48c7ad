"""How often the site's search, in Chromium, answers a player's question near the top. It prints only totals.

    python -m tests.bench.search FILE ...

Each FILE is named for a game in data/, as in `brasswater-2.yaml`. It lists questions, each with its `q`, and the `ids`
and `headings` (`chapter`, `heading`) that answer it.
"""

import sys
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

import yaml
from playwright.sync_api import sync_playwright

from rulepress.compose.document import title_of
from rulepress.load.game import load_game
from rulepress.model.chapter import Heading
from rulepress.model.record import walk
from rulepress.site.content.addresses import Addresses
from tests.site.samples import publish
from tests.support import DATA

RANKS = (1, 3, 10)


def answers(game, question):
    records = [game.find(ref) for ref in question.get("ids") or ()]
    for wanted in question.get("headings") or ():
        chapter = next(each for each in game.chapters if each.at.file.endswith(wanted["chapter"]))
        records += [each for each in (chapter, *walk(chapter, Heading)) if title_of(each) == wanted["heading"]]
    addresses = Addresses(game, game.odds.values())
    return {addresses.url(record).removeprefix("~/") for record in records if record} - {""}


def ranks(tab, path, scratch):
    game = load_game(next(each for each in DATA.iterdir() if path.stem.startswith(each.name)))[0]
    root = publish(game, scratch / path.stem).as_uri()
    tab.goto(f"{root}/index.html?q=game")
    tab.wait_for_selector(".results a")
    for question in yaml.safe_load(path.read_bytes()):
        tab.get_by_role("searchbox").fill(str(question["q"]))
        found = tab.eval_on_selector_all(".results a", "links => links.map(link => link.href)")
        wanted = {f"{root}/{url}" for url in answers(game, question)}
        yield next((rank for rank, url in enumerate(found, 1) if url in wanted), RANKS[-1] + 1)


def main(paths):
    with sync_playwright() as playwright, TemporaryDirectory() as scratch:
        tab = playwright.chromium.launch(executable_path=which("chromium")).new_page()
        scored = {path.stem: list(ranks(tab, path, Path(scratch))) for path in paths}
    for name, found in (*scored.items(), ("all", [rank for each in scored.values() for rank in each])):
        print(f"{name}: of {len(found)},", ", ".join(f"{sum(k <= n for k in found)} in the first {n}" for n in RANKS))


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
