"""Finds the words of Thai, which is written without spaces, with the dictionary that browsers use."""

import re
from functools import cache

from rulepress.model.bundled import bundled
from rulepress.model.letters import extends

THAI = "[\u0e01-\u0e4e]"
LONGEST_WORD = 24
SURE_WORD = 4  # characters; a shorter match beside unknown letters is more likely part of a foreign name
_NEVER_FIRST, _NEVER_LAST = "ฯะาๅๆ", "เแโใไั"


def thai_words(piece: str) -> list[str]:
    cuts = [run.start() + cut for run in re.finditer(f"{THAI}+", piece) for cut in _cuts(run[0])]
    return [piece[start:end] for start, end in zip([0, *cuts], [*cuts, len(piece)], strict=True)]


def may_part(before: str, after: str) -> bool:
    """Whether both characters are Thai, and not of one syllable."""
    if not re.fullmatch(f"{THAI}{{2}}", before + after):
        return False
    return not (before in _NEVER_LAST or after in _NEVER_FIRST or extends(after))


def _cuts(text: str) -> list[int]:
    """Of all readings, the one with the fewest unknown letters, and then the fewest words."""
    words = _dictionary()
    edges = [0, *(index for index in range(1, len(text)) if may_part(text[index - 1], text[index])), len(text)]
    best = {len(text): (0, 0, len(text))}  # from each edge on: unknown letters, words, and the next edge
    for index in reversed(range(len(edges) - 1)):
        start, following = edges[index], edges[index + 1 : index + LONGEST_WORD]
        known = [(best[end][0], best[end][1] + 1, -end) for end in following if text[start:end].rstrip("ๆฯ") in words]
        unknown, count, end = min([*known, (best[following[0]][0] + 1, best[following[0]][1] + 1, -following[0])])
        best[start] = unknown, count, -end
    cuts, start = [], 0
    while (cut := best[start][2]) < len(text):
        pair = [word.rstrip("ๆฯ") for word in (text[start:cut], text[cut : best[cut][2]])]
        if all(word in words for word in pair) or any(word in words and len(word) >= SURE_WORD for word in pair):
            cuts.append(cut)
        start = cut
    return cuts


@cache
def _dictionary() -> frozenset[str]:
    import gzip

    lines = gzip.decompress((bundled("fonts") / "ThaiWords.txt.gz").read_bytes()).decode().splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
