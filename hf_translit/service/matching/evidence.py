"""What the models and the letters say of a pair of words, as numbers for `scoring` to weigh."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import eq
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein

from ...runtime.languages.letters import normalize
from ...runtime.languages.registry import language
from .alignment import Pair
from .counts import rarities
from .lexicon import LONGEST_WORD, model, untagged
from .records import LATIN, Form, Kind, Word
from .sounds import skeletons, sound

# Two words in Latin letters are compared as these languages would write them. Between them they
# show what is only a habit of spelling, and what is only a short vowel.
# Each has the letters, if any, that it seldom uses but in its own people's names.
_PIVOTS = {"ar": "حعقصضطظةخ", "ru": ""}
# Below these, a log-probability says no more: any form's, and that of a word's own best form.
_LEAST, _LEAST_OWN = -40.0, -10.0
_BY_A_RULE, _SAME_SOUND, _OTHER_VOWELS, _LONG_WORD = 0.97, 0.9, 0.8, 5
# The same sounds in other characters are another name, though often a slip for this one.
_HOMOPHONE = 0.3

# The columns of `Evidence.features`.
FEATURES = (
    # Of a word that a model reads, against a Latin form.
    "across", "forward", "forward_root", "spelled", "unlisted", "doubt", "unlike", "length", "rare",
    "own_forward", "may_be_own", "joined",
    # Of two words in Latin letters.
    "latin", "letters", "sounds", "skeletons", "shapes", "start", "end",
    "first_pivot", "second_pivot", "same_pivot", "rarer", "latin_length",
)  # fmt: skip
_ACROSS = slice(0, FEATURES.index("latin"))
_IN_LATIN = slice(FEATURES.index("latin"), len(FEATURES))


# For a word in Latin letters, its spelling in each of `_PIVOTS`.
_Pivots = dict[str, tuple[str, ...]]


class Evidence(NamedTuple):
    """A row for each pair."""

    features: np.ndarray  # [pairs, FEATURES]
    # The least chance of the pair, by a rule. The features, where there are any, add to it.
    settled: np.ndarray
    # A factor for the doubt that its words are rightly read.
    ceiling: np.ndarray
    # How much it tells, if the words are one: minus the log of the share of people who bear it.
    rarity: np.ndarray


class _Across(NamedTuple):
    """A word that a model reads, and the Latin form that it may be a spelling of."""

    row: int
    pair: Pair
    word: Word
    form: Form
    other: Form


def _is_spelled(word: Word) -> bool:
    return bool(word.forms[0].letters)


def _is_readable(latin: str) -> bool:
    return latin.isascii() and latin.isalpha() and len(latin) <= LONGEST_WORD


def _across(row: int, pair: Pair) -> _Across:
    """Of two words that models read, the one in the earlier language is taken as Latin."""
    sides = [(pair.asked, pair.asked_form), (pair.listed, pair.listed_form)]
    sides.sort(key=lambda side: (_is_spelled(side[0]), side[0].language, side[0].text))
    (_, other), (word, form) = sides
    return _Across(row, pair, word, form if form.letters else word.forms[0], other)


def _forward(code: str, crossings: Sequence[_Across]) -> np.ndarray:
    """The log-probability that each Latin form is written as its word."""
    best = np.full(len(crossings), _LEAST)
    own = language(code)
    for each in own, *own.variants:
        speller = model(LATIN, each.code)
        # A variant's model is asked only about the words that are not typed as the language's are.
        asked = {
            place: (crossing.other.latin, spelling)
            for place, crossing in enumerate(crossings)
            if (spelling := _spelling(crossing, each is own))
        }
        if speller and asked:
            distinct = list(dict.fromkeys(asked.values()))
            latin, spellings = zip(*distinct, strict=True)
            found = dict(
                zip(distinct, speller.log_probs(latin, untagged(latin), spellings), strict=True)
            )
            places = list(asked)
            best[places] = np.fmax(best[places], [found[key] for key in asked.values()])
    return best


def _spelling(crossing: _Across, is_usual: bool) -> str:
    if is_usual:
        return normalize(crossing.form.letters)
    typed = normalize(crossing.word.typed).replace(" ", "").rstrip(".")
    return typed if typed != crossing.word.text else ""


def _across_features(
    crossing: _Across, forward: float, own_forward: float, rarity: float
) -> list[float]:
    forms, latin = crossing.word.forms, crossing.other.latin
    spelled = next((form for form in forms if form.latin == latin and form.letters), None)
    return [
        1,
        forward,
        math.sqrt(max(0, -forward)),
        spelled.log_prob if spelled else 0,
        spelled is None,
        forms[0].log_prob,
        1 - crossing.pair.likeness,
        min(len(latin), 14),
        rarity,
        # An unusual spelling is unlikely from any form, and so says less against this one.
        max(own_forward, _LEAST_OWN),
        crossing.word.may_be_own,
        " " in crossing.pair.asked.typed + crossing.pair.listed.typed,
    ]


def _pivots(words: Iterable[str]) -> _Pivots:
    distinct = list(dict.fromkeys(words))
    spellers = [model(LATIN, code) for code in _PIVOTS] if distinct else []
    spelled = [speller.best(distinct, untagged(distinct))[0] for speller in spellers if speller]
    return dict(zip(distinct, zip(*spelled, strict=True), strict=True))


@lru_cache(maxsize=65536)
def _skeleton(word: str) -> str:
    return skeletons(sound(word))


def _latin_features(pair: Pair, pivots: _Pivots, rarer: float) -> list[float]:
    first, second = pair.asked_form.latin, pair.listed_form.latin
    heard = sound(first), sound(second)
    apart = list(map(Indel.normalized_distance, pivots[first], pivots[second]))
    return [
        1,
        Indel.normalized_distance(first, second),
        Levenshtein.distance(*heard),
        Levenshtein.distance(_skeleton(first), _skeleton(second)),
        1 - pair.likeness,
        heard[0][:1] != heard[1][:1],
        heard[0][-1:] != heard[1][-1:],
        *apart,
        apart.count(0),
        rarer,
        min(len(first), len(second), 12),
    ]


def _by_habit(pair: Pair, pivots: _Pivots) -> float:
    """The least chance of two words in Latin letters.

    No fit can learn this, since on a list Mohammed Ali and Muhammad Ali are two people.
    """
    first, second = pair.asked_form.latin, pair.listed_form.latin
    for one, other, own_letters in zip(
        pivots[first], pivots[second], _PIVOTS.values(), strict=True
    ):
        if one == other and not set(one).isdisjoint(own_letters):
            return _BY_A_RULE
    if sound(first) == sound(second):
        return _SAME_SOUND
    # As in Yusuf and Youssef. A short word has too little else.
    consonants = {re.sub("[aeiou]", "", sound(word)) for word in (first, second)}
    is_long = min(len(first), len(second)) >= _LONG_WORD
    is_written_alike = any(map(eq, pivots[first], pivots[second]))
    return _OTHER_VOWELS if is_long and is_written_alike and len(consonants) == 1 else 0


def _by_spelling(crossing: _Across, forward: float) -> float:
    """The least chance of a word that a model reads: that it is how the Latin form is written.

    A fit would doubt 约翰·史密斯 and John Smith, since a list may well have another John Smith.
    """
    own = [form for form in crossing.word.forms if form.latin == crossing.other.latin]
    if any(not form.letters for form in own):
        return _BY_A_RULE
    is_heard = own or sound(crossing.form.latin) == sound(crossing.other.latin)
    return _BY_A_RULE * math.exp(forward / 2) * (1 if is_heard else 0.5)


def _by_rule(pair: Pair) -> float:
    """The chance of a pair whose forms all come from rules, or from the names themselves."""
    weight = pair.asked_form.weight * pair.listed_form.weight
    if pair.asked_form.latin != pair.listed_form.latin:
        return weight * 0.4 * pair.likeness**12
    return weight * 0.99


def _ceiling(pair: Pair) -> float:
    """For two words that are not the same text."""
    asked, listed = pair.asked, pair.listed
    is_homophone = asked.language == listed.language != LATIN and (asked.is_own or listed.is_own)
    return asked.trust * listed.trust * (_HOMOPHONE if is_homophone else 1)


def gather(pairs: Sequence[Pair]) -> Evidence:
    """The evidence on each pair. Each model is run once, on all the pairs that need it."""
    features = np.zeros((len(pairs), len(FEATURES)))
    settled, ceiling = np.zeros(len(pairs)), np.ones(len(pairs))
    asked = rarities([pair.asked_form.latin for pair in pairs])
    listed = rarities([pair.listed_form.latin for pair in pairs])
    across: defaultdict[str, list[_Across]] = defaultdict(list)
    in_latin = []
    for row, pair in enumerate(pairs):
        words, forms = (pair.asked, pair.listed), (pair.asked_form, pair.listed_form)
        if pair.has_initial:
            settled[row] = pair.likeness > 0
        elif pair.asked.text == pair.listed.text:
            settled[row] = 1
        elif any(word.kind is Kind.SUFFIX for word in words):
            settled[row] = 0
        elif pair.asked_form.is_nickname:
            settled[row], ceiling[row] = _by_rule(pair), _ceiling(pair)
        elif not all(_is_readable(form.latin) for form in forms):
            settled[row] = _by_rule(pair)
        elif any(map(_is_spelled, words)):
            crossing = _across(row, pair)
            across[crossing.word.language].append(crossing)
            ceiling[row] = crossing.other.weight**0.5 * _ceiling(pair)
        elif any(word.is_own for word in words):
            settled[row], ceiling[row] = _by_rule(pair), _ceiling(pair)
        else:
            in_latin.append(row)
    for code, crossings in across.items():
        owns = [each._replace(other=each.word.forms[0]) for each in crossings]
        forwards = _forward(code, crossings + owns).reshape(2, -1).tolist()
        for crossing, forward, own_forward in zip(crossings, *forwards, strict=True):
            row = crossing.row
            rarity = (asked if crossing.other is crossing.pair.asked_form else listed)[row]
            features[row, _ACROSS] = _across_features(crossing, forward, own_forward, rarity)
            settled[row] = _by_spelling(crossing, forward)
    pivots = _pivots(
        form.latin for row in in_latin for form in (pairs[row].asked_form, pairs[row].listed_form)
    )
    for row in in_latin:
        features[row, _IN_LATIN] = _latin_features(pairs[row], pivots, max(asked[row], listed[row]))
        settled[row] = _by_habit(pairs[row], pivots)
    is_whole = np.array([not pair.has_initial for pair in pairs], bool)
    return Evidence(features, settled, ceiling, np.minimum(asked, listed) * is_whole)
