import pytest

from rulepress.load.game import load_game
from tests.support import make_game, write_files

WHOLE = {
    "game.yaml": "title: Tides\ndecks: {cards: {file: cards.csv}}\n",
    "cards.csv": "name,text\nEbb,Draw a card.\n",
    "rules/01-play.md": "# Play\nTake turns.\n",
}


def finding_with(folder, name, tail):
    (finding,) = load_game(write_files(folder, {**WHOLE, name: WHOLE[name].encode() + tail}))[1]
    return finding


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize(
    "tail",
    [
        b"<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> cheaper cards\n",
        b"<<<<<<< .mine\r\nours\r\n||||||| .r4\r\nold\r\n=======\r\ntheirs\r\n>>>>>>> .r5\r\n",
        b">>>>>>> 4be1a07 (Lower the cost)\n",
    ],
)
def test_conflict_markers_are_named_on_their_line(tmp_path, name, tail):
    finding = finding_with(tmp_path, name, tail)
    assert (finding.code, finding.severity, str(finding.at)) == ("data-damaged", "error", f"{name}:3:1")
    assert "merge conflict" in finding.message


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize("tail", [b"\0", bytes(4096), "é".encode()[:1] + bytes(90), bytes(512) + b"\nmore\n"])
def test_zeros_are_named_where_they_start(tmp_path, name, tail):
    finding = finding_with(tmp_path, name, tail)
    assert (finding.code, finding.severity, str(finding.at)) == ("data-damaged", "error", f"{name}:3:1")
    assert "partly saved" in finding.message


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_the_zeros_of_utf_16_are_not_taken_for_damage(tmp_path, encoding):
    files = {**WHOLE, "cards.csv": WHOLE["cards.csv"].encode(encoding)}
    (finding,) = load_game(write_files(tmp_path, files))[1]
    assert finding.code == "data-encoding" and "UTF-16" in finding.message
    named = make_game(tmp_path, f"title: T\ndecks: {{cards: {{file: cards.csv, encoding: {encoding}}}}}")
    assert list(named.cards) == ["ebb"]


def test_an_underlined_heading_and_ornaments_are_no_conflict(tmp_path):
    chapter = "Scoring\n=======\n\n<<<<<<< BEWARE >>>>>>>\n\n<<<<<<<\n"
    assert make_game(tmp_path, "title: T", {"rules/01-play.md": chapter}).chapters[0].name == "Scoring"
