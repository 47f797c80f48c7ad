"""Differences in when something happens, at whose choice, for how long, and how often it may be done."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rulepress.model.script import Comprehension, Name
from rulepress.words.compare.mismatch import Aspect, Mismatch
from rulepress.words.compare.parties import difference, is_obscure, is_plain_difference
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import AMOUNT, LASTING, PREVENT, Effect, Facts, Occurrence, When, way_of, without
from rulepress.words.meaning.formula import Formula, Var
from rulepress.words.meaning.parties import SELF, SUBJECT, Who
from rulepress.words.sentences import Stretch

_THING, _RESOURCE, _PILE, _SOURCE = (Who("named", name) for name in ("thing", "resource", "pile", "source"))
Side = tuple[When, Formula]  # with the tests on its effect, which may say more about the event


def circumstance_mismatches(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    if done.verb == "keyword":  # it is always there, whatever the rest of the card waits for
        is_tested = any(each.mark.at > said.mark.at and not each.needs for each in said.tests)
        if is_tested or said.lasts not in ("", LASTING) or (said.when and said.when.timing == "later"):
            yield Mismatch("condition", said.mark.at, said, done, done.mark, sure=False)
        return
    yield from _offers(cast, said, done)
    yield from _occasions(cast, said, done, actors)
    yield from _duration(cast, said, done)


def _offers(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    stated, actual = said.mays, [may for may in done.mays if not may.implied]
    rule = actual[-1].mark if actual else done.mark
    base = Mismatch("optional", (stated[0] if stated else said).mark.at, said, done, rule)
    may_be_none = all(any(who.scope in ("any", "up_to") for who in each.parties) for each in (said, done))
    may_be_none |= all(f.X in f.variables(e.amount or 0) and getattr(e.amount, "op", "") == "min" for e in (said, done))
    if bool(stated) != bool(actual) and not may_be_none and not 0 < len(stated) <= len(done.mays):
        how = "must" if not stated else "price" if stated[0].is_price else "may"
        yield replace(base, how=how, sure=done.verb != "shuffle")
    asked = [(a.by, b.by, True) for a, b in zip(stated[-1:], (actual or done.mays)[-1:], strict=False)]
    for a, b in zip(said.options[-1:], done.options[-1:], strict=False):
        asked.append((a.by, b.by, not a.implied or b.by not in (p.SELF, done.who, done.who.chooser, done.who.holder)))
        if a.picks != b.picks:
            yield Mismatch("choice", a.mark.at, said, done, b.mark)
    for one, other, is_stated in asked:
        sure = difference(cast, *map(p.unfiltered, (one, other)))
        if sure is not None and (one, other) not in ((said.who, done.who), (said.who.holder, done.who.holder)):
            yield replace(base, sure=sure and is_stated, how="asks")


def _occasion(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    """The event and the tests are compared together, since a script may put either in the other's place."""
    stated, actual = said.when, done.when
    is_constant = done.lasts == LASTING and done.thing != "cost"  # so it also holds in other players' turns
    if stated and actual and (actual.is_actors or (actual.timing == "later" and stated.timing != "before")):
        stated = replace(stated, occurrences=tuple(_by_anyone(cast, each) for each in stated.occurrences))
    guard = said.guard if said.who == p.SELF else p.about(said.guard, done.who, said.who)
    aspect: Aspect = "duration" if (when := actual or stated) and when.timing == "later" else "trigger"
    at = stated.mark.at if stated else said.at("lasts")
    base = Mismatch(aspect, at, said, done, (actual or done).mark, how="when" if stated else "unstated")
    is_same = f.same_test(guard, done.guard) or f.same_test(said.guard, done.guard)
    if stated and actual:
        is_same = same_event(cast, actors, (stated, guard), (actual, done.guard))
        is_of_event = of_event(guard) != of_event(done.guard)
        if not is_same and (is_of_event or not same_event(cast, actors, (stated, 1), (actual, 1))):
            yield replace(base, sure=events_differ(cast, (stated, guard), (actual, done.guard)))
            return
        if not _is_timed_alike(cast, stated, actual, done):
            is_near = (stated.timing, actual.timing) in (("instead", "before"), ("after", "later"))
            yield replace(base, sure=not is_near)
        elif _misses_some(cast, stated, actual):
            yield replace(base, sure=False)
    elif stated and not all(
        is_arrival(cast, each) or (_is_own_turn(cast, stated, each) and not is_constant) for each in stated.occurrences
    ):
        # Without piles, a card's `do` is often the effect of a trigger that the designer has not scripted.
        verb = stated.occurrences[0].verb
        is_sure = _is_period(cast, verb) if aspect == "duration" else cast.game.piles and verb in cast.signatures
        is_leave = not (stated.timing or cast.edge_of(verb)) and cast.period_of(verb)  # as "on your turn" is
        is_test = aspect == "trigger" and not f.same_test(guard, done.guard)  # as "if it kills" may be
        yield replace(base, sure=bool(is_sure and not is_leave and not is_test), how="at once")
    elif actual and not actual.implied and not _is_stated_as_test(said, actual):
        yield base
        return
    if not is_same or f.is_unknown(done.guard):
        may_be_event = actual and not (stated or actual.implied or done.tests)  # "when someone is Tired"
        yield replace(found := _condition(cast, said, done, guard), sure=found.sure and not may_be_event)
    elif not _limit_alike(said, done):
        yield Mismatch("target", said.at("who"), said, done, done.mark, False, how="limits")


def _occasions(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> Iterator[Mismatch]:
    """In "when you sail, draw a card next turn" there are two, and each has to be the script's."""
    stated, actual = ([e for e in each.frames if isinstance(e, When) and not e.implied] for each in (said, done))
    if not (stated[1:] or actual[1:]):
        yield from _occasion(cast, said, done, actors)
    elif stated and actual and not any(_occasion(cast, _only(said, stated[0]), _only(done, actual[0]), actors)):
        yield from _occasions(cast, _after(said, stated[0]), _after(done, actual[0]), actors)
    else:
        yield from _occasion(cast, said, done, actors)
        yield Mismatch("trigger", next(iter(stated), said).mark.at, said, done, done.mark, False, how="when")


def _only(effect: Effect, event: When) -> Effect:
    return replace(effect, frames=tuple(each for each in effect.frames if each is event or not isinstance(each, When)))


def _after(effect: Effect, event: When) -> Effect:
    """Without an event that has been compared, or what was asked about it."""
    asked = {test for test in f.conjuncts(effect.guard) if of_event(test)}
    return replace(effect, frames=tuple(e for each in effect.frames if each is not event for e in without(each, asked)))


def _limit_alike(said: Effect, done: Effect) -> bool:
    """To choose a Tired Guest is not to choose any Guest, and then to ask."""
    counts = ({var for test in each.tests if test.limits for var in f.variables(test.test)} for each in (said, done))
    return len({*map(len, counts)}) == 1


def _is_own_turn(cast: Cast, when: When, event: Occurrence) -> bool:
    """That is when any card is played or used."""
    script = getattr(cast.game.verbs.get(event.verb), "do", None)
    is_for_acting = cast.period_of(event.verb) == "turn" or (script and "abilities" in script.names())
    is_for_acting = is_for_acting and not cast.edge_of(event.verb)
    return bool(not when.timing and is_for_acting and [who for _, who in event.parties] == [SELF])


def _misses_some(cast: Cast, stated: When, actual: When) -> bool:
    """To pay and to lose are two events, in a game that does both with the thing."""
    unheard = {(e.verb, e.thing) for e in stated.occurrences} - {(e.verb, e.thing) for e in actual.occurrences}
    losses = ((cast.cards.calls.get(verb, ()), Name(thing)) for verb, thing in unheard if verb in ("pay", "lose"))
    return any(thing in call.args for calls, thing in losses for call in calls)


def _is_timed_alike(cast: Cast, stated: When, actual: When, done: Effect) -> bool:
    if done.verb == PREVENT or done.thing == AMOUNT:
        return stated.timing != "after"
    edge = cast.period_of(actual.occurrences[0].verb) and cast.edge_of(actual.occurrences[0].verb)
    if edge and stated.timing in ("before", "after") and actual.timing != "instead":
        return stated.timing == edge
    # `later` waits for the start of the next period, which is as good as the end of this one unless that has a step.
    period = cast.period_of(actual.occurrences[0].verb)
    has_end = period and any((cast.period_of(id), cast.edge_of(id)) == (period, "after") for id in cast.game.verbs)
    is_open = not stated.timing or (actual.timing == "later" and not (stated.timing == "after" and has_end))
    return stated.timing == actual.timing or (is_open and "instead" not in (stated.timing, actual.timing))


def _condition(cast: Cast, said: Effect, done: Effect, guard: f.Formula) -> Mismatch:
    """A difference over which cards are meant is one of target."""
    wrong = next((frame for frame in said.tests if all(frame.test != other.test for other in done.tests)), None)
    right = next((frame for frame in done.tests if all(frame.test != other.test for other in said.tests)), None)
    is_filter = (not wrong or wrong.mark.at == said.parts.get("who")) and (not right or right.mark == done.mark)
    rule, is_sure = right.mark if right and right.mark.script else done.mark, is_plain_difference(guard, done.guard)
    stated, actual = ({str(var.of[1]) for var in f.variables(each) if var.kind == "is"} for each in (guard, done.guard))
    if is_filter and stated | actual:
        return Mismatch("target", said.at("who"), said, done, rule, is_sure)
    enough = [var for var in f.variables(done.guard) if var.kind == "count" and p.parties_in(var)[0].where == f.ALWAYS]
    is_sure &= bool(said.tests) or done.guard not in [f.compare(">=", var, 1) for var in enough]  # "if there is any"
    how = "extra" if not done.tests else "unstated" if not said.tests else ""
    return Mismatch("condition", (wrong or said).mark.at, said, done, rule, is_sure, how=how)


def _is_stated_as_test(said: Effect, actual: When) -> bool:
    """ "When you have no Keys" is a fair wording for a trigger on losing Keys that tests for none."""
    tests = [said.guard, *(who.where for who in p.parties_in(said.guard))]
    tested = {part for test in tests for var in f.variables(test) for part in var.of}
    return actual.timing == "after" and all(occurrence.thing in tested for occurrence in actual.occurrences)


def _by_anyone(cast: Cast, event: Occurrence) -> Occurrence:
    yours = (cast.event_roles(event.verb).get("actor"), p.SELF)
    return replace(event, parties=tuple(party for party in event.parties if party != yours))


def _is_period(cast: Cast, word: str) -> bool:
    return word in lexicon().lists["common-periods"] or any(cast.same_period(word, verb) for verb in cast.game.verbs)


def _duration(cast: Cast, said: Effect, done: Effect) -> Iterator[Mismatch]:
    until = done.lasts or (getattr(cast.game.conditions.get(done.thing), "until", "") if done.verb == "gain" else "")
    base = Mismatch("duration", said.at("lasts"), said, done, done.mark, how="lasts")
    if not said.lasts:
        if done.lasts and (done.lasts != LASTING or not (done.amount is None or said.tests)):
            yield replace(base, sure=done.lasts != LASTING)
        return
    wordings = " ".join(getattr(cast.signatures.get(done.verb), "says", ()))
    is_late = done.when and done.when.timing == "later" and not said.when
    # The game's own tidying up ends a gain that it clears, and a trigger whose card it takes out of play.
    ended = (*cast.cards.in_play,) if done.when and not done.when.implied else (done.thing or done.verb,)
    is_late = is_late or (not until and said.lasts == "turn" and any(map(cast.is_swept, ended)))
    is_for_good = bool(done.when) and said.lasts in lexicon().lists["whole-games"]
    is_for_good |= said.lasts == LASTING and done.thing == "cost"
    is_late = is_late or (not until and (is_for_good or done.verb == "act"))
    if "outlasting" in said.flags and until and cast.edge_of(until) != "before" and cast.period_of(until) == said.lasts:
        yield replace(base, sure=False)
    if not (is_late or cast.same_period(said.lasts, until) or f" {said.lasts}" in wordings):
        # Many a resource is lost at the end of the turn by a rule of the game's, and not of the card's.
        modified = {call.args[1] for call in cast.cards.calls.get("modify", ()) if call.args[1:]}
        is_kept = Name(done.thing) in modified or p.CARDS in cast.holders(done.thing)
        yield replace(base, sure=is_kept or until == LASTING or bool(cast.period_of(until)))


def limit_mismatches(cast: Cast, said: Facts, done: Facts, whole: Stretch) -> Iterator[Mismatch]:
    # A test could be a limit in another form.
    may_be_hidden = any({*f.variables(effect.guard)} - of_event(effect.guard) for effect in done.effects)
    rule = done.limits[0].mark if done.limits else None
    for id in said.labels.keys() - done.labels.keys():  # one that the text lacks is printed before it
        yield Mismatch("trigger", said.labels[id], how="label")
    for limit in said.limits:
        if not any(limit.count == each.count and cast.same_period(limit.period, each.period) for each in done.limits):
            is_plain = not may_be_hidden and (_is_period(cast, limit.period) or limit.period == "game")
            yield Mismatch("frequency", limit.mark.at, rule=rule, sure=bool(done.limits) or is_plain)
    if done.limits and not said.limits:
        yield Mismatch("frequency", whole, rule=rule, how="unstated")
    if done.lasts and not (said.lasts and cast.same_period(said.lasts.period, done.lasts.period)):
        at = said.lasts.mark.at if said.lasts else whole
        yield Mismatch("duration", at, sure=bool(cast.period_of(done.lasts.period)))
    elif said.lasts and not done.lasts and not any(effect.lasts for effect in said.effects):
        yield Mismatch("duration", said.lasts.mark.at, sure=False)


def same_event(cast: Cast, actors: tuple[str, ...], said: Side, done: Side) -> bool:
    """For each event that either side names, both put the same test to it."""
    both = (*said[0].occurrences, *done[0].occurrences)
    things = {each.thing for each in both} | {str(var.of[1]) for var in _asked(cast, said, done) if _THING in var.of}
    asks_kind = any(var.kind == "is" and var.of[0] == SUBJECT for var in _asked(cast, (done[0], 1)))

    def test(event: Occurrence, when: When, guard: Formula) -> Formula:
        fitting = (e for e in when.occurrences if way_of(e.verb) == event.verb and e.thing in ("", event.thing))
        whole = f.all_of([f.any_of(_test(cast, each) for each in fitting), guard])
        return f.rewrite(whole, partial(_settled, cast, event, actors, asks_kind))

    events = {Occurrence(way_of(each.verb), thing) for each in both for thing in things}
    return all(f.same_test(test(event, *said), test(event, *done)) for event in events)


def are_opposed(cast: Cast, said: Effect, done: Effect) -> bool:
    """Whether the two can never both apply, so that neither is merely the more exact."""
    tests = [said.guard if said.who == SELF else p.about(said.guard, done.who, said.who), done.guard]
    events = [each.when for each in (said, done) if each.when]
    tests += (f.any_of(_test(cast, each) for each in when.occurrences) for when in events)
    is_early = [when.timing for when in events] == ["before", "after"] and not cast.period_of(
        events[1].occurrences[0].verb
    )
    return is_early or (f.same_test(both := f.all_of(tests), f.NEVER) and not f.is_unknown(both))


def _test(cast: Cast, event: Occurrence) -> Formula:
    tests = [cast.fits(role, pattern) if role.scope != "unknown" else f.UNKNOWN for role, pattern in event.parties]
    if event.verb in ("discard", "trash") and event.verb not in cast.game.verbs:
        tests.append(f.any_of(p.is_a(_PILE, id) for id, pile in cast.game.piles.items() if pile.kind == event.verb))
    return f.all_of(tests)


def _asked(cast: Cast, *sides: Side) -> Iterator[Var]:
    for when, guard in sides:
        yield from f.variables(f.all_of([guard, *(_test(cast, each) for each in when.occurrences)]))


def _settled(cast: Cast, event: Occurrence, actors: tuple[str, ...], asks_kind: bool, piece: Formula) -> Formula:
    """A test whose answer the event itself gives: which thing it is about, and what kind of party it can befall."""
    who = next((each for each in p.parties_in(piece) if each.scope == "named"), None)
    if not isinstance(piece, Var) or piece.kind not in ("is", "same") or who is None:
        return piece
    if who in (_THING, _RESOURCE):
        return int(piece.of[1] == event.thing)
    kinds = cast.holders(event.thing) if who == SUBJECT else ()
    if not kinds and who == cast.event_roles(event.verb)["actor"]:
        kinds = getattr(cast.game.actions.get(event.verb), "by", ()) or actors * (piece.kind == "same")
    if piece.kind == "same":
        is_solo = kinds == actors and cast.game.players and cast.game.players.high == 1
        is_alone = len(kinds) == 1 and (is_solo or cast.is_single(kinds[0]))
        return 1 if is_alone and not {SELF, cast.whole(kinds[0])}.isdisjoint(piece.of) else piece
    is_doer = not cast.game.piles or who == cast.event_roles(event.verb)["actor"]  # whom it is done to may be a card
    is_open = piece.of[1] in cast.game.roles and is_doer and not (kinds or asks_kind)
    is_deed = event.verb in cast.game.verbs and lexicon().lists["arrivals"].isdisjoint(event.verb.split("_"))
    if (signature := cast.signatures.get(event.verb)) and (is_deed or event.verb == "cast") and not asks_kind:
        is_open |= piece.of[1] in " ".join((*signature.says, *signature.takes)).split()  # what it is always done to
    group = cast.game.groups.get(str(piece.of[1]))
    is_whole = not group or not any(isinstance(part, Comprehension) for part in group.members.parts())
    is_open |= bool(kinds and is_whole and {*kinds} <= cast.roles_of(str(piece.of[1])))
    return 1 if is_open or piece.of[1] == p.CARDS else piece


def of_event(test: Formula) -> set[Var]:
    """What a test asks about who or what an event concerns."""
    asked = (var for var in f.variables(test) if var.kind in ("is", "same"))
    return {var for var in asked if any(each.scope == "named" for who in p.parties_in(var) for each in who.within())}


def events_differ(cast: Cast, said: Side, done: Side) -> bool:
    """Not if the script's event has no words, or a cause in its own way, or if the text leaves out whose it is."""
    stated, actual = ({way_of(each.verb) for each in when.occurrences} for when, _ in (said, done))
    if stated != actual:
        is_built_on_moves = "move" in stated | actual and not cast.game.verbs.keys().isdisjoint(stated ^ actual)
        return not is_built_on_moves and all(_has_words(cast, verb) for verb in actual)
    asked = [[*_asked(cast, side)] for side in (said, done)]
    causes = [sum(_SOURCE in who.within() for var in side for who in p.parties_in(var)) for side in asked]
    named = {role for each in said[0].occurrences for role, _ in each.parties}
    unsaid = {role for each in done[0].occurrences for role, who in each.parties if who == SELF} - named
    is_of_this = any(who == p.THIS for each in said[0].occurrences for _, who in each.parties)
    is_vague = (all(causes) and causes[0] != causes[1]) or bool(unsaid and (not named or is_of_this))
    is_vague |= {*asked[1]} - {*asked[0]} == {p.same(SUBJECT, p.THIS)} and {*asked[0]} <= {*asked[1]} and not is_of_this
    groups = [{var.of[1] for var in side if var.kind == "is"} & cast.game.groups.keys() for side in asked]
    is_vague |= bool(groups[0] and not groups[1])  # perhaps only that group can do it
    return not is_vague and not any(map(is_obscure, _asked(cast, said, done)))


def _has_words(cast: Cast, verb: str) -> bool:
    named, signature = cast.named(verb), cast.signatures.get(verb)
    return not named or bool(named.name or (signature and signature.says) or verb in lexicon().lists["periods"])


def is_arrival(cast: Cast, event: Occurrence) -> bool:
    """ "When this enters play" is when its own script runs."""
    parties = dict(event.parties)
    is_played = not lexicon().lists["arrivals"].isdisjoint(event.verb.split("_"))
    if (verb := cast.game.verbs.get(event.verb)) and verb.do and event.verb in lexicon().lists["acquiring"]:
        is_played = "act" in verb.do.names()
    is_played |= parties.get(_PILE, SELF).group in cast.cards.in_play
    return is_played and parties.get(SUBJECT) == p.THIS and parties.get(p.ACTOR, SELF) == SELF
