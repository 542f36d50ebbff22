"""What a language's module says of the ways in which its own people's names are romanised."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import NamedTuple

from ..records import Form

# Latin spellings, each with the chance that it means this word if it stands where this would.
Spellings = Mapping[str, float]
_MOST_FORMS = 32


class Part(NamedTuple):
    """A surname or a given name."""

    text: str
    forms: tuple[Form, ...]


@dataclass(frozen=True)
class Romanisations:
    """One language's."""

    # From a name's words in the language's script to each way to read it as a native's own.
    read: Callable[[Sequence[str]], Iterable[list[Part]]]
    # For a syllable in Latin letters, the others that may stand for the same one.
    siblings: Callable[[], Mapping[str, frozenset[str]]] = dict
    # Whether a word in Latin letters can be a surname.
    is_surname: Callable[[str], bool] = lambda word: False


def as_forms(*spellings: Spellings, most: int = _MOST_FORMS) -> tuple[Form, ...]:
    """The likeliest of all these spellings, each with its highest weight."""
    best: dict[str, float] = {}
    for each in spellings:
        for latin, weight in each.items():
            best[latin] = max(weight, best.get(latin, 0))
    ranked = sorted(best.items(), key=lambda item: (-item[1], item[0]))
    return tuple(Form(*item) for item in ranked[:most] if item[0])


def combined(syllables: Iterable[Spellings], weight: float = 1.0) -> dict[str, float]:
    """The spellings of a word, from those of its syllables."""
    words: dict[str, float] = {}
    for choice in product(*(each.items() for each in syllables)):
        latin = "".join(text for text, _ in choice)
        words[latin] = max(weight * prod(share for _, share in choice), words.get(latin, 0))
    return words
