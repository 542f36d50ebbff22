"""Cut a name into the words that are compared."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby, repeat
from typing import NamedTuple

from ...runtime.languages.base import NUMERALS
from ...runtime.languages.english import ENGLISH
from ...runtime.languages.folding import plain
from ...runtime.languages.letters import normalize, plain_form
from ...runtime.languages.registry import LANGUAGES, language, languages_of
from ..catalogue import directions
from .counts import word_counts
from .limits import LONGEST_NAME
from .records import LATIN, Form, Kind, Word, Words

_ENGLISH = ENGLISH.reading
PARTICLES = (_ENGLISH.particles | _ENGLISH.inner_particles | _ENGLISH.articles).union(
    ["bin", "ibn", "bint", "binti", "of", "the"]
)
# Lists of wanted people put these before many names.
_HONORIFICS = "sheikh shaykh shaikh mullah maulana mawlawi maulavi haji hajji imam qari".split()
# The Arabic article with its hyphen and the next word, whose sound it may take: ar-Rahman.
_has_article = re.compile(r"[aeu](?:l-|([dnrstz]h?)-\1)").match
_WITH_ARTICLE = re.compile("[ae]l([a-z]{4,})")
# The most known people who have such a word, and the weight of its bare form.
_FEW, _BARE = 4, 0.9
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
# A lone letter keeps its hyphen, which tells the title г-н from the initials Г. Н.
_TITLE_PIECE = re.compile(r"\b\w-|[^ .-]+")
_MARKUP = re.compile(r"</?(?:a|b|i|u|p|br|em|div|span|strong)\b[^<>]*>|\x1b\[[0-9;]*m")
_COMMA = re.compile("[,،、]")
# These are also names.
_NUMERALS = {numeral for numeral in NUMERALS if len(numeral) > 1} - {"xi", "vi"}
# Over a name's `_classes`: a run of letters of one script, and what follows it.
_RUN = re.compile(r"('?([^ '.\-m])(?:\2|m|'(?!'))*)([.-]?)")


class _Token(NamedTuple):
    word: Word
    # The dot or the hyphen that follows it.
    mark: str


class _Titles(NamedTuple):
    """Those of all languages."""

    # By the first of their words, the longest first.
    anywhere: dict[str, list[list[str]]]
    leading: frozenset[str]
    trailing: frozenset[str]


@cache
def _titles() -> _Titles:
    readings = [each.reading for each in LANGUAGES.values()]
    phrases = {
        tuple(plain(reading.clean(word)) for word in _TITLE_PIECE.findall(title.replace("'", "")))
        for reading in readings
        for title in reading.titles
    }
    anywhere: dict[str, list[list[str]]] = {}
    for phrase in sorted(phrases, key=len, reverse=True):
        anywhere.setdefault(phrase[0], []).append(list(phrase))
    leading = (reading.leading_titles | reading.given_titles for reading in readings)
    return _Titles(
        anywhere,
        frozenset(map(plain, chain(_HONORIFICS, *leading))),
        frozenset(title for reading in readings for title in reading.trailing_titles),
    )


@lru_cache(maxsize=16384)
def _language_of(char: str) -> str:
    """The language whose model reads a letter. A script that has none is compared as it is."""
    return next(iter(languages_of(char, [entry.source for entry in directions()])), LATIN)


@lru_cache(maxsize=16384)
def _class(char: str) -> str:
    """One character for each script's letters, m for a mark, and a space for what parts words."""
    category = unicodedata.category(char)[0]
    if category == "L":
        return chr(0x100 + list(LANGUAGES).index(_language_of(char)))
    return char if char in "'.-" else {"M": "m", "N": "0"}.get(category, " ")


@lru_cache(maxsize=65536)
def _words(typed: str, has_dot: bool) -> tuple[Word, ...]:
    """What a run of letters is, as far as it shows without its neighbours."""
    code = _language_of(typed.lstrip("'")[0])
    reading = language(code).reading
    text = reading.clean(normalize(typed)).lstrip("'")
    typed += "." * has_dot
    if code == LATIN:
        text = plain(text.replace("'", ""))
    if not text:
        return ()
    if text in reading.junior | reading.senior or text in _NUMERALS:
        suffix = "jr" if text in reading.junior else "sr" if text in reading.senior else text
        return (_latin(typed, suffix, Kind.SUFFIX),)
    if reading.regnal and text.endswith(reading.regnal):
        stem = text.removesuffix(reading.regnal)
        for cut in range(reading.shortest_ruler, len(stem)):
            if numeral := reading.regnal_numbers.get(stem[cut:]):
                return Word(typed[:cut], stem[:cut], code), _latin(
                    typed[cut:], numeral, Kind.SUFFIX
                )
    if code != LATIN:
        is_initial = text in reading.initials and (has_dot or len(text) == 1)
        if is_initial:
            return (_initial(typed, text, code),)
        # Where a script's initials are the names of Latin letters, its own letter may be one too.
        is_letter = has_dot and len(text) == 1 and not language(code).own_names.whole
        return (Word(typed, text, code, Kind.INITIAL if is_letter else Kind.PLAIN),)
    has_no_vowel = set(text).isdisjoint(reading.vowels) and len(text) <= 3 and text.isascii()
    if text.isalpha() and text.isascii() and (len(text) == 1 or has_no_vowel):
        titles = _titles()
        known = titles.anywhere, titles.leading, titles.trailing, reading.vowelless, reading.saint
        if len(text) == 1 or not any(text in words for words in known):
            shown = [typed] if len(text) == 1 else text.upper()
            return tuple(map(_latin, shown, text, repeat(Kind.INITIAL)))
    word = _latin(typed, reading.saint.get(text, text))
    return (word._replace(forms=(*word.forms, *_without_article(text))),)


def _without_article(text: str) -> list[Form]:
    """Aldawsari is Dawsari, but Albright is not Bright."""
    found = _WITH_ARTICLE.fullmatch(text)
    if not found:
        return []
    whole, stem = word_counts([text, found[1]])
    return [Form(found[1], _BARE)] if whole <= min(stem, _FEW) else []


def _latin(typed: str, text: str, kind: Kind = Kind.PLAIN) -> Word:
    return Word(typed, text, LATIN, kind, (Form(text),))


def _initial(typed: str, text: str, code: str) -> Word:
    """У stands for U, and also for W, which is written so."""
    own = language(code)
    written = (latin for latin, letter in own.writing.letters.items() if letter.lower() == text)
    letters = dict.fromkeys(each.lower() for each in (own.reading.initials[text], *written))
    return Word(typed, next(iter(letters)), LATIN, Kind.INITIAL, tuple(map(Form, letters)))


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    for run in _RUN.finditer("".join(map(_class, text))):
        typed, mark = text[run.start() : run.end(1)], run[3]
        if tokens and not tokens[-1].mark and _is_prefix(tokens[-1].word, typed):
            typed = f"{tokens.pop().word.typed} {typed}"
            joined = _words(typed.replace(" ", ""), False)
            tokens += [_Token(word._replace(typed=typed), mark) for word in joined]
        else:
            tokens += [_Token(word, mark) for word in _words(typed, mark == ".")]
    return tokens


def _is_prefix(word: Word, following: str) -> bool:
    """Models read عبد الله as one word. Words in Latin letters are joined as the need arises."""
    is_listed = word.language != LATIN and word.text in language(word.language).reading.prefixes
    return is_listed and _language_of(following[0]) == word.language


def _is_degree(word: Word) -> bool:
    """After a full name, MEng is one. Meng is a name."""
    return word.text in _titles().trailing and not word.typed.istitle()


def _title_places(tokens: Sequence[_Token]) -> set[int]:
    titles = _titles()
    # As typed where that differs, since an initial's text is its Latin letter.
    texts = [
        normalize(word.typed).rstrip(".") + mark.strip(".")
        if word.kind is Kind.INITIAL
        else word.text
        for word, mark in tokens
    ]
    places: set[int] = set()
    for start, text in enumerate(texts):
        for phrase in titles.anywhere.get(text, ()):
            if texts[start : start + len(phrase)] == phrase:
                places.update(range(start, start + len(phrase)))
                break
    for place, text in enumerate(texts[:-1]):
        if place not in places:
            if text not in titles.leading or tokens[place].word.kind is not Kind.PLAIN:
                break
            places.add(place)
    for place in range(len(texts) - 1, 1, -1):
        if not _is_degree(tokens[place].word):
            break
        places.add(place)
    return places


def _marked(tokens: Sequence[_Token], is_start: bool) -> list[Word]:
    """Tell the titles, articles and particles. `is_start` is whether the tokens begin a name."""
    asides, words = _title_places(tokens), []
    for place, (word, mark) in enumerate(tokens):
        is_last = place == len(tokens) - 1
        if place in asides or (
            mark == "-" and not is_last and _has_article(f"{word.text}-{tokens[place + 1][0].text}")
        ):
            word = word._replace(kind=Kind.ASIDE)
        elif word.text in PARTICLES and not is_last:
            # Al Gore and Du Xiao Ming begin with names.
            is_first = is_start and not place
            if word.text in _ENGLISH.articles and not (is_first and len(tokens) == 2):
                word = word._replace(kind=Kind.ASIDE)
            elif not is_first:
                word = word._replace(kind=Kind.PARTICLE)
        words.append(word)
    return words


def _in_order(text: str) -> list[Word]:
    """With "SURNAME, Given" turned round, so that the words that may be joined are neighbours."""
    first, *rest = map(_tokens, _COMMA.split(text))
    words: list[Word] = []
    for tokens in rest:
        if (words or len(first) > 1) and all(_is_degree(word) for word, _ in tokens):
            words += [word._replace(kind=Kind.ASIDE) for word, _ in tokens]
        else:
            words += _marked(tokens, not words)
    surname = _marked(first, not rest)
    return words + surname if any(map(is_telling, words)) else surname + words


def _tidied(name: str) -> str:
    name = html.unescape(_MARKUP.sub(" ", name))
    if name.isascii() and name.isprintable():
        return name.replace("`", "'")
    name = unicodedata.normalize("NFC", "".join(map(plain_form, name)))
    # This mark repeats the character before it.
    name = re.sub("(.)々", r"\1\1", name)
    reading = language(next(iter(languages_of(name)), LATIN)).reading
    name = reading.mend(name)
    if reading.written_in:
        # A conjunction may also be part of a name, as 和 is.
        name = reading.written_in.sub(
            lambda found: found[0] if found[0] in reading.conjunctions else f" {found[0]} ", name
        )
    return name


def is_telling(word: Word) -> bool:
    """Whether a name is the poorer for the lack of this word."""
    return word.kind is Kind.PLAIN or word.kind is Kind.INITIAL


def _with_a_name(words: Iterable[Word]) -> Words:
    """Where there is nothing else, titles and suffixes are the name."""
    found = tuple(words)
    if any(word.kind is Kind.PLAIN for word in found):
        return found
    return tuple(w if w.kind is Kind.INITIAL else w._replace(kind=Kind.PLAIN) for w in found)


def cut(name: str) -> list[Words]:
    """A name's words. A cell that gives the name twice, as in 张伟 (Zhang Wei), has both."""
    text = _tidied(name[:LONGEST_NAME])
    remarks = [_in_order(remark) for remark in _BRACKETS.findall(text)]
    words = _in_order(_BRACKETS.sub(" ", text) if remarks else text)
    asides = [word._replace(kind=Kind.ASIDE) for remark in remarks for word in remark]
    found = [words + asides]
    found += [
        r for r in remarks if len(r) > 1 or (r and words and r[0].language != words[0].language)
    ]
    if not text.isascii():
        runs = [list(run) for _, run in groupby(words, lambda word: word.language)]
        if len(runs) == 2:
            found += [run for run in runs if sum(word.kind is Kind.PLAIN for word in run) > 1]
    return [_with_a_name(each) for each in found if each]
