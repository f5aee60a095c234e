"""Breaking paragraphs into pages by the fonts' widths, since pages are numbered before layout."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from math import ceil

from puzzlebook.pages.look import Look
from puzzlebook.pages.text_size import ems
from puzzlebook.plan.layout import Layout
from puzzlebook.plan.own import Paragraph, Run

_LONGEST_LINE = 36  # ems
_INDENT = 1.7  # ems, for each list or quote around a paragraph
_DEEPEST = 4
_LEAST_LINES = 2  # of a paragraph, on each side of a page break
_WORD = re.compile(r"\n|[\u2e80-\uffef] *|[^ \n\u2e80-\uffef]+ *| +")  # Chinese breaks anywhere

Line = Sequence[Run]


def measure_of(layout: Layout) -> float:
    return min(layout.width, _LONGEST_LINE * layout.body)


def flow(paragraphs: Sequence[Paragraph], layout: Layout, look: Look) -> list[list[Paragraph]]:
    """The paragraphs of each page, with their sizes."""
    pages: list[list[Paragraph]] = [[]]
    bottom, top, previous = layout.height - layout.folio, 0.0, None
    for paragraph in (_sized(it, layout) for it in paragraphs):
        lines = list(_lines(paragraph, measure_of(layout) - paragraph.indent, look)) or [[]]
        space = _space_between(previous, paragraph) if previous else 0
        is_heading = paragraph.style.startswith("h")
        # A heading keeps the first lines of its text with it.
        kept = 3.5 * layout.body * 1.45 if is_heading else 0
        while lines:
            room = int((bottom - top - space - kept) / paragraph.leading)
            taken = len(lines) if len(lines) <= room else min(room, len(lines) - _LEAST_LINES)
            if pages[-1] and taken < (len(lines) if is_heading else min(len(lines), _LEAST_LINES)):
                pages.append([])
                top = space = 0
                continue
            taken = max(taken, 1)
            pages[-1].append(replace(paragraph, runs=_joined(lines[:taken]), space=space))
            top += space + taken * paragraph.leading
            lines, previous = lines[taken:], paragraph
            if lines:
                paragraph, top = replace(paragraph, marker=""), bottom
    return pages


def _sized(paragraph: Paragraph, layout: Layout) -> Paragraph:
    body = layout.body
    headings = {"h1": layout.heading, "h2": min(1.35 * body, layout.heading), "h3": body}
    size = headings.get(paragraph.style, body)
    leading = size * (1.2 if paragraph.style in headings else 1.45)
    return replace(
        paragraph,
        size=size,
        leading=paragraph.image.height if paragraph.image else leading,
        indent=min(paragraph.depth, _DEEPEST) * _INDENT * body,
    )


def _space_between(above: Paragraph, below: Paragraph) -> float:
    if below.style.startswith("h"):
        return 1.2 * below.size
    if above.style.startswith("h"):
        return 0.6 * above.size
    return (0.3 if above.depth and below.marker else 0.75) * below.size


def _lines(paragraph: Paragraph, width: float, look: Look) -> Iterator[Line]:
    """As many lines as the paragraph takes, or a few more."""
    fonts = {False: look.font_file("body"), True: look.font_file("heading")}
    line: list[Run] = []
    used = 0.0
    for run in paragraph.runs:
        font = fonts[run.is_bold or paragraph.style.startswith("h")]
        for word in _WORD.findall(run.text):
            pieces = ceil(ems(word, font) * paragraph.size / width) or 1  # a long word is broken
            step = ceil(len(word) / pieces)
            for piece in (word[first : first + step] for first in range(0, len(word), step)):
                needed = ems(piece.rstrip(), font) * paragraph.size
                if line and (line[-1].text == "\n" or (needed and used + needed > width)):
                    yield line
                    line, used = [], 0
                line.append(run._replace(text=piece))
                used += ems(piece, font) * paragraph.size
    if line:
        yield line


def _joined(lines: Sequence[Line]) -> list[Run]:
    alike = groupby(chain.from_iterable(lines), lambda run: run._replace(text=""))
    return [look._replace(text="".join(run.text for run in runs)) for look, runs in alike]
