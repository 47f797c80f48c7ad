"""From the marks found in a text to its spans: pairs emphasis, and hands each style and link to what lies within."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from rulepress.model.text import Effect, Illustration, Span, SpanKind

UNSPACED_SCRIPTS = "\u2e80"  # from here up, words are not set apart by spaces
TAG_STYLES = {"b": "b", "strong": "b", "i": "i", "em": "i", "u": "underline"}
TAG_STYLES |= {"ins": "underline", "sup": "raised", "sub": "lowered"} | dict.fromkeys(("s", "del", "strike"), "strike")
_STARS = {1: ("i",), 2: ("b",), 3: ("b", "i")}
_EFFECTS: tuple[Effect, ...] = ("underline", "strike", "raised", "lowered")
_Depths = tuple[tuple[str, int], ...]


class Target(NamedTuple):
    """Where a link leads. With no `ref`, the link ends."""

    kind: SpanKind = "link"
    ref: str = ""
    title: str = ""


@dataclass(slots=True, eq=False, repr=False)
class Lexeme:
    """One of kind `text` that has no text is a mark, in `ref`, which stays as typed unless it finds its pair."""

    kind: SpanKind | None  # None for a mark that prints nothing
    start: int
    end: int
    text: str = ""
    ref: str = ""
    styles: tuple[tuple[str, int], ...] = ()  # +1 opens one, -1 closes it
    target: Target | None = None
    picture: Illustration | None = None


def decoded(entity: str) -> str:
    """Empty if it is no entity. `unescape` alone would read the start of "&notes;" as one."""
    character = unescape(entity)
    return character if len(character) <= 2 else ""


def spans_of(tokens: Sequence[Lexeme], text: str, start: int, end: int, *, chapter: bool) -> tuple[Span, ...]:
    _pair_emphasis(tokens, text, chapter)
    spans: list[Span] = []
    depths: _Depths = ()
    bold = italic = False
    effects: tuple[Effect, ...] = ()
    link: Target | None = None
    linked_from = 0
    for token in [*tokens, Lexeme(None, end, end)]:
        if token.kind == "text" and not token.text:
            continue  # an unpaired mark, which is part of the literal run
        if start < token.start:
            spans.append(Span("text", text[start : token.start], "", bold, italic, start, token.start, effects))
        if token.kind:
            own: tuple[Effect, ...] = ("raised",) if token.kind == "note" else effects
            spans.append(
                Span(token.kind, token.text, token.ref, bold, italic, token.start, token.end, own, "", token.picture)
            )
        start = token.end
        if token.styles:
            depths, bold, italic, effects = _restyled(depths, token.styles)
        if token.target:
            if link:
                spans[linked_from:] = _linked(spans[linked_from:], link)
            link, linked_from = token.target if token.target.ref else None, len(spans)
    return tuple(spans)


@lru_cache(256)
def _restyled(depths: _Depths, steps: _Depths) -> tuple[_Depths, bool, bool, tuple[Effect, ...]]:
    """How deep in each style the text lies after some steps, and so whether it is bold or italic, and its effects."""
    before = dict(depths)
    after = before | {style: before.get(style, 0) + step for style, step in steps}
    return tuple(after.items()), bool(after.get("b")), bool(after.get("i")), tuple(filter(after.get, _EFFECTS))


def _linked(label: Sequence[Span], link: Target) -> list[Span]:
    spans: list[Span] = []
    for span in label:
        if span.kind in ("icon", "break", "note"):
            spans.append(span)
        elif span.kind == "picture":
            spans.append(replace(span, ref=link.ref))
        elif spans and spans[-1].kind == link.kind and spans[-1].style == span.style:
            spans[-1] = replace(spans[-1], text=spans[-1].text + span.text, end=span.end)
        else:
            spans.append(replace(span, kind=link.kind, ref=link.ref, title=link.title))
    return spans


def _pair_emphasis(tokens: Sequence[Lexeme], text: str, chapter: bool) -> None:
    """Turn marks that pair up into styles. The rest, as in `2*X` or `*/*`, stay literal."""
    waiting: dict[str, list[Lexeme]] = defaultdict(list)
    for token in tokens:
        if token.kind != "text" or token.text or token.ref[0] not in "<*_~":
            continue
        mark = token.ref
        styles, kinds = _styles(mark)
        if mark[0] == "<":
            opens, closes = mark[1] != "/", mark[1] == "/"
        else:
            before, after = text[token.start - 1 : token.start] or " ", text[token.end : token.end + 1] or " "
            opens, closes = _flanks(mark, before, after, chapter)
            if mark == "****" and chapter and closes and waiting.get("*b"):  # one bold run ends and the next begins
                token.kind = None
        stacks = list(map(waiting.__getitem__, kinds))
        # In **one***other*, three stars end one style and start another.
        if (
            closes
            and stacks
            and (all(stacks) or (chapter and any(stacks) and _in_word(text[token.end : token.end + 1])))
        ):
            for style, stack in zip(styles, stacks, strict=True):
                if not stack:
                    stack.append(token)
                    continue
                opener = stack.pop()
                opener.kind = token.kind = None
                opener.styles += ((style, 1),)
                token.styles += ((style, -1),)
        elif opens:
            for stack in stacks:
                stack.append(token)


@lru_cache(64)
def _styles(mark: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The styles that a mark stands for, and for each a name that it shares with the marks that it can pair with."""
    starred = _STARS.get(len(mark), ()) if mark[0] != "~" else ("strike",) * (len(mark) < 3)
    styles = (TAG_STYLES[mark.strip("</>")],) if mark[0] == "<" else starred
    return styles, tuple((mark if mark[0] == "~" else mark[0]) + style for style in styles)


@lru_cache(1024)
def _flanks(mark: str, before: str, after: str, chapter: bool) -> tuple[bool, bool]:
    """Whether it can open, and whether it can close. Only in a chapter can a style begin or end inside a word."""
    tight = len(mark) == 1 or mark[0] == "_"
    opens = not after.isspace() and after not in "/)" and not _in_word(before) and before != ")"
    closes = not before.isspace() and not (tight and _in_word(after))
    if chapter and not tight:
        opens = not after.isspace() and not (before.isdigit() and after.isalnum() and mark[0] == "*")
        closes = closes and not (before in "([“" and _in_word(after))
    elif chapter and mark == "*":
        closes = closes or (before.isalpha() and after.islower())
    elif mark == "~":
        opens = opens and not before.isalnum()
    return opens, closes


def _in_word(character: str) -> bool:
    """Hebrew, Arabic and the scripts after them join small words to the next, or have no spaces at all."""
    return character.isalnum() and character < (UNSPACED_SCRIPTS if character.isdigit() else "\u0590")
