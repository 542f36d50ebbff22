"""Words and their forms."""

from enum import Enum, auto
from typing import NamedTuple

from ...runtime.languages.english import ENGLISH

LATIN = ENGLISH.code


class Kind(Enum):
    """What a word is to its name."""

    PLAIN = auto()
    # A title, an article or a remark in brackets, which the other name need not have.
    ASIDE = auto()
    # Such as van and bin, which are often left out.
    PARTICLE = auto()
    INITIAL = auto()
    # Jr., Sr. or a regnal number, which tell one bearer from another.
    SUFFIX = auto()


class Form(NamedTuple):
    """A word in a to z. One in a script that is not ours stays as it is."""

    latin: str
    # From 0 to 1: how usual it is, beside the word's other forms.
    weight: float = 1.0
    # If a model wrote it: the letters that it read, and the log-probability that it gave.
    letters: str = ""
    log_prob: float = 0.0
    # Whether it is another name for its word, as Bill is for William.
    is_nickname: bool = False


class Word(NamedTuple):
    """A word of a name. A hyphen parts words as a space does."""

    typed: str
    # Without case and accents. That of an initial or a suffix is in Latin letters.
    text: str
    language: str
    kind: Kind = Kind.PLAIN
    # The likeliest first. A word that a model must spell has none until a `Lexicon` gives them.
    forms: tuple[Form, ...] = ()
    # Whether it is read as part of a native's own name, so that rules give all of its forms.
    is_own: bool = False
    # The chance that it is rightly read so.
    trust: float = 1.0
    # Whether it is read by its sound, though its name can also be read as a native's own.
    may_be_own: bool = False


# One way to read a name.
Words = tuple[Word, ...]


def usual_forms(word: Word) -> list[Form]:
    """Those that are likely enough to give it its initial."""
    return [form for form in word.forms[:3] if form.weight >= 0.6]
