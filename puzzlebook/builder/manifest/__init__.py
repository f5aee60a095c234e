"""manifest.json: what a build wrote, for scripts, for the next build, and for the check."""

from puzzlebook.builder.manifest.claims import read_claims
from puzzlebook.builder.manifest.file import manifest_bytes, parsed_manifest
from puzzlebook.builder.manifest.writing import write_manifest

__all__ = ["manifest_bytes", "parsed_manifest", "read_claims", "write_manifest"]
