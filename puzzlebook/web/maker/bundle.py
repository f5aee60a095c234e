"""The package and its pure-Python libraries, copied from this installation for a browser."""

import gzip
import re
import tarfile
from collections.abc import Iterator
from importlib.metadata import distribution, packages_distributions
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from puzzlebook.errors import PuzzlebookError
from puzzlebook.settings.theme import FAMILIES, TEMPLATES
from puzzlebook.web.maker.runtime import VERSION

_LIBRARIES = (
    *("chardet", "emoji", "et_xmlfile", "fontTools", "jinja2", "markupsafe", "openpyxl"),
    *("striprtf", "svgwrite", "tinycss2", "webencodings"),
)
_FONT_PACKAGES = ("manimgx_fonts", "manimgx_fonts_cjk", *(it.package for it in FAMILIES.values()))
_FONTS = {Path(font).name for it in FAMILIES.values() for font in (it.regular, it.bold)}
_FONTS.add("FiraSans-Medium.ttf")
_LEFT_OUT = re.compile(
    r"__pycache__|\.(so|pyd|pyi|c|h|pyx|pxd|typed|yaml)$|^puzzlebook/(cli|web/maker/page)/"
    r"|^fontTools/(cu2qu|qu2cu|merge|mtiLib|subset|ufoLib|voltLib|varLib/(instancer|interpola))"
    r"|^emoji/.*emoji_(?!es|fr|de|zh)\w+\.json|NotoSans-Italic"
)
_WHEN_OPENED = re.compile(r"\.(ttf|ttc|bin)$|/emoji_\w+\.json$")


def package_files() -> tuple[dict[str, Path], dict[str, Path]]:
    """Those needed at once, and those to fetch when opened; by their paths in site-packages."""
    files = dict(_tree("puzzlebook/templates", TEMPLATES))
    for package in ("puzzlebook", *_LIBRARIES, *_FONT_PACKAGES):
        files |= _tree(package, _folder_of(package))
    later = {name: path for name, path in files.items() if _WHEN_OPENED.search(name)}
    used = {
        name: path
        for name, path in later.items()
        if not name.startswith("fontpkg") or path.name in _FONTS
    }
    return {name: path for name, path in files.items() if name not in later}, used


def packed(files: dict[str, bytes]) -> bytes:
    """As a .tar.gz, with the same bytes each time."""
    with tarfile.open(fileobj=(tar := BytesIO()), mode="w") as archive:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, BytesIO(content))
    return gzip.compress(tar.getvalue(), 6, mtime=0)


def licences() -> bytes:
    """Of all that the site passes on."""
    parts = [
        f"Pyodide {VERSION}, unchanged: Mozilla Public License 2.0. It holds CPython (PSF License)."
        "\nIts source and licence are at https://github.com/pyodide/pyodide"
    ]
    names = packages_distributions()
    for package in (*_LIBRARIES, *_FONT_PACKAGES):
        for found in map(distribution, dict.fromkeys(names.get(package, ()))):
            texts = [
                Path(str(file.locate())).read_text(encoding="utf-8", errors="replace")
                for file in found.files or ()
                if re.match(r"LICEN[CS]E|OFL|COPYING", file.name)
            ]
            parts.append("\n\n".join([f"{found.name} {found.version}", *dict.fromkeys(texts)]))
    return f"\n\n{'=' * 79}\n".join(parts).encode()


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise PuzzlebookError(f"the package {package} is missing; reinstall puzzlebook")
    return Path(spec.origin).parent


def _tree(name: str, folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        inside = f"{name}/{path.relative_to(folder).as_posix()}"
        if path.is_file() and not _LEFT_OUT.search(inside):
            yield inside, path
