import pytest

from rulepress.load.game import load_game
from tests.support import write_files


def findings_of(folder, yaml):
    return load_game(write_files(folder, {"game.yaml": yaml.replace("~", "\u00a0").encode()}))[1]


@pytest.mark.parametrize(
    ("yaml", "place", "name"),
    [
        ("version:~ 2\ntitle: Tides\n", "1:9", "no-break space"),
        ("title:~Tides\n", "1:7", "no-break space"),
        ("title: Tides\nversion:~2\nsummary:~Wet.\nplayers: 2\n", "2:9", "no-break space"),
        ("title: Tides\nroles:\n~~crab:\n~~~~name: Crab\n", "3:1", "no-break space"),
        ("title: Tides\nroles:\n  crab:\n  ~ name: Crab\n", "4:3", "no-break space"),
        ("title: Tides\n~\nplayers: 2\n", "2:1", "no-break space"),
        ("title: Tides\nroles: {crab: {name:~Crab}}\n", "2:21", "no-break space"),
        ("title: Tides\nneeds:\n  - dice\n  -~pens\n", "4:4", "no-break space"),
        ("title: Tides\nroles:\n\u3000crab: {name: Crab}\n", "3:1", "ideographic space"),
        ("title：潮\nplayers: 2\n", "1:6", "fullwidth colon"),
        ("title: Tides\n\u200bplayers: 2\n", "2:1", "zero width space"),
        ("title: Tides\nplayers\u200e: 2\n", "2:8", "left-to-right mark"),
        ("summary: |\n  cost:~3\n  ~~more\nversion:~2\ntitle: Tides\n", "4:9", "no-break space"),
    ],
)
def test_the_character_is_named_where_it_stands(tmp_path, yaml, place, name):
    (finding,) = findings_of(tmp_path, yaml)
    assert (finding.severity, str(finding.at)) == ("error", f"game.yaml:{place}")
    assert f"the {name} (U+" in finding.message


@pytest.mark.parametrize("value", ["needs:\n  – dice\n  – pens", "terms:\n  ebb:\n    name:~Ebb", 'summary: ~"Wet"'])
def test_one_that_turns_structure_into_text_is_a_warning(tmp_path, value):
    found = [finding for finding in findings_of(tmp_path, f"title: Tides\n{value}\n") if "(U+" in finding.message]
    assert [finding.severity for finding in found] == ["warning"]


@pytest.mark.parametrize(
    "value",
    [
        "summary: Coût~:~3, gain:~2~!",
        "summary: Un jeu\n  prix:~3 pièces\n  ~~et plus",
        'summary: "Un jeu\n  prix:~3"',
        "summary: >\n  prix:~3\n  – Bonjour~!",
        "needs:\n  - Dés:~trois\n  - 效果：抽牌",
        "summary: ~Un jeu  # note, voir:~ici",
    ],
)
def test_in_prose_they_are_left_alone(tmp_path, value):
    assert findings_of(tmp_path, f"title: Marées\n{value}\nplayers: 2\n") == []


def test_another_fault_is_not_laid_at_their_door(tmp_path):
    (finding,) = findings_of(tmp_path, "summary: Un jeu\n  ~~de mer\nroles:\n\tcrab: {}\n")
    assert (finding.at.line, finding.help) == (4, "indent with spaces, not tabs")
