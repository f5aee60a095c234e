"""The sizes that ages and corridors give. Add rows to the table; never change one."""

import json
from pathlib import Path

import pytest

from puzzlebook.plan.orders import book_orders
from puzzlebook.settings.reading import read_book

ROWS = json.loads((Path(__file__).parent / "sizes.json").read_text())


def order_of(row):
    settings = read_book(row["command"], {"seed": 1, "count": 1} | row["options"])
    return book_orders(settings)[0][0]


def test_every_page_gives_the_size_that_it_always_gave():
    assert [row for row in ROWS if str(order_of(row).recipe.size) != row["size"]] == []


@pytest.mark.parametrize("row", [row for row in ROWS if "id" in row], ids=lambda row: row["id"])
def test_a_sized_maze_keeps_its_id(row):
    assert order_of(row).make().id == row["id"]
