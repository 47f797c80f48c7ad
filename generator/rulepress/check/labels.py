"""Whether a game's labels can be used: its own wording of them, and those of its language."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.compose.labels import Voice, every_label, forms_of, is_usable, shipped_languages, slots_of
from rulepress.model.finding import Finding, Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.language import base_language
from rulepress.model.record import FrozenMap


def check_labels(game: Game) -> Iterator[Finding]:
    for key, words in game.labels.items():
        forms, slots = forms_of(words), slots_of(key)
        at = getattr(forms[0] if forms else "", "at", game.place("labels"))
        if slots is None:
            remedy = did_you_mean(key, every_label(), "`rulepress translate --labels` lists them in a catalogue")
            yield Finding("data-unknown-name", "warning", at, f'there is no label "{key}"', "", remedy)
        elif not is_usable(key, forms):
            allowed = ", ".join(f"{{{slot}}}" for slot in sorted(slots))
            remedy = f"give it words, with no braces{f' but {allowed}' * bool(slots)}"
            yield Finding("data-value", "warning", at, f'this wording of "{key}" cannot be used', "", remedy)


def with_printable_labels(game: Game, findings: Findings) -> Game:
    """With English ones, if its fonts lack the letters of its language's."""
    language = base_language(game.language)
    if language == "en" or language not in shipped_languages():
        return game
    from rulepress.paper.faces.card_faces import faces_of

    words = "".join(form for forms in every_label(Voice(language)).values() for form in forms)
    letters = "".join(sorted(filter(str.isalpha, set(words))))
    if faces_of(game).setter.printable(letters) == letters:
        return game
    message = f"the fonts lack letters that the {language} labels need, so those print in English"
    remedy = "list a whole font for the language, such as Noto Sans CJK, under `fallback` in the theme"
    findings.warning(
        "print-glyph", game.place("languages" if game.source_language else "language"), message, help=remedy
    )
    return replace(game, labels=FrozenMap({**every_label(), **game.labels}))
