"""The reference pictures, which are also the gallery in docs/. Renew them: python -m tests.paper.pictures"""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from rulepress.paper.draw.painter import page_pdf
from rulepress.paper.export.images import pixels
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.plan import card_jobs, export_jobs
from rulepress.paper.raster import rasterise
from tests.support import ROOT, load_clean

SHOWCASE = Path(__file__).parent / "showcase"
FOLDER = ROOT / "docs" / "images"
TABLE = "#e9e6df"
SPACING = 14
ORDER = ("pass", "ration", "light", "forage", "storm", "landmark")


def side_by_side(images, columns):
    rows = [images[start : start + columns] for start in range(0, len(images), columns)]
    heights = [max(image.height for image in row) + SPACING for row in rows]
    width = max(sum(image.width + SPACING for image in row) for row in rows)
    sheet = Image.new("RGB", (width + SPACING, sum(heights) + SPACING), TABLE)
    for number, row in enumerate(rows):
        x = SPACING
        for image in row:
            sheet.paste(image, (x, sum(heights[: number + 1]) - image.height))
            x += image.width + SPACING
    return sheet


def card(game, id, side="front", dpi=110, deck="looks"):
    face = faces_of(game).face(game.decks[deck], game.decks[deck].cards[id], side, game.print.low_ink)
    return rasterise(page_pdf(face.page()), pixels(face.size, dpi))


def themed(game, **keys):
    return replace(game, theme=replace(game.theme, **keys))


def printed(game, **settings):
    return replace(game, print=replace(game.print, paper=("a4",), **settings))


def layouts(game):
    return side_by_side([card(game, id, dpi=130) for id in ORDER], 3)


def frames(game):
    looks = [("solid", "rings"), ("ornate", "lattice"), ("bold", "dots")]
    games = [themed(game, frame=frame, pattern=pattern) for frame, pattern in looks]
    shown = [("pass", "front"), ("ration", "front"), ("forage", "front"), ("pass", "back")]
    return side_by_side([card(game, id, side, dpi=96) for game in games for id, side in shown], 4)


def patterns(game):
    names = ("dots", "stripes", "lattice", "grid", "rays", "rings", "waves")
    return side_by_side([card(themed(game, pattern=name), "pass", "back", dpi=56) for name in names], 7)


def sizes(game):
    names = ("mini-us", "square", "bridge", "tarot", "poker landscape")
    games = [replace(game, decks={"looks": replace(game.decks["looks"], size=name)}) for name in names]
    return side_by_side([card(game, "pass", dpi=80) for game in games], 5)


def low_ink(game):
    game = printed(game, low_ink=True)
    return side_by_side([card(game, id, dpi=96) for id in ("pass", "forage", "storm", "landmark")], 4)


def stats(_):
    sheet = load_clean(SHOWCASE.with_name("stats.csv"))
    return side_by_side([card(sheet, id, dpi=96, deck="stats") for id in sheet.cards], 4)


def own_layout(game):
    return side_by_side([card(game, id, dpi=130, deck="beasts") for id in game.decks["beasts"].cards], 2)


def pages(game):
    """Fronts, folded over, and a tuck box."""
    jobs = (
        card_jobs(printed(game)),
        card_jobs(printed(game, imposition="fold")),
        export_jobs(printed(game), "tuckbox"),
    )
    shapes = ((331, 468), (468, 331), (468, 331))
    return side_by_side([rasterise(job[0].run()[0].data, shape) for job, shape in zip(jobs, shapes, strict=True)], 3)


PICTURES = {
    f"cards-{draw.__name__.replace('_', '-')}.png": draw
    for draw in (layouts, frames, patterns, sizes, low_ink, stats, own_layout, pages)
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, draw in PICTURES.items():
        draw(load_clean(SHOWCASE)).save(FOLDER / name, optimize=True)
