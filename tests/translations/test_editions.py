"""An edition as it is built: its files, labels, look and play."""

import re
import subprocess

import pytest
from pypdf import PdfReader

import rulepress
from rulepress.check.run import check_path
from rulepress.cli.main import main
from rulepress.compose import labels
from rulepress.compose.examples import tell_example
from rulepress.compose.labels import Voice, label, speaking
from rulepress.load.game import SheetOptions
from rulepress.paper.faces.card_faces import faces_of
from rulepress.playtest.examples import check_examples
from tests.publish.building import build, dead_links, listed
from tests.support import edit, write_files
from tests.translations.bilingual import GAME, german, harbour, translate

EXAMPLE = """
    piles: {hand: {of: sailor, kind: hand}}
    actions:
      load:
        name: Load
        by: sailor
        do: |
          if rope.type == 'Cargo':
              gain(self, coin, 2)
          either(gain(self, fish, 1), gain(self, coin, 1))
    examples:
      - cast: {Ann: sailor, Bo: sailor}
        play: [{who: Ann, action: load, choices: [Fish], text: She loads.}]
        then: {Ann: {coin: 3, fish: 1}}
"""


def printed(file):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(file).pages).split())


def test_each_edition_is_whole_and_in_its_language(tmp_path):
    folder = build(harbour(tmp_path), tmp_path / "out", workers=2).folder
    assert listed(folder / "de").keys() == listed(folder).keys()
    assert re.search(
        "Erhalte 3 Münzen.*Von Marke zu Marke|Von Marke zu Marke.*Erhalte 3",
        printed(folder / "de/print/everything-a4.pdf"),
    )
    assert "Marke" not in printed(folder / "print/everything-a4.pdf")
    home = (folder / "de/index.html").read_text(encoding="utf-8")
    assert '<html lang="de"' in home and "Glossar<" in home
    assert dead_links(tmp_path / "out") == []


def test_one_language_alone(tmp_path):
    out = tmp_path / "out"
    build(harbour(tmp_path), out, only=("cards",), reading=SheetOptions(languages=("DE",)))
    assert [path.name for path in (out / "harbour").iterdir()] == ["de"]
    assert dead_links(out) == []


def test_a_bare_sheet_is_built_from_its_columns(tmp_path):
    sheet = write_files(tmp_path, {"cards.csv": "name,text,text_fr\nRope,Pull hard.,Tirez fort.\n"}) / "cards.csv"
    assert main(["build", str(sheet), "--language", "fr", "--out", str(tmp_path / "out"), "--only", "cards"]) == 0
    assert "Tirez fort." in printed(tmp_path / "out/cards/fr/print/cards-a4.pdf")


def test_fit_is_checked_in_each_language(tmp_path):
    folder = harbour(tmp_path, words={"Keeps the catch.": "Hält den Fang frisch. " * 200})
    (error,) = [finding for finding in check_path(folder).findings if finding.severity == "error"]
    assert (error.code, error.id, error.at.file, error.message[:6]) == (
        "print-overflow",
        "salt",
        "translations/de.po",
        "in de:",
    )


def test_looks_and_layouts_go_by_the_source(tmp_path):
    layout = "extends: text\nboxes: {tag: {if: type == 'Cargo', text: 'Heavy {{ type }}', height: 8mm}}"
    game = GAME.replace("by: sailor", "by: sailor, layout: own")
    folder = harbour(tmp_path, game, {"layouts/own.yaml": layout}, {"Heavy {{ type }}": "Schwere {{ type }}"})
    edition = german(folder)
    values = faces_of(edition).deck_values(edition.decks["goods"]).of(edition.cards["rope"])
    assert (values["color"], values["icon"]) == ("#aa0000", "barrel")
    out = build(folder, tmp_path / "out", only=("cards",)).folder
    assert "Schwere Fracht" in printed(out / "de/print/goods-a4.pdf")


@pytest.mark.parametrize(("language", "told"), [("de", "Ann nutzt Laden."), ("nl", None)])
def test_an_edition_plays_alike_and_tells_examples_only_in_its_language(tmp_path, language, told):
    game = GAME.replace("[de]", f"[{language}]") + EXAMPLE
    edition = german(harbour(tmp_path, game, words={"Load": "Laden", "She loads.": "Sie lädt."}, language=language))
    assert list(check_examples(edition)) == []
    with speaking(edition):
        (step,) = tell_example(edition, edition.examples[0]).steps
    assert (step.headline and step.headline.text.plain, step.remark.plain) == (told, "Sie lädt.")


def test_diff_and_errata_are_for_each_edition(tmp_path, capsys):
    folder = harbour(tmp_path, GAME + "    released: HEAD\n")
    for command in ("init -q", "add -A", "-c user.name=A -c user.email=a@example.org commit -qm First"):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    edit(folder / "translations/de.po", "Hält den Fang frisch.", "Hält den Fang lange frisch.")
    capsys.readouterr()
    main(["diff", "HEAD", str(folder)])
    assert "lange" not in capsys.readouterr().out
    main(["diff", "HEAD", str(folder), "--language", "de"])
    assert "lange" in capsys.readouterr().out
    out = build(folder, tmp_path / "out", only=("site",)).folder
    page = (out / "de/errata.html").read_text(encoding="utf-8")
    assert page.count("badge ") == 1 and "Erhalte 3" not in page
    assert "lange" in page and "1 Exemplar herausnehmen und 1 Exemplar drucken." in page
    assert not (out / "errata").exists() and "Änderungen seit" in printed(out / "de/errata/reprint-a4.pdf")


@pytest.mark.parametrize("language", sorted(labels.shipped_languages() - {"en"}))
def test_shipped_labels_are_usable(language):
    sections = {name: own for name, own in labels._read(language).items() if name != "plural"}
    known = [(f"{s}.{name}", words) for s, own in sections.items() for name, words in own.items()]
    assert len(known) > 400
    assert [
        key
        for key, words in known
        if labels.slots_of(key) is not None and not labels.is_usable(key, labels.forms_of(words))
    ] == []


def test_plurals_follow_the_language_and_a_missing_label_is_english():
    with speaking(Voice("pl")):
        assert [label("count.card", n) for n in (1, 3, 5, 22)] == ["1 karta", "3 karty", "5 kart", "22 karty"]
    with speaking(Voice("nl")):
        assert label("titles.rules") == "Rules"


def test_a_game_rewords_labels_and_they_stay_text(tmp_path):
    own = "    labels: {advice.actual_size: <b>Print</b>, game.by: '{designer.__class__}', titles.rulez: X}\n"
    folder = harbour(tmp_path, GAME + own, words={"<b>Print</b>": "Drucken!"})
    report = check_path(folder)
    assert [f.code for f in report.findings if f.code[:4] == "data"] == ["data-value", "data-unknown-name"]
    with speaking(report.game):
        assert label("game.by", designer="Jo") == "A game by Jo"
    out = build(folder, tmp_path / "out", only=("cards",)).folder
    assert "&lt;b&gt;Print" in (out / "index.html").read_text(encoding="utf-8")
    assert "Drucken!" in (out / "de/index.html").read_text(encoding="utf-8")


def test_a_catalogue_rewords_labels_for_its_edition(tmp_path):
    folder = harbour(tmp_path)
    main(["translate", str(folder), "de", "--labels"])
    translate(folder, {"{n} token | {n} tokens": "{n} Chip | {n} Chips"})
    with speaking(german(folder)):
        assert (label("count.token", 2), label("count.card", 2)) == ("2 Chips", "2 Karten")


def test_the_starters_edition_is_complete_and_clean(tmp_path):
    assert main(["new", str(tmp_path / "a"), "--language", "de"]) == main(["new", str(tmp_path / "b")]) == 0
    report = rulepress.check(tmp_path / "a")
    assert [edition.percent for edition in report.editions] == [100]
    assert [finding.message for finding in report.findings if finding.code.startswith("translation")] == []
    assert not (tmp_path / "b/translations").exists()


def test_labels_that_no_font_can_print_are_in_english(tmp_path):
    folder = harbour(tmp_path, GAME + "    language: ja\n")
    assert [(f.code, f.severity) for f in check_path(folder).findings if f.is_shown] == [("print-glyph", "warning")]
    assert "sheet 1 of 1" in printed(build(folder, tmp_path / "out", only=("cards",)).folder / "print/goods-a4.pdf")


def test_a_catalogue_of_an_unlisted_language_is_named(tmp_path):
    folder = harbour(tmp_path, GAME.replace("languages: [de]", ""))
    assert [(f.code, f.at.file) for f in check_path(folder).findings if f.is_shown] == [
        ("unused-file", "translations/de.po")
    ]
