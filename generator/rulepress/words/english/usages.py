"""A game's `says` wordings, as patterns for the grammar and as frames that freer wordings can fill."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulepress.words.english.inflect import plain_verb, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.notation import Either, Keep, Pattern, Series, Tag, Use
from rulepress.words.english.tokens import TextToken
from rulepress.words.meaning.signature import SLOT, Signature


@dataclass(frozen=True)
class Usage:
    """One wording of a verb. `words` holds its words, and its slots in braces, after any subject.

    `head` is its own verb, and `unit` the noun that its amount counts.
    """

    verb: str
    words: tuple[str, ...]
    subject: str
    head: str
    unit: str
    slots: frozenset[str]
    content: frozenset[str]

    @property
    def opens_with_word(self) -> bool:
        """Whether a word that cannot be left out comes before any slot."""
        return not _slot(next((word for word in self.words if word not in lexicon().lists["slight"]), "{slot}"))


def read_usage(verb: str, signature: Signature, wording: str, split: Callable[[str], list[TextToken]]) -> Usage:
    lists = lexicon().lists
    words: list[str] = []
    for index, part in enumerate(SLOT.split(wording)):
        if index and not index % 2 and part.startswith(("'s", "’s")):
            words, part = [*words, "'s"], part[2:]
        words += [f"{{{part}}}"] if index % 2 else [token.word for token in split(part) if token.word not in "()"]
    subject = ""
    if len(words) > 1 and (words[0] == "you" or signature.kinds.get(_slot(words[0])) == "who") and words[1] != "'s":
        subject = words.pop(0).strip("{}")
        words = words[1:] if words[0] in (":", ",") and len(words) > 1 else words
    head = words[1] if words[:1] in (["is"], ["are"]) and len(words) > 1 else next(iter(words), "")
    is_verb = head.replace(" ", "").isalpha() and head not in lists["grammatical"]
    unit = _unit(words, f"{{{signature.amount}}}")
    content = {word for word in words if not _slot(word) and word not in lists["slight"] | lists["prepositions"]}
    content, slots = content - {head, unit, "is", "are"}, frozenset(SLOT.findall(wording))
    head = plain_verb(head) if is_verb else head if head in ("+", "-") else ""
    return Usage(verb, tuple(words), subject, head, unit, slots, frozenset(content))


def _slot(word: str) -> str:
    return word[1:-1] if word.startswith("{") and len(word) > 2 else ""


def _unit(words: list[str], slot: str) -> str:
    """The noun that ends the phrase after the amount: "cards", in "2 extra cards from the pile"."""
    lists = lexicon().lists
    phrase: list[str] = []
    for word in words[words.index(slot) + 1 :] if slot in words else ():
        if _slot(word) and not phrase:  # "2 {element} damage"
            continue
        if not word[0].isalpha() or word in lists["grammatical"] or word in lists["prepositions"]:
            break
        phrase.append(word)
    plural = next((word for word in phrase if len(singulars(word)) > 1), None)
    nouns = [word for word in phrase if word not in lists["directions"]]
    return plural or (nouns[-1] if nouns else "")


def as_pattern(number: int, usage: Usage, signature: Signature, gapped: bool = False) -> Series:
    """The wording itself, with its words in any form and its articles left free. `gapped` leaves out its verb."""
    ways = [Series(tuple(_patterns(usage, signature))[gapped:])]
    if usage.unit and usage.words[0] != "+" and not gapped:  # "damage equal to its cost", before or after the rest
        slot, unit = usage.words.index(f"{{{signature.amount}}}"), usage.words.index(usage.unit)
        *words, equal = (*ways[0].patterns, Keep(f"slot-{signature.amount}", Use("equalling")))
        words[slot] = Use("uncounted")
        ways += [Series((*words[:at], equal, *words[at:])) for at in {unit + 1, len(words)}]
    patterns = (Either(tuple(ways)),) if ways[1:] and usage.words[0] != "is" else ways[0].patterns
    return Series(patterns, (("usage", str(number)),), means="wording()")


def _patterns(usage: Usage, signature: Signature) -> Iterator[Pattern]:
    slight = lexicon().lists["slight"]
    for index, word in enumerate(usage.words):
        if _slot(word) and usage.words[index + 1 : index + 2] == ("'s",):
            yield Keep(f"slot-{_slot(word)}", Use("owner-slot"))
        elif word == "'s" and index and _slot(usage.words[index - 1]):
            yield Series(())
        elif name := _slot(word):
            counts = signature.kinds.get(name) == "amount" and usage.unit and name == signature.amount
            yield Keep(f"slot-{name}", Use("counting" if counts else f"{signature.kinds.get(name, 'any')}-slot"))
        elif word in slight and word not in ("of", "'s") and len(usage.words) > index + 1:
            others: list[Pattern] = [Use("determiner")]
            if word in ("a", "an"):
                others += [Keep("repeat", Use("several")), Tag("any")]
            yield Either((Series((Tag(word),)), *(Series((each,), cost=1) for each in others), Series((), cost=1)))
        elif word.isdigit():
            yield Tag(str(int(word)))
        else:
            yield Tag(f"~{word}" if word[0].isalpha() else word)
