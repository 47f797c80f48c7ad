"""The example in docs/wording.md does what the page says."""

from rulepress.words.write import write_missing_text
from tests.docs.test_examples import FENCE
from tests.docs.test_tutorial import run_session
from tests.support import ROOT, make_game


def test_the_example_is_reported_and_written_as_shown(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs/wording.md").read_text(encoding="utf-8")
    (*_, yaml), (*_, session) = FENCE.findall(page)[:2]
    game = write_missing_text(make_game(tmp_path, yaml))
    monkeypatch.chdir(tmp_path)
    run_session(session, capsys)
    assert f'"{game.actions["trawl"].text.plain}"' in page
