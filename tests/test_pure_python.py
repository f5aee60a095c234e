"""HTML and SVG need no native library, so that the same code runs in a browser."""

import subprocess
import sys

from tests.builds import manifest

SCRIPT = """
import sys
native = "PIL", "pikepdf", "pypdfium2", "watchfiles", "weasyprint"
sys.modules.update(dict.fromkeys(native))
from puzzlebook.cli import run
both = "--count 2 --only html,svg --jobs 1 --base-url https://example.org/ --shape-text Mia"
lines = f"worksheets {both}", f"build {both} --wall-colour navy --theme playful --how-to-play"
sys.exit(max(run(line.split()) for line in lines))
"""


def test_worksheets_and_a_book_are_built_without_them(tmp_path):
    result = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    for name in "book", "worksheets":
        files = manifest(tmp_path / name)["files"]
        assert {"index.html", "sitemap.xml", "mazes/002.svg"} < set(files)
        assert (tmp_path / name / f"{name}.html").read_text().count('class="slot qr"') == 2
        assert "share.png" not in files
        assert "share.png" not in (tmp_path / name / "index.html").read_text()
