"""How plainly a clause states a rule. What might be a figure of speech is judged more gently."""

from collections.abc import Iterator

from rulepress.words.claims.moved_things import MovedThing
from rulepress.words.claims.roles import Roles
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning.facts import Flag


def remarks(phrase: Phrase, roles: Roles, moved: MovedThing) -> Iterator[Flag]:
    if roles.verb_class in ("lose", "-", "lower"):
        yield "plain-loss"
    if moved.kind == "unknown":
        yield "unknown-thing"
    if "not" in (phrase.child("goods") or ()) or "none" in moved.phrase:
        yield "negated"
    if is_unnamed(moved):
        yield "unnamed"
    if _is_loose(roles, moved):
        yield "loose"
    if _is_faint(phrase, roles, moved):
        yield "faint"


def is_unnamed(moved: MovedThing) -> bool:
    """As in "spend it well" and "take two"."""
    return moved.noun is None and not any(token.kind == "digits" for token in moved.phrase.tokens)


def _is_faint(phrase: Phrase, roles: Roles, moved: MovedThing) -> bool:
    """Whether a clause could be colour that happens to use a term: "you found a key"."""
    verb = phrase.child("verb")
    if (
        moved.amount is None
        and (moved.kind == "unknown" or ("elided" in phrase and moved.kind != "condition"))
        and not verb
    ):
        return phrase.get("class") not in ("become", "cease")
    if moved.noun is None or moved.noun.text[0].isupper() or any(token.kind == "digits" for token in phrase.tokens):
        return roles.verb_class == "unknown" and "subject" in phrase
    word = verb.token.word if verb else ""
    is_past = "voice" not in phrase and not word.endswith(("s", "ing")) and len(plain_forms(word)) > 1
    is_stock_verb = roles.verb in lexicon().lists["stock-verbs"] or (not verb and roles.verb_class != "become")
    return moved.kind == "unknown" or is_past or not is_stock_verb or "source" in phrase


def _is_loose(roles: Roles, moved: MovedThing) -> bool:
    """Whether a clause lacks the marks of a stated rule: a named thing, and a stock verb or a number."""
    if moved.noun is None or "class" in moved.phrase or (moved.kind == "unknown" and moved.noun.text.islower()):
        return True
    has_number = isinstance(moved.amount, int) and any(token.number is not None for token in moved.phrase.tokens)
    return not has_number and (moved.kind == "unknown" or roles.verb not in lexicon().lists["stock-verbs"])
