"""Korean and Chinese names in Cyrillic, by the systems of Kontsevich and of Palladius."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from . import chinese, korean
from .base import Part, Romanisations, Spellings, as_forms, combined

# In the order of Hangul's letters, with е for ё. A dash is silence.
_FIRSTS = "к,г кк,к н т,д тт,т р,л м п,б пп,п с,ш сс - ч,дж,чж чч чх,ч кх,к тх,т пх,п х".split()
_VOWELS = "а э,е я йя о,е е,э е е,йе о ва вэ ве е у во,уо ве ви ю ы и,ый и".split()
_LASTS = {0: "-", 1: "к,г", 4: "н", 8: "ль,л,р", 16: "м", 17: "п,б", 21: "н,нъ,нг"}
_UNUSED_FIRSTS, _ONLY_OPEN = (1, 4, 8, 10, 13, 15), (3, 5, 7, 10, 11, 15, 19)
# One syllable in Cyrillic stands for several, each of which has several spellings.
_MOST_FORMS = 160
# The surnames that Russian writes by custom.
_CUSTOMARY = {
    "ли": "이",
    "цой": "최",
    "цхве": "최",
    "нам": "남",
    "но": "노",
    "ро": "노",
    "лим": "임",
}

# From pinyin, in this order.
_PALLADIUS = [
    ("^hui$", "хуэй"), ("^er$", "эр"), ("^([zcs])i$", r"\1ы"), ("^wu$", "у"), ("^wo$", "во"),
    ("^y(?=in|i$)", ""), ("^([jqxy])u", r"\1v"), ("^y", "i"), ("^i(?=v)", ""), ("^w", "в"),
    ("iong", "юн"), ("ong", "ун"), ("iou|iu", "ю"), ("ia", "я"), ("ie", "е"), ("van", "юань"),
    ("ve", "юэ"), ("v", "ю"), ("ng", "н"), ("n$", "нь"), ("(?<=[aeu])i|(?<=я)i", "й"), ("uo", "о"),
    ("zh", "чж"), ("ch", "ч"), ("sh", "ш"), ("[zj]", "цз"), ("[cq]", "ц"), ("[xs]", "с"),
]  # fmt: skip
_LETTERS = str.maketrans("abdefghiklmnoprtu", "абдэфгхиклмнопжту")


class _System(NamedTuple):
    """For each syllable in Cyrillic, its Latin spellings."""

    surnames: Mapping[str, Spellings]
    syllables: Mapping[str, Spellings]


def _merged(pairs: Iterator[tuple[str, Spellings]]) -> dict[str, Spellings]:
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for text, spellings in pairs:
        own = found[text]
        own |= {latin: max(weight, own.get(latin, 0)) for latin, weight in spellings.items()}
    return dict(found)


def _kontsevich(char: str) -> Iterator[str]:
    first, rest = divmod(ord(char) - ord("가"), 588)
    vowel, last = divmod(rest, 28)
    # No name has the rest, and they would crowd out the forms of those that look the same.
    if first in _UNUSED_FIRSTS or (last and vowel in _ONLY_OPEN):
        return iter(())
    choices = (each.split(",") for each in (_FIRSTS[first], _VOWELS[vowel], _LASTS.get(last, "-")))
    return ("".join(choice).replace("-", "") for choice in product(*choices))


def _palladius(pinyin: str) -> str:
    for pattern, form in _PALLADIUS:
        pinyin = re.sub(pattern, form, pinyin)
    return pinyin.translate(_LETTERS)


@cache
def _systems() -> list[_System]:
    def by_kontsevich(
        chars: Sequence[str], forms: Callable[[str], Spellings]
    ) -> dict[str, Spellings]:
        return _merged((text, forms(char)) for char in chars for text in _kontsevich(char))

    surnames = by_kontsevich([s for s in korean.surnames() if len(s) == 1], korean.surname_forms)
    surnames |= {text: korean.surname_forms(char) for text, char in _CUSTOMARY.items()}
    mandarin = _merged(
        (_palladius(each), chinese.syllable_forms(each)) for each in chinese.SYLLABLES
    )
    return [
        _System(surnames, by_kontsevich(korean.SYLLABLES, korean.syllable_forms)),
        _System(mandarin, mandarin),
    ]


def _cuts(given: Sequence[str], syllables: Mapping[str, Spellings]) -> list[Sequence[str]]:
    """The ways to take a given name as one syllable or two."""
    text = given[0]
    cuts = [
        given,
        *([text[:i], text[i:].lstrip("ъ")] for i in range(1, len(text)) if not given[1:]),
    ]
    return [cut for cut in cuts if all(each in syllables for each in cut)]


def _read(name: Sequence[str]) -> Iterator[list[Part]]:
    """Russian keeps the surname first."""
    if not 2 <= len(name) <= 3:
        return
    surname, *given = (word.replace("ё", "е") for word in name)
    for surnames, syllables in _systems():
        if surname in surnames and (cuts := _cuts(given, syllables)):
            forms = as_forms(
                *(combined(syllables[each] for each in cut) for cut in cuts), most=_MOST_FORMS
            )
            yield [Part(name[0], as_forms(surnames[surname])), Part("".join(name[1:]), forms)]


ROMANISATIONS = Romanisations(_read)
