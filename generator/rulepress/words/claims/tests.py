"""The tests that "if", "unless" and "who has" put on the state of the game."""

from collections.abc import Sequence

from rulepress.words.claims import amounts, moved_things, own_verbs, people
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import MEMBER, ROW, SELF, Who, head_count, quantified
from rulepress.words.meaning.formula import UNKNOWN, Formula

_OPS = {"ge": ">=", "gt": ">", "le": "<=", "lt": "<", "eq": "=="}


def read_test(state: ReaderState, phrase: Phrase) -> Formula:
    subject: Phrase | None = None
    tests = []
    for fact in phrase.children("fact"):
        subject = fact if "subject" in fact else subject
        tests.append(_fact(state, fact, subject))
    return _joined(tests, phrase)


def _joined(tests: Sequence[Formula], phrase: Phrase) -> Formula:
    return f.any_of(tests) if "or" in phrase else f.all_of(tests)


def _signed(test: Formula, phrase: Phrase) -> Formula:
    return f.negate(test) if "not" in phrase else test


def _fact(state: ReaderState, fact: Phrase, with_subject: Phrase | None) -> Formula:
    if "usage" in fact:
        return _signed(own_verbs.read_value(state, fact), fact)
    if "rolled" in fact:
        return _bounded(
            state, state.last_roll or (ROW if state.hints.has_rows else _its_level(state)), fact["bound"], is_roll=True
        )
    if "subject-amount" in fact:
        value = amounts.read_amount(state, fact["subject-amount"])
        return _signed(_bounded(state, value, fact.child("bound") or fact, is_roll=True), fact)
    if "counted" in fact:
        who = people.describe(state, fact["counted"])
        if "filter" in fact:
            who = Who(who.scope, who.group, who.others, where=read_predication(state, fact["filter"], MEMBER))
        return _signed(_bounded(state, head_count(who), fact["bound"]), fact)
    if with_subject is None:
        earlier = state.mentioned[-1:]
        is_relative = fact.token.word in ("who", "that", "which", "with", "without", "whose")
        return read_predication(
            state, fact, earlier[0] if earlier and is_relative else state.forks.take(SELF, *earlier)
        )
    subjects = with_subject.children("subject")
    if len(subjects) > 1:  # neither ... nor ...
        return f.all_of(_about(state, fact, person) for each in subjects for person in each.children("person"))
    return _joined([_about(state, fact, person) for person in subjects[0].children("person")], subjects[0])


def _its_level(state: ReaderState, who: Who = SELF) -> Formula:
    """The resource that "if you have none" is about: the last that was tested, or the last that was named."""
    things = [thing for thing in dict.fromkeys([state.last_tested, state.last_thing]) if state.cast.is_counted(thing)]
    if not things:
        raise Unreadable
    return state.level(who, state.forks.take(*things))


def _about(state: ReaderState, fact: Phrase, person: Phrase) -> Formula:
    """A test on one party; or, for "any Guest", "every Guest" and "no Guest", on a whole group."""
    scope = "" if person.has_word("target", "chosen") else person.get("scope")
    if (
        scope not in ("one", "some", "every", "none", "any")
        or (group := people.describe(state, person)).scope != "every"
    ):
        return read_predication(state, fact, people.read_person(state, person))
    test = quantified(group, read_predication(state, fact, MEMBER), every=scope == "every")
    if scope == "some" and isinstance(test, f.Op):
        return f.compare(">=", test.args[0], amounts.read_number(person["count"]))
    return f.negate(test) if scope == "none" else test


def read_predication(state: ReaderState, phrase: Phrase, who: Who) -> Formula:
    """What a phrase such as "has no Keys" or "is Tired" says of `who`."""
    if "subject-level" in phrase:
        test = _bounded(state, amounts.read_level(state, phrase["subject-level"], who), phrase.child("bound") or phrase)
    elif "states" in phrase:
        states = phrase["states"]
        test = _joined([_has(state, who, item) for item in states.children("item")], states)
    elif "compared" in phrase:
        thing = phrase["compared"].token.terms["@resource"]
        rival = people.read_one(state, phrase["rival"])
        if rival.scope not in ("self", "the") and not any(rival.pick == other.pick for other in state.mentioned[:-1]):
            return UNKNOWN
        test = f.compare(">" if "more" in phrase else "<", state.cast.level(who, thing), state.cast.level(rival, thing))
    elif "extreme" in phrase:
        return UNKNOWN
    else:
        test = _joined([_holding(state, who, holding) for holding in phrase.children("holding")], phrase)
    return _signed(test, phrase)


def _has(state: ReaderState, who: Who, phrase: Phrase) -> Formula:
    if "noun" not in phrase:
        return moved_things.unknown_name(phrase["unknown"])
    terms = phrase["noun"].token.terms
    thing = state.last_thing = terms.get("@condition") or terms["@card"]
    return state.cast.has(state.holder(who, thing), thing)


def _holding(state: ReaderState, who: Who, phrase: Phrase) -> Formula:
    bound = phrase.child("bound")
    held = bound if bound and ("noun" in bound or "unknown" in bound) else phrase
    if "class" in phrase:
        test = f.any_of(state.cast.has(who, thing) for thing in moved_things.members_of(state, phrase["class"], who))
    elif bound and "noun" not in held and "unknown" not in held:  # "if you have none"
        test = _bounded(state, _its_level(state, who), bound)
    elif "noun" not in held or "@resource" not in held["noun"].token.terms:
        test = _has(state, who, held)
    else:
        thing = state.last_thing = state.last_tested = held["noun"].token.terms["@resource"]
        level = state.level(who, thing)
        times = amounts.read_scale(state, phrase["scale"]) if "scale" in phrase else 1
        test = _bounded(state, level, bound, times=times) if bound else f.compare(">=", level, 1)
    return f.negate(test) if "none" in phrase else test


def _bounded(state: ReaderState, value: Formula, bound: Phrase, is_roll: bool = False, times: Formula = 1) -> Formula:
    op = bound.get("op")
    if op in ("none", "some"):
        return f.compare("<" if op == "none" else ">=", value, 1)
    limit = bound["limit"]
    low = amounts.read_amount(state, limit) if "term" in limit else amounts.read_number(limit)
    low = f.apply("*", low, times)
    if op == "between":
        return f.all_of([f.compare(">=", value, low), f.compare("<=", value, amounts.read_number(bound["upper"]))])
    if op != "bare":
        return f.compare(_OPS[op], value, low)
    listed = [low, *map(amounts.read_number, bound.children("also"))]
    if is_roll or low == 0 or len(listed) > 1:
        return f.any_of(f.compare("==", value, number) for number in listed)
    return f.compare(state.forks.take(">=", "=="), value, low)  # "if you have 3 Keys" is said for both
