"""A card's words as they print: with the keywords, reminders and labels that its designer left to Rulepress."""

import re
from dataclasses import replace

from rulepress.compose.labels import label
from rulepress.compose.texts import as_text, filled, joined
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Condition, Trigger
from rulepress.model.text import Span, Text

_BREAK = Span("break", "\n")


def card_text(game: Game, card: Card) -> Text | None:
    """Keywords that the text does not name go before it. The reminders of those that it does go after."""
    if not card.keywords:
        return card.text
    named = {span.ref for span in card.text.spans if span.kind == "term"} if card.text else set()
    keywords = [(game.conditions[id], n) for id, n in card.keywords.items() if game.conditions[id].name]
    unnamed = [(keyword, n) for keyword, n in keywords if keyword.id not in named]
    bare = joined(*(_keyword(keyword, n) for keyword, n in unnamed if not keyword.reminder), between=", ")
    lines = [
        bare,
        *(joined(_keyword(keyword, n), _reminder(keyword, n)) for keyword, n in unnamed if keyword.reminder),
        card.text,
        *(_reminder(keyword, n) for keyword, n in keywords if keyword.reminder and keyword.id in named),
    ]
    spans = [span for line in lines if line and line.spans for span in (_BREAK, *line.spans)][1:]
    return replace(card.text, spans=tuple(spans)) if card.text else as_text(spans)


def _keyword(keyword: Condition, n: int) -> Text:
    number = [Span("text", f" {n}", bold=keyword.bold)] if keyword.counts else []
    return as_text([Span("term", keyword.name, keyword.id), *number])


def _reminder(keyword: Condition, n: int) -> Text:
    spans = keyword.reminder.spans if keyword.reminder else ()
    counted = [replace(span, text=re.sub(r"\bN\b", str(n), span.text)) for span in spans] if keyword.counts else spans
    return filled("entry.reminder", words=as_text(counted)).italicised()


def ability_text(game: Game, rule: Trigger) -> Text | None:
    """After its label, unless it starts with that already."""
    ability, text = game.abilities.get(rule.ability), rule.text
    if not text or not ability or not ability.name:
        return text
    opening = next((span for span in text.spans if span.ref or span.text.strip()), None)
    if opening and (opening.ref == ability.id or text.plain.casefold().startswith(ability.name.casefold())):
        return text
    colon = Span("text", label("entry.after_label"), bold=ability.bold)
    return replace(text, spans=(Span("term", ability.name, ability.id), colon, Span("text", " "), *text.spans))
