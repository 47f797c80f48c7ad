"""What a text has words for and its script lacks, and the reverse. This needs no parse, so it is a second witness."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from typing import Any, NamedTuple

from rulepress.words.compare.marks import Marks, ScriptMarks, difference
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.inflect import plain_forms
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import NAMES

Tokens = Sequence[TextToken]
_NAMING = (*NAMES, "@type", "@untype", "@copy", "@pile", "@marked", "@unmarked", "@piled")
_ASPECTS = {"held": "thing", "verb": "thing", "pile": "target", "type": "target"}
_CONFUSED = ("amount", "held", "pile", "type", "trigger")  # the kinds of mark of which one may stand for another


class Witnesses(NamedTuple):
    """The marks of one difference that the words bear out."""

    stray: Marks  # the text has a word for them, and the whole script has nothing
    silent: Marks  # the script has them, and the whole text has no word
    claimed: Marks  # its own sentence has a word for them
    is_swap: bool  # that sentence has one mark in place of another


def is_telling(mark: int | str, side: str) -> bool:
    """Whether a stray word that `claims` it, or the lack of one that `says` it, is evidence by itself."""
    return mark in lexicon().cues and side not in lexicon().cues[mark].get("faint", ())


class Clues:
    """`parsed` is the whole text, with its reminders."""

    def __init__(self, script: ScriptMarks, parsed: Sequence[Parsed]) -> None:
        self.script, self.cast, self.game = script, script.cast, script.cast.game
        self.usages = [usage for usage in script.vocabulary.usages if usage.verb in self.game.verbs]
        self.tokens = [token for each in parsed for token in each.tokens]
        self.main = [token for each in parsed if not each.reminder for token in each.tokens] or self.tokens

    def witnesses(self, mismatch: Mismatch, sentence: Tokens) -> Witnesses | None:
        """None if words in brackets state what seemed to be left out."""
        stated, unsaid = difference(self.cast, mismatch)
        if not (mismatch.said and mismatch.done):
            stated, unsaid = ({e.thing or e.verb} if e else set[Any]() for e in (mismatch.said, mismatch.done))
        stray = {mark for mark in stated & self._claimed_by([*self._strays]) if self._kind(mark) not in ("type", "")}
        claimed, silent = stated & self._claimed_by(sentence), self._silent(unsaid, self.tokens)
        is_swap = bool(mismatch.aspect != "trigger" and claimed and self._silent(unsaid, sentence))
        found = Witnesses(stray, silent, claimed - self.cast.cards.types, is_swap)
        return found if silent == self._silent(unsaid, self.main) else None

    def traces(self, doubted: Tokens, unsaid: Marks) -> Iterator[Mismatch]:
        """Among the doubted words, one that stands where the script has another; then what one side plainly lacks."""
        strays = {token: own for token, own in self._strays.items() if token in doubted}
        silent = sorted(self._silent(unsaid, self.tokens), key=str)
        for (token, own), mark in product(strays.items(), silent):
            if self._kind(mark) in _CONFUSED and self._kind(mark) in map(self._kind, own):
                yield self._trace(mark, token, self._name(mark))
        held = next((self._name(mark) for mark in silent if self._kind(mark) == "held"), "")
        for before, token in pairwise(self.main):
            is_name = token in doubted and "@name" in token.tags and token.word[1:] and {*token.terms} <= {"@filler"}
            if is_name and (all if self.game.piles else any)((held, before.number)):
                yield Mismatch("unknown-term", (token.start, token.end), word=held or "none", how="word" * bool(held))
        least = 2 if self.game.piles else 1  # "one card" is often no number in a script
        counted = {token for token, noun in pairwise(self.main) if (token.number or 0) >= least and noun.terms}
        loose = ("thing", "optional") if self.game.piles else ()  # a script has many ways to draw, or to offer
        for token, own in strays.items():
            if token in counted or all(is_telling(mark, "claims") and self._kind(mark) not in loose for mark in own):
                yield self._trace(min(own, key=str), token, "nothing of the kind")
        telling = [mark for mark in silent if is_telling(mark, "says") and not self.game.piles]
        yield from (self._trace(mark, None, self._name(mark)) for mark in telling)
        lacking = self.script.wordings.difference(*(plain_forms(token.word) for token in self.tokens))
        for token, pair in product(doubted, lexicon().opposites):
            if len(mine := pair & plain_forms(token.word) - self.script.fair) == 1 and pair - mine <= lacking:
                yield Mismatch("direction", (token.start, token.end), word=min(pair - mine), how="word")

    def _trace(self, mark: int | str, token: TextToken | None, right: str) -> Mismatch:
        aspect: Any = _ASPECTS.get(self._kind(mark), self._kind(mark))
        if token is None:
            return Mismatch(aspect, (self.main[0].start, self.main[-1].end), word=right)
        return Mismatch(aspect, (token.start, token.end), word=right, how="cue" if " " in right else "word")

    def _kind(self, mark: int | str) -> str:
        if isinstance(mark, int) or mark in lexicon().cues:
            return "amount" if isinstance(mark, int) else str(*lexicon().cues[mark]["kind"])
        game = self.game
        kinds = [("held", game.resources), ("held", game.conditions), ("pile", game.piles), ("verb", game.verbs)]
        return next(
            (kind for kind, ids in kinds if mark in ids), "type" * (mark in game.cards or mark in self.cast.cards.types)
        )

    def _name(self, mark: int | str) -> str:
        return self.cast.label(mark) if isinstance(mark, str) else str(mark) if mark > 0 else f"{-mark} or more"

    @cached_property
    def _claims(self) -> dict[TextToken, Marks]:
        """What each word asserts: any one of these marks."""
        return {token: self._number(index) or self._meanings(token) for index, token in enumerate(self.main)}

    def _number(self, index: int) -> Marks:
        """As an amount, or as a threshold: "more than 2" and "2 or less" both part 2 from 3."""
        token, lists = self.main[index], lexicon().lists
        if not token.number or token.number == 1 or token.kind == "dice":
            return set()
        before, after = (" ".join(t.word for t in run) for run in (self.main[:index][-3:], self.main[index:][:5]))
        is_last = before.endswith(tuple(lists["above"])) or any(words in after for words in lists["or-less"])
        return {token.number, -token.number - is_last}

    def _meanings(self, token: TextToken) -> Marks:
        forms, terms, english = plain_forms(token.word), token.terms, lexicon()
        found = {terms[tag] for tag in _NAMING if tag in terms}
        found |= {id for id, pile in self.game.piles.items() if pile.kind and pile.kind == terms.get("@pile")}
        if "@role" not in terms:
            found |= {mark for mark, cue in english.cues.items() if not forms.isdisjoint(cue.get("claims", ()))}
        if forms.isdisjoint(english.lists["stock-verbs"]):
            found |= {usage.verb for usage in self.usages if usage.head in forms and usage.head.isalpha()}
        return found

    def _claimed_by(self, tokens: Tokens) -> Marks:
        return {mark for token in tokens for mark in self._claims.get(token, ())}

    @cached_property
    def _strays(self) -> dict[TextToken, Marks]:
        """The words that nothing in the script could account for."""
        fair = self.script.fair
        fair = fair | {word for id in self.script.own for word in self._name_words(id)}
        has = fair | {mark for mark, cue in lexicon().cues.items() if not fair.isdisjoint(cue.get("unless", ()))}
        claims = ((token, own) for token, own in self._claims.items() if own)
        return {t: own for t, own in claims if has.isdisjoint({*own, *t.terms.values(), *plain_forms(t.word)})}

    def _silent(self, wanted: Marks, tokens: Tokens) -> Marks:
        """Those of the marks that need words, and have none among these."""
        english, words = lexicon(), self._claimed_by(tokens)
        words |= {form for token in tokens for form in (*plain_forms(token.word), *token.terms.values())}
        words |= {word for token in tokens for word in token.word.split()} & self.cast.cards.types
        words |= {
            each for t in tokens if t.number for each in ("<number>", t.number, -t.number * (t not in self._claims))
        }
        words |= {sign * english.implied_numbers.get(word, 0) for word in words for sign in (1, -1)}
        words |= {*self.cast.cards.paired} if words & {"/", ";"} else set()
        words |= {"play", "deck" * ("draw" in words), "hand" * bool(words & {"discard", "draw", "reveal", "play"})}
        words |= {id for id, pile in self.game.piles.items() if pile.kind in words}
        words |= {u.verb for u in self.usages if words & {u.head, *plain_forms(u.unit), *u.content} - {""}}
        words |= {id for id in wanted if words & self._name_words(id)}
        words |= {mark for mark, cue in english.cues.items() if "says" not in cue or words & cue["says"]}
        return {
            mark for mark in wanted - words if isinstance(mark, int) or mark in english.cues or self._has_name(mark)
        }

    def _name_words(self, id: int | str) -> set[str]:
        """Any word of a long name may be what a text calls the thing."""
        words = self.cast.label(id).lower().split() if isinstance(id, str) and self._kind(id) == "held" else []
        return set[str]().union(*map(plain_forms, {*words} - lexicon().lists["grammatical"] if words[1:] else ()))

    def _has_name(self, id: str) -> bool:
        named, kind = self.cast.named(id), self._kind(id)
        is_named = kind in ("type", "pile") or bool(kind and named and (named.name or getattr(named, "says", ())))
        return is_named and id in self.script.own
