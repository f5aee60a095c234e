"""The table of all that a build can write."""

import re
from typing import NamedTuple

MANIFEST = "manifest.json"


class Output(NamedTuple):
    name: str  # of a file, or of the folder that holds what `pattern` matches
    about: str = ""  # for the summary, which leaves out those with none
    pattern: str = ""
    is_interior: bool = False  # a PDF with puzzles or answers, in the order of the pages


_PAGES = "{pages}, {paper}"
OUTPUTS = (
    Output("book.pdf", _PAGES, is_interior=True),
    Output("worksheets.pdf", _PAGES, is_interior=True),
    Output("answers.pdf", _PAGES, is_interior=True),
    Output("cover.pdf", "the wrap cover for {printer}, on {stock} stock"),
    Output("cover-guide.png", "its folds, safe zone and barcode area"),
    Output("booklet.pdf", "to fold, on {paper}"),
    Output("book.html", "{pages} for a browser"),
    Output("worksheets.html", "{pages} for a browser"),
    Output("answers.html", "{pages} for a browser"),
    Output("index.html", "the gallery, to play"),
    Output("sitemap.xml"),
    Output("404.html"),
    Output("share.png"),
    Output(".nojekyll"),
    Output("play", pattern=r"[A-Z0-9-]+\.(html|svg)"),
    Output("assets", pattern=r"[^./\\\0][^/\\\0]*(/[^./\\\0][^/\\\0]*)*"),
    Output("mazes", "each maze's own files", r"[0-9]+(\.json|(-solution)?\.(svg|png))"),
    Output("a4.pdf"),  # from here on, a pack's
    Output("letter.pdf"),
    Output("png", pattern=r"[0-9]+(-solution)?\.png"),
    Output("svg", pattern=r"[0-9]+(-solution)?\.svg"),
    Output("pack.zip"),
    Output("listing", pattern=r"[0-9]-[a-z]+\.png|preview\.pdf"),
    Output(MANIFEST, "IDs, scores, pages and settings"),
)
INTERIORS = [output.name for output in OUTPUTS if output.is_interior]
_BY_NAME = {output.name: output for output in OUTPUTS}


def output_of(path: str) -> Output | None:
    """The output that a file is, or is part of."""
    name, slash, rest = path.partition("/")
    output = _BY_NAME.get(name)
    if output and bool(slash) == bool(output.pattern) and re.fullmatch(output.pattern, rest):
        return output
    return None
