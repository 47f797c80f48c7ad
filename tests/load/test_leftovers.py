"""Other tools' markup on cards, and a game's own marks."""

import csv
import io

import pytest

from rulepress.check.run import check_path
from rulepress.compose.entries import RuleEntry
from rulepress.load.game import load_game
from rulepress.paper.draw.marks import Lettering
from rulepress.paper.typeset.words import InlineIcon
from rulepress.site.content.site import Site
from rulepress.site.inputs import forget
from tests.paper.support import figures, look
from tests.support import make_game, write_files


def sheet(*rows, header=("name", "text", "cost", "notes")):
    csv.writer(out := io.StringIO()).writerows([header, *rows])
    return out.getvalue()


def findings_of(folder, *rows):
    return [f for f in load_game(write_files(folder, {"d.csv": sheet(*rows)}) / "d.csv")[1] if "data-text" in f.code]


@pytest.mark.parametrize(
    ("text", "named", "remedy"),
    [
        (r"Row.\nRest.", r"\n", "<br>"),
        (r"Row\r\nand rest.", r"\r\n", "<br>"),
        ("Gain 2%nRest.", "%n", "<br>"),
        ("Row,%nthen rest.", "%n", "<br>"),
        ("2&nbsp;oars", "&nbsp;", "a space"),
        ("2&#215;3", "&#215;", '"×"'),
        ('<span style="color:red">Ouch</span>', '<span style="color:red">', "<u>"),
        ("x<sup>2</sup>", "</sup>", "<u>"),
        ("<p>Row.", "<p>", "<br>"),
        ("<u>never closed", "<u>", "</u>"),
        ("Gain 2:coin:.", ":coin:", '":coins:"'),
        (":hearts::Swrod:", ":Swrod:", '":'),
    ],
)
def test_what_would_print_as_typed_is_one_warning_with_a_remedy(tmp_path, text, named, remedy):
    (finding,) = findings_of(tmp_path, ("A", text))
    assert finding.severity == "warning"
    assert finding.message.startswith(named)
    assert remedy in finding.help


@pytest.mark.parametrize(
    "text",
    ["Pay <cost> of <color> to <S>.", "R&D; Q&A; &notes;", "50%near 5 %net", "10:30:45 or 1:2:3", "Phase:Night: go",
     "2:d66:3", r"C:\new art\north.png", r"\:coin:", "<u>a</u> <b>b</b><br>", "a < b > c", ":hearts:x2:hearts:"],
)  # fmt: skip
def test_ordinary_text_raises_no_alarm(tmp_path, text):
    assert findings_of(tmp_path, ("A", text)) == []


def test_a_repeated_mark_is_reported_once_and_not_in_a_column_that_is_never_shown(tmp_path):
    rows = [("First", "Row.", ":coin:", "a&nbsp;b"), *((f"C{n}", "a&nbsp;b&nbsp;c") for n in range(300))]
    icon, text = sorted(findings_of(tmp_path, *rows), key=lambda finding: finding.at)
    assert (icon.code, icon.at.line, icon.at.column) == ("data-text-icon", 2, 12)
    assert (text.at.line, text.message) == (3, "&nbsp; prints as typed, here and in 299 more texts")


MARKED = """
roles: {hero: {name: Hero}}
resources: {gold: {name: Gold, of: hero, icon: coins}}
marks: {"{T}": anchor, "[g]": gold, VP: star-medal}
decks: {d: {file: d.csv, by: hero}}
"""


def test_a_declared_mark_is_an_icon_in_text_cost_columns_and_chapters(tmp_path):
    files = {"d.csv": sheet(("A", r"{T}: 2VP, MVP \{T}", "{T}[g]", "[g]")), "rules/a.md": "Turn it {T}"}
    game = make_game(tmp_path, MARKED, files)
    card = game.cards["a"]
    texts = (card.text, card.extra["notes"], game.chapters[0].blocks[0].text)
    assert [[span.ref for span in text.spans if span.kind == "icon"] for text in texts] == [
        ["anchor", "star-medal"],
        ["gold"],
        ["anchor"],
    ]
    assert card.text.plain == ": 2, MVP {T}"
    runs = [run for letters in figures(game, Lettering) for line in letters.paragraph.lines for run in line.runs]
    assert sum(isinstance(run.ink, InlineIcon) for run in runs) >= 4
    assert not any("[g]" in run.text for run in runs)
    assert Site(game, {}, forget).prose.html(RuleEntry(game, card).cost).count('role="img"') == 2


def test_the_checker_reads_a_mark_as_its_icon(tmp_path):
    cards = sheet(("A", "Gain 2 [g].", "gain(self, gold, 3)"), header=("name", "text", "do"))
    report = check_path(write_files(tmp_path, {"game.yaml": MARKED, "d.csv": cards}), paper=False)
    assert [finding.code for finding in report.findings] == ["wording-amount"]


def test_a_mark_must_stand_for_an_icon(tmp_path):
    (finding,) = load_game(write_files(tmp_path, {"game.yaml": 'marks: {"{T}": anchr}'}))[1]
    assert (finding.code, finding.help) == ("data-unknown-icon", 'did you mean "anchor"?')


def test_u_underlines_on_paper_and_on_the_site(tmp_path):
    plain, lined = (
        make_game(tmp_path / name, "decks: {d: {file: d.csv}}", {"d.csv": sheet(("A", text))})
        for name, text in (("plain", "Now rest."), ("lined", "Now <u>rest</u>."))
    )
    assert sum(look(lined).convert("L").tobytes()) < sum(look(plain).convert("L").tobytes())
    assert Site(lined, {}, forget).prose.html(lined.cards["a"].text) == "Now <u>rest</u>."
