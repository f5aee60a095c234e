"""What the drawings are called: by our everyday names, and by Unicode's."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from puzzlebook.draw.drawings import font
from puzzlebook.draw.drawings.tables import table

_FLAG = re.compile("[\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]")  # drawn as mere letters


def emoji_of(name: str) -> str | None:
    if font.bare(name.strip()) in _names():
        return font.bare(name.strip())
    return _emoji().get(_key(name))


def name_of(emoji: str) -> str:
    return _names()[emoji][0]


def search(word: str = "") -> dict[str, list[str]]:
    """The names of each drawing that has the word in one of them, by its emoji.

    A drawing that is unfit for children is found only by its whole name.
    """
    found = {
        emoji: names
        for emoji, names in _names().items()
        if emoji == emoji_of(word)
        or (_is_fit(emoji) and any(_key(word) in _key(name) for name in names))
    }
    return {emoji: found[emoji] for emoji in sorted(found, key=name_of) if font.glyph_of(emoji)}


def advice(wrong: str) -> str:
    """What to type in place of a wrong name."""
    known = [name for names in search().values() for name in names]
    words = set(_spaced(wrong[:100]).split())
    sharing = sorted((name for name in known if words & set(name.split())), key=len)
    nearest = [*get_close_matches(_spaced(wrong[:100]), known, cutoff=0.7), *sharing]
    by_drawing = {emoji_of(name): f"'{name}'" for name in reversed(nearest[:4])}
    guess = f"did you mean {' or '.join(reversed(by_drawing.values()))}? " if nearest else ""
    return f"{guess}`puzzlebook list drawings WORD` finds them"


def _is_fit(emoji: str) -> bool:
    return name_of(emoji) not in table("names")["unfit"]


def _spaced(name: str) -> str:
    return " ".join(re.split(r"[\s_:]+", name.lower().replace("’", "'"))).strip()


def _key(name: str) -> str:
    """Case, accents, spaces and hyphens make no difference."""
    letters = unicodedata.normalize("NFKD", name.lower())
    return "".join(it for it in letters if it.isalnum() or it in "#*") or name.strip()


@cache
def _names() -> dict[str, list[str]]:
    """Each emoji's names, of which the first is the one shown."""
    from emoji import EMOJI_DATA

    everyday = {font.bare(emoji): names for emoji, names in table("names")["everyday"].items()}
    taken = {_key(name) for names in everyday.values() for name in names}
    names = {}
    for emoji, facts in EMOJI_DATA.items():
        if "skin_tone" not in facts["en"] and not _FLAG.search(emoji):
            official = [] if _key(facts["en"]) in taken else [_spaced(facts["en"])]
            names[font.bare(emoji)] = everyday.get(font.bare(emoji), []) + official
    return names


@cache
def _emoji() -> dict[str, str]:
    characters = [emoji for emoji in _names() if len(emoji) == 1]
    older = {_key(unicodedata.name(emoji, emoji)): emoji for emoji in characters}
    return older | {_key(name): emoji for emoji, names in _names().items() for name in names}
