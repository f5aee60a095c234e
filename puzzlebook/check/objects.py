"""The rules on what a PDF file holds besides its painting."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from puzzlebook.check.claims import Fault

_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_TABLE_DIRECTORY = 1024  # bytes at the start of a font, which name its tables


def forbidden_in_file(pdf: pikepdf.Pdf) -> Iterator[Fault]:
    root = pdf.Root
    if pdf.is_encrypted:
        yield "encryption", "the file is encrypted"
    if "/Outlines" in root and "/First" in root.Outlines:
        yield "bookmarks", "the file has bookmarks"
    if "/Metadata" in root or len(pdf.trailer.get("/Info", pikepdf.Dictionary())):
        yield "metadata", "the file has metadata, such as a title or an author"
    if "/AcroForm" in root or len(pdf.attachments):
        yield "attachments", "the file has a form or an attached file"


def forbidden_on_page(page: pikepdf.Page) -> Iterator[Fault]:
    if len(page.obj.get("/Annots", pikepdf.Array())):
        yield "links", "the page has a link or another annotation"


def font_faults(owner: Any, seen: set[tuple[int, int]]) -> Iterator[Fault]:
    """The faults in the fonts of a page or form, unless they are `seen` on an earlier page."""
    resources = owner.get("/Resources", {})
    for _, item in [*resources.get("/Font", {}).items(), *resources.get("/XObject", {}).items()]:
        if item.is_indirect and item.objgen in seen:
            continue
        seen.add(item.objgen)
        if item.get("/Subtype") in ("/Form", "/Image", "/Type3"):
            yield from font_faults(item, seen)
            continue
        font = item.DescendantFonts[0] if "/DescendantFonts" in item else item
        descriptor = font.get("/FontDescriptor", {})
        files = [descriptor[key] for key in _FONT_FILES if key in descriptor]
        name = str(item.get("/BaseFont", "/a font"))[1:].rpartition("+")[2]
        if not files:
            yield "fonts", f"{name} is not embedded"
        elif b"fvar" in files[0].read_bytes()[:_TABLE_DIRECTORY]:
            yield "fonts", f"{name} is a variable font; use a static one"
