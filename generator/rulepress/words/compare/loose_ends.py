"""Words that were read, and that no compared fact then accounts for."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from rulepress.words.claims.items import Item
from rulepress.words.claims.text import Claims
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Effect, Mark, May, OnlyIf, Option, way_of
from rulepress.words.meaning.parties import SELF, parties_in

_QUALIFYING = ("if", "event", "time", "scale", "instead")


def borrowed_words(vocabulary: Vocabulary, claims: Claims, done: Sequence[Effect]) -> Iterator[Mismatch]:
    """A word that the game has made its own cannot be read in its ordinary sense, unless the script does as much."""
    game, kinds = vocabulary.cast.game, {*vocabulary.cast.game.piles, "gain", "lose", "discard", "trash"}
    for item in claims.items:
        if item.kind != "nothing" and (not item.effects or item.effects[0].verb in (*game.verbs, "keyword")):
            continue
        words = {
            form for token in item.phrase.tokens if "@resource" not in token.terms for form in plain_forms(token.word)
        }
        meant = [u.verb for u in vocabulary.usages if {u.head, *u.content} <= words - lexicon().lists["stock-verbs"]]
        if scripts := [script for id in meant if id in game.verbs and (script := game.verbs[id].do)]:
            has = {each for effect in done for each in (*effect.ids, way_of(effect.verb))}
            has |= {game.piles[id].kind or id for id in has & game.piles.keys()}
            is_done = item.effects and any(kinds.intersection(each.names()) <= has for each in scripts)
            if has.isdisjoint(meant) and not is_done:
                yield Mismatch("thing", item.phrase.at, next(iter(item.effects), None), sure=False)


def idle_words(claims: Claims, keywords: Collection[Mark]) -> Iterator[Mismatch]:
    """A roll, a choice, a test or an event is only checked through the effects, but keywords, that hang on it."""
    effects = claims.facts.effects
    marks = {frame.mark.at for effect in effects for frame in effect.frames}
    formulas = [part for effect in effects for part in (effect.guard, effect.amount or 0)]
    is_rolled = any(var.kind == "roll" for formula in formulas for var in f.variables(formula))
    asked = [each.by for e in effects for each in e.frames if isinstance(each, May | Option)]
    named = [*asked, *(who for effect in effects for who in effect.parties), *chain(*map(parties_in, formulas))]
    picks = {each.pick for who in named for each in who.within()}
    has_x = any(item.phrase.has_word("x") for item in claims.items if item.effects or item.frame)
    for item in claims.items:
        governs = item.phrase.at in marks or any(item.frame in each.frames for each in claims.items if each.effects)
        near = [effect for each in claims.items if each.sentence == item.sentence for effect in each.effects]
        governed = [each for each in effects if item.frame in each.frames]
        used = {"roll": is_rolled, "define": has_x, "menu": item.subject in (SELF, *asked)}
        used |= dict.fromkeys(("if", "event", "needs"), governs) | {"time": governs or not item.frame}
        is_unused = not used.get(item.kind, True) or (item.picked and item.picked.pick not in picks)
        is_fixed = item.kind in _QUALIFYING and all(each.mark in keywords for each in (*near, *governed))
        if is_unused or (near and (is_fixed or _is_dangling(item, near, effects))):
            yield Mismatch("extra", item.phrase.at, sure=False)


def _is_dangling(item: Item, near: Sequence[Effect], effects: Sequence[Effect]) -> bool:
    """ "Or" with no other option, "instead" of nothing, "if you have any" of a gain, "in total" of each one's own."""
    if "if-held" in item.phrase:
        return all(each.verb in ("gain", "draw", "create") for each in near)
    if item.phrase.has_word(*lexicon().lists["pooling"]) and item.kind in ("clause", "filler"):
        return any(each.who.is_several and isinstance(each.amount, int) for each in near)
    is_instead = item.kind == "instead" or "instead" in item.phrase
    frames = (frame for each in (effects if is_instead else near) for frame in each.frames)
    return (is_instead or item.kind == "or") and all(isinstance(each, OnlyIf) and each.limits for each in frames)
