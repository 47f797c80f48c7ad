import json
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader

from rulepress.model.bundled import bundled
from rulepress.model.finding import RulepressError, UsageError
from rulepress.model.icons import ICON_CREDIT
from rulepress.model.printing import EXPORTS
from rulepress.model.values import MM
from rulepress.paper.export.images import image_jobs, picture_jobs
from rulepress.paper.plan import card_jobs, export_jobs
from tests.paper.support import Bounds, deck_game, grounds, numbered, opened, outputs, page_texts, picture, with_print
from tests.support import make_game

TEAL = (0, 128, 128)


@pytest.mark.parametrize(
    ("size", "pixels"), [("poker", (750, 1050)), ("tarot", (825, 1425)), ("euro poker", (744, 1039))]
)
def test_an_image_is_exact_to_the_pixel_and_records_its_dpi(tmp_path, size, pixels):
    files = outputs(
        image_jobs(deck_game(tmp_path, [{"name": "Torch", "count": 3, "color": "teal"}], deck=f"size: {size}"))
    )
    assert list(files) == ["images/deck/torch.png", "images/CREDITS.txt"]
    image = opened(files["images/deck/torch.png"])
    assert (image.size, image.mode, round(image.info["dpi"][0])) == (pixels, "RGB", 300)
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == TEAL


def test_backs_are_images_once_the_designer_has_chosen_them(tmp_path):
    cards = [{"name": "A"}, {"name": "B"}, {"name": "Back", "back": "back.png"}]
    game = deck_game(tmp_path, cards, deck="back: Loot", files={"back.png": picture((750, 1050), "teal")})
    files = outputs(image_jobs(game))
    assert [path.removeprefix("images/deck/") for path in files] == [
        "a.png",
        "b.png",
        "back.png",
        "back-2.png",
        "back-back.png",
        "images/CREDITS.txt",
    ]
    assert [piece.id for piece in files["images/deck/back-2.png"].pieces] == ["a", "b"]
    assert opened(files["images/deck/back-back.png"]).getcolors() == [(750 * 1050, TEAL)]


@pytest.mark.parametrize(("preset", "pixels"), [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122))])
def test_a_shop_gets_real_bleed(tmp_path, preset, pixels):
    cards = [{"name": "Plain", "color": "teal"}, {"name": "Painted", "art": "art.png"}]
    files = outputs(export_jobs(deck_game(tmp_path, cards, files={"art.png": picture((900, 1200), "teal")}), preset))
    for name in ("plain", "painted"):
        image = opened(files[f"export/{preset}/deck/fronts/{name}.png"])
        assert image.size == pixels
        assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == TEAL
    assert opened(files[f"export/{preset}/deck/backs/back.png"]).size == pixels


def test_a_name_cannot_become_a_formula_or_steer_a_path(tmp_path):
    cards = "{'../../up': {name: '=1+1'}, '???': {name: '@b'}, '!!!': {name: c}, con: {name: d}}"
    game = make_game(tmp_path, f"title: T\ndecks: {{'../x': {{cards: {cards}}}}}")
    jobs = export_jobs(game, "makeplayingcards")
    fronts = [job.label.removeprefix("export/makeplayingcards/x/fronts/") for job in jobs[:4]]
    assert fronts == ["up.png", "card.png", "card-2.png", "con-2.png"]
    assert [row[:4] for row in jobs[-1].run()[0].data.splitlines()[1:3]] == [b"'=1+", b"'@b,"]


def test_a_deck_called_tokens_leaves_the_tokens_their_file(tmp_path):
    game = make_game(tmp_path, "title: T\nprint: {paper: a4}\ndecks: {tokens: {cards: {a: {name: A}}}}")
    assert [job.label for job in card_jobs(game)] == ["print/tokens-2-a4.pdf"]


def test_one_card_to_a_page_with_trim_and_bleed_boxes(tmp_path):
    game = deck_game(tmp_path, numbered(2, count="3", back="Back{}x"))
    files = outputs(export_jobs(game, "single"))
    fronts = files["export/single/deck.pdf"].data
    for page in PdfReader(BytesIO(fronts)).pages:
        assert (list(page["/TrimBox"]), list(page["/BleedBox"])) == ([9, 9, 189, 261], [0, 0, 198, 270])
    assert grounds(fronts) == [Bounds(0, 0, 198, 270)]
    assert ["Back1x" in text for text in page_texts(files["export/single/deck.backs.pdf"].data)] == [False, True]
    assert files["export/single/deck.csv"].data.splitlines()[2] == b"Front1x,3,2"
    together = outputs(export_jobs(with_print(game, imposition="duplex"), "single"))["export/single/deck.pdf"]
    assert [text.split()[0] for text in page_texts(together.data)] == ["Front0x", "Back0x", "Front1x", "Back1x"]


def test_tabletop_simulator_finds_every_copy_in_its_slot(tmp_path):
    cards = [{"name": f"C{n}", "count": 2 if n == 71 else 1, "color": f"#{n:02x}0040"} for n in range(73)]
    game = deck_game(tmp_path, cards, layout="boxes: {ground: {fill: color}}")
    files = outputs(export_jobs(game, "tabletop-simulator", base_url="https://example.org/game/"))
    (deck,) = json.loads(files["export/tabletop-simulator/deck.json"].data)["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 170), 200, 201, 201, 202]
    images = {
        key: opened(files[sheet["FaceURL"].removeprefix("https://example.org/game/")])
        for key, sheet in deck["CustomDeck"].items()
    }
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet, image = deck["CustomDeck"][str(number)], images[str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and max(image.size) <= 4096 and sheet["BackIsHidden"]
        middle = ((slot % columns + 0.5) * image.width / columns, (slot // columns + 0.5) * image.height / rows)
        assert image.getpixel(tuple(map(int, middle))) == (int(card["Nickname"][1:]), 0, 64)


def test_tabletop_simulator_gets_a_sheet_of_backs_where_they_differ(tmp_path):
    files = outputs(
        export_jobs(deck_game(tmp_path, numbered(2, back="Back{}"), deck="size: mini"), "tabletop-simulator")
    )
    (sheet,) = json.loads(files["export/tabletop-simulator/deck.json"].data)["ObjectStates"][0]["CustomDeck"].values()
    fronts, backs = (files[f"export/tabletop-simulator/{sheet[side]}"] for side in ("FaceURL", "BackURL"))
    assert sheet["UniqueBack"] and fronts.pixels == backs.pixels


def test_a_lone_card_is_not_a_deck(tmp_path):
    saved = outputs(export_jobs(deck_game(tmp_path, numbered(1)), "tabletop-simulator"))[
        "export/tabletop-simulator/deck.json"
    ]
    assert json.loads(saved.data)["ObjectStates"][0]["Name"] == "Card"


def test_a_tuck_box_is_as_deep_as_its_deck(tmp_path):
    def flat_width(count):
        box = export_jobs(deck_game(tmp_path / str(count), [{"name": "A", "count": count}]), "tuckbox")[0].run()[0]
        return Bounds(*next(pdfium.PdfDocument(box.data)[0].get_objects()).get_bounds()).size[0]

    walls_and_tab = 2 * (63.5 + 1.5) + 2 * (54 * 0.32 + 1.5) + 9
    assert flat_width(54) == pytest.approx(walls_and_tab * MM, abs=0.1 * MM)
    assert flat_width(100) - flat_width(54) == pytest.approx(2 * 46 * 0.32 * MM, abs=0.1 * MM)


def test_a_thick_deck_gets_several_boxes_and_a_huge_card_none(tmp_path):
    box = export_jobs(deck_game(tmp_path / "a", [{"name": "A", "count": 150}]), "tuckbox")[0].run()[0]
    assert ["Holds 75 cards" in text for text in page_texts(box.data)] == [True, True]
    with pytest.raises(RulepressError, match="use larger paper"):
        export_jobs(deck_game(tmp_path / "b", numbered(1), deck="size: 150x150mm"), "tuckbox")


@pytest.mark.parametrize("preset", ["images", *(preset for preset in EXPORTS if preset != "calibration")])
def test_every_file_that_shows_an_icon_credits_it(tmp_path, preset):
    game = deck_game(tmp_path, numbered(1), deck="icon: compass, size: mini")
    for path, output in outputs(image_jobs(game) if preset == "images" else export_jobs(game, preset)).items():
        assert path.endswith(".csv") or ICON_CREDIT.encode() in output.data, path


@pytest.mark.parametrize("preset", ["cards", "tuckbox", "calibration"])
def test_a_key_follows_a_font_from_headings_to_labels(tmp_path, preset):
    def job(family):
        files = {"own.ttf": min(bundled("fonts").glob("*.ttf")).read_bytes(), "back.png": picture((750, 1050))}
        theme, wordless = f"theme: {{fonts: {{{family}: own.ttf}}}}", "boxes: {ground: {fill: color}}"
        game = deck_game(tmp_path, numbered(1), theme, "back: back.png", files, wordless)
        return (card_jobs(game) if preset == "cards" else export_jobs(game, preset))[0]

    heading, body = job("heading"), job("body")
    assert heading.run() != body.run()
    assert heading.key != body.key


def test_the_site_gets_a_picture_of_each_front_and_one_of_a_shared_back(tmp_path):
    pictures = picture_jobs(deck_game(tmp_path, numbered(2)))
    assert list(pictures.jobs) == [f"pictures/deck/{name}.webp" for name in ("front0x", "front1x", "back")]
    back = pictures.faces["deck", "front1x", "back"]
    assert opened(pictures.jobs[back.path]().run()[0]).size == (back.width, back.height) == (500, 700)


def test_an_unknown_export_is_a_wrong_call(tmp_path):
    with pytest.raises(UsageError, match="tuckbox"):
        export_jobs(deck_game(tmp_path, numbered(1)), "tukbox")
