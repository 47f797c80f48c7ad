"""Finds every script of a game and the variables that it is given, so that a typo is reported without running it."""

from collections.abc import Iterable

from rulepress.load.scripts.cards import check_card_scripts
from rulepress.load.scripts.rows import check_outcomes, check_table
from rulepress.load.scripts.scope import GameNames, Scope, assigned
from rulepress.model.abilities import MOMENTS, clauses, events_of, timing
from rulepress.model.builtins import RESERVED
from rulepress.model.cards import Card
from rulepress.model.example import BOTS, Example, Strategy
from rulepress.model.finding import Findings, did_you_mean
from rulepress.model.game import Game
from rulepress.model.rules import Trigger, Verb
from rulepress.model.script import Script


def check_scripts(game: Game, findings: Findings) -> None:
    """Names, numbers of arguments, the shape of triggers, and the keys of rows."""
    vocabulary = GameNames(game, findings)
    for section in (game.roles, game.resources, game.conditions, game.groups, game.verbs, game.actions, game.piles):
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
        _check_triggers(vocabulary, id, condition.rules, on_card=bool({*condition.of} & {*game.decks}))
    _check_triggers(vocabulary, "", game.rules)
    for id, invariant in game.invariants.items():
        Scope(vocabulary, id).check(invariant.holds)
    for example in game.examples:
        _check_example(vocabulary, example)
    for id, label in game.abilities.items():
        _check_clause(vocabulary, id, label, events_of(game, label))
    Scope(vocabulary, "").check(game.simulation.score)
    for id, strategy in game.strategies.items():
        _check_strategy(vocabulary, id, strategy)
    check_card_scripts(vocabulary)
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
    _check_triggers(vocabulary, card.id, card.rules, on_card=True)
    # The scripts of one action share their variables, in the order that they run.
    known = set(card.takes)
    for script in filter(None, (card.needs, card.do, card.roll)):
        (scope := Scope(vocabulary, card.id, known, card.by)).check(script)
        known = scope.variables
    for row in card.outcomes.values():
        Scope(vocabulary, card.id, known | (vocabulary.implied & {"result"}), card.by).check(row.do)


def _check_triggers(vocabulary: GameNames, owner: str, triggers: Iterable[Trigger], on_card: bool = False) -> None:
    game, findings = vocabulary.game, vocabulary.findings
    for trigger in triggers:
        id, when = owner or trigger.id, timing(game, trigger)
        written = trigger.places.keys() & {*MOMENTS}
        is_ability = on_card and (game.piles or trigger.ability)
        needs_no_event = is_ability or when == "lasting" or (when == "activated" and owner)
        if len(written) > 1:
            message = "this rule has more than one of `before`, `instead` and `after`"
            findings.error("data-trigger", trigger.at, message, help="write one rule for each", id=id)
        elif when != "triggered" and not written and not needs_no_event:
            remedy = "add `before`, `instead` or `after`, such as `after: round`"
            findings.error("data-trigger", trigger.at, "this rule names no event", help=remedy, id=id)
        elif when == "triggered" or not written:
            _check_clause(vocabulary, id, trigger, events_of(game, trigger))
            _check_keys_apply(vocabulary, id, trigger, on_card)


def _check_clause(vocabulary: GameNames, id: str, clause: Trigger, events: list[tuple[str, Script]]) -> None:
    known: set[str] = set()
    for moment, script in events:
        if (parameters := Scope(vocabulary, id).check_events(script)) is None:
            return
        known |= parameters | {name for name in vocabulary.implied if name != "result" or moment == "after"}
    known |= assigned(clause.cost)
    for each in (clause.by, clause.when, clause.cost, clause.do):
        Scope(vocabulary, id, known).check(each)


def _check_keys_apply(vocabulary: GameNames, id: str, rule: Trigger, on_card: bool) -> None:
    """A key that would have no effect is an error, so that it is not passed over in silence."""
    both, when = clauses(vocabulary.game, rule), timing(vocabulary.game, rule)
    idle = {
        "by": (when != "triggered", "it names no event"),
        "always": (when == "triggered", "it answers an event"),
        "cost": (when == "lasting", "it applies `always`"),
        "per": (when == "lasting", "it applies `always`"),
        "times": (not any(clause.per for clause in both), "it has no `per`"),
        "where": (when == "played" or not on_card, "it is run by playing its card" if on_card else "it is on no card"),
    }
    for key, (is_idle, why) in idle.items():
        if is_idle and getattr(rule, key):
            message = f"`{'in' if key == 'where' else key}` does nothing in this rule, since {why}"
            vocabulary.findings.error("data-trigger", rule.place(key), message, help="remove one or the other", id=id)


def _check_strategy(vocabulary: GameNames, id: str, strategy: Strategy) -> None:
    game = vocabulary.game
    askers, bots = [*game.verbs, *game.playable, *game.conditions], [*BOTS, *(game.strategies.keys() - {id})]
    if strategy.otherwise not in bots:
        message, remedy = (
            f'there is no other bot "{strategy.otherwise}"',
            did_you_mean(strategy.otherwise, sorted(bots)),
        )
        vocabulary.findings.error("data-unknown-name", strategy.place("otherwise"), message, help=remedy, id=id)
    for asker, script in strategy.answers.items():
        if asker not in askers:
            message = f'"{asker}" is no verb, action or card'
            vocabulary.findings.error("data-unknown-name", script.at, message, help=did_you_mean(asker, askers), id=id)
        Scope(vocabulary, id, ("yes", "no", *vocabulary.parameters.get(asker, ()))).check(script)


def _check_example(vocabulary: GameNames, example: Example) -> None:
    known = {*example.cast, *(vocabulary.implied & {"result"})}
    for step in example.play:
        known |= assigned(step.do)
        for script in (step.do, *step.expect):
            Scope(vocabulary, example.id, known).check(script)
    for script in example.expect:
        Scope(vocabulary, example.id, known).check(script)
