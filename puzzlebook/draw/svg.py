"""Layers as SVG. Everything is an attribute, so the file needs no style sheet."""

from collections.abc import Iterable

from svgwrite import Drawing as Document

from puzzlebook.draw.layers import Layer

_COMMANDS = str.maketrans({"M": "M%s", "L": "L%s", "C": "C%s %s %s"})


def to_svg(extent: tuple[float, float], layers: Iterable[Layer], title: str) -> str:
    size = f"{extent[0]:g}", f"{extent[1]:g}"
    # Validation is off: it takes far longer than the drawing, and rejects `role`.
    document = Document(size=size, viewBox=f"0 0 {size[0]} {size[1]}", debug=False)
    document["role"] = "img"
    document.set_desc(title=title)
    for layer in layers:
        path = document.path(
            d=layer.path.written(_COMMANDS), class_=str(layer.name), fill=layer.colour
        )
        if layer.weight is not None:
            path.fill("none").stroke(
                layer.colour, width=f"{layer.weight:.3g}", linecap="round", linejoin="round"
            )
        document.add(path)
    return str(document.tostring())
