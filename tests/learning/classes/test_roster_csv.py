import io
import zipfile

import pytest

from tutor import InputError
from tutor.learning.classes.roster_csv import parse_roster


def list_entries(source):
    return [(entry.name, entry.student_number) for entry in parse_roster(source).entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_encodings_and_delimiters_give_the_same_roster(encoding, delimiter):
    text = "高一（3）班名单||\r\n\r\n序号|学号|姓　名\r\n1|007|陈梅\r\n||\r\n2|008| 刘喆 \r\n合计：2人||\r\n"
    assert list_entries(text.replace("|", delimiter).encode(encoding)) == [("陈梅", "007"), ("刘喆", "008")]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (b"Last Name,First_Name\nO'Neil,Sam\n", ["Sam O'Neil"]),
        ("姓,名\n欧阳,娜\n王,喆\n".encode("gbk"), ["欧阳娜", "王喆"]),
        ("Surname;Name\rGarcía;José\r".encode("cp1252"), ["José García"]),
        ("學生姓名\n陳大文\n".encode("big5"), ["陳大文"]),
        (b'sep=;\nStudents, spring term\nName;Notes\nChen, Mei;"two\nlines"\n', ["Chen, Mei"]),
        (b'Students\nName\n"Chen, Mei"\nLi, Wei\nName\nSam Hill', ["Chen, Mei", "Li, Wei", "Sam Hill"]),
        ("英文名,姓名 Name (必填),Teacher name\nMay,陈梅,Lin\n".encode(), ["陈梅"]),
    ],
)
def test_names_are_read_from_each_layout(source, expected):
    assert [name for name, _ in list_entries(source)] == expected


def test_duplicates_and_lines_without_a_name_are_reported():
    file = parse_roster(b"Name,Student ID\nLi Wei,1\nli  wei,1.00\nLi Wei,2\n,3\n")
    assert ([entry.student_number for entry in file.entries], file.duplicate_lines) == (["1", "2"], [3])
    assert file.skipped_lines == [5]


def create_workbook():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("xl/workbook.xml"), "<workbook/>")
    return buffer.getvalue()


REJECTED_FILES = {
    "No name column": b"Chen Mei\nLi Wei\n",
    "Line 1: the columns Name, Full name": b"Name,Full name\nMei,Chen Mei\n",
    "Line 2 has more cells": b"Name,ID\nChen, Mei,1\n",
    "Line 3 has an unmatched": b'Name\nMei\n"Wei\nSam\n',
    "Line 3: the student number 1": b"Name,ID\nMei,1\nWei,1\n",
    "Line 2: .* lost characters": b"Name\n???\n",
    "Line 2: .* rounded": b"Name,ID\nMei,2.02701E+11\n",
    "Line 2: A name has": b"Name\n" + b"a" * 81,
    "this file has 0": b"Name\n",
    "up to 1 MB": b"Name\n" * 200_001,
    "is not text": b"Name,ID\n" + b"Chen Mei,1\n" * 20 + b"Li\0,2\n",
    "not text": create_workbook(),
}


@pytest.mark.parametrize("message", REJECTED_FILES)
def test_an_unusable_file_is_rejected_with_its_cause(message):
    with pytest.raises(InputError, match=message):
        parse_roster(REJECTED_FILES[message])
