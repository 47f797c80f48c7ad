"""Icons, dice and colours in pages. They are CSS classes, so that each is sent once and works from disk."""

import re
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote

from markupsafe import Markup

from rulepress.model.game import Game
from rulepress.model.icons import ICON_BOX, find_icon
from rulepress.model.values import Asset
from rulepress.site.inputs import Remember
from rulepress.site.look.palette import tone_class
from rulepress.site.look.pictures import web_picture

ICON_PIXELS = 128
_COLOURED = re.compile(rb"""<image|(?:fill|stroke|color)\s*[=:]\s*["']?\s*(?!none|black|currentColor|#0+\b)[#\w]""")


@lru_cache(maxsize=1024)
def _shape(outline: str) -> str:
    svg = quote(icon_svg(f"<path d='{outline}'/>"), safe=" '=:/,")
    return f'--shape: url("data:image/svg+xml,{svg}");'


class Marks:
    """Hands out markup, and remembers what the style sheet must then define."""

    def __init__(self, game: Game, remember: Remember) -> None:
        self._game = game
        self._remember = remember
        self._markup: dict[tuple[str, bool], Markup] = {}
        self._rules: dict[str, str] = {}
        self.tones: set[str] = set()

    def icon(self, name: str | None, *, spoken: bool = False) -> Markup:
        """An icon; empty if there is none. One that stands in place of a word is `spoken` by screen readers."""
        if not name:
            return Markup()
        if (name, spoken) not in self._markup:
            self._markup[name, spoken] = self._draw(name, spoken)
        return self._markup[name, spoken]

    def bundled_icon(self, name: str) -> Markup:
        """One of the site's own ornaments, whatever the game means by that name."""
        return self._span(self._rule(bundled_path(name))) if name else Markup()

    def tone(self, color: str | None) -> str:
        """The class that sets `--tone` to a readable form of `color`."""
        if not color:
            return ""
        self.tones.add(color)
        return tone_class(color)

    def css(self) -> str:
        return "".join(f".{name} {{ {rule} }}\n" for name, rule in sorted(self._rules.items()))

    def _draw(self, name: str, spoken: bool) -> Markup:
        found = find_icon(self._game, name)
        if isinstance(found, int):
            return die(found)
        if not found or not (rule := self._rule(found)):
            return Markup()
        term = self._game.glossary.get(name)
        return self._span(rule, (term.label if term else name.replace("-", " ")) if spoken else "")

    def _span(self, rule: str, label: str = "") -> Markup:
        css_class = "icon-" + sha256(rule.encode()).hexdigest()[:8]
        self._rules[css_class] = rule
        spoken = Markup(' role="img" aria-label="{}"').format(label) if label else ""
        return Markup('<span class="icon {}"{}></span>').format(css_class, spoken)

    def _rule(self, found: Asset | str) -> str:
        if isinstance(found, str):
            return _shape(found)
        picture = web_picture(self._game, found, ICON_PIXELS, self._remember)
        if not picture:
            return ""
        if picture.is_svg and not _COLOURED.search(picture.data):
            return f'--shape: url("{picture.uri}");'  # plain black, so it can take the colour of its text
        return f'background: url("{picture.uri}") center / contain no-repeat; filter: var(--halo);'


def bundled_path(name: str) -> str:
    return str(find_icon(Game(title=""), name))


def die(face: int, sides: int = 6) -> Markup:
    """A die showing `face`: pips on a six-sided one, else the number."""
    if sides == 6 and 1 <= face <= 6:
        return Markup(f'<span class="die pips pips-{face}" role="img" aria-label="{face}"></span>')
    return Markup(f'<span class="die">{face}</span>')


def icon_svg(shapes: str) -> str:
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {ICON_BOX} {ICON_BOX}'>{shapes}</svg>"
