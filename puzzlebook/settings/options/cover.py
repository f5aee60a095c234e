"""The options of a paperback's cover."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook import limits
from puzzlebook.settings import sources
from puzzlebook.settings.options.declaring import colour_option, option, prose_option


@dataclass(frozen=True)
class CoverOptions:
    cover_colour: str | None = colour_option("The cover's background.", only_in="build")
    cover_image: Path | None = option(
        None,
        sources.file_up_to(limits.IMAGE_BYTES),
        "FILE",
        "A picture for the front cover.",
        only_in="build",
    )
    blurb: str = prose_option("The back cover's text.")
