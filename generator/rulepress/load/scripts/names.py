"""Finds every script of a game and the variables that it is given, so that a typo is reported without running it."""

from collections.abc import Iterable

from rulepress.load.scripts.rows import check_outcomes, check_table
from rulepress.load.scripts.scope import GameNames, Scope, assigned
from rulepress.model.builtins import RESERVED
from rulepress.model.cards import Card
from rulepress.model.example import Example
from rulepress.model.finding import Findings
from rulepress.model.game import Game
from rulepress.model.rules import Trigger, Verb


def check_scripts(game: Game, findings: Findings) -> None:
    """Names, numbers of arguments, the shape of triggers, and the keys of rows."""
    vocabulary = GameNames(game, findings)
    for section in (game.roles, game.resources, game.conditions, game.groups, game.verbs, game.actions):
        for id in sorted(section.keys() & RESERVED):
            remedy = f'choose another id, such as "{id}_it"; players read `name`'
            findings.error("data-reserved", section[id].at, f'"{id}" is a built-in name of scripts', help=remedy, id=id)
    for id, group in game.groups.items():
        Scope(vocabulary, id).check(group.members)
    for id, verb in game.verbs.items():
        _check_parameters(verb, findings)
        Scope(vocabulary, id, verb.takes).check(verb.do)
    for card in game.playable.values():
        _check_card(vocabulary, card)
    for id, condition in game.conditions.items():
        _check_triggers(vocabulary, id, condition.rules)
    _check_triggers(vocabulary, "", game.rules)
    for id, invariant in game.invariants.items():
        Scope(vocabulary, id).check(invariant.holds)
    for example in game.examples:
        _check_example(vocabulary, example)
    for table in game.tables.values():
        check_table(table, findings)


def _check_parameters(record: Verb | Card, findings: Findings) -> None:
    for index, name in enumerate(record.takes):
        if not name.isidentifier() or name in ("self", "X") or name in record.takes[:index]:
            remedy = "list distinct names other than self and X, such as [target, amount]"
            message = f'"{name}" cannot name a parameter'
            findings.error("data-parameter", record.place("takes"), message, help=remedy, id=record.id)


def _check_card(vocabulary: GameNames, card: Card) -> None:
    _check_parameters(card, vocabulary.findings)
    check_outcomes(card, vocabulary.findings)
    _check_triggers(vocabulary, card.id, card.rules)
    # The scripts of one action share their variables, in the order that they run.
    known = set(card.takes)
    for script in filter(None, (card.needs, card.do, card.roll)):
        Scope(vocabulary, card.id, known, card.by).check(script)
        known |= assigned(script)
    for row in card.outcomes.values():
        Scope(vocabulary, card.id, known | (vocabulary.implied & {"result"}), card.by).check(row.do)


def _check_triggers(vocabulary: GameNames, owner: str, triggers: Iterable[Trigger]) -> None:
    for trigger in triggers:
        id = owner or trigger.id
        events = [script for script in (trigger.before, trigger.instead, trigger.after) if script]
        if len(trigger.places.keys() & {"before", "instead", "after"}) > 1 or len(events) > 1:
            message = "this rule has more than one of `before`, `instead` and `after`"
            vocabulary.findings.error("data-trigger", trigger.at, message, help="write one rule for each", id=id)
        elif not events and not trigger.places.keys() & {"before", "instead", "after"}:
            remedy = "add `before`, `instead` or `after`, such as `after: round`"
            vocabulary.findings.error("data-trigger", trigger.at, "this rule names no event", help=remedy, id=id)
        parameters = [Scope(vocabulary, id).check_events(script) for script in events]
        if len(parameters) == 1 and parameters[0] is not None:
            fields = {name for name in vocabulary.implied if name != "result" or trigger.after}
            for script in (trigger.by, trigger.when, trigger.do):
                Scope(vocabulary, id, parameters[0] | fields).check(script)


def _check_example(vocabulary: GameNames, example: Example) -> None:
    known = {*example.cast, *(vocabulary.implied & {"result"})}
    for step in example.play:
        known |= assigned(step.do)
        for script in (step.do, *step.expect):
            Scope(vocabulary, example.id, known).check(script)
    for script in example.expect:
        Scope(vocabulary, example.id, known).check(script)
