"""A booklet as its reader has it: folded, with each half of a sheet a page."""

from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Dictionary


def folded(path: Path, pages: int, blank_after: int, flip: str) -> bytes:
    """A PDF of the first `pages` pages in the order of reading, without the padding."""
    file = BytesIO()
    with pikepdf.open(path) as source, pikepdf.new() as pdf:
        sides = [pdf.copy_foreign(side.as_form_xobject()) for side in source.pages]
        places = [index + (index >= blank_after) for index in range(pages)]
        for index in (it for it in places if it < 2 * len(sides)):
            side = min(index, 2 * len(sides) - 1 - index)
            width, height = (float(sides[side].BBox[corner]) for corner in (2, 3))
            left = 0 if index % 2 else -width / 2
            is_turned = side % 2 and flip == "long-edge"
            turn = f"-1 0 0 -1 {width} {height} cm" if is_turned else ""
            page = pdf.add_blank_page(page_size=(width / 2, height))
            page.obj.Resources = Dictionary(XObject=Dictionary(Side=sides[side]))
            page.obj.Contents = pdf.make_stream(f"1 0 0 1 {left} 0 cm {turn} /Side Do".encode())
        pdf.save(file)
    return file.getvalue()
