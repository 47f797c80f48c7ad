"""What a text has words for and its script lacks, and the reverse. This needs no parse, so it is a second witness.

Both sides are reduced to marks: numbers, the game's own names, and the features that lexicon/cues.yaml lists.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise, product
from typing import Any, NamedTuple

from rulepress.model.abilities import timing
from rulepress.model.script import Script
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import Vocabulary
from rulepress.words.meaning import formula as f
from rulepress.words.meaning import parties as p
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.facts import CHANGES, Effect, Facts, OnlyIf
from rulepress.words.meaning.signature import SLOT
from rulepress.words.units import Unit

Marks = set[Any]  # numbers and words
Tokens = Sequence[TextToken]
_NAMED = (
    "@resource",
    "@condition",
    "@type",
    "@untype",
    "@copy",
    "@pile",
    "@single",
    "@role",
    "@marked",
    "@unmarked",
    "@piled",
)
_SCOPES = {"top": "the top", "bottom": "the bottom", "this": "this", "random": "at random", "self": "you"}
_SCOPES |= {"one": "one", "some": "one", "up_to": "up to", "any": "up to"}


def marks(cast: Cast, effect: Effect, aspect: str = "") -> Marks:
    """Those of a whole effect, or of the part of it that an aspect concerns."""
    when, filters = effect.when, [each.test for each in effect.tests if each.mark.at == effect.at("who")]
    filters += (each.test for each in effect.tests if each.mark == effect.mark)
    tests = [each.test for each in effect.tests if each.test not in filters and each.test != f.ALWAYS]
    tests = [
        t for t in tests if OnlyIf(t, needs=True) not in effect.frames or any(v.kind != "count" for v in f.variables(t))
    ]
    way = {"gain": "more", "lose": "less", "pay": "less"}.get(effect.verb, effect.verb)
    given = [(value if value != "bottom" else "the bottom") for value in effect.rest.values()]
    events = when.occurrences if when and not when.implied else ()
    ends = {"before": "the start", "after": "the end"}.get(when.timing, "") if when else ""
    occasion = [(e.verb, e.thing, ends * bool(cast.period_of(e.verb)), *(w for _, w in e.parties)) for e in events]
    parts: dict[str, Iterable[Any]] = {
        "thing": (effect.thing or effect.verb, *given),
        "direction": (way, *given),
        "target": (effect.who, *filters, *given),
        "amount": (effect.amount or 0, effect.times),
        "condition": (*tests, *filters, "a condition" * bool(tests)),
        "trigger": (*chain(*occasion), *tests, ""),
        "optional": ("may" * any(not each.implied for each in effect.mays),),
        "choice": ("a choice" * bool(effect.options), *(each.picks for each in effect.options)),
        "duration": (effect.lasts, *(e.verb for e in events)),
    }
    chosen = parts.get(aspect) or chain(*parts.values())
    return {mark for part in chosen for mark in _marks_of(cast, part)} - {"", 0, 1}


def difference(cast: Cast, mismatch: Mismatch) -> tuple[Marks, Marks]:
    """The marks that only the text's effect has, and those that only the script's has."""
    aspect = mismatch.aspect if mismatch.said and mismatch.done else ""
    said, done = (marks(cast, each, aspect) if each else set() for each in (mismatch.said, mismatch.done))
    return said - done, done - said


def is_telling(mark: int | str, side: str) -> bool:
    """Whether a stray word that `claims` it, or the lack of one that `says` it, is evidence by itself."""
    return mark in lexicon().cues and side not in lexicon().cues[mark].get("faint", ())


def _marks_of(cast: Cast, part: Any) -> Iterator[int | str]:
    match part:
        case f.Op(">=", (left, int(least))):
            yield from (*_marks_of(cast, left), -least * (least > 1))  # a threshold is told from a number by its sign
        case f.Var("total", ("max" | "min" as which, *inner)):
            yield from (
                "the most" if which == "max" else "the least",
                *(m for each in inner for m in _marks_of(cast, each)),
            )
        case f.Op(_, inner) | f.Var(_, inner):
            yield from (mark for each in inner for mark in _marks_of(cast, each))
        case p.Who():
            is_everyone = part.scope == "every" and part.group in cast.game.roles and not part.others
            is_end = part.scope in ("top", "bottom") and part.group in cast.cards.in_play
            scope = "" if is_end else _SCOPES.get(part.scope, "all" * (part.scope == "every"))
            yield from (part.group, scope, ("another" if cast.is_cards(part) else "others") * part.others)
            yield from (
                "everyone" * is_everyone,
                "yours" * (part.holder == p.SELF and part.group in cast.cards.in_play),
            )
            yield from (
                mark for each in (part.count, part.where, part.holder, part.chooser) for mark in _marks_of(cast, each)
            )
            yield from (mark for each in part.among for mark in _marks_of(cast, each))
        case int() | str():
            yield abs(part) if isinstance(part, int) else part


class Witnesses(NamedTuple):
    """The marks of one difference that the words bear out."""

    stray: Marks  # the text has a word for them, and the whole script has nothing
    silent: Marks  # the script has them, and the whole text has no word
    claimed: Marks  # its own sentence has a word for them
    is_swap: bool  # that sentence has one mark in place of another


class Clues:
    """`parsed` is the whole text, with its reminders; `rules` are the units whose scripts it is held to."""

    def __init__(self, vocabulary: Vocabulary, rules: Sequence[Unit], done: Facts, parsed: Sequence[Parsed]) -> None:
        self.vocabulary, self.cast, self.game, self.unit = vocabulary, vocabulary.cast, vocabulary.cast.game, rules[0]
        self.rules, self.done, self.tokens = rules, done.effects, [token for each in parsed for token in each.tokens]
        self.main = [token for each in parsed if not each.reminder for token in each.tokens] or self.tokens

    def kind(self, mark: int | str) -> str:
        if isinstance(mark, int) or mark in lexicon().cues:
            return "amount" if isinstance(mark, int) else str(*lexicon().cues[mark]["kind"])
        game, types = self.game, {*self.cast.cards.types, *self.game.cards}
        held = {"held": {*game.resources, *game.conditions}, "pile": game.piles, "verb": game.verbs, "type": types}
        return next((kind for kind, ids in held.items() if mark in ids), "")

    def witnesses(self, mismatch: Mismatch, sentence: Tokens) -> Witnesses | None:
        """None if words in brackets state what seemed to be left out."""
        stated, unsaid = difference(self.cast, mismatch)
        if not (mismatch.said and mismatch.done):
            stated, unsaid = ({*(e.thing or e.verb for e in [each] if e)} for each in (mismatch.said, mismatch.done))
        stray = {mark for mark in stated & self._claimed_by([*self._strays]) if self.kind(mark) not in ("type", "")}
        claimed, silent = stated & self._claimed_by(sentence), self.silent(unsaid)
        is_swap = bool(mismatch.aspect != "trigger" and claimed and self.silent(unsaid, sentence))
        found = Witnesses(stray, silent, claimed - self.cast.cards.types, is_swap)
        return found if silent == self.silent(unsaid, self.main) else None

    def traces(self, doubted: Tokens, unsaid: Marks) -> Iterator[Mismatch]:
        """Among the doubted words, one that stands where the script has another; then what one side plainly lacks."""
        strays = {token: own for token, own in self._strays.items() if token in doubted}
        silent = sorted(self.silent(unsaid), key=str)
        for (token, own), mark in product(strays.items(), silent):
            if (
                self.kind(mark) != "verb"
                and mark not in lexicon().cues
                and self.kind(mark) in map(self.kind, own - lexicon().cues.keys())
            ):
                yield self._trace(mark, token, self._name(mark))
        held = next((self._name(mark) for mark in silent if self.kind(mark) == "held"), "")
        for before, token in pairwise(self.main):
            if token in doubted and "@name" in token.tags and {*token.terms} <= {"@filler"} and (held or before.number):
                yield Mismatch("unknown-term", (token.start, token.end), word=held or "none", how="word" * bool(held))
        counted = {token for token, noun in pairwise(self.main) if token.number and noun.terms}
        yield from (
            self._trace(min(own, key=str), t, "")
            for t, own in strays.items()
            if t in counted or all(is_telling(mark, "claims") for mark in own)
        )
        yield from (self._trace(mark, None, self._name(mark)) for mark in silent if is_telling(mark, "says"))
        words = {form for token in self.tokens for form in plain_forms(token.word)}
        for token, pair in product(doubted, lexicon().opposites):
            if len(mine := pair & plain_forms(token.word) - self._accounted) == 1 and pair - mine <= self._said - words:
                yield Mismatch("direction", (token.start, token.end), word=min(pair - mine), how="word")

    def _trace(self, mark: int | str, token: TextToken | None, right: str) -> Mismatch:
        aspect: Any = {"held": "thing", "verb": "thing", "pile": "target", "type": "target"}.get(
            kind := self.kind(mark), kind
        )
        if token is None:
            return Mismatch(aspect, (self.main[0].start, self.main[-1].end), word=right)
        is_word = right and mark not in lexicon().cues and " " not in right
        return Mismatch(
            aspect, (token.start, token.end), word=right or "nothing of the kind", how="word" if is_word else "cue"
        )

    def _name(self, mark: int | str) -> str:
        return self.cast.label(mark) if isinstance(mark, str) else str(mark) if mark > 0 else f"{-mark} or more"

    @cached_property
    def _claimed(self) -> dict[TextToken, Marks]:
        """What each word asserts: any one of these marks."""
        found, english = {}, lexicon()
        for index, token in enumerate(self.main):
            forms, terms = plain_forms(token.word), token.terms
            own: Marks = {terms[tag] for tag in _NAMED if tag in terms}
            own |= {id for id, pile in self.game.piles.items() if pile.kind == terms.get("@pile", "none")}
            own |= {
                mark for mark, cue in english.cues.items() if forms & cue.get("claims", set()) and "@role" not in terms
            }
            if forms.isdisjoint(english.lists["stock-verbs"]):
                own |= {
                    u.verb
                    for u in self.vocabulary.usages
                    if u.head in forms and u.head.isalpha() and u.verb in self.game.verbs
                }
            if token.number and token.number > 1 and token.kind != "dice":
                # A threshold is put as a script's is: "more than 2" and "2 or less" both part 2 from 3.
                before, after = (" ".join(t.word for t in run) for run in (self.main[:index], self.main[index:][:5]))
                is_last = before.endswith(tuple(english.lists["above"])) or any(
                    w in after for w in english.lists["or-less"]
                )
                own = {token.number, -token.number - is_last}
            found[token] = own
        return found

    def _claimed_by(self, tokens: Tokens) -> Marks:
        return {mark for token in tokens for mark in self._claimed.get(token, ())}

    @cached_property
    def _strays(self) -> dict[TextToken, Marks]:
        """The words that nothing in the script could account for."""
        has = self._accounted | {
            mark for mark, cue in lexicon().cues.items() if self._accounted & cue.get("unless", set())
        }
        claims = ((token, own) for token, own in self._claimed.items() if own)
        return {t: own for t, own in claims if has.isdisjoint({*own, *t.terms.values(), *plain_forms(t.word) - own})}

    def silent(self, wanted: Marks, tokens: Tokens | None = None) -> Marks:
        """Those of the marks that need words, and have none among these or in the whole text."""
        english, tokens = lexicon(), tokens or self.tokens
        words: Marks = {form for token in tokens for form in (*plain_forms(token.word), *token.terms.values())}
        words |= {each for t in tokens if t.number for each in ("<number>", t.number, -t.number * (t not in self.main))}
        words |= self._claimed_by(tokens) | {
            by * english.implied_numbers.get(str(w), 0) for w in words for by in (1, -1)
        }
        words |= {*self.cast.cards.paired} if words & {"/", ";"} else set()
        words |= {"play", "deck" * ("draw" in words), "hand" * bool(words & {"discard", "draw", "reveal", "play"})}
        words |= {id for id, pile in self.game.piles.items() if pile.kind in words}
        words |= {u.verb for u in self.vocabulary.usages if words & {u.head, *plain_forms(u.unit), *u.content} - {""}}
        words |= {mark for mark, cue in english.cues.items() if "says" not in cue or words & cue["says"]}
        return {
            mark for mark in wanted - words if isinstance(mark, int) or mark in english.cues or self._is_worded(mark)
        }

    def _is_worded(self, id: str) -> bool:
        """Whether it has a name, and the card's own script uses it. What a helper verb tests is the game's own rule."""
        named, kind = self.cast.named(id), self.kind(id)
        has_name = bool(named and (named.name or getattr(named, "says", ()))) or kind in ("type", "pile")
        return has_name and bool(kind) and id in self._written(is_deep=False)

    @cached_property
    def _said(self) -> Marks:
        """The words of the first `says` of each verb that it calls."""
        verbs = (self.game.verbs.get(effect.verb) for effect in self.done)
        return {
            form for verb in verbs if verb for says in verb.says[:1] for w in says.split() for form in plain_forms(w)
        }

    @cached_property
    def _accounted(self) -> Marks:
        found = self._written(is_deep=True) | {mark for effect in self.done for mark in marks(self.cast, effect)}
        for unit in self.rules:
            found |= {
                *chain(*unit.keywords),
                "<rule>" * bool(unit.triggers or unit.needs),
                "<until>" * bool(unit.until),
            }
            found |= {each for r in unit.triggers for each in (r.times or 1, *r.where, f"<{timing(self.game, r)}>")}
        found |= {"<foes>"} if found & self.game.roles.keys() - {*self.unit.actors} else set()
        found |= {"<flag>" for each in self.done if "quiet" in each.flags and each.verb in CHANGES}
        kinds = {"play", *(("deck", "hand") if "draw" in found else ())}
        piles = [pile for pile in self.game.piles.values() if pile.id in found or pile.kind in kinds]
        return found | {each for pile in piles for each in (pile.id, pile.kind or "", f"<{pile.kind}>")}

    def _written(self, is_deep: bool) -> Marks:
        """The names, signs and numbers in the scripts; with `is_deep`, also in the verbs and groups that they use."""
        game, found, rules = self.game, set[Any](), [rule for unit in self.rules for rule in unit.triggers]
        waiting: list[Script | None] = [each for unit in self.rules for each in (unit.do, unit.needs, unit.roll)]
        waiting += (each for r in rules for each in (r.cost, r.when, r.do, r.before, r.instead, r.after, r.by))
        for part in (part for script in waiting if script for part in script.parts()):
            name: Any = getattr(part, "id", None) or getattr(part, "name", None) or getattr(part, "value", None)
            name = name.lower() if isinstance(name, str) else name if isinstance(name, int) else ""
            verb = game.verbs.get(name) if name not in found else None
            if verb and not verb.says and (is_deep or verb.id not in self.cast.valued):
                waiting.append(verb.do)
            if name not in found and is_deep:
                waiting.append(getattr(game.groups.get(name), "members", None))
                found |= self.cast.cards.printed(name)
                for token in self.vocabulary.split(SLOT.sub(" ", " ".join(verb.says))) if verb else ():
                    self.vocabulary.tag(token, opens_sentence=True)
                    found |= {token.number, *plain_forms(token.word), *token.terms.values()}
            found |= {name, f"<{type(part).__name__.lower()}>", *getattr(part, "ops", ()), getattr(part, "op", None)}
        return found
