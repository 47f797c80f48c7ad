"""Words, and their stems in the languages that Snowball knows."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from rulepress.model.language import base_language

# Marks are not `\w`, and yet Arabic, Hebrew and the Indic scripts have them within words.
WORD = re.compile(r"(?:[^\W\d_]|[\xad\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0971-\u0e4e])+")
_SNOWBALL = """ar arabic hy armenian eu basque ca catalan cs czech da danish nl dutch en english eo esperanto
    et estonian fi finnish fr french de german el greek hi hindi hu hungarian id indonesian ga irish it italian
    lt lithuanian ne nepali no norwegian nb norwegian nn norwegian fa persian pl polish pt portuguese ro romanian
    ru russian sr serbian es spanish sv swedish ta tamil tr turkish uk ukrainian yi yiddish"""


@cache
def stemmer(language: str) -> Callable[[str], str]:
    """It takes a word in lower case. In any other language, a word is its own stem."""
    import snowballstemmer

    names = _SNOWBALL.split()
    name = dict(zip(names[::2], names[1::2], strict=True)).get(base_language(language))
    return lru_cache(50_000)(snowballstemmer.stemmer(name).stemWord) if name else str
