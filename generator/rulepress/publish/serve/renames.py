"""Where a card's page has gone when a save gives the card another id."""

from rulepress.model.game import Game
from rulepress.publish.changes.pairing import pair_things
from rulepress.publish.changes.things import things_of
from rulepress.site.content.addresses import Addresses


def moved_pages(old: Game, new: Game) -> dict[str, str]:
    """A card is known by what it says, as in `diff`, or else by a new card standing in its row."""
    gone, added = old.cards.keys() - new.cards.keys(), new.cards.keys() - old.cards.keys()
    if not (gone and added):
        return {}
    renamed = {
        was: now
        for id, deck in old.decks.items()
        if id in new.decks
        for was, now in zip(deck.cards, new.decks[id].cards, strict=False)
        if was in gone and now in added
    }
    cards = (
        [thing for thing in things_of(game) if thing.kind == "card" and thing.id in ids]
        for game, ids in ((old, gone), (new, added))
    )
    renamed |= {was.id: now.id for was, now in pair_things(*cards) if was and now}
    before, after = (Addresses(game, ()).card_paths for game in (old, new))
    return {before[was]: after[now] for was, now in renamed.items()}
