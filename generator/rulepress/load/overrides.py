"""A loaded game with some values changed for one run: `--set parade.cost=6`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulepress.load.bind import Binder
from rulepress.load.card_play import settle_cards
from rulepress.load.card_rows import KEYWORDS, ability_columns, ability_key
from rulepress.load.references import check_references
from rulepress.load.scripts.names import check_scripts
from rulepress.load.shapes import keys_of
from rulepress.model.abilities import MOMENTS
from rulepress.model.cards import Card, Deck
from rulepress.model.columns import column_name
from rulepress.model.finding import Findings, UsageError, did_you_mean
from rulepress.model.game import Game
from rulepress.model.node import Pairs
from rulepress.model.record import FrozenMap
from rulepress.model.rules import Resource, Trigger
from rulepress.model.source import Position, Source
from rulepress.model.stats import CardStats, number_in
from rulepress.model.text import literal

_CARD_KEYS = ("cost", "count", "type", "x", "needs", "do", "roll")
_RESOURCE_KEYS = ("start", "min", "max")
_TYPED = Position("--set")


class _Unsettable(Exception):
    """Why not, and the remedy."""


def with_overrides(game: Game, settings: Iterable[tuple[str, str]]) -> Game:
    for path, text in settings:
        binder = Binder(findings := Findings(), game.folder)
        try:
            game = settle_cards(_changed(game, path, Source(text, _TYPED), binder), findings)
            check_references(game, binder)
            check_scripts(game, findings)
            for finding in findings:
                if finding.severity == "error":
                    raise _Unsettable(finding.message, finding.help)
        except _Unsettable as error:
            raise UsageError(f"--set {path}={text}: {'; '.join(error.args)}") from None
    return game


def _changed(game: Game, path: str, value: Source, binder: Binder) -> Game:
    written, _, key = path.partition(".")
    things: Mapping[str, Card | Resource] = {**game.playable, **game.resources}
    named = [id for id, thing in things.items() if written.casefold() in (id.casefold(), thing.name.casefold())]
    if not key:
        raise _Unsettable("this names no key", f"write ID.KEY=VALUE, such as {written}.cost=3")
    if written not in things and len(named) != 1:
        raise _Unsettable(f'"{written}" is no card, action or resource', did_you_mean(written, things))
    thing = things[written if written in things else named[0]]
    if isinstance(thing, Resource):
        return replace(game, resources=FrozenMap({**game.resources, thing.id: _resource(thing, key, value)}))
    home = next((deck for deck in game.decks.values() if thing.id in deck.cards), Deck())
    if ability := _ability_keys(thing).get(column_name(key)):
        card = _with_ability(thing, *ability, value, binder)
    else:
        card = _card(game, home, thing, column_name(key), value, binder)
    decks = {id: replace(deck, cards=_with(deck.cards, card)) for id, deck in game.decks.items()}
    return replace(game, actions=_with(game.actions, card), decks=FrozenMap(decks))


def _with(cards: Mapping[str, Card], card: Card) -> Mapping[str, Card]:
    return FrozenMap({**cards, card.id: card}) if card.id in cards else cards


def _resource(resource: Resource, path: str, value: Source) -> Resource:
    key, _, role = path.lower().partition(".")
    if key not in _RESOURCE_KEYS:
        raise _Unsettable(f'"{key}" cannot be set for a resource', "use start, min or max")
    if role and (role not in resource.of or key == "min"):
        raise _Unsettable(f'{resource.label} has no {key} for "{role}"', f"write {resource.id}.{key}")
    if (number := number_in(value)) is None:
        raise _Unsettable(f"{resource.label} is a number", "write a whole number")
    old = getattr(resource, key)
    by_role = old if isinstance(old, Mapping) else {} if old is None else dict.fromkeys(resource.of, old)
    changed = replace(resource, **{key: FrozenMap({**by_role, role: number}) if role else number})  # type: ignore[arg-type]
    for each in changed.of:
        start, most = (n.get(each) if isinstance(n, Mapping) else n for n in (changed.start, changed.max))
        if most is not None and (most < changed.min or (key == "start" and start is not None and start > most)):
            raise _Unsettable(f"{resource.label} is never above {most}", f"first --set {resource.id}.max higher")
        if key == "start" and start is not None and start < changed.min:
            raise _Unsettable(f"{resource.label} is never below {changed.min}", f"first --set {resource.id}.min lower")
    return changed


def _ability_keys(card: Card) -> dict[str, tuple[int, str]]:
    """Each goes by its column, or by its rule's place, as `2.do` does. Gives that place from 0, and what it holds."""
    return {
        name: (place, suffix)
        for place, rule in enumerate(card.rules)
        for prefix in (column_name(f"{place + 1}"), rule.columns)
        for suffix, name in ability_columns(prefix).items()
        if prefix and suffix != "text"
    }


def _with_ability(card: Card, place: int, suffix: str, value: Source, binder: Binder) -> Card:
    rule, pair = card.rules[place], ability_key(suffix, value)
    bound = binder.bind(Pairs((pair,), _TYPED), Trigger) or rule
    # A rule has one moment, so a new one takes the place of the old.
    names = (*MOMENTS, "always") if suffix == "when" else (keys_of(Trigger)[pair[0].text].field,)
    rule = replace(rule, **{name: getattr(bound, name) for name in names})
    return replace(card, rules=(*card.rules[:place], rule, *card.rules[place + 1 :]))


def _card(game: Game, deck: Deck, card: Card, column: str, value: Source, binder: Binder) -> Card:
    key, stats = deck.renamed.get(column, column), CardStats(game)
    extras = {column_name(name) for each in (card, *deck.cards.values()) for name in each.extra}
    extras |= {id for id, resource in game.resources.items() if deck.id in resource.of}
    extras |= {KEYWORDS for condition in game.conditions.values() if deck.id in condition.of}
    if key not in _CARD_KEYS and key not in extras:
        scripts = [f"{rule.columns}_do" if rule.columns else f"{n}.do" for n, rule in enumerate(card.rules, 1)]
        keys = [*_CARD_KEYS, *sorted(extras), *scripts]
        raise _Unsettable(
            f'"{column}" cannot be set for {card.label}', did_you_mean(column, keys, f"use {', '.join(keys)}")
        )
    if key in stats.numeric and (deck.id, key) not in stats.worded and value.text and number_in(value) is None:
        raise _Unsettable(f"the column {column} holds numbers", "write a whole number")
    if key in _CARD_KEYS:
        bound = binder.bind(Pairs(((Source(key, _TYPED), value),), _TYPED), Card, id=card.id)
        return replace(card, **{key: getattr(bound or card, key)})
    kept = {name: text for name, text in card.extra.items() if column_name(name) != key}
    return replace(card, extra=FrozenMap({**kept, key: replace(literal(value.text), source=value)}))
