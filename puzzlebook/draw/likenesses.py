"""What makes each built-in shape known, as SVG paths in the box of its outline. Only ink."""

from typing import NamedTuple


class Likeness(NamedTuple):
    patches: str = ""  # filled
    lines: str = ""


def _oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 0 1"
    return f"M{x - across} {y} {arc} {x + across} {y} {arc} {x - across} {y}Z "


LIKENESSES = {
    "apple": Likeness(lines="M57 18 C63 12 69 8 75 5 M17 54 C17 46 21 39 28 37"),
    "butterfly": Likeness(
        _oval(19, 26, 9, 9)
        + _oval(81, 26, 9, 9)
        + _oval(26, 74, 6, 6)
        + _oval(74, 74, 6, 6)
        + _oval(50, 54, 5, 28),
        "M48 20 C47 12 44 6 38 3 M52 20 C53 12 56 6 62 3",
    ),
    "car": Likeness(
        _oval(24, 69, 7, 7) + _oval(76, 69, 7, 7) + _oval(94, 53, 3.5, 3.5),
        "M11 66 C13 52 35 52 37 66 M63 66 C65 52 87 52 89 66",
    ),
    "cat": Likeness(
        _oval(22, 24, 3.8, 4.6) + _oval(42, 24, 3.8, 4.6) + "M27.5 31 L36.5 31 L32 36.5Z",
        "M8 29 L-4 26 M9 34 L-3 36 M56 29 L68 26 M55 34 L67 36 "
        "M25 39 C28 41 32 39 32 36 C32 39 36 41 39 39",
    ),
    "crown": Likeness(
        _oval(0, 14, 4, 4)
        + _oval(50, 2, 4, 4)
        + _oval(100, 14, 4, 4)
        + _oval(27, 62, 5, 5)
        + _oval(50, 60, 6, 8)
        + _oval(73, 62, 5, 5),
        "M10 78 L90 78",
    ),
    "diamond": Likeness(
        lines="M2 38 L98 38 M22.6 9.6 L32 38 L50 9.6 L68 38 L77.4 9.6 M32 38 L50 96 L68 38"
    ),
    "fish": Likeness(
        lines="M33 34 C39 44 39 56 33 66 M7 55 C10 59 15 60 19 58 "
        "M46 36 C52 38 52 46 46 48 M46 52 C52 54 52 62 46 64 M57 44 C63 46 63 54 57 56"
    ),
    "flower": Likeness(_oval(50, 48, 12, 12)),
    "ghost": Likeness("M36 58 L64 58 C62 75 38 75 36 58Z"),
    "house": Likeness(
        "M20 54 L34 54 L34 68 L20 68Z M66 54 L80 54 L80 68 L66 68Z " + _oval(50, 30, 7, 7),
        "M13 48 L87 48",
    ),
    "moon": Likeness(_oval(23, 42, 3.2, 4), "M21 64 C26 71 34 73 41 70"),
    "rabbit": Likeness(
        _oval(36, 69, 4, 5) + _oval(64, 69, 4, 5) + "M45 78 L55 78 L50 84Z "
        "M27 9 C35 12 39 28 39 42 C29 32 24 16 27 9Z M73 9 C76 16 71 32 61 42 C61 28 65 12 73 9Z",
        "M15 77 L2 74 M17 84 L4 87 M85 77 L98 74 M83 84 L96 87 "
        "M42 88 C46 91 50 88 50 84 C50 88 54 91 58 88",
    ),
    "rocket": Likeness(lines="M38 17 L62 17 M30 57 L34.5 83 L65.5 83 L70 57"),
}
