"""Slips in the cards of a game with piles: what piles start with, stats, and types."""

from collections import Counter, defaultdict
from collections.abc import Collection

from rulepress.load import limits
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.stats import cells_of, number_in, starting_cards, type_words

_COMMON = 3  # cards of a type, from which a lone near miss of it is taken for a slip


def check_cards(game: Game, read: Collection[str], findings: Findings) -> None:
    """`read` holds the fields that scripts read."""
    _check_starts(game, findings)
    _check_types(game, findings)
    for deck in game.decks.values():
        _check_stats(game, deck, read, findings)


def _check_types(game: Game, findings: Findings) -> None:
    counts = Counter(word for card in game.cards.values() for word in dict.fromkeys(type_words(card.type)))
    common = [word for word, count in counts.most_common(limits.SUGGESTIONS) if count >= _COMMON]
    for card in game.cards.values():
        for word in (word for word in type_words(card.type) if counts[word] == 1):
            if meant := next((other for other in common if _is_slip(word.casefold(), other.casefold())), None):
                message = f'only {card.label} has the type "{word}", and {counts[meant]} cards have "{meant}"'
                findings.warning("data-type-word", card.place("type"), message, help=f'write "{meant}"', id=card.id)


def _is_slip(typed: str, meant: str) -> bool:
    """Two letters swapped, or one too many or too few. Another letter makes another word too often: Grove, Grave."""
    shorter, longer = sorted((typed, meant), key=len)
    places = range(len(longer) if len(meant) > 3 else 0)
    swaps = (longer[:n] + longer[n + 1 : n + 2] + longer[n] + longer[n + 2 :] for n in places)
    return shorter in swaps or (len(shorter) > 3 and any(longer[:n] + longer[n + 1 :] == shorter for n in places[1:]))


def _check_starts(game: Game, findings: Findings) -> None:
    for id, pile in game.piles.items():
        at = pile.place("start")
        for name in pile.start:
            if name not in game.decks and name not in game.playable:
                remedy = did_you_mean(name, [*game.decks, *game.playable])
                findings.error("data-unknown-name", at, f'"{name}" is not a deck or a card', help=remedy, id=id)
        counts = [copies for _, copies in starting_cards(game, pile)]
        if any(copies < 0 for copies in counts):
            findings.error(
                "data-value", at, "a pile cannot start with fewer than no copies", help="write 0 or more", id=id
            )
        elif sum(counts) > limits.COPIES_IN_A_PILE:
            message = f"this is {sum(counts):,} cards, past the limit of {limits.COPIES_IN_A_PILE:,} in a pile"
            findings.error("data-limit", at, message, help="count so many with a resource", id=id)


def _check_stats(game: Game, deck: Deck, read: Collection[str], findings: Findings) -> None:
    kept = {id: resource for id, resource in game.resources.items() if deck.id in resource.of}
    by_type = defaultdict(list)
    for card in deck.cards.values():
        cells = cells_of(deck, card)
        by_type[frozenset(type_words(card.type))].append((card, cells))
        for id in kept.keys() & cells.keys():
            if number_in(cells[id]) is None:
                message = f'{kept[id].label} is a number, but this is "{cells[id].text.strip()}"'
                findings.error("data-value", cells[id].at, message, help="write a whole number", id=card.id)
    stats = sorted({id for id, resource in kept.items() if resource.start is None} | ({*read} - kept.keys()))
    for cards in by_type.values():
        for name in stats if len(cards) > 2 else ():
            lacking = [card for card, cells in cards if name not in cells and not _is_dashed(card, name)]
            figures = sum(name in cells and number_in(cells[name]) is not None for _, cells in cards)
            if lacking and figures + len(lacking) == len(cards) and figures >= max(2, 4 * len(lacking) - 2):
                for card in lacking:
                    message = f"{card.label} has no {name}, but {figures} other {card.type or deck.label} cards do"
                    findings.warning("data-blank-stat", card.at, message, help="write its number, or 0", id=card.id)


def _is_dashed(card: Card, column: str) -> bool:
    """A dash says that the cell is empty on purpose."""
    return bool(card.cost) if column == "cost" else any(column_name(name) == column for name in card.extra)
