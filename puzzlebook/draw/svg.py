"""Layers as SVG. Everything is an attribute, so the file needs no style sheet."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from puzzlebook.draw.layers import Layer
from puzzlebook.draw.paths import Path, pair
from puzzlebook.draw.symbol import Symbol

_COMMANDS = str.maketrans({"M": "M%s", "L": "L%s", "C": "C%s %s %s"})


def to_svg(
    extent: tuple[float, float],
    layers: Iterable[Layer],
    title: str,
    stored: set[str] | None = None,
    mm_in_unit: float | None = None,
) -> str:
    """`stored` gathers the symbols of a page with many SVGs, so that no id comes twice in it."""
    size = f"{extent[0]:g}", f"{extent[1]:g}"
    shown = [f"{side * mm_in_unit:.2f}mm" for side in extent] if mm_in_unit else size
    document = _document(size=shown, viewBox=f"0 0 {size[0]} {size[1]}")
    document["role"] = "img"
    document.set_desc(title=title)
    stored = set() if stored is None else stored
    definitions = []
    for layer in layers:
        if not layer.stamp:
            element = _path(document, layer.path, layer.colour, layer.weight)
        else:
            symbol = layer.stamp.symbol
            if symbol.key not in stored:
                stored.add(symbol.key)
                definitions.append(_definition(symbol))
            element = document.g()  # so that a script can move it
            element.add(document.use(f"#{symbol.key}", transform=f"matrix({layer.stamp.matrix})"))
        element["class"] = str(layer.name)
        document.add(element)
    svg = str(document.tostring())
    return svg.replace("<defs />", f"<defs>{''.join(definitions)}</defs>") if definitions else svg


def _document(**attributes: object) -> Any:
    from svgwrite import Drawing

    # Validation is off: it takes far longer than the drawing, and rejects `role`.
    return Drawing(debug=False, **attributes)


def _path(document: Any, path: Path, colour: str, weight: float | None) -> Any:
    element = document.path(d=path.written(_COMMANDS), fill=colour)
    if weight is not None:
        element.fill("none").stroke(
            colour, width=f"{weight:.3g}", linecap="round", linejoin="round"
        )
    return element


@lru_cache(maxsize=512)
def _definition(symbol: Symbol) -> str:
    """Kept as text, as a gallery has it in many files."""
    document = _document()
    group = document.g(id=symbol.key)
    for part in symbol.paths():
        group.add(_path(document, *part))
    if shown := symbol.bitmap():
        bitmap, clip, size = shown
        outline = document.defs.add(document.clipPath(id=f"{symbol.key}-clip"))
        outline.add(document.path(d=clip.written(_COMMANDS)))
        image = document.image(
            "data:image/jpeg;base64," + b64encode(bitmap.jpeg).decode(),
            insert=pair(-size / 2).split(),
            size=pair(size).split(),
            clip_path=outline.get_funciri(),
        )
        group.add(image)
    return "".join(it.tostring() for it in (*document.defs.elements, group))
