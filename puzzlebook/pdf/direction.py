"""Each text in its own direction, as `dir="auto"` gives in a browser. WeasyPrint lacks that."""

import re
import unicodedata
from xml.etree.ElementTree import Element

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}


def set_directions(root: Element) -> None:
    for element in root.iter():
        own = "".join(filter(None, [element.text, *(child.tail for child in element)]))
        is_auto = element.get("dir", "auto") == "auto" and element.tag != "style"
        if not is_auto or not _RIGHT_TO_LEFT.search(own) or not (way := _direction(own)):
            continue
        element.set("dir", way)
        if element.text:
            element.text = "\n".join(_marked(line, way) for line in element.text.split("\n"))


def _marked(line: str, around: str) -> str:
    """A line that runs the other way keeps its numbers and stops at their own ends."""
    way = _direction(line)
    return f"{_MARKS[way]}{line}{_MARKS[way]}" if way and way != around else line


def _direction(text: str) -> str | None:
    """By the first letter that has one."""
    ways = {"L": "ltr", "R": "rtl", "AL": "rtl"}
    return next(filter(None, (ways.get(unicodedata.bidirectional(it)) for it in text)), None)
