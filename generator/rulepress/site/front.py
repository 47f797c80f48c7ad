"""Two pages that stand alone: the list of games, and a game's list of files when its site is not built.

Every build writes these, however little else it does, so they use no templates and are quick to import.
"""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from urllib.parse import quote

from rulepress.compose.labels import label, players_label
from rulepress.model.bundled import bundled
from rulepress.model.colors import over
from rulepress.model.game import Game
from rulepress.model.icons import ICON_BOX, ICON_CREDIT, bundled_outline
from rulepress.model.language import TAG, is_right_to_left
from rulepress.model.output import Output
from rulepress.model.record import EMPTY
from rulepress.model.theme import Theme
from rulepress.model.values import Color
from rulepress.site.hosting import FRONT_WORKER, service_worker, urlset, web_root
from rulepress.site.inputs import CardPictures, Download
from rulepress.site.look.bundles import scripts, styles
from rulepress.site.look.palette import light_scheme, palette_css

Listing = Mapping[str, str]

OPEN_FILES = 24  # a longer list starts folded
HAND = 3
_EDITION = re.compile(rf"[^/.][^/]*/{TAG.pattern}")  # stands for a game whose source edition is not built
FONTS = (
    ("heading", 700, "alegreya-sc-latin-700-normal"),
    ("body", 400, "source-sans-3-latin-400-normal"),
    ("body", 700, "source-sans-3-latin-700-normal"),
)


def listing(game: Game, pictures: CardPictures = EMPTY) -> dict[str, str]:
    """What the list of games needs to know of one, in a form that its manifest can keep."""
    fronts = dict.fromkeys(image.path for (_, _, side), image in pictures.items() if side == "front")
    facts = {
        "id": game.id,
        "title": game.title,
        "summary": game.summary.plain if game.summary else "",
        "players": str(game.players or ""),
        "designer": game.credits.designer,
        "accent": over(game.theme.accent),
        "icon": game.theme.icon or "",
        "base_url": game.site.base_url.strip(),
        **{f"picture_{number}": path for number, path in zip(range(HAND), fronts, strict=False)},
    }
    return {name: fact for name, fact in facts.items() if fact}


def index_outputs(listings: Sequence[Listing], *, offline: bool = False) -> list[Output]:
    """`index.html` for the whole output folder, and a sitemap if any game says where that is published."""
    tiles = "".join(map(_tile, sorted(listings, key=lambda game: (game["title"].casefold(), game["id"]))))
    titles = ", ".join(sorted(game["title"] for game in listings))
    body = f"""<header class="masthead plain"><h1>{_said("front.games")}</h1><p>{_said("front.lead")}</p>
</header><main><ul class="games">{tiles}</ul></main>"""
    page = _document(label("front.games"), label("front.description", games=titles), Theme(), body, offline=offline)
    outputs = [Output("index.html", "page", page)]
    if offline:
        files = ["index.html", *(picture for game in listings for picture in _hand(game))]
        outputs.append(service_worker(FRONT_WORKER, sha256(page).hexdigest(), sorted(files), whole_folder=False))
    if roots := {game["id"]: root for game in listings if (root := web_root(game.get("base_url", "")))}:
        outputs.append(urlset(sorted({*roots.values(), *(f"{root}{quote(name)}/" for name, root in roots.items())})))
    return outputs


def files_page(game: Game, downloads: Sequence[Download], siblings: bool = False) -> Output:
    groups: dict[str, list[Download]] = {}
    for file in downloads:
        groups.setdefault(
            label(f"front.{file.kind}" if file.kind in ("image", "export") else "front.print"), []
        ).append(file)
    lists = "".join(
        f"<details{' open' if len(files) <= OPEN_FILES else ''}><summary>{escape(heading)} ({len(files)})</summary>"
        f'<ul class="files">{"".join(map(_file, files))}</ul></details>'
        for heading, files in groups.items()
    )
    back = (
        f'<p><a href="{"../" * (1 + bool(game.source_language))}index.html">{_said("menu.games")}</a></p>'
        if siblings
        else ""
    )
    body = f"""<header class="masthead"><h1>{escape(game.title)}</h1><p>{_said("advice.actual_size")}</p></header>
<main>{lists or f"<p>{_said('front.empty')}</p>"}{back}</main>"""
    page = _document(game.title, label("front.files", game=game.title), game.theme, body, game.language)
    return Output("index.html", "page", page, title=game.title)


def _tile(game: Listing) -> str:
    """A manifest can be edited, so each fact is checked or escaped."""
    accent = game.get("accent", "")
    colors = light_scheme(Theme(accent=Color(accent)) if re.fullmatch("#[0-9a-fA-F]{6}", accent) else Theme())
    folder = "./" + quote(game["id"], safe="/" * bool(_EDITION.fullmatch(game["id"])))
    cards = "".join(f'<img src="./{picture}" alt="">' for picture in _hand(game))
    outline = (icon := game.get("icon")) and bundled_outline(icon)
    emblem = (
        f'<svg viewBox="0 0 {ICON_BOX} {ICON_BOX}" aria-hidden="true"><path d="{outline}"/></svg>' if outline else ""
    )
    designer = game.get("designer")
    facts = [players_label(game.get("players")), designer and label("front.by", designer=designer)]
    return f"""
<li style="--band: {colors.band}; --band-edge: {colors.band_edge}; --on-band: {colors.on_band}">
<div class="cover">{emblem}{cards}</div><h2><a href="{folder}/index.html">{escape(game["title"])}</a></h2>
<p class="facts">{escape(" · ".join(filter(None, facts)))}</p>
<p>{escape(game.get("summary", ""))}</p></li>"""


def _hand(game: Listing) -> list[str]:
    paths = filter(None, (game.get(f"picture_{number}") for number in range(HAND)))
    return [f"{quote(game['id'], safe='')}/{quote(path)}" for path in paths]


def _said(key: str) -> str:
    """A game may reword any label."""
    return escape(label(key), quote=False)


def _file(file: Download) -> str:
    facts = [file.paper.capitalize(), label("count.page", file.pages) if file.pages else ""]
    name = escape(file.title or file.path.rpartition("/")[2])
    return f'<li><a href="{quote(file.path)}">{name} <small>{escape(", ".join(filter(None, facts)))}</small></a></li>'


def _document(
    title: str, description: str, theme: Theme, body: str, language: str = "en", offline: bool = False
) -> bytes:
    faces = "".join(
        f'@font-face {{ font-family: "Game {family}"; font-weight: {weight}; src: url(data:font/woff2;base64,'
        f"{b64encode((bundled('site') / 'fonts' / f'{name}.woff2').read_bytes()).decode()}); }}\n"
        for family, weight, name in FONTS
    )
    worker = f' data-offline="{FRONT_WORKER}"' * offline
    credit = f"{ICON_CREDIT}. " if "<svg" in body else ""
    return f"""<!doctype html>
<html lang="{escape(language)}"{' dir="rtl"' * is_right_to_left(language)}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<meta name="description" content="{escape(description)}">
<meta property="og:title" content="{escape(title)}">
<meta property="og:description" content="{escape(description)}">
<link rel="icon" href="data:,">
<style>{styles(["base", "front"])}{palette_css(theme, set())}{faces}</style>
<script{worker}>{scripts(["preferences", "scheme", "offline"])}</script>
</head>
<body>
{body}
<footer class="colophon">{_said("credits.made_with")}. {credit}{_said("front.fonts")}</footer>
</body>
</html>
""".encode()
