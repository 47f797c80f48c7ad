"""Composes the README's picture from a real build of the example games. `make docs` runs it; it needs Chromium."""

import json
import shutil
import tempfile
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import rulepress
from tests.browser import QUIET
from tests.support import DATA, ROOT

CARDS = [
    ("brasswater", "toll_bridge"),
    ("final-form", "poisoned"),
    ("worlds-finest", "thorns"),
    ("time-faffers", "attack"),
]
TOKENS = ["buffed", "critical", "cursed", "protected", "poisoned"]


def page(pdf, scale, number=1):
    return pdfium.PdfDocument(pdf)[number - 1].render(scale).to_pil().convert("RGBA")


def piece(folder, kind, id, scale):
    files = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["files"]
    file, found = next((f, p) for f in files if f["kind"] == kind for p in f["pieces"] if p["id"] == id)
    image = page(folder / file["path"], scale, found["page"])
    x, y, width, height = (length * scale for length in found["box"])
    return image.crop((x + 2, image.height - y - height + 2, x + width - 2, image.height - y - 2))


def phone(file):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        tab = browser.new_page(viewport={"width": 380, "height": 730}, device_scale_factor=2)
        tab.goto(file.as_uri(), wait_until="networkidle")
        return Image.open(BytesIO(tab.screenshot())).convert("RGBA")


def lay(table, image, x, y, radius, degrees=0):
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *image.size), radius, fill=255)
    image.putalpha(mask)
    layer = Image.new("RGBA", table.size)
    layer.paste(image.rotate(degrees, Image.Resampling.BICUBIC, expand=True), (x, y))
    shadow = layer.getchannel("A").filter(ImageFilter.GaussianBlur(16)).point(lambda alpha: alpha // 3)
    table.paste("black", (0, 10), shadow)
    table.alpha_composite(layer)


def overview(out):
    games = {name: rulepress.build(DATA / name, out, paper=["a4"]) for name, _ in CARDS}
    table = Image.new("RGBA", (3200, 1620), "#ebe7de")
    lay(table, page(games["final-form"] / "print/reference-a4.pdf", 1.72), 1270, 70, 4, -1.5)
    for index, (name, id) in enumerate(CARDS):
        card = piece(games[name], "cards", id, 2.85)
        lay(table, card, 70 + index % 2 * 560, 60 + index // 2 * 760, 26, (2, -1.5, -2, 1.5)[index])
    for index, id in enumerate(TOKENS):
        token = piece(games["final-form"], "tokens", id, 2.4)
        lay(table, token, 1135 + index % 2 * 30, 250 + index * 225, token.width // 2)
    lay(table, phone(games["final-form"] / "rules/party.html"), 2380, 80, 48)
    return table.convert("RGB").reduce(2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        overview(Path(scratch)).save(ROOT / "docs/images/overview.png", optimize=True)
