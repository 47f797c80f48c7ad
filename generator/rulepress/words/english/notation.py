"""The notation of the grammar files, and the patterns that it stands for.

| Written        | Matches                                                         |
| word  ,  +     | that word or mark                                               |
| ~draw          | any inflection of a word                                        |
| @number        | any token with that tag; see `vocabulary.py`                    |
| <rule>         | a rule, whose features become this rule's own                   |
| <key:rule>     | a rule or a token, kept as a child phrase under `key`           |
| (a | b c)      | either                                                          |
| [a]  a*        | at most once; any number of times                               |
| key=value      | nothing; sets a feature                                         |
| !  !3          | nothing; adds to the cost. The cheapest parse of a stretch wins |
| => script      | ends a line, and gives its meaning                              |

A meaning is a script in which each `key` stands for that child's meaning, and `it` for what is being qualified. It can
call the built-ins, and what the modules of `claims` provide. `a or b` is the first that was given, `reading(a, b)` is
either, `rather(a, b)` verifies only as the first, and `lying_in(pile, cards)` says where cards are if the text
does not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Tag:
    name: str


@dataclass(frozen=True)
class Use:
    rule: str


@dataclass(frozen=True)
class Keep:
    key: str
    pattern: "Pattern"


@dataclass(frozen=True)
class Series:
    """Patterns in a row, with the features and the cost that matching them all brings."""

    patterns: tuple["Pattern", ...]
    features: tuple[tuple[str, str], ...] = ()
    cost: int = 0
    means: str = ""  # takes the place of any meaning that a rule inside has


@dataclass(frozen=True)
class Either:
    options: tuple[Series, ...]


@dataclass(frozen=True)
class Repeat:
    pattern: "Pattern"


Pattern = Tag | Use | Keep | Series | Either | Repeat

_SYMBOL = re.compile(r"<[^<>\s]+>|[()\[\]|*]|[^\s()\[\]|*<]+")
_CLOSERS = {"(": ")", "[": "]"}


def read_pattern(line: str) -> tuple[Series, ...]:
    """The alternatives that one line of a grammar file stands for."""
    line, _, means = line.partition(" => ")
    symbols = _SYMBOL.findall(line)[::-1]
    options = _options(symbols)
    if symbols:
        raise ValueError(f"unbalanced brackets in the grammar: {line}")
    return tuple(replace(option, means=means.strip()) for option in options)


def _options(symbols: list[str]) -> tuple[Series, ...]:
    options = [_series(symbols)]
    while symbols and symbols[-1] == "|":
        symbols.pop()
        options.append(_series(symbols))
    return tuple(options)


def _series(symbols: list[str]) -> Series:
    patterns: list[Pattern] = []
    features: list[tuple[str, str]] = []
    cost = 0
    while symbols and symbols[-1] not in ("|", ")", "]"):
        symbol = symbols.pop()
        if symbol in _CLOSERS:
            options = _options(symbols)
            if not symbols or symbols.pop() != _CLOSERS[symbol]:
                raise ValueError(f"{symbol} is never closed in the grammar")
            patterns.append(Either((*options, Series(())) if symbol == "[" else options))
        elif symbol == "*":
            patterns.append(Repeat(patterns.pop()))
        elif symbol.startswith("!"):
            cost += int(symbol[1:] or 1)
        elif symbol.startswith("<"):
            patterns.append(_reference(symbol[1:-1]))
        elif "=" in symbol[1:]:
            key, _, value = symbol.partition("=")
            features.append((key, value))
        else:
            patterns.append(Tag(symbol))
    return Series(tuple(patterns), tuple(features), cost)


def _reference(inside: str) -> Pattern:
    key, _, name = inside.rpartition(":")
    pattern = Series((Tag(name),), (("tag", name),) * bool(key)) if name.startswith("@") else Use(name)
    return Keep(key, pattern) if key else pattern


def tags_in(pattern: Pattern) -> Iterator[str]:
    match pattern:
        case Tag(name):
            yield name
        case Keep(_, inner) | Repeat(inner):
            yield from tags_in(inner)
        case Series(parts) | Either(parts):
            for part in parts:
                yield from tags_in(part)
