"""Whether a text and a script mean the same people, cards or amounts.

Each answer is None if they do, and else whether they surely differ.
"""

from dataclasses import replace

from rulepress.words.english.inflect import plain_forms
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import EVENT_AMOUNT, Effect
from rulepress.words.meaning.parties import CARDS, Who
from rulepress.words.scripts.values import Values, is_unknown, party


def target(cast: Cast, said: Effect, done: Effect, actors: tuple[str, ...]) -> bool | None:
    a, b, signature = said.who, done.who, cast.signatures.get(done.verb)
    is_unspoken = signature and signature.who not in signature.spoken and not (b.pick or b.is_several or b.others)
    if (
        signature
        and is_unspoken
        and ("implied-who" in said.flags or not (signature.who or a.pick or a.is_several or a.others))
    ):
        return None
    if a.scope == "unstated":
        return _unstated(cast, b, done.verb, actors)
    is_supply = b.group in cast.game.piles and not (b.holder or cast.game.piles[b.group].kind)
    is_named = b.group in cast.cards.in_play and any(word in cast.game.cards for word in said.ids)
    is_for_sale = said.thing == "cost" and getattr(cast.game.piles.get(b.group), "kind", None) in (None, "hand")
    if a.group == CARDS and cast.is_cards(b) and (is_supply or is_named or is_for_sale):
        a = replace(a, group=b.group, holder=a.holder or b.holder)  # where it is bought from goes without saying
    if said.thing == "cost" and said.lasts == "turn" and (a.holder, b.group, b.holder) == (p.SELF, CARDS, None):
        a = replace(a, holder=None)  # nobody else pays for one in your turn
    return difference(cast, a, b)


def _unstated(cast: Cast, done: Who, verb: str, actors: tuple[str, ...]) -> bool | None:
    """ "Deal 2 damage" leaves one choice of the game's usual kind, or none."""
    if done.is_pool and done.group in map(cast.cards.usual_recipient, (verb, "gain", "")):
        return None
    if done.scope not in ("one", "the") or done.chooser:
        return None if done.scope == "named" else not is_unknown(done)
    values = Values(cast, actors)
    usual = cast.cards.targets(verb, not (done.others and done.scope == "the"))  # a sole rival needs no choosing
    groups = [*filter(None, (party(values.name(id)) for id in usual))]
    group = next((each for each in groups if groups[0] in each.among), next(iter(groups), None))  # or one that holds it
    if not group or cast.kinds_of(group, actors).isdisjoint(cast.kinds_of(done, actors)):
        return False if cast.is_cards(done) else None
    return None if replace(values.select("one", group), where=1) == done else cast.is_cards(done) or bool(group.among)


def difference(cast: Cast, a: Who, b: Who) -> bool | None:
    if is_unknown(a) or is_unknown(b):
        return False
    a, b = (_plainly(a), _plainly(b))
    is_alike = replace(a, count=b.count, where=b.where) == b
    if is_alike and f.same_amount(a.count, b.count) and f.same_test(a.where, b.where):
        is_pooled = a.holder and b.holder and a.holder.scope == "one" and a.holder.pick and not b.holder.pick
        return False if is_pooled and b.chooser == p.RANDOM else None  # chance would also settle whose it is
    if is_obscure(a.count) or is_obscure(b.count) or _route(a) != _route(b):
        return False
    if b.scope == "named" and a.scope not in ("self", "every", "the", "this"):
        return a.scope != "named" and cast.is_cards(a)
    if replace(a, chooser=b.chooser) == b:
        is_blind = not a.chooser and getattr(cast.game.piles.get(b.group), "kind", "") == "deck"
        return not is_blind and (p.RANDOM in (a.chooser, b.chooser) or cast.is_cards(b))
    if replace(a, others=b.others) == b and b.group in cast.cards.away:
        return False  # this card, or the last one chosen, may not be there anyway
    if b.group in cast.game.verbs and (a.group == b.group or a.scope == "this"):
        return False  # there is no telling whom, or how many, a verb gives
    is_part = cast.roles_of(b.group) == {a.group} or b.group in cast.game.verbs or a.group in cast.game.verbs
    is_renamed = a.group != b.group and is_part and (a.scope, a.others, a.count) == (b.scope, b.others, b.count)
    return not is_renamed and CARDS not in (a.group, b.group) and _is_one_slip(a, b)


def _plainly(who: Who) -> Who:
    """Whoever holds a card from a chosen player's pile is that player."""
    if who.scope == "holder" and who.holder and who.holder.holder and who.holder.holder.scope == "one":
        return who.holder.holder
    return replace(who, holder=who.holder and _plainly(who.holder), chooser=who.chooser and _plainly(who.chooser))


def _route(who: Who) -> int:
    """How many earlier selections it is reached through, which a script and a text may each do differently."""
    return sum(len(each.among) == 1 for each in who.within())


def _is_one_slip(a: Who, b: Who) -> bool:
    """Two descriptions of cards that differ in several ways were more likely misread."""
    places = [(w.group, w.among, w.holder and (w.holder.group, w.holder.others, w.holder == p.SELF)) for w in (a, b)]
    ways = [(a.scope, a.count) != (b.scope, b.count), places[0] != places[1], a.others != b.others, a.where != b.where]
    return sum(ways) < 2 or not (all(w.group or w.among for w in (a, b)) and any(w.holder or w.among for w in (a, b)))


def argument(cast: Cast, said: object, done: object) -> bool | None:
    """As `difference`, for whatever else a verb is given. A card may be described by what is printed on it."""
    match said, done:
        case Who() as who, str(card) if card in cast.game.playable and who.where != f.ALWAYS:
            fits = cast.cards.passes(card, who.where)
            return None if fits and (who.count == 1 or who.is_pool) else fits is False
        case str(card), Who() as who:
            return None if who.where == p.is_a(p.MEMBER, card) and not who.is_several else False
        case Who() as a, Who() as b:
            return difference(cast, a, b)
        case str(one), str(other):
            return None if plain_forms(one) & plain_forms(other) else True
        case (int() | f.Var() | f.Op()) as x, (int() | f.Var() | f.Op()) as y:
            return amounts(x, y)
    return None if said is None and isinstance(done, f.Var) and done.kind == "given" else "bottom" in (said, done)


def amounts(said: f.Formula, done: f.Formula) -> bool | None:
    is_vague = any(f.is_unknown(each) or any(map(is_unknown, p.parties_in(each))) for each in (said, done))
    return False if is_vague else None if f.same_amount(said, done) else is_plain_difference(said, done)


def is_plain_difference(a: f.Formula, b: f.Formula) -> bool:
    """Whether unequal formulas differ as a slip would make them: in their numbers, or in one thing that they read."""
    mine, theirs = ({*f.variables(one)} - {*f.variables(other)} for one, other in ((a, b), (b, a)))
    kinds, whose = {var.kind for var in mine | theirs}, [who for var in (*mine, *theirs) for who in p.parties_in(var)]
    if f.is_unknown(a) or f.is_unknown(b) or any(is_obscure(var) and var.kind != "call" for var in mine | theirs):
        return False
    if not (mine and theirs) or len(mine | theirs) > 2:
        return not (mine and theirs)
    if kinds == {"count"}:
        return _is_one_slip(*whose) and len({(who.scope == "every", _route(who)) for who in whose}) == 1
    return len({v.of[:1] for v in mine | theirs}) == 1 if "call" in kinds else "count" not in kinds or "level" in kinds


def is_obscure(formula: f.Formula) -> bool:
    """Whether it rests on something that text has no settled way to name."""
    is_odd = any(var.kind in ("unknown", "call", "given") and var != EVENT_AMOUNT for var in f.variables(formula))
    parties = (each for who in p.parties_in(formula) for each in who.within())
    return is_odd or any(who.scope == "unknown" or is_obscure(who.where) for who in parties)
