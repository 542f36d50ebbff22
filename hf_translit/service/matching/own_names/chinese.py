"""Chinese characters: in pinyin, Wade-Giles and Cantonese, and as Japan's or Korea's."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib import import_module

from ....runtime.languages.chinese import CHINESE, is_han
from ..lexicon import as_latin
from .base import Part, Romanisations, as_forms, combined
from .characters import cantonese, japanese_given_name, japanese_surname
from .korean import in_hanja

_WADE_GILES_WEIGHT, _CANTONESE_WEIGHT, _RARE_READING = 0.93, 0.9, 0.8

# From pinyin to Wade-Giles without its apostrophes and accents, in this order.
_WADE_GILES = [
    ("^zi$|^ci$", "Tzu"), ("^si$", "Szu"), ("^([zcs]h|r)i$", r"\1ih"), ("^er$", "erh"),
    ("^([gkh])e$", r"\1o"), ("^([dtnlzcr]|[zc]h|s)uo$", r"\1o"), ("^([gk])ui$", r"\1uei"),
    ("ong$", "ung"), ("([iy])an$", r"\1en"), ("([iyuv])e$", r"\1eh"), ("^you$", "yu"), ("v", "u"),
    ("^(zh|j|q)", "Ch"), ("^x", "hs"), ("^(z|c(?!h))", "ts"), ("^b", "p"), ("^d", "t"),
    ("^g", "k"), ("^r", "j"),
]  # fmt: skip
# Other forms that Taiwan's passports have.
_TAIWANESE = {
    "yi": "i", "li": "lee", "si": "ssu sze", "zhou": "chow", "ze": "tze", "xu": "shu", "gui": "kui",
    "jiang": "kiang", "song": "soong", "luo": "lo", "wu": "woo", "yan": "yien", "cong": "tsong",
}  # fmt: skip
# From Jyutping to the forms of Hong Kong's identity cards.
_FIRSTS = {
    "b": "p b", "d": "t", "g": "k", "gw": "kw", "z": "ch ts tz", "c": "ch ts", "s": "s sh",
    "j": "y",
}  # fmt: skip
_RESTS = {
    "aa": "a ah", "aai": "ai", "aau": "au", "aam": "am", "aan": "an", "aang": "ang", "aap": "ap",
    "aat": "at", "aak": "ak", "am": "am um", "an": "an un", "au": "au ow", "ei": "ei ee i",
    "eoi": "ui", "eon": "un", "eot": "ut", "oeng": "eung", "oek": "euk", "ou": "o ou",
    "i": "i ee ze", "ing": "ing eng", "u": "u oo", "un": "un oon", "yu": "u ue yu", "yun": "uen",
    "yut": "uet", "oi": "oi oy", "e": "e eh", "iu": "iu ew", "o": "o or",
}  # fmt: skip
_JYUTPING = re.compile("(ng(?=[aeiou])|[gk]w|[bpmfdtnlgkhwzcsj](?=[aeiouy]))?(.*)")
# The commonest surnames as Hokkien and Teochew speakers write them, as in Singapore.
_HOKKIEN = {
    "陈": "tan", "林": "lim", "黄": "ng ooi wee", "王": "ong heng", "吴": "goh", "张": "teo teoh",
    "蔡": "chua", "许": "koh khoo", "杨": "yeo yeoh", "郑": "tay tee", "刘": "low lew",
    "郭": "quek kuok", "洪": "ang", "谢": "chia seah", "沈": "sim", "叶": "yap ip", "苏": "soh",
    "罗": "law loh", "何": "hoh", "周": "chew", "徐": "chee",
}  # fmt: skip
# Surnames of one character that are common in both countries.
_ALSO_JAPANESE = "林原关谷南柳"


def _wade_giles(pinyin: str) -> list[str]:
    text = pinyin
    for pattern, form in _WADE_GILES:
        text = re.sub(pattern, form, text)
    return [text.lower(), *_TAIWANESE.get(pinyin, "").split()]


def _pinyin_forms(pinyin: str) -> list[str]:
    """ü, which is v here, is written u, yu or v."""
    return list(dict.fromkeys(pinyin.replace("v", each) for each in ("u", "yu", "v")))


def syllable_forms(pinyin: str) -> dict[str, float]:
    """A Mandarin syllable's spellings in pinyin and Wade-Giles."""
    others = dict.fromkeys(_wade_giles(pinyin), _WADE_GILES_WEIGHT)
    return others | dict.fromkeys(_pinyin_forms(pinyin), 1.0)


def _hong_kong(jyutping: str) -> list[str]:
    pieces = _JYUTPING.fullmatch(jyutping)
    assert pieces
    first, rest = pieces[1] or "", pieces[2]
    firsts, rests = _FIRSTS.get(first, first).split() or [""], _RESTS.get(rest, rest).split()
    return [(start + end).replace("yy", "y") for start in firsts for end in rests]


def _weighted(readings: Iterable[str], write: Callable[[str], list[str]]) -> dict[str, float]:
    """The forms of a character's readings, of which the first is the usual one."""
    forms: dict[str, float] = {}
    for place, reading in enumerate(readings):
        for form in write(reading):
            forms.setdefault(form, _RARE_READING if place else 1.0)
    return forms


@lru_cache(maxsize=8192)
def _pinyin(char: str) -> list[str]:
    pypinyin = import_module("pypinyin")
    found = pypinyin.pinyin(char, pypinyin.Style.NORMAL, heteronym=True)[0]
    return [reading for reading in found[:3] if reading.isascii()]


@lru_cache(maxsize=65536)
def _part(text: str, usual: str = "") -> Part:
    """`usual` is its pinyin, where the language's own rule gives it."""
    readings = list(map(_pinyin, text))
    if len(text) == 1:
        readings = [sorted(readings[0], key=lambda reading: reading != usual)]
    forms = as_forms(
        combined(_weighted(each, _pinyin_forms) for each in readings),
        combined((_weighted(each, _wade_giles) for each in readings), _WADE_GILES_WEIGHT),
        combined((_weighted(cantonese(char), _hong_kong) for char in text), _CANTONESE_WEIGHT),
        dict.fromkeys(_HOKKIEN.get(text, "").split(), _RARE_READING),
        {usual: 1.0},
    )
    return Part(text, forms)


def _as_chinese(name: Sequence[str]) -> Iterator[list[Part]]:
    assert CHINESE.own_names.whole
    whole, own = "".join(name), CHINESE.own_names.whole(name, "")
    usual = list(map(as_latin, own.forms[0][0].split())) if own else []
    if len(name) == 2:
        splits = [list(name)] if len(whole) <= 3 or own else []
    elif len(usual) == 3:
        # A married woman may put her husband's surname before her own.
        splits = [[whole[0], whole[1], whole[2:]]]
    elif len(whole) == 4:
        splits = [[whole[:2], whole[2:]], [whole[0], whole[1:]]]
    else:
        # Any character may be a surname, since a list has rare ones too.
        cut = 2 if len(whole) == 3 and usual and usual[0] == as_latin(_passport(whole[:2])) else 1
        splits = [[whole[:cut], whole[cut:]]] if 1 < len(whole) <= 3 else []
    for split in splits:
        is_the_rule_s = len(usual) == len(split) and split is splits[0]
        yield list(map(_part, split, usual if is_the_rule_s else [""] * len(split)))


def _passport(text: str) -> str:
    assert CHINESE.own_names.passport
    return CHINESE.own_names.passport(text)


def _as_japanese(name: Sequence[str]) -> Iterator[list[Part]]:
    whole = "".join(name)
    cuts = range(max(1, len(whole) - 3), min(len(whole), 4))
    splits = [name, name[::-1]] if len(name) == 2 else [(whole[:c], whole[c:]) for c in cuts]
    assert CHINESE.own_names.whole
    is_chinese = CHINESE.own_names.whole(name, "") and whole[0] not in _ALSO_JAPANESE
    for surname, given in splits:
        if is_chinese and len(surname) == 1:
            continue
        if (family := japanese_surname(surname)) and (own := japanese_given_name(given)):
            yield [Part(surname, as_forms(family)), Part(given, as_forms(own))]


def _read(name: Sequence[str]) -> Iterator[list[Part]]:
    whole = "".join(name)
    if is_han(whole) and len(whole) <= 6 and len(name) in (1, 2, len(whole)):
        yield from _as_chinese(name)
        yield from _as_japanese(name)
        if len(name[0]) == 1 or len(name) == 1:
            yield from in_hanja(whole[0], whole[1:])


@cache
def _siblings() -> dict[str, frozenset[str]]:
    """Pinyin and Wade-Giles. Cantonese depends on the character, which pinyin does not tell."""
    siblings: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for pinyin in SYLLABLES:
        group = set(syllable_forms(pinyin))
        for latin in group:
            siblings[latin] |= group
    return dict(siblings)


# Mandarin's syllables in pinyin, and a few more that it happens not to use.
SYLLABLES = [
    first + rest
    for firsts, rests in [
        ("b p m f", "a o ai ei ao ou an en ang eng u"),
        ("d t n l g k h z c s zh ch sh r", "a e ai ao ou an en ang eng ong u uo ui uan un"),
        ("g k h zh ch sh", "ua uai uang"),
        ("n l h w", "ei"),
        ("z c s zh ch sh r", "i"),
        ("b p m d t n l j q x", "i ie iao iu ian in ing"),
        ("n l j q x", "ia iang"),
        ("j q x", "iong u ue uan un"),
        ("n l", "v ve"),
        ("y", "a e i ao ou an in ang ing ong u ue uan un"),
        ("w", "a o u ai an en ang eng"),
        ("a", "i n o ng"),
        ("e", "n r"),
    ]
    for first in firsts.split()
    for rest in rests.split()
]

ROMANISATIONS = Romanisations(_read, _siblings, lambda word: word in _siblings())
