"""Resolves the names in one script, and holds each call to what it calls."""

from collections.abc import Iterable
from functools import cached_property

from rulepress.load.scripts.reader import quote_line
from rulepress.model import builtins
from rulepress.model.builtins import (
    BUILTINS,
    EVENT_FIELDS,
    THIS,
    WITH_PILES,
    YIELDING,
    Builtin,
    arguments,
    built_in_events,
)
from rulepress.model.finding import Finding, Findings, Severity, did_you_mean
from rulepress.model.game import Game
from rulepress.model.piles import Pile
from rulepress.model.script import Assign, Call, Do, Field, For, ListOf, Loop, Name, Part, Script, With
from rulepress.model.script import descend as parts_of
from rulepress.model.script import patterns as event_patterns
from rulepress.model.stats import CardStats

# What an id may be when it is written for one of these parameters of a built-in.
_KINDS_WANTED = {
    "who": ("role", "group", "pile"),
    "members": ("role", "group"),
    "pile": ("pile", "group"),
    "card": ("card", "action", "deck", "group", "pile"),
    "until": ("verb", "action", "card"),
    "thing": ("resource", "condition", "action", "card", "group", "deck"),
    "condition": ("resource", "condition", "action", "card", "group", "deck"),
    "resource": ("resource", "group"),
    "verb": ("verb", "action", "card", "event", "group", "pile"),
    "table": ("table",),
}


def assigned(script: Script | None) -> set[str]:
    """The variables to which a script gives a value."""
    parts = [part for part in script.parts() if isinstance(part, (Assign, For, Loop))] if script else []
    variables = {part.name for part in parts if isinstance(part, Assign) and part.op == "="}
    return variables | {part.variable for part in parts if not isinstance(part, Assign)}


def implied_variables(game: Game) -> list[str]:
    """Of `actor`, `source`, `result` and, with piles, `card`, those that the game has not taken as ids of its own."""
    sections = (game.roles, game.resources, game.conditions, game.groups, game.verbs, game.playable, game.decks)
    fields = (*EVENT_FIELDS, "card") if game.piles else EVENT_FIELDS
    return [name for name in fields if not any(name in section for section in (*sections, game.piles))]


def events_among(game: Game, id: str) -> list[str]:
    """The verbs, actions and cards that a group or a deck might hold."""
    names = [id]
    for name in names:
        inside = list(game.decks[name].cards) if name in game.decks else []
        if group := game.groups.get(name):
            inside = [part.id for part in group.members.parts() if isinstance(part, Name)]
        names += [other for other in dict.fromkeys(inside) if other not in names]
    return [name for name in names[1:] if name in game.verbs or name in game.playable]


class GameNames:
    """The names that mean the same in every script of a game."""

    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game
        self.findings = findings
        self.implied = set(implied_variables(game))
        self.events = built_in_events(bool(game.piles))

    @cached_property
    def stats(self) -> CardStats:
        return CardStats(self.game)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """What each name is. A later section shadows an earlier one."""
        game = self.game
        sections: dict[str, Iterable[str]] = {
            "event": self.events,
            "value": [*builtins.CONSTANTS, *[THIS] * bool(game.piles)],
            "pile": game.piles,
            "table": game.tables,
            "deck": game.decks,
            "card": game.cards,
            "action": game.actions,
            "verb": game.verbs,
            "group": game.groups,
            "condition": game.conditions,
            "resource": game.resources,
            "role": game.roles,
        }
        declared = {name: kind for kind, names in sections.items() for name in names}
        return {builtins.PLAY: "verb", **declared, "self": "value", "X": "value"}

    @cached_property
    def parameters(self) -> dict[str, tuple[str, ...]]:
        """The parameters of everything that is an event."""
        own = {id: card.takes for id, card in self.game.playable.items()}
        own |= {id: verb.takes for id, verb in self.game.verbs.items()}
        hooks = {name: takes for name, takes in self.events.items() if name in builtins.CORE or name not in own}
        return {builtins.PLAY: (), **own, **hooks}

    @cached_property
    def member_fields(self) -> set[str]:
        return {*self.game.resources, *self.game.conditions, *self.game.playable, *self.game.piles}

    @cached_property
    def fields(self) -> set[str]:
        of_cards = {*self.stats.columns, "types", "holder"} if self.game.piles else ()
        return self.member_fields.union(EVENT_FIELDS, builtins.DIE_FIELDS, of_cards, *self.parameters.values())

    def builtin(self, name: str) -> Builtin | None:
        shadowed = name not in builtins.CORE and (name in self.game.verbs or name in self.game.playable)
        return None if shadowed or (name in WITH_PILES and not self.game.piles) else BUILTINS.get(name)


def _fits(call: Call, builtin: Builtin) -> bool:
    given = len(call.args) + len(call.keywords)
    return builtin.least <= given <= len(builtin.takes) and all(each.name in builtin.takes for each in call.keywords)


class Scope:
    """One script's surroundings: whose it is, the variables that it starts with, and the roles that run it."""

    script: Script

    def __init__(self, words: GameNames, owner: str, variables: Iterable[str] = (), by: tuple[str, ...] = ()) -> None:
        self.words = words
        self.owner = owner
        self.variables = set(variables)
        self.by = by
        self.stats_named: set[int] = set()  # the identities of names that stand for a column or a pile, not a value

    def check(self, script: Script | None) -> None:
        if script is None:
            return
        self.script = script
        self.variables |= assigned(script)
        if With in map(type, script.parts()):
            self.by = ()
        for part in script.parts():
            self._check_part(part)

    def check_events(self, script: Script) -> set[str] | None:
        """The parameters of the events that a trigger names, or None if it names something else."""
        self.script = script
        self.variables.add(builtins.WILDCARD)
        named = event_patterns(script)
        parameters: set[str] = set()
        if not named or not all(isinstance(statement, Do) for statement in script.body):
            return self._not_an_event(script.body[0] if script.body else Part())
        for pattern in named:
            if isinstance(pattern, Name) and self._kind(pattern) in ("group", "deck"):
                if not (events := events_among(self.words.game, pattern.id)):
                    return self._not_an_event(pattern)
                parameters.update(*(self.words.parameters[event] for event in events))
                continue
            call = Call(pattern.id, start=pattern.start, end=pattern.end) if isinstance(pattern, Name) else pattern
            if not isinstance(call, Call) or call.name not in self.words.parameters:
                return self._not_an_event(call)
            takes = self.words.parameters[call.name]
            self._check_arguments(call, takes, least=0, extra={*EVENT_FIELDS, *self.words.implied})
            for part in list(parts_of(call))[1:]:
                self._check_part(part)
            parameters.update(takes)
        return parameters

    def _not_an_event(self, part: Part) -> set[str] | None:
        remedy = f"name a verb, an action or one of {', '.join(self.words.events)}; for several, write a list"
        if isinstance(part, Call):
            remedy = did_you_mean(part.name, self.words.parameters, remedy)
        self._report("data-trigger", part, f'"{self._text(part)}" is not an event', remedy)
        return None

    def _check_part(self, part: Part) -> None:
        match part:
            case Name(name):
                if id(part) in self.stats_named:
                    if name not in self.words.fields:
                        self._unknown(part, name, self.words.fields, "name a resource, a keyword, a column or a pile")
                elif name not in self.variables and name not in (kinds := self.words.kinds):
                    self._unknown(part, name, [*self.variables, *kinds], "declare it, or correct the spelling")
            case Call():
                self._check_call(part)
            case Assign(name) | For(name) | Loop(name) if name in ("self", "X"):
                self._report("data-reserved", part, f'"{name}" cannot be given a value', "choose another name")
            case Assign(name) if name not in self.variables:
                remedy = "change a resource with gain, lose or set" if name in self.words.kinds else ""
                message = f'"{name}" is changed here, but it is not a variable'
                self._report("data-name", part, message, remedy or did_you_mean(name, self.variables, "set it first"))
            case Field(of, name):
                known = self.words.member_fields if self._roles_of(of) else self.words.fields
                if name not in known:
                    at = Part(start=part.end - len(name), end=part.end)
                    columns = ", or add the column" * (known is self.words.fields and bool(self.words.game.piles))
                    self._unknown(at, name, known, f"declare it under `resources`{columns}")
                self._check_holder(of, Name(name, start=part.start, end=part.end))
            case Do(Name(name)) if self._kind(part.value) == "verb":
                self._report(
                    "data-call", part, f'"{name}" is named here, but not called', f'write "{name}()"', "warning"
                )

    def _check_call(self, call: Call) -> None:
        builtin = self.words.builtin(call.name)
        if builtin and call.name in YIELDING and call.name in self.variables and not _fits(call, builtin):
            return
        if builtin is None and call.name in self.words.parameters:
            takes = self.words.parameters[call.name]
            self._check_arguments(call, takes, least=len(takes))
        elif builtin:
            self._check_builtin(call, builtin)
        elif call.name not in self.variables:
            at = Part(start=call.start, end=call.start + len(call.name))
            if kind := self.words.kinds.get(call.name):
                self._report("data-call", at, f'"{call.name}" is a {kind}, and cannot be called', "call a verb")
            elif call.name in WITH_PILES:
                remedy = "declare `piles` to have the built-in, or declare it under `verbs`"
                self._report("data-name", at, f'nothing is called "{call.name}"', remedy)
            else:
                known = [*filter(self.words.builtin, BUILTINS), *self.words.parameters]
                self._unknown(at, call.name, known, "declare it under `verbs`")

    def _check_builtin(self, call: Call, builtin: Builtin) -> None:
        given = arguments(call, builtin.takes)
        extra: Iterable[str] = ("default",) if call.name in ("min", "max") else ()
        if call.name == "log":
            verb = given.get("verb")
            takes = self.words.parameters.get(verb.id) if isinstance(verb, Name) and self._kind(verb) else None
            extra = ("ago", *EVENT_FIELDS, *self.words.implied, *(self.words.fields if takes is None else takes))
        self._check_arguments(call, builtin.takes, builtin.least, extra, builtin)
        if isinstance(stat := given.get("stat"), Name) and stat.id not in self.variables:
            self.stats_named.add(id(stat))
        for parameter in builtin.takes:
            written = given.get(parameter)
            for item in written.items if isinstance(written, ListOf) else (written,) if written else ():
                kind, wanted = self._kind(item), _KINDS_WANTED.get(parameter)
                if kind and wanted and kind not in (*wanted, "value"):
                    message = f'"{self._text(item)}" is a {kind}, which {call.name} cannot take as its `{parameter}`'
                    self._report("data-call", item, message, f"write {builtin.signature}")
                elif kind and parameter != "who" and "who" in given:
                    self._check_holder(given["who"], item)

    def _check_arguments(
        self, call: Call, takes: tuple[str, ...], least: int, extra: Iterable[str] = (), builtin: Builtin | None = None
    ) -> None:
        remedy = f"write {builtin.signature}" if builtin else f"write {call.name}({', '.join(takes)})"
        hides = call.name in BUILTINS and (call.name not in WITH_PILES or bool(self.words.game.piles))
        if not builtin and hides and (call.name in self.words.game.verbs or call.name in self.words.game.playable):
            remedy += f', or give the game’s "{call.name}" another id: it hides the built-in of that name'
        if len(call.args) > len(takes) and not (builtin and builtin.more):
            most = f"{len(takes) or 'no'} argument{'' if len(takes) == 1 else 's'}"
            self._report("data-call", call, f"{call.name} takes {most}, but is given {len(call.args)}", remedy)
        seen, allowed = list(takes[: len(call.args)]), [*takes, *extra]
        for keyword in call.keywords:
            if keyword.name in seen:
                self._report("data-call", keyword, f"{call.name} is given `{keyword.name}` twice", remedy)
            elif keyword.name not in allowed:
                message = f"{call.name} has no parameter `{keyword.name}`"
                self._report("data-call", keyword, message, did_you_mean(keyword.name, allowed, remedy))
                return
            seen.append(keyword.name)
        if missing := [name for name in takes[:least] if name not in seen]:
            self._report("data-call", call, f"{call.name} is not given its `{missing[0]}`", remedy)

    def _check_holder(self, who: Part, thing: Part) -> None:
        game, roles = self.words.game, self._roles_of(who)
        name = thing.id if isinstance(thing, Name) else ""
        held = game.resources.get(name) or game.conditions.get(name) or game.piles.get(name)
        if isinstance(held, Pile) and any(role in game.roles and game.roles[role].single for role in held.of):
            return  # a common pile
        if held and held.of and roles and not set(roles) & set(held.of):
            message = f"{held.label} belongs to {' and '.join(held.of)}, not to {' or '.join(roles)}"
            self._report(
                "data-holder", thing, message, f"name another member, or add {roles[0]} to its `of`", "warning"
            )

    def _roles_of(self, part: Part) -> tuple[str, ...]:
        """The roles of the members that an expression gives, where that is plain without running it."""
        match part:
            case Name("self"):
                return self.by
            case Name(id) if self._kind(part) == "role":
                return (id,)
            case Call("some" | "left" | "right" as name) if not self.words.builtin(name):
                return ()
            case Call("one" | "every" | "others" | "any_number" | "up_to" | "some" | "left" | "right", (*_, group)):
                return self._roles_of(group)
        return ()

    def _kind(self, part: Part) -> str:
        return self.words.kinds.get(part.id, "") if isinstance(part, Name) and part.id not in self.variables else ""

    def _text(self, part: Part) -> str:
        return self.script.source.text[part.start : part.end].partition("\n")[0][:80]

    def _unknown(self, part: Part, name: str, known: Iterable[str], otherwise: str) -> None:
        self._report("data-name", part, f'nothing is called "{name}"', did_you_mean(name, sorted(known), otherwise))

    def _report(self, code: str, part: Part, message: str, help: str, severity: Severity = "error") -> None:
        quote = quote_line(self.script.source.text, part.start, part.end)
        at = self.script.position(part)
        self.words.findings.append(Finding(code, severity, at, message, self.owner, help, (quote,)))
