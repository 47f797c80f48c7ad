"""Where a line may break between words."""

import re
import unicodedata

from rulepress.paper.typeset.thai import THAI, may_part, thai_words

IDEOGRAPH = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    r"、。，．・：；？！）］｝」』】〉》〕ー々〜～ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ…”’％%,.:;?!)\]} "
    "\u200d\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
)
_NEVER_LAST = r"（［｛「『【〈《〔“‘(\[{"
# French puts a space inside its quotation marks and before some stops, and no line breaks there.
_LATIN_BREAK = re.compile(r"(?<= )(?<! « )(?<!^« )(?=[^ ])(?![!?;:»]+(?:[ .,]|$))|(?<=[^\W\d][-/])(?=[^\W\d])")
_HAS_SPACED_MARK = re.compile(r" [ !?;:»]").search
_FIRST_OTHER_BREAK = "\u0e00"  # text below this needs no more than the Latin rule
_ANY_BREAK = (
    rf"{_LATIN_BREAK.pattern}|(?<=[—\u200b])(?=\w)"
    rf"|(?:(?<=[{IDEOGRAPH}])|(?=[{IDEOGRAPH}]))(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
)


def split_words(text: str) -> list[str]:
    """`text`, cut wherever a line may break. Each piece keeps its trailing spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        if max(text) >= _FIRST_OTHER_BREAK:
            pieces = re.split(_ANY_BREAK, text)
            return [word for piece in pieces for word in thai_words(piece)] if re.search(THAI, text) else pieces
    if "-" in text or "/" in text or "«" in text or "\0" in text or _HAS_SPACED_MARK(text):
        return _LATIN_BREAK.split(text)
    return text.replace(" ", " \0").removesuffix("\0").split("\0") if text else []


def may_break(before: str, after: str) -> bool:
    """Between two spans."""
    if before[-1:] == " " or after[:1] == " ":
        return after[:1] != " "
    if before[-1:] >= _FIRST_OTHER_BREAK and may_part(before[-1:], after[:1]):
        return True
    return len(split_words(before[-2:] + after[:1])) > len(split_words(before[-2:]))
