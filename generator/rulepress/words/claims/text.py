"""Everything that a text claims, and the words in it that could not be read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rulepress.words.claims import amounts, people, scope, tests
from rulepress.words.claims.changes import Party
from rulepress.words.claims.clauses import ClauseReader, is_denial
from rulepress.words.claims.events import as_occurrence, call_as_event, read_clause_as_event, read_event
from rulepress.words.claims.goods import read_goods
from rulepress.words.claims.guards import Guards, settle_else
from rulepress.words.claims.scene import Scene
from rulepress.words.claims.scope import Item, Items
from rulepress.words.english.pieces import MAX_TOKENS, Parsed, Phrase, Unreadable
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.facts import PREVENT, SELF, Effect, Facts, If, Limit, Mark, May, Occurrence, When, settle
from rulepress.words.meaning.formula import Formula, X


@dataclass(slots=True)
class Claims:
    facts: Facts = field(default_factory=Facts)
    unread: list[Phrase] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)


def read_claims(scene: Scene, sentences: Sequence[Parsed]) -> Claims:
    reader = _TextReader(scene)
    rows = [reader.sentence(sentence, number) for number, sentence in enumerate(sentences)]
    settle_else(rows)
    scope.place_mays(scene, rows)
    scope.place_options(scene, rows, [sentence.opens_line for sentence in sentences])
    Guards(scene).place(rows)
    for items in rows:
        reader.qualify(items)
    scope.place_events(scene, rows)
    claims = Claims(reader.facts, items=[item for items in rows for item in items])
    claims.unread = [item.phrase for item in claims.items if item.kind == "unread"]
    claims.facts.effects = [settle(reader.finish(effect)) for effect in scope.with_frames(claims.items)]
    return claims


class _TextReader:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.clauses = ClauseReader(scene)
        self.facts = Facts()
        self.x: Formula = X
        self._subject = Party()  # that a clause without one may share
        self._was_singular = False
        self._is_bound = False  # the subject of a verb, which a bare "and" carries on

    def sentence(self, sentence: Parsed, number: int) -> list[Item]:
        scene, items = self.scene, [Item(piece.get("is"), piece, number) for piece in sentence.pieces]
        if items[0].kind != "bullet":
            self._subject = Party()
        if scene.hints.is_trigger and items[0].kind in ("after", "before") and items[1:2] and items[1].kind == "clause":
            opener = items.pop(0)
            items[0].kind = f"event-{opener.kind}"
        for index, item in enumerate(items):
            scene.flags, scene.read_step, known = set(), None, len(scene.mentioned)
            try:
                if _is_scrap(items, index) or (item.kind == "clause" and items[-1].phrase.token.word == "?"):
                    raise Unreadable
                if item.kind == "scale" and "counted" in item.phrase and _is_referred_to(items[index + 1 :]):
                    item.kind = "each"
                between, follows = scope.joints_before(items, index), bool(scope.steps(items[:index]))
                item.is_price = _is_price(items, index, between, follows)
                self._read(item, between, follows, items[index - 1].phrase.token.word if index else "")
            except Unreadable:
                item.kind, item.effects = "unread", []
                del scene.mentioned[known:]
            if (
                index
                and item.effects
                and items[index - 1].effects
                and "signed" not in item.phrase
                and not item.phrase.token.text[0].isupper()
            ):
                for effect in (*item.effects, *items[index - 1].effects):
                    effect.flag("unsure")  # two clauses with nothing between them were probably misread
            if "unsure" in scene.flags and not item.effects:
                item.kind = "unread" if item.kind != "event" else item.kind
        if all(item.kind in ("unread", "filler", *scope.JOINTS) or _is_fragment(item, items) for item in items):
            self._as_colour(items)
        return items

    def _as_colour(self, items: Items) -> None:
        """A sentence with no whole clause is not read at all, whatever scraps of it parsed."""
        if all(item.kind == "filler" for item in items if item.kind not in scope.JOINTS):
            return
        for item in items:
            self.scene.effects = [effect for effect in self.scene.effects if not any(effect is e for e in item.effects)]
            item.kind, item.effects, item.frame = "unread", [], None

    def _read(self, item: Item, between: set[str], follows: bool, last_word: str) -> None:
        scene, phrase = self.scene, item.phrase
        match item.kind:
            case "clause":
                if last_word in ("who", "which") and scene.mentioned:
                    self._subject = Party(scene.mentioned[-1:])
                self._clause(item, phrase, between, follows)
            case "if" | "needs":
                test = tests.read_test(scene, phrase["test"])
                test = f.negate(test) if "not" in phrase and "flip" not in phrase else test
                item.frame = If(test, Mark(phrase.at), item.kind == "needs", len(scene.effects))
                if (
                    scene.hints.is_trigger
                    and phrase.token.word.startswith("when")
                    and (event := call_as_event(test, phrase))
                ):
                    item.kind, item.frame = "event", event
            case "event":
                self._event(item)
            case "event-after" | "event-before":
                item.frame = read_clause_as_event(scene, phrase, "after" if item.kind == "event-after" else "before")
                item.kind = "event"
            case "pick":
                self._pick(phrase)
            case "each":
                scene.mention(replace(people.describe(scene, phrase["counted"]), pick=next(scene.ids)))
            case "menu":
                if "count" in phrase and amounts.read_number(phrase["count"]) != 1:
                    raise Unreadable
                self._subject = self._stated_subject(phrase) or self._subject
                self._was_singular = False
            case "roll":
                scene.last_roll = amounts.read_dice(scene, phrase["dice"], phrase.get("keep") or "sum")
            case "count":
                scene.last_roll = amounts.read_amount(scene, phrase["amount"])
            case "define":
                self.x = amounts.read_amount(scene, phrase["amount"])
            case "limit":
                period = phrase["period"].token.terms["@period"]
                self.facts.limits.append(Limit(amounts.read_times(phrase), period, Mark(phrase.at)))

    def _clause(self, item: Item, phrase: Phrase, between: set[str], follows: bool) -> None:
        scene = self.scene
        subject = self._stated_subject(phrase) or self._shared_subject(phrase, between)
        item.effects = self.clauses.read(phrase, subject, item.is_price or "by" in between)
        if "subject" in phrase or not subject:
            self._was_singular = _is_third_person(phrase)
            self._is_bound = "subject" in phrase and "caused" not in phrase and "signed" not in phrase
        self._subject = subject if "source" not in phrase else Party()
        step = len(scene.effects)
        if follows and (between & {"by", "after"} or "first" in phrase) and scene.effects:
            step = int(scene.effects[-1].step) - 1
        if not follows and "before" in between:
            step += MAX_TOKENS  # after the rest of its sentence
        for offset, effect in enumerate(item.effects):
            effect.step, effect.read_step = step + offset / 100, scene.read_step
            effect.flag(*scene.flags)
            if "ceased" in phrase:
                effect.flags -= {"negated"}  # "no Guest is Tired any longer"
            if is_denial(phrase) and effect.verb != "distinct":
                effect.flag("negated")
            if offset or (follows and between <= {"and", "comma"}):
                effect.flag("unordered")
            if "by" in between:
                effect.flags -= {"plain-loss"}
        if follows and between & {"to", "colon", "did"} or "did" in between:
            for cost in scene.effects[-2:]:
                cost.flags -= {"plain-loss"}
        scene.effects += item.effects

    def _stated_subject(self, phrase: Phrase) -> Party:
        if "subject" not in phrase or (
            phrase["subject"].token.word == "it"
            and not self.scene.mentioned
            and not self.scene.hints.is_trigger
            and not any(e.who.scope == "the" for e in self.scene.effects)
        ):
            return Party()
        self.scene.subject = None
        return Party(people.read_people(self.scene, phrase["subject"]), phrase["subject"].at)

    def _shared_subject(self, phrase: Phrase, between: set[str]) -> Party:
        """A clause with no subject has the last one's, unless it is an order to the reader."""
        earlier = self._subject
        is_resumed = _is_third_person(phrase) or phrase.token.word in ("each", "both", "all")
        if not earlier and is_resumed:
            earlier = Party(self.scene.mentioned[-1:])
        if not earlier or "source" in phrase or phrase.get("voice") in ("passive", "middle"):
            return Party()
        if earlier.people == [SELF] or is_resumed or phrase.token.word in ("may", "must", "are", "can"):
            return earlier
        if self._was_singular and not between & {"to", "by", "colon", "after", "before"} and "verb" in phrase:
            return Party()
        if self._is_bound and between in ({"and"}, {"or"}) and ("verb" in phrase or "usage" in phrase):
            return earlier
        is_apart = bool(between & {"semicolon", "else", "if"}) or "colon" in between and self._was_singular
        return self.scene.forks.take(*([Party(), earlier] if is_apart else [earlier, Party()]))

    def _pick(self, phrase: Phrase) -> None:
        scene = self.scene
        if "picked" in phrase:
            self._stated_subject(phrase)
            self._subject = Party(people.read_people(scene, phrase["picked"]), phrase["picked"].at)
            self._was_singular = self._is_bound = False
        elif "things" in phrase:
            listed = read_goods(scene, phrase["things"], is_choice=True)
            if len(listed) < 2 or any(goods.kind == "unknown" for goods in listed):
                raise Unreadable
            scene.chosen_things = [(goods.thing, goods.frames[0]) for goods in listed]

    def _event(self, item: Item) -> None:
        clause = item.phrase["happening"].child("clause")
        if clause and not self.scene.hints.is_trigger and item.phrase.token.word == "if" and "would" not in clause:
            self._clause(item, clause, set(), False)  # "If you pay 2 Keys, ..." is an offer
            item.kind, item.frame = "clause", May(next(self.scene.ids), Mark(item.phrase.at))
        else:
            item.frame = read_event(self.scene, item.phrase)

    def qualify(self, items: Items) -> None:
        """Applies the pieces that qualify a neighbouring clause: times, multipliers and rounding."""
        for index, item in enumerate(items):
            before, after = scope.steps(items[:index])[-1:], scope.steps(items[index:])
            if after and scope.joints_before(items, index) & {"semicolon", "and", "then", "colon"}:
                before = []
            near = [effect for step in before or after for effect in step.effects]
            if item.kind == "time":
                self._time(item, near)
            elif item.kind == "rounding":
                for effect in near or self.scene.effects:
                    effect.amount = effect.amount and amounts.rounded(effect.amount, item.phrase.get("round"))
            elif item.kind == "scale":
                self._scale(item, near)
            elif isinstance(item.frame, May):
                scope.enclose(items[index:], item.frame)
            elif isinstance(item.frame, When) and _says_instead(items):
                item.frame = When("instead", item.frame.occurrences, item.frame.mark)
            elif item.is_step and self.scene.hints.is_trigger:
                self._forbid(item, items)

    def _time(self, item: Item, near: Sequence[Effect]) -> None:
        when, period = item.phrase.get("when"), item.phrase["period"].token.terms["@period"]
        if when == "next":
            item.frame = When("later", (Occurrence(period),), Mark(item.phrase.at))
        elif when == "last":
            item.kind = "unread"
        else:
            self.facts.lasts = Limit(1, period, Mark(item.phrase.at))
            for effect in near:
                effect.lasts, effect.parts = period, {**effect.parts, "lasts": item.phrase.at}

    def _scale(self, item: Item, near: Sequence[Effect]) -> None:
        try:
            times = amounts.read_scale(self.scene, item.phrase)
        except Unreadable:
            item.kind = "unread"
            return
        counted = item.phrase.child("counted")
        for effect in near:
            if effect.amount is not None and not (counted and effect.who.scope == "every"):
                effect.amount = f.apply("*", effect.amount, times)

    def _forbid(self, item: Item, items: Items) -> None:
        """In a trigger, "You cannot ..." and "... nothing happens instead" both stop an event."""
        mark = Mark(item.phrase.at)
        has_event = any(isinstance(other.frame, When) for other in items)
        if item.kind == "nothing" and has_event:
            item.effects = [Effect(PREVENT, SELF, mark=mark)]
        elif item.effects and all("negated" in effect.flags for effect in item.effects):
            when = When("instead", tuple(map(as_occurrence, item.effects)), mark)
            item.effects = [Effect(PREVENT, SELF, mark=mark, frames=() if has_event else (when,))]

    def finish(self, effect: Effect) -> Effect:
        """Gives X its definition, and rounds a division that the text left open."""
        if effect.amount is not None and not isinstance(effect.amount, int):
            effect.amount = f.rewrite(effect.amount, lambda piece: self.x if piece == X else piece)
            if any(isinstance(piece, f.Op) and piece.op == "/" for piece in f.pieces(effect.amount)):
                effect.amount = amounts.rounded(effect.amount, self.scene.forks.take("down", "up"))
        return effect


def _is_price(items: Items, index: int, between: set[str], follows: bool) -> bool:
    """Whether a clause opens its sentence with what the rest will cost."""
    phrase, rest = items[index].phrase, items[index + 1 :]
    heads_effect = "elided" in phrase and bool(rest) and rest[0].kind == "colon" and bool(scope.steps(rest))
    return "first" in phrase or (not follows and ("by" in between or heads_effect))


def _is_scrap(items: Items, index: int) -> bool:
    """Whether goods without a verb stand where nothing could lend them one."""
    phrase = items[index].phrase
    if "elided" not in phrase:
        return False
    neighbours = [*items[max(index - 1, 0) : index], *items[index + 1 : index + 2]]
    is_counted = all("quantity" in item or "one" in item for item in phrase["goods"].children("item"))
    return any(other.kind in ("clause", "unread") for other in neighbours) or not (
        is_counted or "subject" in phrase or scope.steps(items[:index])
    )


def _is_referred_to(rest: Items) -> bool:
    """ "For each Guest, they lose 1" is about the Guests; "For each Guest, lose 1" only counts them."""
    return any(
        token.word in ("they", "them", "their", "it", "its", "that") for item in rest for token in item.phrase.tokens
    )


def _says_instead(items: Items) -> bool:
    return any(item.kind == "instead" or "instead" in item.phrase for item in items)


def _is_third_person(phrase: Phrase) -> bool:
    subject = phrase.child("subject")
    words = [token.word for token in phrase.tokens if not subject or token.start >= subject.at[1]]
    verb = next((word for word in words if word not in ("also", "then", "either", "now", "each")), "")
    return verb.endswith("s") and not verb.endswith("ss") and "elided" not in phrase


def _is_fragment(item: Item, items: Items) -> bool:
    """A piece that only means something beside a clause, in a sentence that has unread words and no clause."""
    has_unread = any(other.kind == "unread" for other in items)
    is_scrap = "elided" in item.phrase or item.phrase.get("class") == "become" and "subject" not in item.phrase
    return has_unread and (item.kind not in ("clause", "pick", "roll", "count", "time") or is_scrap)
