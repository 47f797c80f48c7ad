"""One ordinary game of a balance run, played again with a journal."""

from collections.abc import Callable, Mapping, Sequence

from rulepress.engine.journal import Journal
from rulepress.engine.questions import Question
from rulepress.engine.values import Value
from rulepress.playtest.balance.evidence import SampleGame
from rulepress.playtest.bots.decider import BotPlay
from rulepress.playtest.bots.game import BotGame
from rulepress.playtest.bots.lineup import Lineup
from rulepress.playtest.summary import Result, Summary


class _Retold(BotPlay):
    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        """An action that its own dice refused was undone, and so is left untold."""
        assert self.machine.journal
        entries, place = self.machine.journal.entries, self.place
        told, value = len(entries), super().branch(question, follow)
        if self.tape[place].refused:
            del entries[told:]
        return value


def sample_game(lineup: Lineup, seed: str, given: Mapping[str, str], results: Sequence[Result]) -> SampleGame | None:
    """Of middling length, at the smallest table that has rivals, and with a winner if there is one."""

    def kind(result: Result) -> tuple[bool, bool, int]:
        return len(result.bots) < 2, result.sole_winner is None, len(result.bots)

    finished = [result for result in results if result.finished]
    if not finished:
        return None
    best = min(map(kind, finished))
    alike = sorted((result for result in finished if kind(result) == best), key=lambda result: result.choices)
    number = alike[len(alike) // 2].number
    played = BotGame(lineup, seed, number, given)
    result, journal = played.play(Summary(), number), Journal()
    retold = BotGame(lineup, seed, number, given, _Retold, journal=journal)
    retold.decider.take_over(played.decider)
    retold.machine.between_actions = None
    retold.play(Summary(), number, explain=False)
    return SampleGame(result, [members[0] for members in retold.seats], journal.entries)
