"""Colours that can be read on the gallery's coloured panels, whatever the cover's colour."""

from collections.abc import Mapping

from puzzlebook.draw.colours import channels

_LEAST_CONTRAST = 4.5  # WCAG's level AA for text


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colours: Mapping[str, str]) -> dict[str, str]:
    """The theme's colours, with black or white for type that is too faint on the cover."""
    cover = colours["cover"]
    plain = max("#000000", "#ffffff", key=lambda colour: contrast(colour, cover))
    faint = [
        name
        for name in ("lettering", "highlight")
        if contrast(colours[name], cover) < _LEAST_CONTRAST
    ]
    return {**colours, **dict.fromkeys(faint, plain)}


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (channel / 255 for channel in channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
