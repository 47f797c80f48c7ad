"""`rulepress serve` as a whole command, over HTTP and in Chromium."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.browser import browser  # noqa: F401
from tests.publish.building import COMMAND, harbour, picture, tree
from tests.support import edit, write_files

PATIENCE_SECONDS = 60


@contextmanager
def previewing(path):
    """Gives the port of a preview, which must stop cleanly afterwards."""
    arguments = ["serve", path, "--port", "0", "--paper", "a4"]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(int(found[1]) for line in server.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
        finally:
            server.terminate()
            said = server.communicate(timeout=PATIENCE_SECONDS)[1]
            assert "Traceback" not in said and "a worker died" not in said


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def findings(port):
    return [finding["code"] for finding in json.loads(get(port, "/.rulepress/status")[1])["findings"]]


@pytest.fixture
def page(browser):  # noqa: F811
    with browser.new_page() as page:
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield page


def test_a_save_reloads_the_page_and_an_error_is_shown_over_the_last_good_one(tmp_path, page):
    cards = harbour(tmp_path) / "goods.csv"
    with previewing(cards.parent) as port:
        page.goto(f"http://127.0.0.1:{port}/harbour/cards/rope.html")
        edit(cards, 'Gain 2 Coin.,2,"gain(self, coin, 2)"', 'Gain 4 Coin.,2,"gain(self, coin, 4)"')
        page.locator("main").get_by_text("Gain 4").first.wait_for()

        edit(cards, "Gain 4 Coin.", "Gain 5 Coin. <img src=x onerror=window.ran=true>")
        panel = page.locator("#rulepress-findings details")
        panel.get_by_text("wording-amount").wait_for()
        for words in ("goods.csv:2:", "showing the last good build", "<img src=x"):
            assert words in panel.inner_text()
        assert page.evaluate("window.ran") is None
        page.reload()
        assert "Gain 4" in page.locator("main").inner_text()
        panel.wait_for()

        edit(cards, "Gain 5 Coin. <img src=x onerror=window.ran=true>", "Gain 4 Coin.")
        panel.wait_for(state="hidden")


def test_a_game_that_starts_broken_appears_once_mended(tmp_path, page):
    game = harbour(tmp_path)
    edit(game / "game.yaml", "title: Harbour", "title: [Harbour")
    with previewing(game) as port:
        page.goto(f"http://127.0.0.1:{port}/harbour/")
        page.get_by_text("game.yaml:").first.wait_for()
        edit(game / "game.yaml", "[Harbour", "Harbour")
        page.get_by_role("heading", name="Harbour", exact=True).wait_for()


def test_a_renamed_cards_page_follows_it_and_a_deleted_sheet_is_named(tmp_path, page):
    sheet = write_files(tmp_path, {"cards.csv": "name,text\nRope,Holds.\nSalt,Keeps.\n"}) / "cards.csv"
    with previewing(sheet) as port:
        page.goto(f"http://127.0.0.1:{port}/cards/cards/rope.html")
        for name, rows in (("cord", "Salt,Keeps.\nCord,Holds.\n"), ("twine", "Salt,Keeps.\nTwine,Frays.\n")):
            sheet.write_text(f"name,text\n{rows}")
            page.wait_for_url(f"**/cards/{name}.html")
        page.goto(f"http://127.0.0.1:{port}/cards/cards/rope.html", wait_until="commit")
        page.get_by_role("heading", name="Twine").wait_for()

        sheet.unlink()
        page.get_by_text("cards.csv has been deleted or moved").wait_for()
        sheet.write_text("name,text\nTwine,Binds.\n")
        page.locator("main").get_by_text("Binds.").wait_for()


def test_missing_art_has_a_placeholder_until_it_arrives(tmp_path):
    write_files(tmp_path, {"cards.csv": "name,text,art\nRope,Holds.,art/rope.png\n"})
    with previewing(tmp_path / "cards.csv") as port:
        address = "/cards/" + re.search(rb'src="([^"]*\.webp)"', get(port, "/cards/cards.html")[1])[1].decode()
        code, placeholder = get(port, address)
        assert (code, placeholder[8:12]) == (200, b"WEBP")
        assert [code for code in findings(port) if "art" in code]
        write_files(tmp_path, {"art/rope.png": picture("#aa3311")})
        eventually(lambda: findings(port) == [])
        assert get(port, address)[1] != placeholder


def test_a_pdf_is_never_behind_the_pages(tmp_path):
    game = harbour(tmp_path)
    with previewing(game) as port:
        eventually(lambda: b"goods-a4.pdf" in get(port, "/harbour/downloads.html")[1])
        edit(game / "goods.csv", "fish", "herring")
        eventually(lambda: b"herring" in get(port, "/harbour/cards/salt.html")[1])
        pdf = PdfReader(BytesIO(get(port, "/harbour/print/goods-a4.pdf")[1]))
        assert "herring" in pdf.pages[0].extract_text()
    assert set(tree(game)) == {"game.yaml", "goods.csv"}


def test_only_the_site_is_served_and_only_under_this_computers_name(tmp_path):
    with previewing(harbour(tmp_path)) as port:
        assert b"Harbour" in get(port, "/")[1]
        assert get(port, "/harbour")[0] == 302
        assert get(port, "/harbour/", Host=f"localhost:{port}")[0] == 200
        assert get(port, "/harbour/", Host="example.org")[0] == 403
        for path in ("/harbour/game.yaml", "/harbour/../harbour/goods.csv", "/.rulepress/%2e%2e/__init__.py"):
            assert get(port, path) == (404, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_as_a_worker_starts_says_nothing(tmp_path, monkeypatch, stop):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))  # what is cached needs no worker
    command = [*COMMAND, "serve", harbour(tmp_path), "--port", "0"]
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # the tests may run with Ctrl-C ignored
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, start_new_session=True, preexec_fn=heeding) as server:
        next(line for line in server.stdout if b"Serving" in line)
        children = partial(Path(f"/proc/{server.pid}/task").glob, "*/children")
        try:
            eventually(lambda: sum(len(file.read_text().split()) for file in children()) > 1)
            time.sleep(0.05)
        finally:
            os.killpg(server.pid, stop)
        assert server.communicate(timeout=PATIENCE_SECONDS)[1] == b""


def test_a_port_in_use_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["serve", harbour(tmp_path), "--port", str(taken.getsockname()[1])]
        run = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert run.returncode == 1
    assert "Choose another with --port" in run.stderr
