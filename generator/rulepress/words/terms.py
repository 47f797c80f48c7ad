"""Retired and unknown terms, in every text of a game."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from rulepress.model.finding import Finding, Fix, Quote, did_you_mean
from rulepress.model.game import Game
from rulepress.model.record import Record, nesting_fields
from rulepress.model.rules import Named
from rulepress.model.text import Text
from rulepress.words.sentences import visible
from rulepress.words.units import is_english

MIN_MISSPELT = 6  # letters; shorter names lie too close to ordinary words
_COUNTED_NAME = re.compile(
    r"(?:\b(?i:gains?|loses?|pays?|spends?|recovers?)\s+(?i:\d+|X|one|two|three|four|five|six)|(?<![\w+-])[+−]\d+)"
    r"[\s\0]+([A-Z][a-z]+)\b"
)
_CAPITALISED = re.compile(rf"\b[^\W\d_a-z][^\W\d_]{{{MIN_MISSPELT - 2},}}")
_PART = r"[^\s\0<>()\[\]\"“”⺀-￿]"
# An address, a file's name or a path is not prose, and neither is a citation or a value that leads nowhere.
_NOT_PROSE = (  # slow to compile, so left until a text needs it
    rf"(?<!{_PART})(?:(?={_PART}*?(?:://|\w[@\\]\w|\w\.(?:[a-z][a-z0-9]{{1,4}}|[A-Z]{{3,4}})\b))|(?=[.~]*/\w+/|\.+/)){_PART}+"
    r"(?:\([^\s()]*\)\S*)?|\{\{[^{}]*\}\}|\[\[[^\[\]]*\]\]|`[^`\n]*`"
)
_MAY_BE_PATH = re.compile(r"[/\\@{\[`]|\.\w")
# "art/Log" and "old_Log" may be either, so they are reported and left alone. "Log/Stone" is prose.
_DOUBTFUL = re.compile(r"(?<![^\W_])[a-z][\w-]*/|\w_|_\w|^[#@/]|/$")
_QUALIFIES = re.compile(r"(?i)[\s\0]+(?:card|token|counter|marker|cube|piece|tile|point|space|coin|die|dice)s?\b|[-'’]")
_COUNT = re.compile(r"(?<![\w.,])(?:([0-9]+)|((?i:two|three|four|five|six))|([Aa]n?))([\s\0]+)$")


def term_findings(game: Game, already_read: set[int]) -> Iterator[Finding]:
    """`already_read` holds the `id` of each text that was compared with a script, and so has had its terms checked."""
    sections = (game.roles, game.resources, game.conditions, game.groups, game.terms, game.verbs, game.playable)
    named: list[Named] = [each for section in sections for each in section.values()]
    if not game.glossary and not any(each.formerly for each in named):
        return
    retired = _Retired(game, named)
    unknown = cache(partial(_Unknown, game, named))
    seen: set[int] = set()
    for owner, text in _texts(game, ""):
        if id(text) not in seen and not text.written:
            seen.add(id(text))
            yield from retired.uses(owner, text)
            if id(text) not in already_read:
                yield from unknown().uses(owner, text)


def _texts(value: object, owner: str) -> Iterator[tuple[str, Text]]:
    """Every text but flavour, with the id of the outermost thing inside a section or deck that holds it."""
    if isinstance(value, Text):
        yield owner, value
    elif isinstance(value, Record):
        owner = getattr(value, "id", "") if isinstance(value, Named) else owner or getattr(value, "id", "")
        record: Any = type(value)
        for name in nesting_fields(record):
            if name != "flavor" and (child := getattr(value, name)):
                yield from _texts(child, "" if isinstance(value, Game) else owner)
    elif isinstance(value, tuple | dict):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _texts(child, owner)


def _prose(text: Text) -> str:
    shown = visible(text)
    return re.sub(_NOT_PROSE, lambda match: "\0" * len(match[0]), shown) if _MAY_BE_PATH.search(shown) else shown


def _current_names(named: Named) -> list[str]:
    return [name for name in (named.label, named.plural or named.label + "s", *named.also) if name]


class _Retired:
    def __init__(self, game: Game, named: list[Named]) -> None:
        self.game = game
        self.names: dict[str, tuple[Named, bool]] = {}  # with whether the old name is a plural
        for each in named:
            for old in filter(str.strip, each.formerly):
                is_plural = any(old != other and old in (other + "s", other + "es") for other in each.formerly)
                self.names.setdefault(old + "s", (each, True))
                self.names[old] = (each, is_plural)
        current = [name for each in named for name in _current_names(each)] if self.names else []
        self.names = {old: new for old, new in self.names.items() if old not in set(current)}
        # A current name that contains a retired one is matched first, and passed over.
        longer = [name for name in current if any(old in name for old in self.names)]
        longest_first = sorted({*self.names, *longer}, key=lambda n: (-len(n), n))
        either = "|".join(re.escape(name).replace(r"\ ", r"\s+") for name in longest_first)
        self.pattern = re.compile(rf"(?<![^\W_⺀-￿])(?:{either})(?![^\W_⺀-￿])") if self.names else None

    def uses(self, owner: str, text: Text) -> Iterator[Finding]:
        source = text.source
        for match in self.pattern.finditer(_prose(text)) if self.pattern else ():
            old = " ".join(match[0].split())
            if old in self.names and source.text[match.start() - 1 : match.start()] != "\\":
                named = self.names[old][0]
                start, new = self._renamed(match, old)
                at = source.position(match.start())
                message = f'"{old}" is a retired name for {named.label}'
                quote = Quote("text", source.text, *match.span())
                word = re.split(r"[\s\0]", match.string[max(match.start() - 200, 0) : match.start()])[-1]
                word += old + re.split(r"[\s\0]", match.string[match.end() : match.end() + 200])[0]
                is_sure = old == match[0] and not _DOUBTFUL.search(word)
                fix = Fix(source.position(start), source.text[start : match.end()], new) if is_sure else None
                yield Finding("wording-retired-term", "error", at, message, owner, f'write "{new}"', (quote,), fix)

    def _renamed(self, match: re.Match[str], old: str) -> tuple[int, str]:
        """Where the change starts, and the new name in agreement with the number or article before it."""
        from rulepress.words.english.inflect import counted_name

        named, is_plural = self.names[old]
        count = is_english(self.game) and _COUNT.search(match.string, max(match.start() - 20, 0), match.start())
        # "2 Gold" becomes "2 Coins", but "2 Gold tokens" becomes "2 Coin tokens".
        if count and (count[1] or count[2]) and not _QUALIFIES.match(match.string, match.end()):
            is_plural = count[1] != "1"
        new = counted_name(self.game, named, several=is_plural)
        if count and count[3] and count[4] == " ":
            article = count[3][0] + "n" * bool(re.match(r"(?i)[aeio]|u(?!ni|s[eu]|ti)|hour|hono|heir", new))
            return (count.start(), f"{article} {new}") if article != count[3] else (match.start(), new)
        return match.start(), new


class _Unknown:
    """Finds a misspelt term, and a capitalised thing that is gained or spent but never declared."""

    def __init__(self, game: Game, named: list[Named]) -> None:
        self.game = game
        names = [name for each in named for name in (*_current_names(each), *each.formerly)]
        names += [wording for verb in game.verbs.values() for wording in (*verb.says, *verb.unit)]
        names += [each.name for kit in (game.decks, game.tokens, game.tracks, game.tables) for each in kit.values()]
        self.known = {word.removesuffix("s") for name in names for word in re.findall(r"\w+", name.lower())}
        long_names = (term.name for term in game.glossary.values() if len(term.name) >= MIN_MISSPELT)
        self.slips = {slip: name for name in long_names for slip in _slips(name)}

    def uses(self, owner: str, text: Text) -> Iterator[Finding]:
        shown = _prose(text)
        slips = (match for match in _CAPITALISED.finditer(shown) if match[0] in self.slips)
        found = {match.span(): f'did you mean "{self.slips[match[0]]}"?' for match in slips}
        if self.game.resources and is_english(self.game):
            resources = [resource.label for resource in self.game.resources.values()]
            for match in _COUNTED_NAME.finditer(shown):
                if self._is_unknown(match[1]):
                    otherwise = "declare it under `resources` or `terms`"
                    found.setdefault(match.span(1), did_you_mean(match[1], resources, otherwise))
        for (start, end), remedy in found.items():
            if self._is_unknown(word := shown[start:end]):
                message = f'"{word}" is not one of the game\'s terms'
                at, quote = text.source.position(start), Quote("text", text.source.text, start, end)
                yield Finding("wording-unknown-term", "warning", at, message, owner, remedy, (quote,))

    def _is_unknown(self, word: str) -> bool:
        return word.lower().removesuffix("s") not in self.known and word not in ("Card", "Cards", "Die", "Dice")


def _slips(name: str) -> Iterator[str]:
    """A name with two inner letters swapped, one doubled, or a double made single."""
    for i in range(1, len(name) - 2):
        yield name[:i] + name[i + 1] + name[i] + name[i + 2 :]
        yield name[:i] + name[i] + name[i:]
        if name[i] == name[i + 1]:
            yield name[:i] + name[i + 1 :]
