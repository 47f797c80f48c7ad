"""Tells what a member chose, and why something was not allowed."""

from collections.abc import Iterator

from rulepress.compose.card_lines import cards_words
from rulepress.compose.lines import UNSAID, Line, mentioned
from rulepress.compose.phrases import Phrases
from rulepress.engine import refusals
from rulepress.engine.journal import Chose
from rulepress.engine.questions import Question
from rulepress.engine.signals import Refusal
from rulepress.engine.values import CardCopy, Symbol, Value
from rulepress.model.cards import Card
from rulepress.model.script import Call, Name, Script

_MOST_OPTIONS_LISTED = 5


def choice_lines(phrases: Phrases, chose: Chose, worth_declining: bool) -> Iterator[Line]:
    def line(key: str, values: tuple[Value, ...], **slots: Value) -> Line:
        return Line("choice", (question.who,), phrases.say(key, **slots), values)

    question, answer = chose.question, chose.answer
    match question.kind:
        case "may" | "either":
            taken = question.kind == "either" or answer
            offer = question.offers[answer if question.kind == "either" else 0]
            doing = offer and phrases.say(f"offer.{offer.how}", thing=phrases.thing(offer.thing, 2))
            if offer and taken:
                yield line("deed.accept", (offer.thing,), offer=doing)
            elif worth_declining and not taken:
                yield line("deed.decline" if offer else "deed.stop", UNSAID, offer=doing)
        case "split" if len(answer) > 1:
            yield line("deed.split", UNSAID, total=question.low, shares=answer)
        case "x" | "number" if answer:
            yield line("deed.choose", () if question.kind == "x" else (answer,), what=answer)
        case "some" if question.names:
            return  # what follows shows which options were taken
        case "some" if question.high == 0 < len(question.options):
            return  # nothing was asked of them
        case "some" if question.ordered:
            yield line("deed.arrange", UNSAID, what=[question.options[index] for index in answer])
        case "one" | "some" if len(question.options) > (question.kind == "one"):
            chosen = [question.options[index] for index in ([answer] if question.kind == "one" else answer)]
            if (chosen or worth_declining) and all(map(phrases.is_known, chosen)):
                what: Value = [phrases.or_self(value, question.who) for value in chosen]
                if chosen and all(isinstance(value, CardCopy) for value in chosen):
                    what = cards_words(phrases, (copy.card for copy in chosen))
                yield line("deed.choose", mentioned(chosen) or UNSAID, what=what)


def refusal_line(phrases: Phrases, refusal: Refusal) -> Line:
    facts, quote = dict(vars(refusal)), None
    match refusal:
        case refusals.Forbidden(reason):
            why = "forbidden" if reason is None else "stated"
            facts["reason"] = phrases.written(reason) if isinstance(reason, str) else reason
        case refusals.Unaffordable(_, thing, held):
            why, facts["thing"] = "cost" if thing.named else "hidden_cost", phrases.thing(thing, held)
        case refusals.NeedsUnmet(_, Symbol(record=Card(needs=Script() as needs) as card), owned):
            unowned = not owned and Call("has", (Name("self"), Name(card.id))) in needs.parts()
            why, quote = ("unowned", None) if unowned else ("needs", card.text)
        case refusals.IllegalAnswer(question, _, answer):
            why, who = _fault(phrases, question, answer), question.who
            facts |= {"who": who, "low": question.low, "high": question.high, "answer": phrases.or_self(answer, who)}
            if why == "choice_of":
                options = [phrases.of(phrases.or_self(option, who)) for option in question.options]
                facts["options"] = phrases.listed(options, "words.either")
        case _:
            why = "role" if isinstance(refusal, refusals.WrongRole) else "no_option"
    words = phrases.say("refused.sentence", reason=phrases.say(f"refused.{why}", **facts))
    return Line("refusal", (), words, quote=quote)


def _fault(phrases: Phrases, question: Question, answer: Value) -> str:
    """Which label says what is wrong with an answer."""
    if question.kind in ("x", "number"):
        return "least" if int(answer) < question.low else "too_many"
    if isinstance(answer, list):
        return "choice" if question.kind != "some" else "least" if len(answer) < question.low else "too_many"
    if question.kind == "either" or isinstance(answer, str) or not phrases.is_known(answer):
        return "no_such_option"
    few = 0 < len(question.options) <= _MOST_OPTIONS_LISTED and all(map(phrases.is_known, question.options))
    return "choice_of" if few else "choice"
