"""Papers. Lengths are in points."""

from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    def __str__(self) -> str:
        return self.name

    def measures(self, width: float, height: float) -> bool:
        return abs(self.width - width) < 0.5 and abs(self.height - height) < 0.5

    def on_its_side(self) -> "Paper":
        if self.width >= self.height:
            return self
        return Paper(f"{self.name} landscape", self.height, self.width)

    def folded(self) -> "Paper":
        """One page of a booklet made from this paper."""
        short, long = sorted((self.width, self.height))
        return Paper(f"half {self.name}", long / 2, short)


PAPERS = {
    "a4": Paper("a4", 210 * MM, 297 * MM),
    "letter": Paper("letter", 8.5 * INCH, 11 * INCH),
    "legal": Paper("legal", 8.5 * INCH, 14 * INCH),
    "a3": Paper("a3", 297 * MM, 420 * MM),
    "a5": Paper("a5", 148 * MM, 210 * MM),
}
