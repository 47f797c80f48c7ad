"""How many lines copy out of a PDF as typed, in three readers, beside Chromium's PDF of the same lines.

    python -m tests.bench.copying PDFJS [LANGUAGE ...] [--fresh] [--list]

PDFJS is the folder of npm's pdfjs-dist. Needs `chromium`, `node` and `pdftotext` on PATH. The lines are those of
shaping.py; `--fresh` takes others, on which nothing was tuned.
"""

import html
import json
import subprocess
import sys
import unicodedata
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from playwright.sync_api import sync_playwright

from rulepress.model.sizes import Size
from rulepress.paper.draw.document import Document
from rulepress.paper.draw.painter import paint
from rulepress.paper.typeset.direction import runs_backwards
from rulepress.paper.typeset.typeface import STEERING
from tests.bench.shaping import FONTS, HEIGHT, SIZE, WIDTH, Browser, page_of, sentences, setter_in

PDFJS = """
globalThis.DOMMatrix ??= class {};
const { getDocument } = await import(process.argv[1] + "/legacy/build/pdf.mjs");
const pdf = await getDocument({ url: process.argv[2], verbosity: 0 }).promise, pages = [];
for (let number = 1; number <= pdf.numPages; number++)
  pages.push((await (await pdf.getPage(number)).getTextContent()).items.map(item => item.str).join(""));
console.log(JSON.stringify(pages));
"""


def own_pdf(setter, texts, language):
    paint(document := Document(Size(WIDTH, HEIGHT), "", language), [page_of(setter, text) for text in texts])
    return document.finish()


def chromium_pdf(tab, texts, language):
    Browser(tab, FONTS[language])
    style = f"font: {SIZE}px f0, f1; margin: 0; white-space: nowrap; break-after: page"
    lines = (
        f'<p lang={language} dir={"rtl" if runs_backwards(text) else "ltr"} style="{style}">{html.escape(text)}</p>'
        for text in texts
    )
    tab.evaluate("lines => document.body.innerHTML = lines", "".join(lines))
    return tab.pdf(width=f"{WIDTH}px", height=f"{2 * HEIGHT}px")


def copies(pdf, pdfjs):
    """Each page's text in each reader."""
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "lines.pdf")).write_bytes(pdf)
        node = subprocess.check_output(["node", "--input-type=module", "-e", PDFJS, Path(pdfjs).resolve(), path])
        return {
            "PDFium": [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(pdf)],
            "poppler": subprocess.check_output(["pdftotext", path, "-"], text=True).split("\f")[:-1],
            "pdf.js": json.loads(node.splitlines()[-1]),
        }


def bare(text):
    """Without marks of direction, which poppler adds and a PDF does not keep, or the line's end."""
    return unicodedata.normalize("NFC", text.translate(STEERING)).strip()


def main(pdfjs, *arguments):
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=which("chromium"))
        for language in [each for each in arguments if each in FONTS] or ("ar", "fa", "he"):
            setter = setter_in(FONTS[language], language)
            texts = sentences(Path("/usr/share/locale", language), setter, fresh="--fresh" in arguments)
            pdfs = own_pdf(setter, texts, language), chromium_pdf(chromium.new_page(), texts, language)
            for maker, pdf in zip(("Rulepress", "Chromium"), pdfs, strict=True):
                for reader, pages in copies(pdf, pdfjs).items():
                    wrong = [pair for pair in zip(texts, pages, strict=True) if bare(pair[0]) != bare(pair[1])]
                    print(f"{language} {maker:10} {reader:8} {len(texts) - len(wrong)} of {len(texts)}", flush=True)
                    for pair in wrong if "--list" in arguments else ():
                        print("  ", *map(bare, pair), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
