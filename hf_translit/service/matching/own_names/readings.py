"""Every reading of a name. A language's romanisations are one module, and a line below."""

from collections.abc import Iterator, Mapping

from ....runtime.established.tables import name_key
from ....runtime.languages.chinese import CHINESE
from ....runtime.languages.korean import KOREAN
from ....runtime.languages.registry import language, languages_of
from ....runtime.languages.russian import RUSSIAN
from ..lexicon import model
from ..records import LATIN, Kind, Word, Words
from ..words import cut
from . import chinese, korean, russian
from .base import as_forms, combined

_BY_LANGUAGE = {
    CHINESE.code: chinese.ROMANISATIONS,
    KOREAN.code: korean.ROMANISATIONS,
    RUSSIAN.code: russian.ROMANISATIONS,
}
# Another system's syllable may as well be another syllable in the same system.
_SIBLING = 0.88
_MOST_SYLLABLES = 3
_WELL_KNOWN, _HARDLY = 0.5, 0.4


def _may_be_a_syllable(word: Word, code: str) -> bool:
    """The И of Ван И has no dot, and so need not be an initial."""
    if word.kind is Kind.INITIAL:
        return len(word.typed) == 1 and language(code).script.holds(word.typed)
    return word.language == code and word.kind is Kind.PLAIN


def _own_text(word: Word) -> str:
    return word.typed.lower() if word.kind is Kind.INITIAL else word.text


def _as_own(words: Words) -> Iterator[Words]:
    for code, romanisations in _BY_LANGUAGE.items():
        own = [word for word in words if _may_be_a_syllable(word, code)]
        if own:
            others = [word for word in words if word not in own]
            for parts in romanisations.read(list(map(_own_text, own))):
                if all(part.forms for part in parts):
                    yield (
                        *(Word(p.text, p.text, code, Kind.PLAIN, p.forms, True) for p in parts),
                        *others,
                    )


def _as_foreign(words: Words) -> Words:
    """张伟 could be a foreign word, but it hardly ever is."""
    named = [word for word in words if word.kind is Kind.PLAIN]
    code = named[0].language if named else LATIN
    rule, speller = language(code).own_names.whole, model(code, LATIN)
    own = rule and speller and rule([w.text for w in named], speller.settings.source_letters)
    trust = _HARDLY if own and own.needed_certainty >= 1 else 1.0
    return tuple(word._replace(trust=trust, may_be_own=True) for word in words)


def readings(name: str) -> list[Words]:
    """A name's words as they stand, and as a native person's own."""
    found = cut(name)
    if name.isascii():
        return found
    own = [reading for words in found for reading in _as_own(words)]
    return [*map(_as_foreign, found), *own] if own else found


def established(name: str) -> list[Words]:
    """The Latin names that a well-known person is known by, such as Jackie Chan for 成龙."""
    code = next(iter(languages_of(name)), LATIN)
    speller = model(code, LATIN)
    if not (speller and speller.tables):
        return []
    [records] = speller.tables.records([name_key(name, language(code).reading)])
    known = (
        each
        for each in records
        if each.kind == "person" and each.chance * each.trust >= _WELL_KNOWN
    )
    return [words for record in known for words in cut(record.text)]


def _syllables(text: str, known: Mapping[str, frozenset[str]]) -> list[list[str]]:
    """The ways to cut a word into one syllable or two."""
    if text in known:
        return [[text]]
    halves = ([text[:cut], text[cut:]] for cut in range(1, len(text)))
    return [each for each in halves if each[0] in known and each[1] in known]


def respelled(words: Words) -> Iterator[Words]:
    """A Chinese or Korean name in Latin letters, with its forms in the other romanisations."""
    named = [word for word in words if word.kind is not Kind.ASIDE]
    if not 2 <= len(named) <= _MOST_SYLLABLES or any(word.language != LATIN for word in named):
        return
    for romanisations in _BY_LANGUAGE.values():
        for surname, given in (named[0], named[1:]), (named[-1], named[:-1]):
            if not romanisations.is_surname(surname.text):
                continue
            siblings = romanisations.siblings()
            texts = [word.text for word in given]
            cuts = [texts] if len(given) > 1 else _syllables(texts[0], siblings)
            if cuts and all(text in siblings for text in [surname.text, *cuts[0]]):
                whole = Word(" ".join(word.typed for word in given), "".join(texts), LATIN)
                yield _with(surname, [[surname.text]], siblings), _with(whole, cuts, siblings)


def _with(word: Word, cuts: list[list[str]], siblings: Mapping[str, frozenset[str]]) -> Word:
    spellings = (
        combined(dict.fromkeys(siblings[each], _SIBLING) | {each: 1.0} for each in syllables)
        for syllables in cuts
    )
    return word._replace(kind=Kind.PLAIN, forms=as_forms(*spellings), is_own=True)
