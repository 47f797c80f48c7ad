"""Rich text as HTML. Every character that a designer typed is escaped here."""

from collections.abc import Callable
from itertools import groupby
from unicodedata import bidirectional

from markupsafe import Markup, escape

from rulepress.compose import labels
from rulepress.compose.texts import WEB
from rulepress.model.chapter import Ruling
from rulepress.model.colors import term_color
from rulepress.model.game import Game
from rulepress.model.language import is_right_to_left
from rulepress.model.record import Record
from rulepress.model.rules import Named
from rulepress.model.text import FIGURE_HEIGHT, Illustration, Span, Text
from rulepress.model.values import Asset
from rulepress.site.content.addresses import Addresses
from rulepress.site.content.views import Figure
from rulepress.site.look.marks import Marks

_TAGS = {"underline": "u", "strike": "s", "raised": "sup", "lowered": "sub"}
_SVG_PIXELS = 512  # the size that an SVG is taken to have


class ProseWriter:
    """Writes text with its terms and citations linked, and notes in `cited` what those links lead to."""

    def __init__(
        self, game: Game, addresses: Addresses, marks: Marks, publish: Callable[[Asset], Figure | None] = lambda _: None
    ) -> None:
        self._publish = publish
        self._game = game
        self._addresses = addresses
        self._marks = marks
        self._links: dict[tuple[str, str, str, bool], str] = {}
        self.cited: dict[str, Record] = {}

    def html(self, text: Text | None, *, within: str = "", linked: bool = True) -> Markup:
        """`within` is the id of what the text describes, whose own name need not link to itself."""
        if text is None:
            return Markup()
        pieces = []
        for (bold, italic, effects), spans in groupby(text.spans, lambda span: span.style):
            run = "".join(self._span(span, linked and not (within and span.ref == within)) for span in spans)
            for effect in effects:
                run = f"<{_TAGS[effect]}>{run}</{_TAGS[effect]}>"
            run = f"<em>{run}</em>" if italic else run
            pieces.append(f"<strong>{run}</strong>" if bold else run)
        html = "".join(pieces)
        return Markup(f'<span dir="ltr">{html}</span>' if self._is_against_the_page(text) else html)

    def _is_against_the_page(self, text: Text) -> bool:
        """As is English that a right-to-left edition has not translated, whose full stop would come first."""
        if not is_right_to_left(self._game.language):
            return False
        directions = set(map(bidirectional, text.plain))
        return "L" in directions and directions.isdisjoint(("R", "AL"))

    def _span(self, span: Span, linked: bool) -> str:
        match span.kind:
            case "break":
                return "<br>"
            case "icon":
                return self._marks.icon(span.ref, spoken=True)
            case "code":
                return f"<code>{escape(span.text)}</code>"
            case "link" if linked and (url := self._target(span)):
                title = f' title="{escape(span.title)}"' if span.title else ""
                return f'<a href="{url}" rel="noopener"{title}>{escape(span.text)}</a>'
            case "note" if linked:
                chapter, _, number = span.ref.rpartition("^")
                url = f"{self._addresses.url(self._game.find(f'{chapter}#'))}#{note_anchor(number)}"
                spoken = escape(labels.label("words.footnote", number=number))
                return f'<a class="note-mark" href="{url}" aria-label="{spoken}">{span.text}</a>'
            case "picture" if span.picture:
                url, image = self._target(span), self._picture(span.picture)
                return f'<a href="{url}">{image}</a>' if url and linked and span.picture.alt else image
            case "term" | "cite":
                key = (span.kind, span.ref, span.text, linked)
                if key not in self._links:
                    self._links[key] = self._reference(span, linked)
                return self._links[key]
        return escape(span.text)

    def _target(self, span: Span) -> str:
        return escape(span.ref) if span.ref.lower().startswith(WEB) else self._addresses.url(self._game.find(span.ref))

    def _picture(self, picture: Illustration) -> str:
        figure = self._publish(picture.image)
        if figure is None:
            return escape(picture.alt)
        width, height = picture.ems(figure.width or _SVG_PIXELS, figure.height or _SVG_PIXELS)
        is_figure = height >= FIGURE_HEIGHT
        classes = "inline-picture" + " is-apart" * (is_figure and picture.place != "alone")
        # Figures are drawn larger than on paper, where the columns are narrow.
        scale = 1.4 if is_figure else 1
        size = f"width: {width * scale:.2f}em" if figure.width or picture.width else f"height: {height * scale:.2f}em"
        title = Markup(' title="{}"').format(picture.title) if picture.title else ""
        template = Markup('<img class="{}" src="{}" alt="{}"{} style="{}">')
        return template.format(classes, figure.url, picture.alt, title, size)

    def _reference(self, span: Span, linked: bool) -> str:
        target = self._game.glossary.get(span.ref) if span.kind == "term" else self._game.find(span.ref)
        classes, label = ["cite"], str(escape(span.text))
        if isinstance(target, Named):
            classes = ["term"]
            if target.bold:
                classes += filter(None, ["key", self._marks.tone(target.color or term_color(self._game, target.id))])
                label = _keep_together(self._marks.icon(target.icon), label)
        elif isinstance(target, Ruling) and span.text == target.id:
            classes.append("whole")
        url = self._addresses.url(target) if linked else ""
        if not url or target is None:
            return f'<span class="{" ".join(classes)}">{label}</span>'
        self.cited[url] = target
        return f'<a class="{" ".join(classes)}" href="{url}">{label}</a>'


def note_anchor(number: object) -> str:
    """No anchor that is made from an id has an underscore."""
    return f"note_{number}"


def _keep_together(icon: str, label: str) -> str:
    """An icon must not be left at the end of a line, yet a long name may still wrap."""
    first, space, rest = label.partition(" ")
    return f'<span class="together">{icon}{first}</span>{space}{rest}' if icon else label
