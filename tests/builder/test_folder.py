"""A build never harms a user's files, and a failed one leaves the earlier book whole."""

import errno
import json
from pathlib import Path

import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.builder.folder import output_folder
from tests.builds import build, manifest, snapshot, write_files


@pytest.fixture
def rebuild(tmp_path):
    return lambda **options: build(tmp_path, **{"count": 2, "only": "svg", "seed": 2} | options)


@pytest.fixture
def out(rebuild):
    return rebuild(count=3, seed=1).book.out


def test_a_rebuild_removes_its_own_stale_files_and_no_others(out, rebuild):
    write_files(out, {"notes.txt": "mine", "mazes/mine.svg": "mine"})
    rebuild()
    assert set(snapshot(out)) == {*manifest(out)["files"], "notes.txt", "mazes/mine.svg"}
    assert not (out / "mazes/003.svg").exists()


@pytest.mark.parametrize("name", ["index.html", "mazes/001.svg", "manifest.json", "mazes"])
def test_a_users_file_is_never_overwritten(tmp_path, rebuild, name):
    write_files(tmp_path / "out", {name: "mine"})
    with pytest.raises(PuzzlebookError, match="choose another"):
        rebuild(only="html,svg")
    assert snapshot(tmp_path / "out") == {name: b"mine"}


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"format": 1}', '{"format": 2, "files": []}'])
def test_a_damaged_manifest_stops_the_build(out, rebuild, damage):
    (out / "manifest.json").write_text(damage)
    before = snapshot(out)
    with pytest.raises(PuzzlebookError, match=r"manifest\.json is damaged"):
        rebuild()
    assert snapshot(out) == before


def test_an_edited_manifest_has_no_say_over_other_files(tmp_path, out, rebuild):
    write_files(tmp_path, {"secret.txt": "mine", "out/notes.txt": "mine"})
    edited = manifest(out)
    edited["files"] += ["../secret.txt", str(tmp_path / "secret.txt"), "notes.txt", 7]
    edited["files"] += ["assets/../../secret.txt", "mazes/../notes.txt"]
    (out / "manifest.json").write_text(json.dumps(edited))
    rebuild()
    assert (tmp_path / "secret.txt").exists() and (out / "notes.txt").exists()


@pytest.mark.parametrize("name", ["mazes", "mazes/001.svg", "manifest.json"])
def test_no_symbolic_link_is_followed(tmp_path, out, rebuild, name):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    (out / name).rename(elsewhere / "it")
    (out / name).symlink_to(elsewhere / "it")
    before = snapshot(elsewhere)
    with pytest.raises(PuzzlebookError, match="symbolic link"):
        rebuild()
    assert snapshot(elsewhere) == before


def test_a_second_build_into_one_folder_is_refused(out, rebuild):
    with output_folder(out), pytest.raises(PuzzlebookError, match="another build is writing"):
        rebuild()
    assert len(rebuild().plan.puzzles) == 2


def test_a_failed_first_build_leaves_no_folder(tmp_path, rebuild):
    with pytest.raises(PuzzlebookError):
        rebuild(size=2, count=5)
    assert list(tmp_path.iterdir()) == []


def test_a_pdf_held_by_a_viewer_leaves_the_book_whole(rebuild, monkeypatch):
    out = rebuild(only="pdf,html", seed=1).book.out
    before, replace = snapshot(out), Path.replace

    def as_on_windows(source, target):
        if source == out / "book.pdf":
            raise PermissionError(errno.EACCES, "The file is in use", str(source))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(PuzzlebookError, match=r"book\.pdf.*close any viewer"):
        rebuild(only="pdf,html")
    assert snapshot(out) == before
