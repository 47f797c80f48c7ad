from rulepress.check.run import check_path
from rulepress.cli.report import summary
from tests.support import write_files


def test_a_missing_logo_is_reported_where_only_the_site_would_show_it(tmp_path):
    report = check_path(write_files(tmp_path, {"game.yaml": "theme: {logo: art/logo.png}"}))
    assert [finding.code for finding in report.findings] == ["print-art-missing"]


def test_a_missing_logo_is_reported_once_where_a_cover_shows_it_too(tmp_path):
    report = check_path(write_files(tmp_path, {"game.yaml": "theme: {logo: art/logo.png}", "rules/a.md": "Play."}))
    assert [finding.code for finding in report.findings] == ["print-art-missing"]


def test_sentences_are_counted_only_in_a_game_that_has_a_script(tmp_path):
    write_files(tmp_path, {"game.yaml": "title: T\ndecks: {d: {file: d.csv}}", "d.csv": "name,text\nOx,It lows."})
    assert [summary(check_path(path)) for path in (tmp_path, tmp_path / "d.csv")] == ["T: clean", "D: clean"]
    write_files(tmp_path, {"more.yaml": "verbs: {luck: {do: return 1}}"})
    assert summary(check_path(tmp_path)) == "T: clean; 0 of 1 sentence verified"
