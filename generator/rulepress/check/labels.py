"""A game's own wording of Rulepress's labels."""

from collections.abc import Iterator

from rulepress.compose.labels import every_label, forms_of, is_usable, slots_of
from rulepress.model.finding import Finding, did_you_mean
from rulepress.model.game import Game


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
