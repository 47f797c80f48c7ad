"""The decider of worked examples, whose dice and choices are written down."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

from rulepress.engine.journal import Journal
from rulepress.engine.questions import Answer, Decider, Question
from rulepress.engine.signals import Refusal
from rulepress.engine.values import CardCopy, HeldPile, Value
from rulepress.model.example import Step
from rulepress.model.node import Node, Pairs
from rulepress.playtest.answers import AnswerReader
from rulepress.playtest.card_lists import read_cards, told
from rulepress.playtest.misstated import Misstated
from rulepress.playtest.reasons import asked
from rulepress.playtest.seating import Seating


class RanOut(Misstated):
    """Play needs a die or a choice, and the step lists no more."""


class Scripted(Decider):
    def __init__(self, step: Step, seating: Seating, journal: Journal) -> None:
        self.step = step
        self.world = seating.world
        self.reader = AnswerReader(seating)
        self.journal = journal
        self.dice = deque(step.dice)
        self.choices = deque(step.choices)
        self.shuffles = deque(step.shuffles)
        self.rolls: list[Sequence[int]] = []
        self.glimpses = 0

    def roll(self, count: int, sides: int) -> Sequence[int]:
        at, needed = self.step.place("dice"), f"{count} {'die' if count == 1 else 'dice'}"
        if len(self.dice) < count:
            left = (
                f"only {len(self.dice)} of this step’s {len(self.step.dice)} are left" if self.dice else "none is left"
            )
            kind = Misstated if self.dice else RanOut
            raise kind(at, f"a roll needs {needed}, but {left}", "list every die under `dice`", "example-dice")
        faces = sorted(self.dice.popleft() for _ in range(count))
        for face in faces:
            if not 1 <= face <= sides:
                raise Misstated(at, f"a die of {sides} sides cannot show {face}", "correct `dice`", "example-dice")
        self.rolls.append(faces)
        return faces

    def shuffle(self, pile: HeldPile) -> Sequence[CardCopy]:
        if not self.shuffles:
            return pile.loose
        node, left, order = self.shuffles.popleft(), list(pile.loose), []
        listed = read_cards(self.reader.seating.program, node)
        if Counter(each.card for each in listed) - Counter(copy.card for copy in left):
            raise Misstated(node.at, f"the cards being shuffled are {told(left)}", "list only those", "example-dice")
        for each in listed:
            order.append(next(copy for copy in left if copy.card is each.card))
            left.remove(order[-1])
        return order + left

    def glimpse(self) -> None:
        self.glimpses += 1

    def choose(self, question: Question) -> Answer:
        if self._goes_unanswered(question):
            return list(range(question.low))
        return self.branch(question, lambda answer: answer)

    def _goes_unanswered(self, question: Question) -> bool:
        """A list that can only be all or none need not be written, unless the step is about being refused."""
        is_forced = question.high == 0 or (question.low == len(question.options) and not question.ordered)
        if question.kind != "some" or not is_forced or self.step.refused or self.step.unfinished:
            return False
        if not self.choices or isinstance(self.choices[0], Pairs):
            return not self.choices
        try:
            self.reader.read(question, self.choices[0])
        except (Refusal, Misstated):
            return True
        return False

    def branch(self, question: Question, follow: Callable[[int], Value]) -> Value:
        while True:
            if not self.choices:
                message = f"{asked(question)}, but no choice is left"
                raise RanOut(self.step.place("choices"), message, "add it to `choices`", "example-choice")
            node = self.choices.popleft()
            if absent := node.get("not_offered") if isinstance(node, Pairs) else None:
                self.reader.require_not_offered(question, absent)
                continue
            tried = node.get("refused") if isinstance(node, Pairs) else None
            if tried is None:
                return follow(self.reader.read(question, node))
            learnt = len(self.rolls) + self.glimpses
            refusal = self._try(question, tried, follow)
            if len(self.rolls) + self.glimpses > learnt:
                # To ask again would be a free reroll or a free look, so the action is spent.
                if question.kind == "act":
                    return None
                raise refusal

    def _try(self, question: Question, node: Node, follow: Callable[[int], Value]) -> Refusal:
        """Make a choice that the example says is refused, and take it back."""
        mark, since = self.world.mark(), len(self.journal.entries)
        try:
            follow(self.reader.read(question, node))
        except Refusal as refusal:
            self.world.undo(mark)
            self.journal.refuse(since, refusal)
            return refusal
        message = "this choice should be refused, but the rules allow it"
        raise Misstated(node.at, message, "correct the example or the rule", "example-refusal")

    def check_used_up(self) -> None:
        if self.dice:
            used = len(self.step.dice) - len(self.dice)
            message = f"this step lists {len(self.step.dice)} dice, but play rolls {used or 'none'}"
            raise Misstated(self.step.place("dice"), message, "correct `dice`, or the rule", "example-dice")
        if self.shuffles:
            message = "this step lists more shuffles than play makes"
            raise Misstated(self.shuffles[0].at, message, "correct `shuffles`, or the rule", "example-dice")
        if self.choices:
            used = len(self.step.choices) - len(self.choices)
            message = f"this step lists {len(self.step.choices)} choices, but play asks for {used or 'none'}"
            raise Misstated(self.choices[0].at, message, "correct `choices`, or the rule", "example-choice")
