"""A game's name, emblem and colours, as every page carries them."""

from rulepress.compose.labels import label
from rulepress.compose.texts import WEB, shorten
from rulepress.model.game import Game
from rulepress.model.icons import ICON_BOX, find_icon
from rulepress.model.language import is_right_to_left
from rulepress.site.content.prose import ProseWriter
from rulepress.site.content.views import View
from rulepress.site.hosting import published_url
from rulepress.site.look.marks import Marks, bundled_path, icon_svg
from rulepress.site.look.palette import light_scheme

PLAIN_EMBLEM = "poker-hand"


def game_view(game: Game, prose: ProseWriter, marks: Marks, *, has_logo: bool = False) -> View:
    """What every page knows of the game. `url` is where it is published, ending in a slash; empty if unknown."""
    credits = game.credits
    return View(
        title=game.title,
        summary=prose.html(game.summary, linked=False),
        description=shorten(game.summary, 200) or label(f"game.{'cards' if game.bare else 'rules'}", game=game.title),
        language=game.language,
        right_to_left=is_right_to_left(game.language),
        to_front="../" * (1 + bool(game.source_language)),
        version=game.version,
        players=str(game.players or ""),
        needs=game.needs,
        designer=credits.designer,
        source=credits.source,
        source_url=credits.url if credits.url.lower().startswith(WEB) else "",
        notice=prose.html(credits.notice, linked=False),
        emblem=marks.icon(game.theme.icon) or marks.bundled_icon(PLAIN_EMBLEM),
        has_logo=has_logo,
        color=light_scheme(game.theme).band,
        url=published_url(game),
    )


def favicon(game: Game) -> str:
    """The emblem on a tile of the game's colour, as SVG."""
    colors = light_scheme(game.theme)
    emblem = find_icon(game, game.theme.icon) if game.theme.icon else None
    outline = emblem if isinstance(emblem, str) else bundled_path(PLAIN_EMBLEM)
    tile = f"<rect width='{ICON_BOX}' height='{ICON_BOX}' rx='96' fill='{colors.band}'/>"
    return icon_svg(f"{tile}<path transform='translate(51 51) scale(.8)' fill='{colors.on_band}' d='{outline}'/>")
