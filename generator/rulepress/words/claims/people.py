"""Whom a phrase refers to."""

from dataclasses import replace
from typing import cast

from rulepress.words.claims import amounts, tests
from rulepress.words.claims.scene import Scene
from rulepress.words.english.pieces import Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import CHOSEN, MEMBER, SELF, SOMEONE, SUBJECT, Scope, Who
from rulepress.words.meaning.formula import X


def read_people(scene: Scene, phrase: Phrase) -> list[Who]:
    if "pair" in phrase:
        chosen = [who for who in scene.mentioned[-1:] if who.scope in CHOSEN]
        return [SELF, *chosen] if chosen else [_generic(scene, "players")]
    people = [read_person(scene, person) for person in phrase.children("person")]
    if "or" not in phrase:
        return people
    if SELF in people and (other := next((who for who in people if who.scope == "one"), None)):
        return [scene.mention(replace(other, others=False))]  # "you or another player" is any one player
    raise Unreadable


def read_one(scene: Scene, phrase: Phrase) -> Who:
    people = read_people(scene, phrase)
    if len(people) > 1:
        raise Unreadable
    return people[0]


def read_owner(scene: Scene, phrase: Phrase) -> Who | None:
    """Whose something is: a possessive, or the subject of "have". None for a mere "the"."""
    if "person" in phrase or "pair" in phrase:
        return read_one(scene, phrase)
    if phrase.get("scope") == "unsaid":
        return None
    if phrase.get("scope") == "that" and "kind" not in phrase and scene.subject not in (None, SELF):
        others = [who for who in scene.mentioned[-1:] if who is not scene.subject]
        return scene.forks.take(scene.subject, *others)
    return read_person(scene, phrase)


def read_person(scene: Scene, phrase: Phrase) -> Who:
    scope = phrase.get("scope")
    if "person" in phrase:  # a possessive
        return read_one(scene, phrase)
    if scope == "unsaid":
        raise Unreadable
    if scope == "self" and not (phrase.token.word == "your" and _is_another(scene, phrase)):
        return SELF if phrase.token.word in ("you", "your", "yourself") else scene.mention_self()
    if scope == "that":
        return _referred_to(scene, phrase)
    if scope == "actor":
        return Who("named", "actor")
    if scope == "we":
        return _generic(scene, "teams")
    who = describe(scene, phrase)
    if who.scope == "unknown" or who.scope == "the":
        return scene.mention(scene.cast.normal(who, scene.actors))
    if scope == "definite":
        return _the(scene, phrase, who)
    if scope == "none":
        scene.flags.add("negated")
    elif (
        phrase.token.word in ("a", "an")
        and who.where != f.ALWAYS
        and who.group in scene.actors
        and scene.forks.take(False, True)
    ):
        return replace(SELF, where=who.where)  # "a player who is Tired ..." is how some rules address the reader
    elif scope == "some-or-other":
        who = replace(who, scope="any" if _is_plural(scene, phrase) else "one")
    elif scope in ("bare", "self"):
        who = replace(who, scope="every" if _is_plural(scene, phrase) else "one")
    elif (
        phrase.token.word.startswith("any") and scope == "one" and (who.where != f.ALWAYS or _is_plural(scene, phrase))
    ):
        ways: tuple[Scope, ...] = ("every", "one", "any")  # "any Guest who is Tired" can mean each of them
        who = replace(who, scope=scene.forks.take(*ways) if "kind" in phrase or who.where != f.ALWAYS else "one")
    else:
        who = replace(who, scope=cast(Scope, scope), count=_how_many(phrase))
    return scene.mention(scene.cast.normal(replace(who, pick=next(scene.ids)), scene.actors))


def describe(scene: Scene, phrase: Phrase) -> Who:
    """Everyone who fits a description such as "other Tired Guests with no Keys"."""
    who = _kind(scene, phrase)
    if "vague" in phrase:
        scene.flags.add("unsure")
    tests_on_member = [
        *(scene.cast.has(MEMBER, state.token.terms["@condition"]) for state in phrase.children("state")),
        *(f.negate(scene.cast.has(MEMBER, state.token.terms["@condition"])) for state in phrase.children("lacks")),
        *(tests.read_predication(scene, relative, MEMBER) for relative in phrase.children("filter")),
        *(f.negate(tests.read_predication(scene, relative, MEMBER)) for relative in phrase.children("unless")),
    ]
    among_own = not scene.cast.roles_of(who.group).isdisjoint(scene.actors)
    after_pick = any(earlier.group == who.group and earlier.scope in CHOSEN for earlier in scene.mentioned)
    others = who.others or ("other" in phrase and (among_own or after_pick))
    others |= among_own and phrase.get("side") == "rival"
    if among_own and phrase.get("side") == "ally" and not others:
        others = scene.forks.take(True, False)
    return replace(who, others=others and "including" not in phrase, where=f.all_of(tests_on_member))


def _kind(scene: Scene, phrase: Phrase) -> Who:
    if "unknown" in phrase:
        scene.flags.add("unknown-who")
        return SOMEONE
    if "usage" in phrase:
        return Who("every", scene.vocabulary.usages[int(phrase.get("usage"))].verb)
    if "same-kind" in phrase:
        if not scene.mentioned:
            raise Unreadable
        return Who("every", scene.mentioned[-1].group)
    terms = phrase["kind"].token.terms if "kind" in phrase else {"@people": ":players"}
    if id := terms.get("@single") or terms.get("@role"):
        return scene.cast.whole(id)
    return _generic(scene, terms["@people"].removeprefix(":"))


def _generic(scene: Scene, kind: str) -> Who:
    """The role that a word such as "opponent" stands for in this game."""
    game, actors = scene.cast.game, scene.actors
    singles = [id for id in game.roles if scene.cast.is_single(id)]
    own = [id for id in actors if id not in singles] or [id for id, role in game.roles.items() if role.count is None]
    foreign = [id for id in game.roles if id not in actors and id not in singles]
    roles = {"rivals": [*foreign, *own, *singles], "targets": [*foreign, *own, *singles], "teams": [*singles, *own]}
    candidates = roles.get(kind, own)
    groups = [id for id in game.groups if game.groups[id].name and not scene.cast.roles_of(id).isdisjoint(candidates)]
    group = next((id for id in (*groups, *candidates) if id in scene.hints.ids), next(iter(candidates), ""))
    if not group:
        raise Unreadable
    among_own = not scene.cast.roles_of(group).isdisjoint(actors)
    others = among_own and (kind == "rivals" or (kind in ("allies", "targets") and scene.forks.take(True, False)))
    return replace(scene.cast.whole(group), others=others)


def _fits(scene: Scene, who: Who, phrase: Phrase) -> bool:
    terms = phrase["kind"].token.terms if "kind" in phrase else {}
    named = terms.get("@role") or terms.get("@single")
    if not named or who.scope == "named":
        return True
    return not scene.cast.roles_of(named).isdisjoint(scene.cast.roles_of(who.group))


def _referred_to(scene: Scene, phrase: Phrase) -> Who:
    fitting = [who for who in reversed(scene.mentioned) if _fits(scene, who, phrase)]
    distinct = list({(who, who.pick): who for who in fitting}.values())
    if distinct:
        return scene.forks.take(*distinct[:2])
    if scene.hints.is_trigger:
        return scene.forks.take(SUBJECT, SELF)
    if "target" in scene.hints.ids:
        return Who("named", "target")
    shared = [effect.who for effect in scene.effects if effect.who.scope == "the"]
    if shared and "kind" not in phrase:
        return shared[-1]
    if "kind" in phrase or phrase.token.word in ("it", "its"):
        raise Unreadable
    return SELF


def _the(scene: Scene, phrase: Phrase, who: Who) -> Who:
    """ "The Guest": one who was mentioned, else the actor, else whoever it has to be."""
    word = phrase["kind"].token.word if "kind" in phrase else ""
    earlier = [one for one in scene.mentioned if _fits(scene, one, phrase)]
    if word in scene.hints.ids and word not in scene.cast.game.roles and word not in scene.cast.game.groups:
        return scene.mention(Who("named", word))
    if earlier and "other" not in phrase and who.where == f.ALWAYS:
        return earlier[-1]
    if _is_plural(scene, phrase) or who.where != f.ALWAYS:
        return scene.mention(who)
    is_actor = not who.others and who.group in scene.actors
    chosen = scene.cast.normal(replace(who, scope="one", pick=next(scene.ids)), scene.actors)
    return scene.mention_self() if is_actor and scene.forks.take(True, False) else scene.mention(chosen)


def _is_another(scene: Scene, phrase: Phrase) -> bool:
    """ "Your Guest" is you; "your Guests" and "your opponent" are not."""
    if "kind" not in phrase:
        return False
    terms = phrase["kind"].token.terms
    return _is_plural(scene, phrase) or (terms.get("@role") not in scene.actors and terms.get("@people") != ":players")


def _is_plural(scene: Scene, phrase: Phrase) -> bool:
    if "kind" not in phrase:
        return True
    token = phrase["kind"].token
    named = scene.cast.named(token.terms.get("@role", ""))
    if named and token.word == named.label.lower():
        return named.plural == named.label
    return token.word.endswith(("s", "men", "people")) or bool(named and token.word == named.plural.lower())


def _how_many(phrase: Phrase) -> f.Formula:
    if "count" not in phrase:
        return 1
    return X if "x" in phrase["count"] else amounts.read_number(phrase["count"])
