"""What a chapter's diagrams show: one printed piece, or the table as it is laid before play."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rulepress.compose.labels import label
from rulepress.compose.piles import place_name
from rulepress.compose.stock import token_kinds, track_plans
from rulepress.compose.texts import filled, joined
from rulepress.model.cards import Card, Deck
from rulepress.model.chapter import Block, Bullets, Callout, Diagram, Embed, Passage
from rulepress.model.game import Game
from rulepress.model.piles import Pile
from rulepress.model.record import fingerprint, walk
from rulepress.model.text import Text, literal

TOKENS = "tokens"  # what points at all of them


class Laid(NamedTuple):
    """One thing on the table. `cards` are those of a pile or deck, each with its copies."""

    kind: Literal["board", "pile", "deck", "track", "tokens"]
    id: str
    name: str
    about: str = ""
    cards: tuple[tuple[Deck, Card, int], ...] = ()


class TableArea(NamedTuple):
    """The middle of the table has no `title`. Any other stands for the place of each member of a role."""

    title: str
    things: list[Laid]


def as_diagram(game: Game, block: Block) -> Diagram | None:
    """A board has no other way to be shown, so it needs no `{printed}`."""
    if isinstance(block, Diagram):
        return block
    if isinstance(block, Embed) and block.ref in game.boards and not game.find(block.ref):
        return Diagram(ref=block.ref, at=block.at)
    return None


def diagrams_of(game: Game) -> dict[str, Diagram]:
    found = (as_diagram(game, embed) for embed in walk(game.chapters, Embed))
    return {diagram_key(diagram): diagram for diagram in found if diagram}


def diagram_key(diagram: Diagram) -> str:
    return fingerprint(diagram.ref, [(each.number, each.target) for each in diagram.callouts])[:12]


def description_of(game: Game, diagram: Diagram) -> str:
    """For a reader who cannot see it."""
    named = game.boards.get(diagram.ref) or game.find(diagram.ref)
    return label("table.printed", name=getattr(named, "label", diagram.ref)) if diagram.ref else label("table.title")


def table_areas(game: Game) -> list[TableArea]:
    places: dict[str, list[Laid]] = {"": []}
    for role, thing in _things(game):
        things = places.setdefault("" if not role or game.roles[role].single else role, [])
        things += [thing] * (thing not in things)
    return [
        TableArea(role and label("table.each", role=game.roles[role].label), things)
        for role, things in places.items()
        if things
    ]


def callouts_of(game: Game, diagram: Diagram) -> tuple[Callout, ...]:
    """A table that the chapter gives no list has everything on it numbered."""
    if diagram.ref or diagram.callouts:
        return diagram.callouts
    return tuple(Callout(number=number, target=id, at=diagram.at) for number, id in enumerate(_by_target(game), 1))


def key_of(game: Game, diagram: Diagram) -> Bullets | None:
    """The list that goes with those numbers."""
    if diagram.ref or diagram.callouts:
        return None
    items = tuple((Passage(text=_entry(thing), at=diagram.at),) for thing in _by_target(game).values())
    return Bullets(items=items, ordered=True, at=diagram.at)


def target_of(thing: Laid) -> str:
    """Things of different kinds may share an id."""
    return f"{thing.id}.{thing.kind}"


def _by_target(game: Game) -> dict[str, Laid]:
    return {target_of(thing): thing for area in table_areas(game) for thing in area.things}


def _entry(thing: Laid) -> Text:
    name = literal(thing.name, bold=True)
    return filled("table.entry", name=name, about=thing.about) if thing.about else joined(name)


def _things(game: Game) -> Iterator[tuple[str, Laid]]:
    """Each with the role whose members have one."""
    for board in game.boards.values():
        if board.count != 0:
            yield board.of, Laid("board", board.id, board.label, label("entry.optional") * board.optional)
    dealt: set[str] = set()
    for pile in game.piles.values():
        cards = _starting_cards(game, pile)
        dealt.update(card.id for _, card, _ in cards)
        count = sum(copies for _, _, copies in cards)
        how = "shuffled" if pile.kind == "deck" else "face_up" if pile.viewers == "all" else "hidden"
        about = label(f"table.{how}", cards=label("count.card", count)) if count else label("table.empty")
        name = place_name(game, pile.id)
        yield from ((role, Laid("pile", pile.id, name[:1].upper() + name[1:], about, cards)) for role in pile.of)
    for deck in game.decks.values():
        if cards := tuple(entry for entry in _copies(deck, deck.copies) if entry[1].id not in dealt):
            count = label("count.card" if deck.shape == "card" else "table.pieces", sum(entry[2] for entry in cards))
            about = ", ".join([count, *[label("entry.optional")] * deck.optional])
            yield "", Laid("deck", deck.id, deck.label, about, cards)
    yield from (("", Laid("track", plan.track.id, plan.name, label("count.track", plan.track.count))) for plan in track_plans(game))
    if count_of_tokens := sum(kind.count for kind in token_kinds(game)):
        yield "", Laid("tokens", TOKENS, label("titles.tokens"), label("table.supply", count_of_tokens))


def _copies(deck: Deck, times: int = 1) -> list[tuple[Deck, Card, int]]:
    return [(deck, card, card.count * times) for card in deck.cards.values() if card.count * times]


def _starting_cards(game: Game, pile: Pile) -> tuple[tuple[Deck, Card, int], ...]:
    if isinstance(pile.start, tuple):
        return tuple(entry for id in pile.start for entry in _copies(game.decks[id]))
    homes = {id: deck for deck in reversed(list(game.decks.values())) for id in deck.cards}
    return tuple((homes[id], homes[id].cards[id], copies) for id, copies in pile.start.items() if copies and id in homes)
