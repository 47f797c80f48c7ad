"""One game's words: its terms and verbs, added to the lexicon's, and the tags that each token gets from them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from rulepress.model.rules import Named
from rulepress.words.english.inflect import forms, noun_forms, plain_forms, singular, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.notation import Series, Use, tags_in
from rulepress.words.english.parser import Grammar
from rulepress.words.english.tokens import TextToken, scan_string
from rulepress.words.english.usages import as_pattern, read_usage
from rulepress.words.meaning.cast import Cast
from rulepress.words.meaning.parties import CARDS

# A word with one of these tags is about the game's state, so a sentence that has it is more than colour.
MECHANICAL = frozenset({"@resource", "@condition", "@unit", "@number", "@dice", "@x", "@inflicts"})
_NOT_PLAIN = MECHANICAL | {"@role", "@single", "@people", "@statuses", "@type", "@untype"}
TERMS = _NOT_PLAIN | {"@pile", "@copy", "@label", "@cards", "@self"}
SENSES = TERMS | {"@step", "@piece"}
NAMES = ("@resource", "@condition", "@role", "@single")
_PEOPLE = ("players", "allies", "rivals", "targets", "teams")
_MARK_TAGS = {"•": "@bullet", "·": "@bullet", "▪": "@bullet", "◆": "@bullet", "►": "@bullet", "‣": "@bullet"}
_MARK_TAGS |= {"●": "@bullet", ">": "@greater", "<": "@less"}
OwnRules = tuple[tuple[str, tuple[Series, ...]], ...]


class Vocabulary:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._terms: dict[str, dict[str, str]] = defaultdict(dict)  # by words, then by tag
        self._longest: dict[str, int] = {}  # the most words in a term that starts with this one
        self._add_terms()
        signatures = cast.signatures.items()
        self.usages = [read_usage(id, each, wording, self.split) for id, each in signatures for wording in each.says]
        self._add_usages()
        self._add_generic_words()
        self._own_words = frozenset(form for usage in self.usages for word in usage.words for form in forms(word))
        self.grammar, self._known, self._lemmas = _grammar(tuple(self._own_rules().items()), self._own_words)
        self._tags: dict[tuple[str, str, bool], frozenset[str]] = {}

    def ids(self, *tags: str) -> set[str]:
        return {terms[tag] for terms in self._terms.values() for tag in tags if tag in terms}

    def split(self, text: str) -> list[TextToken]:
        return self.join_terms(list(scan_string(text)))

    def join_terms(self, tokens: list[TextToken], own_name: str = "", plainly: bool = False) -> list[TextToken]:
        """Makes one token of a name of several words, and a term of an icon that stands for one.

        `plainly` leaves apart the names that could be ordinary English, such as "your turn".
        """
        own = [_words(name) for name in dict.fromkeys((own_name, own_name.partition(",")[0]))]
        own += [[word] for word in own[0][:1] if own[0][1:] and self._is_unknown(word)]  # a first name
        openers = {word for name in own for word in name[:1]}
        joined: list[TextToken] = []
        index = 0
        while index < len(tokens):
            token, width = tokens[index], 1
            if token.word not in self._longest and token.word not in openers:
                joined.append(token)
                index += 1
                continue
            for length in range(min(self._longest.get(token.word, 1), len(tokens) - index), 1, -1):
                words = [part.word for part in tokens[index : index + length]]
                is_signed = token.number and joined and joined[-1].word in "+-"
                is_english = is_signed or not lexicon().lists["grammatical"].isdisjoint(words)
                if " ".join(words) in self._terms and not (plainly and is_english):
                    width = length
                    break
            words = [part.word for part in tokens[index : index + max(len(own[0]), width)]]
            name = next((name for name in own if len(name) >= width and words[: len(name)] == name), [])
            is_free = self._terms.get(" ".join(name), {}).keys() <= {"@copy", "@filler", "@card"}
            is_own = bool(name) and is_free and (token.text[0].isupper() or not name[1:])
            run = tokens[index : index + (len(name) if is_own else width)]
            if len(run) > 1 or is_own:
                text, word = " ".join(part.text for part in run), " ".join(part.word for part in run)
                token = TextToken(text, word, token.start, run[-1].end, kind="own" if is_own else "word")
            joined.append(token)
            index += len(run)
        return list(self._read_icons(joined)) if any(token.kind == "icon" for token in joined) else joined

    def _is_unknown(self, word: str) -> bool:
        return word.isalpha() and not any(word in each for each in (self._terms, self._known, self._lemmas))

    def _read_icons(self, tokens: list[TextToken]) -> Iterator[TextToken]:
        """An icon beside a name decorates it. By itself it stands for the name, and a row of them for an amount."""
        for index, (token, after) in enumerate(pairwise(tokens)):  # "$2" is 2 of them
            is_prefix = (token.kind, after.kind, token.end) == ("icon", "digits", after.start)
            if is_prefix and (not index or tokens[index - 1].number is None):
                tokens[index] = replace(after, start=token.start)
                tokens[index + 1] = replace(token, start=after.start, end=after.end)
        for index, token in enumerate(tokens):
            if token.kind != "icon":
                yield token
                continue
            word = self._icons.get(token.word, token.word)
            ids = set(self._terms.get(word, {}).values())
            beside = [self._terms.get(t.word, {}) for t in tokens[max(index - 1, 0) : index + 2] if t.kind != "icon"]
            if index and tokens[index - 1].kind == "icon" and tokens[index - 1].word == token.word:
                continue
            if not any(ids & {*terms.values()} or (not ids and terms.keys() & _NOT_PLAIN) for terms in beside):
                row = next((n for n, t in enumerate(tokens[index:]) if t.word != token.word), len(tokens) - index)
                end = tokens[index + row - 1].end
                if row > 1:
                    yield TextToken(str(row), str(row), token.start, end, row, "row")
                yield TextToken(word.title(), word, token.start, end, kind="icon")

    def tag(self, token: TextToken, opens_sentence: bool) -> None:
        capital = token.text[:1].isupper() and not opens_sentence
        key = (token.word, token.kind, capital)
        if key not in self._tags:
            self._tags[key] = frozenset(self._tags_of(token, capital))
        token.tags, token.terms = self._tags[key], self._terms.get(token.word, token.terms)

    def _tags_of(self, token: TextToken, capital: bool) -> set[str]:
        word, lists = token.word, lexicon().lists
        tags = {word, f"@{token.kind}", *self._terms.get(word, ()), *self._lemmas.get(word, ())}
        tags.add(_MARK_TAGS.get(word, ""))
        if (
            (capital or token.kind == "icon")
            and not tags.isdisjoint(NAMES)
            and self._own_words.isdisjoint(singulars(word))
        ):
            tags = {tag for tag in tags if tag.startswith("@")}  # "if Wanted" is not "if wanted"
        elif capital and word.endswith(("ed", "ing")) and "@verb" not in tags and "@step" not in tags:
            tags = {tag for tag in tags if not tag.startswith("~")}  # "is Bleeding" names a condition
        if token.number is not None and token.kind != "dice":
            tags |= {"@number", str(token.number), "@zero" if token.number == 0 else ""}
            tags.add("@dozen" if word in ("dozen", "hundred", "thousand") else "")
        elif word == "x" or token.kind == "own":
            tags = tags - {"@copy"} | {"@x" if word == "x" else "@self"}
        elif token.kind == "icon" and "@term" in tags:
            tags.add("@emblem")
        elif token.kind == "word" and word not in lists["grammatical"] and tags.isdisjoint(_NOT_PLAIN):
            tags |= {"@plain", "@adverb" if word in lexicon().lists["manner"] else ""}
        is_name = capital and "@plain" in tags and word not in lists["commonplace"]
        return tags & self._known | ({"@name"} if is_name else set())

    def _add(self, name: str, tag: str, id: str, inflect: bool = False) -> None:
        words = _words(name)
        if not words:
            return
        phrase = " ".join(words)
        variants = forms(phrase) if inflect else {*noun_forms(phrase), *singulars(phrase)}
        self._terms[phrase][tag] = self._terms[phrase].get(tag, id) if inflect or tag == "@pile" else id
        for variant in variants:
            self._terms[variant].setdefault(tag, id)
        if len(words) > 1:
            self._longest[words[0]] = max(self._longest.get(words[0], 1), len(words))

    def _add_named(self, named: Named, tag: str) -> None:
        for name in (*named.formerly, *named.also, named.plural, named.label):
            self._add(name, tag, named.id)

    def _add_terms(self) -> None:
        game, cast = self.cast.game, self.cast
        for id, role in game.roles.items():
            self._add_named(role, "@single" if cast.is_single(id) else "@role")
        for id, group in game.groups.items():
            members = cast.sets.get(id, ())
            tag = "@role" if not members else "@deeds" if members[0] in game.playable else "@statuses"
            if group.name or tag == "@deeds":
                self._add_named(group, tag)
        for id in sorted(cast.measures):
            for name in (game.verbs[id].label, *game.verbs[id].unit):
                self._add(name, "@resource", id)
        for word in (word for words in cast.outcomes.values() for word in words):
            self._add(word, "@outcome", word)
        for resource in game.resources.values():
            self._add_named(resource, "@resource")
        for condition in game.conditions.values():
            self._add_named(condition, "@condition")
            if CARDS in cast.holders(condition.id):
                self._add_named(condition, "@keyword")
        for called in (*game.verbs.values(), *game.actions.values()):
            for name in filter(None, (called.label, called.plural, *called.also, *called.formerly)):
                if called.name or " " not in name:
                    self._add(name, "@step", called.id, inflect=True)
        for card in game.playable.values():
            is_ownable = not game.piles and (card.rules or card.needs or card.id in cast.cards.mentioned)
            if card.name and (card.id in game.actions or is_ownable or card.id in cast.cards.mentioned):
                self._add_named(card, "@card" if card.id in game.actions or is_ownable else "@copy")
        for condition in game.conditions.values():
            self._add_derived(condition)
        for label in game.abilities.values():
            self._add_named(label, "@label")
        for term in game.terms.values():
            self._add_named(term, "@term")
        self._add_card_words()
        named = [*game.resources.values(), *game.glossary.values()][::-1]
        self._icons = {str(key): " ".join(_words(each.label)) for each in named for key in (each.icon, each.id)}

    def _add_card_words(self) -> None:
        game, lists = self.cast.game, lexicon().lists
        for pile in game.piles.values():
            for name in (pile.name, pile.plural, *pile.also, "" if pile.kind else pile.label):
                self._add(name, "@pile", pile.id)
        for pile in game.piles.values():
            for name in (*sorted(lists.get(f"{pile.kind}-piles", ())), pile.label):
                self._add(name, "@pile", pile.kind or pile.id)
        for pile in (each for each in game.piles.values() if each.kind in (None, "play")):  # "a relic" of the Relics
            self._add(singular(pile.label.lower()) * (singular(pile.label) != pile.label), "@piece", pile.id)
        for pile in (each for each in game.piles.values() if not each.kind):  # "archive a card"
            self._add(singular(pile.label.lower()), "@piling", pile.id, inflect=True)
        for word in sorted(self.cast.cards.types - lists["grammatical"]):
            self._add(word, "@type", word)
            self._add(f"non{word}", "@untype", word)
        for column in sorted(self.cast.cards.columns - game.resources.keys()):
            self._add(column.replace("_", " "), "@resource", column)
        for column in sorted(self.cast.cards.worded):
            self._add(column.replace("_", " "), "@column", column)
        for each in (*game.resources.values(), *game.conditions.values(), *game.piles.values()):  # "undamaged"
            is_state, name = each.id in game.conditions, each.label.lower()
            word = name if is_state else re.sub("(e|ion)$", "", singular(name)) + "ed"
            word = each.id if each.id in game.piles and each.id.endswith("ed") else word
            alike = next((line for line in (lists["damaged"], lists["spent"]) if word in line), {word})
            for word in sorted(alike):
                self._add(
                    word * (word != name or not is_state), "@piled" if each.id in game.piles else "@marked", each.id
                )
                self._add(f"un{word}" * (each.id not in game.piles), "@unmarked", each.id)
            self._add("ready" * (alike == lists["spent"]), "@unmarked", each.id)
        self._add("here" * bool(self.cast.cards.whereabouts), "@here", self.cast.cards.whereabouts)
        plain = (deck.name or id for id, deck in game.decks.items() if id not in self.cast.cards.deck_words)
        for word in ("card", *plain) if game.piles else ():
            self._add(word * (word == "card" or word.lower() not in self._terms), "@cards", "card")

    def _add_derived(self, condition: Named) -> None:
        """ "Stun" gives Stunned, and "their stun" is that condition."""
        for name in (condition.label, *condition.also):
            word = name.lower()
            if word.isalpha() and word not in lexicon().lists["grammatical"] and condition.name:
                for stem in sorted(plain_forms(word)):
                    for form in forms(stem) | forms(f"{word}en"):
                        self._terms[form].setdefault("@inflicts", condition.id)
                    if self._terms[stem].keys().isdisjoint(("@resource", "@card", "@step")):
                        self._terms[stem].setdefault("@condition", condition.id)

    def _add_usages(self) -> None:
        english = lexicon()
        for usage in self.usages:
            heads = {usage.head, *(word for line in english.synonyms if usage.head in line for word in line)}
            own = plain_forms(usage.head)
            for head in sorted(own | heads) if usage.head.isalpha() else ():
                first = head.split()[0]
                is_common = head in english.verb_classes or first in english.verb_classes
                if head in own or not is_common:
                    for form in forms(first):
                        self._terms[form].setdefault("@verb", head)
            if usage.verb.isalpha():
                for form in forms(usage.verb):
                    self._terms[form].setdefault("@verb", usage.verb)
            if usage.unit:
                self._add(usage.unit * self.cast.is_draw(usage.verb), "@cards", "card")  # tiles, or chips
                self._add(usage.unit, "@unit", min(singulars(usage.unit), key=len))
            alike = [word for line in english.same_way if line & usage.content for word in sorted(line)]
            for word in (*usage.words, *alike, *english.lists["slight"], *english.lists["directions"]):
                if word != usage.unit and word[0].isalpha() and word not in english.lists["joining"]:
                    for form in {*noun_forms(word), *singulars(word)}:
                        self._terms[form].setdefault("@filler", word)

    def _add_generic_words(self) -> None:
        lists = lexicon().lists
        for tag, names in (("@people", _PEOPLE), ("@period", ["periods"]), ("@statuses", ["statuses"])):
            for name in names:
                for word in lists[name]:
                    for form in noun_forms(word) | ({"people"} if word == "person" else set()):
                        if self._terms[form].keys().isdisjoint({"@role", "@single", "@statuses", "@type"}):
                            self._terms[form].setdefault(tag, word if tag == "@period" else f":{name}")
        for form in ("damage", "dmg"):
            if not self._terms[form].keys() & {"@resource", "@unit"}:
                self._terms[form]["@harm"] = "damage"
        self._terms = {word: tags for word, tags in self._terms.items() if tags}

    def _own_rules(self) -> dict[str, tuple[Series, ...]]:
        """A wording that starts with its verb takes any subject; the rest stand as whole clauses, tests or names."""
        signatures = self.cast.signatures
        patterns = [(u, as_pattern(number, u, signatures[u.verb])) for number, u in enumerate(self.usages) if u.words]
        valued = [(u, replace(pattern, means="wording(1)")) for u, pattern in patterns if u.verb in self.cast.valued]
        # What only names or asks is seldom a step by itself.
        steps = [(u, replace(each, cost=5 * self.cast.only_asks(u.verb))) for u, each in patterns]
        plain = [(u, as_pattern(n, u, signatures[u.verb], gapped=True)) for n, u in enumerate(self.usages) if u.head]
        return {
            "own-predicate": tuple(pattern for usage, pattern in steps if usage.head or usage.subject),
            "own-clause": tuple(pattern for usage, pattern in steps if not usage.head and not usage.subject),
            "own-gapped": tuple(pattern for usage, pattern in plain if len(usage.slots - {usage.subject}) > 1),
            # A name cannot begin with a slot, which could be filled by that same name, and so on for ever.
            "own-value": tuple(pattern for usage, pattern in valued if not usage.subject and usage.opens_with_word),
            "own-relative": tuple(pattern for usage, pattern in valued if usage.subject),
            "own-state": tuple(replace(each, patterns=each.patterns[1:]) for u, each in valued if u.words[0] == "is"),
            "own-test": tuple(Series((Use("own-subject"), each)) if u.subject else each for u, each in valued),
        }


@lru_cache(maxsize=8)
def _grammar(own_rules: OwnRules, own_words: frozenset[str]) -> tuple[Grammar, set[str], dict[str, list[str]]]:
    """The grammar, the tags that it uses, and the `~` tags of each word. An edited game mostly keeps all three."""
    rules = {**lexicon().rules, **dict(own_rules)}
    known = {tag for options in rules.values() for option in options for tag in tags_in(option)}
    lemmas: dict[str, list[str]] = defaultdict(list)
    for word in (tag[1:] for tag in known if tag.startswith("~")):
        stems = plain_forms(word) | singulars(word) if word in own_words else {word}
        for form in {form for stem in stems for form in forms(stem)}:
            lemmas[form].append(f"~{word}")
    return Grammar(rules), known, lemmas


def _words(name: str) -> list[str]:
    return [token.word for token in scan_string(name)]
