import re
from io import BytesIO

import pytest
from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from rulepress.compose.dice import key_faces, shows_dice
from rulepress.model.bundled import bundled
from rulepress.model.game import Game
from rulepress.paper.draw.marks import Lettering
from rulepress.paper.preflight import preflight
from rulepress.paper.typeset.lines import Style
from rulepress.paper.typeset.setter import Typesetter
from rulepress.paper.typeset.words import InlineIcon
from tests.paper.support import codes, deck_game, figures, lines_of, look, page_texts, printed
from tests.support import EXAMPLES

SETTER = Typesetter(Game(title="Trial"))
PLAIN = 'boxes: {t: {left: 20pt, top: 20pt, width: %spt, text: "{{ text }}", size: 20pt}}'
TERMS = """
roles: {hero: {name: Hero, bold: false}}
resources: {gold: {name: Gold, of: hero, icon: two-coins, color: "#aa7700"}}
"""


def block_font(characters, kind="ttf", width=500, cap_height=700):
    """Every glyph is a block `width` wide in an em of 1000. A variable one is 300 wider in bold."""
    names = [".notdef", *(f"g{ord(character)}" for character in characters)]

    def drawn(pen):
        pen.moveTo((0, 0))
        for corner in ((0, 700), (width, 700), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
        return pen

    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    if kind == "otf":
        builder.setupCFF("Block", {}, {name: drawn(T2CharStringPen(1000, None)).getCharString() for name in names}, {})
    else:
        builder.setupGlyf({name: drawn(TTGlyphPen(None)).glyph() for name in names})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2(fsType=0, sCapHeight=cap_height)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, wider)] for name in names})
    builder.save(file := BytesIO())
    return file.getvalue()


def with_font(folder, texts, font, role="fonts: {body: f.ttf}", width=140):
    return deck_game(
        folder, [{"text": text} for text in texts], f"theme: {{{role}}}", layout=PLAIN % width, files={"f.ttf": font}
    )


def ink_width(game, index=0):
    left, _, right, _ = ImageChops.invert(look(game, index)).getbbox()
    return pytest.approx((right - left) / 2, abs=1)


def paragraph(game, index=0):
    return figures(game, Lettering, index)[0].paragraph


@settings(max_examples=EXAMPLES, derandomize=True, deadline=None)
@given(st.text("aWi -/.\n—é火、", max_size=80), st.integers(12, 200), st.sampled_from(["left", "center", "right"]))
def test_lines_keep_every_character_and_stay_within_the_measure(text, width, align):
    words = SETTER.words(text, Style(10, align=align))
    set_text = words.set(width, 10)
    ends = "-?".join(re.escape("".join(line.split()).removesuffix("-")) for line in lines_of(set_text))
    assert re.fullmatch(ends + "-?", "".join(text.split()))
    assert set_text.height == pytest.approx(words.height(width, 10), abs=0.01)
    assert all(-0.02 <= run.x <= width + 0.02 for line in set_text.lines for run in line.runs if run.text.strip())
    assert set_text.width <= width + 0.02


def test_a_line_breaks_at_a_hyphen_but_not_inside_a_number():
    assert lines_of(SETTER.set("well-known -1 1-3", Style(10), 29)) == ["well-", "known", "-1 1-3"]


def test_centred_lines_are_balanced():
    text = "Each hero gains one gold now"
    assert lines_of(SETTER.set(text, Style(10), 110))[-1] == "now"
    assert lines_of(SETTER.set(text, Style(10, align="center"), 110)) == ["Each hero gains", "one gold now"]


def test_text_prints_as_typed(tmp_path):
    text = r"Deal <X> (2*X) R&D #1 ____ a\b 🂡"
    assert text in page_texts(printed(deck_game(tmp_path, [{"name": "A", "text": text}])).data)[0]


def test_a_term_is_bold_with_its_icon_and_stays_with_its_amount(tmp_path):
    game = deck_game(tmp_path, [{"text": "Hero gains 2 Gold"}, {"text": ":gold: Gold"}], TERMS, layout=PLAIN % 140)
    (hero,), (amount, icon, name) = (line.runs for line in paragraph(game).lines)
    assert (hero.text, amount.text, icon.ink.color, name.text) == ("Hero gains ", "2 ", "#aa7700", "Gold")
    assert hero.ink is amount.ink and name.ink.file.path.name == "SourceSans3-Bold.ttf"
    assert sum(isinstance(run.ink, InlineIcon) for run in paragraph(game, 1).lines[0].runs) == 1


@pytest.mark.parametrize("kind", ["ttf", "otf", "variable"])
def test_a_games_font_is_drawn_embedded_and_selectable(tmp_path, kind):
    game = with_font(tmp_path, ["AB", "Až★"], block_font("AB", kind))
    assert ink_width(game) == 20 + 10
    assert [run.text for run in paragraph(game, 1).lines[0].runs] == ["A", "ž", "★"]
    assert "AB Až★" in page_texts(printed(game).data)[0]


@pytest.mark.parametrize(("kind", "width"), [("variable", 16), ("ttf", 10.7)])
def test_bold_comes_from_a_weight_axis_or_is_imitated(tmp_path, kind, width):
    game = with_font(tmp_path, ["**A**", "A"], block_font("A", kind))
    assert ink_width(game) == width and look(game, 0) != look(game, 1)


def test_a_heading_font_with_small_capitals_is_enlarged_within_its_line(tmp_path):
    game = with_font(tmp_path, ["A"], block_font("A", cap_height=512), "fonts: {heading: f.ttf}")
    heading = Typesetter(game).set("A A A", Style(20, "heading", leading=1), 60)
    assert (heading.size, heading.height, lines_of(heading)) == (25, 40, ["A A", "A"])


def test_two_fonts_with_one_postscript_name_stay_two_fonts(tmp_path):
    games = [with_font(tmp_path / str(width), ["A"], block_font("A", width=width)) for width in (300, 900)]
    assert [ink_width(game) for game in games] == [6, 18]


def test_japanese_breaks_between_characters_but_never_before_a_comma(tmp_path):
    text = "山札から、一枚「引く」。"
    game = with_font(tmp_path, [text], block_font(text), "fallback: f.ttf", width=80)
    assert codes(game) == [] and lines_of(paragraph(game)) == ["山札か", "ら、一枚", "「引", "く」。"]


def test_characters_that_only_steer_a_screen_are_no_finding(tmp_path):
    game = deck_game(tmp_path, [{"text": "♥\ufe0f a\u00adb\tc\u00a0d e\u0301"}], layout=PLAIN % 140)
    assert codes(game) == [] and lines_of(paragraph(game)) == ["♥\ufe0f ab c d é"]


@pytest.mark.parametrize("data", [b"not a font", block_font("A")[:200]], ids=["other", "cut short"])
def test_a_damaged_font_is_a_finding_and_the_bundled_one_stands_in(tmp_path, data):
    game = with_font(tmp_path, ["A"], data)
    assert [(finding.code, finding.at.file) for finding in preflight(game)] == [("print-font", "game.yaml")]
    assert lines_of(paragraph(game)) == ["A"]


def test_row_keys_are_dice_only_when_they_are_those_of_one_die():
    assert [key_faces(key) for key in ("1-3", "5+", "<=2", "7", "hit")] == [(1, 2, 3), (5, 6), (1, 2), (), ()]
    assert shows_dice(["1-3", "4+", "triple"])
    assert not any(map(shows_dice, (["<=6", "7-9", "10+"], ["0", "1+"], ["1", "2-3"], ["hit", "miss"])))


@pytest.mark.parametrize("damage", ["cut short", "overwritten"])
def test_a_font_whose_glyphs_are_damaged_is_a_finding(tmp_path, damage):
    font = ttLib.TTFont(bundled("fonts") / "SourceSans3-Regular.ttf")
    font.save(file := BytesIO())
    data, glyphs = file.getvalue(), ttLib.TTFont(file).reader.tables["glyf"]
    start, end = glyphs.offset + 100, glyphs.offset + glyphs.length
    data = data[:start] + (b"\xff" * (end - start) + data[end:] if damage == "overwritten" else b"")
    game = deck_game(tmp_path, [{"text": "Hello"}], "theme: {fonts: {body: own.ttf}}", files={"own.ttf": data})
    assert [(finding.code, finding.at.line) for finding in preflight(game)] == [("print-font", 4)]
