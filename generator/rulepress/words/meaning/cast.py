"""What the checker needs to know about one game's roles, groups, things and verbs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property, partial

from rulepress.model import script as tree
from rulepress.model.builtins import PILE_EVENTS, arguments, built_in_events
from rulepress.model.cards import Card
from rulepress.model.game import Game
from rulepress.model.rules import Named, Verb
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.card_words import CardWords, quoted
from rulepress.words.meaning.facts import AMOUNT, EVENT_AMOUNT
from rulepress.words.meaning.formula import ALWAYS, Formula, Var, all_of, any_of, compare, negate
from rulepress.words.meaning.parties import ACTOR, CARDS, SELF, SUBJECT, THIS, Who, is_a, same, unfiltered
from rulepress.words.meaning.signature import Kind, Signature, signature_of

MAX_DEPTH = 8  # of groups defined by groups, and of verbs opened inside verbs
_SELECTING = ("one", "every", "others", "up_to", "any_number", "some", "only", "top", "at_random")
_CHANGING = ("gain", "lose", "pay", "set", "modify", "move", "discard", "trash", "create", "draw", "reveal", "roll")
_DRAW = Verb(id="draw", takes=("who", "n"), says=("{who} draws {n} cards", "+{n} cards"))


class Cast:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards = CardWords(game)
        self.is_swept = cache(self._is_swept)
        self._lists: dict[str, tuple[str, ...]] = {}
        self._roles: dict[str, frozenset[str]] = {id: frozenset([id]) for id in game.roles}

    def named(self, id: str) -> Named | None:
        game = self.game
        held = (game.resources, game.conditions, game.roles, game.groups, game.piles, game.abilities)
        return next((each[id] for each in (*held, game.verbs, game.playable, game.terms) if id in each), None)

    def label(self, id: str) -> str:
        named = self.named(id)
        return named.label if named else id

    def names_of(self, resource: str) -> set[str]:
        held = self.game.resources.get(resource)
        return {name.lower() for name in (held.label, *held.also)} if held else set()

    def is_single(self, id: str) -> bool:
        return id in self.game.roles and self.game.roles[id].single

    def is_counted(self, thing: str) -> bool:
        """Whether it comes in amounts: a resource, a column, a keyword with a number, or the result of a verb."""
        game = self.game
        if thing in game.conditions:
            return game.conditions[thing].counts
        return thing in game.resources or thing in game.verbs or thing in self.cards.columns or thing == AMOUNT

    def holders(self, thing: str) -> tuple[str, ...]:
        """The roles that can have it; and CARDS, if cards can."""
        held = self.game.resources.get(thing) or self.game.conditions.get(thing)
        if held is None:
            return (CARDS,) if thing in self.cards.columns else ()
        return tuple(dict.fromkeys(id if id in self.game.roles else CARDS for id in held.of))

    def kinds_of(self, who: Who, actors: tuple[str, ...]) -> frozenset[str]:
        """The roles that someone may have, or CARDS; none if there is no telling."""
        if who.among:
            return frozenset().union(*(self.kinds_of(part, actors) for part in who.among))
        if who.scope == "this" or who.group == CARDS or who.group in self.game.piles:
            return frozenset([CARDS])
        return frozenset(actors) if who.scope in ("self", "holder", "left", "right") else self.roles_of(who.group)

    def is_cards(self, who: Who) -> bool:
        return self.kinds_of(who, ()) == {CARDS}

    def whole(self, role: str) -> Who:
        """What a bare role or group stands for."""
        return Who("the" if self.is_single(role) else "every", role)

    def actor_roles(self, declared: tuple[str, ...]) -> tuple[str, ...]:
        """The roles that "you" may be: those declared, else the ones that players take."""
        roles = self.game.roles
        return tuple(id for id in declared if id in roles) or tuple(id for id in roles if roles[id].count is None)

    def normal(self, who: Who, actors: tuple[str, ...]) -> Who:
        """One form for parties that are the same, such as `self` and the only member of the actor's role."""
        if who.scope == "the" and actors == (who.group,) and not who.others:
            return SELF
        if who.scope in ("left", "right") and who.holder == SELF and self._is_duel and len(actors) == 1:
            return Who("the", actors[0], others=True)
        if who.others and who.scope != "every" and self.kinds_of(who, actors).isdisjoint((*actors, CARDS)):
            who = replace(who, others=False)
        if who.others and who.group in self.cards.apart:
            who = replace(who, others=False)  # this card is not among them anyway
        if len(who.among) > 1:
            who = p.each_part(who, lambda part: self.normal(part, actors))
        if who.scope == "some" and who.count == 1:
            who = replace(who, scope="one")
        if who.scope in ("one", "every") and not who.optional and who.where == ALWAYS:
            if self.is_single(who.group):
                return self.normal(Who("the", who.group), actors)
            if who.others and actors == (who.group,) and self._is_duel:
                return Who("the", who.group, others=True)
        return who

    @cached_property
    def _is_duel(self) -> bool:
        return bool(self.game.players and self.game.players.high == 2)

    def level(self, who: Who, thing: str) -> Var:
        resource = self.game.resources.get(thing)
        low, high = (resource.min, resource.max) if resource else (0, None)
        return Var("level", (unfiltered(who), thing), low, high if isinstance(high, int) else None)

    def has(self, who: Who, thing: str) -> Formula:
        if self.is_counted(thing):
            return compare(">=", self.level(who, thing), 1)
        return Var("has", (unfiltered(who), thing), 0, 1)

    def fits(self, who: Who, pattern: Who) -> Formula:
        """That one party is, or is among, those that a description covers."""
        if pattern.scope == "the" and pattern.others:
            pattern = replace(pattern, scope="every")
        if not pattern.is_pool or len(pattern.among) == 1:
            return same(who, pattern)
        if pattern.among:
            return any_of(self.fits(who, part) for part in pattern.parts)
        tests = [p.about(pattern.where, unfiltered(who))]
        if pattern.others:
            tests.append(negate(same(who, THIS if self.is_cards(pattern) else SELF)))
        pile = self.game.piles.get(pattern.group)
        is_place = pile and (pile.kind != "play" or who.group in ("pile", "origin"))
        is_holder = who.scope == "holder" and {pattern.group} == {
            id for e in self.game.piles.values() if e.kind == "play" for id in e.of
        }
        if is_place or (pattern.group and not self.is_cards(pattern) and not is_holder):
            tests.append(is_a(who, pattern.group))
        elif who.scope == "named":
            tests.append(is_a(who, CARDS))
        is_anyones = pattern.holder == Who("every", pattern.holder.group if pattern.holder else "")
        if pattern.holder and not is_anyones and who.group not in ("pile", "origin"):
            tests.append(self.fits(SELF if who == THIS else Who("holder", holder=who), pattern.holder))
        return all_of(tests)

    def event_roles(self, verb: str) -> dict[str, Who | Var]:
        """What stands for each field of an event. One who only ever does it is its actor as well."""
        signature = None if verb in PILE_EVENTS and verb not in self.game.verbs else self.signatures.get(verb)
        takes = signature.takes if signature else built_in_events(bool(self.game.piles)).get(verb, ())
        kinds = signature.kinds if signature else dict.fromkeys(("who", "card", "pile", "origin"), "who")
        who = signature.who if signature else next(iter(takes), "")
        amount = (signature and signature.amount) or next((name for name in takes if kinds.get(name) == "amount"), "n")
        if verb == "act" and self.game.piles:
            takes, who = ("card",), "card"
        roles: dict[str, Who | Var] = {name: Var("given", (name,)) for name in takes}
        roles |= {name: Who("named", name) for name in takes if kinds.get(name) == "who"}
        slot = f"{{{who}}}"
        is_subject = all(says.startswith(slot) or slot not in says for says in (signature.says if signature else ()))
        is_doer = is_subject and who not in ("target", "victim", "card", "pile")
        roles |= {who: SUBJECT} if who in roles else {}
        roles |= {amount: EVENT_AMOUNT} if amount in roles else {}
        return roles | {"source": Who("named", "source"), "actor": SUBJECT if is_doer or not who else ACTOR}

    def passes_on(self, verb: str) -> str:
        """The parameter whose cards a verb moves and gives back."""
        script = getattr(self.game.verbs.get(verb), "do", None)
        match getattr(script.body[-1], "value", None) if script and script.body else None:
            case tree.Call("move" | "discard" | "trash" | "reveal", (tree.Name(id), *_)):
                return id
        return ""

    def only_asks(self, verb: str) -> bool:
        """Whether a verb gives a value, and changes nothing on the way."""
        script = getattr(self.game.verbs.get(verb), "do", None)
        return bool(script and verb in self.valued and {*_CHANGING, *self.game.verbs}.isdisjoint(script.names()))

    def is_draw(self, verb: str) -> bool:
        """Whether one of the game's verbs is only another word for drawing cards."""
        script = getattr(self.game.verbs.get(verb), "do", None)
        return bool(script and [getattr(getattr(each, "value", ""), "name", "") for each in script.body] == ["draw"])

    def usual_subject(self, verb: str) -> Who:
        """Whom an order such as "Capture 2" is about: this card, if scripts say so and never the reader."""
        given = {call.args[0] for call in self.cards.calls.get(verb, ()) if call.args}
        return THIS if tree.Name("this") in given and tree.Name("self") not in given else SELF

    def _is_swept(self, id: str) -> bool:
        """Whether the game's own verbs empty this resource or pile, as at the end of a turn."""
        calls = (
            part
            for verb in self.game.verbs.values()
            if verb.do
            for part in verb.do.parts()
            if isinstance(part, tree.Call)
        )
        emptied = (
            c.args[c.name == "set"] for c in calls if c.name in ("discard", "move") or c.args[2:] == (tree.Constant(0),)
        )
        return any(
            id in (getattr(each, "id", ""), getattr(each, "name", ""))
            for part in emptied
            for each in tree.descend(part)
        )

    def _name_words(self, verb: str) -> list[str]:
        return [*verb.split("_"), *self.label(verb).lower().split()]

    def period_of(self, verb: str) -> str:
        """The ordinary word for the stretch of play that a verb is, if its name holds one."""
        words = self._name_words(verb)
        return next((word for word in words if word in lexicon().lists["periods"]), "turn" * ("cleanup" in words))

    def edge_of(self, verb: str) -> str:
        """Whether a step of play is by its name the start ("before") or the end ("after") of a longer one."""
        words, lists = set(self._name_words(verb)), lexicon().lists
        return "after" if words & lists["endings"] else "before" if words & lists["beginnings"] else ""

    def same_period(self, word: str, verb: str) -> bool:
        says = " ".join(getattr(self.signatures.get(verb), "says", ())).lower()
        is_named = verb[:6] in (each[:6] for each in word.split()) or f"this {word}" in says
        return is_named or word in (self.period_of(verb), self.label(verb).lower()) or (word, verb) == ("game", "play")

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
        """The groups that are fixed lists of conditions, resources, actions or cards."""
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
            case tree.Name(id) if id in game.conditions or id in game.resources or id in game.playable:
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
        callables[:0] = [_DRAW] if self.game.piles else []
        return {called.id: signature_of(called, partial(self._passed, called)) for called in callables}

    def _passed(self, called: Verb | Card, parameter: str) -> Kind:
        """Whether calls give people or numbers for a parameter, going by the first that shows it."""
        for call in (*self.cards.calls.get(called.id, ()), *self.cards.awaited.get(called.id, ())):
            match arguments(call, called.takes).get(parameter):
                case tree.Constant(int()) | tree.Name("X"):
                    return "amount"
                case tree.Field(_, name):
                    return "amount" if self.is_counted(name) else "who"
                case tree.Name(id) if id in ("self", "this") or self.roles_of(id):
                    return "who"
                case tree.Call(name, (*_, last)) if name in _SELECTING and not isinstance(last, tree.ListOf):
                    return "any" if isinstance(last, tree.Name) and last.id in self.sets else "who"
                case tree.Constant(str()):
                    return "word"
                case tree.Name(id) if id in self.game.resources:
                    return "word"
                case tree.Name(id) if self.named(id) and id not in self.game.cards:
                    return "any"
        is_counted = any(f"}} {{{parameter}}}" in says for says in getattr(called, "says", ()))
        is_card = parameter in lexicon().lists["card-parameters"] and not is_counted
        return "who" if is_card and self.game.piles else "any"

    @cached_property
    def concerned(self) -> frozenset[str]:
        """The fields that give the card or party that an event is about."""
        return frozenset({"card", *(each.who for each in self.signatures.values())} - {"who"})

    @cached_property
    def measures(self) -> frozenset[str]:
        """The verbs whose result is a number that text can name, as it names a resource."""
        verbs = self.game.verbs.items()
        named = {id for id, verb in verbs if verb.unit or (id in self.valued and verb.name)}
        return frozenset(named - self.outcomes.keys())

    @cached_property
    def outcomes(self) -> Mapping[str, list[str]]:
        """The words that each verb can return, as a coin does "heads" and "tails"."""
        found: dict[str, list[str]] = {}
        for id in sorted(self.valued):
            match getattr(self.game.verbs[id].do, "body", ())[-1:]:
                case [tree.Return(tree.Call("at_random", (tree.ListOf(items),)))] if len(quoted(items)) == len(items):
                    found[id] = sorted({*quoted(items)})
        return found

    def came_up(self, verb: str, word: str) -> Formula:
        """Of two outcomes, the second is that it was not the first."""
        first, *others = self.outcomes[verb]
        return negate(Var("call", (verb, first))) if others == [word] else Var("call", (verb, word))

    @cached_property
    def valued(self) -> frozenset[str]:
        """The verbs that return something."""
        parts = ((id, part) for id, verb in self.game.verbs.items() if verb.do for part in verb.do.parts())
        return frozenset(
            id for id, part in parts if isinstance(part, tree.Return) and part.value and not self.passes_on(id)
        )
