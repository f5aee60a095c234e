"""The presets are whole books. These tests build a shortened copy of each."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.builds import build

PAPERBACKS = ["kids", "adults", "seniors"]


@pytest.mark.parametrize("preset", PAPERBACKS)
def test_a_preset_builds_without_a_warning_and_its_badge_tells_its_count(cli, tmp_path, preset):
    assert cli("init --preset", preset.upper()).code == 0
    text = Path("book.toml").read_text(encoding="utf-8")
    book = tomllib.loads(text)
    assert f"{sum(it['count'] for it in book['chapter'])} mazes" in book["badges"]

    shortened = re.sub(r"(?m)^seed = \d+", "seed = 1", text)
    outcome = build(tmp_path, shortened, count=1, back=["notes"] * 16, only="pdf")
    assert (outcome.findings, outcome.warnings) == ([], [])
    assert "cover.pdf" in outcome.files
