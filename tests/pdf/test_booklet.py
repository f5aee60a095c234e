import pikepdf
import pypdfium2
import pytest

from puzzlebook.builder.pipeline import check_folder
from tests.builds import build, page_texts


def halves(side, is_turned):
    """The text on the left and right of a side, as it faces the reader."""
    width, height = side.get_size()
    assert width > height
    texts = side.get_textpage()
    assert all(
        (letter.get_matrix().a < 0) == is_turned
        for letter in side.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1)
    )
    pair = [texts.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)]
    return pair[::-1] if is_turned else pair


@pytest.mark.parametrize(
    ("flip", "count", "paper", "blanks"),
    [
        ("long-edge", 7, "a4", [9, 11, 12]),
        ("short-edge", 6, "letter", []),
        ("long-edge", 4, "a4", [7, 8]),
    ],
)
def test_the_sheets_fold_into_the_book(tmp_path, flip, count, paper, blanks):
    outcome = build(tmp_path, count=count, size=5, booklet=flip, paper=paper, only="pdf")
    first_half, second_half = [], []
    with pypdfium2.PdfDocument(outcome.book.out / "booklet.pdf") as sides:
        assert sorted(sides[0].get_size()) == pytest.approx(outcome.book.paper[1:], abs=0.01)
        for sheet in range(0, len(sides), 2):
            outer_left, outer_right = halves(sides[sheet], False)
            # Flipped on its long edge, a landscape sheet's back is printed head to foot.
            inner_left, inner_right = halves(sides[sheet + 1], flip == "long-edge")
            first_half += [outer_right, inner_left]
            second_half[:0] = [inner_right, outer_left]
    book = page_texts(outcome.book.out / "book.pdf")
    folded = [sorted("".join(text.split())) for text in first_half + second_half]
    for place in blanks:  # the first of 7 mazes' keeps page 8 from facing its answer
        book.insert(place - 1, "")
    assert folded == [sorted("".join(text.split())) for text in book]
    assert check_folder(outcome.book.out) == []


def test_the_command_says_how_to_print_and_fold(cli):
    said = cli("build --count 1 --only pdf --jobs 1 --booklet short-edge").out
    assert "flipping on the short edge" in said and "fold" in said
    with pikepdf.open("book/booklet.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
