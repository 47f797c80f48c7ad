"""Brings the ways of writing a card to one: as a row or in a game file, with its abilities in columns or in `rules`."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from rulepress.load.shapes import keys_of, tidy_key
from rulepress.load.sheets.headings import misspellings
from rulepress.model.abilities import MOMENTS
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Source
from rulepress.model.values import slug

KEYWORDS = "keywords"
_TRIGGER = "when"
_SUFFIXES = ("when", "by", "if", "cost", "per", "times", "in", "always", "as", "do")
_MOMENT = re.compile(rf"\s*({'|'.join(MOMENTS)})\b(?:\s+of\b)?[\s:]*", re.IGNORECASE)

Pair = tuple[Source, Node]


def _prefixes(columns: Collection[str], labels: Collection[str], has_piles: bool) -> list[str]:
    """The first words of the groups of columns that each hold one ability, as the columns stand."""
    heads = dict.fromkeys(name.removesuffix("_do") for name in columns if name.endswith("_do"))
    numbered = (head for head in heads if has_piles and re.fullmatch(r"(ability|when)(_?\d+)?", head))
    wanted = {_TRIGGER, *labels, *numbered}
    return [head for head in heads if head in wanted]


def columns_for_play(game: Game, deck: Deck, columns: Collection[str]) -> Iterator[str]:
    """The columns that hold stats, keywords and abilities, and so are not to be guessed as anything else."""
    yield from (id for id, resource in game.resources.items() if deck.id in resource.of and id not in keys_of(Card))
    if any(deck.id in condition.of for condition in game.conditions.values()):
        yield KEYWORDS
    for prefix in _prefixes(columns, game.abilities, bool(game.piles)):
        yield from (prefix, *(f"{prefix}_{suffix}" for suffix in _SUFFIXES))


def with_abilities(row: Pairs, labels: Collection[str], has_piles: bool) -> Pairs:
    """A card's keys, with each group of ability columns moved from `extra` to `rules`."""
    extra = row.get("extra")
    if not isinstance(extra, Pairs):
        return row
    cells = {
        column_name(key.text): cell for key, cell in extra.pairs if not isinstance(cell, Source) or cell.text.strip()
    }
    rules: list[Node] = []
    used: set[str] = set()
    for prefix in _prefixes(cells, labels, has_piles):
        names = ability_columns(prefix)
        pairs = [ability_key(suffix, cells[name]) for suffix, name in names.items() if name in cells]
        at = cells[names["do"]].at
        pairs += [(Source("as", at), Source(prefix, at))] * (prefix in labels)
        rules.append(Pairs(tuple(pairs), at, prefix))
        used |= {*names.values()}
    if not rules:
        return row
    listed = row.get("rules")
    rules[:0] = listed.items if isinstance(listed, Items) else [listed] if listed else []
    rest = Pairs(tuple(pair for pair in extra.pairs if column_name(pair[0].text) not in used), extra.at)
    kept = [pair for pair in row.pairs if pair[0].text not in ("extra", "rules")]
    return Pairs(
        (*kept, (Source("extra", rest.at), rest), (Source("rules", row.at), Items(tuple(rules), rules[0].at))), row.at
    )


def ability_columns(prefix: str) -> dict[str, str]:
    """The name of each column of a group, by what it holds."""
    names = {suffix: f"{prefix}_{suffix}" for suffix in _SUFFIXES}
    return names | {"when" if re.fullmatch(rf"{_TRIGGER}_?\d*", prefix) else "text": prefix}


def ability_key(suffix: str, cell: Node) -> Pair:
    """A `when` cell such as "after draw" holds a key and its value. With no moment, it is `after`."""
    if suffix == "in" and isinstance(cell, Source):
        return Source(suffix, cell.at), Items(
            tuple(Source(id, cell.at) for id in re.findall(r"\w+", cell.text)), cell.at
        )
    if suffix != "when" or not isinstance(cell, Source):
        return Source("after" if suffix == "when" else suffix, cell.at), cell
    if cell.text.strip().casefold() == "always":
        return Source("always", cell.at), Source("true", cell.at)
    found = _MOMENT.match(cell.text)
    start = found.end() if found else 0
    jumps = tuple((offset - start, line, column) for offset, line, column in cell.jumps if offset > start)
    return Source(found[1].lower() if found else "after", cell.at), Source(
        cell.text[start:], cell.position(start), jumps
    )


def with_cards_as_rows(game: Pairs, findings: Findings) -> Pairs:
    """A deck's `cards` may be a list, and in a game with piles a card may have a sheet's columns as keys."""
    stats, labels = ({id.text for id, _ in _pairs(game.get(section))} for section in ("resources", "abilities"))
    has_piles = bool(_pairs(game.get("piles")))

    def card(_: Source, node: Node) -> Node:
        if not isinstance(node, Pairs):
            return node
        return with_abilities(_with_columns(node, stats) if has_piles else node, labels, has_piles)

    def cards(key: Source, node: Node) -> Node:
        return _each(_by_id(node, findings), card) if tidy_key(key.text) == "cards" else node

    def decks(key: Source, node: Node) -> Node:
        return _each(node, lambda _, deck: _each(deck, cards)) if tidy_key(key.text) == "decks" else node

    return Pairs(tuple((key, decks(key, node)) for key, node in game.pairs), game.at)


def _pairs(node: Node | None) -> tuple[Pair, ...]:
    return node.pairs if isinstance(node, Pairs) else ()


def _each(node: Node, change: Callable[[Source, Node], Node]) -> Node:
    return (
        Pairs(tuple((key, change(key, value)) for key, value in node.pairs), node.at)
        if isinstance(node, Pairs)
        else node
    )


def _by_id(cards: Node, findings: Findings) -> Node:
    if not isinstance(cards, Items) or not all(isinstance(card, Pairs) for card in cards.items):
        return cards
    found: dict[str, Pair] = {}
    for card in cards.items:
        written, name = (card.get(key) if isinstance(card, Pairs) else None for key in ("id", "name"))
        id = (
            written
            if isinstance(written, Source)
            else Source(slug(name.text), name.at)
            if isinstance(name, Source)
            else None
        )
        if id is None or not id.text.strip():
            findings.error("data-missing", card.at, 'this card needs "id"', help="add it, or a `name` to make one from")
        elif first := found.get(id.text):
            message = f'the id "{id.text}" is already used at {first[0].at}'
            findings.error(
                "data-duplicate", id.at, message, help="give each card its own id, and use `count` for copies"
            )
        else:
            found[id.text] = id, Pairs(tuple(pair for pair in _pairs(card) if pair[0].text != "id"), card.at)
    return Pairs(tuple(found.values()), cards.at)


def _with_columns(card: Pairs, stats: Collection[str]) -> Pairs:
    """What looks like a slip for one of a card's own keys stays where it is, and is reported."""
    own: list[Pair] = []
    columns = list(_pairs(card.get("extra")))
    for key, value in card.pairs:
        name = tidy_key(key.text)
        is_column = name not in keys_of(Card) and name.isidentifier() and (name in stats or not any(misspellings(name)))
        if is_column and (cell := _as_cell(value)):
            columns.append((key, cell))
        elif name != "extra" or not isinstance(value, Pairs):
            own.append((key, value))
        if name == "color" and isinstance(value, Source) and value.text.isalpha():
            columns.append((Source(name, key.at), value))
    return Pairs((*own, *[(Source("extra", card.at), Pairs(tuple(columns), card.at))] * bool(columns)), card.at)


def _as_cell(value: Node) -> Source | None:
    if not isinstance(value, Items):
        return value if isinstance(value, Source) else None
    words: Iterable[Node] = value.items
    texts = [word.text for word in words if isinstance(word, Source)]
    return Source(", ".join(texts), value.at) if len(texts) == len(value.items) else None
