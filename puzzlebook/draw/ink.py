"""The inks that a page is printed in. Colours become black here and nowhere else."""

from puzzlebook.draw.colours import channels
from puzzlebook.draw.layers import Palette

_LIGHTEST_TINT = 0.1  # printers drop lighter greys


class Ink:
    """Full colour."""

    def shade(self, colour: str) -> str:
        """The colour as it prints."""
        return colour

    def palette(self, colours: Palette) -> Palette:
        return colours

    def typeset(self, colour: str) -> str:
        """As CSS for a PDF."""
        return colour

    def operator(self, colour: str) -> str:
        """As the PDF operator that sets the fill. In capitals it sets the stroke."""
        return " ".join(f"{part / 255:.3f}" for part in channels(colour)) + " rg"


class BlackInk(Ink):
    def shade(self, colour: str) -> str:
        return "#" + f"{round(255 * (1 - _darkness(colour))):02x}" * 3

    def palette(self, colours: Palette) -> Palette:
        return Palette("#000000", "#808080", "#000000", "#000000", "grey")

    def typeset(self, colour: str) -> str:
        return f"device-cmyk(0 0 0 {_darkness(colour)})"

    def operator(self, colour: str) -> str:
        return f"0 0 0 {_darkness(colour)} k"


COLOUR, BLACK = Ink(), BlackInk()


def _darkness(colour: str) -> float:
    """The share of black ink that stands in for a colour. Dark colours print solid."""
    red, green, blue = channels(colour)
    ink = round(1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255, 2)
    if ink > 0.7:
        return 1
    return max(ink, _LIGHTEST_TINT) if ink else 0
