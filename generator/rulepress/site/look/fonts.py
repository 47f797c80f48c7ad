"""Web fonts: the bundled ones for the scripts that a game is written in, or the game's own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from io import BytesIO

from rulepress.compose.labels import label
from rulepress.model.bundled import bundled
from rulepress.model.game import Game
from rulepress.model.letters import asks_for_color, is_emoji, letters_of
from rulepress.model.record import fingerprint
from rulepress.model.theme import Font
from rulepress.model.typed import typed_strings
from rulepress.model.typefaces import EMOJI_FONT, SCRIPT_FONTS, ScriptFont
from rulepress.model.values import Asset
from rulepress.site.inputs import Remember
from rulepress.site.look.pictures import data_uri

SUBSET_ABOVE = 120_000  # bytes; a lighter font is published as it is
# Always kept in a subset, so that ordinary edits never call for a new one.
EVERYDAY = frozenset(map(chr, [*range(0x20, 0x180), *range(0x2010, 0x2027), 0xD7, 0x2192, 0x2212]))
SCRIPTS = {
    "latin": "0000-00FF 0131 0152-0153 02BB-02BC 02C6 02DA 02DC 2000-206F 20AC 2122 2191 2193 2212 2215",
    "latin-ext": "0100-0130 0132-0151 0154-02BA 1E00-1E9F 1EF2-1EFF 20A0-20AB",
    "vietnamese": "0102-0103 0110-0111 0128-0129 0168-0169 01A0-01A1 01AF-01B0 1EA0-1EF9",
    "greek": "0370-03FF",
    "cyrillic": "0400-045F 0490-0491 04B0-04B1 2116",
}


@dataclass(frozen=True)
class Bundled:
    name: str
    stem: str
    licence: str
    styles: tuple[tuple[int, str], ...]


BUNDLED = {
    "body": Bundled(
        "Source Sans 3",
        "source-sans-3",
        "SourceSans3-OFL.txt",
        ((400, "normal"), (400, "italic"), (700, "normal"), (700, "italic")),
    ),
    "heading": Bundled("Alegreya SC", "alegreya-sc", "AlegreyaSC-OFL.txt", ((700, "normal"),)),
}


@dataclass(frozen=True)
class WebFont:
    """One font file. `family` is body, heading, fallback, script or emoji."""

    family: str
    file: str
    data: bytes = field(repr=False)
    descriptors: str

    def css(self, url: str) -> str:
        source = f'font-family: "Game {self.family}"; src: url("{url}"); font-display: swap'
        return f"@font-face {{ {source}; {self.descriptors} }}\n"


def web_faces(game: Game, text: str, remember: Remember) -> Iterator[WebFont]:
    """The faces that `text`, all the words of a site, needs."""
    characters = frozenset(text)
    for family, default in BUNDLED.items():
        own = game.theme.fonts.get(family)
        if own and (game.folder / own.regular.path).is_file():
            yield from _own_family(game, family, own, characters, remember)
        else:
            yield from _bundled_family(family, default, "".join(characters))
    for number, asset in enumerate(game.theme.fallback, 1):
        if face := _own_face(game, asset, "fallback", f"fallback-{number}", "", characters, remember):
            yield face
    for font in SCRIPT_FONTS:
        for weight in (400, 700) if font.serves(text) else ():
            file = f"{font.file(weight > 400)}.ttf"
            descriptors = f"font-weight: {weight}; unicode-range: {_unicode_range(font.letters)};"
            yield WebFont("script", file, (bundled("fonts") / file).read_bytes(), descriptors)
    if emoji := _emoji(text):
        cut = partial(_subset, (bundled("fonts") / f"{EMOJI_FONT.file()}.ttf").read_bytes(), emoji)
        yield WebFont("emoji", "emoji.woff", remember(fingerprint("emoji", emoji), cut), "font-weight: 100 900;")


def _unicode_range(letters: str) -> str:
    """With the joiners and the dotted circle, which a script's letters must find in their own font."""
    spans = re.findall("(.)(?:-(.))?", f"{letters}\u200c-\u200f\u25cc")
    return ", ".join(f"U+{ord(first):X}-{ord(last or first):X}" for first, last in spans)


def _emoji(text: str) -> str:
    """The characters of those that paper prints in colour."""
    letters = {letter for word in set(text.split()) if EMOJI_FONT.serves(word) for letter in letters_of(word)}
    return "".join(sorted({c for letter in letters if asks_for_color(letter) or is_emoji(letter) for c in letter}))


def game_words(game: Game) -> str:
    """All that it says beyond ASCII, with one of the labels of its language."""
    return " ".join([label("titles.contents"), *(typed.source.text for typed in typed_strings(game))])


def further_fonts(game: Game) -> list[ScriptFont]:
    words = game_words(game)
    return [font for font in SCRIPT_FONTS if font.serves(words)] + [EMOJI_FONT] * bool(_emoji(words))


def _bundled_family(family: str, font: Bundled, characters: str) -> Iterator[WebFont]:
    for script, ranges in SCRIPTS.items():
        pattern = re.sub(r"(\w{4}) ?", r"\\u\1", ranges)
        if script != "latin" and not re.search(f"[{pattern}]", characters):
            continue
        unicode_range = ", ".join(f"U+{span}" for span in ranges.split())
        for weight, style in font.styles:
            file = f"{font.stem}-{script}-{weight}-{style}.woff2"
            descriptors = f"font-weight: {weight}; font-style: {style}; unicode-range: {unicode_range};"
            yield WebFont(family, file, (bundled("site") / "fonts" / file).read_bytes(), descriptors)


def _own_family(
    game: Game, family: str, font: Font, characters: frozenset[str], remember: Remember
) -> Iterator[WebFont]:
    # A display face stands for every weight, since a browser's imitation of bold would smear it.
    variable = b"fvar" in (game.folder / font.regular.path).read_bytes()[:1024]
    upright = "100 900" if not font.bold and (variable or family == "heading") else "400"
    styles = {
        "regular": (font.regular, f"font-weight: {upright};"),
        "bold": (font.bold, "font-weight: 700;"),
        "italic": (font.italic, f"font-weight: {upright}; font-style: italic;"),
        "bold-italic": (font.bold_italic, "font-weight: 700; font-style: italic;"),
    }
    for style, (asset, descriptors) in styles.items():
        if asset and (face := _own_face(game, asset, family, f"{family}-{style}", descriptors, characters, remember)):
            yield face


def inlined(faces: Iterable[WebFont]) -> str:
    """For a page that stands alone."""
    return "".join(face.css(data_uri("font/" + face.file.rpartition(".")[2], face.data)) for face in faces)


def _own_face(
    game: Game, asset: Asset, family: str, stem: str, descriptors: str, characters: frozenset[str], remember: Remember
) -> WebFont | None:
    path = game.folder / asset.path
    if not path.is_file():
        return None
    data = path.read_bytes()
    if len(data) <= SUBSET_ABOVE:
        return WebFont(family, stem + (".otf" if data.startswith(b"OTTO") else ".ttf"), data, descriptors)
    kept = "".join(sorted(EVERYDAY | characters))
    subset = remember(fingerprint("web font", sha256(data).hexdigest(), kept), partial(_subset, data, kept))
    return WebFont(family, f"{stem}.woff", subset, descriptors)


def _subset(data: bytes, kept: str) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(hinting=False, name_IDs=["*"])  # the names hold the copyright and licence
    options.drop_tables += ["FFTM"]  # FontForge's dates, which it would otherwise complain of
    options.layout_features += ["lnum", "tnum"]
    font = TTFont(BytesIO(data), recalcTimestamp=False, fontNumber=0)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=kept)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(packed := BytesIO())
    return packed.getvalue()


def font_licences(game: Game) -> dict[str, bytes]:
    """By file name: the licences of the bundled fonts in use, and any that lie beside the game's own."""
    licences = {
        font.licence: (bundled("fonts") / font.licence).read_bytes()
        for family, font in BUNDLED.items()
        if family not in game.theme.fonts
    }
    licences |= {font.licence: (bundled("fonts") / font.licence).read_bytes() for font in further_fonts(game)}
    assets = [*(font.regular for font in game.theme.fonts.values()), *game.theme.fallback]
    for folder in sorted({(game.folder / asset.path).parent for asset in assets}):
        for path in sorted(folder.glob("*.txt")):
            inside = path.is_file() and path.resolve().is_relative_to(game.folder.resolve())
            if inside and re.fullmatch(r"[\w.-]*(ofl|licen[cs]e)[\w.-]*", path.name, re.I | re.A):
                licences[path.name] = path.read_bytes()
    return licences
