"""Catalogues and columns: what they hold, and that nothing in them is lost."""

import pickle

import pytest

from rulepress.check.run import check_path
from rulepress.cli.main import main
from rulepress.load.game import SheetOptions
from rulepress.model.chapter import Passage
from rulepress.model.record import walk
from tests.support import edit, write_files
from tests.translations.bilingual import GAME, GERMAN, found, german, harbour, translate

ROPE = "decks.goods.cards.rope.text"
WITH_COLUMNS = (
    "id,name,Effect,name_de,Effect (DE)\nrope,Rope,Gain 3 Coins.,Seil,Nimm 3 Münzen.\nsalt,Salt,Keeps the catch.,,\n"
)


def test_each_text_is_one_entry_under_its_path(tmp_path):
    entries = translate(harbour(tmp_path, GAME.replace("name: Coin,", "name: Coin, plural: Coins,")))
    assert {entry.msgid for entry in entries.values()} == {*GERMAN, "Coins"}
    assert entries[ROPE].msgid == "Gain 3 Coins."
    assert entries["resources.coin.plural"].msgid == "Coins"
    assert entries["chapters.sailing.blocks.sell.text"].msgid == "Sell what you have caught."


def test_an_edition_has_the_words_and_picks_out_listed_forms(tmp_path):
    folder = harbour(tmp_path)
    edition = pickle.loads(pickle.dumps(german(folder)))
    rope = edition.cards["rope"]
    assert (edition.title, edition.decks["goods"].label, rope.name, rope.type) == ("Hafen", "Waren", "Tau", "Fracht")
    assert edition.resources["coin"].name == "Münze"
    assert [(span.text, span.ref) for span in rope.text.spans if span.kind == "term"] == [("Münzen", "coin")]
    assert found(folder) == []


def test_updating_twice_changes_nothing(tmp_path):
    folder = harbour(tmp_path)
    main(["translate", str(folder)])
    before = (folder / "translations/de.po").read_bytes()
    main(["translate", str(folder)])
    assert (folder / "translations/de.po").read_bytes() == before


def test_what_is_missing_prints_in_the_source_language(tmp_path, capsys):
    folder = harbour(tmp_path, words={"Keeps the catch.": ""})
    assert german(folder).cards["salt"].text.plain == "Keeps the catch."
    assert found(folder) == [("missing", "warning", "salt")]
    main(["check", str(folder)])
    assert "de 93% translated" in capsys.readouterr().out


def test_a_changed_source_is_stale_until_its_flag_is_cleared(tmp_path):
    folder = harbour(tmp_path)
    edit(folder / "goods.csv", "Keeps the catch.", "Spoils the catch.")
    assert found(folder) == [("stale", "warning", "salt")]
    entry = translate(folder)["decks.goods.cards.salt.text"]
    assert (entry.msgstr, entry.fuzzy, entry.previous_msgid) == ("Hält den Fang frisch.", True, "Keeps the catch.")
    assert found(folder) == [("stale", "warning", "salt")]
    assert german(folder).cards["salt"].text.plain == "Spoils the catch."
    edit(folder / "translations/de.po", "#, fuzzy\n", "")
    assert found(folder) == []


def test_a_change_that_is_undone_is_not_stale(tmp_path):
    folder = harbour(tmp_path)
    edit(folder / "goods.csv", "Keeps", "Spoils")
    translate(folder)
    edit(folder / "goods.csv", "Spoils", "Keeps")
    assert not translate(folder)["decks.goods.cards.salt.text"].fuzzy


def test_paragraphs_keep_their_translations_when_they_move_or_are_wrapped_anew(tmp_path):
    folder = harbour(tmp_path)
    edit(folder / "rules/1-sailing.md", "Leave at dawn.", "Mend the nets.\n\nLeave at\ndawn.")
    told = [passage.text.plain for passage in walk(german(folder).chapters, Passage)]
    assert told[:3] == ["Mend the nets.", "Brich früh auf.", "Kehre vor dem Sturm heim."]
    assert found(folder) == [("missing", "warning", "sailing")]


def test_a_removed_text_keeps_its_translation_and_comment_and_gets_them_back(tmp_path):
    folder = harbour(tmp_path)
    edit(
        folder / "translations/de.po",
        '#: goods.csv:3\nmsgctxt "decks.goods.cards.salt.text"',
        '# Ask Jo\nmsgctxt "decks.goods.cards.salt.text"',
    )
    goods = (folder / "goods.csv").read_text()
    edit(folder / "goods.csv", "salt,Salt,Cargo,Keeps the catch.,\n", "")
    assert [f.code for f in check_path(folder, paper=False).findings if "de.po" in f.at.file] == ["unused-text"]
    assert translate(folder)["decks.goods.cards.salt.text"].obsolete
    (folder / "goods.csv").write_text(goods)
    entry = translate(folder)["decks.goods.cards.salt.text"]
    assert (entry.obsolete, entry.msgstr, entry.tcomment) == (False, "Hält den Fang frisch.", "Ask Jo")


def test_a_sheets_columns_win_and_are_not_left_over(tmp_path):
    folder = harbour(tmp_path, files={"goods.csv": WITH_COLUMNS})
    cards = german(folder).cards
    assert (cards["rope"].name, cards["rope"].text.plain, cards["salt"].name) == ("Seil", "Nimm 3 Münzen.", "Salz")
    assert not [finding for finding in check_path(folder).findings if finding.is_shown]


def test_a_cell_goes_stale_once_the_catalogue_has_seen_it(tmp_path):
    folder = harbour(tmp_path, files={"goods.csv": WITH_COLUMNS})
    edit(folder / "goods.csv", "Gain 3", "You may gain 3")
    translate(folder)
    assert found(folder) == [("stale", "warning", "rope")]
    edit(folder / "goods.csv", "Nimm 3 Münzen", "Du darfst 3 Münzen nehmen")
    assert found(folder) == []


def test_a_cell_with_no_source_is_reported(tmp_path):
    folder = harbour(tmp_path, files={"goods.csv": "id,name,text,flavor_de\nsalt,Salt,Keeps the catch.,Salzig.\n"})
    assert found(folder) == [("stale", "warning", "salt")]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text + "\n# a last remark\n",
        lambda text: text.replace("ü", "u\u0308").rstrip("\n"),
    ],
)
def test_a_catalogue_as_other_tools_save_it(tmp_path, resave):
    file = (folder := harbour(tmp_path)) / "translations/de.po"
    clean = german(folder)
    file.write_bytes(resave(file.read_text(encoding="utf-8")).encode())
    assert german(folder) == clean


@pytest.mark.parametrize("broken", ['msgstr "Tau', 'msgstr "Das "Tau""', "<<<<<<< HEAD", 'msgid "Tau"'])
def test_a_broken_catalogue_is_an_error_at_its_line_and_is_not_rewritten(tmp_path, broken):
    file = (folder := harbour(tmp_path)) / "translations/de.po"
    edit(file, 'msgstr "Tau"', broken)
    before = file.read_text(encoding="utf-8")
    (error,) = [finding for finding in check_path(folder).findings if finding.severity == "error"]
    assert (error.at.file, before.split("\n")[error.at.line - 1]) == ("translations/de.po", broken)
    assert main(["translate", str(folder), "de"]) == 1
    assert file.read_text(encoding="utf-8") == before


def test_a_language_must_be_a_tag(tmp_path):
    folder = harbour(tmp_path)
    assert main(["translate", str(folder), "../de"]) == main(["check", str(folder), "--language", "fr"]) == 2
    edit(folder / "game.yaml", "[de]", "[de, ../up]")
    assert [finding.code for finding in check_path(folder).findings if finding.severity == "error"] == ["data-value"]


def test_bare_sheets_in_one_folder_share_a_catalogue(tmp_path):
    write_files(tmp_path, {"ropes.csv": "name,text\nRope,Pull.\n", "nets.csv": "name,text\nNet,Pull.\n"})
    main(["translate", str(tmp_path / "ropes.csv"), "de"])
    edit(tmp_path / "translations/de.po", 'msgid "Pull."\nmsgstr ""', 'msgid "Pull."\nmsgstr "Zieh."')
    main(["translate", str(tmp_path / "nets.csv"), "de"])
    report = check_path(tmp_path / "ropes.csv", reading=SheetOptions(languages=("de",)), paper=False)
    assert report.editions[0].game.cards["rope"].text.plain == "Zieh."
