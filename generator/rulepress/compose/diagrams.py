"""What a chapter's diagrams show: one printed piece, or the table as it is laid before play."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from rulepress.compose.labels import label
from rulepress.compose.piles import place_name
from rulepress.compose.setup import first_cards
from rulepress.compose.stock import token_kinds, track_plans
from rulepress.compose.texts import filled, joined
from rulepress.model.cards import Card, Deck
from rulepress.model.chapter import Block, Callout, Diagram, Embed
from rulepress.model.game import Game
from rulepress.model.piles import Pile
from rulepress.model.record import fingerprint, walk
from rulepress.model.stats import starting_cards
from rulepress.model.table_size import table_size
from rulepress.model.text import Text, literal

MOST_NAMED = 4  # different cards; those of a pile with more are only counted
TOKENS = "tokens"  # what points at all of them


class Laid(NamedTuple):
    """One thing on the table. `cards` are those of a pile or deck, each with its copies."""

    kind: Literal["board", "pile", "deck", "track", "tokens"]
    id: str
    name: str
    about: Text | str = ""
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


def has_legend(block: Block | None) -> bool:
    """Whether it is a piece that is set as one with the list below it."""
    return isinstance(block, Diagram) and bool(block.ref and block.callouts)


def diagrams_of(game: Game) -> dict[str, Diagram]:
    found = (as_diagram(game, embed) for embed in walk(game.chapters, Embed))
    return {diagram_key(diagram): diagram for diagram in found if diagram}


def diagram_key(diagram: Diagram) -> str:
    return fingerprint(diagram.ref, [(each.number, each.target) for each in diagram.callouts])[:12]


def caption_of(game: Game, diagram: Diagram) -> str:
    """Counts may follow the size of the table, so it says which is shown."""
    varies = not diagram.ref and game.players and game.players.low != game.players.high
    return label("table.caption", table_size(game)) if varies else ""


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


def key_of(game: Game, diagram: Diagram) -> list[Text]:
    """The list that goes with those numbers."""
    return [] if diagram.ref or diagram.callouts else list(map(_entry, _by_target(game).values()))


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
        few = isinstance(pile.start, Mapping) and len(cards) <= MOST_NAMED
        contents = filled(f"table.{how}", cards=first_cards(game, pile) if few else label("count.card", count))
        laid = Laid("pile", pile.id, place_name(game, pile.id), contents if count else label("piles.empty"), cards)
        yield from ((role, laid) for role in pile.of)
    for deck in game.decks.values():
        if cards := tuple(entry for entry in _copies(deck) if entry[1].id not in dealt):
            amount = label("count.card" if deck.shape == "card" else "count.piece", sum(entry[2] for entry in cards))
            about = ", ".join([amount, *[label("entry.optional")] * deck.optional])
            yield "", Laid("deck", deck.id, deck.label, about, cards)
    yield from (
        ("", Laid("track", plan.track.id, plan.name, label("count.track", plan.track.count)))
        for plan in track_plans(game)
    )
    if count_of_tokens := sum(kind.count for kind in token_kinds(game)):
        yield "", Laid("tokens", TOKENS, label("titles.tokens"), label("table.supply", count_of_tokens))


def _copies(deck: Deck) -> list[tuple[Deck, Card, int]]:
    return [(deck, card, card.count * deck.copies) for card in deck.cards.values() if card.count * deck.copies]


def _starting_cards(game: Game, pile: Pile) -> tuple[tuple[Deck, Card, int], ...]:
    homes = {id: deck for deck in reversed(list(game.decks.values())) for id in deck.cards}
    cards = starting_cards(game, pile)
    return tuple((homes[card.id], card, copies) for card, copies in cards if copies and card.id in homes)
