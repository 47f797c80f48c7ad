"""What a question asks for and why a script stopped, in words for the author of the scripts."""

from rulepress.engine import refusals
from rulepress.engine.questions import Question
from rulepress.engine.signals import Ended, Fault, Stop
from rulepress.engine.values import Symbol, show
from rulepress.model.counting import listed
from rulepress.model.rules import Resource

_DOINGS = {"gain": "give", "lose": "remove"}


def reason_for(stop: Stop) -> str:
    match stop:
        case refusals.Forbidden(None, required):
            return "a requirement is not met" if required else "the rules forbid it"
        case refusals.Forbidden(reason):
            return show(reason)
        case refusals.Unaffordable(who, thing, held, cost):
            return f"{who.label} has {amount_of(thing, held)} and cannot pay {cost}"
        case refusals.WrongRole(who, thing, roles):
            return f"{thing.label} is for {' or '.join(roles)}, and {who.label} is not one"
        case refusals.NeedsUnmet(actor, thing):
            return f"{show(actor)} cannot use {thing.label} now"
        case refusals.NothingToChoose(_, range() as numbers):
            return f"there is no number from {numbers.start} to {numbers.stop - 1} to choose"
        case refusals.NothingToChoose(actor, kind):
            return f"{show(actor)} has {'no action' if kind == 'act' else 'nothing'} to choose from"
        case refusals.IllegalAnswer(question, written):
            return f"{asked(question)}, and cannot choose {written}"
        case Ended(verb):
            return f"end({verb}) is reached while {verb} is not running"
    assert isinstance(stop, Fault)
    return stop.message


def amount_of(thing: Symbol, amount: int) -> str:
    plural = thing.record.plural if isinstance(thing.record, Resource) and amount != 1 else ""
    return f"{amount} {plural or thing.label}"


def gist(question: Question) -> str:
    """What a `may` offers to do, where a few words can say it."""
    offer = question.offers[0]
    return f"{_DOINGS.get(offer.how, offer.how)} {offer.thing.label}" if offer else ""


def asked(question: Question) -> str:
    return f"{question.who.label} is asked for {_wanted(question)}"


def _wanted(question: Question) -> str:
    options = listed([*map(show, question.options[:12]), *(["..."] if len(question.options) > 12 else [])], "or")
    match question.kind:
        case "may":
            return "yes or no" + (gist(question) and f" (whether to {gist(question)})")
        case "either":
            return f"an option from 1 to {len(question.options)}"
        case "one" | "act":
            return f"one of {options}" if len(question.options) > 1 else f"a choice of {options}, the only option"
        case "some":
            size = f"{'' if question.low else 'up to '}{question.high}"
            return f"a list of {size} of {options}" if options else "a list, which can only be []"
        case "split":
            return f"a list of shares of {question.low}, within {show(question.options)}"
    name = "X" if question.kind == "x" else "a number"
    return (
        f"{name}, {question.low} or more" if question.high is None else f"{name} from {question.low} to {question.high}"
    )
