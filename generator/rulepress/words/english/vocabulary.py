"""One game's words: its terms and verbs, added to the lexicon's, and the tags that each token gets from them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rulepress.model.rules import Named
from rulepress.words.english.inflect import forms, noun_forms, plain_forms, singulars
from rulepress.words.english.lexicon import lexicon
from rulepress.words.english.notation import Series, Use, tags_in
from rulepress.words.english.parser import Grammar
from rulepress.words.english.tokens import TextToken, scan_string
from rulepress.words.english.usages import Usage, as_pattern, read_usage
from rulepress.words.meaning.cast import Cast

# A word with one of these tags is about the game's state, so a sentence that has it is more than colour.
MECHANICAL = frozenset({"@resource", "@condition", "@unit", "@number", "@dice", "@x", "@inflicts"})
_NOT_PLAIN = MECHANICAL | {"@role", "@single", "@people", "@statuses"}
NAMES = ("@resource", "@condition", "@role", "@single")
_PEOPLE = ("players", "allies", "rivals", "targets", "teams")
_MARK_TAGS = {"•": "@bullet", "·": "@bullet", "▪": "@bullet", "◆": "@bullet", "►": "@bullet", "‣": "@bullet"}
_MARK_TAGS |= {"●": "@bullet", ">": "@greater", "<": "@less"}


class Vocabulary:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._terms: dict[str, dict[str, str]] = defaultdict(dict)  # by words, then by tag
        self._longest: dict[str, int] = {}  # the most words in a term that starts with this one
        self._add_terms()
        self.usages: list[Usage] = [
            read_usage(id, signature, wording, self.split)
            for id, signature in cast.signatures.items()
            for wording in signature.says
        ]
        self._add_usages()
        self._add_generic_words()
        self._own_words = frozenset(form for usage in self.usages for word in usage.words for form in forms(word))
        self.grammar, self._known, self._lemmas = _grammar(tuple(self._own_rules().items()), self._own_words)
        self._tags: dict[tuple[str, str, bool], frozenset[str]] = {}

    def split(self, text: str) -> list[TextToken]:
        return self.join_terms(list(scan_string(text)))

    def join_terms(self, tokens: list[TextToken]) -> list[TextToken]:
        """Makes one token of a name of several words, and a term of an icon that stands for one."""
        joined: list[TextToken] = []
        index = 0
        while index < len(tokens):
            token, width = tokens[index], 1
            for length in range(min(self._longest.get(token.word, 1), len(tokens) - index), 1, -1):
                run = tokens[index : index + length]
                if (words := " ".join(part.word for part in run)) in self._terms:
                    token = TextToken(" ".join(part.text for part in run), words, token.start, run[-1].end)
                    width = length
                    break
            joined.append(token)
            index += width
        return list(self._read_icons(joined)) if any(token.kind == "icon" for token in joined) else joined

    def _read_icons(self, tokens: list[TextToken]) -> Iterator[TextToken]:
        """An icon beside a name decorates it. By itself it stands for the name, and a row of them for an amount."""
        for index, token in enumerate(tokens):
            if token.kind != "icon":
                yield token
                continue
            word = self._icons.get(token.word, token.word)
            ids = set(self._terms.get(word, {}).values())
            beside = [other for other in tokens[max(index - 1, 0) : index + 2] if other.kind != "icon"]
            if index and tokens[index - 1].kind == "icon" and tokens[index - 1].word == token.word:
                continue
            if ids and all(ids.isdisjoint(self._terms.get(other.word, {}).values()) for other in beside):
                row = next(
                    (n for n, other in enumerate(tokens[index:]) if other.word != token.word), len(tokens) - index
                )
                end = tokens[index + row - 1].end
                if row > 1:
                    yield TextToken(str(row), str(row), token.start, end, row, "digits")
                yield TextToken(word.title(), word, token.start, end)

    def tag(self, token: TextToken, opens_sentence: bool) -> None:
        capital = token.text[:1].isupper() and not opens_sentence
        key = (token.word, token.kind, capital)
        if key not in self._tags:
            self._tags[key] = frozenset(self._tags_of(token, capital))
        token.tags, token.terms = self._tags[key], self._terms.get(token.word, token.terms)

    def _tags_of(self, token: TextToken, capital: bool) -> set[str]:
        word, lists = token.word, lexicon().lists
        if token.kind == "dice":
            return {"@dice"}
        tags = {word, *self._terms.get(word, ()), *self._lemmas.get(word, ()), _MARK_TAGS.get(word, "")}
        if capital and not tags.isdisjoint(NAMES) and self._own_words.isdisjoint(singulars(word)):
            tags = {tag for tag in tags if tag.startswith("@")}  # "if Wanted" is not "if wanted"
        elif capital and word.endswith(("ed", "ing")) and "@verb" not in tags and "@step" not in tags:
            tags = {tag for tag in tags if not tag.startswith("~")}  # "is Bleeding" names a condition
        if token.number is not None:
            tags |= {"@number", str(token.number), "@zero" if token.number == 0 else ""}
            tags.add("@dozen" if word in ("dozen", "hundred", "thousand") else "")
        elif word == "x":
            tags.add("@x")
        elif token.kind == "word" and word not in lists["grammatical"] and tags.isdisjoint(_NOT_PLAIN):
            is_name = capital and word not in lists["commonplace"] and "@step" not in tags
            tags |= {"@plain", "@name" if is_name else "", "@adverb" if _is_adverb(word) else ""}
        return tags & self._known

    def _add(self, name: str, tag: str, id: str, inflect: bool = False) -> None:
        words = [token.word for token in scan_string(name)]
        if not words:
            return
        phrase = " ".join(words)
        variants = forms(phrase) if inflect else {*noun_forms(phrase), *singulars(phrase)}
        self._terms[phrase][tag] = self._terms[phrase].get(tag, id) if inflect else id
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
            tag = "@role" if not members else "@statuses" if members[0] in game.conditions else "@deeds"
            if group.name or tag == "@deeds":
                self._add_named(group, tag)
        for resource in game.resources.values():
            self._add_named(resource, "@resource")
        for condition in game.conditions.values():
            self._add_named(condition, "@condition")
        for id in cast.measures:
            for name in (game.verbs[id].label, *game.verbs[id].unit):
                self._add(name, "@resource", id)
        for called in (*game.verbs.values(), *game.actions.values()):
            for name in filter(None, (called.label, called.plural, *called.also, *called.formerly)):
                if called.name or " " not in name:
                    self._add(name, "@step", called.id, inflect=True)
        for card in game.playable.values():
            if card.name and (card.id in game.actions or card.rules or card.needs):
                self._add(card.name, "@card", card.id)
        for condition in game.conditions.values():
            self._add_derived(condition)
        held: list[Named] = [*game.conditions.values(), *game.resources.values()]
        self._icons = {str(named.icon): " ".join(t.word for t in scan_string(named.label)) for named in held}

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
                        if self._terms[form].keys().isdisjoint({"@role", "@single", "@statuses"}):
                            self._terms[form].setdefault(tag, word if tag == "@period" else f":{name}")
        for form in ("damage", "dmg"):
            if not self._terms[form].keys() & {"@resource", "@unit"}:
                self._terms[form]["@harm"] = "damage"
        self._terms = {word: tags for word, tags in self._terms.items() if tags}

    def _own_rules(self) -> dict[str, tuple[Series, ...]]:
        """A wording that starts with its verb takes any subject; the rest stand as whole clauses, tests or names."""
        patterns = [
            (usage, as_pattern(number, usage, self.cast.signatures[usage.verb]))
            for number, usage in enumerate(self.usages)
            if usage.words
        ]
        valued = [(usage, pattern) for usage, pattern in patterns if usage.verb in self.cast.valued]
        return {
            "own-predicate": tuple(pattern for usage, pattern in patterns if usage.head or usage.subject),
            "own-clause": tuple(pattern for usage, pattern in patterns if not usage.head and not usage.subject),
            # A name cannot begin with a slot, which could be filled by that same name, and so on for ever.
            "own-value": tuple(pattern for usage, pattern in valued if not usage.subject and usage.opens_with_word),
            "own-test": tuple(
                Series((Use("own-subject"), pattern)) if usage.subject else pattern for usage, pattern in valued
            ),
        }


@lru_cache(maxsize=8)
def _grammar(
    own_rules: tuple[tuple[str, tuple[Series, ...]], ...], own_words: frozenset[str]
) -> tuple[Grammar, set[str], dict[str, list[str]]]:
    """The grammar, the tags that it uses, and the `~` tags of each word. An edited game mostly keeps all three."""
    rules = {**lexicon().rules, **dict(own_rules)}
    known = {tag for options in rules.values() for option in options for tag in tags_in(option)}
    lemmas: dict[str, list[str]] = defaultdict(list)
    for word in (tag[1:] for tag in known if tag.startswith("~")):
        stems = plain_forms(word) | singulars(word) if word in own_words else {word}
        for form in {form for stem in stems for form in forms(stem)}:
            lemmas[form].append(f"~{word}")
    return Grammar(rules), known, lemmas


def _is_adverb(word: str) -> bool:
    return bool(re.fullmatch(r"\w{3,}ly", word)) and word not in lexicon().lists["weighty-adverbs"]
