"""How far each "if" reaches, and what "otherwise", "instead" and "if you do" refer to."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulepress.words.claims.clauses import Clauses
from rulepress.words.claims.items import Item, Items, enclose, joints_before, steps
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import Frame, Mark, OnlyIf, Option

_LEANING = frozenset({"also", "it", "they", "them", "that", "those", "too", "additionally"})
_OPENERS = ("if", "else", "did", "declined", "unable", "regardless")


class Guards:
    def __init__(self, state: Clauses) -> None:
        self.state = state
        self.chain: list[OnlyIf] = []  # the tests that an "otherwise" would deny
        self.before: list[Item] = []  # the clauses so far

    def place(self, sentences: Sequence[Items]) -> None:
        standing: Sequence[Frame] = []
        for last, items in pairwise([sentences[0], *sentences] if sentences else []):
            is_question = not steps(last) and any(item.kind == "if" for item in last)  # "Tired? Lose 1 Key."
            is_listed = items[0].kind == "bullet" and items[0].line == last[0].line
            if standing and (is_question or is_listed or self._continues(last, items)):
                enclose(items, *standing)
            standing = self._sentence(items) or (standing if is_listed or not steps(items) else [])
            standing = steps(items)[-1].frames if items[0].kind == "did" and steps(items) else standing
        for item in (item for items in sentences for item in items if item.kind == "needs"):
            assert isinstance(item.frame, OnlyIf)
            enclose(self.before, item.frame)

    def _continues(self, last: Items, items: Items) -> bool:
        """Whether a sentence is still under the last one's test, as "Then ..." may be."""
        if not steps(items) or any(item.kind in _OPENERS for item in items[:2]):
            return False
        first = steps(items)[0].phrase
        leans = items[0].kind in ("then", "and") or any(token.word in _LEANING for token in first.tokens)
        is_headed = last[0].line == items[0].line and any(token.word == ":" for i in last for token in i.phrase.tokens)
        is_heading = last[0].kind == "if" and any(each.phrase.tokens[-1].word == ":" for each in last[:2])
        if is_headed and is_heading:
            return True
        return (leans or is_headed) and self.state.forks.take(False, True)

    def _sentence(self, items: Items) -> list[OnlyIf]:
        """Places a sentence's tests, and gives those still open at its end."""
        active: list[OnlyIf] = []
        start = 0  # of the clauses that a trailing test could govern
        for index, item in enumerate(items):
            if item.is_step:
                if active and self._closes(items, index):
                    active, start = [], index
                enclose([item], *active)
                self._replace_earlier(items, index, active)
                bought_by = self.before and joints_before(items, index) & {"to", "colon"} and self.before[-1].outcome
                if bought_by and bought_by in self.state.hints.tests:
                    enclose(items[index:], OnlyIf(bought_by))
                self.before.append(item)
            elif item.kind in ("if", "else"):
                trailing = _trails(items, index)
                nested = not steps(items[start:index]) or joints_before(items, index) & {"else"}
                frames = self._frames(item, after_else="else" in joints_before(items, index))
                if trailing:
                    governed = self._reach_back(items[start:index])
                    enclose(governed, *frames)
                    for step in governed if item.kind == "if" else ():
                        self._replace_earlier(items, items.index(step), frames, is_trailing=True)
                else:
                    keeps = nested or ("and" in joints_before(items, index) and self.state.forks.take(False, True))
                    active = [*active, *frames] if keeps else frames
                start = index + 1
            elif item.kind in ("did", "declined", "unable"):
                self._depend(item, _until_next_opener(items[index + 1 :]))
                active = []
            elif item.kind in ("regardless", "label"):
                active = item.tests
        return active

    def _frames(self, item: Item, after_else: bool) -> list[OnlyIf]:
        if isinstance(item.frame, OnlyIf):
            self.chain = [*self.chain, item.frame] if after_else or self._is_same_ladder(item.frame) else [item.frame]
            return [item.frame]
        return [frame.denied(Mark(item.phrase.at)) for frame in self.chain]

    def _is_same_ladder(self, frame: OnlyIf) -> bool:
        """ "On a 1, ... On a 2, ... Otherwise": a row of tests on one value shares its "otherwise"."""
        return bool(self.chain) and set(f.variables(frame.test)) == set(f.variables(self.chain[-1].test))

    def _closes(self, items: Items, index: int) -> bool:
        between = joints_before(items, index)
        if between & {"if", "else"} or not steps(items[:index]):
            return False
        if "bullet" in between or ({"semicolon", "or"} <= between):
            return not any(item.kind == "menu" for item in items[_last_opener(items, index) : index])
        return "semicolon" in between and self.state.forks.take(False, True)

    def _reach_back(self, items: Items) -> list[Item]:
        """The clauses that a test at the end governs: the last, or all since the last strong break."""
        clauses = steps(items)
        reach = [clauses[-1:]]
        for index in range(len(items) - 1, 0, -1):
            if items[index].is_step:
                between = joints_before(items, index)
                if between & {"semicolon", "bullet"} or {"or", "comma"} <= between or len(reach[-1]) == len(clauses):
                    break
                reach.append(clauses[-len(reach[-1]) - 1 :])
        return self.state.forks.take(*reversed(reach))

    def _replace_earlier(self, items: Items, index: int, frames: Sequence[OnlyIf], is_trailing: bool = False) -> None:
        """A clause with "instead" takes the place of an earlier one whenever its test holds."""
        item = items[index]
        said = "instead" in item.phrase or any(other.kind == "instead" for other in items)
        is_alternative = is_trailing and not item.options and self._is_variant(item, joints_before(items, index))
        is_exception = bool(item.effects) and all("negated" in effect.flags for effect in item.effects)
        is_offer = said and item.mays and all(other.kind != "event" for other in items)
        if not (frames or is_offer) or not (said or is_alternative or is_exception):
            return
        test = f.all_of(frame.test for frame in frames)
        if any(other.kind == "else" for other in items[:index]):
            return
        earlier = [step for step in self.before if step is not item and not {*frames, *item.mays} & {*step.frames}]
        kinds = {(effect.verb, effect.thing) for effect in item.effects}
        alike = [step for step in earlier if any((effect.verb, effect.thing) in kinds for effect in step.effects)]
        denial = replace(frames[0] if frames else OnlyIf(test), test=f.negate(test))
        if is_exception and not said:  # "Gain 2 Keys. You gain no Keys if you are Tired."
            enclose(alike[-1:], denial)
            item.effects = [] if alike else item.effects
            return
        last_sentence = [step for step in earlier if step.sentence == earlier[-1].sentence]
        options = [alike[-1:], last_sentence] if alike else [last_sentence, earlier[-1:]]
        if earlier and not any(other.test == denial.test for step in earlier for other in step.tests):
            replaced = options[0] if len(last_sentence) == 1 and not alike else self.state.forks.take(*options)
            by = self.state.asked(item.subject)
            choice = Option(next(self.state.ids), 0, Mark(item.phrase.at), by)  # "you may ... instead" is one
            ways = [(denial,)] * bool(frames) + [(*frames, choice)] * bool(is_offer)
            enclose(replaced, *[denial] * (not is_offer))
            for step in replaced if is_offer else ():
                step.effects = [replace(each, frames=(*way, *each.frames)) for way in ways for each in step.effects]
                item.frames = [*item.tests, replace(choice, index=1)]

    def _is_variant(self, item: Item, between: set[str]) -> bool:
        """ "..., or 5 if you are Tired" and "... (5 if you are Tired)" mean "instead"."""
        is_bare = between & {"comma", "semicolon"} and "and" not in between and "verb" not in item.phrase
        is_signed = is_bare and "signed" in item.phrase and self.state.forks.take(False, True)
        return bool("or" in between or is_signed or (is_bare and "elided" in item.phrase))

    def _depend(self, item: Item, dependants: Items) -> None:
        """ "If you do" shares the frames of what came before; "if you don't" is its alternative."""
        if item.kind == "did" and self.chain and not any(self.chain[-1] in step.frames for step in self.before):
            enclose(dependants, self.chain[-1])  # "Are you Tired? If so, ..."
            return
        if not self.before:
            item.kind = "unread"
            return
        tried = [step for step in self.before if isinstance(step.outcome, f.Var) and "success" in item.phrase]
        last, mark = (tried or self.before)[-1], Mark(item.phrase.at)
        pays = [e for step in self.before[-2:] for e in step.effects if e.verb in ("pay", "lose") and e.amount]
        if item.kind == "did":
            enclose(dependants, *last.frames)
            # A payment or a choice of one card refuses the whole action if it fails, so a script need not test it.
            refusing = "pay" if last.effects and last.effects[0].thing else "one"
            is_needed = not last.mays and (isinstance(last.outcome, f.Var) or refusing not in self.state.hints.calls)
            if last.outcome and (is_needed or "success" in item.phrase or last.outcome in self.state.hints.tests):
                enclose(dependants, OnlyIf(last.outcome, mark))
            elif "success" in item.phrase:
                item.kind = "unread"
        elif last.outcome and not last.mays and not pays:
            enclose(dependants, *last.frames, OnlyIf(f.negate(last.outcome), mark))
        elif item.kind == "declined":
            self._alternative(last, dependants, mark)
        elif pays and (price := pays[-1].amount):
            able = OnlyIf(f.compare(">=", self.state.cast.level(pays[-1].who, pays[-1].thing), price), mark)
            enclose([step for step in self.before if step.sentence == last.sentence], able)
            enclose(dependants, able.denied())
        else:
            item.kind = "unread"

    def _alternative(self, last: Item, dependants: Items, mark: Mark) -> None:
        may = next(reversed(last.mays), None)
        taken = Option(next(self.state.ids), 0, mark, may.by if may else self.state.asked(last.subject), implied=True)
        for step in [step for step in self.before if may in step.frames] or [last]:
            step.frames = [*(frame for frame in step.frames if frame != may), taken]
        enclose(dependants, *last.tests, replace(taken, index=1))


def settle_else(sentences: Sequence[Items]) -> None:
    """Tells "otherwise" from "if you don't", and "or else" from "or", by whether a test or an offer came before."""
    test: Item | None = None
    offered = False
    for item in (item for items in sentences for item in items):
        is_denial = test is not None and test.phrase.has_word("unless", "not", "no")
        is_failure = item.kind == "declined" or (item.kind == "unable" and "success" in item.phrase)
        if item.kind == "else" and test is None:
            item.kind = "or" if item.phrase.token.word == "or" else "declined" if offered else "unread"
        elif test and not offered and (is_failure or (item.kind == "did" and is_denial)):
            item.kind = "else"
        elif item.kind == "if":
            test, offered = item, False
        offered = offered or item.kind == "may" or "may" in item.phrase


def _trails(items: Items, index: int) -> bool:
    """Whether a test governs what stands before it, rather than what follows."""
    if not steps(items[:index]) or not steps(items[index:]):
        return bool(steps(items[:index]))
    before = next(item.kind for item in reversed(items[:index]) if item.kind not in ("filler", "instead", "time"))
    after = next(item.kind for item in items[index + 1 :] if item.kind != "comma")
    is_closed = before == "comma" and items[index].kind == "if" and after in ("semicolon", "or", "else", "then", "and")
    return before in ("clause", "nothing") or is_closed


def _last_opener(items: Items, index: int) -> int:
    return max((i for i in range(index) if items[i].kind in _OPENERS), default=0)


def _until_next_opener(items: Items) -> Items:
    end = next((index for index, item in enumerate(items) if item.kind in _OPENERS[1:]), len(items))
    return items[:end]
