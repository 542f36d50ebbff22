"""A model's tables of established names, and the key under which a name is found in them."""

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..languages.base import Reading
from ..languages.english import ENGLISH, LATIN
from ..languages.folding import plain
from ..languages.letters import NAME_DOTS, normalize
from .namesakes import Namesake, Namesakes
from .table import Table, read_about, read_arrays

RECORDS_FILE = "established.safetensors"
PEOPLE_FILE = "people.safetensors"
WORDS_FILE = "name_words.safetensors"
SOUNDS_FILE = "name_sounds.safetensors"
ORIGINS_FILE = "origins.safetensors"
NOTICE_FILE = "TABLES_NOTICE.md"
TABLE_FILES = (RECORDS_FILE, PEOPLE_FILE, WORDS_FILE, SOUNDS_FILE, ORIGINS_FILE, NOTICE_FILE)
# What the bundled models have in common. An exported model has its own copy instead.
SHARED = Path(__file__).absolute().parent.parent.parent / "pretrained" / "shared"

KINDS = ("person", "place", "organization", "surname")
# As in the Netherlands and the Danube.
_THE = "the "
# No table has a longer name.
_LONGEST = 200
# A stored chance is one character, counted in hundredths from this one.
_NO_CHANCE = 27

_ASCII_MARKS = bytes.maketrans(b"-\t\n\v\f\r", b" " * 6)
_MARKS = {"'": "", ".": "", "-": " ", "״": '"', **dict.fromkeys(NAME_DOTS, " ")}
# Arabic letters that people type for each other.
_ALIKE = dict(zip("أإآؤئىة", "اااوييه", strict=True))
# As in St.Louis and J.K.Rowling.
_DOT_BEFORE_WORD = re.compile(r"\.(?=[^\W\d_]{2})")
_EDIT = re.compile(r"(\d+)(\D*)(\d+),")


class Record(NamedTuple):
    """An established spelling of a whole name."""

    text: str
    # One of `KINDS`. For "surname" the key is a full name, and `text` is only its surname.
    kind: str
    # The chance that a cell with this key, and no stated kind, means this record.
    chance: float
    # The chance that the spelling is then right.
    trust: float


class Person(NamedTuple):
    """What is known of the bearer of a name in Latin letters."""

    # An ISO code, or blank.
    country: str
    # The name with its accents, or blank if it has none.
    name: str


@lru_cache(maxsize=16384)
def _key_form(char: str) -> str:
    if "\u0300" <= char <= "\u036f":
        return ""
    return plain(char) if LATIN.holds(char) else _MARKS.get(char, _ALIKE.get(char, char))


def _key_words(name: str, reading: Reading) -> list[str]:
    if "." in name:
        name = _DOT_BEFORE_WORD.sub(" ", name)
    if name.isascii() and not reading.hyphens:
        return name.encode().translate(_ASCII_MARKS, b"'`.").decode().lower().split()
    text = " ".join(map(reading.clean, normalize(name).split()))
    for usual, typed in reading.shortcuts.items():
        text = text.replace(usual, typed)
    for hyphen in reading.hyphens:
        text = text.replace(hyphen, " ")
    return "".join(map(_key_form, text)).split()


def name_key(name: str, reading: Reading) -> str:
    """The form in which a whole cell is looked up. It is blank for one that is too long.

    >>> name_key("St. Étienne", ENGLISH.reading), name_key("Bashar al-Assad", ENGLISH.reading)
    ('saint etienne', 'bashar assad')
    """
    if len(name) > _LONGEST:
        return ""
    words = _key_words(name, reading)
    if len(words) > 1 and ("st" in words or "ste" in words):
        words = [reading.saint.get(word, word) for word in words]
    if len(words) > 1 and not reading.articles.isdisjoint(words):
        # Al Gore and El Paso keep it, or they would be Gore and Paso.
        rest = [word for word in words[:-1] if word not in reading.articles]
        words = [*rest, words[-1]] if rest else words
    return " ".join(words)


def stored_key(key: str) -> str:
    """The key of a name of several words, for which any spaces will do outside Latin letters.

    People differ on where 安倍晋三 and عبد الله have them.
    """
    return key if key.isascii() else key.replace(" ", "")


def pack_records(records: Iterable[Record]) -> str:
    """A key's records as a table's value: a line each, with its kind and chances in front."""

    def hundredths(chance: float) -> str:
        # Rounded down, so that a key's chances still sum to at most 1.
        return chr(_NO_CHANCE + int(chance * 100 + 1e-6))

    return "\n".join(
        f"{KINDS.index(each.kind)}{hundredths(each.chance)}{hundredths(each.trust)}{each.text}"
        for each in records
    )


def _record(line: str) -> Record:
    chance, trust = (ord(line[1]) - _NO_CHANCE) / 100, (ord(line[2]) - _NO_CHANCE) / 100
    return Record(line[3:], KINDS[int(line[0])], chance, trust)


def _records(value: str | None) -> Sequence[Record]:
    return list(map(_record, value.split("\n"))) if value else ()


def pack_person(key: str, person: Person) -> str:
    """A person as a table's value: the country, and the edits that make the name from its key.

    An edit is where it starts, what it writes, and how many characters that replaces. So the name
    must have no digits.
    """
    steps = SequenceMatcher(None, key.title(), person.name).get_opcodes() if person.name else []
    edits = [f"{a}{person.name[c:d]}{b - a}," for step, a, b, c, d in steps if step != "equal"]
    return f"{person.country:2}{''.join(reversed(edits))}"


def _person(key: str, value: str) -> Person | None:
    country = value[:2].strip()
    if len(value) == 2:
        return Person(country, "")
    name = key.title()
    for start, text, count in _EDIT.findall(value, 2):
        name = name[: int(start)] + text + name[int(start) + int(count) :]
    # Another name's edits would spoil this one, if their keys share a hash.
    return Person(country, name) if key in latin_keys(name) else None


def latin_keys(name: str) -> list[str]:
    """The keys of a name in Latin letters. Without accents, Đ is typed as Dj or as D."""
    names = dict.fromkeys([name, name.replace("Đ", "D").replace("đ", "d")])
    return [name_key(each, ENGLISH.reading) for each in names]


class _File(NamedTuple):
    """A file as it was when it was found, so that one that is replaced is opened again."""

    path: Path
    changed: int


@lru_cache(maxsize=64)
def _opened(file: _File) -> Table:
    return Table(file.path)


@lru_cache(maxsize=8)
def _namesakes(file: _File) -> Namesakes:
    return Namesakes(_opened(file))


@lru_cache(maxsize=8)
def _weights(file: _File) -> NDArray[np.int8]:
    return read_arrays(file.path)["weights"]


def _find(folder: Path, name: str) -> _File:
    for path in folder / name, SHARED / name:
        if path.is_file():
            return _File(path, path.stat().st_mtime_ns)
    return _File(folder / name, 0)


@dataclass(frozen=True)
class Tables:
    """One model's tables. Each opens on its first use in a process, and threads may share it."""

    files: Mapping[str, _File]

    def records(self, keys: Sequence[str]) -> list[Sequence[Record]]:
        """The established spellings under each `name_key`, best first."""
        table = _opened(self.files[RECORDS_FILE])
        found = list(map(_records, table.get(keys)))
        if rows := [i for i, k in enumerate(keys) if not k.isascii() and " " in k and not found[i]]:
            for i, value in zip(rows, table.get([stored_key(keys[i]) for i in rows]), strict=True):
                # Стэн Ли is not Stanley.
                found[i] = [each for each in _records(value) if " " in each.text] or ()
        if rows := [i for i, key in enumerate(keys) if key.startswith(_THE) and not found[i]]:
            bare = table.get([keys[i].removeprefix(_THE) for i in rows])
            for i, value in zip(rows, bare, strict=True):
                found[i] = [each for each in _records(value) if each.kind == "place"]
        return found

    def people(self, keys: Sequence[str]) -> list[Person | None]:
        """Under each `name_key` of a name in Latin letters, its bearer, if that tells anything."""
        values = _opened(self.files[PEOPLE_FILE]).get(keys)
        return [_person(k, value) if value else None for k, value in zip(keys, values, strict=True)]

    def namesakes(self, keys: Sequence[str], count: int, farthest: int) -> list[list[Namesake]]:
        """The known people who sound like each key. Only a model into English has these."""
        return _namesakes(self.files[SOUNDS_FILE]).nearest(keys, count, farthest)

    def has_people(self, keys: Sequence[str]) -> list[bool]:
        """Whether each key is among its own `namesakes`."""
        found = zip(keys, self.namesakes(keys, count=3, farthest=0), strict=True)
        return [any(each.key == key for each in near) for key, near in found]

    def word_counts(self, words: Sequence[str]) -> list[int]:
        """How many known people's names have each word. Only a model into English has these."""
        return [int(value) if value else 0 for value in _opened(self.files[WORDS_FILE]).get(words)]

    def origin_weights(self) -> NDArray[np.int8] | None:
        """The bundled classifier's, for a model that has none. An earlier export lacks them."""
        file = self.files[ORIGINS_FILE]
        return _weights(file) if file.changed else None

    def corpora(self) -> list[str]:
        """The corpora that the tables were compiled from, by their keys in the registry."""
        return read_about(self.files[RECORDS_FILE].path)["corpora"]

    def copy_to(self, folder: Path) -> None:
        """Give `folder` its own copy of the files that this direction needs."""
        needed = [RECORDS_FILE, *read_about(self.files[RECORDS_FILE].path)["needs"]]
        # The two go together, though a folder may list only the first.
        needed += [SOUNDS_FILE] if WORDS_FILE in needed else []
        for name, file in self.files.items():
            if name in needed and file.path.resolve() != (folder / name).resolve():
                shutil.copyfile(file.path, folder / name)


def tables_in(folder: Path | None) -> Tables | None:
    """The tables of a model's folder, if it has any. Nothing is opened yet."""
    if folder is None or not (folder / RECORDS_FILE).exists():
        return None
    return Tables({name: _find(folder.absolute(), name) for name in TABLE_FILES})
