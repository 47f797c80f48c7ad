"""Shows the keys of outcome rows as the faces of a die."""

import re
from collections.abc import Iterable
from math import isfinite

from rulepress.compose.texts import as_text
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Verb
from rulepress.model.source import Source
from rulepress.model.tables import row_bounds
from rulepress.model.text import Span, Text, literal


def key_faces(key: str) -> tuple[int, ...]:
    """The faces of a six-sided die that `6`, `1-3`, `5+` or `<=2` stands for; none for any other key."""
    bounds = row_bounds(key)
    if bounds is None or any(isfinite(bound) and not 1 <= bound <= 6 for bound in bounds):
        return ()
    return tuple(face for face in range(1, 7) if bounds[0] <= face <= bounds[1])


def shows_dice(keys: Iterable[str]) -> bool:
    """Whether these rows are those of one die: their numbers lie on it, and are not a count that stops short of 6."""
    faces = [key_faces(key) for key in keys if row_bounds(key)]
    return all(faces) and any(6 in row for row in faces)


def draws_cards(game: Game, action: Card | Verb | None) -> bool:
    """Whether its result comes from cards and from no die, in which case its numbers are not faces."""
    if not game.piles or action is None:
        return False
    scripts = [script for script in (action.do, getattr(action, "roll", None)) if script]
    names: set[str] = set()
    for script in scripts:
        new = set(script.names()) - names
        names |= new
        scripts += [verb.do for name in new if (verb := game.verbs.get(name)) and verb.do]
    return "roll" not in names and bool(names & {"draw", "top", "bottom"} - game.verbs.keys())


def key_label(key: str, dice: bool = False) -> Text:
    """A row's key: a face, the ends of a run of them, or tidy figures. Faces side by side would read as a roll."""
    faces = key_faces(key) if dice else ()
    if not faces:
        figures = re.sub(r"(?<=\d)\s*-\s*(?=[-\d])", "–", key).replace("<=", "≤").replace(">=", "≥")
        return literal(figures[:1].upper() + figures[1:].replace("_", " "))
    spans = faces_text(faces).spans
    return Text(Source(key), spans if len(faces) == 1 else (spans[0], Span("text", "–"), spans[-1]))


def faces_text(faces: Iterable[int]) -> Text:
    return as_text([Span("icon", "", f"d{face}") for face in faces])
