"""Times `rulepress serve` from a save until a card's new picture has been fetched."""

import json
import os
import re
import subprocess
import time
from html import unescape
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

from rulepress.load.game import load_game

POLL_SECONDS = 0.06  # as a page polls
REST_SECONDS = 10  # for the PDFs that follow each save

_direct = build_opener(ProxyHandler({}))


def saves(rulepress, path, count, variables):
    """Each save adds a letter to the name of a card."""
    command = [*rulepress, "serve", path, "--port", "0"]
    with subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
            for _ in range(count):
                time.sleep(REST_SECONDS)
                yield _one_save(site, path)
        finally:
            server.terminate()


def _one_save(site, path):
    game, _ = load_game(path)
    card = next(iter(game.cards.values()))
    file, at = game.folder / card.place("name").file, card.place("name")
    lines = file.read_text(encoding="utf-8").split("\n")
    before, after = lines[at.line - 1][: at.column - 1], lines[at.line - 1][at.column - 1 :]
    lines[at.line - 1] = before + after.replace(card.name, f"{card.name}s", 1)

    status = urljoin(site, f"/.rulepress/status?page={urlsplit(site).path}cards.html")
    stamp = json.loads(_get(status))["stamp"]
    started = time.perf_counter()
    file.write_text("\n".join(lines), encoding="utf-8")
    while (now := json.loads(_get(status)))["stamp"] == stamp:
        assert not now["errors"] and not now["failures"], now
        time.sleep(POLL_SECONDS)
    tiles = unescape(_get(urljoin(site, "cards.html")).decode()).split("<li")
    tile = next(tile for tile in tiles if re.search(f">{re.escape(card.name)}s ?<", tile))
    _get(urljoin(site, re.search(r'<img src="([^"]+)"', tile)[1]))
    return time.perf_counter() - started


def _get(address):
    with _direct.open(address) as response:
        return response.read()
