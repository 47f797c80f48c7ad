"""What a card has that neither of its faces shows."""

from collections.abc import Iterator

from rulepress.load.layouts.values import placeholders
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import Column
from rulepress.model.layout import VALUE_NAMES, Layout
from rulepress.paper.faces.arrange import Placed
from rulepress.paper.faces.card_faces import SIDES, CardFaces, Composed
from rulepress.paper.faces.prose import ListItem
from rulepress.paper.faces.values import cells_of

_WORDS = ("name", "text", "type", "cost", "flavor")
_LISTS = {"card.rules": "rules", "card.outcomes": "outcomes", "card.blanks": "blanks"}
_DECIDING = ("type", "cost")  # a layout may turn these into colours and pips


def composed(card_faces: CardFaces, deck: Deck, card: Card) -> Composed:
    if known := card_faces.composed.get((deck.id, card.id)):
        return known
    asked = len(paths := card_faces.setter.art.paths)
    faces = {printing: card_faces.face(deck, card, *printing) for printing in card_faces.printings()}
    return Composed(faces, list(Coverage(card_faces, deck).unshown(card)), paths[asked:])


class Coverage:
    """Goes by the marks that are drawn, so a box that is hidden, dropped or cut short does not count."""

    def __init__(self, card_faces: CardFaces, deck: Deck) -> None:
        self._card_faces, self._deck = card_faces, deck
        self._values = card_faces.deck_values(deck)

    def unshown(self, card: Card) -> Iterator[str]:
        """The card's keys, such as `text` or `rules`, and then its further columns as `extra.NAME`."""
        card_faces, values = self._card_faces, self._values.of(card)
        layout = card_faces.layout_of(self._deck, card)
        names: set[str] = set()
        items: set[str] = set()
        for side in SIDES:
            for _, _, origin in card_faces.proof(self._deck, card, side).inked:
                _gather(origin, names, items)
        if "text" in names:
            names.update(card_faces.folded_into_text(layout, values))
        for name in _WORDS:
            written = values[name] and (name != "type" or card.type)
            if written and name not in names and not (name in _DECIDING and self._decides(name, layout)):
                yield name
        for name, key in _LISTS.items():
            if (
                values[name]
                and name not in names
                and any(item.text and item.text not in items for item in _listed(values[name]))
            ):
                yield key
        if card.art and "art" not in names:
            yield "art"
        if card.back and names.isdisjoint(("back.text", "back.image")):
            yield "back"
        if card.extra:
            yield from (f"extra.{name}" for name in self._unshown_columns(card, layout, names, items))

    def _decides(self, name: str, layout: Layout) -> bool:
        return name in self._card_faces.names_read(layout) or (
            name == "type" and bool(self._card_faces.game.theme.types)
        )

    def _unshown_columns(self, card: Card, layout: Layout, names: set[str], items: set[str]) -> Iterator[str]:
        cells = cells_of(card)
        shown = {
            name
            for group, members in self._values.shown.grouped(cells).items()
            for name, item in members.items()
            if group in names or not item.line or not items.isdisjoint((item.text, item.line))
        }
        for name in cells.keys() - shown:
            column = self._deck.columns.get(name)
            if column is None or column.use in ("ignored", "keyed"):
                continue
            if name in VALUE_NAMES or not column.use or not self._is_used(column, cells[name], layout, names, items):
                yield name

    def _is_used(self, column: Column, cell: str, layout: Layout, names: set[str], items: set[str]) -> bool:
        """Prose must be printed, whole or as the items of a list. Anything else may only steer the layout."""
        if column.name in names:
            return True
        is_read = column.name in self._card_faces.names_read(layout)
        return is_read and (column.holds != "prose" or any(item in cell for item in items))


def _gather(origin: Placed, names: set[str], items: set[str]) -> None:
    node, box = origin.node, origin.node.slot.box
    if box.image or box.icon:
        names.update(placeholders(box.image), placeholders(box.icon))
    if node.text and not node.text.is_cut(origin.inner.width, origin.level):
        printed = placeholders(box.text)
        names.update(printed)
        if "item" in printed and (item := str(node.values.get("item", ""))):
            items.add(item)


def _listed(value: object) -> tuple[ListItem, ...]:
    return value if isinstance(value, tuple) else ()
