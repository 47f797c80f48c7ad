"""The words by which a game tells its cards apart, gathered from the cards and from the scripts that ask about them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import chain

from rulepress.model import script as tree
from rulepress.model.game import Game
from rulepress.model.record import walk
from rulepress.model.rules import Trigger
from rulepress.model.stats import CardStats
from rulepress.words.english.inflect import singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.meaning import formula as f
from rulepress.words.meaning.parties import MEMBER

_NOT_STATS = frozenset({"id", "name", "type", "count", "keywords"})


def _commonest(words: Iterable[str]) -> str:
    return next((word for word, _ in Counter(words).most_common(1)), "")


def _names(parts: Iterable[tree.Part]) -> list[str]:
    return [part.id for part in parts if isinstance(part, tree.Name)]


def _calls(parts: Iterable[tree.Part]) -> Mapping[str, list[tree.Call]]:
    found = defaultdict(list)
    for part in parts:
        if isinstance(part, tree.Call):
            found[part.name].append(part)
    return found


def quoted(parts: Iterable[tree.Part]) -> list[str]:
    return [part.value.lower() for part in parts if isinstance(part, tree.Constant) and isinstance(part.value, str)]


class CardWords:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.in_play = {id for id, pile in game.piles.items() if pile.kind == "play"}
        self.away = game.piles.keys() - self.in_play
        self.apart = {id for id in self.away if game.piles[id].kind}  # where a card that is in use cannot be
        self.targets, self.implies = cache(self._targets), cache(self._implies)  # each goes through the whole game
        self.usual_recipient = cache(self._usual_recipient)

    @cached_property
    def _stats(self) -> CardStats:
        return CardStats(self.game)

    @cached_property
    def _rules(self) -> list[Trigger]:
        game = self.game
        return [
            *walk((*game.playable.values(), *game.conditions.values(), *game.abilities.values()), Trigger),
            *game.rules,
        ]

    @cached_property
    def awaited(self) -> Mapping[str, list[tree.Call]]:
        """The events that triggers wait for, where they give arguments."""
        events = (script for rule in self._rules for script in (rule.before, rule.instead, rule.after) if script)
        return _calls(part for script in events for part in script.parts())

    @cached_property
    def _parts(self) -> list[tree.Part]:
        game = self.game
        scripts = [script for rule in self._rules for script in (rule.when, rule.cost, rule.do)]
        scripts += [script for card in game.playable.values() for script in (card.do, card.needs)]
        scripts += [*(verb.do for verb in game.verbs.values()), *(group.members for group in game.groups.values())]
        distinct = {script.source.text: script for script in scripts if script}
        return [part for script in distinct.values() for part in script.parts()]

    @cached_property
    def calls(self) -> Mapping[str, list[tree.Call]]:
        return _calls(self._parts)

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The cards that a script names, or that do nothing of their own, as tokens seldom do."""
        idle = {card.id for card in self.game.cards.values() if self.game.piles and not (card.text or card.rules)}
        return frozenset(_names(self._parts)).intersection(self.game.cards) | idle

    @cached_property
    def columns(self) -> frozenset[str]:
        """Those that hold numbers."""
        return frozenset(self._stats.numeric - _NOT_STATS if self.game.piles else ())

    @cached_property
    def worded(self) -> frozenset[str]:
        """The columns that hold words."""
        return frozenset(self._stats.columns - self._stats.numeric - _NOT_STATS if self.game.piles else ())

    @cached_property
    def types(self) -> frozenset[str]:
        """Each word of a type line, and each that a script quotes."""
        words = {word for card in self.game.playable for word in self._words(card, "type")}
        cells = (self._words(card, name) for card in self.mentioned for name in self.worded)
        words.update(*(each for each in cells if len(each) < 3))
        split = (each.split() for each in quoted(self._parts) if each not in self.by_name)
        words |= {word for each in split for word in each if len(each) < 3} - {"top", "bottom"}
        cells = (self._words(card, name) for card in self.game.playable for name in self.worded)
        words.update(*[each for each in cells if len(each) == 2 and each & words])  # "Sea Folk", asked for as 'Folk'
        return frozenset({*words, *self.deck_words.values()} if self.game.piles else ()) - self.columns

    @cached_property
    def by_name(self) -> Mapping[str, str]:
        """The id of each card whose name has several words, and so is no type."""
        return {card.name.lower(): id for id, card in self.game.cards.items() if " " in card.name}

    def namesake(self, id: str) -> str:
        """The card that scripts mean by this one's name: a token of it, if they use one."""
        name = getattr(self.game.cards.get(id), "name", "") * (id not in self.mentioned)
        return min((each for each in self.mentioned if name and self.game.cards[each].name == name), default=id)

    @cached_property
    def deck_words(self) -> Mapping[str, str]:
        """What the cards of each deck are called. Those of the largest are just cards."""
        decks = sorted(self.game.decks.values(), key=lambda deck: len(deck.cards))[:-1]
        return {deck.id: (deck.name or deck.id.replace("_", " ")).lower().removesuffix("s") for deck in decks}

    @cached_property
    def paired(self) -> list[str]:
        """The two numbers that "2/3" gives a card."""
        held = [id for id, each in self.game.resources.items() if each.name and self.game.decks.keys() & {*each.of}]
        held = [id for id in held if lexicon().lists["harms"].isdisjoint(singulars(id))]
        two = sorted(held, key=lambda id: id not in self.columns)[:2]
        return sorted(two, key=lambda id: id in lexicon().lists["vitals"])

    @cached_property
    def permanent(self) -> str:
        """The commonest type, if no card or filter asks for it: then it is only the name for whatever is in play."""
        word = _commonest(word for card in self.game.cards for word in sorted(self._words(card, "type")))
        scripts = walk(tuple(self.game.cards.values()), tree.Script)
        asking = [
            *(part for each in scripts for part in each.parts()),
            *(a for c in self.calls.get("only", ()) for a in tree.descend(c)),
        ]
        asking += (part for group in self.game.groups.values() for part in group.members.parts())
        return "" if word in quoted(asking) else word

    @cached_property
    def whereabouts(self) -> str:
        """The number, if any, that scripts compare between cards to tell which are in one place."""
        tests = (part.operands for part in self._parts if isinstance(part, tree.Compare) and part.ops == ("==",))
        pairs = ([each.name for each in sides if isinstance(each, tree.Field)] for sides in tests)
        return _commonest(n[0] for n in pairs if n[1:] == n[:1] and {*n} & self.game.resources.keys() - self.columns)

    def usual_price(self, payer: str) -> str:
        """What `self` or `this` most often pays, which a bare number before a colon stands for."""
        paid = (call.args[1] for call in self.calls.get("pay", ()) if _names(call.args[:2])[:-1] == [payer])
        return _commonest(id for id in _names(paid) if id not in self.game.marks.values())

    def _implies(self, narrow: object, wide: object) -> bool:
        """Whether every card of one type is of another."""
        some, more = ({id for id in self.game.cards if word in {id, *self._words(id)}} for word in (narrow, wide))
        return (narrow in self.types or narrow in some) and bool(more) and some <= more

    def piles_in(self, verb: str, words: Iterable[str] = ()) -> list[tree.Field]:
        """Each pile that a call of the verb names, or a call that also quotes one of the words."""
        calls = [[*tree.descend(call)] for call in self.calls.get(verb, ())]
        parts = (part for each in calls if not words or {*words} & {*quoted(each)} for part in each)
        return [part for part in parts if isinstance(part, tree.Field) and part.name in self.game.piles]

    def sorted_by(self, word: str) -> list[tree.Expression]:
        """Each list of cards from which a script takes those of a type."""
        calls = self.calls.get("only", ())
        return [
            call.args[0] for call in calls if word in quoted(part for a in call.args[1:] for part in tree.descend(a))
        ]

    def only_pile(self, verb: str) -> tree.Field | None:
        """The pile that nearly every call of a verb names, if there are enough of them to show a habit."""
        pile, uses = next(iter(Counter(self.piles_in(verb)).most_common(1)), (None, 0))
        return pile if uses > max(2, 0.7 * len(self.calls.get(verb, ()))) else None

    @cached_property
    def is_solitary(self) -> bool:
        """Whether scripts hardly ever reach for another player's cards in play."""
        groups = (self.game.groups[id].members.parts() for id in _names(self._parts) if id in self.game.groups)
        fields = (each for each in chain(self._parts, *groups) if isinstance(each, tree.Field))
        is_own = Counter(_names(tree.descend(each)) == ["self"] for each in fields if each.name in self.in_play)
        return is_own[True] > 4 * (1 + is_own[False])

    def usual_pile(self, verb: str) -> str:
        """Where a verb's cards come from, if most of its several calls agree."""
        piles = [pile.name for pile in self.piles_in(verb)]
        if not piles and self.game.decks.keys() & _names(p for c in self.calls.get(verb, ()) for p in tree.descend(c)):
            return "anywhere"
        return usual if piles.count(usual := _commonest(piles)) > max(1, len(piles) / 2) else ""

    @cached_property
    def stacked(self) -> Mapping[str, str]:
        """The card of each pile that starts with nothing but copies of one."""
        starts = {id: [*pile.start] for id, pile in self.game.piles.items() if not pile.kind}
        return {id: cards[0] for id, cards in starts.items() if len(cards) == 1 and cards[0] in self.game.cards}

    def stack_of(self, card: object) -> str:
        return next((id for id, each in self.stacked.items() if each == card), "")

    def is_chosen_from(self, group: str) -> bool:
        """Whether scripts pick one of a group often enough to show that it has several members."""
        picks = _names(arg for call in self.calls.get("one", ()) for arg in call.args).count(group)
        return picks > max(1, _names(self._parts).count(group) / 4)

    def _targets(self, verb: str, or_any: bool = True) -> list[str]:
        """The groups from which scripts choose one for a verb, or else for anything; the commonest first."""
        every = self.calls.get("one", []) * or_any
        own = [one for call in self.calls.get(verb, ()) for one in call.args if isinstance(one, tree.Call)]
        chosen = Counter(id for call in [one for one in own if one.name == "one"] or every for id in _names(call.args))
        return [id for id, _ in chosen.most_common()]

    def _usual_recipient(self, verb: str) -> str:
        """The group, if any, that most of a verb's calls are aimed at when they are not for the actor."""
        verbs = (verb,) if verb in self.game.verbs else ("gain", "lose") if verb else self.game.verbs
        given = [id for each in verbs for call in self.calls.get(each, ()) for id in _names(call.args[:1])]
        given = [id for id in given if id in self.game.groups or id in self.game.roles]
        usual = _commonest(given)
        return usual * (given.count(usual) > max(3, len(given) / 2) and usual in self.game.groups)

    def printed(self, card: str) -> set[int | str]:
        """The words and numbers on a card, besides its text."""
        if card not in self.game.cards:
            return set()
        numbers = (n for name, n in self._stats.of(card).items() if name in self.columns and isinstance(n, int))
        return {*self._words(card), *self.game.playable[card].keywords, *numbers}

    def _words(self, card: str, *columns: str) -> set[str]:
        cells = self._stats.cells.get(card, {})
        texts = [cells[name].text.lower() for name in columns or cells if name in cells]
        return {word for text in texts for word in text.replace(",", " ").split() if word[0].isalpha()}

    def passes(self, card: str, test: f.Formula) -> bool | None:
        """Whether a card, as printed, fits a description; None if that depends on play."""
        state, keywords = {}, self.game.playable[card].keywords
        for var in f.variables(test):
            if var.of[:1] != (MEMBER,) or var.kind not in ("is", "has", "level"):
                return None
            name = str(var.of[1])
            stat = self._stats.of(card).get(name, keywords.get(name))
            decks = (word for id, word in self.deck_words.items() if card in self.game.decks[id].cards)
            value = name in {card, *self._words(card), *decks} if var.kind == "is" else stat
            state[var] = int(value) if isinstance(value, int) else 0
        return bool(f.evaluate(test, state))
