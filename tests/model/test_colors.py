from colorsys import rgb_to_hsv

import pytest

from rulepress.load import scalars
from rulepress.model.colors import BLACK, WHITE, blend, contrast, mix, readable, rgb
from rulepress.paper.draw.marks import Lettering
from rulepress.paper.raster import rasterise
from rulepress.publish.run import build_games
from tests.paper.support import codes, deck_game, figures, fills, look
from tests.support import write_files


def hue(color):
    return 360 * rgb_to_hsv(*rgb(color))[0]


@pytest.mark.parametrize("yellow", ["#ffff00", "#ffd700", "#f0e68c"])
def test_yellow_darkens_to_amber_not_olive(tmp_path, yellow):
    game = deck_game(tmp_path, [{"name": "Noon", "color": yellow}], "theme: {frame: ornate}")
    assert 25 < hue(fills(game)[0].fill) < 35
    assert hue(readable(yellow, WHITE)) < 40
    assert contrast(readable(yellow, WHITE), WHITE) >= 4.5


@pytest.mark.parametrize("color", ["#c02020", "#20a040", "#2060c0", "#808080"])
def test_other_colours_darken_plainly(color):
    assert blend(color, 0.5, BLACK) == mix(color, 0.5, BLACK)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("#FF000080", "#ff000080"),
        ("#f008", "#ff000088"),
        ("#f00f", "#ff0000"),
        ("rgba(255, 0, 0, 0.5)", "#ff000080"),
        ("rgba(255, 0, 0, 1)", "#ff0000"),
        ("rgba(255, 0, 0, 128)", "#ff000080"),
        ("RGB(100% 0% 0% / 25%)", "#ff000040"),
        ("rgb(1 2 3)", "#010203"),
        ("hsla(120deg, 100%, 50%, .2)", "#00ff0033"),
        ("Transparent", "#00000000"),
        ("Steel Blue", "#4682b4"),
        ("rgba(0, 0, 0, 1.5)", None),
        ("rgba(0, 0, 0, nan)", None),
        ("rgb(300, 0, 0)", None),
        ("rgb(1, 2)", None),
    ],
)
def test_colours_are_read_as_in_css(written, meant):
    assert scalars.color(written) == meant


@pytest.mark.parametrize(
    ("box", "seen"),
    [
        ('fill: "#ff000080"', (128, 0, 127)),
        ('fill: "rgba(255, 0, 0, 0.5)", opacity: 0.5', (64, 0, 191)),
        ("fill: red 50% transparent", (128, 0, 127)),
        ("fill: transparent", (0, 0, 255)),
        ('fill: "{{ shade }}"', (0, 136, 119)),
        ("fill: color", (128, 128, 255)),
        ("fill: highlight", (128, 128, 127)),
        ('stroke: "#ff000080", stroke_width: 12mm', (128, 0, 127)),
    ],
)
def test_alpha_shows_what_lies_behind(tmp_path, box, seen):
    layout = f"boxes:\n  ground: {{fill: blue}}\n  veil: {{inset: 5mm, {box}}}\n"
    cards = [{"name": "Fog", "shade": "#0f08", "color": "rgba(255, 255, 255, 0.5)"}]
    game = deck_game(tmp_path, cards, 'theme: {highlight: "#ffff0080"}', layout=layout)
    assert look(game).getpixel((40, 250))[:3] == pytest.approx(seen, abs=2)


def test_text_is_judged_and_drawn_with_its_alpha(tmp_path):
    layout = """
        boxes:
          ground: {fill: black}
          veil: {fill: "#ffffff20"}
          name: {top: 9mm, left: 9mm, text: "{{ name }}"}
          faint: {top: 30mm, left: 9mm, text: "{{ name }}", size: 40pt, color: "#ffffff30"}
    """
    game = deck_game(tmp_path, [{"name": "Fog"}], layout=layout)
    assert figures(game, Lettering)[0].ground == "#202020" and codes(game) == ["print-contrast"]
    assert look(game).convert("L").crop((0, 160, 360, 300)).getextrema() == pytest.approx((32, 74), abs=2)


def test_on_a_sheet_a_token_and_the_site_alpha_gives_a_tint(tmp_path):
    def built(name, color):
        yaml = f"title: T\ntheme: {{accent: '{color}'}}\ntokens: {{coin: {{name: Coin, color: '{color}'}}}}"
        assert build_games([write_files(tmp_path / name / "g", {"game.yaml": yaml})], tmp_path / name / "out").ok
        css = b"".join(path.read_bytes() for path in sorted((tmp_path / name).rglob("*.css")))
        return rasterise((tmp_path / name / "out/g/print/tokens-a4.pdf").read_bytes(), (300, 424)).tobytes(), css

    assert built("clear", "#0000ff80") == built("tint", "#7f7fff")
