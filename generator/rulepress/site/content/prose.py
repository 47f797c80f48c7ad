"""Rich text as HTML. Every character that a designer typed is escaped here."""

import re
from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup, escape

from rulepress.load.inline import rich_cost
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.record import Record
from rulepress.model.rules import Condition, Named
from rulepress.model.text import Span, Text
from rulepress.site.content.addresses import Addresses
from rulepress.site.look.marks import Marks

SAFE_SCHEMES = ("http://", "https://", "mailto:")
_TAGS = {"underline": "u", "strike": "s", "raised": "sup", "lowered": "sub"}


class Prose:
    """Writes text with its terms and citations linked, and notes in `cited` what those links lead to."""

    def __init__(self, game: Game, addresses: Addresses, marks: Marks) -> None:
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
        for (bold, italic, effects), spans in groupby(text.spans, lambda span: (span.bold, span.italic, span.effects)):
            run = "".join(self._span(span, linked and span.ref != within) for span in spans)
            for effect in effects:
                run = f"<{_TAGS[effect]}>{run}</{_TAGS[effect]}>"
            run = f"<em>{run}</em>" if italic else run
            pieces.append(f"<strong>{run}</strong>" if bold else run)
        return Markup("".join(pieces))

    def cost(self, card: Card) -> Markup:
        return self.html(rich_cost(self._game, card), linked=False) or escape(card.cost)

    def name(self, ref: str) -> Markup:
        """One term by its id, as it would appear in text."""
        named = self._game.glossary.get(ref) or self._game.find(ref)
        label = named.label if isinstance(named, Named) else ref
        return Markup(self._span(Span("term" if ref in self._game.glossary else "cite", label, ref), True))

    def _span(self, span: Span, linked: bool) -> str:
        match span.kind:
            case "break":
                return "<br>"
            case "icon":
                return self._marks.icon(span.ref, spoken=True)
            case "code":
                return f"<code>{escape(span.text)}</code>"
            case "link" if linked and span.ref.lower().startswith(SAFE_SCHEMES):
                return f'<a href="{escape(span.ref)}" rel="noopener">{escape(span.text)}</a>'
            case "term" | "cite":
                key = (span.kind, span.ref, span.text, linked)
                if key not in self._links:
                    self._links[key] = self._reference(span, linked)
                return self._links[key]
        return escape(span.text)

    def _reference(self, span: Span, linked: bool) -> str:
        target = self._game.glossary.get(span.ref) if span.kind == "term" else self._game.find(span.ref)
        classes, label = ["cite"], str(escape(span.text))
        if isinstance(target, Named):
            classes = ["term"]
            if target.bold:
                classes += filter(None, ["key", self._marks.tone(target.color)])
                label = _keep_together(self._marks.icon(target.icon), label)
        url = self._addresses.url(target) if linked else ""
        if not url or target is None:
            return f'<span class="{" ".join(classes)}">{label}</span>'
        self.cited[url] = target
        return f'<a class="{" ".join(classes)}" href="{url}">{label}</a>'


def _keep_together(icon: str, label: str) -> str:
    """An icon must not be left at the end of a line, yet a long name may still wrap."""
    first, space, rest = label.partition(" ")
    return f'<span class="together">{icon}{first}</span>{space}{rest}' if icon else label


def texts_of(named: Named) -> Iterator[Text]:
    """Everything that a term, action, condition or card says as a rule."""
    rows = named.outcomes.values() if isinstance(named, Card) else ()
    triggers = named.rules if isinstance(named, Card | Condition) else ()
    for text in (named.text, *(row.text for row in rows), *(trigger.text for trigger in triggers)):
        if text:
            yield text


def plain(text: Text | None) -> str:
    """The words alone, on one line, with each icon as its name."""
    spans = text.spans if text else ()
    words = (f" ({span.ref.replace('-', ' ')})" if span.kind == "icon" else span.text for span in spans)
    return " ".join("".join(words).split())


def plain_rules(named: Named) -> str:
    """All that `named` says, with each outcome row after its key."""
    rows = named.outcomes.values() if isinstance(named, Card) else ()
    triggers = named.rules if isinstance(named, Card | Condition) else ()
    parts = [
        plain(named.text),
        *(f"{row.name or readable_key(row.id)}: {plain(row.text)}" for row in rows if row.text),
        *(plain(trigger.text) for trigger in triggers),
    ]
    return " ".join(filter(None, parts))


def readable_key(key: str) -> str:
    key = re.sub(r"(?<=\d)\s*-\s*(?=\d)", "–", key).replace("<=", "≤ ").replace(">=", "≥ ").replace("_", " ")
    return key[:1].upper() + key[1:]


def shorten(words: str, longest: int = 160) -> str:
    """As many whole sentences as fit, or else as many words."""
    if len(words) <= longest:
        return words
    start = words[:longest]
    if (stop := start.rfind(". ")) > longest // 3:
        return start[: stop + 1]
    return start.rsplit(" ", 1)[0].rstrip(",;:") + "…"
