import pytest

from rulepress.load.game import load_game
from rulepress.model.bundled import bundled
from rulepress.model.sizes import card_size, paper_size
from rulepress.model.values import MM
from tests.support import write_files

GAME = "title: T\ndecks: {d: {layout: own, cards: {c: {name: Ox, extra: {power: 2}}}}}\n"


def findings_of(folder, layout, game=GAME, **others):
    files = {
        "game.yaml": game,
        "layouts/own.yaml": layout,
        **{f"layouts/{id}.yaml": text for id, text in others.items()},
    }
    return load_game(write_files(folder, files))[1]


@pytest.mark.parametrize("name", sorted(path.stem for path in bundled("layouts").glob("*.yaml")))
def test_a_copy_of_a_built_in_layout_loads_clean(tmp_path, name):
    assert findings_of(tmp_path, (bundled("layouts") / f"{name}.yaml").read_bytes()) == []


@pytest.mark.parametrize(
    ("key", "code", "remedy"),
    [
        ("width: 30", "data-layout", "3mm"),
        ("left: fit", "data-layout", "3mm"),
        ("fill: reed", "data-layout", "CSS name"),
        ("font: headng", "data-layout", '"heading"'),
        ("pattern: dot", "data-layout", '"dots"'),
        ("icon: no-such-icon", "data-layout", "game-icons"),
        ("before: nowhere", "data-layout", "use one of"),
        ("size: 0", "data-layout", "2pt"),
        ("padding: [1mm, 2mm, 3mm]", "data-layout", "[1mm, 2mm]"),
        ("if: roll(1, 6)", "data-layout", "comparisons"),
        ("if: powr > 1", "data-layout-column", '"power"'),
        ('text: "{{ powr }}"', "data-layout-column", '"power"'),
        ("shape: elipse", "data-value", '"ellipse"'),
    ],
)
def test_a_mistake_in_a_box_is_placed_and_has_a_remedy(tmp_path, key, code, remedy):
    (finding,) = findings_of(tmp_path, f"boxes:\n  b:\n    {key}\n")
    assert (finding.code, finding.at.file, finding.at.line) == (code, "layouts/own.yaml", 3)
    assert remedy in finding.help


def test_an_unknown_layout_is_reported_where_it_is_named(tmp_path):
    found = findings_of(tmp_path, "extends: clasic\nback: bak\n", GAME + "theme: {layout: txt}")
    assert {(str(finding.at), finding.help) for finding in found} == {
        ("layouts/own.yaml:1:10", 'did you mean "classic"?'),
        ("layouts/own.yaml:2:7", 'did you mean "back"?'),
        ("game.yaml:3:17", 'did you mean "text"?'),
    }


def test_layouts_cannot_extend_one_another_in_a_circle(tmp_path):
    found = findings_of(tmp_path, "extends: other", other="extends: own")
    assert [finding.message for finding in found] == ["layouts extend one another in a circle"] * 2


@pytest.mark.parametrize("setting", ["paper: a44", "bleed: -1mm", "gap: 9in", "offset: [1mm]"])
def test_print_settings_are_checked(tmp_path, setting):
    (finding,) = findings_of(tmp_path, "boxes: {}", GAME + f"print: {{{setting}}}")
    assert (finding.code, finding.at.line) == ("data-value", 3)


def test_sizes_are_read_as_people_type_them():
    assert card_size("Mini US") == card_size("41 x 63 mm") == pytest.approx((41 * MM, 63 * MM))
    assert card_size("Poker Landscape") == card_size("3.5in×2.5in") == (252, 180)
    assert paper_size("Letter") == paper_size("8.5x11in")
    assert [card_size(name) for name in ("70x120", "1x1mm", "9000x9000mm", "pokr")] == [None] * 4
