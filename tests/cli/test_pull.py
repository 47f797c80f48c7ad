"""`pull`, against a mock on the loopback address. Google's addresses are only ever rewritten, never requested."""

import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler
from io import BytesIO
from socketserver import ThreadingTCPServer

import openpyxl
import pytest

from rulepress.cli.main import main
from rulepress.load import limits
from rulepress.model.finding import RulepressError
from rulepress.publish.pull import download
from rulepress.publish.pull.address import download_address
from tests.publish.building import tree
from tests.support import load_clean, write_files

OLD = b"name,text\nEbb,Draw a card.\n"
NEW = "name,text\r\nEbb,Draw two cards.\r\nMarée,Pass.".encode()
SHEETS = "https://docs.google.com/spreadsheets"


def reply(body, status="200 OK", kind="text/csv", length=True, more=""):
    size = "" if length is None else f"Content-Length: {len(body) if length is True else length}\r\n"
    return f"HTTP/1.1 {status}\r\nContent-Type: {kind}\r\n{size}{more}Connection: close\r\n\r\n".encode() + body


def chunked(body):
    return reply(body, length=None, more="Transfer-Encoding: chunked\r\n")


def workbook():
    book = openpyxl.Workbook()
    book.active.title = "Tides"
    book.active.append(["name", "text"])
    book.active.append(["Flood", "Discard a card."])
    book.save(data := BytesIO())
    return data.getvalue()


def archive(name):
    with zipfile.ZipFile(data := BytesIO(), "w") as packed:
        packed.writestr(name, "<a/>")
    return data.getvalue()


@pytest.fixture
def mock():
    """Gives its `replies` in turn, and notes the paths `asked` for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.wfile.write(server.replies.pop(0))

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked, server.url = [], [], f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def game(folder, url, file="cards.csv", more="", files=None):
    yaml = f"title: Tides\ndecks:\n  cards:\n    file: {file}\n    url: {url}\n    {more}\n"
    return write_files(folder, {"game.yaml": yaml, **({file: OLD} if files is None else files)})


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        (f"{SHEETS}/d/1a-B_c/edit#gid=7", "d/1a-B_c/export?format=csv&gid=7"),
        (f"{SHEETS}/d/1a/edit?gid=0#gid=7&range=A2", "d/1a/export?format=csv&gid=7"),
        (f"{SHEETS}/u/1/d/1a/htmlview?gid=7", "d/1a/export?format=csv&gid=7"),
        (f"{SHEETS}/d/1a/edit?usp=sharing&resourcekey=0-k", "d/1a/export?format=csv&resourcekey=0-k"),
        (f"{SHEETS}/d/1a", "d/1a/export?format=csv"),
        (f"{SHEETS}/d/1a/export?format=pdf&gid=7", "d/1a/export?format=csv&gid=7"),
        (f"{SHEETS}/d/1a/gviz/tq?tqx=out:csv&gid=7", "d/1a/export?format=csv&gid=7"),
        (f"{SHEETS}/d/e/2PACX-1v/pubhtml?gid=7&single=true", "d/e/2PACX-1v/pub?output=csv&gid=7&single=true"),
        (f"{SHEETS}/u/0/d/e/2PACX-1v/pub?output=xlsx", "d/e/2PACX-1v/pub?output=csv"),
        ("http://docs.google.com/a/example.org/spreadsheets/d/1a/edit", "d/1a/export?format=csv"),
        ("docs.google.com/spreadsheets/d/1a/", "d/1a/export?format=csv"),
        ("https://drive.google.com/open?id=1a", "d/1a/export?format=csv"),
    ],
)
def test_every_form_of_a_sheets_address_leads_to_its_export(written, asked):
    assert download_address(written, "csv") == f"{SHEETS}/{asked}"


@pytest.mark.parametrize("written", ["https://docs.google.com/document/d/1a/edit", "cards.csv", "http://[", "https://"])
def test_other_addresses_are_refused(written):
    with pytest.raises(RulepressError, match="`url`"):
        download_address(written, "csv")


def test_a_pull_follows_redirects_and_a_build_stays_offline(tmp_path, mock, capsys):
    folder = game(tmp_path / "tides", f"{mock.url}/spreadsheets/d/1a/edit#gid=7", "decks/cards.csv", files={})
    assert main(["check", str(folder)]) == 1 and "rulepress pull" in capsys.readouterr().out
    mock.replies += reply(b"", "307 Elsewhere", more="Location: /file\r\n"), reply(NEW), reply(NEW, length=None)
    assert main(["pull", str(folder)]) == 0 and "cards.csv: updated" in capsys.readouterr().out
    assert (folder / "decks/cards.csv").read_bytes() == NEW
    assert main(["build", str(folder), "--only", "cards", "--out", str(tmp_path / "out")]) == 0
    assert mock.asked == ["/spreadsheets/d/1a/export?format=csv&gid=7", "/file"]
    assert main(["pull", str(folder)]) == 0 and "already up to date" in capsys.readouterr().out


@pytest.mark.parametrize(("more", "query"), [("", "format=xlsx&gid=7"), ("sheet: Tides", "format=xlsx")])
def test_a_workbook_comes_whole_if_a_sheet_is_named(tmp_path, mock, more, query):
    mock.replies.append(reply(workbook(), kind="application/octet-stream"))
    assert main(["pull", str(game(tmp_path, f"{mock.url}/spreadsheets/d/1a/edit?gid=7", "cards.xlsx", more))]) == 0
    assert mock.asked == [f"/spreadsheets/d/1a/export?{query}"] and list(load_clean(tmp_path).cards) == ["flood"]


def test_a_plain_address_is_asked_for_as_it_is(tmp_path, mock):
    mock.replies.append(chunked(b"%x\r\n%b\r\n0\r\n\r\n" % (len(NEW), NEW)))
    assert main(["pull", str(game(tmp_path, f"{mock.url}/marée cards.csv?v=2"))]) == 0
    assert mock.asked == ["/mar%C3%A9e%20cards.csv?v=2"] and (tmp_path / "cards.csv").read_bytes() == NEW


BAD_REPLIES = {
    "sign-in page": ("csv", reply(b"Sign in\nto continue", kind="text/html; charset=utf-8"), "Anyone with the link"),
    "mislabelled page": ("xlsx", reply(b"\n<!DOCTYPE html>\n<p>Sign in"), "sign-in page"),
    "private": ("csv", reply(b"", "401 Unauthorized"), "Anyone with the link"),
    "gone": ("csv", reply(NEW, "404 Not Found"), "404"),
    "busy": ("csv", reply(NEW, "503 Busy"), "try again later"),
    "error as data": ("csv", reply(b'{\n"error": 1}', kind="application/json"), "no csv file"),
    "no answer": ("csv", b"", "cut off"),
    "empty": ("csv", reply(b""), "empty"),
    "header alone": ("csv", reply(b"name,text\r\n,\r\n"), "no rows"),
    "short": ("csv", reply(NEW, length=900), "cut off"),
    "short chunk": ("csv", chunked(b"ff\r\n" + NEW), "cut off"),
    "no last chunk": ("csv", chunked(b"%x\r\n%b\r\n" % (len(NEW), NEW)), "cut off"),
    "open quote": ("csv", reply(b'name,text\nEbb,"Draw', length=None), "cut off"),
    "part of a row": ("tsv", reply(b"name\ttext\nEbb\tDraw.\nFlo", length=None), "cut off"),
    "half a workbook": ("xlsx", reply(workbook()[:2000]), "cut off"),
    "another archive": ("ods", reply(archive("xl/workbook.xml")), "no ods file"),
    "workbook for text": ("csv", reply(archive("content.xml")), "no csv file"),
    "text for workbook": ("xlsx", reply(NEW), "no xlsx file"),
    "said to be large": ("csv", reply(NEW, length=10**9), "larger than the limit"),
    "large": ("csv", reply(NEW * 300, length=None), "larger than the limit"),
}


@pytest.mark.parametrize("case", BAD_REPLIES)
def test_a_bad_reply_leaves_the_old_file_and_says_why(tmp_path, mock, capsys, monkeypatch, case):
    suffix, answer, why = BAD_REPLIES[case]
    monkeypatch.setattr(limits, "FILE_BYTES", 9000)
    before = tree(game(tmp_path, f"{mock.url}/cards", f"cards.{suffix}"))
    mock.replies.append(answer)
    assert main(["pull", str(tmp_path)]) == 1
    said = capsys.readouterr().err
    assert why in said and "game.yaml:5:10" in said and tree(tmp_path) == before


def test_a_reply_that_never_ends_is_given_up(tmp_path, mock, capsys, monkeypatch):
    monkeypatch.setattr(download, "MOST_SECONDS", -1)
    mock.replies.append(reply(NEW))
    assert main(["pull", str(game(tmp_path, mock.url))]) == 1 and "took more than" in capsys.readouterr().err


def test_an_encoding_that_would_garble_the_reply_is_named(tmp_path, mock, capsys):
    mock.replies.append(reply(NEW))
    assert main(["pull", str(game(tmp_path, mock.url, more="encoding: cp1252"))]) == 1
    assert "remove `encoding: cp1252`" in capsys.readouterr().err and (tmp_path / "cards.csv").read_bytes() == OLD


@pytest.mark.parametrize("file", ["game.yaml", "run.sh", "../out.csv", ".git/a.csv", "game.yaml:a.csv", "Cards.csv"])
def test_only_a_spreadsheet_in_the_folder_is_written(tmp_path, mock, file):
    folder = game(tmp_path / "tides", mock.url, file, files={"cards.csv": OLD})
    before = tree(tmp_path)
    assert main(["pull", str(folder)]) == 1
    assert tree(tmp_path) == before and not mock.asked


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege on Windows")
@pytest.mark.parametrize("target", ["game.yaml", "../mine.csv"])
def test_nothing_else_is_written_through_a_link(tmp_path, mock, target):
    folder = game(write_files(tmp_path, {"mine.csv": OLD}) / "tides", mock.url, files={})
    (folder / "cards.csv").symlink_to(target)
    before = tree(tmp_path)
    assert main(["pull", str(folder)]) == 1
    assert tree(tmp_path) == before and not mock.asked


@pytest.mark.parametrize("redirected", [False, True])
def test_a_file_address_is_never_read(tmp_path, mock, redirected):
    address = (write_files(tmp_path, {"mine.csv": NEW}) / "mine.csv").as_uri()
    mock.replies.append(reply(b"", "302 Found", more=f"Location: {address}\r\n"))
    folder = game(tmp_path / "tides", mock.url if redirected else address)
    assert main(["pull", str(folder)]) == 1 and (folder / "cards.csv").read_bytes() == OLD


def test_one_failure_does_not_stop_the_other_decks(tmp_path, mock):
    decks = (f"  {id}: {{file: {id[0]}.csv, url: '{mock.url}/{id[0]}'}}\n" for id in ("a", "b", "b2"))
    mock.replies += reply(b"", "500 Oops"), reply(NEW)
    assert main(["pull", str(write_files(tmp_path, {"game.yaml": "decks:\n" + "".join(decks)}))]) == 1
    assert mock.asked == ["/a", "/b"] and (tmp_path / "b.csv").read_bytes() == NEW


@pytest.mark.parametrize(
    ("decks", "why"),
    [
        ("{a: {file: a.csv}}", "no deck has a `url`"),
        ("{a: {url: 'URL'}}", "add `file: a.csv`"),
        ("{a: {file: a.csv, url: 'URL/1'}, b: {file: a.csv, url: 'URL/2'}}", "different addresses"),
    ],
)
def test_decks_that_cannot_be_pulled_say_what_to_write(tmp_path, mock, capsys, decks, why):
    write_files(tmp_path, {"game.yaml": "decks: " + decks.replace("URL", mock.url)})
    assert main(["pull", str(tmp_path)]) == 1 and why in capsys.readouterr().err
