"""A design in the manifest, from which the check draws the same scene again."""

from collections.abc import Mapping
from typing import Any

from puzzlebook.draw.design import STYLES, Design
from puzzlebook.draw.drawings import drawing

_PICTURES = ("decoys", "scenery")


def design_record(design: Design) -> dict[str, Any]:
    record: dict[str, Any] = {"style": design.style, "outline": design.outline}
    if design.has_pictures:
        ends = {"start": design.start, "finish": design.finish}
        record |= {key: artwork and artwork.name for key, artwork in ends.items()}
        record |= {key: [it.name for it in getattr(design, key)] for key in _PICTURES}
        record["room"] = [int(design.room.real), int(design.room.imag)]
    return record


def read_design(record: Mapping[str, Any] | None) -> Design:
    """A disc stands in for each picture, which may have been a file."""
    if record is None:  # the first release drew in one way only
        return Design("walls", "stepped")
    disc = drawing("⚫")
    decoys, scenery = ((disc,) * len(record.get(key, ())) for key in _PICTURES)
    width, height = record.get("room", (1, 1))
    if record["style"] not in STYLES or min(width, height) < 1:
        raise ValueError(record)
    return Design(
        record["style"],
        record["outline"],
        disc if record.get("start") else None,
        disc if record.get("finish") else None,
        decoys,
        scenery,
        room=complex(width, height),
    )
