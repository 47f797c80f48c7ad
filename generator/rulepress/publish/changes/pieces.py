"""What an owner of the old version must print, and what they must take out."""

from collections import Counter
from dataclasses import replace

from rulepress.model.game import Game
from rulepress.paper.copies import Copies


def printed_pieces(game: Game) -> list[Copies]:
    from rulepress.paper.faces.card_faces import SIDES, faces_of, printed_cards, printed_sides
    from rulepress.paper.kit.reprint import kit_items

    card_faces = faces_of(game)
    sides = printed_sides(game)
    pieces = []
    for deck in game.decks.values():
        for card in printed_cards(deck):
            key = "".join(card_faces.face(deck, card, side).key for side in (sides if deck.shape == "card" else SIDES))
            pieces.append(Copies("card", card.id, card.label, card.count * deck.copies, key, deck.id))
    return pieces if game.bare else pieces + kit_items(game)


def beyond(pieces: list[Copies], others: list[Copies]) -> list[Copies]:
    """The copies among `pieces` that `others` cannot stand in for. Only the print counts, not ids or order."""
    spare: Counter[str] = Counter()
    for other in others:
        spare[other.key] += other.count
    # Look-alikes cover for each other only after each piece has claimed its own former copies.
    own = {(other.kind, other.deck, other.id, other.key): other.count for other in others}
    claimed = [min(piece.count, own.get((piece.kind, piece.deck, piece.id, piece.key), 0)) for piece in pieces]
    for piece, count in zip(pieces, claimed, strict=True):
        spare[piece.key] -= count
    lacking = []
    for piece, count in zip(pieces, claimed, strict=True):
        covered = min(piece.count - count, spare[piece.key])
        spare[piece.key] -= covered
        if count + covered < piece.count:
            lacking.append(replace(piece, count=piece.count - count - covered))
    return lacking
