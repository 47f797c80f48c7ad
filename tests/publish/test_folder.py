"""Whatever happens to a build, the output folder holds whole files, and the user's own are left alone."""

import errno
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from rulepress.model.finding import RulepressError
from rulepress.publish.folder import updating
from tests.publish.building import listed, tree
from tests.publish.writing import write
from tests.support import ROOT, write_files

OLD = {"a.pdf": b"old a", "deep/b.pdf": b"old b", "gone/c.pdf": b"old c"}
NEW = {"a.pdf": b"new a", "deep/b.pdf": b"new b", "fresh/d.pdf": b"new d"}

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege on Windows")


def contents(out):
    """Everything but the manifest, with any litter beside the game's folder."""
    files = {path.removeprefix(f"{out.name}/"): data for path, data in tree(out.parent).items()}
    return {path: data for path, data in files.items() if path != "manifest.json"}


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "out/game", OLD)
    return tmp_path / "out/game"


def fail_at(monkeypatch, method, call, error):
    """Make the given call of a `Path` method raise, once."""
    real, calls = getattr(Path, method), iter(range(1, 1000))

    def failing(*arguments):
        if next(calls) == call:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


def test_old_files_and_their_empty_folders_go(out):
    write(out, NEW)
    assert contents(out) == NEW
    assert sorted(path.name for path in out.iterdir()) == ["a.pdf", "deep", "fresh", "manifest.json"]


def test_an_unchanged_file_is_not_written_again(out):
    before = (out / "a.pdf").stat()
    write(out, {**NEW, "a.pdf": OLD["a.pdf"]})
    assert (out / "a.pdf").stat().st_ino == before.st_ino


def test_the_users_files_stay_even_among_ours(out):
    own = {"notes.txt": b"mine", "gone/mine.pdf": b"also mine"}
    write_files(out, own)
    write(out, NEW)
    assert contents(out) == NEW | own


def test_an_old_output_that_the_user_has_edited_is_not_removed(out):
    write_files(out, {"gone/c.pdf": b"with my notes"})
    write(out, NEW)
    assert contents(out) == NEW | {"gone/c.pdf": b"with my notes"}


def test_a_damaged_output_is_mended(out):
    write_files(out, {"a.pdf": b"old x"})
    write(out, OLD)
    assert contents(out) == OLD


@pytest.mark.parametrize("path", ["fresh/d.pdf", "fresh/d.pdf/inside", "fresh"])
def test_a_users_file_in_the_way_stops_everything(out, path):
    before = tree(write_files(out, {path: b"mine"}).parent)
    with pytest.raises(RulepressError, match="nothing was changed"):
        write(out, NEW)
    assert tree(out.parent) == before


@pytest.mark.parametrize("text", ['{"name": "my web app"}', '{"format": 1, "files": [{"path": "a.pdf"}]}', "{", "[]"])
def test_somebody_elses_manifest_is_neither_believed_nor_replaced(tmp_path, text):
    before = tree(write_files(tmp_path, {"game/manifest.json": text, "game/a.pdf": b"mine"}))
    with pytest.raises(RulepressError, match=r"manifest\.json"):
        write(tmp_path / "game", {"b.pdf": b"new"})
    assert tree(tmp_path) == before


@needs_links
def test_a_tampered_manifest_cannot_reach_outside(out, tmp_path):
    precious = write_files(tmp_path, {"precious/save.txt": b"mine"}) / "precious"
    (out / "link").symlink_to(precious)
    manifest = json.loads((out / "manifest.json").read_bytes())
    paths = ["../../precious/save.txt", str(precious / "save.txt"), "link/save.txt", "link", "", "..", "a\0", 7, None]
    manifest["files"] += [*({"path": path, "part": "test"} for path in paths), "junk", {"path": "x", "pieces": 3}]
    (out / "manifest.json").write_text(json.dumps(manifest))
    write(out, NEW)
    assert tree(precious) == {"save.txt": b"mine"}
    assert set(listed(out)) == set(NEW)


@needs_links
def test_nothing_is_written_through_a_linked_folder(out, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (out / "fresh").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(RulepressError, match="link"):
        write(out, NEW)
    assert tree(tmp_path / "elsewhere") == {}


@needs_links
def test_nothing_is_written_through_a_linked_game_folder(out, tmp_path):
    (out.parent / "other").symlink_to(out)
    with pytest.raises(RulepressError, match="link"):
        write(out.parent / "other", NEW)
    assert (out / "a.pdf").read_bytes() == OLD["a.pdf"]


@needs_links
def test_a_link_in_place_of_our_file_is_replaced_and_not_followed(out, tmp_path):
    write_files(tmp_path, {"precious.txt": b"mine"})
    (out / "a.pdf").unlink()
    (out / "a.pdf").symlink_to(tmp_path / "precious.txt")
    write(out, NEW)
    assert (tmp_path / "precious.txt").read_bytes() == b"mine"
    assert contents(out) == NEW


@needs_links
def test_the_output_folder_itself_may_be_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out.parent)
    write(tmp_path / "link/game", NEW)
    assert contents(out) == NEW


@pytest.mark.parametrize("path", ["../escape.pdf", "/escape.pdf", "deep/../../escape.pdf", ""])
def test_an_output_path_cannot_leave_the_folder(tmp_path, path):
    with pytest.raises(RulepressError, match="cannot be a path"):
        write(tmp_path / "new/out/game", {path: b"x"})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("call", [1, 2, 3, 4])
@pytest.mark.parametrize("method", ["write_bytes", "replace"])
def test_a_full_disk_at_any_step_leaves_the_last_output(out, monkeypatch, method, call):
    before = tree(out.parent)
    fail_at(monkeypatch, method, call, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(RulepressError, match="No space left"):
        write(out, NEW)
    assert tree(out.parent) == before


@pytest.mark.parametrize("call", [1, 2, 3, 4])
def test_ctrl_c_among_the_renames_is_undone_even_without_hard_links(out, monkeypatch, call):
    before = tree(out.parent)
    fail_at(monkeypatch, "hardlink_to", 1, OSError(errno.EPERM, "Operation not permitted"))
    fail_at(monkeypatch, "replace", call, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write(out, NEW)
    assert tree(out.parent) == before


KILLED = """
import os, pathlib, sys
from tests.publish.writing import write
real, calls = pathlib.Path.{method}, iter(range(1, 99))
pathlib.Path.{method} = lambda *arguments: os._exit(9) if next(calls) == {call} else real(*arguments)
write(pathlib.Path(sys.argv[1]), {files})
"""


@pytest.mark.parametrize(("method", "call"), [("write_bytes", 2), ("replace", 2), ("replace", 4), ("unlink", 1)])
def test_a_kill_leaves_whole_files_and_the_next_build_tidies_up(out, method, call):
    killed = subprocess.run([sys.executable, "-c", KILLED.format(method=method, call=call, files=NEW), out], cwd=ROOT)
    assert killed.returncode == 9
    for path in listed(out):
        assert (out / path).read_bytes() in (OLD.get(path), NEW.get(path))
    write(out, {"later.pdf": b"later"})
    assert contents(out) == {"later.pdf": b"later"}


def test_a_planted_journal_cannot_reach_outside(out, tmp_path):
    write_files(tmp_path, {"precious.txt": b"mine"})
    journal = json.dumps([["../precious.txt"], ["../precious.txt"]])
    write_files(out.parent, {".rulepress-staging/journal": journal, ".rulepress-staging/new-0": b"theirs"})
    write(out, NEW)
    assert (tmp_path / "precious.txt").read_bytes() == b"mine"
    assert contents(out) == NEW


def test_a_second_build_waits_for_the_first(out):
    second = threading.Thread(target=write, args=(out, NEW))
    with updating(out.parent):
        second.start()
        second.join(0.3)
        assert contents(out) == OLD
    second.join()
    assert contents(out) == NEW


@pytest.mark.parametrize("held", ["a.pdf", "deep/b.pdf"])
def test_a_pdf_that_a_viewer_holds_is_named_and_nothing_is_changed(out, monkeypatch, held):
    before, real = tree(out.parent), Path.replace

    def as_on_windows(source, target):
        if target == out / held:
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(RulepressError, match=f"{Path(held).name} seems to be open .* close it and build again"):
        write(out, NEW)
    assert tree(out.parent) == before
