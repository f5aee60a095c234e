"""What the command keeps between runs: compiled templates, and what it has read from fonts.

It is in the user's own cache folder, as compiled templates are code. Any of it may be deleted.
"""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from hashlib import sha256
from pathlib import Path
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])
_is_allowed = False


def allow_keeping() -> None:
    """For a process that is ours alone. As a library, we write only where we are told."""
    global _is_allowed
    _is_allowed = True


def kept_folder() -> Path | None:
    return _usable_folder() if _is_allowed else None


@cache
def _usable_folder() -> Path | None:
    from platformdirs import user_cache_path

    with suppress(OSError, RuntimeError):  # a home that is read-only, or none
        folder = user_cache_path("puzzlebook", appauthor=False) / sys.implementation.cache_tag
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        is_own = sys.platform == "win32" or folder.stat().st_uid == os.getuid()
        if is_own and os.access(folder, os.W_OK):
            return folder
    return None


def kept_by_font(make: F) -> F:
    """For a function of a font file and plain values. New code or fontTools makes it afresh."""

    @wraps(make)
    def look_up(font: Path, *values: object, **named: object) -> object:
        from fontTools import version

        if not (folder := kept_folder()):
            return make(font, *values, **named)
        facts = repr((make.__name__, version, values, named)).encode()
        key = sha256(Path(make.__code__.co_filename).read_bytes() + facts + font.read_bytes())
        file = folder / key.hexdigest()
        with suppress(OSError, EOFError, ValueError):  # it is missing, or was cut short
            return marshal.loads(file.read_bytes())
        made = make(font, *values, **named)
        with suppress(OSError):
            file.write_bytes(marshal.dumps(cast(bytes, made)))
        return made

    return cast(F, look_up)
