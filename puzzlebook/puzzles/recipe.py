"""A recipe: all that decides one maze."""

from dataclasses import dataclass

from puzzlebook import limits
from puzzlebook.errors import UsageError
from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.geometry import Size
from puzzlebook.mazes.picture import Picture

SEED_BITS = 30
REVEAL_ALGORITHM = "backtracker"  # the one texture in which a picture does not show


@dataclass(frozen=True)
class Recipe:
    grid: str
    size: Size
    algorithm: str
    seed: int = 0
    ends: str | None = None  # None for the rule that suits the grid and shape
    braid: int = 0  # percent
    target: int = 0  # the score to aim at, in tenths; 0 leaves the maze as carved
    shape: Picture | None = None
    reveal: Picture | None = None

    @property
    def usual_ends(self) -> str:
        if self.grid == "polar":
            return "centre"
        return "farthest" if self.shape else "corners"

    def validate(self) -> None:
        """Refuse ingredients that do not go together."""
        is_rectangle = self.grid == "square" and not self.shape
        if ALGORITHMS[self.algorithm].needs_rectangle and not is_rectangle:
            general = ", ".join(name for name, it in ALGORITHMS.items() if not it.needs_rectangle)
            raise UsageError(
                f"the algorithm {self.algorithm} needs the square grid with no shape; "
                f"for other mazes use {general}"
            )
        if self.target and self.size.area > limits.CELLS_TO_AIM:
            raise UsageError(
                f"a difficulty can be set for up to {limits.CELLS_TO_AIM:,} cells; "
                "use a smaller size, or leave the difficulty out"
            )
        if not self.reveal:
            return
        if not is_rectangle:
            raise UsageError("a hidden picture needs the square grid with no shape")
        clashes = {"braid": self.braid, "difficulty": self.target, "ends": self.ends}
        if given := [name for name, value in clashes.items() if value]:
            raise UsageError(f"a hidden picture decides the route, so leave out {given[0]}")
        if self.size.area > limits.CELLS_TO_REVEAL:
            raise UsageError(
                f"a picture can be hidden in up to {limits.CELLS_TO_REVEAL:,} cells; "
                "use a smaller size"
            )
