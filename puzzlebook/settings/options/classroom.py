"""The options of a class set."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits, values
from puzzlebook.mazes.geometry import Size
from puzzlebook.settings.options.declaring import option, switch_option
from puzzlebook.settings.options.groups import Group, read_groups
from puzzlebook.settings.posters import read_poster


@dataclass(frozen=True)
class ClassroomOptions:
    same: bool = switch_option("Give everyone, or each group, one maze.", only_in="worksheets")
    poster: Size | None = option(
        None,
        values.or_none(read_poster),
        "SHEETS",
        "One large maze on sheets to join: 2x2 up to 4x4.",
        only_in="worksheets",
    )
    names: Path | None = option(
        None,
        values.path,
        "FILE",
        "A class list, as text, CSV or .xlsx: a sheet for each pupil.",
        only_in="worksheets",
    )
    name_column: tuple[str, ...] = option(
        (),
        values.each(values.line(limits.NAME)),
        "COLUMN",
        "The heading or number of the column with the names.",
        repeatable=True,
        only_in="worksheets",
    )
    groups: tuple[Group, ...] = option(
        (),
        read_groups,
        "LEVELS",
        'What each group gets: "Red=easy,Blue=hard,Green=age 9".',
        only_in="worksheets",
    )
    group_column: str = option(
        "",
        values.line(limits.NAME),
        "COLUMN",
        "The heading or number of the column with the groups.",
        only_in="worksheets",
    )
