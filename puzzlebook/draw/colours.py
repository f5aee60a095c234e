"""Colours, which are always written as #rrggbb."""

_LIGHTEST_TINT = 0.1  # printers drop lighter greys


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def darkness(colour: str) -> float:
    """The share of black ink that stands in for a colour. Dark colours print solid."""
    red, green, blue = channels(colour)
    ink = round(1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255, 2)
    if ink > 0.7:
        return 1
    return max(ink, _LIGHTEST_TINT) if ink else 0


def grey(colour: str) -> str:
    return "#" + f"{round(255 * (1 - darkness(colour))):02x}" * 3


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (channel / 255 for channel in channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
