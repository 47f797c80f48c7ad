"""Turns what a rule says to "you" into what a story says of someone."""

import re

from rulepress.words.english.inflect import with_s
from rulepress.words.english.lexicon import lexicon

_OPENS_A_SUBJECT = re.compile(
    r"\W|(?:a|an|the|it|its|they|their|there|this|that|each|every\w*|any\w*|all|no|nobody|nothing|some\w*|who\w*|your)\b"
    r"|\w+ (?:\{\w+\} |\d+ )?(?:is|are|has|have|begins|starts|ends|wins|fails|passes)\b",
    re.IGNORECASE,
)


def as_order(says: str) -> str:
    """`roll two dice` for that or for `you roll two dice`. Empty where something else is the subject."""
    if addressed := re.match(r"[Yy]ou (\w.*)", says, re.DOTALL):
        return re.sub(r"^are\b", "be", addressed[1])
    # "tide rises" has a subject, but "draw cards" has none.
    doubtful = re.match(r"(\w+) [a-z]+[^su\W]s\b", says)
    return "" if _OPENS_A_SUBJECT.match(says) or (doubtful and not _is_verb(doubtful[1])) else says


def as_deed(order: str) -> str:
    """`rolls two dice and keeps the higher`."""
    deed = re.sub(r"^(?!(?:may|must|can|cannot)\b)\w+", lambda m: with_s(re.sub(r"(?<=veto|echo)$", "e", m[0])), order)
    return re.sub(r"(?:(?<=\band )|(?<=\bthen ))[a-z]+(?= )", lambda word: _agreeing(word[0]), deed)


def about_them(words: str) -> str:
    words = re.sub(r"\b(that|if|when|unless|as|which|until) you\b", r"\1 they", words)
    pronouns = {"you": "them", "your": "their", "yours": "theirs", "yourself": "themselves"}
    return re.sub(r"\byou(?:rself|rs?)?\b", lambda found: pronouns[found[0]], words)


def _agreeing(word: str) -> str:
    return with_s(word) if _is_verb(word) else word


def _is_verb(word: str) -> bool:
    return word.lower() in lexicon().verb_classes or word.lower() in lexicon().irregular
