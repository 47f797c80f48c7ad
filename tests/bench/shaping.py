"""shaping.py [LOCALES]: Rulepress's text beside Chromium's, in the same fonts, on sentences from gettext catalogues.

LOCALES is a folder of compiled catalogues, by default /usr/share/locale. Needs `chromium` on PATH.
"""

import gettext
import random
import sys
import unicodedata
from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from shutil import which
from statistics import median

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import sync_playwright

from rulepress.model.bundled import bundled
from rulepress.model.game import Game
from rulepress.model.sizes import Size
from rulepress.model.theme import Font, Theme
from rulepress.model.values import Asset
from rulepress.paper.draw.marks import Lettering, PaperPage
from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.raster import rasterise
from rulepress.paper.typeset.breaks import split_words
from rulepress.paper.typeset.lines import Style
from rulepress.paper.typeset.setter import Typesetter

LATIN = "SourceSans3-Regular.ttf"
SCRIPTS = {"ar": "Arabic", "fa": "Arabic", "he": "Hebrew", "hi": "Devanagari", "th": "ThaiLooped"}
FONTS = dict.fromkeys(("de", "fr", "ru", "vi"), LATIN) | {
    tag: f"NotoSans{script}-Regular.ttf" for tag, script in SCRIPTS.items()
}
SENTENCES = 200
SIZE, WIDTH, HEIGHT, BASELINE = 24, 1600, 60, 40  # pixels, each a point
STRAY = 0.02  # of the ink; more than this, with none of the other's within a pixel, is another picture


class Browser:
    """Sets one line in one font, and whatever that lacks in Source Sans 3."""

    def __init__(self, tab, font):
        files = [b64encode((bundled("fonts") / name).read_bytes()).decode() for name in (font, LATIN)]
        faces = [f"@font-face {{font-family: f{n}; src: url(data:;base64,{data})}}" for n, data in enumerate(files)]
        self.tab = tab
        tab.set_content(f"<style>{''.join(faces)}</style><canvas width={WIDTH} height={HEIGHT}></canvas>")
        tab.evaluate("Promise.all([...document.fonts].map(font => font.load()))")

    def line(self, text, language, backwards):
        """Its width, and its picture."""
        script = f"""([text, language, backwards]) => {{
            const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
            pen.fillStyle = "white"; pen.fillRect(0, 0, {WIDTH}, {HEIGHT}); pen.fillStyle = "black";
            Object.assign(pen, {{font: "{SIZE}px f0, f1", lang: language, direction: backwards ? "rtl" : "ltr",
                textAlign: "left", textRendering: "geometricPrecision", fontKerning: "normal"}});
            pen.fillText(text, 0, {BASELINE});
            return [pen.measureText(text).width, canvas.toDataURL().split(",")[1]];
        }}"""
        width, png = self.tab.evaluate(script, [text, language, backwards])
        return width, Image.open(BytesIO(b64decode(png))).convert("RGB")

    def word_ends(self, text):
        script = 'text => [...new Intl.Segmenter("th", {granularity: "word"}).segment(text)].map(word => word.index)'
        return set(self.tab.evaluate(script, text))


def setter_in(font, language):
    theme = Theme(fonts={"body": Font(regular=Asset(font))})
    return Typesetter(Game(title="Trial", language=language, theme=theme, folder=bundled("fonts")))


def page_of(setter, text):
    words = setter.words(text, Style(SIZE))
    line = words.set(words.natural_width(SIZE) + 0.01, SIZE)
    letters = Lettering(0, BASELINE - line.lines[0].baseline, line, "#000000", "#ffffff")
    return PaperPage(Size(WIDTH, HEIGHT), (letters,))


def own_line(setter, text):
    """Its width, its picture, what copies out of it, and whether it runs from right to left."""
    pdf = page_pdf(page := page_of(setter, text))
    copied = pdfium.PdfDocument(pdf)[0].get_textpage().get_text_range()
    backwards = any(setter.words(text, Style(SIZE)).writing.levels)
    return page.marks[0].paragraph.width, rasterise(pdf, (WIDTH, HEIGHT)), copied, backwards


def stray_ink(one, other):
    """The share of either picture's ink that is not near any of the other's."""
    inks = [ImageChops.invert(picture.convert("L")) for picture in (one, other)]
    firm = [ink.point(lambda level: 255 * (level > 127)) for ink in inks]
    near = [ink.point(lambda level: 255 * (level > 31)).filter(ImageFilter.BoxBlur(1)) for ink in inks]
    near = [ink.point(lambda level: 255 * (level > 0)) for ink in near]
    stray = sum(ImageChops.subtract(ink, around).histogram()[255] for ink, around in zip(firm, near[::-1], strict=True))
    return stray / max(sum(ink.histogram()[255] for ink in firm), 1)


def sentences(folder, setter, fresh=False):
    found = set()
    for path in sorted(folder.glob("LC_MESSAGES/*.mo")):
        with path.open("rb") as file, suppress(ValueError, IndexError):  # a catalogue with a faulty header
            found |= {" ".join(text.split()) for text in gettext.GNUTranslations(file)._catalog.values()}
    usable = sorted(
        unicodedata.normalize("NFC", text) for text in found if 30 <= len(text) <= 100 and not text.isascii()
    )
    random.Random(1).shuffle(usable)
    return [text for text in usable[2 * SENTENCES * fresh :][: 2 * SENTENCES] if not setter.findings(text)][:SENTENCES]


def main(locales):
    print(f"{'':4}{'lines':>6}{'width: median':>15}{'worst':>8}{'same picture':>14}{'copies as typed':>17}")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=which("chromium"))
        for language, font in FONTS.items():
            browser, setter = Browser(chromium.new_page(), font), setter_in(font, language)
            errors, alike, copies, texts = [], 0, 0, sentences(locales / language, setter)
            for text in texts:
                width, picture, copied, backwards = own_line(setter, text)
                their_width, their_picture = browser.line(text, language, backwards)
                errors.append(abs(width / their_width - 1))
                alike += stray_ink(picture, their_picture) <= STRAY
                copies += copied == text
            print(
                f"{language:4}{len(texts):6}{median(errors):15.2%}{max(errors):8.2%}{alike:14}{copies:17}", flush=True
            )
        ends = [(set(accumulate(map(len, split_words(text)[:-1]))), browser.word_ends(text)) for text in texts]
        shared, count = sum(len(own & theirs) for own, theirs in ends), sum(len(own) for own, _ in ends)
        print(
            f"Of {count} places where a Thai line may break, {shared / count:.1%} end a word in Chromium's dictionary."
        )


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/locale"))
