"""Each requirement of the DriveThruCards file, read back with a library that did not write it."""

import random
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageStat
from pypdf import PdfReader
from pypdf.generic import ContentStream, DictionaryObject, IndirectObject

from rulepress.model.bundled import bundled
from rulepress.model.values import Asset
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.export.orders import orders_of
from rulepress.paper.export.preflight import preflight_export
from rulepress.paper.plan import export_jobs
from rulepress.paper.raster import rasterise
from tests.paper.support import (
    deck_game,
    face,
    is_embedded,
    numbered,
    outputs,
    page_texts,
    picture,
    printed,
    with_print,
)
from tests.support import load_clean

PROFILE = (bundled("profiles") / "ISOcoated_v2_300_bas.icc").read_bytes()
GLASS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="g"><stop stop-color="red"/>
<stop offset="1" stop-color="blue"/></linearGradient><rect width="9" height="9" fill="url(#g)"/>
<circle cx="4" cy="4" r="3" fill="lime" opacity=".5"/></svg>"""


def made(game):
    return outputs(export_jobs(game, "drivethrucards"))["export/drivethrucards/deck.pdf"].data


def painting():
    """Dark, saturated and grainy: the worst case for ink."""
    noise = Image.frombytes("RGB", (400, 550), random.Random(1).randbytes(400 * 550 * 3)).point(lambda n: n // 3)
    noise.resize((800, 1100)).filter(ImageFilter.SMOOTH).save(file := BytesIO(), "JPEG")
    return file.getvalue()


@pytest.fixture(scope="module", params=["showcase", "pictures"])
def pdf(request, tmp_path_factory):
    if request.param == "showcase":
        return PdfReader(
            BytesIO(export_jobs(load_clean(Path(__file__).parent / "showcase"), "drivethrucards")[0].run()[0].data)
        )
    files = {
        "dark.jpg": painting(),
        "clear.png": picture((900, 900), (0, 0, 90, 128), mode="RGBA"),
        "glass.svg": GLASS,
    }
    cards = [{"name": name[:-4], "text": "Gain :gem: 😀 → é.", "art": name, "color": "#000010"} for name in files]
    yaml = "icons: {gem: glass.svg}\ntheme: {pattern: rays}"
    return PdfReader(BytesIO(made(deck_game(tmp_path_factory.mktemp("deck"), cards, yaml, "back: dark.jpg", files))))


def dictionaries(pdf):
    seen, waiting = set(), [pdf.trailer]
    while waiting:
        item = waiting.pop()
        if isinstance(item, IndirectObject):
            waiting += [] if item.idnum in seen else [item.get_object()]
            seen.add(item.idnum)
        elif isinstance(item, DictionaryObject):
            yield item
            waiting += dict.values(item)
        elif isinstance(item, list):
            waiting += item


def of_kind(pdf, subtype):
    return [each for each in dictionaries(pdf) if each.get("/Subtype") == subtype]


def operations(pdf):
    for stream in [*(page["/Contents"] for page in pdf.pages), *of_kind(pdf, "/Form")]:
        yield from ContentStream(stream, pdf).operations


def inks(image):
    if image["/Filter"] == "/DCTDecode":
        assert list(image["/Decode"]) == [1, 0] * 4  # as Pillow also takes it
        return Image.open(BytesIO(image.get_data()))
    return Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())


def text_inks(pdf, page):
    found, color = set(), None
    for operands, operator in ContentStream(pdf.pages[page]["/Contents"], pdf).operations:
        color = tuple(map(float, operands)) if operator == b"k" else color
        found |= {color} if operator in (b"Tj", b"TJ") else set()
    return found


def test_it_names_its_standard_and_carries_the_keys(pdf):
    info = pdf.metadata
    assert (pdf.pdf_header, info["/GTS_PDFXVersion"], info["/Trapped"]) == ("%PDF-1.4", "PDF/X-1a:2003", "/False")
    assert info.title and info.creation_date and info.modification_date
    assert len(pdf.trailer["/ID"]) == 2 and not pdf.is_encrypted


def test_the_output_intent_holds_the_profile(pdf):
    (intent,) = pdf.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "FOGRA39")
    assert (intent["/DestOutputProfile"].get_data(), intent["/DestOutputProfile"]["/N"]) == (PROFILE, 4)


def test_every_page_has_its_boxes(pdf):
    for page in pdf.pages:
        assert list(page["/MediaBox"]) == list(page["/BleedBox"]) == [0, 0, 198, 270]
        assert list(page["/TrimBox"]) == [9, 9, 189, 261] and "/ArtBox" not in page


def test_all_colour_is_cmyk(pdf):
    used = {operator for _, operator in operations(pdf)}
    assert b"k" in used and used.isdisjoint(b"rg RG cs CS sc SC scn SCN sh BI".split())
    assert {str(each["/ColorSpace"]) for each in dictionaries(pdf) if "/ColorSpace" in each} == {"/DeviceCMYK"}


def test_nothing_is_see_through_or_interactive_or_newer_than_its_version(pdf):
    keys = {key for each in dictionaries(pdf) for key in each}
    transparency, active = "/SMask /Mask /ca /CA /BM /Group /TR", "/Annots /AA /OpenAction /JavaScript /AcroForm"
    assert keys.isdisjoint(f"{transparency} {active} /ViewerPreferences /OCProperties".split())
    assert {b"gs", b"BDC"}.isdisjoint(operator for _, operator in operations(pdf))


def test_every_font_is_embedded(pdf):
    fonts = [each for each in dictionaries(pdf) if each.get("/Type") == "/Font" and "/DescendantFonts" not in each]
    assert fonts and all(map(is_embedded, fonts))


def test_no_colour_and_no_pixel_takes_more_than_240_percent_of_ink(pdf):
    assert max(sum(operands) for operands, operator in operations(pdf) if operator in (b"k", b"K")) <= 2.4
    for image in of_kind(pdf, "/Image"):
        assert (image["/Width"], image["/Height"]) == (825, 1125)
        assert max(map(sum, zip(*(plane.tobytes() for plane in inks(image).split()), strict=True))) <= 2.4 * 255


def test_each_copy_is_a_back_and_then_its_front(tmp_path):
    cards = [{"name": "One", "count": 2, "back": "Uno"}, {"name": "Two", "count": 1, "back": "Dos"}]
    words = [text.split()[0] for text in page_texts(made(deck_game(tmp_path, cards)))]
    assert words == ["Uno", "One", "Uno", "One", "Dos", "Two"]


def test_black_and_grey_text_take_one_ink_and_a_black_ground_takes_four(tmp_path):
    layout = """boxes:
      ground: {fill: black, top: 0, height: 10mm}
      name: {text: "{{name}}", top: 20mm, height: 10mm, color: "#1f1d24"}
      grey: {text: "{{name}}", top: 30mm, height: 10mm, color: "#777777"}
      art: {image: art.png, top: 50mm, height: 10mm, opacity: 0.5}"""
    game = deck_game(tmp_path, [{"name": "(0 0 1 rg)"}], files={"art.png": picture()}, layout=layout)
    pdf = PdfReader(BytesIO(data := made(game)))
    grey, black = sorted(text_inks(pdf, 1))
    assert black == (0, 0, 0, 1) and grey[:3] == (0, 0, 0) and 0.55 < grey[3] < 0.75
    assert page_texts(data)[1] == "(0 0 1 rg) (0 0 1 rg)"
    (ground,) = (each.get_object() for each in pdf.pages[1]["/Resources"]["/XObject"].values())
    assert min(inks(ground).getpixel((0, 0))) > 50


def test_text_under_a_veil_stays_under_it_and_other_text_stays_text(tmp_path):
    layout = """boxes:
      veiled: {text: Veiled, top: 10mm, height: 10mm}
      clear: {text: Clear, top: 50mm, height: 10mm}
      veil: {fill: red, top: 0, height: 30mm, opacity: 0.8}"""
    assert page_texts(made(deck_game(tmp_path, numbered(1), layout=layout)))[1] == "Clear"


def test_the_card_looks_as_it_does_in_rgb(tmp_path):
    cards = [{"name": "Moor", "text": "Draw :gem:.", "art": "art.png", "color": "#4a6a8a"}]
    files = {"art.png": picture((900, 700), (160, 110, 70, 200), mode="RGBA"), "glass.svg": GLASS}
    game = deck_game(tmp_path, cards, "icons: {gem: glass.svg}", files=files)
    screen, press = rasterise(page_pdf(face(game).page(9)), (198, 270)), rasterise(made(game), (198, 270), 1)
    assert max(ImageStat.Stat(ImageChops.difference(screen, press)).mean) < 12


def test_a_designers_own_profile_is_used_and_embedded(tmp_path):
    own = PROFILE.replace(b"ISO Coated v2", b"Our Coated v2")
    game = deck_game(tmp_path, numbered(1), "print: {profile: own.icc}", files={"own.icc": own})
    (intent,) = PdfReader(BytesIO(made(game))).root_object["/OutputIntents"]
    assert (intent["/OutputConditionIdentifier"], intent["/DestOutputProfile"].get_data()) == ("Custom", own)
    assert intent["/Info"].startswith("Our Coated") and "/RegistryName" not in intent


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"no profile", "not a whole ICC profile"),
        (PROFILE[:5000], "not a whole ICC profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "not a CMYK output profile"),
        (PROFILE[:8] + b"\x04" + PROFILE[9:], "version 4"),
    ],
    ids=["missing", "text", "cut short", "rgb", "too new"],
)
def test_an_unusable_profile_is_a_finding(tmp_path, content, cause):
    game = deck_game(tmp_path, numbered(1), files={"own.icc": content} if content else {})
    game = with_print(game, profile=Asset("own.icc"))
    (finding,) = preflight_export(game, "drivethrucards", orders_of(game))
    assert finding.code == "print-export" and cause in finding.message


def test_other_files_declare_the_version_of_their_newest_feature(tmp_path):
    game = deck_game(tmp_path, numbered(1))
    plain, duplex = (PdfReader(BytesIO(printed(game, imposition=way).data)) for way in ("fronts", "duplex"))
    assert (plain.pdf_header, list(plain.viewer_preferences)) == ("%PDF-1.6", ["/PrintScaling"])
    assert duplex.pdf_header == "%PDF-1.7" and "/Duplex" in duplex.viewer_preferences
    assert export_jobs(game, "single")[0].run()[0].data.startswith(b"%PDF-1.6")
