"""Whom a phrase refers to."""

from dataclasses import replace
from typing import cast

from rulepress.words.claims import amounts, tests
from rulepress.words.claims.state import ReaderState
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHOSEN, MEMBER, SELF, SOMEONE, SUBJECT, Scope, Who
from rulepress.words.meaning.formula import X


def read_people(state: ReaderState, phrase: Phrase) -> list[Who]:
    if "pair" in phrase:
        chosen = [who for who in state.mentioned[-1:] if who.scope in CHOSEN]
        return [SELF, *chosen] if chosen else [_generic(state, "players")]
    people = [read_person(state, person) for person in phrase.children("person")]
    if "or" not in phrase:
        return people
    if SELF in people and (other := next((who for who in people if who.scope == "one"), None)):
        return [state.mention(replace(other, others=False))]  # "you or another player" is any one player
    raise Unreadable


def read_one(state: ReaderState, phrase: Phrase) -> Who:
    people = read_people(state, phrase)
    if len(people) > 1:
        raise Unreadable
    return people[0]


def read_owner(state: ReaderState, phrase: Phrase) -> Who | None:
    """Whose something is: a possessive, or the subject of "have". None for a mere "the"."""
    if "person" in phrase or "pair" in phrase:
        return read_one(state, phrase)
    if phrase.get("scope") == "unsaid":
        return None
    if phrase.get("scope") == "that" and "kind" not in phrase and state.subject not in (None, SELF):
        others = [who for who in state.mentioned[-1:] if who is not state.subject]
        return state.forks.take(state.subject, *others)
    return read_person(state, phrase)


def read_person(state: ReaderState, phrase: Phrase) -> Who:
    scope = phrase.get("scope")
    if "person" in phrase:  # a possessive
        return read_one(state, phrase)
    if scope == "unsaid":
        raise Unreadable
    if scope == "self" and not (phrase.token.word == "your" and _is_another(state, phrase)):
        return SELF if phrase.token.word in ("you", "your", "yourself") else state.mention_self()
    if scope == "that":
        return _referred_to(state, phrase)
    if scope == "actor":
        return Who("named", "actor")
    if scope == "we":
        return _generic(state, "teams")
    who = describe(state, phrase)
    if who.scope == "unknown" or who.scope == "the":
        return state.mention(state.cast.normal(who, state.actors))
    if scope == "definite":
        return _the(state, phrase, who)
    if scope == "none":
        state.flags.add("negated")
    elif (
        phrase.token.word in ("a", "an")
        and who.where != f.ALWAYS
        and who.group in state.actors
        and state.forks.take(False, True)
    ):
        return replace(SELF, where=who.where)  # "a player who is Tired ..." is how some rules address the reader
    elif scope == "some-or-other":
        who = replace(who, scope="any" if _is_plural(state, phrase) else "one")
    elif scope in ("bare", "self"):
        who = replace(who, scope="every" if _is_plural(state, phrase) else "one")
    elif (
        phrase.token.word.startswith("any") and scope == "one" and (who.where != f.ALWAYS or _is_plural(state, phrase))
    ):
        ways: tuple[Scope, ...] = ("every", "one", "any")  # "any Guest who is Tired" can mean each of them
        who = replace(who, scope=state.forks.take(*ways) if "kind" in phrase or who.where != f.ALWAYS else "one")
    else:
        who = replace(who, scope=cast(Scope, scope), count=_how_many(phrase))
    return state.mention(state.cast.normal(replace(who, pick=next(state.ids)), state.actors))


def describe(state: ReaderState, phrase: Phrase) -> Who:
    """Everyone who fits a description such as "other Tired Guests with no Keys"."""
    who = _kind(state, phrase)
    if "vague" in phrase:
        state.flags.add("unsure")
    tests_on_member = [
        *(state.cast.has(MEMBER, each.token.terms["@condition"]) for each in phrase.children("state")),
        *(f.negate(state.cast.has(MEMBER, each.token.terms["@condition"])) for each in phrase.children("lacks")),
        *(tests.read_predication(state, relative, MEMBER) for relative in phrase.children("filter")),
        *(f.negate(tests.read_predication(state, relative, MEMBER)) for relative in phrase.children("unless")),
    ]
    among_own = not state.cast.roles_of(who.group).isdisjoint(state.actors)
    after_pick = any(earlier.group == who.group and earlier.scope in CHOSEN for earlier in state.mentioned)
    others = who.others or ("other" in phrase and (among_own or after_pick))
    others |= among_own and phrase.get("side") == "rival"
    if among_own and phrase.get("side") == "ally" and not others:
        others = state.forks.take(True, False)
    return replace(who, others=others and "including" not in phrase, where=f.all_of(tests_on_member))


def _kind(state: ReaderState, phrase: Phrase) -> Who:
    if "unknown" in phrase:
        state.flags.add("unknown-who")
        return SOMEONE
    if "usage" in phrase:
        return Who("every", state.vocabulary.usages[int(phrase.get("usage"))].verb)
    if "same-kind" in phrase:
        if not state.mentioned:
            raise Unreadable
        return Who("every", state.mentioned[-1].group)
    terms = phrase["kind"].token.terms if "kind" in phrase else {"@people": ":players"}
    if id := terms.get("@single") or terms.get("@role"):
        return state.cast.whole(id)
    return _generic(state, terms["@people"].removeprefix(":"))


def _generic(state: ReaderState, kind: str) -> Who:
    """The role that a word such as "opponent" stands for in this game."""
    game, actors = state.cast.game, state.actors
    singles = [id for id in game.roles if state.cast.is_single(id)]
    own = [id for id in actors if id not in singles] or [id for id, role in game.roles.items() if role.count is None]
    foreign = [id for id in game.roles if id not in actors and id not in singles]
    roles = {"rivals": [*foreign, *own, *singles], "targets": [*foreign, *own, *singles], "teams": [*singles, *own]}
    candidates = roles.get(kind, own)
    groups = [id for id in game.groups if game.groups[id].name and not state.cast.roles_of(id).isdisjoint(candidates)]
    group = next((id for id in (*groups, *candidates) if id in state.hints.ids), next(iter(candidates), ""))
    if not group:
        raise Unreadable
    among_own = not state.cast.roles_of(group).isdisjoint(actors)
    others = among_own and (kind == "rivals" or (kind in ("allies", "targets") and state.forks.take(True, False)))
    return replace(state.cast.whole(group), others=others)


def _fits(state: ReaderState, who: Who, phrase: Phrase) -> bool:
    terms = phrase["kind"].token.terms if "kind" in phrase else {}
    named = terms.get("@role") or terms.get("@single")
    if not named or who.scope == "named":
        return True
    return not state.cast.roles_of(named).isdisjoint(state.cast.roles_of(who.group))


def _referred_to(state: ReaderState, phrase: Phrase) -> Who:
    fitting = [who for who in reversed(state.mentioned) if _fits(state, who, phrase)]
    distinct = list({(who, who.pick): who for who in fitting}.values())
    if distinct:
        return state.forks.take(*distinct[:2])
    if state.hints.is_trigger:
        return state.forks.take(SUBJECT, SELF)
    if "target" in state.hints.ids:
        return Who("named", "target")
    shared = [effect.who for effect in state.effects if effect.who.scope == "the"]
    if shared and "kind" not in phrase:
        return shared[-1]
    if "kind" in phrase or phrase.token.word in ("it", "its"):
        raise Unreadable
    return SELF


def _the(state: ReaderState, phrase: Phrase, who: Who) -> Who:
    """ "The Guest": one who was mentioned, else the actor, else whoever it has to be."""
    word = phrase["kind"].token.word if "kind" in phrase else ""
    earlier = [one for one in state.mentioned if _fits(state, one, phrase)]
    if word in state.hints.ids and word not in state.cast.game.roles and word not in state.cast.game.groups:
        return state.mention(Who("named", word))
    if earlier and "other" not in phrase and who.where == f.ALWAYS:
        return earlier[-1]
    if _is_plural(state, phrase) or who.where != f.ALWAYS:
        return state.mention(who)
    is_actor = not who.others and who.group in state.actors
    chosen = state.cast.normal(replace(who, scope="one", pick=next(state.ids)), state.actors)
    return state.mention_self() if is_actor and state.forks.take(True, False) else state.mention(chosen)


def _is_another(state: ReaderState, phrase: Phrase) -> bool:
    """ "Your Guest" is you; "your Guests" and "your opponent" are not."""
    if "kind" not in phrase:
        return False
    terms = phrase["kind"].token.terms
    return _is_plural(state, phrase) or (terms.get("@role") not in state.actors and terms.get("@people") != ":players")


def _is_plural(state: ReaderState, phrase: Phrase) -> bool:
    if "kind" not in phrase:
        return True
    token = phrase["kind"].token
    named = state.cast.named(token.terms.get("@role", ""))
    if named and token.word == named.label.lower():
        return named.plural == named.label
    return token.word.endswith(("s", "men", "people")) or bool(named and token.word == named.plural.lower())


def _how_many(phrase: Phrase) -> f.Formula:
    if "count" not in phrase:
        return 1
    return X if "x" in phrase["count"] else amounts.read_number(phrase["count"])
