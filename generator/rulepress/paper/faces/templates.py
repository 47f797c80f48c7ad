"""Fills in the `{{ placeholders }}` of a box."""

import re
from dataclasses import replace

from rulepress.load.layouts.values import placeholders, value_key
from rulepress.load.text.citations import resolve_value
from rulepress.load.text.inline import Inline
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.language import original
from rulepress.model.layout import PLACEHOLDER, VALUE_NAMES
from rulepress.model.source import Source
from rulepress.model.text import Span, Text
from rulepress.paper.faces.prose import RichStr, Value, joined, spans_of
from rulepress.paper.faces.values import Values

_SLOT = "\ufffc"  # holds a placeholder's place while the words around it are parsed


def fill(template: str, values: Values) -> str:
    """For a path, a name or a colour."""
    if "{{" not in template:
        return template
    return PLACEHOLDER.sub(lambda match: _plain(original(values.get(value_key(match[1]), ""))), template).strip()


class TextTemplate:
    """A box's text. Its own words take the inline syntax; what a placeholder brings in is not parsed again."""

    def __init__(self, game: Game, template: str) -> None:
        self.names = placeholders(template)
        self._spans: tuple[Span, ...] = ()
        if not PLACEHOLDER.fullmatch(template):
            slotted = PLACEHOLDER.sub(_SLOT, template.replace(_SLOT, ""))
            self._spans = Inline(game, Findings()).parse(Source(slotted)).spans
        paths = (name for name in PLACEHOLDER.findall(template) if name not in VALUE_NAMES)
        self._game_values: Values = {value_key(path): resolve_value(game, path)[0] or "" for path in paths}

    def fill(self, values: Values) -> Text | str:
        """Empty where there are placeholders and all of them are empty, so that no bare label is left behind."""
        filling = [values.get(name, self._game_values.get(name, "")) for name in self.names]
        filling = [joined(item.line for item in value) if isinstance(value, tuple) else value for value in filling]
        if filling and all(value == "" for value in filling):
            return ""
        if not self._spans:
            return "" if not filling else filling[0].rich if isinstance(filling[0], RichStr) else _plain(filling[0])
        spans: list[Span] = []
        for span in self._spans:
            for piece in re.split(f"({_SLOT})", span.text):
                if piece == _SLOT and filling:
                    spans += [own.within(span) for own in spans_of(filling.pop(0))]
                else:
                    spans.append(replace(span, text=piece))
        return Text(Source("".join(span.text for span in spans)), tuple(spans))


def _plain(value: Value) -> str:
    return "\n".join(item.text for item in value) if isinstance(value, tuple) else str(value)
