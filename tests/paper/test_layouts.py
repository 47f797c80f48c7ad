"""What a layout can say, and how the built-in ones behave."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulepress.load.game import load_game
from rulepress.model.finding import has_errors
from rulepress.model.sizes import CARD_SIZES
from rulepress.paper.draw.marks import Artwork, Emblem, Lettering
from rulepress.paper.faces.card_faces import faces_of
from rulepress.paper.plan import card_jobs
from rulepress.paper.preflight import preflight
from rulepress.paper.typeset.words import InlineIcon
from tests.paper.pictures import SHOWCASE
from tests.paper.support import codes, deck_game, figures, fills, look, picture, printed, text_bounds, words_on
from tests.support import EXAMPLES, load_clean, make_game, write_files

BUILT_IN = ("classic", "text", "full-art", "outcomes", "emblem", "write-in")
RULED_GAME = """
title: Trial
version: v7
roles: {hero: {name: Hero}}
verbs: {rest: {}}
conditions:
  numb: {name: Numb, of: hero, text: Cold hands., rules: [{after: rest(), text: Shiver twice., do: pass}]}
actions:
  leap:
    name: Leap
    by: hero
    type: Move
    cost: 3
    flavor: Do not look down.
    blanks: [Distance]
    text: Roll a die.
    roll: roll(1, 6)[0]
    outcomes: {1-3: Fall., 4-5: Slip., 6: Land., soar: {name: Take flight, text: Glide.}}
decks: {deck: {from: [leap, numb], layout: "%s"}}
"""


def boxes(game, index=0):
    return [fill[:4] for fill in fills(game, index)]


@pytest.mark.parametrize(
    ("placing", "rect"),
    [
        ("left: 10pt, top: 0.5in, width: 25.4mm, height: 20pt", (10, 36, 72, 20)),
        ("right: 10pt, bottom: 10pt, width: 50%, height: 25%", (80, 179, 90, 63)),
        ("inset: safe, top: 100pt", (9, 100, 162, 143)),
        ("width: 100pt, height: 52pt", (40, 100, 100, 52)),
        ("square: true", (0, 36, 180, 180)),
    ],
)
def test_a_box_lies_where_its_lengths_say(tmp_path, placing, rect):
    assert boxes(deck_game(tmp_path, [{"name": "A"}], layout=f"boxes: {{b: {{fill: red, {placing}}}}}")) == [rect]


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("cost", [True, True, False]),
        ("cost >= 3 and not foil", [False, True, False]),
        ("Hit_Points * 2 > cost + 9", [True, False, False]),
        ("type == 'spell' or 'elf' in type", [True, True, False]),
        ("type not in ['Spell', 'Trap']", [False, True, True]),
        ("0 < len(name) < max(2, card.number // 0)", [True, False, False]),
    ],
)
def test_a_condition_reads_the_cards_columns(tmp_path, condition, shown):
    cards = [
        {"name": "A", "cost": 0, "type": "Spell", "Hit Points": "12 HP", "foil": "yes"},
        {"name": "Bo", "cost": 10, "type": "High Elf", "Hit Points": 2, "foil": "no"},
        {"name": "Cy"},
    ]
    game = deck_game(tmp_path, cards, layout=f'boxes: {{b: {{fill: red, if: "{condition}"}}}}')
    assert [bool(boxes(game, index)) for index in range(3)] == shown


def test_pips_repeat_by_a_number_and_icons_by_a_list(tmp_path):
    layout = """
        boxes:
          pip: {repeat: cost, right: 10pt, top: 10pt, width: 12pt, height: 12pt, gap: 2pt, fill: gold}
          die: {repeat: dice, left: 10pt, top: 10pt, width: 20pt, height: 20pt, step: [0, 30pt], icon: "{{ item }}"}
    """
    game = deck_game(tmp_path, [{"name": "A", "cost": 3, "dice": "d2, d5"}, {"name": "B", "cost": 0}], layout=layout)
    assert [x for x, *_ in boxes(game)] == [158, 144, 130] and boxes(game, 1) == []
    assert [(icon.symbol, icon.y) for icon in figures(game, Emblem)] == [(2, 10), (5, 40)]


def test_a_serial_number_cannot_be_repeated_over(tmp_path):
    game = deck_game(tmp_path, [{"name": "A", "cost": 40_000_000}], layout="boxes: {pip: {repeat: cost, fill: red}}")
    assert codes(game) == ["print-limit"]


def test_a_stack_shares_its_room_and_drops_a_spare_box_for_a_long_text(tmp_path):
    layout = """
        boxes:
          column:
            inset: 10pt
            stack: down
            gap: 4pt
            boxes:
              head: {height: 20pt, fill: white}
              ornament: {grow: 1, min_height: 60pt, max_height: 90pt, spare: true, fill: white}
              body: {grow: 1, text: "{{ text }}", size: 10pt, fill: white}
    """
    game = deck_game(tmp_path, [{"text": "Short."}, {"text": "Very long indeed. " * 60}], layout=layout)
    assert [height for *_, height in boxes(game, 0)] == [20, 90, 114]
    assert [height for *_, height in boxes(game, 1)] == [20, 208]


def test_a_quarter_turn_sets_text_up_the_side(tmp_path):
    layout = 'boxes: {b: {inset: 10pt, width: 20pt, rotate: 90, text: "{{ name }}", size: 14pt}}'
    game = deck_game(tmp_path, [{"name": "Up the whole side"}], layout=layout)
    deck = printed(game)
    (x, y, _, _), where = deck.pieces[0].box, text_bounds(deck.data, "Up the whole side")
    assert (
        codes(game) == []
        and x + 10 < where.left < where.right < x + 30
        and where.bottom == pytest.approx(y + 10, abs=2)
    )


def test_a_template_styles_its_values_and_vanishes_without_them(tmp_path):
    layout = """
        boxes:
          health: {inset: 5mm, text: "**{{ Hit Points }}** of {{ players }}"}
          price: {inset: 9mm, text: "Cost: {{ cost }}"}
    """
    game = deck_game(tmp_path, [{"name": "A", "Hit Points": "{{ title }} 7"}], "players: 4", layout=layout)
    assert words_on(game) == ["Trial 7 of 4"]
    assert figures(game, Lettering)[0].paragraph.lines[0].runs[0].ink.file.path.name == "SourceSans3-Bold.ttf"


def test_extends_changes_hides_and_adds_boxes_by_name(tmp_path):
    layout = """
        extends: classic
        boxes:
          ground: {fill: "{{ faction }}"}
          footer: {hide: true}
          power: {before: text, text: "Power {{ power }}"}
        variants:
          - if: power > 5
            boxes: {name: {upper: true}}
    """
    cards = [{"name": "Ogre", "text": "Roar.", "power": n, "faction": "teal"} for n in (2, 8)]
    game = deck_game(tmp_path, cards, "theme: {frame: bold}", layout=layout)
    assert [words_on(game, 0), words_on(game, 1)] == [
        ["Ogre", "Power 2", "Roar."],
        ["OGRE", "Power 8", "Roar."],
    ]
    assert look(game).getpixel((2, 2)) == (0, 128, 128)


@pytest.mark.parametrize(
    ("test", "changed"),
    [
        ("deck.name == 'Day'", "ab"),
        ("deck.name == 'Day' and cost > 1", "b"),
        ("cost > 1 and deck.name != 'Day'", "d"),
        ("deck.name == 'Day' or cost > 1", "abd"),
        ("not (deck.name == 'Day' and cost > 1)", "acd"),
        ("true and deck.total == 2", "abcd"),
    ],
)
def test_a_variant_may_ask_about_the_deck_the_card_or_both(tmp_path, test, changed):
    rules = """
        theme: {layout: own}
        decks:
          day: {cards: {a: {name: a, cost: 1}, b: {name: b, cost: 2}}}
          night: {cards: {c: {name: c, cost: 1}, d: {name: d, cost: 2}}}
    """
    layout = (
        f'boxes: {{name: {{text: "{{{{ name }}}}"}}}}\nvariants: [{{if: "{test}", boxes: {{name: {{hide: true}}}}}}]'
    )
    game = make_game(tmp_path, rules, {"layouts/own.yaml": layout})
    cards = ((deck, card) for deck in game.decks.values() for card in deck.cards.values())
    assert "".join(card.id for deck, card in cards if not faces_of(game).face(deck, card).marks) == changed


def test_a_frame_of_the_games_own_restyles_the_built_in_faces(tmp_path):
    frame = {"layouts/frame.yaml": "extends: frame\nboxes: {ground: {fill: teal}}"}
    assert look(deck_game(tmp_path, [{"name": "A", "text": "B"}], files=frame)).getpixel((2, 2)) == (0, 128, 128)


@pytest.mark.parametrize(
    ("box", "found"),
    [
        ("inset: safe", []),
        ("inset: 1mm", ["print-safe-zone"]),
        ("left: 5mm, top: 5mm, width: 5mm, height: 60mm, rotate: 45", ["print-safe-zone"]),
        ("inset: 5mm, color: yellow", ["print-contrast"]),
        ("inset: 5mm, color: yellow, halo: black", []),
        ("inset: 5mm, color: auto yellow", []),
        ("inset: 5mm, color: navy, image: dark.png", ["print-contrast"]),
        ("inset: 5mm, image: dark.png", []),
        ("inset: 5mm, height: 1mm", ["print-overflow", "print-overflow"]),
        ('inset: 5mm, icon: "{{ name }}"', ["print-icon", "print-icon"]),
    ],
)
def test_preflight_reports_a_layouts_fault_once_and_a_cards_each_time(tmp_path, box, found):
    layout = f'boxes: {{b: {{text: "{{{{ name }}}}", {box}}}}}'
    game = deck_game(
        tmp_path, [{"name": "Ax"}, {"name": "Bx"}], layout=layout, files={"dark.png": picture(color="#111")}
    )
    assert codes(game) == found


@pytest.mark.parametrize("layout", ["", *BUILT_IN])
def test_no_built_in_layout_drops_a_word_of_a_card(tmp_path, layout):
    game = make_game(tmp_path, RULED_GAME % layout)
    leap = {"Leap", "Move", "3", "Roll a die.", "Fall.", "Slip.", "Land.", "Take flight", "Glide.", "Distance", "v7"}
    assert codes(game) == [] and set(words_on(game)) >= leap | {"Do not look down."}
    assert set(words_on(game, 1)) >= {"Numb", "Cold hands.", "Shiver twice."}
    runs = (run for letters in figures(game, Lettering) for line in letters.paragraph.lines for run in line.runs)
    assert [run.ink.symbol for run in runs if isinstance(run.ink, InlineIcon)] == [1, 3, 4, 5, 6]


@pytest.mark.parametrize("size", [*CARD_SIZES, "poker landscape"])
@pytest.mark.parametrize("frame", ["solid", "ornate", "bold"])
def test_the_built_in_layouts_pass_preflight_at_every_size(size, frame):
    game = load_clean(SHOWCASE)
    decks = {"looks": replace(game.decks["looks"], size=size)}
    assert preflight(replace(game, decks=decks, theme=replace(game.theme, frame=frame))) == []


@pytest.mark.parametrize("theme", ["", "paper: '#14141c', ink: '#eeeeee'", "frame: ornate, highlight: white"])
def test_any_card_colour_keeps_its_text_readable(tmp_path, theme):
    colors = ("white", "black", "yellow", "#777777", "red", "cyan")
    cards = [{"name": "A", "type": "B", "cost": 1, "text": "C", "flavor": "D", "color": color} for color in colors]
    assert codes(deck_game(tmp_path, cards, f"theme: {{{theme}}}")) == []


def test_the_default_face_adapts_to_the_columns(tmp_path):
    cards = [
        {"name": "Ox", "text": "Pull."},
        {"name": "Ox", "text": "Pull.", "art": "a.png", "type": "Beast"},
        {"text": "Only words.", "type": "Chore"},
    ]
    art = {"a.png": picture((900, 1200))}
    game, wordless = (
        deck_game(tmp_path / "a", cards, files=art),
        deck_game(tmp_path / "b", [{"art": "a.png"}], files=art),
    )
    assert words_on(game, 0) == ["Ox", "O", "Pull.", "Trial"]
    assert [len(figures(game, Artwork, index)) for index in range(3)] == [0, 1, 0]
    assert figures(game, Artwork, 1)[0].height < figures(wordless, Artwork)[0].height == 252
    assert figures(game, Lettering, 2)[1].paragraph.size == 15
    assert look(game, 1).getpixel((2, 2)) != look(game, 2).getpixel((2, 2))  # a colour for each type


AWKWARD_VALUES = {
    "left right top bottom width height min_height max_height": "0 -9mm 3mm 900in 50% -200% safe fit",
    "gap padding radius stroke_width size min_size": "0 -9mm 3mm 60mm",
    "if repeat grow": "cost name 0 -1 card.rules '[1,name]' cost%0",
    "fill stroke color halo": "red auto none '{{name}}'",
    "text image icon pattern": "'{{text}}' '{{art}}' '{{item}}x' rays d3",
    "square spare shorten upper": "true",
    "stack": "down across",
    "rotate lines": "1 90",
    "opacity": "0 0.5",
    "shape": "line ellipse shield cut triangle",
    "fit": "contain stretch",
}
CHOICES = [pair for keys, values in AWKWARD_VALUES.items() for pair in product(keys.split(), values.split())]
CONTENTS = st.sampled_from([("text", "'{{text}}'"), ("image", "'{{art}}'"), ("fill", "red"), ("icon", "d3")])
PAIRS = st.builds(lambda content, rest: [content, *rest], CONTENTS, st.lists(st.sampled_from(CHOICES), max_size=6))


@settings(max_examples=EXAMPLES // 2, derandomize=True, deadline=None)
@given(PAIRS, PAIRS, PAIRS, st.sampled_from(["", "stack: down, ", "stack: across, "]))
@example(
    outer=[("fill", "red")], first=[("image", "'{{art}}'")], second=[("icon", "d3"), ("padding", "60mm")], stack=""
)
def test_any_layout_gives_findings_or_a_deck(tmp_path_factory, outer, first, second, stack):
    def keys(pairs):
        return "".join(f"{key}: {value}, " for key, value in dict(pairs).items() if key != "stack" or not stack)

    inner = f"b: {{{keys(first)}}}, c: {{{keys(second)}}}"
    files = {
        "game.yaml": "title: T\ndecks: {d: {layout: own, file: d.csv}}",
        "d.csv": "name,cost,text,art\nOx,3,Pull :d1: hard,a.png",
        "layouts/own.yaml": f"boxes: {{a: {{{stack}{keys(outer)}boxes: {{{inner}}}}}}}",
        "a.png": picture((9, 7)),
    }
    game, findings = load_game(write_files(tmp_path_factory.mktemp("game"), files))
    assert all(finding.help and finding.at.file for finding in (*findings, *preflight(game)))
    assert has_errors(findings) or card_jobs(game)[0].run()[0].data.startswith(b"%PDF")


def test_text_that_would_be_cut_off_is_not_called_merely_near_the_cut(tmp_path):
    game = deck_game(tmp_path, [{"name": "Owl"}], layout='boxes: {name: {top: 200mm, height: 9mm, text: "{{ name }}"}}')
    assert [finding.message for finding in preflight(game)] == ['box "name" of Owl runs off the card']


@pytest.mark.parametrize("size", ["mini-us", "poker", "jumbo"])
@pytest.mark.parametrize("stats", [1, 3, 4, 6, 8])
def test_stats_fit_beside_art_and_a_long_text(tmp_path, size, stats):
    labels = ["Victory points at the end", "Verteidigungsstärke", *"ABCDEF"][:stats]
    text = "Draw a card, then discard a card. " * (5 if size == "mini-us" else 12)
    card = {"name": "Wolf", "text": text, "art": "a.png", **dict.fromkeys(labels, "$1,500")}
    game = deck_game(tmp_path, [card], deck=f"size: {size}, show: [{', '.join(labels)}]", files={"a.png": picture()})
    assert "print-overflow" not in codes(game)
    assert sum(words.count("$1,500") for words in words_on(game)) == stats
