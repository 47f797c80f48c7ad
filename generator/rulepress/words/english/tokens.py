"""Words, numbers and marks, each with its place in the source."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from unicodedata import category

from rulepress.model.text import Text
from rulepress.words.english.lexicon import lexicon

_TOKEN = re.compile(
    r"""(?P<dice>(?<![^\W\d])[dD]\d{1,3}\b)
      | (?P<decimal>[0-9]+\.[0-9]+)
      | (?P<digits>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9]) | [0-9]+)
      | (?P<word>[wW]/|[xX](?=[0-9])|[^\W\d_]\w*(?:['’][^\W\d_]+)?)
      | (?P<possessive>(?<=[sS])['’](?=\s))
      | (?P<joiner>(?<=[^\W\d_]{2})-(?=[^\W\d_]{2}) | (?<=[0-9])-(?=[^\W\d_]{2}))
      | (?P<mark>->|=>|>=|<=|\S)""",
    re.VERBOSE,
)
_HYPHENATED = re.compile(r"(?:\w\w|\d)-(?:[*_]|<\w+>)*\Z")
_ANGLED = re.compile(r"<([^\W\d_][^<>]{0,40}\w)>")  # as some games mark a keyword
_FIGURE = re.compile(r"[\[{(]?([0-9]+|X)[\]})]?")
_MARKS = {"−": "-", "–": "-", "‑": "-", "->": "→", "=>": "→", "⇒": "→", "➜": "→", ">=": "≥", "<=": "≤", "*": "×"}
_MARKS |= {"[": "(", "]": ")", "|": ";"}
_SILENT = frozenset(".!…\"'“”‘’«»_{}\ufe0f")
MAX_DIGITS = 12


@dataclass(slots=True, eq=False)
class TextToken:
    """`word` is what the grammar sees, in lower case. `terms` gives the game's id for each tag that is a term's."""

    text: str
    word: str
    start: int
    end: int
    number: int | None = None
    kind: str = "word"
    tags: frozenset[str] = frozenset()
    terms: Mapping[str, str] = field(default_factory=dict)


def scan(text: Text) -> list[TextToken]:
    tokens: list[TextToken] = []
    for span in text.spans:
        if span.is_aside:
            continue
        if span.kind in ("text", "term"):
            if (
                span.text[:1].isalpha()
                and _HYPHENATED.search(text.source.text, 0, span.start)
                and tokens[-1].word == "-"
            ):
                tokens.pop()  # "non-" before a name in bold
            tokens += scan_string(span.text, span.start, after=tokens[-1] if tokens else None)
        elif figure := _FIGURE.fullmatch(text.source.text, span.start, span.end):  # a number that prints as an icon
            tokens += scan_string(figure[1], figure.start(1))
        elif span.kind in ("icon", "picture"):
            name = span.picture.alt.lower() or "picture" if span.picture else span.ref
            tokens.append(TextToken(name, name, span.start, span.end, kind="icon"))
        elif span.kind != "break":
            for token in scan_string(span.text):
                token.start, token.end = span.start, span.end
                tokens.append(token)
    # Angles round a term lie in other spans than the term, where `scan_string` cannot pair them.
    angles = {at for match in _ANGLED.finditer(text.source.text) for at in (match.start(), match.end() - 1)}
    return _join_numbers([token for token in tokens if token.start not in angles or token.word not in "<>"])


def scan_string(text: str, offset: int = 0, after: TextToken | None = None) -> Iterator[TextToken]:
    english = lexicon()
    if after and after.end == offset and (owner := re.match(r"['’]s\b|['’](?=\s)", text)):
        yield TextToken(owner[0], "'s", offset, offset + owner.end())  # the name before it was a span of its own
        text, offset = text[owner.end() :], offset + owner.end()
    for match in _TOKEN.finditer(_ANGLED.sub(r" \1 ", text)):
        written, kind = match[0], match.lastgroup
        start, end = offset + match.start(), offset + match.end()
        word = written.lower().replace("’", "'")
        if kind == "word" or word == "&":
            for part in _expand(word, english.contractions):
                yield TextToken(written, part, start, end, english.numbers.get(part))
        elif kind == "digits" and len(word) <= MAX_DIGITS:
            yield TextToken(written, word, start, end, int(word.replace(",", "")), "digits")
        elif kind == "dice":
            yield TextToken(written, word, start, end, int(word[1:]), "dice")
        elif kind == "possessive":
            yield TextToken(written, "'s", start, end)
        elif kind != "joiner" and word not in _SILENT:
            is_picture = category(word[0]) == "So" and word not in _MARKS and word not in "◆►●"
            yield TextToken(written, _MARKS.get(word, word), start, end, kind="icon" if is_picture else "mark")


def _expand(word: str, contractions: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    if word in contractions or "'" not in word:
        return contractions.get(word, (word,))
    stem, _, ending = word.rpartition("'")
    if word.endswith("n't"):
        return word[:-3], "not"
    if ending == "s":
        return stem, "'s"
    return (stem, *contractions[f"'{ending}"]) if f"'{ending}" in contractions else (word,)


def _join_numbers(tokens: list[TextToken]) -> list[TextToken]:
    """Makes one token of "twenty-five" and of "two hundred"."""
    joined: list[TextToken] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and last.number and token.number and last.kind == token.kind == "word":
            adds = last.number % 10 == 0 and last.number >= 20 and token.number < min(last.number, 100)
            if adds or (token.word in ("hundred", "thousand", "dozen") and last.number < 100):
                value = last.number + token.number if adds else last.number * token.number
                joined[-1] = TextToken(f"{last.text} {token.text}", str(value), last.start, token.end, value)
                continue
        joined.append(token)
    return joined
