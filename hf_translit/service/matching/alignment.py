"""Decide which word of one name meets which of another, by their sounds alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from math import prod
from typing import NamedTuple

from rapidfuzz.distance import Indel
from scipy.optimize import linear_sum_assignment

from ...runtime.languages.english import LATIN as LATIN_SCRIPT
from .records import Form, Kind, Word, Words, usual_forms
from .sounds import initial, shape

# What a form loses in likeness if it has no weight at all.
_UNUSUAL = 0.1
# The least likeness for words to be read as one, and for a word that may be left out to be paired.
_TO_JOIN, _TO_PAIR = 0.6, 0.8
_MOST_JOINED, _JOINED_FORMS = 3, 16
# An initial goes to its word only if no better word does.
_INITIAL = 0.7


class Pair(NamedTuple):
    """A word of the query and one of the listed name, with their two forms that are most alike."""

    likeness: float
    asked: Word
    listed: Word
    asked_form: Form
    listed_form: Form

    @property
    def has_initial(self) -> bool:
        """Whether either word is only an initial."""
        return self.asked.kind is Kind.INITIAL or self.listed.kind is Kind.INITIAL


class Left(NamedTuple):
    """A word that met none."""

    word: Word
    is_asked: bool
    # Whether it stands between words that did, as a middle name does.
    is_inner: bool


class Alignment(NamedTuple):
    """Two names' pairs in the query's order, and their other words."""

    pairs: list[Pair]
    left: list[Left]


@dataclass
class _Span:
    """Neighbouring words of a name. Most are never read as one, so that is put off."""

    places: range
    words: Words
    # Of their first forms together.
    length: int

    @cached_property
    def word(self) -> Word:
        return _joined(self.words)

    def may_beat(self, word: Word, likeness: float) -> bool:
        """Whether these are short enough, give or take a letter, to be more like `word`."""
        longest = 1 + max([len(form.latin) for form in word.forms])
        return 2 * longest / (longest + self.length) > likeness


class _Link(NamedTuple):
    pair: Pair
    asked: range
    listed: range


def _are_typed_in_latin(*words: Word) -> bool:
    return all(LATIN_SCRIPT.holds(word.typed[0]) for word in words)


def _initial_pair(asked: Word, listed: Word) -> Pair:
    for first, second in product(usual_forms(asked), usual_forms(listed)):
        # An initial that is typed in Latin letters means that very letter, beside a name that is.
        letters = {first.latin[0], second.latin[0]}
        is_alike = initial(first.latin) == initial(second.latin) or letters == {"c", "s"}
        if is_alike and (len(letters) == 1 or not _are_typed_in_latin(asked, listed)):
            return Pair(_INITIAL + 0.01 * (asked.text == listed.text), asked, listed, first, second)
    return Pair(0, asked, listed, asked.forms[0], listed.forms[0])


def _pair(asked: Word, listed: Word) -> Pair:
    if asked.kind is Kind.INITIAL or listed.kind is Kind.INITIAL:
        return _initial_pair(asked, listed)
    if asked.text == listed.text:
        return Pair(1, asked, listed, asked.forms[0], listed.forms[0])
    best, found = -1.0, (asked.forms[0], listed.forms[0])
    for second in listed.forms:
        other = shape(second.latin)
        for first in asked.forms:
            if first.is_nickname and first.latin != second.latin:
                continue
            likeness = Indel.normalized_similarity(shape(first.latin), other)
            likeness -= _UNUSUAL * (1 - first.weight * second.weight)
            # Where several forms sound alike, the very one that the other name has is chosen.
            likeness -= 0.04 * (first.latin != second.latin)
            if likeness > best:
                best, found = likeness, (first, second)
    return Pair(max(best, 0), asked, listed, *found)


def _joined(words: Sequence[Word]) -> Word:
    forms = [
        Form(
            "".join([form.latin for form in choice]),
            prod([form.weight for form in choice]),
            "".join([form.letters for form in choice]) if all(f.letters for f in choice) else "",
            sum([form.log_prob for form in choice]),
        )
        for choice in islice(product(*[word.forms[:4] for word in words]), _JOINED_FORMS)
    ]
    typed, text = " ".join([word.typed for word in words]), "".join([word.text for word in words])
    return words[0]._replace(typed=typed, text=text, kind=Kind.PLAIN, forms=tuple(forms))


def _stands_apart(word: Word) -> bool:
    """The O of O Brien may be joined, but not an initial with its dot."""
    return word.kind is Kind.SUFFIX or (word.kind is Kind.INITIAL and word.typed.endswith("."))


class Name:
    """A reading, with each way to read some of its neighbouring words as one."""

    def __init__(self, words: Words) -> None:
        self.words, self.spans = words, list(self._spans(words))

    @staticmethod
    def _spans(words: Words) -> Iterator[_Span]:
        for start, first in enumerate(words):
            for end in range(start + 2, min(start + _MOST_JOINED, len(words)) + 1):
                last = words[end - 1]
                if last.language != first.language or _stands_apart(first) or _stands_apart(last):
                    break
                length = sum([len(word.forms[0].latin) for word in words[start:end]])
                yield _Span(range(start, end), words[start:end], length)


def _joins(asked: Name, listed: Name, grid: list[list[Pair]]) -> Iterator[_Link]:
    """Each word that is more like several of the other name's, joined, than like any one."""
    rows = [max([pair.likeness for pair in row]) for row in grid]
    columns = [max([pair.likeness for pair in column]) for column in zip(*grid, strict=True)]
    for place, word in enumerate(asked.words):
        for span in listed.spans if rows[place] < 1 and word.kind is not Kind.INITIAL else ():
            least = max(_TO_JOIN, rows[place], *[columns[i] for i in span.places])
            if span.may_beat(word, least) and (pair := _pair(word, span.word)).likeness > least:
                yield _Link(pair, range(place, place + 1), span.places)
    for place, word in enumerate(listed.words):
        for span in asked.spans if columns[place] < 1 and word.kind is not Kind.INITIAL else ():
            least = max(_TO_JOIN, columns[place], *[rows[i] for i in span.places])
            if span.may_beat(word, least) and (pair := _pair(span.word, word)).likeness > least:
                yield _Link(pair, span.places, range(place, place + 1))


def _gain(pair: Pair) -> float:
    """Two words that are needed are paired however unlike they are, since they conflict."""
    kinds = pair.asked.kind, pair.listed.kind
    if kinds == (Kind.SUFFIX, Kind.SUFFIX) or all(k in (Kind.PLAIN, Kind.INITIAL) for k in kinds):
        return pair.likeness**2 + 0.001
    if pair.likeness < _TO_PAIR:
        return 0
    return pair.likeness**2 * (0.9 if Kind.PLAIN in kinds else 0.01)


def _left(words: Words, taken: set[int], is_asked: bool) -> list[Left]:
    first, last = min(taken, default=0), max(taken, default=0)
    return [Left(w, is_asked, first < i < last) for i, w in enumerate(words) if i not in taken]


def align(asked: Name, listed: Name) -> Alignment:
    """Join the words that the other name has as one, and then assign the rest."""
    grid = [[_pair(first, second) for second in listed.words] for first in asked.words]
    pairs: dict[int, Pair] = {}
    rows: set[int] = set()
    columns: set[int] = set()
    for link in sorted(_joins(asked, listed, grid), key=lambda link: -link.pair.likeness):
        if rows.isdisjoint(link.asked) and columns.isdisjoint(link.listed):
            pairs[link.asked.start] = link.pair
            rows.update(link.asked)
            columns.update(link.listed)
    gains = [
        [
            0 if row in rows or column in columns else _gain(pair)
            for column, pair in enumerate(cells)
        ]
        for row, cells in enumerate(grid)
    ]
    found_rows, found_columns = linear_sum_assignment(gains, maximize=True)
    for row, column in zip(found_rows.tolist(), found_columns.tolist(), strict=True):
        if gains[row][column]:
            pairs[row] = grid[row][column]
            rows.add(row)
            columns.add(column)
    left = _left(asked.words, rows, True) + _left(listed.words, columns, False)
    return Alignment([pairs[place] for place in sorted(pairs)], left)
