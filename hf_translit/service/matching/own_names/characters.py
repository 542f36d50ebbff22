"""How Chinese characters are read in Cantonese, in Korean and in Japanese names.

`data/mining/characters.py` compiles the table of the last two. A key is one of the marks below and
then simplified characters. Its value is their readings, the usual one first, each with any share
after a colon.
"""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

from ....runtime.established.table import Table
from .base import combined

TABLE = Path(__file__).with_name("characters.safetensors")
KOREAN, SURNAME = "k", "s"
# A character's readings as a whole given name, at the start of a longer one, and further on in one.
GIVEN_ALONE, GIVEN_START, GIVEN_REST = "g", "a", "b"

# A rare reading is still good evidence, where it is the one that the other name has.
_FALL = 0.04
_CANTONESE = 2


@cache
def _table() -> Table:
    return Table(TABLE)


def _shares(key: str) -> dict[str, float]:
    [value] = _table().get([key])
    entries = (entry.partition(":") for entry in (value or "").split())
    return {reading: (int(share or 100) / 100) ** _FALL for reading, _, share in entries}


def cantonese(char: str) -> list[str]:
    """A character's usual readings in Jyutping, without tones."""
    # It takes most of a second to load, which a list with no Chinese names need not pay.
    [(_, readings)] = import_module("ToJyutping").get_jyutping_candidates(char)
    return list(dict.fromkeys(each[:-1] for each in readings if " " not in each))[:_CANTONESE]


def hangul(char: str) -> list[str]:
    """A character's readings in Korean."""
    return list(_shares(KOREAN + char))


def with_short_vowels(reading: str) -> str:
    """A Japanese reading as English mostly has it: Satou as Sato."""
    return re.sub("(?<=o)[ou]|(?<=u)u", "", reading)


def _written(readings: dict[str, float]) -> dict[str, float]:
    """Long vowels are left out, spelled out or given an h."""
    forms: dict[str, float] = {}
    for reading, weight in sorted(readings.items(), key=lambda item: -item[1]):
        short = with_short_vowels(reading)
        forms.setdefault(short, weight)
        for other in reading, re.sub("o[ou]", "oh", reading), re.sub("n(?=[bmp])", "m", short):
            forms.setdefault(other, weight * 0.92)
    return forms


def japanese_surname(text: str) -> dict[str, float]:
    """The forms of a Japanese surname. None if the table does not list it as one."""
    return _written(_shares(SURNAME + text))


def japanese_given_name(text: str) -> dict[str, float]:
    """The forms of a Japanese given name. Parents coin them, so it is read by the character."""
    if len(text) == 1:
        return _written(_shares(GIVEN_ALONE + text))
    keys = ((GIVEN_REST if place else GIVEN_START) + char for place, char in enumerate(text))
    return _written(combined(map(_shares, keys)))
