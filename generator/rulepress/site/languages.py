"""What a site needs in order to be one edition among several, in any language."""

import json
from collections.abc import Collection
from typing import NamedTuple

from rulepress.compose.labels import label
from rulepress.model.game import Game
from rulepress.model.language import base_language, tidy_tag
from rulepress.model.stems import WORD, stemmer

_OWN_NAMES = """ar:العربية, bg:Български, ca:Català, cs:Čeština, da:Dansk, de:Deutsch, el:Ελληνικά, en:English,
    es:Español, et:Eesti, eu:Euskara, fa:فارسی, fi:Suomi, fr:Français, he:עברית, hi:हिन्दी, hr:Hrvatski, hu:Magyar,
    id:Indonesia, it:Italiano, ja:日本語, ko:한국어, lt:Lietuvių, lv:Latviešu, nb:Norsk, nl:Nederlands, no:Norsk,
    pl:Polski, pt:Português, ro:Română, ru:Русский, sk:Slovenčina, sl:Slovenščina, sr:Српски, sv:Svenska, th:ไทย,
    tr:Türkçe, uk:Українська, ur:اردو, vi:Tiếng Việt, zh:中文"""


class LanguageLink(NamedTuple):
    """`folder` leads from this edition's root to that one's."""

    tag: str
    name: str
    folder: str
    is_current: bool


def language_links(game: Game, absent: Collection[str] = ()) -> list[LanguageLink]:
    """To each edition that is not `absent`, this one among them; none if it is alone."""
    source, up = game.source_language or game.language, "../" * bool(game.source_language)
    folders = {source: up} | {tag: f"{up}{tag}/" for tag in game.languages}
    links = [
        LanguageLink(tag.replace("_", "-"), own_name(tag), folder, tag == game.language)
        for tag, folder in folders.items()
        if tag not in absent
    ]
    return links if links[1:] else []


def own_name(tag: str) -> str:
    """What its speakers call a language."""
    names = dict(pair.strip().split(":") for pair in _OWN_NAMES.split(","))
    base, _, region = tidy_tag(tag).partition("-")
    return names[base] + f" ({region.upper()})" * bool(region) if base in names else tag


def search_language(game: Game) -> str:
    """The script that gives search its stems."""
    return "search-english" if base_language(game.language) in ("en", "eng", "english", "") else "search-stems"


def search_words() -> str:
    """What search-stems.js is told of the language."""
    keys = {"fillers": "search.fillers", "chance": "search.odds_words", "citing": "search.citing"}
    words = {name: label(key).lower().split() for name, key in keys.items()}
    return f"const WORDS = {json.dumps(words, ensure_ascii=False)};\n"


def stems_script(game: Game, text: str) -> str:
    """The stem of each word of the site."""
    stem = stemmer(game.language)
    stems = [[word, stem(word)] for word in sorted(set(WORD.findall(text.lower())))]
    return f"Rulepress.stems = {json.dumps(stems, ensure_ascii=False, separators=(',', ':'))};\n"
