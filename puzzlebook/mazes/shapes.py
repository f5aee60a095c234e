"""The built-in outlines, as SVG paths in a box of 100. An inner contour is a hole.

Limbs are kept fat, so that a corridor fits through them. Released paths must never change.
"""

from typing import NamedTuple


class Shape(NamedTuple):
    description: str
    path: str


SHAPES = {
    "apple": Shape(
        "An apple with a leaf.",
        "M46 28 L44 8 L53 8 L54 14 C58 2 70 0 80 1 C78 13 68 21 55 21 L55 28 C72 18 94 26 94 54 "
        "C94 78 78 100 64 100 C57 100 55 97 50 97 C45 97 43 100 36 100 C22 100 6 78 6 54 "
        "C6 26 28 18 46 28Z",
    ),
    "butterfly": Shape(
        "A butterfly with open wings.",
        "M50 20 C54 20 56 24 56 32 C66 12 84 2 98 6 C104 26 94 46 76 53 C92 60 94 78 84 90 "
        "C72 98 60 86 56 72 C56 82 53 86 50 86 C47 86 44 82 44 72 C40 86 28 98 16 90 "
        "C6 78 8 60 24 53 C6 46 -4 26 2 6 C16 2 34 12 44 32 C44 24 46 20 50 20Z",
    ),
    "car": Shape(
        "A car from the side.",
        "M0 66 L0 50 C0 44 6 42 14 41 L25 18 L62 18 L76 40 C92 42 100 46 100 54 L100 66 L89 66 "
        "C91 88 61 88 63 66 L37 66 C39 88 9 88 11 66Z "
        "M31 26 L41 26 L41 40 L25 40Z M49 26 L57 26 L66 40 L49 40Z",
    ),
    "cat": Shape(
        "A sitting cat with its tail up.",
        "M10 0 L25 12 L39 12 L54 0 L56 24 C57 33 53 39 48 43 C64 50 73 66 73 86 "
        "C82 84 84 76 82 66 C80 58 78 50 82 44 C86 38 95 42 93 49 C91 56 96 64 96 74 "
        "C96 90 86 100 68 100 L12 100 C10 94 13 91 17 90 C11 74 11 58 18 44 C11 40 7 33 8 24Z",
    ),
    "circle": Shape(
        "A disc.",
        "M50 0 C77.6 0 100 22.4 100 50 C100 77.6 77.6 100 50 100 C22.4 100 0 77.6 0 50 "
        "C0 22.4 22.4 0 50 0Z",
    ),
    "crown": Shape(
        "A crown with three points.",
        "M0 18 L28 46 L50 6 L72 46 L100 18 L88 90 L12 90Z",
    ),
    "diamond": Shape("A cut gem.", "M22 8 L78 8 L100 38 L50 98 L0 38Z"),
    "fish": Shape(
        "A fish with fins and an eye.",
        "M0 50 C8 34 20 26 33 24 C40 14 50 11 62 12 L58 28 C66 32 72 37 77 42 L100 22 "
        "C95 40 95 60 100 78 L77 58 C72 63 66 68 58 72 L60 86 C50 86 42 83 36 76 "
        "C20 74 8 66 0 50Z M17 44 C17 37 27 37 27 44 C27 51 17 51 17 44Z",
    ),
    "flower": Shape(
        "A flower with five petals.",
        "M39 33 C14 -10 86 -10 61 33 C94 -4 116 64 68 54 C113 74 55 116 50 67 "
        "C45 116 -13 74 32 54 C-16 64 6 -4 39 33Z",
    ),
    "ghost": Shape(
        "A ghost with two eyes.",
        "M8 100 L8 42 C8 -14 92 -14 92 42 L92 100 L78 85 L64 100 L50 85 L36 100 L22 85Z "
        "M27 38 C27 24 43 24 43 38 C43 52 27 52 27 38Z "
        "M57 38 C57 24 73 24 73 38 C73 52 57 52 57 38Z",
    ),
    "heart": Shape(
        "A heart.",
        "M50 24 C56 10 65 4 75 4 C90 4 100 16 100 32 C100 58 72 76 50 98 C28 76 0 58 0 32 "
        "C0 16 10 4 25 4 C35 4 44 10 50 24Z",
    ),
    "house": Shape(
        "A house with a chimney and a door.",
        "M50 0 L70 19 L70 6 L83 6 L83 32 L100 48 L87 48 L87 100 L60 100 L60 70 L40 70 L40 100 "
        "L13 100 L13 48 L0 48Z",
    ),
    "moon": Shape(
        "A crescent moon.",
        "M56 0 C26 -2 2 20 2 50 C2 78 24 100 52 100 C72 100 89 88 96 70 C84 76 70 76 58 69 "
        "C34 54 34 18 56 0Z",
    ),
    "rabbit": Shape(
        "A rabbit's head with long ears.",
        "M31 48 C18 30 14 6 25 0 C38 -2 46 22 46 43 L54 43 C54 22 62 -2 75 0 C86 6 82 30 69 48 "
        "C79 54 85 64 85 75 C85 92 68 100 50 100 C32 100 15 92 15 75 C15 64 21 54 31 48Z",
    ),
    "rocket": Shape(
        "A rocket with fins and a porthole.",
        "M50 0 C66 12 72 32 71 56 L87 74 L87 98 L66 84 L61 84 L50 100 L39 84 L34 84 L13 98 "
        "L13 74 L29 56 C28 32 34 12 50 0Z M42 36 C42 25 58 25 58 36 C58 47 42 47 42 36Z",
    ),
    "star": Shape(
        "A star with five points.",
        "M50 2 L65 33 L100 38 L75 62 L81 97 L50 80 L19 97 L25 62 L0 38 L35 33Z",
    ),
    "tree": Shape(
        "A fir tree.",
        "M50 0 L74 30 L63 30 L85 57 L72 57 L96 85 L59 85 L59 100 L41 100 L41 85 L4 85 L28 57 "
        "L15 57 L37 30 L26 30Z",
    ),
}
