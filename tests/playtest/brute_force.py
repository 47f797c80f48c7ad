"""The slow twin of exact odds: the plain engine, every order of every die, and every order of every shuffle."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

from rulepress.engine.dice import row_result
from rulepress.engine.machine import Machine
from rulepress.engine.program import Program
from rulepress.engine.questions import Decider
from rulepress.engine.signals import Refusal
from rulepress.engine.values import Symbol
from rulepress.playtest.answers import AnswerReader
from rulepress.playtest.seating import Seating, as_node, cast_for


class EveryWay(Decider):
    def __init__(self, reader, answers):
        self.reader, self.answers, self.forks = reader, answers, []
        self.depth = self.asked = 0

    def pick(self, make):
        if self.depth == len(self.forks):
            self.forks.append([0, make()])
        taken, options = self.forks[self.depth]
        self.depth += 1
        self.out_of *= len(options)
        return options[taken]

    def roll(self, count, sides):
        return self.pick(lambda: [sorted(faces) for faces in product(range(1, sides + 1), repeat=count)])

    def shuffle(self, pile):
        return [pile.loose[index] for index in self.pick(lambda: list(permutations(range(len(pile.loose)))))]

    def choose(self, question):
        self.asked += 1
        if self.asked <= len(self.answers):
            return self.reader.read(question, as_node(self.answers[self.asked - 1]))
        return list(range(question.low)) if question.kind == "some" else question.low

    def runs(self):
        while True:
            self.depth, self.asked, self.out_of = 0, 0, 1
            yield
            while self.forks and self.forks[-1][0] == len(self.forks[-1][1]) - 1:
                self.forks.pop()
            if not self.forks:
                return
            self.forks[-1][0] += 1


def brute_odds(game, verb, given=None, choose=()):
    program = Program(game)
    seating, thing = Seating(program, cast_for(game)), program.things[verb]
    actor = seating.first_able(thing)
    seating.apply_settings(given or {}, actor)
    decider, mark, tally = EveryWay(AnswerReader(seating), choose), seating.world.mark(), Counter()
    for _ in decider.runs():
        machine = Machine(program, seating.world, decider)
        machine.run(seating.shuffle_decks, actor)
        try:
            value = machine.run(seating.call(thing, {}, actor), actor)
            outcome = value.label if isinstance(value, Symbol) else row_result(value)
        except Refusal:
            outcome = "refused"
        tally[str(outcome)] += Fraction(1, decider.out_of)
        seating.world.undo(mark)
    return dict(tally)
