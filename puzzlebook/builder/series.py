"""Keeping the mazes of a series' earlier volumes out of this one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from puzzlebook.builder.manifest import parsed_manifest


def avoided_mazes(manifests: Sequence[Path], warn: Callable[[str], None]) -> set[str]:
    """The fingerprints of these volumes' mazes, and of those that they avoided in turn."""
    fingerprints: set[str] = set()
    for path in manifests:
        with parsed_manifest(path) as manifest:
            own = [maze["fingerprint"] for maze in manifest["mazes"]]
            fingerprints.update(map(str, own + manifest.get("avoided", [])))
            earlier = manifest.get("settings", {}).get("avoid", [])
            if "avoided" not in manifest and len(earlier) >= len(set(manifests)):
                warn(
                    f"{path} does not record the volumes that it avoided, so their mazes may come "
                    "again; add their manifests to avoid"
                )
    return fingerprints
