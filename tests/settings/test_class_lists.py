import datetime

import pytest
from openpyxl import Workbook

from puzzlebook import PuzzlebookError
from puzzlebook.settings.pupils.class_list import read_pupils

CLASS = ["Zoë", "Søren", "Inés"]


def names_in(tmp_path, text, file="class.csv", encoding="utf-8", **options):
    (tmp_path / file).write_bytes(text.encode(encoding))
    return [pupil.name for pupil in read_pupils(tmp_path / file, **options)]


@pytest.mark.parametrize("file", ["class.csv", "class.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë\n\n Søren \nInés",
        "Zoë, Søren, Inés\n",
        "sep=;\nZoë;\nSøren;\nInés;\n",
        "Pupil's name\nZoë Vale\nSøren Holt\nInés Paz",
        "Pupils\nName\nZoë\nSøren\nInés",
        "Class 3B,,\n,,\nLast Name,First Name,Email\nVale,Zoë,z@example.org\n,,\nHolt,Søren,\n"
        "Last Name,First Name,Email\nPaz,Inés,\nTotal,3,",
        "Number\tLastFirst\tDOB\n71\tVale, Zoë K.\t1/2/19\n72\tHolt, Søren\t\n73\tPaz, Inés\t",
        "sourcedId,givenName,familyName\na1,Zoë,Vale\na2,Søren,Holt\na3,Inés,Paz",
        "Nom;Prénom\nVale;Zoë\nHolt;Søren\nPaz;Inés",
        "Élève;Né le\nVALE Zoë;1/2/19\nHOLT Søren;2/2/19\nPAZ Inés;3/2/19",
        "Name|Vorname\nVale|Zoë\nHolt|Søren\nPaz|Inés",
        "Apellidos,Nombre\nVale,Zoë\nHolt,Søren\nPaz Gil,Inés",
        "学号,姓名\n1,Zoë\n2,Søren\n3,Inés",
        "Teacher name,Student first name\nMr Oak,Zoë\nMr Oak,Søren\nMr Oak,Inés",
        "Forename,Preferred name\nZoë,\nSøren,\nMaría Inés,Inés",
        "1,Zoë,2019-02-01\n2,Søren,2019-02-02\n3,Inés,2019-02-03",
        "{\\rtf1\\ansi{\\fonttbl\\f0 Arial;}\\f0 Zo\\'eb\\\nS\\'f8ren\\par In\\'e9s}",
    ],
)
def test_only_the_first_names_are_read(tmp_path, text, file):
    assert names_in(tmp_path, text, file) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding_is_read(tmp_path, encoding):
    assert names_in(tmp_path, "\r\n".join(CLASS), encoding=encoding) == CLASS


def test_a_workbook_is_read_with_its_groups(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Class 3B"])
    workbook.active.append([])
    workbook.active.append([None, "First Name", "Born", "Table"])
    for number, name in enumerate(CLASS):
        workbook.active.append([None, name, datetime.date(2019, 2, 1), number % 2 + 1])
    workbook.save(tmp_path / "class.xlsx")
    pupils = read_pupils(tmp_path / "class.xlsx", groups=["1", "2"])
    assert pupils == list(zip(CLASS, "121"))


def test_a_plain_list_prints_as_typed(tmp_path):
    typed = ["Vale, Zoë", "O'Hara; Kit", 'Jo "Jojo" Lim', "Søren Holt"]
    assert names_in(tmp_path, "\n".join(typed), "class.txt") == typed
    quoted = "\n".join('"' + name.replace('"', '""') + '"' for name in typed)
    assert names_in(tmp_path, quoted) == typed
    assert names_in(tmp_path, '"Li, Ben";\n;\nAmara;\n') == ["Li, Ben", "Amara"]


def test_just_enough_of_a_surname_tells_two_apart(tmp_path):
    rows = "First,Last\nZoë,Vale\nZoë,Vinter\nZoë,Holt\nKit,Paz\nBo,Li\nBo,Lim"
    assert names_in(tmp_path, rows) == ["Zoë Va.", "Zoë Vi.", "Zoë H.", "Kit", "Bo Li", "Bo Lim"]


def test_named_columns_print_whole_and_in_order(tmp_path):
    rows = "Sukunimi,Etunimi\nVale,Zoë\nHolt,Søren"
    assert names_in(tmp_path, rows, name_columns=["etunimi", "1"]) == ["Zoë Vale", "Søren Holt"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Vale,Zoë\nHolt,Søren", "columns are 1 'Vale', 2 'Zoë'.*--name-column"),
        ("First name,First name\nZoë,Max\nKit,Eve", "--name-column"),
        ("Name\nVale, Zoë", "line 2 has more cells"),
        ('Name,Notes\nZoë,"shy\nKit,', "line 2 opens a quote"),
        ("First,Last\nZoë,Vale\n,Holt", "line 3: 'Holt' has no first name"),
        ("Zoë Vale   01/02/2019", "line 1: .* is not a name alone"),
        ("First name,Surname\n", "no names"),
        ("PK\3\4 and no more", "not text, CSV or an .xlsx"),
        ("<html><table><tr><td>Zoë", "not text, CSV or an .xlsx"),
    ],
)
def test_a_list_that_could_be_misread_is_refused(tmp_path, text, cause):
    with pytest.raises(PuzzlebookError, match=cause):
        names_in(tmp_path, text)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("Zoë,Red\nKit,Teal", "line 3: Kit is in 'Teal'"), ("Zoë,Red\nKit,", "Kit has no group")],
)
def test_every_pupil_needs_a_known_group(tmp_path, rows, cause):
    with pytest.raises(PuzzlebookError, match=cause):
        names_in(tmp_path, "Name,Group\n" + rows, groups=["Red", "Blue"])
