from pathlib import Path

import pytest

from puzzlebook import PuzzlebookError
from puzzlebook.draw.lettering import letters_of, size_to_fit, text_path
from puzzlebook.mazes.geometry import bounds
from puzzlebook.settings.theme import FAMILIES

FREDOKA = Path(FAMILIES["fredoka"].path(FAMILIES["fredoka"].regular))


@pytest.mark.slow
@pytest.mark.parametrize(
    "letter", ["é", "Ж", "ω", "א", "ع", "कि", "น้ำ", "ა", "中", "あ", "한", "🐱"]
)
def test_each_script_is_drawn_about_the_origin(letter):
    low, high = bounds(text_path(letter).points)
    assert abs(low + high) / 2 < 0.35 and 0.3 < abs(high - low) < 2


def test_marks_stay_with_their_letters():
    assert letters_of("ẹ́ क्षि") == ["ẹ́", " ", "क्षि"]


def test_an_accent_with_no_character_of_its_own_stands_over_its_letter():
    (low, high), (bare_low, bare_high) = (bounds(text_path(it).points) for it in ("q\u0301", "q"))
    assert low.imag < bare_low.imag - 0.1
    assert (low.real, high.real) == pytest.approx((bare_low.real, bare_high.real), abs=0.05)


def test_a_capital_i_is_no_bare_stem():
    low, high = bounds(text_path("I").points)
    assert (high - low).real > 0.25


def test_the_users_font_comes_first_and_the_others_stand_behind_it():
    assert text_path("a", FREDOKA) != text_path("a")
    assert text_path("א", FREDOKA) == text_path("א")


def test_the_widest_text_sets_the_size():
    assert size_to_fit(["1", "100"], 1, None) == size_to_fit(["100"], 1, None)
    assert size_to_fit(["100"], 1, None) < size_to_fit(["1"], 1, None) / 2


def test_a_character_that_no_font_has_is_refused():
    with pytest.raises(PuzzlebookError, match=r"U\+13000.*--font"):
        text_path("\U00013000")
