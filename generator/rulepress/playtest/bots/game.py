"""One game between bots."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from rulepress.engine.journal import Journal
from rulepress.engine.program import program_for
from rulepress.playtest.bots.decider import Bot, BotPlay
from rulepress.playtest.bots.knowledge import Knowledge
from rulepress.playtest.bots.lineup import Lineup
from rulepress.playtest.bots.plain import RandomBot
from rulepress.playtest.bots.secrets import UnawareBot
from rulepress.playtest.playthrough import Playthrough


class BotGame(Playthrough):
    """Members who are no player's, such as a monster or a referee, choose at random."""

    decider: BotPlay

    def __init__(
        self,
        lineup: Lineup,
        seed: str,
        number: int,
        given: Mapping[str, str],
        kind: type[BotPlay] = BotPlay,
        make: Callable[[str, Random], Bot] | None = None,
        journal: Journal | None = None,
    ) -> None:
        self._seed, self._kind, self._make = f"{seed}/{number}", kind, make or lineup.bot
        self._names = lineup.table(number)
        super().__init__(program_for(lineup.game), Random(self._seed), given, len(self._names), journal)
        self.decider.machine = self.machine

    @property
    def bots(self) -> Sequence[str]:
        return self._names

    def _new_decider(self, random: Random) -> BotPlay:
        bots: list[Bot] = [RandomBot(Random(f"{self._seed}/others"))] * len(self.world.members)
        for seat, (name, members) in enumerate(zip(self._names, self.seats, strict=True)):
            bot = self._make(name, Random(f"{self._seed}/{seat}"))
            if self.program.secret_until and type(bot) is not RandomBot:
                bot = UnawareBot(bot)
            for who in members:
                bots[who.seat] = bot
        players = frozenset(who for members in self.seats for who in members)
        return self._kind(self.world, random, bots, Knowledge(self.world), players)

    def _to_the_end(self) -> tuple[str, int]:
        return self.decider.whole_game(super()._to_the_end)  # type: ignore[no-any-return]
