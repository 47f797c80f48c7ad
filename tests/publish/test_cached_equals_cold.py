"""After any edits, a build that uses the cache and the last output gives the bytes of one that has neither."""

import os
import random
from functools import cache
from io import BytesIO

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont

from rulepress.model.bundled import bundled
from rulepress.model.printing import EXPORTS
from rulepress.model.values import MM
from rulepress.publish import workers
from tests.publish.building import build, picture, tree
from tests.support import EXAMPLES, write_files

GAME = """
title: {title}
version: "{version}"
credits: {{designer: {designer}}}
theme: {{accent: "{accent}", fonts: {{body: fonts/body.ttf}}, types: {{Tool: {{color: "{tool_color}"}}}}}}
icons: {{knot: art/knot.svg}}
roles:
  sailor: {{name: Sailor, count: 2}}
resources:
  coin: {{name: Coin, of: sailor, start: {start}, icon: {coin_icon}}}
conditions:
  soaked: {{name: Soaked, of: sailor, color: "{soaked_color}", text: {soaked_text}}}
decks:
  goods: {{name: {deck_name}, file: goods.csv, by: sailor, back: {back}, size: {size}, copies: {copies}}}
"""
CARDS = """name,text,count,type,art,layout,do
{name},Gain {gain} Coin.,{count},Tool,art/rope.png,,"gain(self, coin, {gain})"
Salt,Soaked fish :knot: costs {{{{ resources.coin.start }}}}.,1,,,plain,
{further_card}
"""
LAYOUT = "boxes:\n  words: {{inset: 8mm, text: '{{{{ text }}}}', size: {text_size}}}\n"
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="{radius}"/></svg>'

# Each thing that can be edited, with the two values that it goes between.
WRITTEN = {
    "title": ("Harbour", "Haven"),
    "version": ("1", "2"),
    "designer": ("The crew", "The port"),
    "accent": ("#27496d", "#6d2749"),
    "tool_color": ("#246b35", "#5d3a80"),
    "start": (1, 2),
    "coin_icon": ("two-coins", "anchor"),
    "soaked_color": ("#1e4f8b", "#7a5a12"),
    "soaked_text": ("You are wet through.", "You drip."),
    "deck_name": ("Goods", "Cargo"),
    "back": ("Goods", "art/rope.png"),
    "size": ("poker", "bridge"),
    "copies": (1, 2),
    "name": ("Rope", "Cord"),
    "gain": (2, 3),
    "count": (1, 3),
    "further_card": ("", "Rope,Another of that name.,1,,,,"),
    "text_size": ("9pt", "11pt"),
    "radius": (3, 5),
    "art": ("#aa3311", "#1133aa"),
    "font": ("SourceSans3-Regular.ttf", "SourceSans3-Italic.ttf"),
    "chapter": ("Deal the cards.", "Shuffle the cards."),
}
OPTIONS = {
    "paper": (("a4",), ("letter",)),
    "imposition": ("duplex", "fold"),
    "flip": ("long", "short"),
    "offset": ((), (MM, -MM)),
    "bleed": (0.0, 2 * MM),
    "gap": (0.0, 2 * MM),
    "low_ink": (False, True),
    "base_url": ("", "https://example.org/games"),
}
DUPLEX_ONLY = ("flip", "offset")
EDITS = [*WRITTEN, *OPTIONS]
EVERYTHING = {"only": ("cards", "tokens", "sheets", "site", "images"), "export": ("single", "tuckbox")}


@cache
def small_font(name):
    """Only its ASCII, as the site takes a second to cut down a whole font."""
    font = TTFont(bundled("fonts") / name, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(drop_tables=["GPOS", "GSUB", "GDEF"]))
    subsetter.populate(unicodes=range(32, 127))
    subsetter.subset(font)
    font.save(file := BytesIO())
    return file.getvalue()


def write_game(folder, edited):
    values = {name: pair[name in edited] for name, pair in WRITTEN.items()}
    files = {
        "game.yaml": GAME.format(**values),
        "goods.csv": CARDS.format(**values),
        "layouts/plain.yaml": LAYOUT.format(**values),
        "rules/01-play.md": f"# Play\n\n{values['chapter']}\n",
        "art/knot.svg": ICON.format(**values),
        "art/rope.png": picture(values["art"]),
        "fonts/body.ttf": small_font(values["font"]),
    }
    write_files(folder, files)
    for path in files:
        os.utime(folder / path, (0, 0))  # an edit must be seen by its content
    return folder


@pytest.mark.parametrize("seed", range(max(1, EXAMPLES // 1000)))
def test_a_cached_build_equals_a_cold_one_after_any_edit(tmp_path, monkeypatch, seed):
    """The edits come in a seeded order. A long run takes them singly, so that none can hide behind another."""
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    order = random.Random(seed).sample(EDITS, len(EDITS))
    before = None
    for step in [*range(min(EXAMPLES // 20, len(order))), len(order)]:
        edited = order[:step]
        options = {name: pair[name in edited] for name, pair in OPTIONS.items()} | EVERYTHING
        build(write_game(tmp_path / "harbour", edited), tmp_path / "warm", **options)
        warm = tree(tmp_path / "warm")
        if edited:
            build(write_game(tmp_path / f"{step}/harbour", edited), tmp_path / f"{step}/cold", cache=False, **options)
            cold = tree(tmp_path / f"{step}/cold")
            assert [path for path in warm | cold if warm.get(path) != cold.get(path)] == [], f"after {edited}"
            assert warm != before or edited[-1] in DUPLEX_ONLY, f"editing {edited[-1]} changed nothing"
        before = warm


def test_spawned_workers_give_the_same_bytes(tmp_path, monkeypatch):
    """As on Windows and macOS, where every job is sent to a fresh interpreter."""
    game, options = write_game(tmp_path / "harbour", []), EVERYTHING | {"export": tuple(EXPORTS), "cache": False}
    build(game, tmp_path / "alone", **options)
    monkeypatch.setattr(workers, "start_method", lambda: "spawn")
    monkeypatch.setattr(workers, "SPAWN_SECONDS", 0)
    build(game, tmp_path / "spawned", workers=2, **options)
    assert tree(tmp_path / "spawned") == tree(tmp_path / "alone")
