"""What only matters once a site is on a server: its address, the service worker and the sitemap."""

import json
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from itertools import islice
from urllib.parse import quote

from rulepress.model.game import Game
from rulepress.model.output import Output
from rulepress.site.inputs import CardPictures, Download
from rulepress.site.look.bundles import theme_file

# What a first visit saves of a large game. Further cards are saved when seen, and search holds the text of all.
SAVED_CARD_PAGES = 1000
SAVED_PICTURES = 300
# Beside the list of games, since a worker cannot keep a page above its own folder.
FRONT_WORKER = "rulepress-sw.js"


def web_root(base_url: str) -> str:
    """Where the whole output folder is published, ending in a slash; empty if this is no whole web address."""
    url = base_url.strip()
    return url.rstrip("/") + "/" if url.lower().startswith(("http://", "https://")) else ""


def published_url(game: Game) -> str:
    root = web_root(game.site.base_url)
    return root and f"{root}{quote(game.output_folder)}/"


class OfflineList:
    """Gathers what a browser should keep, and a version that changes whenever any of it does."""

    def __init__(self, pictures: CardPictures, downloads: Sequence[Download]) -> None:
        faces = dict.fromkeys(image.path for image in pictures.values())
        previews = dict.fromkeys(file.preview.path for file in downloads if file.preview)
        self._pictures = [*islice(faces, SAVED_PICTURES), *previews]
        self._assets: list[str] = []
        self._version = sha256()
        self.pages: list[str] = []

    def add(self, output: Output) -> None:
        (self.pages if output.kind == "page" else self._assets).append(output.path)
        self._version.update(output.data)

    def service_worker(self) -> Output:
        cards = [path for path in self.pages if path.startswith("cards/")]
        others = [path for path in self.pages if not path.startswith("cards/")]
        files = [quote(path) for path in (*self._assets, *others, *cards[:SAVED_CARD_PAGES], *self._pictures)]
        return service_worker("sw.js", self._version.hexdigest(), files, whole_folder=True)


def service_worker(path: str, version: str, files: Sequence[str], *, whole_folder: bool) -> Output:
    """It saves `files` at once and, if it keeps its `whole_folder`, anything else there when that is seen."""
    facts = {"VERSION": version[:16], "FILES": files, "WHOLE_FOLDER": whole_folder}
    head = "".join(f"const {name} = {json.dumps(fact, indent=0)};\n" for name, fact in facts.items())
    return Output(path, "asset", f"{head}\n{theme_file('scripts/service-worker.js')}".encode())


def sitemap(game: Game, pages: Iterable[str]) -> Output | None:
    root = published_url(game)
    return urlset(root + ("" if page == "index.html" else quote(page)) for page in pages) if root else None


def urlset(urls: Iterable[str]) -> Output:
    entries = "".join(f"<url><loc>{escape(url)}</loc></url>\n" for url in urls)
    xml = f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}'
    return Output("sitemap.xml", "asset", f"{xml}</urlset>\n".encode())
