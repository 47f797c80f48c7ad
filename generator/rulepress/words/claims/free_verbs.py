"""Claims made with a game's own verbs in other words than their `says`: passive, reordered, or by a synonym."""

from collections.abc import Iterator

from rulepress.words.claims.moved_things import ALL, MovedThing
from rulepress.words.claims.plainness import is_unnamed
from rulepress.words.claims.roles import READER, Party, Roles, owner_of, read_party, written_parts
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.inflect import plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.english.usages import Usage
from rulepress.words.meaning.facts import SELF, SOMEONE, Effect, Mark
from rulepress.words.meaning.formula import UNKNOWN, Formula, X, substitute
from rulepress.words.meaning.signature import Signature

# How much each kind of likeness between a clause and a wording counts.
SAME_VERB, SAME_UNIT, LIKE_VERB, SAME_WAY, SAME_WORD = 60, 40, 30, 10, 1
_WAYS = dict.fromkeys(("gain", "take", "give", "inflict", "suffer", "mend", "raise", "steal", "+"), 1)
_WAYS |= dict.fromkeys(("lose", "spend", "pay", "remove", "lower", "-"), -1)
_GOES_WITHOUT_SAYING = frozenset({"forward", "forwards", "ahead", "onward", "onwards"})


def may_be_own_verb(state: ReaderState, roles: Roles, moved: MovedThing, mends_harm: bool) -> bool:
    """Whether goods are what one of the game's verbs counts, rather than a resource."""
    named = [usage for usage in state.vocabulary.usages if roles.verb in (usage.head, usage.verb)]
    if moved.kind == "resource":
        return bool(moved.unit) and any(usage.verb in state.hints.ids for usage in named)
    if moved.kind == "unsaid":
        follows_own = bool(state.effects) and state.effects[-1].verb in state.cast.signatures
        return bool(named) or follows_own or not state.last_resource
    return bool(moved.unit) and (bool(named) or not mends_harm)


def free_effects(state: ReaderState, phrase: Phrase, roles: Roles, moved: MovedThing | None) -> Iterator[Effect]:
    usage = _best_usage(state, phrase, roles, (moved.unit or None) if moved else None)
    if usage is None:
        return
    signature = state.cast.signatures[usage.verb]
    if moved and not signature.amount:
        raise Unreadable
    if signature.spoken - {signature.who, signature.amount}:
        state.flags.add("unsure")
    party = _target(state, phrase, roles, moved, usage, signature)
    amount = _amount(phrase, roles, moved) if signature.amount else None
    for who in party.people:
        effect = Effect(usage.verb, who, "", amount, frames=moved.frames if moved else (), mark=Mark(phrase.at))
        effect.parts = written_parts(phrase, moved, party)
        if party.at is None and who in (SELF, SOMEONE):
            effect.flag("implied-who")
        if moved is None and party.at is None:
            effect.flag("faint")
        if moved and is_unnamed(moved) and (roles.verb != usage.head or roles.verb_class in ("take", "give")):
            effect.flag("unnamed")
        yield effect


def _target(
    state: ReaderState, phrase: Phrase, roles: Roles, moved: MovedThing | None, usage: Usage, signature: Signature
) -> Party:
    named = roles.object or roles.recipient or roles.donor or read_party(state, phrase, "other")
    if party := named or (owner_of(moved) if moved else None):
        return party
    aims_elsewhere = signature.who in usage.slots and not usage.subject and not roles.is_passive
    if aims_elsewhere and roles.verb_class not in ("take", "suffer", "gain"):
        return Party(state.mentioned[-1:] or [SOMEONE])
    return roles.subject or READER


def _amount(phrase: Phrase, roles: Roles, moved: MovedThing | None) -> Formula:
    amount = moved.amount if moved else None
    if roles.to is not None and amount in (None, X):  # "a number of cards equal to ..."
        return roles.to
    if amount is None:
        return 1 if "repeat" in phrase else UNKNOWN
    return substitute(amount, ALL, UNKNOWN)


def _best_usage(state: ReaderState, phrase: Phrase, roles: Roles, unit: str | None) -> Usage | None:
    """The wording that a clause comes nearest to. `unit` is the noun that it counts; None if it has none."""
    words = {form for token in phrase.tokens for form in (*singulars(token.word), token.terms.get("@filler", ""))}
    words |= {word for line in lexicon().same_way if words & line for word in line}
    scored = [(_fit(usage, roles, unit, words), usage) for usage in state.vocabulary.usages]
    best = max((score for score, _ in scored), default=0)
    if best <= 0:
        return None
    fitting = [usage for score, usage in scored if score == best]
    has_object = bool(roles.object or roles.recipient or roles.donor)
    fitting = [usage for usage in fitting if bool(usage.subject) != has_object] or fitting
    usage = next((usage for usage in fitting if usage.verb in state.hints.ids), fitting[0])
    stray_directions = words & lexicon().lists["directions"] - _GOES_WITHOUT_SAYING
    if not usage.content.isdisjoint(stray_directions):
        stray_directions = set()
    if best <= SAME_UNIT:
        state.flags.add("any-verb")
    elif len({usage.verb for usage in fitting}) > 1 or stray_directions:
        state.flags.add("unsure")
    return usage


def _fit(usage: Usage, roles: Roles, unit: str | None, words: set[str]) -> int:
    if unit is not None and (not usage.unit or unit not in singulars(usage.unit)):
        return 0
    missing = usage.content - words
    needs_every_word = not usage.unit or any(word[0].isdigit() for word in usage.content)
    if missing and needs_every_word and len(usage.slots) < 2:
        return 0
    likeness = _verb_likeness(usage, roles, has_unit=unit is not None)
    if unit is None:
        return likeness + SAME_UNIT - SAME_WORD * len(missing) if likeness else 0
    return likeness + SAME_UNIT + (SAME_WORD * (len(usage.content) - 2 * len(missing)) if likeness > 0 else 0)


def _verb_likeness(usage: Usage, roles: Roles, has_unit: bool) -> int:
    english, verb = lexicon(), roles.verb
    if verb == usage.verb or (usage.head and (usage.head == verb.partition(" ")[0] or verb in plain_forms(usage.head))):
        return SAME_VERB
    if any(verb in line and usage.head in line for line in english.synonyms):
        return LIKE_VERB
    ways = _WAYS.get(english.verb_classes.get(usage.head, usage.head), 0) * _WAYS.get(roles.verb_class, 0)
    return ways * SAME_WAY if has_unit else 0
