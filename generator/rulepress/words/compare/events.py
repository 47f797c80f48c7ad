"""Whether a text and a trigger wait for the same event: whose it is, what it is about, and what caused it."""

from collections.abc import Iterator
from functools import partial

from rulepress.model.script import Comprehension
from rulepress.words.compare.parties import is_obscure
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import Occurrence, When, way_of
from rulepress.words.meaning.formula import Formula, Var
from rulepress.words.meaning.parties import SELF, SUBJECT, Who

_THING, _RESOURCE, _PILE, _SOURCE = (Who("named", name) for name in ("thing", "resource", "pile", "source"))
Side = tuple[When, Formula]  # with the tests on its effect, which may say more about the event


def are_same(cast: Cast, actors: tuple[str, ...], said: Side, done: Side) -> bool:
    """For each event that either side names, both put the same test to it."""
    both = (*said[0].occurrences, *done[0].occurrences)
    things = {each.thing for each in both} | {str(var.of[1]) for var in _asked(cast, said, done) if _THING in var.of}
    asks_kind = any(var.kind == "is" and var.of[0] == SUBJECT for var in _asked(cast, (done[0], 1)))

    def test(event: Occurrence, when: When, guard: Formula) -> Formula:
        fitting = (
            each for each in when.occurrences if way_of(each.verb) == event.verb and each.thing in ("", event.thing)
        )
        whole = f.all_of([f.any_of(_test(cast, each) for each in fitting), guard])
        return f.rewrite(whole, partial(_settled, cast, event, actors, asks_kind))

    events = {Occurrence(way_of(each.verb), thing) for each in both for thing in things}
    return all(f.same_test(test(event, *said), test(event, *done)) for event in events)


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
        is_alone = len(kinds) == 1 and cast.is_single(kinds[0])
        return 1 if is_alone and not {SELF, cast.whole(kinds[0])}.isdisjoint(piece.of) else piece
    is_open = piece.of[1] in cast.game.roles and not (kinds or asks_kind)
    group = cast.game.groups.get(str(piece.of[1]))
    is_whole = not group or not any(isinstance(part, Comprehension) for part in group.members.parts())
    return (
        1
        if is_open or piece.of[1] == p.CARDS or (kinds and is_whole and {*kinds} <= cast.roles_of(str(piece.of[1])))
        else piece
    )


def of_event(test: Formula) -> set[Var]:
    """What a test asks about who or what an event concerns."""
    asked = (var for var in f.variables(test) if var.kind in ("is", "same"))
    return {var for var in asked if any(each.scope == "named" for who in p.parties_in(var) for each in who.within())}


def plainly_differ(cast: Cast, said: Side, done: Side) -> bool:
    """Not if the script's event has no words, or a cause in its own way, or if the text leaves out whose it is."""
    stated, actual = ({way_of(each.verb) for each in when.occurrences} for when, _ in (said, done))
    if stated != actual:
        is_built_on_moves = "move" in stated | actual and not cast.game.verbs.keys().isdisjoint(stated ^ actual)
        return not is_built_on_moves and all(_has_words(cast, verb) for verb in actual)
    causes = [
        sum(_SOURCE in who.within() for var in _asked(cast, side) for who in p.parties_in(var)) for side in (said, done)
    ]
    named = {role for each in said[0].occurrences for role, _ in each.parties}
    unsaid = {role for each in done[0].occurrences for role, who in each.parties if who == SELF} - named
    is_vague = (all(causes) and causes[0] != causes[1]) or bool(unsaid and len(named) < 2)
    groups = [
        {var.of[1] for var in _asked(cast, side) if var.kind == "is"} & cast.game.groups.keys() for side in (said, done)
    ]
    is_vague |= bool(groups[0] and not groups[1])  # perhaps only that group can do it
    return not is_vague and not any(map(is_obscure, _asked(cast, said, done)))


def _has_words(cast: Cast, verb: str) -> bool:
    named, signature = cast.named(verb), cast.signatures.get(verb)
    return not named or bool(named.name or (signature and signature.says) or verb in lexicon().lists["periods"])


def is_arrival(cast: Cast, event: Occurrence) -> bool:
    """ "When this enters play" is when its own script runs."""
    parties = dict(event.parties)
    is_played = not lexicon().lists["arrivals"].isdisjoint(event.verb.split("_"))
    return parties.get(SUBJECT) == p.THIS and (is_played or parties.get(_PILE, SELF).group in cast.cards.in_play)
