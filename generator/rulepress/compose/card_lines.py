"""Tells what happens to cards: moves, shuffles and lasting changes."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rulepress.compose.phrases import Phrases, Words, plain
from rulepress.engine.journal import Called, Entry, Modified, Moved, Shuffled
from rulepress.engine.values import CardCopy, HeldPile, Member, Symbol
from rulepress.model.rules import Condition

_MOST_NAMED = 8  # different cards in one sentence


def pile_words(phrases: Phrases, pile: HeldPile, teller: Member | None) -> Words:
    """As in "their hand", "Bo’s deck" or "the Market"."""
    record = pile.record
    name = phrases.thing(Symbol(record.id, record.name)) if record.name else pile_name(phrases, pile)
    whose = "common" if pile.holder.role.single else "own" if pile.holder is teller else "other"
    return phrases.say(f"piles.{whose}", pile=name, who=pile.holder)


def pile_name(phrases: Phrases, pile: HeldPile) -> Words:
    record = pile.record
    return phrases.say(f"piles.{record.kind}") if record.kind and not record.name else plain(record.label)


def cards_words(phrases: Phrases, cards: Iterable[Symbol]) -> Words:
    counts = Counter(cards)
    if len(counts) > _MOST_NAMED:
        return phrases.say("count.card", counts.total(), n=counts.total())
    return phrases.of([_copies(phrases, card, n) for card, n in counts.items()])


def _copies(phrases: Phrases, card: Symbol, n: int) -> Words:
    has_plural = bool(getattr(card.record, "plural", ""))
    key = "piles.copy" if n == 1 else "piles.plural" if has_plural else "piles.copies"
    return phrases.say(key, card=phrases.thing(card, n), n=n)


def is_played(entry: Entry, following: Entry | None) -> bool:
    """Whether it only puts into play, from the hand, the card that is then said to be played."""
    if not isinstance(entry, Moved) or not isinstance(following, Called) or following.thing is not entry.card.card:
        return False
    return bool(entry.pile and entry.pile.in_play) and not _has_origin(entry)


def alike(first: Moved, second: Moved) -> bool:
    """Whether one sentence can tell both."""
    same_origin = first.origin is second.origin or (
        first.how == second.how != "move" and not _has_origin(first) and not _has_origin(second)
    )
    return (first.who, first.pile, first.how) == (second.who, second.pile, second.how) and same_origin


def mover(move: Moved) -> Member | None:
    """A card is discarded by its holder, whoever's rule it is."""
    holder = move.origin.holder if move.origin else None
    return holder if move.how == "discard" and holder and not holder.role.single else move.who or holder


def _has_origin(move: Moved) -> bool:
    """Whether where it came from needs saying."""
    origin = move.origin
    if origin is None or move.how == "draw":
        return False
    usual = ("hand",) if move.how in ("move", "reveal", "look") else ("hand", "play")
    return origin.holder is not mover(move) or origin.record.kind not in usual


def move_words(phrases: Phrases, moves: Sequence[Moved]) -> Words:
    move, who = moves[0], mover(moves[0])
    cards = cards_words(phrases, (each.card.card for each in moves))
    if move.origin and _has_origin(move):
        cards = phrases.say("piles.from", cards=cards, pile=pile_words(phrases, move.origin, who))
    how, pile = move.how, move.pile
    if how == "move" and pile:
        how = "play" if pile.in_play and pile.holder is who else "top" if pile.record.kind == "deck" else how
    return phrases.say(f"moves.{how}", cards=cards, pile=pile_words(phrases, pile, who) if pile else ())


def shuffle_words(phrases: Phrases, shuffled: Shuffled) -> Words:
    pile, refill = (pile_words(phrases, each, None) if each else () for each in (shuffled.pile, shuffled.refill))
    return phrases.say("moves.refill" if refill else "moves.shuffle", pile=pile, refill=refill)


def modified_words(phrases: Phrases, modified: Modified) -> Words:
    modifier, things = modified.modifier, phrases.game.glossary
    id, whom = str(modifier.stat), modifier.whom
    stat = phrases.thing(Symbol(id, things[id].name if id in things else id.replace("_", " ")))
    record = phrases.game.find(id)
    is_plain = isinstance(record, Condition) and not record.counts
    change = (
        phrases.say("moves.without" if modifier.n < 0 else "moves.with", stat=stat)
        if is_plain
        else (phrases.say("moves.change", n=plain(f"{modifier.n:+}".replace("-", "−")), stat=stat))
    )
    subject = (
        whom
        if isinstance(whom, Member | CardCopy)
        else phrases.say("moves.each", kind=plain(whom) if isinstance(whom, str) else whom)
    )
    key = "moves.modified_until" if modifier.until else "moves.modified"
    return phrases.say(key, who=subject, change=change, until=modifier.until)
