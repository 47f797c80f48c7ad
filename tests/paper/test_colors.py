from colorsys import rgb_to_hsv

import pytest

from rulepress.paper.colors import BLACK, WHITE, blend, contrast, mix, readable, rgb
from rulepress.paper.faces.marks import Fill
from tests.paper.support import deck_game, figures


def hue(color):
    return 360 * rgb_to_hsv(*rgb(color))[0]


@pytest.mark.parametrize("yellow", ["#ffff00", "#ffd700", "#f0e68c"])
def test_yellow_darkens_to_amber_not_olive(tmp_path, yellow):
    game = deck_game(tmp_path, [{"name": "Noon", "color": yellow}], "theme: {frame: ornate}")
    assert 25 < hue(figures(game, Fill)[0].color) < 35
    assert hue(readable(yellow, WHITE)) < 40
    assert contrast(readable(yellow, WHITE), WHITE) >= 4.5


@pytest.mark.parametrize("color", ["#c02020", "#20a040", "#2060c0", "#808080"])
def test_other_colours_darken_plainly(color):
    assert blend(color, 0.5, BLACK) == mix(color, 0.5, BLACK)
