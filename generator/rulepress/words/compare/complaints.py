"""What a finding says is wrong, as the rest of a sentence that begins with the card's name."""

from collections.abc import Callable

from rulepress.model.text import Text
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import PREVENT, Effect
from rulepress.words.meaning.formula import ALWAYS
from rulepress.words.sentences import printed
from rulepress.words.writing.clauses import ClauseWriter
from rulepress.words.writing.phrases import Unsayable

_DOES = {"gain": "gives", "lose": "takes", "pay": "costs", "set": "sets it to"}


class Complaints:
    def __init__(self, cast: Cast, text: Text, until: str) -> None:
        self.cast, self.text, self.until = cast, text, until

    def about(self, mismatch: Mismatch, phrase: str) -> str:
        said, done, aspect = mismatch.said, mismatch.done, mismatch.aspect
        if aspect == "unknown-term":
            return f'says "{phrase}", which is not one of the game\'s terms'
        if mismatch.word:
            return f'says "{phrase}", but its rule\'s verb says "{mismatch.word}"'
        if done is None:
            return self._unmatched(mismatch, phrase)
        if said is None:
            what = f'"{words}"' if (words := self.statement(done)) else "a step"
            return f"leaves out {'the cost ' if aspect == 'cost' else ''}{what}, which its rule has"
        if mismatch.other:
            return _relation(mismatch, said, mismatch.other, phrase)
        match aspect:
            case "amount" if done.amount is not None and (said.verb == "set") == (done.verb == "set"):
                amount = done.amount
                right = self._english(lambda words: words.amount(amount)) or "another amount"
                return f"says {phrase}, but its rule {_DOES.get(done.verb, 'has')} {right}"
            case "target":
                right = self._english(lambda words: words.who(done.who)) or "someone else"
                return f"{_says(phrase) if 'who' in said.parts else 'names nobody'}, but its rule means {right}"
            case "optional" if done.mays or (done.who.scope == "up_to" and not said.mays):
                return f'makes "{printed(self.text, said.mark.at)}" compulsory, but its rule makes it optional'
            case "optional":
                return f'makes "{printed(self.text, said.mark.at)}" optional, but its rule does not'
            case "condition":
                return self._condition(said, done, phrase)
            case "trigger" | "duration":
                return self._timing(said, done, phrase)
        clause, right = printed(self.text, said.mark.at), self.statement(done)
        if done.verb in (PREVENT, "distinct"):
            return f"{_says(clause)}, but its rule forbids that"
        return f"{_says(clause)}, but its rule " + (f'has "{right}"' if right else "does something else")

    def statement(self, effect: Effect) -> str:
        """One effect in English; empty if it has none."""
        return self._english(lambda words: words.statement([effect]))

    def _english(self, write: Callable[[ClauseWriter], str]) -> str:
        try:
            return write(ClauseWriter(self.cast))
        except Unsayable:
            return ""

    def _unmatched(self, mismatch: Mismatch, phrase: str) -> str:
        if mismatch.said:
            return f"{_says(phrase)}, but its rule has no such {'cost' if mismatch.aspect == 'cost' else 'effect'}"
        if mismatch.aspect == "duration":
            return f"does not say that it lasts until the {self.cast.label(self.until).lower()} ends"
        if mismatch.rule is None:
            return f"{_says(phrase)}, but its rule sets no limit"
        return "does not state the limit that its rule sets on its use"

    def _condition(self, said: Effect, done: Effect, phrase: str) -> str:
        if done.guard == ALWAYS:
            return f"{_says(phrase)}, but its rule has no such condition"
        rule = self._english(lambda words: f"if {words.test(done.guard)}") or "on another condition"
        if said.guard == ALWAYS:
            return f"{_says(phrase)} outright, but its rule does so only {rule}"
        return f"{_says(phrase)}, but its rule does this {rule}"

    def _timing(self, said: Effect, done: Effect, phrase: str) -> str:
        condition = self.cast.game.conditions.get(done.thing)
        if said.lasts and condition and condition.until:
            period = self.cast.label(condition.until).lower()
            return f"{_says(phrase)}, but {condition.label} lasts until the {period} ends"
        if when := done.when:
            right = self._english(lambda words: words.event(when)) or "at another time"
            return f"{_says(phrase) if said.when or said.lasts else 'does not say when'}, but its rule acts {right}"
        return f"{_says(phrase)}, but its rule acts at once"


def _relation(mismatch: Mismatch, said: Effect, other: Effect, phrase: str) -> str:
    match mismatch.aspect:
        case "target":
            return (
                f"{_says(phrase)}, but its rule chooses {'again' if other.who.pick == said.who.pick else 'only once'}"
            )
        case "choice" if said.excludes(other):
            return "offers a choice, but its rule does both"
        case "choice":
            return "does both, but its rule offers a choice"
        case "optional" if said.mays == other.mays:
            return "ties two effects together, but its rule lets a player decline one of them"
        case "optional":
            return "lets a player take one effect without the other, but its rule ties them together"
    return "gives two steps in the opposite order to its rule, which changes the result"


def _says(phrase: str) -> str:
    return f'says "{phrase}"'
