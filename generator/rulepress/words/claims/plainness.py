"""How plainly a clause states a rule. What might be a figure of speech is judged more gently."""

from collections.abc import Iterator

from rulepress.words.claims.goods import Goods
from rulepress.words.claims.roles import Roles
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.meaning.facts import Flag


def remarks(phrase: Phrase, roles: Roles, goods: Goods) -> Iterator[Flag]:
    if roles.verb_class in ("lose", "-", "lower"):
        yield "plain-loss"
    if goods.kind == "unknown":
        yield "unknown-thing"
    if "not" in (phrase.child("goods") or ()) or "none" in goods.phrase:
        yield "negated"
    if is_unnamed(goods):
        yield "unnamed"
    if _is_loose(roles, goods):
        yield "loose"
    if _is_faint(phrase, roles, goods):
        yield "faint"


def is_unnamed(goods: Goods) -> bool:
    """As in "spend it well" and "take two"."""
    return goods.noun is None and not any(token.kind == "digits" for token in goods.phrase.tokens)


def _is_faint(phrase: Phrase, roles: Roles, goods: Goods) -> bool:
    """Whether a clause could be colour that happens to use a term: "you found a key"."""
    verb = phrase.child("verb")
    if (
        goods.amount is None
        and (goods.kind == "unknown" or ("elided" in phrase and goods.kind != "condition"))
        and not verb
    ):
        return phrase.get("class") not in ("become", "cease")
    if goods.noun is None or goods.noun.text[0].isupper() or any(token.kind == "digits" for token in phrase.tokens):
        return roles.verb_class == "unknown" and "subject" in phrase
    word = verb.token.word if verb else ""
    is_past = "voice" not in phrase and not word.endswith(("s", "ing")) and len(plain_forms(word)) > 1
    is_stock_verb = roles.verb in lexicon().lists["stock-verbs"] or (not verb and roles.verb_class != "become")
    return goods.kind == "unknown" or is_past or not is_stock_verb or "source" in phrase


def _is_loose(roles: Roles, goods: Goods) -> bool:
    """Whether a clause lacks the marks of a stated rule: a named thing, and a stock verb or a number."""
    if goods.noun is None or "class" in goods.phrase or (goods.kind == "unknown" and goods.noun.text.islower()):
        return True
    has_number = isinstance(goods.amount, int) and any(token.number is not None for token in goods.phrase.tokens)
    return not has_number and (goods.kind == "unknown" or roles.verb not in lexicon().lists["stock-verbs"])
