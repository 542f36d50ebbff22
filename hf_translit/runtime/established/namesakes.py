"""Find the known people whose names sound like a spelling, without listing the spellings between.

A word's *sound* is the classes of its consonants, which a model seldom gets wrong: Filip, Philippe
and Felipe have the same. The table holds, for each sound, its words, and for the sounds of a whole
name, its bearers. A bearer is one character for each word: its place among the words of its sound.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, chain
from operator import getitem
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .table import Table

Ids = NDArray[np.int64]

# Letters that other scripts mostly leave out, or write as one with the next.
_UNHEARD = re.compile("t(?=[szc])|d(?=[zj])|gh|r(?![aeiouy])")
_CLASSES = str.maketrans(
    dict.fromkeys(ascii_lowercase)
    | {letter: same[0].upper() for same in "bpfv dt kgqcszx lr m n".split() for letter in same}
)
_REPEATED = re.compile(r"([A-Z])(?=\1)")

# A word's *signature* has a bit for each of its letters and of its pairs of letters, ends included.
_BEFORE, _AFTER = np.indices((128, 128), np.uint64)
_BITS = 1 << _AFTER % 32 | 1 << 27 + (_BEFORE * 11 + _AFTER) % 37
_BITS[0, 0] = 0


class Namesake(NamedTuple):
    """A known person's name, for one that sounds like it."""

    # How many bits of their words' signatures differ.
    distance: int
    # In lower case and without accents.
    words: tuple[str, ...]

    @property
    def key(self) -> str:
        """Its `name_key`."""
        return " ".join(self.words).replace("'", "")


class _Words(NamedTuple):
    """The words of one sound, the commonest first."""

    texts: list[str]
    signatures: NDArray[np.uint64]


class _Gathered(NamedTuple):
    """For each of some sounds, its words, and where their signatures start."""

    texts: list[list[str]]
    starts: Ids
    signatures: NDArray[np.uint64]


def sounds(keys: Sequence[str]) -> list[str]:
    """The sounds of each `name_key`, with its spaces."""
    text = _UNHEARD.sub("", "".join(f"{key}\n" for key in keys)).translate(_CLASSES)
    return _REPEATED.sub("", text).split("\n")[:-1]


def _signatures(words: Sequence[str]) -> NDArray[np.uint64]:
    padded = np.array([f"\0{word}" for word in words], f"S{max(map(len, words)) + 2}")
    letters = padded.view(np.uint8).reshape(len(words), -1)
    return np.bitwise_or.reduce(_BITS[letters[:, :-1], letters[:, 1:]], axis=1)


def pack_namesakes(keys: Sequence[str], written: Mapping[str, str]) -> dict[str, str]:
    """A table's entries for some names' keys. `written` has the words that have an apostrophe."""
    counts = Counter(chain.from_iterable(map(str.split, keys)))
    commonest = sorted(counts, key=lambda word: (-counts[word], word))
    words: defaultdict[str, list[str]] = defaultdict(list)
    places = {}
    for word, sound in zip(commonest, sounds(commonest), strict=True):
        places[word] = chr(len(words[sound]))
        words[sound].append(written.get(word, word))
    bearers: defaultdict[str, list[str]] = defaultdict(list)
    for key, sound in zip(keys, sounds(keys), strict=True):
        bearers[sound].append("".join(places[word] for word in key.split()))
    entries = {sound: " ".join(each) for sound, each in words.items()}
    return entries | {sound: "".join(sorted(each)) for sound, each in bearers.items()}


class Namesakes:
    """An open table, which threads may share."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._words = cache(self._read_words)

    def _read_words(self, sound: str) -> _Words:
        [value] = self._table.get([sound])
        text = value or "-"
        return _Words(text.split(), _signatures(text.replace("'", "").split()))

    def nearest(self, keys: Sequence[str], count: int, farthest: int) -> list[list[Namesake]]:
        """For each `name_key` of several words, up to `count` names that sound the same."""
        heard, found = sounds(keys), list[list[Namesake]]([] for _ in keys)
        by_size = defaultdict(list)
        for row, (key, bearers) in enumerate(zip(keys, self._table.get(heard), strict=True)):
            size = key.count(" ") + 1
            if bearers and size > 1 and key.isascii() and not len(bearers) % size:
                by_size[size].append((row, bearers))
        for size, group in by_size.items():
            rows, values = zip(*group, strict=True)
            places = np.frombuffer("".join(values).encode("utf-32-le"), "<i4").reshape(-1, size)
            counts = np.array([len(value) // size for value in values])
            words = self._words_of(" ".join([heard[row] for row in rows]).split(" "))
            own = _signatures(" ".join([keys[row] for row in rows]).split(" "))
            distances = np.zeros(len(places), np.uint16)
            for i in range(size):
                ids = np.repeat(words.starts[i::size], counts) + places[:, i]
                theirs = words.signatures.take(ids, mode="clip")
                distances += np.bitwise_count(theirs ^ np.repeat(own[i::size], counts))
            near, owners = _least(distances, counts, count, farthest)
            for owner, distance, chosen in zip(
                owners.tolist(), distances[near].tolist(), places[near].tolist(), strict=True
            ):
                alike = words.texts[owner * size : (owner + 1) * size]
                # A hash that matched by accident may give places that its sounds do not have.
                with suppress(IndexError):
                    namesake = Namesake(distance, tuple(map(getitem, alike, chosen)))
                    found[rows[owner]].append(namesake)
        return found

    def _words_of(self, heard: Sequence[str]) -> _Gathered:
        distinct = {sound: self._words(sound) for sound in heard}
        lengths = (len(each.texts) for each in distinct.values())
        starts = dict(zip(distinct, accumulate(lengths, initial=0), strict=False))
        return _Gathered(
            [distinct[sound].texts for sound in heard],
            np.array([starts[sound] for sound in heard]),
            np.concatenate([each.signatures for each in distinct.values()]),
        )


def _least(
    distances: NDArray[np.uint16], counts: Ids, count: int, farthest: int
) -> tuple[Ids, Ids]:
    """In runs of `counts` distances, the places of each run's least, and the number of its run."""
    near = np.flatnonzero(distances <= farthest)
    runs = counts.cumsum().searchsorted(near, "right")
    near = near[np.lexsort((distances[near], runs))]
    kept = np.arange(len(near)) - runs.searchsorted(runs) < count
    return near[kept], runs[kept]
