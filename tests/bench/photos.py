"""A deck whose every card has a photograph of its own, straight from a 12-megapixel camera."""

import csv
import random
import sys
from pathlib import Path

from PIL import Image

SIZE = (4000, 3000)


def write(folder, count):
    rng = random.Random(1)
    (folder / "art").mkdir(parents=True)
    # Grain makes a file as large, and as slow to decode, as a real one.
    grain = Image.frombytes("L", SIZE, rng.randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    rows = [["name", "text", "art"]]
    for index in range(count):
        scene = Image.frombytes("RGB", (16, 12), rng.randbytes(16 * 12 * 3)).resize(SIZE, Image.Resampling.BILINEAR)
        Image.blend(scene, grain, 0.1).save(folder / f"art/photo{index}.jpg", quality=92)
        rows.append([f"View {index + 1}", "Look closely.", f"art/photo{index}.jpg"])
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    write(Path(sys.argv[1]), int(sys.argv[2]))
