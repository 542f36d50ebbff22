"""Compile the table by which matching reads Chinese characters in other languages."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from itertools import product
from pathlib import Path

from ...runtime.established.table import write_table
from ...runtime.languages.chinese import simplified
from ...service.matching.own_names import characters
from ..established.evidence import word_counts
from ..sources.registry import corpus_file, corpus_lines

CORPORA = ["enamdict", "rigour", "name2nat"]
_ENTRY = re.compile(r"([\u3400-\u9fff々]{1,3}) \[\S+\] /\(([a-z,]+)\) ([A-Za-z']+)/")
_MOST_READINGS, _KOREAN_READINGS = 10, 2
_ROUNDS = 4
# Where a reading can be cut between two characters: after a vowel, an n or half a double letter.
_JOINT = re.compile(r"(?<=[aeiou])|(?<=n)(?![aeiouy])|(?<=([kstp]))(?=\1)|(?<=t)(?=ch)")

# A Hangul syllable's last letter, by its number, as Cantonese has it.
_ENDINGS = {0: "", 1: "k", 4: "n", 8: "t", 16: "m", 17: "p", 21: "ng"}
_ENDING = re.compile(".+?(ng|[kmnpt])?$")

_Piece = tuple[str, str]


def _is_sino_korean(char: str, syllable: str) -> bool:
    """Cantonese and Korean both keep the old final consonants, which a foreign sound lacks."""
    ending = _ENDINGS.get((ord(syllable) - ord("가")) % 28)
    return any(_ENDING.sub(r"\1", each, count=1) == ending for each in characters.cantonese(char))


def _korean_readings() -> dict[str, Counter[str]]:
    """From the given names and surnames that are listed both in Hangul and in characters."""
    readings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for line in corpus_lines("rigour", "persons.txt"):
        forms = line.partition(" => ")[0].split(", ")
        in_hangul = [form for form in forms if re.fullmatch("[가-힣]{1,2}", form)]
        in_han = {simplified(f) for f in forms if re.fullmatch("[\u3400-\u9fff]{1,2}", f)}
        if re.search("[ぁ-ゖ]", line):  # Hangul writes a Japanese name by its sound.
            in_hangul = [form for form in in_hangul if len(form) == 1]
        for text, spelling in product(sorted(in_han), in_hangul):
            if len(text) == len(spelling) and all(map(_is_sino_korean, text, spelling)):
                for char, syllable in zip(text, spelling, strict=True):
                    readings[characters.KOREAN + char][syllable] += 1
    return readings


def _japanese_names() -> Iterator[tuple[str, set[str], str]]:
    """Each name as Japan writes it and as China does, with its kinds and its reading."""
    traditional = import_module("opencc").OpenCC("jp2t").convert
    for line in corpus_file("enamdict", "enamdict").read_text("euc_jp", "replace").splitlines():
        if entry := _ENTRY.match(line):
            text = re.sub("(.)々", r"\1\1", entry[1])
            in_china = "".join(map(traditional, text))
            for form in dict.fromkeys(map(simplified, (text, in_china))):
                yield form, set(entry[2].split(",")), entry[3].lower().replace("'", "")


def _cuts(text: str, reading: str) -> list[list[_Piece]]:
    """The ways to share a reading between the one or two characters of a given name."""
    if len(text) == 1:
        return [[(characters.GIVEN_ALONE + text, reading)]]
    joints = {found.start() for found in _JOINT.finditer(reading)} - {len(reading)}
    first, second = characters.GIVEN_START + text[0], characters.GIVEN_REST + text[1]
    return [[(first, reading[:cut]), (second, reading[cut:])] for cut in sorted(joints)]


def _usage(reading: str) -> float:
    """The dictionary has no frequencies, so a reading counts by the known people who have it."""
    return 1 + math.sqrt(word_counts()[characters.with_short_vowels(reading)])


def _by_character(names: Iterable[tuple[str, str]]) -> dict[str, Counter[str]]:
    """How often each character has each reading, by expectation maximisation."""
    choices = [(_cuts(text, reading), _usage(reading)) for text, reading in names if len(text) <= 2]
    counts: Mapping[_Piece, float] = defaultdict(lambda: 1.0)
    for _ in range(_ROUNDS):
        expected: defaultdict[_Piece, float] = defaultdict(float)
        for cuts, usage in choices:
            weights = [counts[cut[0]] * counts[cut[-1]] for cut in cuts]
            for cut, weight in zip(cuts, weights, strict=True):
                for piece in cut:
                    expected[piece] += usage * weight / sum(weights)
        counts = expected
    readings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (key, reading), count in counts.items():
        if round(count):
            readings[key][reading] = round(count)
    return readings


def _packed(readings: Counter[str], most: int = _MOST_READINGS) -> str:
    ranked = readings.most_common(most)
    return " ".join(f"{text}:{max(1, 100 * count // ranked[0][1])}" for text, count in ranked)


def compile_characters(path: Path = characters.TABLE) -> None:
    """Write the table."""
    surnames: defaultdict[str, dict[str, None]] = defaultdict(dict)
    given = []
    for text, kinds, reading in _japanese_names():
        if "s" in kinds:
            surnames[characters.SURNAME + text][reading] = None
        if kinds & {"g", "f", "m"}:
            given.append((text, reading))
    entries = {key: _packed(each, _KOREAN_READINGS) for key, each in _korean_readings().items()}
    entries |= {key: " ".join(readings) for key, readings in surnames.items()}
    entries |= {key: _packed(readings) for key, readings in _by_character(given).items()}
    write_table(path, entries, {"corpora": CORPORA})
