"""A message in an ID: scrambled, so that a solver cannot read it off the page, or only named."""

from puzzlebook import limits
from puzzlebook.mazes.chance import digest
from puzzlebook.puzzles.modifiers import DIGITS, base32
from puzzlebook.values import Personal

SCRAMBLED, NAMED = "C", "M"
_MOST_BYTES = 64  # what a modifier has room for


def write_message(message: str) -> str:
    data = message.encode()
    is_short = len(message) <= limits.TEXT_IN_ID and len(data) <= _MOST_BYTES
    if not is_short or isinstance(message, Personal):
        return NAMED + base32(digest(message), 4)
    salt = base32(digest(message), 1)  # or messages that start alike would have IDs that do
    number = int.from_bytes(_scrambled(data, salt))
    return SCRAMBLED + salt + base32(number, (8 * len(data) + 4) // 5)


def read_message(part: str) -> str:
    salt, digits = part[1], part[2:]
    number = sum(DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits[::-1]))
    length = 5 * len(digits) // 8
    return _scrambled((number % 256**length).to_bytes(length), salt).decode()


def _scrambled(data: bytes, salt: str) -> bytes:
    """Twice gives the data back."""
    return bytes(byte ^ digest("message", salt, index) % 256 for index, byte in enumerate(data))
