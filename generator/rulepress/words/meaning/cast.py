"""What the checker needs to know about one game's roles, groups, things and verbs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial

from rulepress.model import script as tree
from rulepress.model.builtins import arguments
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Named, Verb
from rulepress.words.meaning.facts import SELF, Who, unfiltered
from rulepress.words.meaning.formula import Var
from rulepress.words.meaning.signature import Kind, Signature, signature_of

MAX_DEPTH = 8  # of groups defined by groups, and of verbs opened inside verbs


class Cast:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._lists: dict[str, tuple[str, ...]] = {}
        self._roles: dict[str, frozenset[str]] = {id: frozenset([id]) for id in game.roles}

    def named(self, id: str) -> Named | None:
        game = self.game
        sections = (game.resources, game.conditions, game.roles, game.groups, game.verbs, game.playable, game.terms)
        return next((section[id] for section in sections if id in section), None)

    def label(self, id: str) -> str:
        named = self.named(id)
        return named.label if named else id

    def is_single(self, id: str) -> bool:
        return id in self.game.roles and self.game.roles[id].single

    def is_counted(self, thing: str) -> bool:
        """Whether it comes in amounts: a resource, or the result of a verb."""
        return thing in self.game.resources or thing in self.game.verbs

    def holders(self, thing: str) -> tuple[str, ...]:
        held = self.game.resources.get(thing) or self.game.conditions.get(thing)
        return held.of if held else ()

    def whole(self, role: str) -> Who:
        """What a bare role or group stands for."""
        return Who("the" if self.is_single(role) else "every", role)

    def actor_roles(self, declared: tuple[str, ...]) -> tuple[str, ...]:
        """The roles that "you" may be: those declared, else the ones that players take."""
        return declared or tuple(id for id, role in self.game.roles.items() if role.count is None)

    def normal(self, who: Who, actors: tuple[str, ...]) -> Who:
        """One form for parties that are the same, such as `self` and the only member of the actor's role."""
        if who.scope == "the" and actors == (who.group,):
            return SELF
        if who.others and who.scope != "every" and self.roles_of(who.group).isdisjoint(actors):
            who = replace(who, others=False)
        if who.scope in ("one", "every") and self.is_single(who.group):
            return self.normal(Who("the", who.group), actors)
        return replace(who, scope="one") if who.scope == "some" and who.count == 1 else who

    def level(self, who: Who, thing: str) -> Var:
        resource = self.game.resources.get(thing)
        low, high = (resource.min, resource.max) if resource else (0, None)
        return Var("level", (unfiltered(who), thing), low, high if isinstance(high, int) else None)

    def has(self, who: Who, thing: str) -> Var:
        return Var("has", (unfiltered(who), thing), 0, 1)

    def roles_of(self, group: str, depth: int = 0) -> frozenset[str]:
        """The roles from which a group draws its members."""
        if group not in self._roles:
            defined = self.game.groups.get(group) or self.game.verbs.get(group)
            script = defined and (defined.do if isinstance(defined, Verb) else defined.members)
            names = [] if not script or depth > MAX_DEPTH else script.names()
            self._roles[group] = frozenset()
            self._roles[group] = frozenset().union(*(self.roles_of(name, depth + 1) for name in names))
        return self._roles[group]

    @cached_property
    def sets(self) -> Mapping[str, tuple[str, ...]]:
        """The groups that are fixed lists of conditions, actions or cards."""
        found = {id: self._fixed(tree.Name(id), 0) for id in self.game.groups}
        return {id: members for id, members in found.items() if members}

    def _fixed(self, value: tree.Part, depth: int) -> tuple[str, ...]:
        game = self.game
        match value:
            case tree.Name(id) if id in game.groups and depth < MAX_DEPTH and len(game.groups[id].members.body) == 1:
                if id not in self._lists:
                    self._lists[id] = ()  # until it is known, so that a group defined by itself is no list
                    self._lists[id] = self._fixed(game.groups[id].members.body[0], depth + 1)
                return self._lists[id]
            case tree.Name(id) if id in game.conditions or id in game.playable:
                return (id,)
            case tree.Do(inner):
                return self._fixed(inner, depth)
            case tree.ListOf() | tree.Binary(op="+"):
                items = value.items if isinstance(value, tree.ListOf) else (value.left, value.right)
                parts = [self._fixed(item, depth) for item in items]
                return tuple(dict.fromkeys(id for part in parts for id in part)) if all(parts) else ()
            case tree.Comprehension(tree.Name(), (tree.Loop(_, over, (tree.Compare((_, out), ("not in" | "!=",)),)),)):
                left_out = self._fixed(out, depth)
                return tuple(id for id in self._fixed(over, depth) if id not in left_out) if left_out else ()
        return ()

    @cached_property
    def signatures(self) -> Mapping[str, Signature]:
        callables: list[Verb | Card] = [*self.game.verbs.values(), *self.game.actions.values()]
        return {called.id: signature_of(called, partial(self._passed, called)) for called in callables}

    def _passed(self, called: Verb | Card, parameter: str) -> Kind:
        """Whether calls give people or numbers for a parameter, going by the first that shows it."""
        for script in (card.do for card in self.game.playable.values() if card.do and called.id in card.do.source.text):
            for call in (part for part in script.parts() if isinstance(part, tree.Call) and part.name == called.id):
                match arguments(call, called.takes).get(parameter):
                    case tree.Constant(int()) | tree.Name("X") | tree.Field():
                        return "amount"
                    case tree.Name("self"):
                        return "who"
                    case tree.Name(id) if id in self.game.roles:
                        return "who"
                    case tree.Call("one" | "every" | "others" | "up_to" | "any_number", (*_, group)) if self._is_people(
                        group
                    ):
                        return "who"
        return "any"

    def _is_people(self, group: tree.Expression) -> bool:
        return any(isinstance(part, tree.Name) and self.roles_of(part.id) for part in tree.descend(group))

    @cached_property
    def measures(self) -> frozenset[str]:
        """The verbs whose result is a number that text can name, as it names a resource."""
        verbs = self.game.verbs.items()
        return frozenset(id for id, verb in verbs if verb.unit or (id in self.valued and verb.name))

    @cached_property
    def valued(self) -> frozenset[str]:
        """The verbs that return something."""
        return frozenset(
            id
            for id, verb in self.game.verbs.items()
            if verb.do and any(isinstance(part, tree.Return) and part.value for part in verb.do.parts())
        )
