"""No alarm without evidence: the one place that decides whether a difference is an error, a warning or a doubt.

A parse can be wrong, so a difference needs a second witness: a word that the script has nothing for, or the reverse.
Without one it has to be the only difference in a sentence that was read to the end, as a slip would be. Beside unread
words it is at most a warning. Other lines are judged by themselves.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from rulepress.model.rules import Condition
from rulepress.words.claims.text import Claims
from rulepress.words.compare.circumstances import are_opposed
from rulepress.words.compare.clues import Clues, Witnesses, is_telling
from rulepress.words.compare.marks import difference
from rulepress.words.compare.mismatch import Mismatch
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.pieces import Parsed
from rulepress.words.english.tokens import TextToken
from rulepress.words.english.vocabulary import TERMS
from rulepress.words.meaning.facts import CHANGES
from rulepress.words.meaning.formula import evaluate, is_unknown, variables

MAX_COST = 6  # of a parse that is plain enough to be the only witness
MIN_COLOUR = 3  # words; fewer may be a label or a keyword
_EDGES = {"the start", "the end"}
_SIDES = {"yours", "you", "others"}
_OF_CLAUSE = ("amount", "thing", "direction", "target")
_OF_ONE_WORD = ("amount", "direction", "optional")
_OF_SETTING = ("target", "trigger", "condition", "duration")
_OF_CUTTING = ("amount", "extra", "missing", "cost")  # which also come of cutting a text into clauses wrongly
# The other differences that one slip can bring with it.
_KNOCK_ON = {"target": ("amount", "direction", "missing", "optional"), "direction": ("amount",), "extra": ("optional",)}
_KNOCK_ON |= {"thing": ("target",), "order": ("amount",), "amount": ("condition",)}


def _has_word(tokens: Sequence[TextToken], words: Collection[str]) -> bool:
    return any(token.word in words for token in tokens)


class TextEvidence:
    def __init__(self, clues: Clues, parsed: Sequence[Parsed], claims: Claims, found: Sequence[Mismatch]) -> None:
        self.clues, self.parsed, self.claims, self.found = clues, parsed, claims, found
        # A claim that may be only a figure of speech is as good as unread.
        self.figures = [each for each in found if each.aspect == "extra" and not each.sure]
        unread = [*claims.unread, *(each.at for each in self.figures)]
        runs = ((each, [t for t in each.tokens if any(a <= t.start < b for a, b in unread)]) for each in parsed)
        self.unread = [(sentence, tokens) for sentence, tokens in runs if tokens]
        self.rules = [run for run in self.unread if not _is_colour(*run)]
        self.is_all_unread = bool(parsed) and [run for _, run in self.unread] == [each.tokens for each in parsed]

    def weighed(self) -> list[Mismatch]:
        return [self._weighed(each) if each.sure else self._doubted(each) for each in self.found]

    def with_traces(self) -> list[Mismatch]:
        """With no other alarm, the words alone may warn."""
        found = [self._by_its_words(each) for each in self.weighed()]
        is_described = isinstance(self.clues.script.units[0].owner, Condition) and len(self.unread) == len(self.parsed)
        if is_described or any(each.severity for each in found) or not self.parsed:
            return found
        doubted = [at for each in found if each.said for at in (each.at, each.said.mark.at)]
        tokens = [t for each in self.parsed for t in each.tokens if any(a <= t.start < b for a, b in doubted)]
        tokens += (token for _, run in (self.unread if self.is_all_unread else self.rules) for token in run)
        idle = {t for each in self.parsed for piece in each.pieces if piece.get("is") == "filler" for t in piece.tokens}
        tokens = [token for token in tokens if token not in idle]
        unsaid = {mark for each in found for mark in difference(self.clues.cast, each)[1]}
        traces = self.clues.traces(
            tokens, unsaid - {each.verb for each in self.clues.script.effects if self.is_all_unread}
        )
        return [*found, *(replace(each, severity="warning") for each in islice(traces, 1))]

    def _by_its_words(self, mismatch: Mismatch) -> Mismatch:
        """However muddled the parse, one word in place of another is a warning; and what is only unsaid is a note."""
        here = [token for each in self.parsed if each.holds(mismatch.at[0]) for token in each.tokens]
        is_open = mismatch.said and mismatch.done and mismatch.severity != "error"
        if not (is_open and (found := self.clues.witnesses(mismatch, here))):
            return mismatch
        if self._is_opposed(mismatch, here):
            return replace(mismatch, severity="warning", may_be_idiom=False)
        if not mismatch.severity:
            return replace(mismatch, severity="warning" * self._is_swapped(mismatch, found, here))
        is_unsaid = self.clues.game.piles and _is_detail(mismatch) and self._is_unsaid(mismatch, found, here)
        return replace(mismatch, severity="note") if is_unsaid else mismatch

    def _is_opposed(self, mismatch: Mismatch, here: Sequence[TextToken]) -> bool:
        said, done, is_read = mismatch.said, mismatch.done, not any(run[0] in here for _, run in self.rules)
        is_apt = is_read and mismatch.sure and mismatch.aspect in ("target", "trigger", "condition")
        return bool(is_apt and said and done and are_opposed(self.clues.cast, said, done))

    def _is_swapped(self, mismatch: Mismatch, found: Witnesses, here: Sequence[TextToken]) -> bool:
        unsaid, is_faint = difference(self.clues.cast, mismatch)[1], mismatch.said and "faint" in mismatch.said.flags
        is_moved = any(found.claimed & kind and unsaid & kind for kind in ({*self.clues.game.piles}, _EDGES))
        is_turned = mismatch.aspect == "direction" and not is_faint and unsaid & {"more", "less"}
        is_read = mismatch.sure and not any(run[0] in here for _, run in self.rules)
        return bool(is_moved or is_turned or (found.stray and (found.silent or is_read)))

    def _is_unsaid(self, mismatch: Mismatch, found: Witnesses, here: Sequence[TextToken]) -> bool:
        """Whether the script is only more exact, about a place, a kind of card or an event, and no word objects."""
        game, script, (stated, unsaid) = self.clues.game, self.clues.script, difference(self.clues.cast, mismatch)
        types = {*self.clues.cast.cards.types, *game.cards}
        is_retyped = script.own & types and {t.terms["@type"] for t in here if "@type" in t.terms} - script.fair
        is_owned = "others" in stated or (stated & {"you", "yours"} and _has_word(here, ("you", "your")))
        is_opposed = any(stated & kind and unsaid & kind for kind in (types, {*game.verbs, *CHANGES}, _EDGES, _SIDES))
        is_opposed |= "this" in stated and mismatch.aspect == "trigger"
        is_opposed |= "another" in unsaid and _has_word(here, ("including",))
        if found.stray or found.claimed - {"all", "one"} or is_retyped or is_owned or is_opposed:
            return False
        places = {id for id, pile in game.piles.items() if not pile.kind or stated.isdisjoint(game.piles)}
        aims = {"this" * (mismatch.how == "unnamed"), "another" * (mismatch.aspect == "target")}
        is_finer = (mismatch.aspect, mismatch.how) == ("trigger", "when") and not found.silent and stated | unsaid
        return bool(is_finer or unsaid & {*places, *game.verbs, *types, *aims})

    def _weighed(self, mismatch: Mismatch) -> Mismatch:
        aspect, said, done, signals = mismatch.aspect, mismatch.said, mismatch.done, lexicon().signals
        places = [mismatch.at[0], *(effect.mark.at[0] for effect in (said, mismatch.other) if effect)]
        here = [each for each in self.parsed if (done and not said) or any(map(each.holds, places))]
        lines, is_inside = {each.line for each in here}, any(each in here for each, _ in self.rules)
        beside = [t for each, run in self.rules if each.line in lines or _has_word(run, signals["onward"]) for t in run]
        if not said and not done:  # a label, or a limit
            is_doubtful = is_inside if mismatch.how == "label" else self.unread or any(m.said for m in self.found)
            is_usual = mismatch.how == "unstated" and self.claims.facts.labels  # its label may imply the limit
            return replace(mismatch, severity="" if is_doubtful else "warning" if is_usual else "error")
        tokens = [token for each in here for token in each.tokens]
        found = self.clues.witnesses(mismatch, tokens)
        if not found or _has_word(beside, signals.get(aspect, ())):
            return mismatch
        if self.unread and (mismatch.how == "price" or (not said and (self.is_all_unread or not found.silent))):
            return mismatch  # the unread words may state it
        is_slight = len(beside) < MIN_COLOUR and all(t.word[1:] and not t.tags & TERMS for t in beside)
        lacks_others = bool(said and done and aspect == "target" and "others" in found.silent)
        is_plain = _is_of_numbers(mismatch) or (lacks_others and not beside)  # seldom a misreading
        if is_inside:
            is_clear = lacks_others or (said and found.stray and aspect in _OF_ONE_WORD)
            is_clear = is_clear or (not said and is_slight and not self.clues.game.piles)
            return replace(mismatch, severity="warning" * bool(is_plain or is_clear))
        others = [m for m in self.found if m is not mismatch and m not in self.figures and (m.said or not self.rules)]
        others = [m for m in others if m.how != "limits" and (not m.said or any(s.holds(m.at[0]) for s in here))]
        is_simple = len({aspect, *(m.aspect for m in others)}) < 3
        is_threshold = aspect == "condition" and found.claimed and all(isinstance(mark, int) for mark in found.claimed)
        is_swap = found.is_swap or (is_threshold and said and done and {*said.variables} == {*done.variables})
        is_stated = bool(found.stray or aspect == "negation" or (is_swap and is_simple))
        is_witnessed = is_stated or any(is_telling(mark, "says") for mark in found.silent)
        is_unsaid = not (is_stated or found.claimed) and bool(self.clues.game.piles or mismatch.how)
        mismatch = replace(mismatch, may_be_idiom=is_unsaid and aspect in _OF_SETTING)
        if not is_witnessed and not (is_slight and self._is_lone(mismatch, others)):
            return replace(mismatch, severity="warning" * is_plain)
        is_sure = is_simple and (aspect in _OF_CLAUSE or not beside) and mismatch.how != "price"
        if self.clues.game.piles:
            # Where cards lie and what sets one off is often left unsaid, and sums are cut up in many ways.
            if not is_witnessed and (aspect, mismatch.how) == ("trigger", "unstated"):
                return replace(mismatch, severity="warning" * (len(difference(self.clues.cast, mismatch)[1]) < 2))
            is_muddled = beside or self._is_loose(mismatch, tokens) or not all(each.sure for each in others)
            pile = self.clues.game.piles.get(done.who.group) if done else None
            if aspect == "target" and pile and not pile.kind:
                is_sure &= not self._is_unsaid(mismatch, found, tokens)
            is_sure &= is_witnessed or aspect not in (*_OF_SETTING, *_OF_CUTTING)
            is_sure &= _is_of_numbers(mismatch) or not (is_muddled or aspect == "trigger")
        return replace(mismatch, severity="error" if is_sure else "warning")

    def _is_loose(self, mismatch: Mismatch, here: Sequence[TextToken]) -> bool:
        """A price is often put as an order, one "may" can offer two things, and unread words can explain a step."""
        is_price = _has_word(here, ("to",)) or (mismatch.done and "cost" in mismatch.done.flags)
        is_explained = mismatch.aspect == "extra" and self.rules
        return bool((is_price and mismatch.how == "must") or mismatch.how == "tied" or is_explained)

    def _doubted(self, mismatch: Mismatch) -> Mismatch:
        """Facts that are put in different ways may yet agree; but not if a word of the text is all that differs."""
        said, done, aspects = mismatch.said, mismatch.done, {each.aspect for each in self.found if each.how != "limits"}
        if self.unread or not (said and done) or mismatch.how in ("limits", "at once") or aspects != {mismatch.aspect}:
            return mismatch
        found = self.clues.witnesses(mismatch, self.clues.main)
        is_worded = found and (found.stray or found.is_swap or found.claimed & self.clues.game.piles.keys())
        is_known = not any(is_unknown(each.guard) or is_unknown(each.amount or 0) for each in (said, done))
        return replace(mismatch, severity="warning" * bool(is_worded and is_known))

    def _is_lone(self, mismatch: Mismatch, others: Sequence[Mismatch]) -> bool:
        """Whether it looks like one slip in a plain sentence. Several differences are more likely a misreading."""
        said, aspect = mismatch.said, mismatch.aspect
        item = next((i for i in self.claims.items if said and i.phrase.at[0] <= mismatch.at[0] < i.phrase.at[1]), None)
        is_plain = not (self.rules and aspect in _OF_CUTTING) and not (item and item.phrase.shape.cost > MAX_COST)
        is_plain &= not (said and is_unknown(said.amount or 0))
        besides = {each.aspect for each in others} - {aspect}
        is_one = all(each.sure for each in others) and len(besides) < 2 and besides <= {*_KNOCK_ON.get(aspect, ())}
        return is_one and (is_plain or _is_of_numbers(mismatch))


def _is_detail(mismatch: Mismatch) -> bool:
    """A whole test, a delay or a multiplier is too much to go without saying."""
    said, done = mismatch.said, mismatch.done
    is_late = [bool(each and each.when and each.when.timing == "later") for each in (said, done)]
    is_late[0] |= bool(said and done and said.when and done.when and done.when.implied and not said.when.implied)
    amount = (done and "quiet" not in done.flags and done.amount) or 0
    is_scaled = said and isinstance(said.amount, int) and any(var.kind == "count" for var in variables(amount))
    is_scaled = is_scaled and not evaluate(amount, dict.fromkeys(variables(amount), 0))
    return (mismatch.aspect, mismatch.how) != ("condition", "unstated") and is_late[0] == is_late[1] and not is_scaled


def _is_of_numbers(mismatch: Mismatch) -> bool:
    amounts = [each and each.amount for each in (mismatch.said, mismatch.done)]
    return mismatch.aspect == "amount" and all(isinstance(each, int) for each in amounts) and amounts[0] != amounts[1]


def _is_colour(sentence: Parsed, tokens: Sequence[TextToken]) -> bool:
    """Colour stands apart from any rule, and hardly uses the game's terms."""
    whole, terms = sentence.tokens, [token for token in tokens if token.tags & TERMS and token.word != "one"]
    first, last = whole.index(tokens[0]), whole.index(tokens[-1])
    edges = {token.word for token in (*whole[:first][-1:], *whole[last + 1 : last + 2])}
    is_apart = last - first + 1 == len(tokens) and edges <= {"—", ":", "-", ";"}
    is_technical = len(terms) + _has_word(tokens, ("if", "unless", "only", "whenever")) > 1
    is_technical |= any(each.kind != "word" or (each.text[0].isupper() and each is not whole[0]) for each in terms)
    is_long = len(tokens) >= MIN_COLOUR or sentence.is_exclaimed
    return is_apart and is_long and not is_technical and not _has_word(tokens, lexicon().lists["rules-talk"])
