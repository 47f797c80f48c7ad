"""What counts as drift, and what is only another way to say it."""

import csv
from io import StringIO

import pytest

from rulepress.check.run import check_path
from tests.support import edit
from tests.translations.bilingual import GAME, found, harbour

TERMS = {
    "de": {"Coin": "Münze | Münzen", "Fish": "Fisch"},
    "pl": {"Coin": "Moneta | Monety", "Fish": "Ryba"},
    "ar": {"Coin": "عملة | عملات", "Fish": "سمكة"},
    "ja": {"Coin": "コイン", "Fish": "魚"},
    "eu": {"Coin": "Txanpon", "Fish": "Arrain"},
}
CASES = [
    ("de", "Gain 3 Coins.", "Erhalte 4 Münzen.", "number error"),
    ("de", "Gain 3 Coins.", "Erhalte drei Münzen.", ""),
    ("de", "Gain 3 Coins.", "Erhalte vier Münzen.", "number warning"),
    ("de", "Gain three Coins.", "Erhalte 3 Münzen.", ""),
    ("de", "Gain 3 Coins.", "Erhalte Münzen.", "number warning"),
    ("de", "Gain 3 Coins.", "Erhalte eine Münze.", "number warning"),
    ("de", "Gain 1 Coin.", "Erhalte eine Münze.", ""),
    ("de", "Gain a Coin.", "Erhalte 1 Münze.", ""),
    ("de", "Gain a Coin.", "Erhalte 2 Münzen.", "number warning"),
    ("de", "Gain 1 Coin.", "Erhalte zwei Münzen.", "number warning"),
    ("de", "Roll 2d6 twice.", "Wirf 2W6 zweimal.", ""),
    ("de", "Add +1.", "Addiere −1.", "number error"),
    ("de", "Gain 1,000 Coins.", "Erhalte 1.000 Münzen.", ""),
    ("de", "Gain 2 Coins and 3 Fish.", "Erhalte 3 Fisch und 2 Münzen.", ""),
    ("de", "Gain 2 Coins and 3 Fish.", "Erhalte 3 Münzen und 2 Fisch.", "number warning"),
    ("de", "Gain 3 Coins.", "Erhalte 3 Fisch.", "term warning"),
    ("de", "Gain 3 Coins.", "Erhalte 3 Taler.", "term warning"),
    ("de", "Pay a Coin, then gain a Coin.", "Zahle eine Münze und erhalte einen Fisch.", "term warning"),
    ("de", "Gain a Coin, and hide the Coin.", "Erhalte eine Münze und verstecke sie.", ""),
    ("de", "Gain 3 Fish.", "Erhalte 3 Fische.", "form note"),
    ("de", "Gain :coin::coin:.", "Erhalte :coin:.", "mark warning"),
    ("de", "See [[sell]].", "Siehe oben.", "mark warning"),
    ("de", "Keep {{ resources.coin.max }}.", "Behalte 9.", "mark warning"),
    ("de", "Keep {{ resources.coin.max }}, see [[sell]].", "Siehe [[sell]], behalte {{resources.coin.max}}.", ""),
    ("de", "Sail.", "Siehe [[sel]].", "mark error"),
    ("pl", "Gain 2 Coins.", "Zyskaj dwie Monety.", ""),
    ("ar", "Gain 3 Coins.", "اكسب ٣ عملات.", ""),
    ("ar", "Gain 3 Coins.", "اكسب ٤ عملات.", "number error"),
    ("ar", "Gain 3 Coins.", "اكسب ثلاث عملات.", ""),
    ("ja", "Gain 3 Coins.", "コインを三枚得る。", ""),
    ("ja", "Gain 3 Coins.", "コインを４枚得る。", "number error"),
    ("ja", "Gain 3 Coins.", "魚を3枚得る。", "term warning"),
    ("eu", "Gain 3 Coins.", "Irabazi hiru Txanpon.", "number note"),
    ("eu", "Gain 3 Coins.", "Irabazi 4 Txanpon.", "number error"),
]


@pytest.mark.parametrize("language", TERMS)
def test_each_case(tmp_path, language):
    cases = {f"c{number}": case[1:] for number, case in enumerate(CASES) if case[0] == language}
    rows = [("id", "text", f"text_{language}"), *((id, *case[:2]) for id, case in cases.items())]
    csv.writer(sheet := StringIO()).writerows(rows)
    game = GAME.replace("[de]", f"[{language}]")
    findings = found(harbour(tmp_path, game, {"goods.csv": sheet.getvalue()}, TERMS[language], language))
    said = {id: " ".join(f"{code} {level}" for code, level, owner in findings if owner == id) for id in cases}
    assert {case[1]: said[id] for id, case in cases.items()} == {case[1]: case[2] for case in cases.values()}


def test_drift_is_reported_at_the_translation_and_can_be_waived(tmp_path):
    folder = harbour(tmp_path, words={"Gain 3 Coins.": "Erhalte 4 Münzen."})
    (finding,) = [finding for finding in check_path(folder).findings if finding.severity == "error"]
    lines = (folder / finding.at.file).read_text(encoding="utf-8").split("\n")
    assert (finding.id, lines[finding.at.line - 1]) == ("rope", 'msgstr "Erhalte 4 Münzen."')
    edit(folder / "game.yaml", "roles:", "waivers: [{id: rope, code: translation-number, reason: Meant.}]\nroles:")
    assert found(folder) == []
