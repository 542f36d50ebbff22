"""Pinyin labels for the phonetic stage."""

from functools import cache

from pypinyin import lazy_pinyin

# Characters that foreign names read otherwise than running text does.
NAME_READINGS = {
    "什": "shi", "勒": "le", "缪": "miu", "茜": "xi", "都": "du", "的": "di", "地": "di",
    "藏": "zang", "曾": "zeng", "朴": "pu", "娜": "na", "塞": "sai", "伽": "jia", "长": "chang",
}  # fmt: skip


@cache
def syllable(char: str) -> str:
    # One character at a time: a name's neighbours spell sounds, not pypinyin's dictionary words.
    return NAME_READINGS.get(char) or lazy_pinyin(char)[0]


def pinyin(text: str) -> str:
    """A transliterated name's syllables, without tones, separated by spaces."""
    return " ".join(map(syllable, text))


def is_chinese(text: str) -> bool:
    return bool(text) and all("\u3400" <= char <= "\u9fff" for char in text)
