"""The check on keys, floors and stages, from pages that were really altered."""

import shutil

import pytest

from puzzlebook.builder.pipeline import check_folder
from puzzlebook.draw.design import Design
from puzzlebook.draw.paths import UNIT
from puzzlebook.draw.scene import Role
from puzzlebook.puzzles.ids import read_id
from puzzlebook.puzzles.make import make_puzzle
from tests.builds import build, manifest
from tests.check.test_check import HEIGHT, paint

BOOK = """
seed = 1
count = 1
paper = "6x9in"
ink = "black"
answers_per_page = 4
chapter = [{keys = 2, size = 7}, {floors = 2, size = 5}, {stage = 2}, {stage = 6, story = "sea"}]
"""


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    out = build(tmp_path_factory.mktemp("sound"), BOOK, only="pdf").book.out
    assert check_folder(out) == []
    return out


def key_head(maze):
    return maze.grid.centres[maze.locks[min(maze.locks)].key] - 0.16j


def lock_symbol(maze):
    return maze.course(Design()).gate(*maze.locks[min(maze.locks)].door) + 0.05j


def stair_letter(maze):
    return maze.course(Design()).centres[min(maze.flights)[1]]


def guide(maze):
    return next(maze.draw(Design()).of_role(Role.LABEL)).path.points[0]


@pytest.mark.parametrize(
    ("index", "place", "black"),
    [(0, key_head, 0), (0, lock_symbol, 1), (1, stair_letter, 0), (2, guide, 0)],
)
def test_a_sign_that_is_painted_over_is_found(sound, tmp_path, index, place, black):
    out = shutil.copytree(sound, tmp_path / "book")
    entry = manifest(out)["mazes"][index]
    maze, (x, y, scale) = make_puzzle(read_id(entry["id"])), entry["at"]
    at, half = maze.draw(Design()).place(place(maze)) * scale, 0.2 * UNIT * scale
    corner = f"{x + at.real - half} {HEIGHT - y - at.imag - half}"
    paint(out / "book.pdf", entry["page"], f"0 0 0 {black} k {corner} {2 * half} {2 * half} re f")
    (finding,) = check_folder(out)
    assert finding.maze == index + 1 and "sign is missing or wrong" in finding.detail
