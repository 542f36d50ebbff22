"""Find the readings that sound most like a query's, without looking at them all.

A *gram* is a hashed run of a few letters of a form's sound, outline or skeleton. The index is a
sparse matrix from grams to the readings that have them.
"""

import math
import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, pairwise, product
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist
from scipy.sparse import csr_array

from .records import LATIN, Form, Kind, Word, Words, usual_forms
from .sounds import initial, outlines, shape, shapes, skeletons, sounds

_BITS = 19
GRAMS = 2**_BITS
_MIXER = np.uint32(0x9E3779B1)
_COUPLED_WORDS, _COUPLED_FORMS, _COUPLE_WEIGHT = 5, 4, 2
# The most entries of the index that one query reads. Its commonest grams are left out.
_BUDGET = 40_000
# How many readings are compared word by word.
_SHORTLIST = 160
# Beyond this many readings, both grow with the cube root of the list.
_USUAL_LIST = 100_000
# A reading with less than this share of the best one's grams is passed over.
_FAINT = 0.1
# The share of the grams in a reading's rank. They see through joined words.
_GRAM_SHARE = 0.15
# Two words this short may be one word in the other name.
_SYLLABLE = 6
_JOINED = 0.85
# As in Barker, Vaughan and Dawson.
_SILENT = re.compile("(?<=[aeiou])(?:gh|[rw](?![aeiouyr]))")
# How well an initial meets a word that begins with it, and one that does not.
_INITIAL, _OTHER_INITIAL = 0.85, 0.3

Numbers = NDArray[Any]


class Nearest(NamedTuple):
    """Readings of the list, the nearest first."""

    places: Numbers
    # From 0 to 1: how well the query's words are met in each.
    coverage: Numbers
    # That with a share for the grams, by which they are ordered.
    ranks: Numbers


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _runs(lines: str, length: int, salt: int) -> tuple[Numbers, Numbers]:
    """The line and the gram of each run of `length` bytes. A line's ends count as letters."""
    padded = "^" + lines.replace("\n", "$\n^") + "$" + "\n" * length
    text = np.frombuffer(_as_bytes(padded), np.uint8)
    is_end, count = text == ord("\n"), len(text) - length
    codes, is_whole = np.full(count, salt, np.uint32), np.ones(count, bool)
    for offset in range(length):
        codes = (codes + text[offset : offset + count]) * _MIXER
        is_whole &= ~is_end[offset : offset + count]
    return np.cumsum(is_end[:count], dtype=np.int32)[is_whole], codes[is_whole] >> (32 - _BITS)


def _grams(heard: str, bones: str, count: int) -> tuple[csr_array, Numbers]:
    """[forms, columns] for the sounds and skeletons of `count` forms, and each column's gram.

    A sparse product takes time for each column, so only the grams that occur have one.
    """
    kinds = (heard, 3), (outlines(heard), 4), (bones, 4), (bones, 3)
    found = [_runs(lines, length, salt << 8) for salt, (lines, length) in enumerate(kinds)]
    forms, grams = (np.concatenate(part).astype(np.int32) for part in zip(*found, strict=True))
    grams, columns = np.unique(grams, return_inverse=True)
    places = forms, columns.astype(np.int32)
    return csr_array((np.ones(len(forms), np.float32), places), (count, len(grams))), grams


def _sought(words: Words) -> list[Word]:
    plain = [word for word in words if word.kind is Kind.PLAIN]
    if len(plain) > 1:
        return plain
    # What looks like a title may be half of the name, as in King Stephen.
    return [word for word in words if word.kind is not Kind.INITIAL] or list(words)


@lru_cache(maxsize=65536)
def _other_sounds(text: str) -> tuple[Form, ...]:
    """What only helps to find a Latin word: ch as in Bach, j as in Juan, and silent letters."""
    others = dict.fromkeys([text.replace("ch", "kh").replace("j", "kh"), _SILENT.sub("", text)])
    return tuple(Form(other, 0.5) for other in others if other != text)


def _forms(word: Word) -> tuple[Form, ...]:
    is_latin = word.language == LATIN and not word.is_own
    return word.forms + _other_sounds(word.text) if is_latin else word.forms


def _syllables_joined(words: Sequence[Word]) -> Iterator[tuple[Form, Word]]:
    """Two short neighbours as one, as in Xiao Ming, each time with a word that is left."""
    for place, (first, second) in enumerate(pairwise(word.forms[0].latin for word in words)):
        if len(words) > 2 and 1 < len(first) <= _SYLLABLE and 1 < len(second) <= _SYLLABLE:
            yield Form(first + second, 0.5), words[0 if place else -1]


class _Tabulated(NamedTuple):
    """Some readings, as numbers."""

    # The weights [readings, forms], and those forms' sounds.
    forms: csr_array
    heard: str
    # [couples, 3]: a reading, and a form of each of two of its words.
    couples: Numbers
    # [readings, 2]: the `_letters` of all a reading's words, and of those that are initials.
    letters: Numbers


def _letters(words: Iterable[Word]) -> int:
    """A bit for each letter that one of the words may begin with."""
    bits = 0
    for word in words:
        for form in usual_forms(word):
            bits |= _bit(form.latin[0])
    return bits


@lru_cache(maxsize=1024)
def _bit(letter: str) -> int:
    return 1 << ord(initial(letter)) % 31


def _tabulate(readings: Iterable[Words]) -> _Tabulated:
    places: dict[str, int] = {}
    columns, weights, starts, couples = array("i"), array("f"), array("i", [0]), array("i")
    letters = array("i")
    for row, words in enumerate(readings):
        sought = _sought(words)
        joined = list(_syllables_joined(words))
        own = list(map(_forms, sought))
        for form in chain(*own, [form for form, _ in joined]):
            columns.append(places.setdefault(form.latin, len(places)))
            weights.append(form.weight)
        starts.append(len(columns))
        letters.extend((_letters(words), _letters(w for w in words if w.kind is Kind.INITIAL)))
        for first, second in combinations(own[:_COUPLED_WORDS], 2):
            for one, other in product(first[:_COUPLED_FORMS], second[:_COUPLED_FORMS]):
                couples.extend((row, places[one.latin], places[other.latin]))
        for form, word in joined:
            if word.kind is Kind.PLAIN:
                couples.extend((row, places[form.latin], places[word.forms[0].latin]))
    parts = np.array(weights), np.array(columns), np.array(starts)
    forms = csr_array(parts, (len(starts) - 1, max(1, len(places))))
    heard = sounds(list(places))
    return _Tabulated(forms, heard, np.reshape(couples, (-1, 3)), np.reshape(letters, (-1, 2)))


def _weighted_grams(table: _Tabulated) -> csr_array:
    """[readings, grams]. A gram counts once, however many forms have it."""
    forms, heard, couples, _ = table
    bones = skeletons(heard)
    by_form, distinct = _grams(heard, bones, forms.shape[1])
    found = forms @ by_form
    found.sort_indices()
    parts = np.minimum(found.data, 1), distinct[found.indices], found.indptr
    grams = csr_array(parts, (forms.shape[0], GRAMS))
    # Two common words are still rare together, so each couple of skeletons is a gram too.
    hashes = np.array([crc32(bone) for bone in _as_bytes(bones).split(b"\n")], np.uint32)
    rows, first, second = couples.T
    columns = (hashes[first] + hashes[second]) * _MIXER >> (32 - _BITS)
    coupled = csr_array(
        (np.ones(len(rows), np.float32), (rows, columns.astype(np.int32))), grams.shape
    )
    coupled.data[:] = _COUPLE_WEIGHT
    return grams + coupled


def _row_sums(matrix: csr_array, values: Numbers) -> Numbers:
    return csr_array((values, matrix.indices, matrix.indptr), matrix.shape).sum(1)


@dataclass(frozen=True)
class Index:
    """A list's readings, by their grams and by their forms. It never changes."""

    # [grams, readings]: each reading's column has a length of 1.
    postings: csr_array
    # [readings, forms], and the shapes of those forms.
    forms: csr_array
    shapes: Numbers
    # As in `_Tabulated`.
    letters: Numbers

    @classmethod
    def of(cls, readings: Iterable[Words]) -> "Index":
        """The index of readings whose words have their forms."""
        table = _tabulate(readings)
        grams = _weighted_grams(table)
        lengths = np.sqrt(_row_sums(grams, np.square(grams.data)))
        grams.data /= np.repeat(lengths, np.diff(grams.indptr))
        shaped = np.array(shapes(table.heard).split("\n"), object)
        return cls(grams.T.tocsr(), table.forms, shaped, table.letters)

    @property
    def _effort(self) -> float:
        return math.cbrt(max(1, self.postings.shape[1] / _USUAL_LIST))

    def nearest(self, readings: Sequence[Words]) -> Iterator[Nearest]:
        """For each reading of a query, the list's that are most like it."""
        grams = self._affordable(_weighted_grams(_tabulate(readings)))
        most = int(_SHORTLIST * self._effort)
        for words, (start, end) in zip(readings, pairwise(grams.indptr), strict=True):
            places, overlaps = self._overlaps(grams.indices[start:end], grams.data[start:end])
            initials = [_letters([word]) for word in words if word.kind is Kind.INITIAL]
            for bits in initials[:1]:
                overlaps = np.where(self.letters[places, 0] & bits, overlaps, overlaps / 2)
            if len(places) > most:
                kept = np.argpartition(overlaps, -most)[-most:]
                places, overlaps = places[kept], overlaps[kept]
            if not len(places):
                yield Nearest(places, overlaps, overlaps)
                continue
            coverage = self._coverage(_sought(words), initials, places)
            ranks = (1 - _GRAM_SHARE) * coverage + _GRAM_SHARE * overlaps / overlaps.max()
            order = np.lexsort((places, -ranks))
            yield Nearest(places[order], coverage[order], ranks[order])

    def _overlaps(self, grams: Numbers, weights: Numbers) -> tuple[Numbers, Numbers]:
        """The readings that have much of these grams, and how much."""
        # Summing into a full row is twice as quick as a sparse product.
        overlaps = weights @ self.postings[grams]
        places = np.flatnonzero(overlaps > _FAINT * overlaps.max(initial=0))
        return places, overlaps[places]

    def _affordable(self, grams: csr_array) -> csr_array:
        """Each query's grams, weighted by their rarity, as far as the budget goes."""
        starts = self.postings.indptr
        costs = starts[grams.indices + 1] - starts[grams.indices]
        grams.data *= np.log1p((self.postings.shape[1] + 1) / (costs + 1), dtype=np.float32)
        for start, end in pairwise(grams.indptr):
            order = start + np.argsort(costs[start:end] / grams.data[start:end], kind="stable")
            # A gram that overruns the budget is still read, so that there is always one.
            spent = np.cumsum(costs[order]) - costs[order]
            grams.data[order[spent > _BUDGET * self._effort]] = 0
        grams.eliminate_zeros()
        return grams

    def _coverage(self, words: Sequence[Word], initials: list[int], places: Numbers) -> Numbers:
        """For each of these readings, the mean likeness of the words to their nearest in it."""
        starts = self.forms.indptr[places]
        counts = self.forms.indptr[places + 1] - starts
        firsts = np.cumsum(counts) - counts
        columns = self.forms.indices[np.repeat(starts - firsts, counts) + np.arange(counts.sum())]
        own = [shape(form.latin) for word in words for form in word.forms]
        own += [shape(a.forms[0].latin + b.forms[0].latin) for a, b in pairwise(words)]
        likeness = cdist(own, self.shapes[columns].tolist(), scorer=Indel.normalized_similarity)
        sizes = [len(word.forms) for word in words] + [1] * (len(words) - 1)
        by_word = np.maximum.reduceat(likeness, np.cumsum(sizes) - sizes)
        nearest, joined = np.split(np.maximum.reduceat(by_word, firsts, axis=1), [len(words)])
        # Two words are both met by one that is very like them joined.
        joined[joined < _JOINED] = 0
        nearest[:-1] = np.maximum(nearest[:-1], joined)
        nearest[1:] = np.maximum(nearest[1:], joined)
        all_letters, only_initials = self.letters[places].T
        rows = [
            np.maximum(row, _INITIAL * (only_initials & _letters([word]) > 0))
            for word, row in zip(words, nearest, strict=True)
        ]
        rows += [np.where(all_letters & bits, _INITIAL, _OTHER_INITIAL) for bits in initials]
        met = np.sort(rows, 0)
        # The other name may have only two of the words.
        return 0.7 * met[-2:].mean(0) + 0.3 * met.mean(0)
