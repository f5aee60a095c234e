"""A shaped maze with next to no route is no puzzle."""

import puzzlebook
from tests.builds import build, ids


def test_its_id_still_makes_it():
    assert len(puzzlebook.load("1SK9X8-SAPPLE-D77-TJBNGAYP").solution) == 4


def test_a_build_passes_over_it_and_keeps_the_rest(tmp_path, monkeypatch):
    options = {"shape": "apple", "size": "9x8", "difficulty": "easy", "count": 20, "only": "svg"}
    now = ids(build(tmp_path, **options))
    monkeypatch.setattr("puzzlebook.plan.order._SHORTEST_ROUTE", 0)
    unfiltered = ids(build(tmp_path, **options))
    trivial = {it for it in unfiltered if len(puzzlebook.load(it).solution) < 8}
    assert trivial and unfiltered - now == trivial
    assert min(len(puzzlebook.load(it).solution) for it in now) >= 8
