"""A text as sentences, and each sentence as the cheapest row of pieces that covers it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rulepress.model.text import Text
from rulepress.words.english.parser import ParsedSpan, Parser, TooTangled
from rulepress.words.english.rows import cheapest_row, unread_row
from rulepress.words.english.tokens import TextToken, scan
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.sentences import Stretch, split_sentences

MAX_TOKENS = 90  # in a sentence
MAX_SENTENCES = 40


class Unreadable(Exception):
    """A phrase parsed, but means nothing in this game."""


class Phrase:
    """A parse, with the tokens that it is a parse of."""

    __slots__ = ("_sentence", "features", "shape")

    def __init__(self, shape: ParsedSpan, sentence: Sequence[TextToken]) -> None:
        self.shape, self._sentence = shape, sentence
        self.features = dict(shape.features)

    def __contains__(self, key: str) -> bool:
        return key in self.features

    def get(self, key: str) -> str:
        value = self.features.get(key)
        return value if isinstance(value, str) else ""

    def child(self, key: str) -> "Phrase | None":
        value = self.features.get(key)
        return Phrase(value, self._sentence) if isinstance(value, ParsedSpan) else None

    def __getitem__(self, key: str) -> "Phrase":
        value = self.features.get(key)
        if not isinstance(value, ParsedSpan):
            raise Unreadable
        return Phrase(value, self._sentence)

    def children(self, key: str) -> list["Phrase"]:
        found = [value for name, value in self.shape.features if name == key]
        return [Phrase(value, self._sentence) for value in found if isinstance(value, ParsedSpan)]

    def has_word(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)

    @property
    def tokens(self) -> Sequence[TextToken]:
        return self._sentence[self.shape.start : self.shape.end]

    @property
    def token(self) -> TextToken:
        return self._sentence[self.shape.start]

    @property
    def at(self) -> Stretch:
        return self._sentence[self.shape.start].start, self._sentence[self.shape.end - 1].end


@dataclass(slots=True)
class Parsed:
    """One sentence. A reminder is one that stood in brackets."""

    at: Stretch
    tokens: list[TextToken]
    pieces: list[Phrase] = field(default_factory=list)
    reminder: bool = False
    opens_line: bool = False


class SentenceParser:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def parse(self, text: Text) -> list[Parsed]:
        return self.reparse(list(self._sentences(text)))

    def reparse(self, sentences: Sequence[Parsed], without: Collection[str] = ()) -> list[Parsed]:
        """`without` names verbs whose `says` are not to be matched word for word."""
        usages = enumerate(self.vocabulary.usages if without else ())
        passed_over = frozenset((("usage", str(number)),) for number, usage in usages if usage.verb in without)
        parsed = []
        for sentence in sentences:
            tags = tuple(token.tags for token in sentence.tokens)
            is_too_long = len(tags) > MAX_TOKENS or len(sentences) > MAX_SENTENCES
            row = unread_row(tags) if is_too_long else cheapest_row(self.vocabulary.grammar, tags, passed_over)
            pieces = [Phrase(shape, sentence.tokens) for shape in row]
            parsed.append(Parsed(sentence.at, sentence.tokens, pieces, sentence.reminder, sentence.opens_line))
        return parsed

    def avoiding(self, sentence: Parsed, senseless: Sequence[Phrase]) -> Parsed:
        """The next best parse of a sentence, some of whose pieces turned out to mean nothing."""
        tags = tuple(token.tags for token in sentence.tokens)
        row = cheapest_row(self.vocabulary.grammar, tags, frozenset(), frozenset(phrase.shape for phrase in senseless))
        return replace(sentence, pieces=[Phrase(shape, sentence.tokens) for shape in row])

    def _sentences(self, text: Text) -> Iterator[Parsed]:
        tokens, index = self.vocabulary.join_terms(scan(text)), 0
        breaks = iter([span.start for span in text.spans if span.kind == "break"])
        next_break, depth = next(breaks, None), 0
        for start, end in split_sentences(text):
            first, opens_line = index, False
            while index < len(tokens) and tokens[index].start < end:
                index += 1
            while next_break is not None and next_break < start:
                next_break, opens_line = next(breaks, None), True
            own = [token for token in tokens[first:index] if token.start >= start]
            self._tag(own, text.source.text)
            main, asides, depth = _lift_brackets(own, depth)
            reminders = [aside for aside in asides if not (main and self._belongs(aside))]
            main = _with_asides(main, [aside for aside in asides if aside not in reminders])
            if main:
                yield Parsed((start, end), main, opens_line=opens_line)
            for aside in reminders:
                yield Parsed((aside[0].start, aside[-1].end), aside, reminder=True)

    def _tag(self, tokens: list[TextToken], source: str) -> None:
        opens = True
        for token in tokens:
            self.vocabulary.tag(token, opens)
            if token.word == "+" and source[token.start - 1 : token.end + 1] == " + ":
                token.tags |= {"@spaced-plus"}
            opens = token.word in (":", "(", "—", ";") or "@bullet" in token.tags
        if len(tokens) > 1:
            first, after = tokens[0], source[tokens[0].end : tokens[0].end + 2]
            if (first.word in ("-", "×", "—") and after.startswith(" ")) or (first.kind == "digits" and after == ". "):
                tokens[0] = _bullet(first)

    def _belongs(self, aside: list[TextToken]) -> bool:
        """Whether words in brackets qualify their sentence, as "(rounded down)" does."""
        try:
            parser = Parser(self.vocabulary.grammar, [token.tags for token in aside[:MAX_TOKENS]])
            return any(shape.end == len(aside) for _, shape in parser.shapes("aside", 0))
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
        main = [*before, comma, *aside, *main[len(before) :]] if before else [*aside, colon, *main]
    return main
