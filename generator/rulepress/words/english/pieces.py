"""A text as sentences, and each sentence as the cheapest row of pieces that covers it."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, zip_longest

from rulepress.model.text import Text
from rulepress.words.english.parser import Features, Grammar, ParsedSpan, Parser, Tags, TooTangled, Way
from rulepress.words.english.tokens import TextToken, scan
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.sentences import Stretch, split_sentences

MAX_TOKENS = 90  # in a sentence
MAX_SENTENCES = 40
UNREAD_COST = 4  # for each token; double for a number
GAP_COST = 2  # for each run of unread tokens
ABUTTING_COST = 3  # for a clause that follows another with nothing to join them
_STATEMENTS = frozenset({"clause", "pick", "roll", "nothing"})
_NUMBERED = (":", "~cost", "@keyword", "@verb", "@resource")  # "(2)" after one of these is an amount
_UNREAD: Features = (("is", "unread"),)
Row = tuple[ParsedSpan, ...]


class Unreadable(Exception):
    """A phrase parsed, but means nothing in this game."""


class Phrase:
    """A parse, with the tokens that it is a parse of. It notes each child that is asked for: see `dropped`."""

    __slots__ = ("_below", "_seen", "features", "sentence", "shape")

    def __init__(self, shape: ParsedSpan, sentence: Sequence[TextToken], seen: set[int] | None = None) -> None:
        self.shape, self.sentence, self._seen = shape, sentence, set() if seen is None else seen
        self.features = dict(shape.features)
        self._below = [(k, Phrase(v, sentence, self._seen)) for k, v in shape.features if type(v) is ParsedSpan]

    def __contains__(self, key: str) -> bool:
        return key in self.features

    def get(self, key: str) -> str:
        value = self.features.get(key)
        return value if isinstance(value, str) else ""

    def first(self, key: str) -> str:
        """A feature of its own, or of its first child's, and so on down."""
        return self.get(key) or next((each.first(key) for _, each in self._below), "")

    def peek(self, key: str) -> "Phrase | None":
        """A child, for its place in the text and not for its meaning."""
        return dict(self._below).get(key) if key in self.features else None

    def children(self, key: str) -> list["Phrase"]:
        if key not in self.features:
            return []
        found = [each for name, each in self._below if name == key]
        self._seen.update([id(each.shape) for each in found])
        return found

    def child(self, key: str) -> "Phrase | None":
        if found := self.peek(key):
            self._seen.add(id(found.shape))
        return found

    def __getitem__(self, key: str) -> "Phrase":
        if (found := self.child(key)) is None:
            raise Unreadable
        return found

    def accept(self, key: str, says_nothing: Callable[[TextToken], bool]) -> None:
        """Counts as read such words under this key, at any depth, as say nothing."""
        for name, each in self._below:
            if name == key and says_nothing(each.token):
                self._seen.add(id(each.shape))
            each.accept(key, says_nothing)

    def dropped(self) -> Iterator[Stretch]:
        """The words that were parsed, and that nothing then read."""
        for _, each in self._below:
            if each.shape.end > each.shape.start:
                yield from each.dropped() if id(each.shape) in self._seen else (each.at,)

    def forget(self) -> None:
        self._seen.clear()

    def has_word(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)

    @property
    def value(self) -> int | str:
        """What a single token stands for: its number, or the id of its term."""
        token = self.tokens[-1]
        return token.terms.get(self.get("tag")) or (token.word if token.number is None else token.number)

    @property
    def tokens(self) -> Sequence[TextToken]:
        return self.sentence[self.shape.start : self.shape.end]

    @property
    def token(self) -> TextToken:
        return self.sentence[self.shape.start]

    @property
    def at(self) -> Stretch:
        return self.sentence[self.shape.start].start, self.sentence[self.shape.end - 1].end


@dataclass(slots=True)
class Parsed:
    """One sentence. A reminder is one that stood in brackets."""

    at: Stretch
    tokens: list[TextToken]
    pieces: list[Phrase] = field(default_factory=list)
    reminder: bool = False
    line: int = 0
    barred: tuple[Way, ...] = ()
    is_exclaimed: bool = False

    @property
    def cost(self) -> int:
        return sum(each.shape.cost or UNREAD_COST * len(each.tokens) * ("way" not in each) for each in self.pieces)

    def holds(self, offset: int) -> bool:
        return self.at[0] <= offset < self.at[1]


class SentenceParser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def parse(self, text: Text, own_name: str = "", plainly: bool = False) -> list[Parsed]:
        """`own_name` is that of the card, by which its text may speak of it. See `join_terms` for `plainly`."""
        sentences = list(self._sentences(text, self.vocabulary.join_terms(scan(text), own_name, plainly), plainly))
        for sentence in sentences:
            tags = tuple(token.tags for token in sentence.tokens)
            is_too_long = len(tags) > MAX_TOKENS or len(sentences) > MAX_SENTENCES
            row = unread_row(tags) if is_too_long else cheapest_row(self.vocabulary.grammar, tags)
            sentence.pieces = [Phrase(shape, sentence.tokens) for shape in row]
        return sentences

    def avoiding(self, sentence: Parsed, way: Way) -> Parsed:
        """The next best parse of a sentence, a part of which turned out to mean nothing, or something else."""
        barred = (*sentence.barred, way)
        row = cheapest_row(self.vocabulary.grammar, tuple(token.tags for token in sentence.tokens), barred)
        return replace(sentence, pieces=[Phrase(shape, sentence.tokens) for shape in row], barred=barred)

    def _sentences(self, text: Text, tokens: list[TextToken], plainly: bool) -> Iterator[Parsed]:
        index = depth = 0
        breaks = [span.start for span in text.spans if span.kind == "break"]
        headings: dict[int, int] = {}  # by line; the items of a list count as part of the line that it hangs from
        above: Parsed | None = None
        for start, end in split_sentences(text):
            first, line = index, bisect(breaks, start)
            while index < len(tokens) and tokens[index].start < end:
                index += 1
            own = [token for token in tokens[first:index] if token.start >= start]
            self._tag(own, text.source.text, plainly)
            main, asides, depth = _lift_brackets(own, depth)
            reminders = [aside for aside in asides if not self._belongs(aside, main)]
            main = _with_asides(main, [aside for aside in asides if aside not in reminders])
            if main:
                is_item = "@bullet" in main[0].tags or main[0].word == "or"
                if is_item and above and (above.tokens[-1].word == ":" or line - 1 in headings):
                    headings[line] = above.line
                line = headings.get(line, line)
                is_exclaimed = not {*text.source.text[start:end]}.isdisjoint("!?")
                yield (above := Parsed((start, end), main, line=line, is_exclaimed=is_exclaimed))
            for aside in reminders:
                yield Parsed((aside[0].start, aside[-1].end), aside, reminder=True, line=line)

    def _tag(self, tokens: list[TextToken], source: str, plainly: bool) -> None:
        opens = True
        for token in tokens:
            self.vocabulary.tag(token, opens or plainly)
            token.tags |= {"@opening"} if opens and token is not tokens[0] and token.text[0].isupper() else set()
            around = source[token.start - 1 : token.start] + source[token.end : token.end + 1]
            token.tags |= {"@spaced-plus"} if (token.word, around) == ("+", "  ") else set()
            token.tags |= {"@braced"} if (token.kind, around) == ("digits", "{}") else set()
            opens &= any(each.kind == "icon" and each.start == token.start for each in tokens)
            opens |= token.word in (":", "(", "—", ";") or not token.tags.isdisjoint(("@bullet", "@label"))
        for token, mark in zip_longest(tokens, (each.word for each in tokens[1:])):
            token.tags |= {"@up"} if token.word == "up" and mark != "to" else set()
            if "@label" in token.tags and mark in (":", "—") and (token is tokens[0] or "@opening" in token.tags):
                token.tags = frozenset({"@label"})  # whatever else that word may mean
        if len(tokens) > 1:
            first, after = tokens[0], source[tokens[0].end : tokens[0].end + 2]
            if (first.word in ("-", "×", "—") and after.startswith(" ")) or (first.kind == "digits" and after == ". "):
                tokens[0] = _bullet(first)

    def _belongs(self, aside: list[TextToken], main: list[TextToken]) -> bool:
        """Whether words in brackets are part of their sentence, as "(rounded down)" is, or a cost before a colon."""
        is_cost = next((token.word for token in main if token.start > aside[0].start), "") == ":"
        rule = "bracketed-cost" if is_cost and aside[0].word != "you" else "aside" if main else "limit"
        try:
            parser = Parser(self.vocabulary.grammar, [token.tags for token in aside[:MAX_TOKENS]])
            return any(shape.end == len(aside) for _, shape in parser.shapes(rule, 0))
        except TooTangled:
            return False


def _lift_brackets(tokens: list[TextToken], depth: int) -> tuple[list[TextToken], list[list[TextToken]], int]:
    """The tokens outside brackets, each run inside them, and how many brackets are still open."""
    main: list[TextToken] = []
    asides: list[list[TextToken]] = [[]]
    for token in tokens:
        if token.word == "(":
            depth += 1
            asides.append([])
        elif token.word != ")":
            (asides[-1] if depth else main).append(token)
        elif not depth:
            main[-1:] = [_bullet(label) if len(label.word) == 1 else label for label in main[-1:]]  # "1)"
        else:
            depth -= 1
            if len(asides[-1]) != 1:
                continue
            (label,) = asides[-1]
            if main and label.number is not None and main[-1].number == label.number:
                asides[-1].pop()
                main[-1].end = token.end  # "two (2)" is one number, and neither half may be mended alone
            elif not label.tags.isdisjoint(("@number", "@x")) and main and not main[-1].tags.isdisjoint(_NUMBERED):
                main.append(asides[-1].pop())
            elif len(label.word) == 1 or label.kind == "digits":
                asides[-1].pop()
                main += [] if label.word == "s" else [_bullet(label)]  # "(a)" labels an option; "card(s)" does not
    return main, [aside for aside in asides if aside], depth


def _bullet(label: TextToken) -> TextToken:
    return TextToken("•", "•", label.start, label.end, kind="mark", tags=frozenset({"@bullet"}))


def _with_asides(main: list[TextToken], asides: list[list[TextToken]]) -> list[TextToken]:
    """Puts words that were in brackets back in their place, after a comma."""
    for aside in asides:
        comma = TextToken(",", ",", aside[0].start, aside[0].start, kind="mark", tags=frozenset(","))
        before = [token for token in main if token.start < comma.start]
        colon = replace(comma, word=":", tags=frozenset(":"), start=aside[-1].end, end=aside[-1].end)
        main = [*before, comma, *aside, *main[len(before) :]] if before else [*aside, *[colon] * bool(main), *main]
    return main


def unread_row(tags: Sequence[Tags]) -> Row:
    return (ParsedSpan(0, len(tags), _UNREAD),)


@lru_cache(maxsize=64)
def _parser(grammar: Grammar, tags: tuple[Tags, ...], barred: tuple[Way, ...]) -> Parser:
    return _parser(grammar, tags, barred[:-1]).without(barred[-1]) if barred else Parser(grammar, tags)


@lru_cache(maxsize=20_000)
def cheapest_row(grammar: Grammar, tags: tuple[Tags, ...], barred: tuple[Way, ...] = ()) -> Row:
    """Cheapest first, so that a sentence which parses well is only tried from the few places where a piece ends."""
    parser, order = _parser(grammar, tags, barred), count()
    waiting: list[tuple[int, int, int, str, Row]] = [(0, 0, 0, "joint", ())]
    settled: set[tuple[int, str]] = set()
    while True:
        so_far, _, start, before, row = heappop(waiting)
        if start == len(tags):
            return _merge_unread(row)
        if (start, before) in settled:
            continue
        settled.add((start, before))
        unread = (UNREAD_COST * (1 + ("@number" in tags[start])), ParsedSpan(start, start + 1, _UNREAD))
        try:
            pieces = [*parser.shapes("piece", start), unread]
        except TooTangled:
            return unread_row(tags)
        for cost, shape in pieces:
            kind = shape.features[0][1]
            state = "unread" if kind == "unread" else "statement" if kind in _STATEMENTS else "joint"
            total = so_far + cost + _junction_cost(before, state, tags[start])
            heappush(waiting, (total, next(order), shape.end, state, (*row, shape)))


def _junction_cost(before: str, state: str, first: Tags) -> int:
    if state == "unread":
        return 0 if before == "unread" else GAP_COST + (before == "statement")
    if state == "statement" and before != "joint" and first.isdisjoint(("+", "-", "@opening")):
        return ABUTTING_COST
    return 0


def _merge_unread(row: Row) -> Row:
    merged: list[ParsedSpan] = []
    for shape in row:
        if merged and shape.features == merged[-1].features == _UNREAD:
            shape = ParsedSpan(merged.pop().start, shape.end, _UNREAD)
        merged.append(shape)
    return tuple(merged)
