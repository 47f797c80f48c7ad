"""What an action, card, condition or term says about itself."""

from collections.abc import Iterable, Mapping

from rulepress.compose.card_text import ability_text, card_text
from rulepress.compose.dice import draws_cards, key_label, shows_dice
from rulepress.compose.labels import label
from rulepress.compose.looks import look_of
from rulepress.compose.setup import first_cards
from rulepress.compose.texts import as_text, filled, joined, listed, one_line
from rulepress.load.text.inline import rich_cost
from rulepress.model.cards import Card, Deck, Outcome
from rulepress.model.game import Game
from rulepress.model.piles import Pile
from rulepress.model.rules import Ability, Condition, Named, Resource, Role
from rulepress.model.text import Span, Text, literal

_KINDS = {Card: "card", Condition: "condition", Resource: "resource", Role: "role", Pile: "pile", Ability: "ability"}


class RuleEntry:
    """A card that is shown with its `deck` takes after it."""

    def __init__(self, game: Game, named: Named, deck: Deck | None = None) -> None:
        self.game, self.named, self.id, self.name = game, named, named.id, named.label
        card = named if isinstance(named, Card) else None
        printed = named if isinstance(named, Card | Condition) else None
        self.is_action = bool(card) and named.id in game.actions
        is_keyword = isinstance(named, Condition) and {*named.of} <= game.decks.keys() - game.roles.keys()
        kind = "action" if self.is_action else "keyword" if is_keyword else _KINDS.get(type(named), "term")
        self.kind = label(f"kind.{kind}")
        self.text = card_text(game, card) if card else named.text
        if isinstance(named, Condition) and named.reminder and (not named.text or named.text.written):
            self.text = named.reminder
        self.icon, self.color = look_of(game, named, deck if card else None)
        self.cost = joined((rich_cost(game, card) or card.cost) if card else None)
        self.flavor = printed.flavor if printed else None
        self.triggers = [trigger for trigger in printed.rules if trigger.text] if printed else []
        if isinstance(named, Condition) and named.reminder:
            self.triggers = [trigger for trigger in self.triggers if trigger.text and not trigger.text.written]
        self.outcomes = list(card.outcomes.values()) if card and any(row.text for row in card.outcomes.values()) else []

    @property
    def rules(self) -> list[Text]:
        """Its own text, then those of its triggers."""
        return [text for text in (self.text, *self._abilities) if text and text.spans]

    @property
    def _abilities(self) -> list[Text | None]:
        return [ability_text(self.game, trigger) for trigger in self.triggers]

    @property
    def texts(self) -> list[Text]:
        """Everything that it says as a rule."""
        texts = (self.text, *(row.text for row in self.outcomes), *self._abilities)
        return [text for text in texts if text and text.spans]

    def key(self, row: Outcome) -> Text:
        of_cards = isinstance(self.named, Card) and draws_cards(self.game, self.named)
        return joined(row.name or key_label(row.id, shows_dice(each.id for each in self.outcomes) and not of_cards))

    @property
    def words(self) -> str:
        """All that it says on one line, with each outcome row after its key."""
        rows = (f"{row.name or key_label(row.id).plain}: {one_line(row.text)}" for row in self.outcomes if row.text)
        parts = (one_line(self.text), *rows, *map(one_line, self._abilities))
        return " ".join(filter(None, parts))

    @property
    def remarks(self) -> Text | None:
        """What goes beside its name where there is no room for `facts`."""
        cost = filled("entry.cost", cost=self.cost) if self.cost.spans else None
        remarks = joined(cost, label("entry.optional") * self.named.optional, between=", ")
        return remarks if remarks.spans else None

    @property
    def facts(self) -> list[tuple[str, Text]]:
        found: dict[str, Text | str] = {}
        match named := self.named:
            case Card():
                found = {"cost": self.cost, "taken_by": self._roles(named.by if self.is_action else ())}
            case Condition():
                found = {"affects": self._roles(named.of)}
            case Pile():
                found = {"kept_by": self._roles(named.of), "starts_with": first_cards(self.game, named)}
                found["seen_by"] = label(f"facts.seen_by_{named.viewers}")
            case Resource() if self._is_stat:
                found = {"kept_by": self._roles(named.of)}
            case Resource():
                found = {"kept_by": self._roles(named.of), "start": self._by_role(_start(named))}
                found |= {"least": str(named.min or ""), "most": self._by_role(named.max)}
            case Role():
                found = {"number": str(named.count or label("facts.each_player"))}
        found["also"] = ", ".join(named.also)
        texts = {key: literal(value) if isinstance(value, str) else value for key, value in found.items() if value}
        return [(label(f"facts.{key}"), text) for key, text in texts.items() if text.spans]

    @property
    def bounds(self) -> str:
        """What a resource's own numbers say, for one that has no text."""
        if not isinstance(named := self.named, Resource) or named.text:
            return ""
        if self._is_stat:
            return label("entry.stat")
        start, most = (self._by_role(amount).plain for amount in (_start(named), named.max))
        return label("entry.bounded" if most else "entry.unbounded", start=start, least=named.min, most=most)

    @property
    def _is_stat(self) -> bool:
        """A resource whose first value is printed on each card."""
        return isinstance(self.named, Resource) and not {*self.named.of} & self.game.roles.keys()

    def _roles(self, ids: Iterable[str]) -> Text:
        return listed([mention(self.game, role) for role in ids], "words.either")

    def _by_role(self, amount: int | Mapping[str, int] | None) -> Text:
        if not isinstance(amount, Mapping):
            return joined("" if amount is None else str(amount))
        return listed([filled("facts.by_role", n=str(n), role=mention(self.game, role)) for role, n in amount.items()])


def _start(resource: Resource) -> int | Mapping[str, int]:
    return max(resource.min, 0) if resource.start is None else resource.start


def mention(game: Game, ref: str) -> Text:
    """Something's name, as it would stand in a text."""
    named = game.glossary.get(ref) or game.find(ref)
    name = named.label if isinstance(named, Named | Deck) else ref
    return as_text([Span("term" if ref in game.glossary else "cite", name, ref)])
