from rulepress.check.run import check_path
from tests.support import write_files


def test_a_missing_logo_is_reported_where_only_the_site_would_show_it(tmp_path):
    report = check_path(write_files(tmp_path, {"game.yaml": "theme: {logo: art/logo.png}"}))
    assert [finding.code for finding in report.findings] == ["print-art-missing"]


def test_a_missing_logo_is_reported_once_where_a_cover_shows_it_too(tmp_path):
    report = check_path(write_files(tmp_path, {"game.yaml": "theme: {logo: art/logo.png}", "rules/a.md": "Play."}))
    assert [finding.code for finding in report.findings] == ["print-art-missing"]
