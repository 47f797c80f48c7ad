"""The bundled fonts for emoji and further scripts, which paper and site open only when a text needs them."""

import re
from typing import NamedTuple

EMOJI_CREDIT = "Emoji from Twemoji, CC BY 4.0"
FONT_OPTION = "/--font"  # in place of the file in which a font was named; no file of a game has a whole path


class ScriptFont(NamedTuple):
    """`letters` are the ranges that it is used for, as in a pattern's brackets."""

    name: str
    letters: str
    licence: str
    styles: tuple[str, ...] = ("Regular", "Bold")
    slants: bool = True

    def file(self, bold: bool = False) -> str:
        return f"{self.name.replace(' ', '')}-{self.styles[-bold]}"

    def serves(self, text: str) -> bool:
        return max(text, default="") >= "\u0590" and bool(re.search(f"[{self.letters}]", text))


ARABIC = "\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
SCRIPT_FONTS = (
    ScriptFont("Noto Sans Arabic", ARABIC, "NotoSansArabic-OFL.txt", slants=False),
    ScriptFont("Noto Sans Hebrew", "\u0590-\u05ff\u20aa\ufb1d-\ufb4f", "NotoSansHebrew-OFL.txt"),
    ScriptFont("Noto Sans Devanagari", "\u0900-\u097f\u1cd0-\u1cff\ua8e0-\ua8ff", "NotoSansDevanagari-OFL.txt"),
    ScriptFont("Noto Sans Thai Looped", "\u0e00-\u0e7f", "NotoSansThaiLooped-OFL.txt"),
)
_EMOJI = "\u203c\u2049\u20e3\u2139\u2194-\u21aa\u231a-\u23fa\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55"
EMOJI_FONT = ScriptFont(
    "Twemoji",
    f"{_EMOJI}\u3030\u303d\u3297\u3299\ufe0f\U0001f000-\U0001faff",
    "Twemoji-LICENSE.txt",
    ("Regular",),
    False,
)
