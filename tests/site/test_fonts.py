"""The site carries the fonts for the scripts and emoji that a game uses, and no others."""

from io import BytesIO

from fontTools.ttLib import TTFont

import rulepress
from tests.support import write_files


def site_of(folder, text):
    files = {"game.yaml": "title: T", "rules/1.md": f"# Play\n\n{text}\n"}
    return rulepress.build(write_files(folder / "game", files), folder / "out", only="site", cache=False)


def test_scripts_and_emoji_come_with_their_fonts_and_licences(tmp_path):
    site = site_of(tmp_path, "שלום 🎲 👍🏽 ♥")
    assert {path.name for path in site.glob("assets/*/Noto*")} == {
        f"NotoSansHebrew-{ending}" for ending in ("Regular.ttf", "Bold.ttf", "OFL.txt")
    }
    emoji = TTFont(BytesIO((site / "assets/fonts/emoji.woff").read_bytes()))
    assert set(map(chr, emoji.getBestCmap())) == set("🎲👍🏽") and "COLR" in emoji
    assert (site / "assets/licences/Twemoji-LICENSE.txt").is_file()
    assert "Emoji from Twemoji" in (site / "credits.html").read_text(encoding="utf-8")
    for family in ('"Game script"', '"Game emoji"'):
        assert all(family in (site / f"assets/{name}.css").read_text(encoding="utf-8") for name in ("site", "theme"))


def test_a_latin_game_gets_none_of_them(tmp_path):
    site = site_of(tmp_path, "Café — ★")
    assert not [path for pattern in ("Noto*", "*moji*") for path in site.rglob(pattern)]
