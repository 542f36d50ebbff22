"""What the compiler weighs a record against: known people's names, and the bundled models."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from ...runtime.established.tables import Person, latin_keys
from ...runtime.languages.english import ENGLISH, LATIN
from ...runtime.languages.folding import plain
from ...runtime.languages.registry import language
from ...runtime.loading import load_speller
from ...runtime.transliterator import Transliterator
from ...service.catalogue import serving
from ..sources.people import real_people
from ..sources.registry import corpus_lines
from .mentions import latin_key, native_key

# A rarer word is not worth spelling, to see which places it could be taken for.
_COMMON = 5
# From this count, its second and third spellings matter too.
_VERY_COMMON = 100


@cache
def known_people() -> dict[str, Person]:
    """name2nat's full names by their keys. What namesakes disagree on is left blank."""
    people: dict[str, Person] = {}
    for name, country in real_people():
        if " " not in name or re.search(r"[\d,()]", name):
            continue
        has_accents = not name.isascii() and any(c > "\x7f" and LATIN.holds(c) for c in name)
        person = Person(country, name if has_accents else "")
        for key in filter(str.isascii, latin_keys(name)):
            other = people.setdefault(key, person)
            if other != person:
                people[key] = Person(*(a * (a == b) for a, b in zip(other, person, strict=True)))
    return people


@cache
def word_counts() -> Counter[str]:
    """How many of those names have each word."""
    return Counter(word for key in known_people() for word in set(key.split()) if word.isalpha())


def with_apostrophes() -> dict[str, str]:
    """By their keys, the words that most of their bearers write with an apostrophe."""
    names = (name for name, _ in real_people() if "'" in name)
    found = Counter(w for name in names for w in re.findall(r"[a-z]+'[a-z']+", plain(name.lower())))
    words = {word.replace("'", ""): word for word, _ in reversed(found.most_common())}
    return {key: word for key, word in words.items() if 2 * found[word] > word_counts()[key]}


@cache
def listed_names() -> dict[str, list[str]]:
    """The keys of Wikidata's given names and surnames, each with its forms in other scripts."""
    names: dict[str, list[str]] = defaultdict(list)
    for line in corpus_lines("rigour", "persons.txt"):
        forms = line.partition(" => ")[0].split(", ")
        others = [form for form in forms if not any(map(LATIN.holds, form[:2]))]
        for form in forms:
            if form not in others:
                names[latin_key(form)] += others
    return dict(names)


def model_spellings(code: str, names: Iterable[str], count: int = 1) -> dict[str, list[str]]:
    """How the bundled model into a language writes each name by its sound alone, best first."""
    speller, distinct = load_speller(serving(ENGLISH.code, code)[0].folder), sorted(set(names))
    answers = Transliterator(speller, count, established=False).answers(distinct)
    found = ([text for text, _ in answer.candidates] for answer in answers)
    return dict(zip(distinct, found, strict=True))


def looks_native(text: str, code: str) -> bool:
    """Whether a spelling could be taken for the own name of one of the language's people."""
    read = language(code).own_names.whole
    name = read([text], text) if read else None
    return bool(name and name.needed_certainty)


@cache
def names_spelled_as(code: str) -> dict[str, Counter[str]]:
    """For a spelling's key, the common name words that the model writes so, with their counts."""
    counts = word_counts()
    words = [word for word, count in counts.items() if count >= _COMMON and len(word) > 1]
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for word, [text] in model_spellings(code, words).items():
        found[native_key(text, code)][word] = counts[word]
    commonest = (word for word in words if counts[word] >= _VERY_COMMON)
    for word, texts in model_spellings(code, commonest, 3).items():
        for rank, text in enumerate(texts, 1):
            found[native_key(text, code)].setdefault(word, counts[word] // rank)
    return dict(found)
