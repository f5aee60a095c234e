"""Colours, which are always written as #rrggbb."""

PAPER = "#ffffff"


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def paler(colour: str, strength: float) -> str:
    """Thinned with white, to this share of its strength."""
    return mixed(PAPER, colour, strength)


def mixed(one: str, other: str, share: float) -> str:
    """With this share of the other."""
    parts = zip(channels(one), channels(other))
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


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
