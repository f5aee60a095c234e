"""The options that say which files are written, and where."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits, values
from puzzlebook.settings import readers
from puzzlebook.settings.options.declaring import option, switch_option
from puzzlebook.values import choice, comma_list

OUTPUTS = ("pdf", "html", "svg")


@dataclass(frozen=True)
class OutputOptions:
    out: Path = option(
        Path("book"), values.path, "DIR", "The folder to write. Default book, or worksheets."
    )
    only: tuple[str, ...] = option(
        OUTPUTS,
        comma_list(choice((*OUTPUTS, "png"))),
        "KINDS",
        "A comma list of pdf, html, svg, png. Default all but png.",
    )
    dpi: int = option(300, values.whole(30, 2400), "N", "Dots an inch in PNG files. Default 300.")
    transparent: bool = switch_option("Give PNG files a clear background.")
    gallery_book: bool = switch_option(
        "Put the whole book in the gallery, and link it. On by default.", default=True
    )
    base_url: str | None = option(
        None, readers.web_address, "URL", "Where the gallery will live. Prints QR codes."
    )
    jobs: int | None = option(
        None,
        values.whole(1, limits.JOBS),
        "N",
        "The most processes. Default: the cores, for big jobs.",
    )

    @property
    def hides_book(self) -> bool:
        """The folder is a site, so whatever it holds is public."""
        return "html" in self.only and not self.gallery_book
