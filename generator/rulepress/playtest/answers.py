"""Choices as examples and `--choose` spell them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from rulepress.engine.journal import as_now
from rulepress.engine.questions import Answer, Question
from rulepress.engine.refusals import IllegalAnswer
from rulepress.engine.values import Activation, CardCopy, Die, Member, Symbol, Value, show
from rulepress.model.counting import listed
from rulepress.model.finding import did_you_mean
from rulepress.model.language import original
from rulepress.model.node import Items, Node
from rulepress.model.source import Source
from rulepress.playtest.misstated import YES_NO, Misstated, as_number
from rulepress.playtest.reasons import asked
from rulepress.playtest.seating import Seating


def is_called(value: Value, text: str) -> bool:
    """Whether `text` is a way to write this value."""
    folded = text.strip().casefold()
    if isinstance(value, Member):
        return folded in (
            value.name.casefold(),
            original(value.label).casefold(),
            value.role.single and value.role.id.casefold(),
        )
    if isinstance(value, Activation):
        names = (value.id, value.owner.id, original(value.label), value.rule.id, value.rule.ability)
        return folded in (*(name.casefold() for name in names), f"{value.owner.id}.{value.rule.ability}".casefold())
    if isinstance(value, Symbol | CardCopy):
        return folded in (value.id.casefold(), original(value.label).casefold())
    if isinstance(value, bool):
        return YES_NO.get(folded) is value
    if isinstance(value, int | Die):
        return as_number(text) == value
    return folded == show(value).casefold()


@dataclass(frozen=True)
class AnswerReader:
    """An answer that the rules forbid is a Refusal. One that means nothing is Misstated, so no typo passes as one."""

    seating: Seating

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
        if not question.low <= len(chosen) <= (question.high or 0):
            raise _illegal(question, f"{len(chosen)} of them", [question.options[index] for index in chosen])
        return chosen if question.ordered else sorted(chosen)

    def _option(self, question: Question, node: Node, taken: Collection[int] = ()) -> int:
        if not isinstance(node, Source):
            raise _unfit(question, node)
        text, options = node.text.strip(), question.options
        free = [index for index in range(len(options)) if index not in taken]
        faces = [option.face if isinstance(option, Die) else option for option in options]
        if found := [index for index in free if is_called(faces[index], text)]:
            return min(found, key=lambda index: text not in (show(options[index]), getattr(options[index], "id", "")))
        named = [index for index, names in enumerate(question.names) if text.casefold() in names]
        if len(named) > 1:
            remedy = f"options {listed([str(index + 1) for index in named])} all speak of that; give a number"
            raise _unfit(question, node, remedy)
        if named and named[0] in free:
            return named[0]
        if named:
            raise _illegal(question, text)
        numeric = any(isinstance(option, int | Die) for option in options)
        if position := re.fullmatch(
            r"option\s+([0-9]{1,9})" if numeric else r"(?:option\s+)?([0-9]{1,9})", text.lower()
        ):
            if int(position[1]) - 1 in free:
                return int(position[1]) - 1
        elif as_number(text) is None and (question.names or not self._means_something(text, question)):
            known = sorted(frozenset().union(*question.names)) or map(show, options)
            raise _unfit(question, node, did_you_mean(text, known, "check the order of `choices`"))
        raise _illegal(question, text, self._meant(text))

    def require_not_offered(self, question: Question, node: Node) -> None:
        for item in _items(node):
            try:
                (self._option if question.kind == "some" else self.read)(question, item)
            except IllegalAnswer:
                continue
            message = f"{asked(question)}, and {item.text if isinstance(item, Source) else 'this'} is on offer"
            raise Misstated(item.at, message, "correct the example or the rule", "example-refusal")

    def _meant(self, text: str) -> Value:
        known = (*self.seating.members, *self.seating.program.things.values())
        return next((each for each in known if is_called(each, text)), None)

    def _means_something(self, text: str, question: Question) -> bool:
        if self._meant(text) or self.seating.game.find(text) or text.partition(".")[2] in self.seating.game.abilities:
            return True
        quoted = (f"'{text}'", f'"{text}"')
        in_a_script = any(word in script.source.text for script in self.seating.program.scripts for word in quoted)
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
            return [_spell_option(question, index, answer[:place]) for place, index in enumerate(answer)]
        case "split":
            return list(answer)
    return int(answer)


def _spell_option(question: Question, index: int, before: Collection[int] = ()) -> str | int:
    """A card's id picks the first such copy that was not picked `before`."""
    option = question.options[index]
    name: Value = option.name if isinstance(option, Member) else getattr(option, "id", option)
    if isinstance(option, CardCopy | Activation):
        earlier = [place for place, other in enumerate(question.options[:index]) if is_called(other, name)]
        return option.id if all(place in before for place in earlier) else f"option {index + 1}"
    name = str(name) if isinstance(name, str) else name
    if type(name) in (str, int) and sum(is_called(other, str(name)) for other in question.options) == 1:
        return name if isinstance(name, str) else int(name)
    return f"option {index + 1}"


def _items(node: Node) -> tuple[Node, ...]:
    return node.items if isinstance(node, Items) else (node,)


def _illegal(question: Question, written: str, meant: Value = None) -> IllegalAnswer:
    question = replace(question, options=as_now(question.options))
    return IllegalAnswer(question, written, written if meant is None else meant)


def _unfit(
    question: Question, node: Node, help: str = "list the choices in the order that they are asked"
) -> Misstated:
    given = f'"{node.text}"' if isinstance(node, Source) else "a list" if isinstance(node, Items) else "a mapping"
    return Misstated(node.at, f"{asked(question)}, but the answer here is {given}", help, "example-choice")
