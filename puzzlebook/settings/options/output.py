"""The options that say which files are written, and where."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits, values
from puzzlebook.settings import readers
from puzzlebook.settings.options.declaring import option
from puzzlebook.values import choice, comma_list

OUTPUTS = ("pdf", "html", "svg")


@dataclass(frozen=True)
class OutputOptions:
    out: Path = option(
        Path("book"), values.path, "DIR", "The folder to write. Default book, or worksheets."
    )
    only: tuple[str, ...] = option(
        OUTPUTS,
        comma_list(choice(OUTPUTS)),
        "KINDS",
        "A comma list of pdf, html, svg. Default all.",
    )
    base_url: str | None = option(
        None, readers.web_address, "URL", "Where the gallery will live. Prints QR codes."
    )
    jobs: int | None = option(
        None,
        values.whole(1, limits.JOBS),
        "N",
        "Worker processes. Default: the cores, for big jobs.",
    )
