"""Runs in Pyodide: which rows of the golden tables come out otherwise there."""

import hashlib
import json

from puzzlebook.formats.record import write_record
from puzzlebook.plan.orders import book_orders
from puzzlebook.puzzles.ids import read_id
from puzzlebook.puzzles.make import make_puzzle
from puzzlebook.settings.reading import read_book

DECISIVE = ("grid", "size", "places", "crossings", "passages", "start", "goal", "entrance", "exit")


def id_holds(maze_id, pinned):
    maze = make_puzzle(read_id(maze_id))
    record = json.loads(write_record(maze))
    whole = json.dumps([record[key] for key in (*DECISIVE, "solution")]).encode()
    return [hashlib.sha256(whole).hexdigest()[:16], maze.fingerprint, maze.score] == pinned


def options_hold(row):
    count = len(row.get("ids") or row.get("puzzles") or [1])
    command = row.get("command") or ("worksheets" if "fingerprint" in row else "build")
    orders = book_orders(read_book(command, {"seed": 1, "count": count} | row["options"]))[0]
    mazes = [it.make() for it in orders[:count] if row.keys() & {"id", "ids", "puzzles"}]
    found = {
        "size": lambda: str(orders[0].recipe.size),
        "id": lambda: mazes[0].id,
        "fingerprint": lambda: mazes[0].fingerprint,
        "ids": lambda: [it.id for it in mazes],
        "puzzles": lambda: [[it.id, it.fingerprint, *it.ends[:2], it.score] for it in mazes],
    }
    return all(found[key]() == row[key] for key in row.keys() - {"options", "command"})


def run(text):
    """Each row's name, with whether it held."""
    results = []
    for table in json.loads(text):
        if isinstance(table, dict):
            results += [(it, id_holds(it, pinned)) for it, pinned in table.items()]
        else:
            results += [(row["options"], options_hold(row)) for row in table]
    return json.dumps(results)
