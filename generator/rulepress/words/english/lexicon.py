"""The lexicon and the grammar, read from their YAML files at first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from rulepress.words.english.notation import Series, Tag, read_pattern


@dataclass(frozen=True)
class Lexicon:
    """What the checker knows of English before it meets a game."""

    rules: Mapping[str, tuple[Series, ...]]
    joints: frozenset[str]  # the kinds of piece that only join others
    verb_classes: Mapping[str, str]  # by the verb's plain form
    class_meanings: Mapping[str, str]
    particles: Mapping[str, str]  # the class that a verb's class and a word after it make
    understood: Mapping[str, set[str]]  # the words that go without saying, by verb
    synonyms: tuple[frozenset[str], ...]
    same_way: tuple[frozenset[str], ...]
    writing: Mapping[str, list[tuple[Any, str]]]
    cues: tuple[Mapping[str, Any], ...]
    opposites: frozenset[frozenset[str]]
    irregular: Mapping[str, tuple[str, ...]]
    numbers: Mapping[str, int]
    implied_numbers: Mapping[str, int]
    contractions: Mapping[str, tuple[str, ...]]
    lists: Mapping[str, frozenset[str]]
    signals: Mapping[str, frozenset[str]]  # by the aspect of a rule that the words could change


@cache
def lexicon() -> Lexicon:
    verbs, words, forms = (_read("lexicon", f"{name}.yaml") for name in ("verbs", "words", "forms"))
    rules = {
        name: tuple(option for line in lines.splitlines() for option in read_pattern(line.partition(" # ")[0]))
        for file in sorted(entry.name for entry in files(__package__).joinpath("grammar").iterdir())
        for name, lines in _read("grammar", file).items()
    }
    for name, listed in _read("lexicon", "phrases.yaml").items():
        rules[name] = tuple(Series(tuple(map(Tag, phrase.split()))) for phrase in _items(listed))
    classes = {verb: name for name, each in verbs["classes"].items() for verb in _items(each.get("words", ""))}
    rules["common-verb"] = tuple(map(_verb_pattern, classes))
    return Lexicon(
        rules=rules,
        joints=frozenset(dict(option.features)["is"] for option in rules["joint"]),
        verb_classes=classes,
        class_meanings={name: each["means"] for name, each in verbs["classes"].items()},
        particles=verbs["particles"],
        understood={verb: set(_items(listed)) for verb, listed in verbs["understood"].items()},
        writing=_read("lexicon", "writing.yaml"),
        cues=tuple(_read("lexicon", "cues.yaml")),
        synonyms=tuple(frozenset(_items(listed)) for listed in verbs["synonyms"]),
        same_way=tuple(frozenset(line.split()) for line in _items(words["same-way"])),
        opposites=frozenset(frozenset(pair.split()) for pair in _items(words["opposites"])),
        irregular={line.split()[0]: tuple(line.split()[1:]) for line in _items(forms["irregular"])},
        numbers={word: int(value) for word, value in forms["numbers"].items()},
        implied_numbers={word: int(value) for word, value in forms["implied"].items()},
        contractions={short: tuple(full.split()) for short, full in forms["contractions"].items()},
        lists={name: frozenset(_items(listed)) for name, listed in words["lists"].items()},
        signals={name: frozenset(_items(listed)) for name, listed in words["signals"].items()},
    )


def _read(folder: str, name: str) -> Any:
    text = files(__package__).joinpath(folder, name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",") if item.strip()]


def _verb_pattern(verb: str) -> Series:
    head, *rest = verb.split()
    return Series((Tag(f"~{head}"), *map(Tag, rest)), (("lemma", verb),))
