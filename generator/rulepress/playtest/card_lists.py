"""A pile as examples spell it: card ids, top first. `{mill: {health: 1}}` is a copy with amounts of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.engine.program import Program
from rulepress.engine.values import CardCopy, HeldPile, Symbol
from rulepress.load.limits import COPIES_IN_A_PILE
from rulepress.model.finding import did_you_mean
from rulepress.model.node import Items, Node, Pairs
from rulepress.model.source import Source
from rulepress.playtest.misstated import YES_NO, Misstated, as_number


class ListedCard(NamedTuple):
    card: Symbol
    amounts: Mapping[str, int]

    def describes(self, copy: CardCopy) -> bool:
        return copy.card is self.card and all(copy.amounts[id] == amount for id, amount in self.amounts.items())


def read_cards(program: Program, node: Node) -> list[ListedCard]:
    """`{penny: 7}` stands for seven."""
    cards: list[ListedCard] = []
    for card, count in _entries(program, node):
        if len(cards) + count > COPIES_IN_A_PILE:
            raise Misstated(node.at, f"the limit is {COPIES_IN_A_PILE:,} cards in a pile", "list fewer", "data-limit")
        cards += [card] * count
    return cards


def _entries(program: Program, node: Node) -> Iterator[tuple[ListedCard, int]]:
    if isinstance(node, Items):
        yield from (entry for item in node.items for entry in _entries(program, item))
    elif isinstance(node, Source):
        yield from [(ListedCard(_card(program, node), {}), 1)] if node.text.strip() else ()
    else:
        for id, value in node.pairs:
            card, count = _card(program, id), as_number(value.text) if isinstance(value, Source) else None
            if isinstance(value, Pairs):
                yield ListedCard(card, {key.text: _amount(card, key, each) for key, each in value.pairs}), 1
            elif count is None or count < 0:
                raise Misstated(value.at, "this is no number of copies", f"write {{{card.id}: 3}}, or list each copy")
            else:
                yield ListedCard(card, {}), count


def _card(program: Program, written: Source) -> Symbol:
    text, cards = written.text.strip(), program.game.playable
    by_name = (id for id, card in cards.items() if text.casefold() in (id.casefold(), card.label.casefold()))
    if id := text if text in cards else next(by_name, ""):
        return program.things[id]
    raise Misstated(written.at, f'there is no card "{text}"', did_you_mean(text, cards))


def _amount(card: Symbol, id: Source, value: Node) -> int:
    if id.text not in card.fresh:
        remedy = did_you_mean(id.text, card.fresh, "make a resource or a condition `of` its deck")
        raise Misstated(id.at, f'{card.label} keeps nothing called "{id.text}"', remedy)
    text = value.text.strip().lower() if isinstance(value, Source) else ""
    amount = YES_NO.get(text, as_number(text))
    if amount is None:
        raise Misstated(value.at, f'{id.text} cannot be "{text}"', "write a whole number, true or false")
    return int(amount)


def lies_as_listed(pile: HeldPile, listed: Sequence[ListedCard]) -> bool:
    """Order counts only in a deck."""
    if Counter(each.card for each in listed) != Counter(copy.card for copy in pile.cards):
        return False
    if pile.record.kind == "deck":
        return all(map(ListedCard.describes, listed, pile.cards))
    left = pile.cards.copy()
    for wanted in sorted(listed, key=lambda each: -len(each.amounts)):
        if not (found := next(filter(wanted.describes, left), None)):
            return False
        left.remove(found)
    return True


def spell_cards(cards: Sequence[CardCopy]) -> list[object]:
    def spelt(copy: CardCopy) -> object:
        changed = {id: amount for id, amount in copy.amounts.items() if amount != copy.card.fresh[id]}
        return {copy.id: changed} if changed else copy.id

    return list(map(spelt, cards))


def told(cards: Sequence[CardCopy] | Sequence[ListedCard]) -> str:
    """For a message."""

    def one(each: CardCopy | ListedCard) -> str:
        is_copy = isinstance(each, CardCopy)
        amounts = [f"{id} {n}" for id, n in each.amounts.items() if not is_copy or n != each.card.fresh[id]]
        return each.card.id + f" ({', '.join(amounts)})" * bool(amounts)

    return f"[{', '.join([*map(one, cards[:40]), *['...'] * (len(cards) > 40)])}]"
