"""The coloured head of a sheet, a chapter or a cover, and the credits at a foot."""

from itertools import cycle

from rulepress.compose.labels import label
from rulepress.compose.texts import joined
from rulepress.model.colors import contrast, mix, on_color
from rulepress.model.game import Game
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.text import Text
from rulepress.paper.draw.marks import Artwork, Layer, Mark, Shape, Texture, rule
from rulepress.paper.kit.layout.boxes import FlowBox, padded, row, spaced, stack
from rulepress.paper.kit.layout.formatter import BODY, LABEL, STRONG, Formatter, centered
from rulepress.paper.typeset.lines import Style

TITLE = Style(size=2.05, font="heading", leading=1.05)
CORNER = 3.5


def banner(
    fmt: Formatter, title: str, width: float, *, icon: str | None = None, number: str = "", aside: str = ""
) -> FlowBox:
    """A bar with an icon or a number, the title, and a few small words at its far end."""
    own, ink, bright = _reversed(fmt)
    em, pad = fmt.size, 0.9 * fmt.size * (not fmt.low_ink)
    cells, left, side = [], pad, 2.35 * em
    if emblem := own.emblem(icon, 0, 0, side, bright):
        cells.append((left, FlowBox(side, emblem)))
        left += side + 0.6 * em
    elif number:
        style = STRONG._replace(size=TITLE.size * 0.92, leading=1)
        cells.append((left, own.text(number, own.width(number, style), style, bright)))
        left += own.width(number, style) + 0.8 * em
    small = LABEL._replace(align="right")
    spare = width - left - pad - own.width(title, TITLE) - em
    aside_width = min(own.width(aside, small), max(spare, width * 0.24)) if aside else 0.0
    measure = width - left - pad - aside_width - 0.6 * em
    cells.append((left, own.fitted(title, measure, TITLE, ink, least=1.15 * em)))
    cells.append((width - pad - aside_width, own.fitted(aside, aside_width, small, ink, lines=2)))
    bar = padded(row(cells, 0.5, side), 0.5 * em, 0.5 * em)
    if fmt.low_ink:
        return padded(bar, 0, 0.15 * em).over(Shape(0, bar.height, width, 0.15 * em, fmt.strong))
    theme = fmt.game.theme
    texture = Texture(0, 0, width, bar.height, theme.pattern, mix(ink, 0.08, own.ground))
    if theme.frame == "ornate":
        return _grounded(fmt, bar, width, texture, _keyline(width, bar.height, 0.22 * em, bright, ornate=True))
    return _grounded(fmt, padded(bar, 0, 0.26 * em), width, texture, Shape(0, bar.height, width, em, theme.highlight))


def cover_panel(fmt: Formatter, subtitle: str, width: float, height: float) -> FlowBox:
    """The game's emblem and title, over its texture or else a wallpaper of its icons."""
    game = fmt.game
    own, ink, bright = _reversed(fmt)
    pictured = game.theme.icon or game.theme.logo
    measure, size = width * 0.84, min(width * (0.092 if pictured else 0.125), height * 0.17)
    title = own.sized(size).fitted(game.title, measure, centered(TITLE._replace(size=1)), ink, lines=2, least=10)
    kind = own.sized(max(size * 0.36, 8)).text(subtitle, measure, centered(STRONG._replace(tracking=0.06)), bright)
    words = stack([title, *spaced([kind], size * 0.25)])
    side = min((height - words.height) * 0.62, width * 0.42)
    picture: tuple[Mark, ...] = own.emblem(game.theme.icon, (width - side) / 2, 0, side, bright)
    if game.theme.logo:
        fmt.report(*fmt.setter.art.findings(game.theme.logo))
        if logo := fmt.setter.art.picture(game.theme.logo):
            picture = (Artwork(width * 0.15, 0, width * 0.7, side, logo),)
    above = [FlowBox(side + size * 0.3, picture)] if picture and side > 0 else []
    content = stack([*above, row([((width - measure) / 2, words)])])
    whole = row([(0, content)], 0.5, height)
    keyline = _keyline(width, whole.height, width * 0.022, bright, ornate=game.theme.frame == "ornate")
    if fmt.low_ink:
        return whole.over(keyline)
    faint = mix(ink, 0.075, own.ground)
    if game.theme.pattern == "none":
        return _grounded(fmt, whole, width, *_wallpaper(own, width, whole.height, faint), keyline)
    # Rays and rings spread from the emblem.
    middle = (whole.height - content.height + side) / 2 if above else whole.height / 2
    reach = max(middle, whole.height - middle)
    return _grounded(
        fmt, whole, width, Texture(0, middle - reach, width, 2 * reach, game.theme.pattern, faint), keyline
    )


def version_label(game: Game) -> str:
    return f"v{game.version}" if game.version[:1].isdigit() else game.version


def credit_line(game: Game, *, icons: bool) -> Text:
    credits = game.credits
    designer = credits.designer and label("game.designed_by", designer=credits.designer)
    facts = (game.title, version_label(game), designer, credits.source, credits.url, ICON_CREDIT if icons else "")
    return joined(*facts, credits.notice, between=" · ")


def credits_foot(fmt: Formatter, width: float, size: float, *, icons: bool) -> FlowBox:
    own = fmt.about(fmt.game.credits).sized(size)
    if fmt.game.credits.notice:
        own.proofread(fmt.game.credits.notice)
    words = own.text(credit_line(fmt.game, icons=icons), width, BODY._replace(leading=1.2), own.muted)
    return padded(words, 2.5, 0).over(rule(0, 0, width, fmt.hairline, 0.4))


def _reversed(fmt: Formatter) -> tuple[Formatter, str, str]:
    """A formatter for writing on the colour itself, with a colour for words and one for ornament."""
    if fmt.low_ink:
        return fmt, fmt.strong, fmt.strong
    ink, highlight = on_color(fmt.color), fmt.game.theme.highlight
    return fmt.on(fmt.color), ink, highlight if contrast(highlight, fmt.color) >= 2.6 else ink


def _keyline(width: float, height: float, inset: float, color: str, *, ornate: bool) -> Shape:
    form, radius = ("notched", 1.3 * inset) if ornate else ("rect", 2.0)
    return Shape(
        inset, inset, width - 2 * inset, height - 2 * inset, "", color, min(0.3 + inset / 9, 1.2), radius, form
    )


def _grounded(fmt: Formatter, box: FlowBox, width: float, *ornament: Mark) -> FlowBox:
    """On the formatter's colour, framed as the theme frames cards."""
    bold = fmt.game.theme.frame == "bold"
    outline = Shape(0, 0, width, box.height, fmt.color, radius=0 if bold else CORNER)
    border = [outline._replace(fill="", stroke=fmt.ink, weight=4)] if bold else []  # the clip leaves the inner half
    return box.over(Layer(0, 0, (outline, *ornament, *border), clip=outline))


def _wallpaper(fmt: Formatter, width: float, height: float, color: str) -> tuple[Mark, ...]:
    """The game's bundled icons, or lozenges where it has few. Its own pictures may not take a tint."""
    game, step = fmt.game, width / 9
    named = (term.icon for term in game.glossary.values() if term.icon and term.icon not in game.icons)
    icons = list(dict.fromkeys(named))
    spots = [((u - v % 2 / 2 + 0.5) * step, (v + 0.5) * step) for v in range(int(height / step) + 1) for u in range(10)]
    if len(icons) < 3:
        return tuple(
            Shape(x - step / 2, y - step, step, 2 * step, stroke=color, weight=1.2, form="diamond") for x, y in spots
        )
    side = step * 0.62
    placed = zip(cycle(icons), spots)
    return tuple(mark for icon, (x, y) in placed for mark in fmt.emblem(icon, x - side / 2, y - side / 2, side, color))
