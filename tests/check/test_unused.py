"""Whatever was written is printed, or is named with a remedy that works."""

import re
import shlex

import pytest
import yaml

import rulepress
from rulepress.cli.main import main
from tests.load.test_spreadsheets import write_xlsx
from tests.paper.support import page_texts, picture, words_on
from tests.support import make_game, write_files

BEASTS = """
Name,Text,Attack,Hit Points,Rarity,Designer notes
Ogre,Cannot block.,4,5,Rare,Privatethought about this one
Imp,Flies.,1,X,Common,
"""
MINT = """
roles: {warden: {name: Warden}}
resources: {coin: {name: Coin, of: warden}}
verbs: {turn: {name: turn, do: pass}}
decks:
  d:
    by: warden
    layout: own
    cards:
      mint:
        name: Mint
        text: Gain 1 Coin.
        do: gain(self, coin, 1)
        roll: sum(roll(1, 6))
        outcomes: {1-5: Nothing., 6: {name: Jackpot, text: Cheer.}}
        rules: [{before: turn, by: self, text: "At the start of your turn, gain 2 Coins.", do: "gain(self, coin, 2)"}]
"""
NAME = 'n: {top: 5mm, height: 8mm, left: 5mm, right: 5mm, text: "{{ name }}"}'
WHOLE_RULE = ["text", "trigger", "outcome table"]


def with_text(keys=""):
    return f'boxes:\n  {NAME}\n  t: {{top: 20mm, height: 40mm, left: 5mm, right: 5mm, text: "{{{{ text }}}}", {keys}}}'


def unused(path):
    return [finding for finding in rulepress.check(path).findings if finding.code.startswith("unused-")]


def build(capsys, path, *flags):
    status = main(["build", str(path), "--out", str(path.parent / "out"), "--paper", "a4", "--strict", *flags])
    return status, capsys.readouterr().out


def printed(folder):
    return " ".join(page for pdf in sorted(folder.glob("out/*/print/*.pdf")) for page in page_texts(pdf.read_bytes()))


def published(folder):
    return "".join(file.read_text("utf-8") for file in folder.glob("out/**/*") if file.suffix in (".html", ".js"))


def test_a_bare_sheet_prints_its_stats_and_names_the_rest_until_it_is_shown_or_ignored(tmp_path, capsys):
    path = write_files(tmp_path, {"cards.csv": BEASTS}) / "cards.csv"
    status, said = build(capsys, path)
    assert (status, "Cards: 2 notes" in said, "--show Rarity;" in said) == (0, True, True)
    assert "4 ATTACK 5 HIT POINTS" in printed(tmp_path) and "X HIT POINTS" in printed(tmp_path)
    assert "Rare" not in printed(tmp_path) and not re.search("--(show|map) [^;]*notes", said)
    assert "Privatethought" not in printed(tmp_path) + published(tmp_path)
    _, said = build(capsys, path, "--show", "rarity", "--ignore", "Designer notes,Attack")
    assert "Cards: clean" in said and "Rarity: Rare" in printed(tmp_path)
    assert "ATTACK" not in printed(tmp_path) and "Attack" not in published(tmp_path)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("name,description,effect\nLamp,An old lamp.,Draw two cards.", "An old lamp. Draw two cards."),
        ("name,Ability 1,Ability 2\nLamp,Draw.,Then discard.", "Draw. Then discard."),
        ("name,Top effect,Bottom effect\nLamp,Draw.,Rest.", "Top effect: Draw. Bottom effect: Rest."),
    ],
)
def test_every_column_of_rules_prints(tmp_path, capsys, sheet, expected):
    status, said = build(capsys, write_files(tmp_path, {"cards.csv": sheet}) / "cards.csv")
    assert (status, "clean" in said, expected in printed(tmp_path)) == (0, True, True)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Name,HP,Battle,Notes\nRat,3,Bites twice.,Far too weak in the last playtest", ["Bites twice.", "3 HP"]),
        ("name,text,cuont\nCow,Moo.,2", ["Cow Moo. Cow Moo."]),
        ("name,text,#\nOx,Moo.,2\nYak,Rest.,2", ["Yak Rest. Yak Rest."]),
        ("Monster,Class,On arrival,On death\nRat,Pest,Bite a hero twice.,Lose all your gold.", ["Rat Pest", "gold"]),
        ('name,text,"$(odd) `one`, really"\nOx,Moo.,Pull the cart twice.', ["Pull the cart twice."]),
    ],
)
def test_lost_rules_or_counts_fail_strict_and_the_first_advice_mends_them(tmp_path, capsys, sheet, expected):
    path = write_files(tmp_path, {"cards.csv": sheet}) / "cards.csv"
    status, said = build(capsys, path)
    advice = re.search(r"help .*?(--[^;]*)", said)[1]
    assert status == 1 and "Notes" not in advice and not re.search("[$`]", advice)
    assert build(capsys, path, *shlex.split(advice))[0] == 0
    assert [words for words in expected if words not in printed(tmp_path)] == []


def test_a_game_is_advised_in_keys_that_work(tmp_path):
    write_files(tmp_path, {"game.yaml": "decks: {d: {file: d.csv}}", "d.csv": BEASTS})
    columns, notes = unused(tmp_path)
    assert (columns.severity, notes.severity, str(columns.at)) == ("note", "note", "d.csv:1:11")
    keys = [yaml.safe_load(re.search("`(.*?)`", finding.help)[1]) for finding in (columns, notes)]
    game = make_game(tmp_path, yaml.safe_dump({"decks": {"d": {"file": "d.csv", **keys[0], **keys[1]}}}))
    assert unused(tmp_path) == [] and {"4", "ATTACK", "Rarity: Rare"} <= set(words_on(game))


def test_notes_stay_out_of_the_errata(tmp_path, capsys):
    old = write_files(tmp_path / "old", {"cards.csv": BEASTS}) / "cards.csv"
    new = write_files(tmp_path / "new", {"cards.csv": BEASTS.replace("Private", "Secret").replace("4,5", "4,6")})
    main(["diff", str(old), str(new / "cards.csv")])
    said = capsys.readouterr().out
    assert "hit_points" in said and "thought" not in said


def test_a_layout_with_only_text_prints_the_whole_rule(tmp_path):
    write_files(tmp_path, {"game.yaml": MINT, "layouts/own.yaml": with_text()})
    text = words_on(rulepress.load(tmp_path))[1]
    assert re.fullmatch(r"Gain 1 Coin\. At the start of your turn, gain 2 Coins\. .*Nothing\. .*Jackpot: Cheer\.", text)
    assert unused(tmp_path) == []


@pytest.mark.parametrize(
    ("layout", "lost"),
    [
        (f"boxes:\n  {NAME}", WHOLE_RULE),
        (with_text("if: cost"), WHOLE_RULE),
        (
            with_text("shorten: true"),
            ["text", "trigger", "outcome table"],
        ),
        ("extends: text\nboxes: {rule: {hide: true}}", ["trigger"]),
        ("extends: text\nboxes: {row: {if: item.number == 1}}", ["outcome table"]),
    ],
)
def test_rules_that_a_layout_never_shows_are_a_warning_until_they_are_ignored(tmp_path, layout, lost):
    found = unused(write_files(tmp_path, {"game.yaml": MINT, "layouts/own.yaml": layout}))
    assert sorted(re.search("show the (.*) of Mint", finding.message)[1] for finding in found) == sorted(lost)
    assert {finding.severity for finding in found} == {"warning"}
    write_files(tmp_path, {"game.yaml": MINT + "    ignore: text, rules, outcomes"})
    assert unused(tmp_path) == []


def test_a_column_that_only_steers_a_layout_is_used_unless_it_is_prose(tmp_path):
    layout = "extends: text\nboxes: {name: {if: rarity == 'rare' or bonus}}"
    sheet = "name,Rarity,Bonus\nOx,rare,Draw one more card.\n"
    files = {"game.yaml": "decks: {d: {file: d.csv, layout: own}}", "d.csv": sheet, "layouts/own.yaml": layout}
    (finding,) = unused(write_files(tmp_path, files))
    assert (finding.message, "{{ bonus }}" in finding.help) == ('the column "Bonus" is not printed', True)


def test_backs_that_are_not_printed_are_noted(tmp_path, capsys):
    path = write_files(tmp_path, {"cards.csv": "text,back\nWhat is the capital of Peru?,Lima"}) / "cards.csv"
    assert "--imposition duplex" in build(capsys, path)[1]
    assert "clean" in build(capsys, path, "--imposition", "duplex")[1] and "Lima" in printed(tmp_path)


def test_files_that_nothing_names_are_listed_until_they_are_ignored(tmp_path):
    art = picture((900, 900))
    used = {
        "d.csv": "name,art,portrait\nOx,art/ox.png,art/face.png",
        "layouts/own.yaml": 'extends: classic\nboxes: {a: {image: "{{ portrait }}"}, b: {image: "art/f-{{ id }}.png"}}',
        **dict.fromkeys(("art/ox.png", "art/face.png", "art/f-ox.png"), art),
        **dict.fromkeys(("rules/1.md", "README.md", "rules/~$1.md", ".a/x.md", "out/manifest.json", "out/a.csv"), "A"),
    }
    stray = {"rules/more/2.md": "B", "old.csv": "name\nYak", "art/yak.png": art, "layouts/spare.yaml": "extends: text"}
    game = "decks: {d: {file: d.csv, layout: own}}\n"
    found = unused(write_files(tmp_path, {"game.yaml": game, **used, **stray}))
    assert {f.at.file: f.severity for f in found} == dict.fromkeys(stray, "note") | {"rules/more/2.md": "warning"}
    assert (
        unused(write_files(tmp_path, {"game.yaml": game + 'ignore: [rules/more/, old.csv, "art/y*", layouts]'})) == []
    )


@pytest.mark.parametrize(
    ("written", "severity"),
    [
        ("terms: {haste: Act at once.}", "warning"),
        ("verbs: {tidy: {text: Put things away., do: pass}}", "note"),
        ("actions: {rest: {name: Rest, type: Free}}", "note"),
        ("decks: {spare: {text: For later.}}", "note"),
    ],
)
def test_a_text_with_no_page_is_named(tmp_path, written, severity):
    (finding,) = unused(write_files(tmp_path, {"game.yaml": written}))
    assert (finding.code, finding.severity) == ("unused-text", severity)


def test_advice_that_would_take_several_tries_is_given_at_once(tmp_path, capsys):
    long = "Draw a card, and then discard a card. " * 42
    sheets = {
        "Beasts": [["id", "name", "text"], ["a", "Cow", "Moo."], ["a", "Yak", "Rest."]],
        "Spells": [["name", "type", "On cast", "Rarity"], ["Fog", "Spell", long, "Rare"]],
    }
    path = write_xlsx(tmp_path / "cards.xlsx", sheets)
    advice = re.search("To print all of it, add: (.*)", build(capsys, path)[1])[1]
    status, said = build(capsys, path, *shlex.split(advice))
    assert (status, "--size tarot" in advice, "print all of it" in said) == (0, True, False)
    assert [words for words in ("Yak", "Rarity: Rare", "then discard") if words not in printed(tmp_path)] == []


def test_sheets_with_different_columns_for_one_key_all_print(tmp_path, capsys):
    sheets = {
        "Beasts": [["name", "cost", "Battle"], ["Cow", 1, "Kick the nearest hero."]],
        "Spells": [["name", "cost", "Casting"], ["Fog", 2, "Hide all of your cards."]],
    }
    path = write_xlsx(tmp_path / "cards.xlsx", sheets)
    advice = re.search("To print all of it, add: (.*)", build(capsys, path)[1])[1]
    assert advice == "--sheet Beasts --sheet Spells --map text=Battle --show Casting"
    assert "clean" in build(capsys, path, *shlex.split(advice))[1]


def test_the_whole_advice_copes_with_sheets_that_share_ids_and_with_negative_amounts(tmp_path, capsys):
    header = ["id", "name", "Amount"]
    sheets = {"Gains": [header, [1, "Gift", 2]], "Debts": [header, [1, "Fine", -2], [2, "Loan", 3]]}
    path = write_xlsx(tmp_path / "cards.xlsx", sheets)
    advice = re.search("To print all of it, add: (.*)", build(capsys, path)[1])[1]
    assert advice == "--sheet Gains --sheet Debts --map id="
    assert build(capsys, path, *shlex.split(advice))[0] == 0 and "-2 AMOUNT" in printed(tmp_path)
