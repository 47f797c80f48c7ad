"""Claims made with a game's own verbs: in the very words of their `says`, or more freely."""

from collections.abc import Sequence

from rulepress.words.claims import amounts, people
from rulepress.words.claims.scene import Scene
from rulepress.words.english.inflect import plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Phrase
from rulepress.words.english.tokens import Token
from rulepress.words.english.usages import Usage
from rulepress.words.meaning.facts import SELF, Argument, Effect, Mark, Who
from rulepress.words.meaning.formula import UNKNOWN, Formula, Var

_DIRECTIONS = {"gain": 1, "take": 1, "give": 1, "inflict": 1, "suffer": 1, "mend": 1, "raise": 1, "steal": 1, "+": 1}
_DIRECTIONS |= {"lose": -1, "spend": -1, "pay": -1, "remove": -1, "lower": -1, "-": -1}
SAME_VERB, SAME_UNIT, LIKE_VERB, SAME_WAY = 6, 4, 3, 1


def read_wording(scene: Scene, phrase: Phrase, subjects: Sequence[Who]) -> list[Effect]:
    """The effects of a clause that follows a `says` word for word."""
    usage = scene.vocabulary.usages[int(phrase.get("usage"))]
    signature = scene.cast.signatures[usage.verb]
    slots = {name: phrase[f"slot-{name}"] for name in signature.takes if f"slot-{name}" in phrase}
    who_slot = slots.pop(signature.who, None)
    amount_slot = slots.pop(signature.amount, None)
    amount = amounts.read_quantity(scene, amount_slot["amount"]) if amount_slot else None
    targets = people.read_people(scene, who_slot["who"]) if who_slot else subjects
    rest = {name: _argument(scene, slot) for name, slot in slots.items()}
    if usage.subject not in ("", "you", signature.who):
        rest[usage.subject] = subjects[0] if subjects else SELF
    parts = {"who": who_slot.at} if who_slot else {}
    if amount_slot:
        parts["amount"] = amount_slot["amount"].at
        unit = next((token for token in phrase.tokens if token.start >= amount_slot.at[1]), None)
        parts |= {"thing": (unit.start, unit.end)} if unit and "@unit" in unit.terms else {}
    effects = [
        Effect(usage.verb, who, "", amount, rest, mark=Mark(phrase.at), parts=parts) for who in targets or [SELF]
    ]
    if not targets:
        effects[0].flag("implied-who")
    return effects


def read_value(scene: Scene, phrase: Phrase) -> Formula:
    """A verb's wording where an amount or a test is wanted."""
    usage = scene.vocabulary.usages[int(phrase.get("usage"))]
    signature = scene.cast.signatures[usage.verb]
    given: dict[str, Argument] = {}
    if "subject" in phrase:
        given[usage.subject] = people.read_one(scene, phrase["subject"])
    given |= {name: _argument(scene, phrase[f"slot-{name}"]) for name in usage.slots if f"slot-{name}" in phrase}
    spoken = [name for name in signature.takes if name in signature.spoken]
    return Var("call", (usage.verb, *(given.get(name, UNKNOWN) for name in spoken)))


def _argument(scene: Scene, slot: Phrase) -> Argument:
    if "who" in slot:
        return people.read_one(scene, slot["who"])
    if "amount" in slot:
        return amounts.read_quantity(scene, slot["amount"])
    if "word" in slot:
        return slot["word"].token.word
    token = slot.tokens[-1] if "noun" not in slot["thing"] else slot["thing"]["noun"].token
    return token.terms.get("@condition") or token.terms.get("@card") or token.word


def best_usage(
    scene: Scene, verb: str, verb_class: str, unit: str | None, tokens: Sequence[Token], has_object: bool
) -> Usage | None:
    """The wording that a freer clause comes nearest to. `unit` is the noun that it counts; None if it has none."""
    words = {form for token in tokens for form in (*singulars(token.word), token.terms.get("@filler", ""))}
    scored = [(_fit(usage, verb, verb_class, unit, words), usage) for usage in scene.vocabulary.usages]
    best = max((score for score, _ in scored), default=0)
    if best <= 0:
        return None
    fitting = [usage for score, usage in scored if score == best]
    fitting = [usage for usage in fitting if bool(usage.subject) != has_object] or fitting
    usage = next((usage for usage in fitting if usage.verb in scene.hints.ids), fitting[0])
    if best <= SAME_UNIT:
        scene.flags.add("any-verb")
    elif len({usage.verb for usage in fitting}) > 1 or _has_stray_direction(usage, words):
        scene.flags.add("unsure")
    return usage


def _fit(usage: Usage, verb: str, verb_class: str, unit: str | None, words: set[str]) -> float:
    english = lexicon()
    if unit is not None and (not usage.unit or unit not in singulars(usage.unit)):
        return 0
    missing = usage.content - words
    if missing and (not usage.unit or any(word[0].isdigit() for word in usage.content)) and len(usage.slots) < 2:
        return 0
    way = _DIRECTIONS.get(english.verb_classes.get(usage.head, usage.head), 0)
    if (
        verb == usage.verb
        or usage.head
        and (usage.head in (verb, verb.partition(" ")[0]) or verb in plain_forms(usage.head))
    ):
        score = SAME_VERB
    elif any(verb in line and usage.head in line for line in english.synonyms):
        score = LIKE_VERB
    elif unit is not None and way and _DIRECTIONS.get(verb_class):
        score = SAME_WAY if way == _DIRECTIONS[verb_class] else -1
    else:
        score = 0
    if unit is None:
        return score + SAME_UNIT - 0.1 * len(missing) if score else 0
    return score + SAME_UNIT + (0.1 * (len(usage.content) - 2 * len(missing)) if score > 0 else 0)


def _has_stray_direction(usage: Usage, words: set[str]) -> bool:
    return bool(words & lexicon().lists["directions"] - usage.content - {"forward", "forwards", "ahead", "onward"})
