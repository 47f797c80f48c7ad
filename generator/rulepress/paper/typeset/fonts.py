"""A game's font families, and the chains in which one font stands in for another's missing glyphs."""

import unicodedata
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulepress.model.bundled import bundled
from rulepress.model.finding import Finding
from rulepress.model.game import Game
from rulepress.model.letters import asks_for_color, drawn, is_emoji
from rulepress.model.theme import Font
from rulepress.model.typefaces import EMOJI_FONT, FONT_OPTION, SCRIPT_FONTS, ScriptFont
from rulepress.model.values import Asset
from rulepress.paper.files import File, UnusableFile, game_file
from rulepress.paper.typeset.font_file import font_file
from rulepress.paper.typeset.typeface import BOLD, REGULAR, Shaping, Typeface, typeface

BODY_FILES = {
    (False, False): "SourceSans3-Regular",
    (True, False): "SourceSans3-Bold",
    (False, True): "SourceSans3-Italic",
    (True, True): "SourceSans3-BoldItalic",
}
HEADING_FILE = "AlegreyaSC-Bold"
CODE_FILE = "SourceCodePro-Regular"
SYMBOL_FILE = "NotoSansSymbols2-Regular"
_SCRIPT_OF = {font.file(bold): font for font in (*SCRIPT_FONTS, EMOJI_FONT) for bold in (False, True)}


def bundled_typeface(name: str = BODY_FILES[False, False], slanted: bool = False) -> Typeface:
    return typeface(File(name, bundled("fonts") / f"{name}.ttf"), slanted=slanted)


class Chain(dict[str, Typeface | None]):
    """For each letter with its marks, or emoji sequence: the first of `faces` that has it."""

    def __init__(self, faces: tuple[Typeface, ...]) -> None:
        self.faces = faces

    @cached_property
    def covers_ascii(self) -> bool:
        return all(self.faces[0].font.has(chr(code)) for code in range(32, 127))

    def __missing__(self, letter: str) -> Typeface | None:
        faces = [face for face in self.faces if face.file.digest not in _SCRIPT_OF or _serves(face, letter)]
        if asks_for_color(letter):
            faces.sort(key=lambda face: not face.font.is_colored)
        elif is_emoji(letter):  # the bundled symbols include a few, in black
            faces.sort(key=lambda face: face.file.path.parent == bundled("fonts") and not _is_emoji_font(face))
        needed = drawn(letter)
        spellings = (needed, unicodedata.normalize("NFD", needed))
        found = (face for parts in spellings for face in faces if all(map(face.font.has, parts)))
        face = self[letter] = next(found, None)
        return face


def _serves(face: Typeface, letter: str) -> bool:
    return _SCRIPT_OF[face.file.digest].serves(letter)


def _is_emoji_font(face: Typeface) -> bool:
    return face.file.digest == EMOJI_FONT.file()


class _OwnFont(NamedTuple):
    file: File
    variable: bool


class Fonts:
    """A game's font families. One that cannot be read is left out, and reported in `findings`."""

    def __init__(self, game: Game) -> None:
        self.findings: list[Finding] = []
        self._families, self._language = game.theme.fonts, game.language
        styles = [(font.regular, font.bold, font.italic, font.bold_italic) for font in self._families.values()]
        assets = [*(asset for family in styles for asset in family if asset), *game.theme.fallback]
        self._files = {asset: loaded for asset in dict.fromkeys(assets) if (loaded := self._load(game, asset))}
        self._fallback = [Font(regular=asset) for asset in game.theme.fallback]

    @property
    def key(self) -> object:
        """Changes when the content of a font file does, or the part that the theme gives it."""
        return [loaded.file.digest for loaded in self._files.values()], self._families, self._fallback, self._language

    def chain(self, family: str, bold: bool = False, italic: bool = False, tracking: float = 0.0) -> Chain:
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
            *(_script_typeface(font, bold, italic) for font in SCRIPT_FONTS),
            bundled_typeface(SYMBOL_FILE),
            *(self._pick(font, bold, italic) for font in self._families.values()),
            _script_typeface(EMOJI_FONT, bold, italic),
        )
        shaping = Shaping(self._language.replace("_", "-"), tracking, lining=family == "heading")
        return Chain(tuple(face.using(shaping) for face in dict.fromkeys(faces) if face))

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

    def _load(self, game: Game, asset: Asset) -> _OwnFont | None:
        try:
            # Only the command line can give a whole path: a game's own stay inside its folder.
            whole = Path(asset.path).resolve() if asset.at.file == FONT_OPTION else None
            file = game_file(*((whole.parent, Asset(whole.name)) if whole else (game.folder, asset)), "print-font")
            try:
                return _OwnFont(file, font_file(file, REGULAR).has_weights)
            except Exception as error:  # font parsers raise anything at all on a damaged file
                reason = "is not a whole TTF or OTF font that may be embedded"
                raise UnusableFile("print-font", reason, "use another copy of the font, in TTF or OTF form") from error
        except UnusableFile as problem:
            at = game.at if asset.at.file == FONT_OPTION else asset.at
            message = f"the font {asset.path} {problem.reason}"
            self.findings.append(Finding(problem.code, "error", at, message, help=problem.help))
            return None


def _script_typeface(font: ScriptFont, bold: bool, italic: bool) -> Typeface:
    return bundled_typeface(font.file(bold), italic and font.slants)
