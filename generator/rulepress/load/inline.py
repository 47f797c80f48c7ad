"""The inline syntax of card text and chapters. Whatever is not markup is literal."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulepress.load import limits
from rulepress.load.citations import cite_label, look_up, resolve_value
from rulepress.model.cards import Card
from rulepress.model.finding import Finding, Findings, Quote, Severity, did_you_mean
from rulepress.model.game import Game
from rulepress.model.icons import find_icon
from rulepress.model.source import Source
from rulepress.model.text import Effect, Span, SpanKind, Text

_CARD_MARKUP = r"""
    (?P<stars>\*+)
  | (?P<tag></?(?i:b|i|u|strong|em)>)
  | (?P<break>(?i:<br\ ?/?>)\n?)
  | :(?P<icon>[A-Za-z0-9][\w-]{0,60}):
  | \[\[(?P<cite>[^\[\]\n]{1,200})\]\]
  | \{\{(?P<value>[^{}\n]{1,200})\}\}
  | (?P<newline>\n)
"""
_MARKUP_STARTS = r"\\*<:\[{\n\xa0"
_CHAPTER_MARKUP = r"""
  | `(?P<code>[^`]{1,500})`
  | \[(?P<label>[^\[\]]{1,300})\]\((?P<link>(?:[^()\s]|\([^()\s]{0,100}\)){1,1000})\)
  | <(?P<address>https?://[^<>\s]{1,1000})>
  | (?P<underscores>_+)
  | (?<=\\)(?P<punctuation>[\\`\[\]{}()\#+.!|<>-])
"""
_STYLES = {1: ("i",), 2: ("b",), 3: ("b", "i")}  # by the number of stars
_UNSPACED_SCRIPTS = "\u2e80"  # from here up, words are not set apart by spaces


@dataclass(slots=True)
class _Token:
    kind: SpanKind | None  # None for a mark that prints nothing
    start: int
    end: int
    text: str = ""
    ref: str = ""
    styles: tuple[tuple[str, int], ...] = ()  # +1 opens one, -1 closes it


class Inline:
    """Parses text against one game's names."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game
        self.findings = findings
        named = game.glossary.values()
        self.terms = {term.name + "s": term.id for term in named if not term.plural}
        self.terms |= {name: term.id for term in reversed(list(named)) for name in (term.plural, *term.also) if name}
        self.terms |= {term.name: term.id for term in reversed(list(named))}
        self.terms = {re.sub("[\xa0\n]", " ", name): id for name, id in self.terms.items()}
        names = _whole_words(self.terms)
        # Most characters start nothing, and are passed over without trying each alternative.
        self.marks = {mark: icon for mark, icon in game.marks.items() if mark.strip()}
        starts = _MARKUP_STARTS + re.escape("".join(sorted({name[0] for name in (*self.terms, *self.marks)})))
        marks = rf"(?P<mark>{_marks(self.marks)})"
        self._patterns = {
            False: rf"(?=[{starts}])\\?(?:{marks}|{_CARD_MARKUP}|(?P<term>{names}))",
            True: rf"\\?(?:{marks}|{_CARD_MARKUP}{_CHAPTER_MARKUP}|(?P<term>{names}))",
        }

    def parse(self, source: Source, *, terms: bool = True, chapter: bool = False, owner: str = "") -> Text:
        text = source.text
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        tokens = list(self._tokens(source, start, end, terms, chapter, owner))
        _pair_emphasis(tokens, text)
        spans: list[Span] = []
        depths: dict[str, int] = {}
        bold = italic = False
        effects: tuple[Effect, ...] = ()
        for token in [*tokens, _Token(None, end, end)]:
            if token.kind == "text" and not token.text:
                continue  # an unpaired mark, which is part of the literal run
            if start < token.start:
                spans.append(Span("text", text[start : token.start], "", bold, italic, start, token.start, effects))
            if token.kind:
                spans.append(Span(token.kind, token.text, token.ref, bold, italic, token.start, token.end, effects))
            start = token.end
            if token.styles:
                depths |= {style: depths.get(style, 0) + step for style, step in token.styles}
                bold, italic = bool(depths.get("b")), bool(depths.get("i"))
                effects = ("underline",) if depths.get("u") else ()
        return Text(source, tuple(spans))

    def _tokens(self, source: Source, start: int, end: int, terms: bool, chapter: bool, owner: str) -> Iterator[_Token]:
        pattern = re.compile(self._patterns[chapter], re.VERBOSE)
        while match := pattern.search(source.text, start, end):
            kind = match.lastgroup or ""
            first, start = match.span()
            if match[0][0] == "\\" and kind != "newline" and match.start(kind) > first:
                yield _Token(None, first, first + 1)
            elif kind == "icon" and find_icon(self.game, match[kind]) is None:
                start = match.start(kind)
            elif kind == "mark":
                yield _Token("icon", first, start, ref=self.marks[match[kind]])
            elif kind in ("stars", "tag", "underscores"):
                yield _Token("text", first, start, ref=match[0].lower())
            elif kind == "newline" and chapter and match[0] == "\n" and source.text[first - 2 : first] != "  ":
                yield _Token("text", first, start, " ")
            elif kind in ("break", "newline"):
                yield _Token("break", first if chapter else match.start(kind), start, "\n")
            elif kind == "icon":
                yield _Token("icon", first, start, ref=match[kind])
            elif kind == "term" and terms:
                name = match[kind].replace("\n", " ")
                yield _Token("term", first, start, name, self.terms[name.replace("\xa0", " ")])
            elif kind == "code":
                yield _Token("code", first, start, match[kind].replace("\n", " "))
            elif kind in ("cite", "value", "link", "address") and (token := self._reference(source, match, owner)):
                yield token

    def _reference(self, source: Source, match: re.Match[str], owner: str) -> _Token | None:
        def report(code: str, severity: Severity, message: str, remedy: str) -> None:
            quote = Quote("text", source.text, *match.span())
            self.findings.append(
                Finding(code, severity, source.position(match.start()), message, owner, remedy, (quote,))
            )

        kind = match.lastgroup or ""
        written = match[kind].strip()
        if kind == "value":
            value, remedy = resolve_value(self.game, written)
            if value is not None:
                return _Token("value", *match.span(), value, written)
            report("data-unknown-value", "warning", f"{match[0]} names no value, and will print as typed", remedy)
            return None
        target, _, label = written.partition("|")
        if kind != "cite":
            label = (match["label"] or written).replace("\n", " ")
            if written.lower().startswith(("http://", "https://", "mailto:")):
                return _Token("link", *match.span(), label, written)
            target = re.sub(r"^(?:\./)?[\d_ -]*(.*)\.md$", r"\1", written.rpartition("#")[2])
        if ref := look_up(self.game, target.strip()):
            return _Token("cite", *match.span(), label.strip() or cite_label(self.game, ref), ref)
        severity: Severity = "warning" if self.game.bare or kind != "cite" else "error"
        known = self.game.index if len(self.findings) < limits.SUGGESTIONS else ()
        remedy = did_you_mean(target, known, "cite the id of a rule or card, or put a backslash before it")
        report("data-citation", severity, f'there is no rule or card "{target}" to cite', remedy)
        return None


def rich_cost(game: Game, card: Card) -> Text | None:
    """A cost that may hold an icon. Any other is plain text, such as `2*X`."""
    if ":" not in card.cost and "<" not in card.cost and not any(mark in card.cost for mark in game.marks):
        return None
    return Inline(game, Findings()).parse(Source(card.cost, card.place("cost")), terms=False)


def _marks(marks: Iterable[str]) -> str:
    """A pattern for any of `marks`. One made of letters, such as VP, is not looked for inside a word."""
    letter = rf"[^\W\d_{_UNSPACED_SCRIPTS}-\U0010ffff]"

    def guard(edge: str, look: str) -> str:
        return f"(?{look}{letter})" if re.match(letter, edge) else rf"(?{look}\d)" if edge.isdigit() else ""

    longest_first = sorted(marks, key=len, reverse=True)
    return "|".join(guard(mark[0], "<!") + re.escape(mark) + guard(mark[-1], "!") for mark in longest_first) or "(?!)"


def _whole_words(names: Iterable[str]) -> str:
    """A pattern for any of `names`, the longest first, and not as part of a longer word."""
    spaced: list[str] = []
    unspaced: list[str] = []
    for name in sorted(names, key=len, reverse=True):
        group = spaced if max(name[0], name[-1]) < _UNSPACED_SCRIPTS else unspaced
        group.append(re.escape(name).replace(r"\ ", r"[ \xa0\n]"))
    letter = rf"[^\W_{_UNSPACED_SCRIPTS}-\U0010ffff]"
    return "|".join([*unspaced, rf"(?<!{letter})(?:{'|'.join(spaced)})(?!{letter})" if spaced else "(?!)"])


def _pair_emphasis(tokens: list[_Token], text: str) -> None:
    """Turn marks that pair up into bold and italic. The rest, as in `2*X` or `*/*`, stay literal."""
    waiting: dict[str, list[_Token]] = {}
    for token in tokens:
        if token.kind != "text" or token.text:
            continue
        mark = token.ref
        styles: tuple[str, ...]
        if mark[0] == "<":
            style = {"strong": "b", "em": "i"}.get(name := mark.strip("</>"), name)
            opens, closes, styles = mark[1] != "/", mark[1] == "/", (style,)
        else:
            before, after = text[token.start - 1 : token.start] or " ", text[token.end : token.end + 1] or " "
            tight = len(mark) == 1 or mark[0] == "_"
            opens = not after.isspace() and after not in "/)" and not _in_word(before) and before != ")"
            closes = not before.isspace() and not (tight and _in_word(after))
            styles = _STYLES.get(len(mark), ()) if mark != "___" else ()
        stacks = [waiting.setdefault(mark[0] + style, []) for style in styles]
        if closes and stacks and all(stacks):
            for style, stack in zip(styles, stacks, strict=True):
                opener = stack.pop()
                opener.kind = token.kind = None
                opener.styles += ((style, 1),)
                token.styles += ((style, -1),)
        elif opens:
            for stack in stacks:
                stack.append(token)


def _in_word(character: str) -> bool:
    return character.isalnum() and character < _UNSPACED_SCRIPTS
