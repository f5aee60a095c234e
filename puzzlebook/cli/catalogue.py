"""What `puzzlebook list` prints, read from the registries."""

from puzzlebook.mazes.algorithms import ALGORITHMS
from puzzlebook.mazes.shapes import SHAPES
from puzzlebook.mazes.tilings import GRIDS
from puzzlebook.settings.labels import LANGUAGES
from puzzlebook.settings.papers import MM, PAPERS
from puzzlebook.settings.profiles import PROFILES
from puzzlebook.settings.theme import built_in_themes, load_theme


def catalogue() -> str:
    sections = {
        "Algorithms": {
            name: it.description + (" Full square grids only." if it.needs_rectangle else "")
            for name, it in ALGORITHMS.items()
        },
        "Grids": {name: it.description for name, it in GRIDS.items()},
        "Shapes": {name: it.description for name, it in SHAPES.items()},
        "Papers": {
            name: f"{it.width / MM:.0f} x {it.height / MM:.0f} mm." for name, it in PAPERS.items()
        }
        | {"6x9in": "Or any other trim, in in, mm or cm."},
        "Printers": {name: it.description for name, it in PROFILES.items()},
        "Themes": {name: load_theme(it).description for name, it in built_in_themes().items()},
        "Languages": LANGUAGES,
    }
    return "\n\n".join(
        "\n".join([f"{heading}:", *(f"  {name:15}{text}" for name, text in entries.items())])
        for heading, entries in sections.items()
    )
