import sys

import pytest

from puzzlebook.pdf import engine


@pytest.mark.parametrize(
    ("platform", "remedy"),
    [
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH"),
        ("win32", r"WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin"),
        ("linux", "apt install"),
    ],
)
def test_a_pango_that_does_not_load_gives_the_reason_and_a_remedy(monkeypatch, platform, remedy):
    def fail():
        raise OSError("cannot load library 'pango': wrong architecture.  Additionally, more")

    monkeypatch.setattr(engine, "_import_weasyprint", fail)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        message = str(engine.missing_pango("wait"))
    assert "(cannot load library 'pango': wrong architecture)" in message and remedy in message
