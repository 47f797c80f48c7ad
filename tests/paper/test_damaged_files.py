"""Files that a broken copy has left ending in zeros, and paths that only some disks would open."""

import random
from io import BytesIO

import pytest
from PIL import Image

from rulepress.check.run import check_path
from rulepress.model.bundled import bundled
from tests.paper.support import codes, deck_game, picture
from tests.support import write_files

FONT = next(path for path in sorted(bundled("fonts").glob("*.ttf"))).read_bytes()
FORMATS = [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("WEBP", {}), ("WEBP", {"lossless": True})]
CARD = [{"name": "Ebb", "text": "Draw.", "art": "art.img"}]


def noise(format, options):
    Image.frombytes("RGB", (700, 600), random.Random(1).randbytes(700 * 600 * 3)).save(
        data := BytesIO(), format, quality=98, **options
    )
    return data.getvalue()


def zeroed(data, kept):
    return data[: int(len(data) * kept)].ljust(len(data), b"\0")


@pytest.mark.parametrize(("format", "options"), FORMATS)
def test_a_picture_whose_end_is_zeros_is_an_error_and_a_padded_one_is_not(tmp_path, format, options):
    data = noise(format, options)
    versions = {"half": zeroed(data, 0.5), "nearly": zeroed(data, 0.98), "padded": data + bytes(4096)}
    found = {name: codes(deck_game(tmp_path / name, CARD, files={"art.img": art})) for name, art in versions.items()}
    assert found == {"half": ["print-art-unreadable"], "nearly": ["print-art-unreadable"], "padded": []}


def test_a_plain_webp_may_end_in_zeros_of_its_own(tmp_path):
    data = picture((1200, 1200), format="WEBP")
    assert data.endswith(bytes(64)) and codes(deck_game(tmp_path, CARD, files={"art.img": data})) == []


def test_a_half_copied_picture_inside_an_svg_is_an_error(tmp_path):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="a.jpg" width="9" height="9"/></svg>'
    )
    files = {"art/a.svg": svg, "art/a.jpg": zeroed(noise("JPEG", {}), 0.5)}
    assert codes(deck_game(tmp_path, [{**CARD[0], "art": "art/a.svg"}], files=files)) == ["print-art-unreadable"]


@pytest.mark.parametrize(
    ("data", "found"),
    [(zeroed(FONT, 0.5), ["print-font"]), (zeroed(FONT, 0.97), ["print-font"]), (FONT + bytes(4096), [])],
    ids=["half", "nearly", "padded"],
)
def test_a_font_whose_end_is_zeros_is_an_error(tmp_path, data, found):
    cards = [{"name": "Ebb", "text": "Draw."}]
    assert codes(deck_game(tmp_path, cards, "theme: {fonts: {body: a.ttf}}", files={"a.ttf": data})) == found


@pytest.mark.parametrize("lenient", [False, True], ids=["linux", "a disk that ignores case"])
@pytest.mark.parametrize(
    ("real", "yaml", "chapter"),
    [
        ("Art/sea/Ebb.png", "decks: {d: {cards: {a: {text: Draw., art: PATH}}}}", ""),
        ("Art/sea/Ebb.png", "decks: {d: {back: PATH, cards: {a: {text: Draw.}}}}", ""),
        ("Ebb.png", "icons: {ebb: PATH}", ""),
        ("Art/ebb.png", "theme: {logo: PATH}", ""),
        ("Art/ebb.png", "", "![The ebb](PATH)"),
        ("fonts/Sea.TTF", "theme: {fonts: {body: PATH}}", ""),
        ("decks/Cards.csv", "decks: {d: {file: PATH}}", ""),
    ],
)
def test_a_path_in_the_wrong_case_names_the_real_spelling(tmp_path, monkeypatch, real, yaml, chapter, lenient):
    data = {"png": picture(), "TTF": FONT, "csv": b"name,text\nEbb,Draw.\n"}[real[-3:]]
    texts = {"game.yaml": f"title: T\n{yaml}", "rules/01-play.md": f"# Play\n\nTake turns.\n\n{chapter}"}
    write_files(tmp_path, {real: data, **{name: text.replace("PATH", real.lower()) for name, text in texts.items()}})
    if lenient:  # the path opens, but no listing shows it
        from rulepress.load import files

        shadows = {path.name for path in write_files(tmp_path, {real.lower(): data}).rglob("*")} - {*real.split("/")}
        hidden, listdir = shadows & {*real.lower().split("/")}, files.os.listdir
        monkeypatch.setattr(files.os, "listdir", lambda folder: [n for n in listdir(folder) if n not in hidden])
    errors = [finding for finding in check_path(tmp_path).findings if finding.severity == "error"]
    assert {finding.help for finding in errors} == {f'did you mean "{real}"?'}
