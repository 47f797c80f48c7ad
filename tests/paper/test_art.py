import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from rulepress.paper.preflight import preflight
from tests.paper.support import codes, deck_game, look, picture, printed

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
WHOLE_CARD = 'boxes: {art: {image: "{{ art }}", fit: %s}}'
TOP, MIDDLE, BOTTOM = (180, 20), (180, 252), (180, 484)


def with_art(folder, name, data, fit="cover", files=None):
    return deck_game(folder, [{"art": name}], layout=WHOLE_CARD % fit, files={name: data, **(files or {})})


def colors(game, *points):
    image = look(game)
    return [pytest.approx(image.getpixel(point), abs=4) for point in points]


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252">{body}</svg>'


def embedded(pdf):
    objects = (
        entry.get_object()
        for page in PdfReader(BytesIO(pdf)).pages
        for entry in page["/Resources"]["/XObject"].values()
    )
    return list({entry.indirect_reference.idnum: entry for entry in objects if entry["/Subtype"] == "/Image"}.values())


@pytest.mark.parametrize(
    ("name", "format", "mode", "color"),
    [("a.jpg", "JPEG", "RGB", RED), ("a.jpg", "JPEG", "CMYK", (0, 255, 255, 0)), ("a.png", "PNG", "P", RED),
     ("a.webp", "WEBP", "RGB", RED), ("misnamed.png", "JPEG", "RGB", RED)],
)  # fmt: skip
def test_every_format_keeps_its_colour(tmp_path, name, format, mode, color):
    game = with_art(tmp_path, name, picture((600, 840), color, format, mode))
    assert codes(game) == [] and colors(game, MIDDLE) == [RED]


def test_sixteen_bit_grey_stays_grey(tmp_path):
    assert colors(with_art(tmp_path, "a.png", picture(color=0x8080, mode="I;16")), MIDDLE) == [(128, 128, 128)]


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_transparency_shows_what_is_behind(tmp_path, format):
    game = with_art(tmp_path, f"a.{format.lower()}", picture(color=(255, 0, 0, 128), format=format, mode="RGBA"))
    assert colors(game, MIDDLE) == [(255, 127, 127)]


def test_a_photograph_taken_on_its_side_is_turned_upright(tmp_path):
    stored = Image.new("RGB", (840, 600), BLUE)
    stored.paste(RED, (0, 0, 420, 600))
    tags = Image.Exif()
    tags[274] = 6  # the left edge is the top
    stored.save(file := BytesIO(), "JPEG", exif=tags)
    assert colors(with_art(tmp_path, "a.jpg", file.getvalue(), "contain"), TOP, BOTTOM) == [RED, BLUE]


@pytest.mark.parametrize(("fit", "edge"), [("cover", RED), ("contain", WHITE)])
def test_cover_fills_the_box_and_contain_shows_the_whole(tmp_path, fit, edge):
    assert colors(with_art(tmp_path, "a.png", picture(), fit), TOP, MIDDLE) == [edge, RED]


def test_large_art_is_scaled_to_print_size_and_embedded_once(tmp_path):
    large = picture((2400, 3360), format="JPEG")
    cards = [{"name": "A", "art": "a.jpg", "count": 12}, {"name": "B", "art": "copy.jpg"}]
    game = deck_game(tmp_path, cards, layout=WHOLE_CARD % "cover", files={"a.jpg": large, "copy.jpg": large})
    assert [(image["/Width"], image["/Height"]) for image in embedded(printed(game).data)] == [(750, 1050)]


def test_a_jpeg_of_about_the_right_size_is_not_compressed_again(tmp_path):
    original = picture((800, 1120), format="JPEG")
    assert original in printed(with_art(tmp_path, "a.jpg", original)).data


@pytest.mark.parametrize(("width", "found"), [(500, []), (490, ["print-resolution"])])
def test_art_under_200_dpi_is_a_warning(tmp_path, width, found):
    assert codes(with_art(tmp_path, "a.png", picture((width, width * 14 // 10)))) == found


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_file_that_is_cut_short_is_a_finding(tmp_path, format):
    assert codes(with_art(tmp_path, "a.jpg", picture(format=format)[:-40])) == ["print-art-unreadable"]


@pytest.mark.parametrize("side", [9_500, 60_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    small = picture((1, 1))
    (finding,) = preflight(
        with_art(tmp_path, "a.png", small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
    )
    assert finding.code == "print-limit" and "a.png" in finding.message and "80 million" in finding.message


def test_an_svg_keeps_its_gradient_transparency_and_text(tmp_path):
    body = """<linearGradient id="g" x2="0" y2="1">
        <stop offset=".2" stop-color="red"/><stop offset=".8" stop-color="blue"/></linearGradient>
        <rect width="180" height="252" fill="url(#g)"/><rect width="40" height="40" fill="white" opacity=".5"/>
        <text x="9" y="99" font-family="Times">Hello</text><text x="9" y="140">there</text>"""
    game = with_art(tmp_path, "a.svg", svg(body))
    assert codes(game) == [] and colors(game, TOP, BOTTOM, (20, 20)) == [RED, BLUE, (255, 127, 127)]
    assert b"Helvetica" not in printed(game).data and b"Times" not in printed(game).data


def test_an_svg_may_link_to_a_picture_in_the_folder(tmp_path):
    linked = svg('<image href="../photos/red.webp" width="180" height="252"/>')
    game = with_art(tmp_path, "art/a.svg", linked, files={"photos/red.webp": picture((50, 70), format="WEBP")})
    assert codes(game) == [] and colors(game, MIDDLE) == [RED]


@pytest.mark.parametrize(
    "target", ["../private.png", "%2e%2e/private.png", "{outside}", "file://{outside}", "link.png"]
)
def test_an_svg_cannot_reach_outside_the_folder(tmp_path, target):
    outside = tmp_path / "private.png"
    outside.write_bytes(picture())
    game = with_art(
        tmp_path / "game", "a.svg", svg(f'<image href="{target.format(outside=outside)}" width="180" height="252"/>')
    )
    (tmp_path / "game" / "link.png").symlink_to(outside)
    assert codes(game) == ["print-outside"] and colors(game, TOP) != [RED]


def test_an_svg_cannot_take_in_a_file_as_an_entity(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    source = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{tmp_path}/private.txt">]>' + svg('<text y="20">&e;</text>')
    assert codes(with_art(tmp_path / "game", "a.svg", source)) == ["print-art-unreadable"]


def test_a_column_cannot_lead_a_layout_outside_the_folder(tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    game = deck_game(
        tmp_path / "game", [{"name": "A", "badge": "private"}], layout='boxes: {b: {image: "../{{ badge }}.png"}}'
    )
    assert codes(game) == ["print-outside"] and colors(game, TOP) != [RED]


def test_an_svg_that_multiplies_itself_is_past_the_limit(tmp_path):
    levels = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9))
    assert codes(with_art(tmp_path, "a.svg", svg(f'<rect id="n0" width="1" height="1"/>{levels}'))) == ["print-limit"]


def test_effects_that_an_svg_will_lose_are_named(tmp_path):
    (finding,) = preflight(
        with_art(tmp_path, "a.svg", svg('<filter id="f"/><mask id="m"/><rect width="9" height="9"/>'))
    )
    assert (finding.code, finding.severity) == ("print-svg", "warning") and "filters and masks" in finding.message


@pytest.mark.parametrize(
    ("name", "data", "color"),
    [
        ("i.svg", svg('<rect width="180" height="252"/>'), BLUE),
        ("i.svg", svg('<rect width="180" height="252" fill="red"/>'), RED),
        ("i.png", picture(), RED),
    ],
    ids=["black", "coloured", "png"],
)
def test_a_games_own_icon_takes_the_boxs_colour_only_if_it_is_plain_black(tmp_path, name, data, color):
    layout = "boxes: {i: {inset: 5mm, icon: mine, color: blue}}"
    game = deck_game(tmp_path, [{"name": "A"}], f"icons: {{mine: {name}}}", layout=layout, files={name: data})
    assert colors(game, MIDDLE) == [color]


@pytest.mark.parametrize("written", ["owl.png", "art/owl.png", "art/Owl.jpg"])
def test_a_wrong_folder_case_or_ending_is_answered_with_the_file_meant(tmp_path, written):
    game = deck_game(tmp_path, [{"name": "Owl", "art": written}], files={"art/Owl.webp": picture(format="WEBP")})
    assert [finding.help for finding in preflight(game)] == ['did you mean "art/Owl.webp"?']


def test_clear_pixels_leave_no_dark_fringe(tmp_path):
    art = Image.new("RGBA", (700, 600))
    art.paste("yellow", (100, 100, 500, 500))
    art.save(file := BytesIO(), "PNG")
    game = deck_game(tmp_path, [{"name": "Sun", "text": "Shine.", "art": "a.png"}], files={"a.png": file.getvalue()})
    (stored,) = PdfReader(BytesIO(printed(game).data)).pages[0].images
    assert stored.image.getpixel((99, 300)) == (255, 255, 0, 0)
