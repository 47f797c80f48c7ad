"""Choices as examples and `--choose` spell them."""

import re
from collections.abc import Collection

from rulepress.engine.program import Program
from rulepress.engine.questions import Answer, Question
from rulepress.engine.signals import Refusal
from rulepress.engine.values import Die, Member, Thing, Value, show
from rulepress.engine.world import World
from rulepress.model.counting import listed
from rulepress.model.finding import did_you_mean
from rulepress.model.node import Items, Node
from rulepress.model.source import Source
from rulepress.playtest.seating import YES_NO, Misstated, as_number
from rulepress.playtest.trace import gist


def wanted(question: Question) -> str:
    """What a question asks for, to follow "is asked for"."""
    options = listed([*map(show, question.options[:12]), *(["..."] if len(question.options) > 12 else [])], "or")
    match question.kind:
        case "may":
            return "yes or no" + (gist(question) and f" (whether to {gist(question)})")
        case "either":
            return f"an option from 1 to {len(question.options)}"
        case "one" | "act":
            return f"one of {options}" if len(question.options) > 1 else f"a choice of {options}, the only option"
        case "some":
            return f"a list of up to {question.high} of {options}" if options else "a list, which can only be []"
        case "split":
            return f"a list of shares of {question.low}, within {show(question.options)}"
    name = "X" if question.kind == "x" else "a number"
    return (
        f"{name}, {question.low} or more" if question.high is None else f"{name} from {question.low} to {question.high}"
    )


def is_called(value: Value, text: str) -> bool:
    """Whether `text` is a way to write this value."""
    folded = text.strip().casefold()
    if isinstance(value, Member):
        return folded in (value.name.casefold(), value.label.casefold(), value.role.single and value.role.id.casefold())
    if isinstance(value, Thing):
        return folded in (value.id.casefold(), value.label.casefold())
    if isinstance(value, bool):
        return YES_NO.get(folded) is value
    if isinstance(value, int | Die):
        return as_number(text) == value
    return folded == show(value).casefold()


class AnswerReader:
    """An answer that the rules forbid is a Refusal. One that means nothing is Misstated, so no typo passes as one."""

    def __init__(self, program: Program, world: World) -> None:
        self.program = program
        self.world = world

    def read(self, question: Question, node: Node) -> Answer:
        match question.kind:
            case "may" if isinstance(node, Source) and node.text.strip().lower() in YES_NO:
                return int(YES_NO[node.text.strip().lower()])
            case "either" | "one" | "act":
                lone = node.items[0] if isinstance(node, Items) and len(node.items) == 1 else node
                return self._option(question, lone)
            case "some":
                return self._options(question, node)
            case "split":
                shares = [self._number(question, item) for item in _items(node)]
                fits = len(shares) == len(question.options) and sum(shares) == question.low
                if fits and all(0 <= share <= cap for share, cap in zip(shares, question.options, strict=True)):
                    return shares
                raise _illegal(question, show(shares), shares)
            case "number" | "x":
                number = self._number(question, node)
                if number >= question.low and (question.high is None or number <= question.high):
                    return number
                raise _illegal(question, str(number))
        raise _unfit(question, node)

    def _number(self, question: Question, node: Node) -> int:
        number = as_number(node.text) if isinstance(node, Source) else None
        if number is None:
            raise _unfit(question, node)
        return number

    def _options(self, question: Question, node: Node) -> list[int]:
        chosen: list[int] = []
        for item in _items(node):
            chosen.append(self._option(question, item, chosen))
        if len(chosen) > (question.high or 0):
            raise _illegal(question, f"{len(chosen)} of them", [question.options[index] for index in chosen])
        return sorted(chosen)

    def _option(self, question: Question, node: Node, taken: Collection[int] = ()) -> int:
        if not isinstance(node, Source):
            raise _unfit(question, node)
        text, options = node.text.strip(), question.options
        free = [index for index in range(len(options)) if index not in taken]
        faces = [option.face if isinstance(option, Die) else option for option in options]
        if found := [index for index in free if is_called(faces[index], text)]:
            return min(found, key=lambda index: show(options[index]) != text)
        numeric = any(isinstance(option, int | Die) for option in options)
        if position := re.fullmatch(
            r"option\s+([0-9]{1,9})" if numeric else r"(?:option\s+)?([0-9]{1,9})", text.lower()
        ):
            if int(position[1]) - 1 in free:
                return int(position[1]) - 1
        elif as_number(text) is None and (question.kind == "either" or not self._means_something(text, question)):
            raise _unfit(question, node, did_you_mean(text, map(show, options), "check the order of `choices`"))
        raise _illegal(question, text, self._meant(text))

    def _meant(self, text: str) -> Value:
        return next(
            (each for each in (*self.world.members, *self.program.things.values()) if is_called(each, text)), None
        )

    def _means_something(self, text: str, question: Question) -> bool:
        if self._meant(text):
            return True
        quoted = (f"'{text}'", f'"{text}"')
        in_a_script = any(word in script.source.text for script in self.program.scripts for word in quoted)
        return in_a_script or any(is_called(option, text) for option in question.options)


def spell(question: Question, answer: Answer) -> str | int | list[str | int]:
    """An answer as an example would write it."""
    match question.kind:
        case "may":
            return "yes" if answer else "no"
        case "either":
            return int(answer) + 1
        case "one" | "act":
            return _spell_option(question, answer)
        case "some":
            return [_spell_option(question, index) for index in answer]
        case "split":
            return list(answer)
    return int(answer)


def _spell_option(question: Question, index: int) -> str | int:
    option = question.options[index]
    name = option.name if isinstance(option, Member) else option.id if isinstance(option, Thing) else option
    if type(name) in (str, int) and sum(is_called(other, str(name)) for other in question.options) == 1:
        return name if isinstance(name, str) else int(name)
    return f"option {index + 1}"


def _items(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Items) else (node,)


def _illegal(question: Question, answer: str, meant: Value = None) -> Refusal:
    message = f"{question.who.label} is asked for {wanted(question)}, and cannot choose {answer}"
    return Refusal(message, "choice", who=question.who, question=question, answer=answer if meant is None else meant)


def _unfit(
    question: Question, node: Node, help: str = "list the choices in the order that they are asked"
) -> Misstated:
    given = f'"{node.text}"' if isinstance(node, Source) else "a list" if isinstance(node, Items) else "a mapping"
    message = f"{question.who.label} is asked for {wanted(question)}, but the answer here is {given}"
    return Misstated(node.at, message, help, "example-choice")
