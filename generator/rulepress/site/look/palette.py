"""Light and dark colours from any theme. Each keeps its hue, and is made lighter or darker until it can be read."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass, fields

from rulepress.model.colors import BLACK, WHITE, contrast, from_rgb, luminance, mix, over, rgb
from rulepress.model.meaning import ByMeaning
from rulepress.model.theme import Theme

READABLE = 5.5  # WCAG asks 4.5; the rest is room for the tints that text is set on
COMFORTABLE = 11.0  # for body text


@dataclass(frozen=True, eq=False, repr=False)
class Scheme(ByMeaning):
    """Each field is a CSS variable of the same name."""

    page: str
    panel: str  # boxes on the page
    well: str  # the ground with least contrast: table heads, code, chips
    line: str
    ink: str
    muted: str
    accent: str  # links and headings
    highlight: str  # the second colour, as text
    band: str  # the header and the home page's banner
    band_edge: str  # the far end of the banner's gradient
    on_band: str


def light_scheme(theme: Theme) -> Scheme:
    page = _shade(theme.paper, max(0.975, _lightness(theme.paper)), most_saturation=0.5)
    well = _shade(theme.paper, 0.935, most_saturation=0.3)
    line = _shade(theme.paper, 0.86, most_saturation=0.18)
    return _scheme(theme, page, WHITE, well, line, shifted(theme.ink, well, COMFORTABLE), theme.accent)


def dark_scheme(theme: Theme) -> Scheme:
    page, panel, well, line = (_shade(theme.accent, level, most_saturation=0.16) for level in (0.085, 0.12, 0.16, 0.24))
    ink = shifted(_shade(theme.paper, 0.91, most_saturation=0.2), well, COMFORTABLE)
    band = shifted(_shade(theme.accent, min(0.21, _lightness(theme.accent)), most_saturation=0.55), WHITE, 9)
    # A logo may only show against the accent that it was drawn for.
    return _scheme(theme, page, panel, well, line, ink, theme.accent if theme.logo else band)


def _scheme(theme: Theme, page: str, panel: str, well: str, line: str, ink: str, band: str) -> Scheme:
    on_band = WHITE if contrast(WHITE, band) >= 2.6 else "#17151a"
    band = shifted(band, on_band, 6.5)
    return Scheme(
        page=page,
        panel=panel,
        well=well,
        line=line,
        ink=ink,
        muted=shifted(mix(page, 0.34, ink), well),
        accent=legible_tone(theme.accent, well),
        highlight=legible_tone(theme.highlight, well),
        band=band,
        band_edge=mix(BLACK, 0.5, band) if on_band == WHITE else mix(WHITE, 0.45, band),
        on_band=on_band,
    )


def palette_css(theme: Theme, tones: set[str]) -> str:
    """The theme's variables, and a `tone-` class for each colour that a term or card has."""
    light, dark = light_scheme(theme), dark_scheme(theme)
    lines = [":root {"]
    for name in (entry.name for entry in fields(Scheme)):
        lines.append(f"  --{name.replace('_', '-')}: light-dark({getattr(light, name)}, {getattr(dark, name)});")
    on_ornament = max(("#17151a", WHITE), key=lambda color: contrast(color, theme.highlight))
    lines += [f"  --ornament: {shifted(theme.highlight, on_ornament)};", f"  --on-ornament: {on_ornament};", "}"]
    for color in sorted(tones):
        both = f"{legible_tone(color, light.well)}, {legible_tone(color, dark.well)}"
        lines.append(f".{tone_class(color)} {{ --tone: light-dark({both}); }}")
    return "\n".join(lines) + "\n"


def tone_class(color: str) -> str:
    return "tone-" + color.removeprefix("#")


def legible_tone(color: str, ground: str) -> str:
    """On a dark ground, a colour that only just passes looks muddy, so it is lifted further."""
    return shifted(color, ground, READABLE if luminance(ground) > 0.18 else 6.5)


def shifted(color: str, ground: str, ratio: float = READABLE) -> str:
    """`color`, moved away from `ground` until their contrast reaches `ratio`."""
    step = -0.01 if luminance(ground) > 0.18 else 0.01
    level, moved = _lightness(color), over(color)
    while contrast(moved, ground) < ratio and 0 <= level <= 1:
        level += step
        moved = _shade(color, min(1, max(0, level)))
    return moved


def _shade(color: str, lightness: float, most_saturation: float = 1.0) -> str:
    hue, _, saturation = rgb_to_hls(*rgb(color))
    return from_rgb(*hls_to_rgb(hue, lightness, min(saturation, most_saturation)))


def _lightness(color: str) -> float:
    return rgb_to_hls(*rgb(color))[1]
