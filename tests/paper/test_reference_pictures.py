import shutil

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.paper.pictures import FOLDER, PICTURES, SHOWCASE
from tests.support import edit, load_clean

TOLERANCE = 48  # of 255, once blurred: enough for another rasteriser's edges, and less than a changed letter


def difference(picture, reference):
    assert picture.size == reference.size
    blurred = (image.convert("RGB").filter(ImageFilter.BoxBlur(1)) for image in (picture, reference))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", PICTURES)
def test_the_cards_look_as_the_gallery_shows_them(name):
    found = difference(PICTURES[name](load_clean(SHOWCASE)), Image.open(FOLDER / name))
    assert found <= TOLERANCE, "if the change is meant, run: python -m tests.paper.pictures"


def test_one_changed_figure_is_beyond_the_tolerance(tmp_path):
    folder = shutil.copytree(SHOWCASE, tmp_path / "game")
    edit(folder / "game.yaml", "Spend 2", "Spend 3")
    name = "cards-layouts.png"
    assert difference(PICTURES[name](load_clean(folder)), Image.open(FOLDER / name)) > TOLERANCE
