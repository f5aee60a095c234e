"""The options of a class set."""

from dataclasses import dataclass

from puzzlebook.settings import sources
from puzzlebook.settings.options.declaring import option, switch_option


@dataclass(frozen=True)
class ClassroomOptions:
    same: bool = switch_option("Give everyone the same maze.", only_in="worksheets")
    names: tuple[str, ...] = option(
        (), sources.names, "FILE", "A pupil a line, a sheet each.", only_in="worksheets"
    )
