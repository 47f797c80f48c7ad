"""The lexicon and the grammar, read from their YAML files at first use."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from rulepress.words.english.notation import Series, Tag, read_pattern


class Lexicon:
    """What the checker knows of English before it meets a game."""

    def __init__(self) -> None:
        verbs, words, forms = (_read("lexicon", f"{name}.yaml") for name in ("verbs", "words", "forms"))
        classes = verbs["classes"].items()
        self.verb_classes = {verb: name for name, each in classes for verb in _items(each.get("words", ""))}
        self.class_meanings: dict[str, str] = {name: each["means"] for name, each in classes}
        self.particles: dict[str, str] = verbs["particles"]  # the class that a verb's class and a word after it make
        self.understood = {verb: set(_items(unsaid)) for verb, unsaid in verbs["understood"].items()}
        self.synonyms = [frozenset(_items(listed)) for listed in verbs["synonyms"]]
        self.same_way = [frozenset(line.split()) for line in _items(words["same-way"])]
        self.opposites = [frozenset(pair.split()) for pair in _items(words["opposites"])]
        self.lists = {name: frozenset(_items(listed)) for name, listed in words["lists"].items()}
        self.signals = {aspect: frozenset(_items(listed)) for aspect, listed in words["signals"].items()}
        self.irregular = {line.split()[0]: tuple(line.split()[1:]) for line in _items(forms["irregular"])}
        self.numbers: dict[str, int] = {word: int(value) for word, value in forms["numbers"].items()}
        self.implied_numbers: dict[str, int] = {word: int(value) for word, value in forms["implied"].items()}
        self.contractions = {short: tuple(full.split()) for short, full in forms["contractions"].items()}
        self.writing, cues = _read("lexicon", "writing.yaml"), _read("lexicon", "cues.yaml").items()
        self.cues: dict[Any, Any] = {mark: {key: {*each.split()} for key, each in cue.items()} for mark, cue in cues}
        self.rules = {"common-verb": tuple(map(_verb_pattern, self.verb_classes))}
        for file in sorted(entry.name for entry in files(__package__).joinpath("grammar").iterdir()):
            for name, lines in _read("grammar", file).items():
                self.rules[name] = tuple(o for line in lines.splitlines() for o in read_pattern(line.split(" # ")[0]))
        for name, listed in _read("lexicon", "phrases.yaml").items():
            self.rules[name] = tuple(Series(tuple(map(Tag, phrase.split()))) for phrase in _items(listed))
        self.joints = {dict(option.features)["is"] for option in self.rules["joint"]}  # pieces that only join others


lexicon = cache(Lexicon)


def _read(folder: str, name: str) -> Any:
    text = files(__package__).joinpath(folder, name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",") if item.strip()]


def _verb_pattern(verb: str) -> Series:
    head, *rest = verb.split()
    return Series((Tag(f"~{head}"), *map(Tag, rest)), (("lemma", verb),))
