"""A poster as it hangs: its sheets trimmed and joined."""

from io import BytesIO
from pathlib import Path

import pikepdf
from pikepdf import Dictionary

from puzzlebook.pdf.poster import clip, offset
from puzzlebook.plan.pages import batches
from puzzlebook.settings.posters import Poster


def assembled(path: Path, poster: Poster) -> bytes:
    """A PDF with a page for each poster."""
    file = BytesIO()
    with pikepdf.open(path) as source, pikepdf.new() as pdf:
        sheets = [pdf.copy_foreign(sheet.as_form_xobject()) for sheet in source.pages]
        for some in batches(sheets, poster.size.area):
            forms = {f"/Sheet{number}": sheet for number, sheet in enumerate(some)}
            operators = [
                f"q 1 0 0 1 {x:.3f} {y:.3f} cm {clip(poster)} {name} Do Q"
                for name, (x, y) in zip(forms, (offset(poster, it) for it in poster.tiles()))
            ]
            page = pdf.add_blank_page(page_size=poster.paper[1:])
            page.obj.Resources = Dictionary(XObject=Dictionary(forms))
            page.obj.Contents = pdf.make_stream("\n".join(operators).encode())
        pdf.save(file)
    return file.getvalue()
