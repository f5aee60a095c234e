"""What the tests of keys, floors and stages share. They judge a puzzle from its JSON alone."""

import json
from collections import defaultdict

from puzzlebook.formats import read_maze
from tests.puzzles.printed import record_of


def edited(maze, **fields):
    return read_maze(json.dumps(record_of(maze) | fields))


def links_of(record):
    links = defaultdict(list)
    for a, b in record["passages"]:
        links[a].append(b)
        links[b].append(a)
    return links


def ways_from(links, start, closed=()):
    """The way to each cell that can be reached, by a depth-first search. A loop fails it."""
    ways, waiting = {start: [start]}, [start]
    while waiting:
        way = ways[waiting.pop()]
        for other in links[way[-1]]:
            if [other] != way[-2:-1] and sorted([way[-1], other]) not in closed:
                assert other not in ways
                ways[other] = [*way, other]
                waiting.append(other)
    return ways
