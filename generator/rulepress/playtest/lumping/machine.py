"""A game's program and machine, watched. This covers what the engine itself sees of cards, outside any script."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from rulepress.engine.compiler import Compiler
from rulepress.engine.fields import holds
from rulepress.engine.frame import Body, Code, Frame
from rulepress.engine.machine import Machine
from rulepress.engine.program import Program
from rulepress.engine.questions import Decider
from rulepress.engine.rules import Rule
from rulepress.engine.values import Activation, CardCopy, Event, Member, Modifier, Symbol, Value
from rulepress.engine.world import World
from rulepress.model.cards import Card
from rulepress.model.record import walk
from rulepress.model.rules import Trigger, Verb
from rulepress.model.script import Script
from rulepress.playtest.lumping.compiling import WatchingCompiler
from rulepress.playtest.lumping.grain import Detail
from rulepress.playtest.lumping.operations import singling_out
from rulepress.playtest.lumping.sums import with_sums
from rulepress.playtest.lumping.watch import Watch


class WatchedProgram(Program):
    def compiler(self, script: Script) -> Compiler:
        sharing = self._sharing.get(id(script), [script])
        return WatchingCompiler(self, with_sums(self, script, sharing), self.query, id(script) in self._handing_on)

    @cached_property
    def _sharing(self) -> dict[int, Sequence[Script]]:
        """The scripts of one action, or of one rule and its label, have the same variables."""
        game = self.game
        found: dict[int, Sequence[Script]] = {}
        labels = list(walk(game.abilities, Script))
        for record in (*game.playable.values(), *game.conditions.values(), *game.rules):
            scripts = list(walk(record, Script))
            found |= dict.fromkeys(map(id, scripts), scripts + labels)
        return found | dict.fromkeys(map(id, labels), self.scripts)

    @cached_property
    def _handing_on(self) -> set[int]:
        game = self.game
        rules = walk((game.conditions, game.playable, game.rules), Trigger)
        owners: list[Verb | Card | Trigger] = [*game.verbs.values(), *game.playable.values(), *rules]
        return {*(id(each.do) for each in owners), *(id(group.members) for group in game.groups.values())}


@lru_cache(maxsize=4)
def watched(program: Program) -> WatchedProgram:
    return WatchedProgram(program.game)


class WatchedMachine(Machine):
    def __init__(self, program: Program, world: World, decider: Decider, watch: Watch) -> None:
        super().__init__(program, world, decider)
        self.watch = watch
        self._roll = program.events["roll"]
        self.unheard -= {"roll"}
        if program.game.piles:
            self._answer_unwatched, self._answer = self._answer, self._answer_watched
        # A keyword that lapses is taken from each copy, which the views of fresh cards would not show.
        lapsing = [thing.id for hooks in program.hooks.values() for thing in hooks.expiring]
        self._has_lapsing_keywords = any(card.fresh.get(id) for card in watch.grain.kinds for id in lapsing)

    def run_watched(self, code: Code, actor: Member | None) -> Value:
        self.watch.start_run()
        result = None
        try:
            result = self.run(code, actor)
        finally:
            self.watch.end_run([result, *self.watch.cards] if self._has_lapsing_keywords else result)
        return result

    def take(self, thing: Symbol | CardCopy | Activation, args: dict[str, Value], frame: Frame) -> Value:
        for value in args.values():
            singling_out(self.watch, value)
        return super().take(thing, args, frame)

    def happen(
        self,
        thing: Symbol,
        args: dict[str, Value],
        frame: Frame,
        body: Body | None = None,
        *more: Value,
        **named: Value,
    ) -> Value:
        if thing is not self._roll or body is None:
            return super().happen(thing, args, frame, body, *more, **named)

        def followed(frame: Frame, event: Event) -> Value:
            waiting = len(self.watch.unfollowed)
            dice = body(frame, event)
            if len(self.watch.unfollowed) > waiting:
                self.watch.follow_dice(dice)
            return dice

        return super().happen(thing, args, frame, followed)

    def continuous(self, frame: Frame) -> list[Modifier]:
        if self.collecting is not None or not self.program.lasting:
            return super().continuous(frame)
        on, self.watch.on = self.watch.on, True
        try:
            self._watch_rules(self.program.lasting, (), frame)
            return super().continuous(frame)
        finally:
            self.watch.on = on

    def cards_in_use(self) -> Iterator[Value]:
        """Those that rules could yet see in a running event, or that a lasting change is about."""
        for event in self.running:
            if event.thing in self.program.hooks:
                yield from (*event.args.values(), event.source, event.card, event.result)
        yield from (modifier.whom for modifier in self.world.modifiers)
        yield from self.world.named

    def _answer_watched(self, rules: Sequence[Rule], moment: str, event: Event, caller: Frame) -> bool:
        named = [each for each in (*event.args.values(), event.source, event.card) if type(each) is CardCopy]
        # Cards that move together are heard of one by one.
        self.watch.spill([source for copy in named for source in self.watch.sources(copy)], Detail.ORDER)
        self._watch_rules(rules, named, caller)
        replaced = self._answer_unwatched(rules, moment, event, caller)
        self._watch_rules(rules, named, caller)
        return replaced

    def _watch_rules(self, rules: Sequence[Rule], named: Sequence[CardCopy], frame: Frame) -> None:
        """A card that could have one of these rules is unlike one that could not, where the rule works."""
        watch = self.watch
        for rule in rules:
            if not rule.on_copies or (owner := rule.owner) is None:
                continue
            is_personal = 0 < rule.personal == len(rule.patterns)
            piles = () if is_personal else filter(rule.works_from, self.world.piles)
            copies = [*(named if rule.personal else ()), *(copy for pile in piles for copy in pile.cards)]
            if not (deals := {watch.cards[copy] for copy in copies if copy in watch.cards}):
                continue
            if owner.id in self.program.modified:
                watch.grain.split_all()
            elif owner.stats and owner not in watch.grain.kinds:
                continue
            else:
                watch.grain.split_by(("owns", owner), lambda copy, owner=owner: holds(frame, copy, owner))  # type: ignore[misc]
            watch.spill([(deal, None) for deal in deals], Detail.ORDER)
