"""Colours and fonts."""

from io import BytesIO

from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.model.bundled import bundled
from rulepress.model.colors import contrast, mix
from rulepress.model.theme import Theme
from rulepress.site.look.palette import dark_scheme, legible_tone, light_scheme
from tests.site.samples import site_of
from tests.support import EXAMPLES, make_game

colors = st.binary(min_size=3, max_size=3).map(lambda rgb: "#" + rgb.hex())


def test_contrast_is_wcags():
    assert round(contrast("#000000", "#ffffff")) == 21
    assert round(contrast("#767676", "#ffffff"), 2) == 4.54


@settings(derandomize=True, deadline=None, max_examples=EXAMPLES)
@given(colors, colors, colors, colors, colors)
def test_any_theme_can_be_read_in_both_schemes(accent, highlight, ink, paper, tone):
    theme = Theme(accent=accent, highlight=highlight, ink=ink, paper=paper)
    for scheme in (light_scheme(theme), dark_scheme(theme)):
        tints = (mix(scheme.accent, 0.11, scheme.page), mix(highlight, 0.08, scheme.page))
        for ground in (scheme.page, scheme.panel, scheme.well, *tints):
            for text in (scheme.ink, scheme.muted, scheme.accent, legible_tone(tone, scheme.well)):
                assert contrast(text, ground) >= 4.5
        assert min(contrast(scheme.on_band, scheme.band), contrast(scheme.on_band, scheme.band_edge)) >= 4.5


def test_a_readable_accent_is_kept_as_it_is():
    assert light_scheme(Theme(accent="#27496d")).accent == light_scheme(Theme(accent="#27496d")).band == "#27496d"


def fonts_of(files):
    return {path.removeprefix("assets/fonts/") for path in files if path.startswith("assets/fonts/")}


def test_only_the_scripts_in_use_are_published(tmp_path):
    english = fonts_of(site_of(make_game(tmp_path, "title: Salt")))
    russian = fonts_of(site_of(make_game(tmp_path, "title: Соль")))
    assert english and all("-latin-" in name and "-ext" not in name for name in english)
    assert russian - english == {name.replace("latin", "cyrillic") for name in english}


def test_a_heavy_font_is_subset_once_and_keeps_its_licence(tmp_path):
    heavy = (bundled("fonts") / "AlegreyaSC-Bold.ttf").read_bytes()
    store = {}

    def build(title):
        yaml = f"title: {title}\ntheme: {{fonts: {{heading: fonts/own.ttf}}}}"
        game = make_game(tmp_path, yaml, {"fonts/own.ttf": heavy, "fonts/Own-OFL.txt": "A licence."})
        return site_of(game, remember=lambda key, make: store.get(key) or store.setdefault(key, make()))

    files = build("Ж Salt")
    subset = files["assets/fonts/heading-regular.woff"]
    characters = TTFont(BytesIO(subset)).getBestCmap()
    assert len(subset) < len(heavy) / 4
    assert ord("Ж") in characters and ord("Щ") not in characters
    assert files["assets/licences/Own-OFL.txt"] == b"A licence."
    remembered = len(store)
    build("Ж Pepper, Quince & Złoty")
    assert len(store) == remembered > 0
