"""Korean names: the South's standard and habits, and the North's and McCune-Reischauer's forms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from ....runtime.languages.korean import KOREAN
from .base import Part, Romanisations, as_forms, combined
from .characters import hangul

_HABIT, _NORTHERN, _FROM_HANJA = 0.98, 0.96, 0.85
# A syllable of the standard: its first sound, its vowel and its last sound.
_PIECES = re.compile("([^aeiouwy]*)([aeiouwy]+)(.*)")
# What those two systems write in place of each piece, once their accents are dropped.
_FIRSTS = {"g": "k", "d": "t", "b": "p", "j": "ch", "k": "kh", "t": "th", "p": "ph", "r": "l"}
_VOWELS = {"eo": "o", "yeo": "yo", "eu": "u"}
# Some people write a last letter as they would a first one.
_LASTS = {"k": "g", "p": "b"}
# The North keeps a first sound that the South has dropped, or writes it otherwise.
_NORTHERN_SURNAMES = {
    "이": "ri li", "리": "li lee yi", "임": "rim", "림": "rim lim", "유": "ryu", "양": "ryang",
    "량": "ryang yang", "노": "ro", "로": "ro roh", "나": "ra", "라": "ra", "염": "ryom",
    "렴": "ryom", "여": "ryo", "려": "ryo",
}  # fmt: skip
# The syllables of names are those of Chinese characters, which have few kinds of ending.
SYLLABLES = [
    chr(ord("가") + start + end)
    for start in range(0, 11172, 28)
    for end in (0, 1, 4, 8, 16, 17, 21)
]
# Any surname will do, to learn the forms of what follows it.
_A_SURNAME = "김"


def _usual(surname: str, given: str) -> list[list[str]]:
    """The name's forms in the South, each as its surname and its given name."""
    assert KOREAN.own_names.whole
    own = KOREAN.own_names.whole([surname, given], "")
    return [text.lower().split() for text, _ in own.forms] if own else []


@lru_cache(maxsize=4096)
def syllable_forms(char: str) -> dict[str, float]:
    """The Latin spellings of a syllable in a given name."""
    assert KOREAN.own_names.passport
    standard = KOREAN.own_names.passport(char)
    pieces = _PIECES.fullmatch(standard)
    if not pieces:
        return {}
    first, vowel, last = pieces.groups()
    choices = product(
        {first, _FIRSTS.get(first, first)},
        {vowel, _VOWELS.get(vowel, vowel)},
        {last, _LASTS.get(last, last)},
    )
    habits = {given: _HABIT for _, given in _usual(_A_SURNAME, char)}
    # As in Chung and Kyung, which have the older first letter before a habit's vowel.
    mixed = [_FIRSTS[first] + each[1:] for each in habits if first in "gdbj" and each[:1] == first]
    return dict.fromkeys([*map("".join, choices), *mixed], _NORTHERN) | habits | {standard: 1.0}


@cache
def surname_forms(text: str) -> dict[str, float]:
    """The Latin spellings of a surname."""
    usual = dict.fromkeys((surname for surname, _ in _usual(text, "민")), 1.0)
    northern = dict.fromkeys(_NORTHERN_SURNAMES.get(text, "").split(), _NORTHERN)
    return combined(map(syllable_forms, text), _NORTHERN) | northern | usual


def _read(name: Sequence[str]) -> Iterator[list[Part]]:
    """Any syllable may be a surname, since a list has rare ones too."""
    whole = "".join(name)
    if not re.fullmatch("[가-힣]{2,4}", whole):
        return
    if len(name) == 2:
        cuts = [len(name[0])] if min(map(len, name)) == 1 or _usual(*name) else []
    else:
        cuts = [cut for cut in (1, 2) if cut < len(whole) <= cut + 2]
        cuts = [cut for cut in cuts if cut == 1 or _usual(whole[:2], whole[2:])]
    for cut in cuts:
        first, second = whole[:cut], whole[cut:]
        if len(name) == 2 and len(second) < len(first) and not _usual(first, second):
            first, second = second, first
        if len(second) <= 2:
            given = as_forms(combined(map(syllable_forms, second)))
            yield [Part(first, as_forms(surname_forms(first))), Part(second, given)]


@cache
def _siblings() -> dict[str, frozenset[str]]:
    groups = [*map(syllable_forms, SYLLABLES), *map(surname_forms, surnames())]
    siblings: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for group in groups:
        for latin in group:
            siblings[latin] = siblings[latin].union(group)
    return dict(siblings)


def in_hanja(surname: str, given: str) -> Iterator[list[Part]]:
    """A name in Chinese characters as a Korean one, if it has a Korean surname."""
    families = [each for each in hangul(surname) if _usual(each, "민")]
    if families and len(given) <= 2:
        syllables = (
            {k: v for each in hangul(c) for k, v in syllable_forms(each).items()} for c in given
        )
        family = as_forms(*(combined([surname_forms(each)], _FROM_HANJA) for each in families))
        yield [Part(surname, family), Part(given, as_forms(combined(syllables)))]


def surnames() -> list[str]:
    """The common ones."""
    return sorted(set(KOREAN.writing.own_surnames.values()))


@cache
def _latin_surnames() -> frozenset[str]:
    return frozenset(latin for surname in surnames() for latin in surname_forms(surname))


ROMANISATIONS = Romanisations(_read, _siblings, lambda word: word in _latin_surnames())
