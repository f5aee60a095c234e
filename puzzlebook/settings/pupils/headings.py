"""What the heading of a class list's column says that it holds."""

import re
import unicodedata
from enum import Enum, auto


class Holds(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    NAME = auto()  # the whole name, or whichever part no other column holds
    SURNAME_FIRST = auto()
    GROUP = auto()
    OTHER = auto()


NAMES = frozenset(Holds) - {Holds.GROUP, Holds.OTHER}

_PUPIL = (
    "(?:student|pupil|child|children|learner|scholar|(?:del?|dela)?(?:alumn[oa]|alumnoa|estudiante)"
    "|(?:del|des)?(?:eleve|enfant|etudiante?)|(?:des|der)?(?:schue?ler(?:in|innen)?|kind(?:er|es)?)"
    "|学生|學生|幼儿)s?"
)
_FIRST = "first(?:name)?|fname|givenname|forename|christianname|prenom|vorname|nombredepila|名"
_SURNAME = (
    "last(?:name)?|lname|surname|sn|familyname|nomdefamille|nachname|familienname|zuname"
    "|(?:primer)?apellidos?1?|姓氏?"
)
_NAME = "(?:full|display)?name|nom(?:complet)?|nombres?(?:completo)?|namen|姓名|名字"
_AND = "(?:and|et|und|y)?"
_PATTERNS = {
    Holds.PREFERRED: "(?:preferred|chosen)(?:first|fore)?name|nickname|knownas|goesby|rufname"
    "|prenomusuel|prenomdusage",
    Holds.FIRST: _FIRST,
    Holds.SURNAME: _SURNAME,
    Holds.NAME: f"{_NAME}|(?:{_FIRST}|nombre){_AND}(?:{_SURNAME}|{_NAME})|classlist|roster|",
    Holds.SURNAME_FIRST: f"(?:name)?(?:{_SURNAME}|{_NAME}){_AND}(?:{_FIRST}|nombre)(?:middle|mi?)?",
    Holds.GROUP: r"\w*(?:group|groupe|grupo|gruppe)|table|set|team|level|niveau|nivel"
    "|小?组别?|分组",
    Holds.OTHER: "id|no|nr|number|numero|email(?:address)?|dob|dateofbirth|birthday|age|gender|sex"
    "|grade(?:level)?|year|class|classe|klasse|clase|curso|notes?|学号|班级|性别",
}


def holds(heading: str) -> Holds | None:
    """None for words that are no known heading."""
    words = folded(heading)
    for what, pattern in _PATTERNS.items():
        if words and re.fullmatch(f"(?:{_PUPIL})?(?:legal)?(?:{pattern})s?(?:{_PUPIL})?", words):
            return what
    return None


def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
