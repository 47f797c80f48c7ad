"""Typefaces, and the families in which one stands in for another's missing glyphs."""

import re
from functools import cache, cached_property, lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfbase.ttfonts import TTFont

from rulepress.model.bundled import bundled
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.theme import Font
from rulepress.model.values import Asset
from rulepress.paper.files import File, UnusableFile, game_file
from rulepress.paper.typeset.font_damage import is_half_copied

REGULAR, BOLD = 400, 700
SUBSET_SIZE = 256
BODY_FILES = {
    (False, False): "SourceSans3-Regular",
    (True, False): "SourceSans3-Bold",
    (False, True): "SourceSans3-Italic",
    (True, True): "SourceSans3-BoldItalic",
}
HEADING_FILE = "AlegreyaSC-Bold"
CODE_FILE = "SourceCodePro-Regular"
SYMBOL_FILE = "NotoSansSymbols2-Regular"


def _character_map(font_name: str, subset: Any, original: Any = ttfonts.makeToUnicodeCMap) -> str:
    """reportlab writes characters past U+FFFF without surrogates, which spoils copying and searching them."""
    return re.sub(
        r"<(\w{5,6})>", lambda code: f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>", original(font_name, subset)
    )


ttfonts.makeToUnicodeCMap = _character_map  # type: ignore[assignment]


class Typeface:
    """One font file at one weight. Bold and italic are imitated where the family has no file for them."""

    def __init__(self, file: File, weight: int, thickened: bool, slanted: bool) -> None:
        self.file, self.weight, self.thickened, self.slanted = file, weight, thickened, slanted

    @cached_property
    def font(self) -> Any:
        """The registered reportlab font. The file is not parsed until a character needs it."""
        return _register(self.file, self.weight)

    @cached_property
    def cap_height(self) -> float:
        return min(max(float(self.font.face.capHeight) / 1000, 0.5), 0.76)

    def has(self, character: str) -> bool:
        return bool(self.font.face.charToGlyph.get(ord(character)))

    def width(self, text: str) -> float:
        """In ems."""
        return float(sum(map(self.font.face.getCharWidth, map(ord, text)))) / 1000

    def __repr__(self) -> str:
        return f"<{self.file.digest} {self.weight} {self.thickened:d}{self.slanted:d}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return typeface, (self.file, self.weight, self.thickened, self.slanted)


def typeface(file: File, weight: int = REGULAR, thickened: bool = False, slanted: bool = False) -> Typeface:
    return _one_typeface(str(file.path), file, weight, thickened, slanted)


@cache
def _one_typeface(path: str, file: File, weight: int, thickened: bool, slanted: bool) -> Typeface:
    return Typeface(file, weight, thickened, slanted)


def bundled_typeface(name: str = BODY_FILES[False, False], slanted: bool = False) -> Typeface:
    return typeface(File(name, bundled("fonts") / f"{name}.ttf"), slanted=slanted)


@lru_cache(256)
def _register(file: File, weight: int) -> Any:
    name = f"{file.digest}-{weight}"
    data = file.path.read_bytes()
    if file.path.parent != bundled("fonts") and is_half_copied(data):
        raise ValueError("its end is zeros")
    font: Any = TTFont(name, BytesIO(data)) if data[:4] in (b"\0\1\0\0", b"true") else None
    if font is None or "fvar" in font.face.table:
        from rulepress.paper.typeset.outlines import OutlineFont

        font = OutlineFont(name, data, weight, file.path.name)
    elif file.path.parent != bundled("fonts"):
        _read_every_glyph(font.face)
    if file.path.parent != bundled("fonts"):
        # reportlab takes two fonts with one PostScript name for the same font.
        font.face.name += f"-{file.digest[:6]}{weight}".encode()
    # Most documents use the same subset, ASCII, and a picture of a card is a document of its own.
    make_subset = lru_cache(8)(font.face.makeSubset)
    font.face.makeSubset = lambda characters: make_subset(tuple(characters))
    pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(name)


def _read_every_glyph(face: Any) -> None:
    """reportlab reads a glyph only as it finishes a PDF, which is too late to report a damaged file."""
    characters = list(face.charToGlyph)
    for start in range(0, len(characters), SUBSET_SIZE):
        face.makeSubset(characters[start : start + SUBSET_SIZE])


class _FontFile(NamedTuple):
    file: File
    variable: bool


class Fonts:
    """A game's font families. One that cannot be read is left out, and reported in `findings`."""

    def __init__(self, game: Game) -> None:
        self.findings: list[Finding] = []
        self._families = game.theme.fonts
        styles = [(font.regular, font.bold, font.italic, font.bold_italic) for font in self._families.values()]
        assets = [*(asset for family in styles for asset in family if asset), *game.theme.fallback]
        self._files = {asset: loaded for asset in dict.fromkeys(assets) if (loaded := self._load(game, asset))}
        self._fallback = [Font(regular=asset) for asset in game.theme.fallback]

    @property
    def key(self) -> object:
        """Changes when the content of a font file does, or the part that the theme gives it."""
        return [loaded.file.digest for loaded in self._files.values()], self._families, self._fallback

    def chain(self, family: str, bold: bool = False, italic: bool = False) -> tuple[Typeface, ...]:
        """The typefaces to try for each character, best first."""
        own = self._pick(self._families.get(family), bold, italic)
        if family == "heading" and not own:
            own = bundled_typeface(HEADING_FILE, slanted=italic)
        elif family == "code" and not own:
            own = bundled_typeface(CODE_FILE)
        elif family == "heading" and own and own.thickened:  # a display face is heavy enough as it is
            own = self._pick(self._families[family], False, italic)
        bold = bold or family == "heading"
        faces = (
            own,
            self._pick(self._families.get("body"), bold, italic),
            bundled_typeface(BODY_FILES[bold, italic]),
            *(self._pick(font, bold, italic) for font in self._fallback),
            bundled_typeface(SYMBOL_FILE),
            *(self._pick(font, bold, italic) for font in self._families.values()),
        )
        return tuple(dict.fromkeys(face for face in faces if face))

    def _pick(self, font: Font | None, bold: bool, italic: bool) -> Typeface | None:
        if font is None:
            return None
        styles = {(True, True): font.bold_italic, (False, True): font.italic, (True, False): font.bold}
        for is_bold, is_italic in ((bold, italic), (False, italic), (bold, False), (False, False)):
            asset = styles.get((is_bold, is_italic), font.regular)
            if asset and (loaded := self._files.get(asset)):
                weight = BOLD if bold and loaded.variable else REGULAR
                thickened = bold and not is_bold and not loaded.variable
                return typeface(loaded.file, weight, thickened, italic and not is_italic)
        return None

    def _load(self, game: Game, asset: Asset) -> _FontFile | None:
        try:
            file = game_file(game.folder, asset, "print-font")
            try:
                return _FontFile(file, getattr(_register(file, REGULAR), "has_weights", False))
            except Exception as error:  # font parsers raise anything at all on a damaged file
                reason = "is not a whole TTF or OTF font that may be embedded"
                raise UnusableFile("print-font", reason, "use another copy of the font, in TTF or OTF form") from error
        except UnusableFile as problem:
            message = f"the font {asset.path} {problem.reason}"
            self.findings.append(Finding(problem.code, "error", asset.at, message, help=problem.help))
            return None
