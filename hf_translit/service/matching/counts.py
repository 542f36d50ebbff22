"""How common a word is among known people's names."""

import math
from collections.abc import Sequence
from functools import cache

from ...runtime.errors import TranslitError
from ...runtime.established.tables import Tables, tables_in
from ..catalogue import directions
from .records import LATIN

_PEOPLE = 1_000_000
# A word of fewer people than this is no rarer, so that no score depends on one known person.
_FEWEST = 5


@cache
def _tables() -> Tables:
    """Those of any model into English, since they all share the counts of words."""
    tables = tables_in(next(entry.folder for entry in directions() if entry.target == LATIN))
    if tables is None:
        raise TranslitError("The bundled tables are missing. Install hf-translit again.")
    return tables


def word_counts(words: Sequence[str]) -> list[int]:
    """How many known people have each Latin word in their names."""
    return _tables().word_counts(words)


def rarities(words: Sequence[str]) -> list[float]:
    """Minus the log of the share of known people with each Latin word in their names."""
    return [math.log(_PEOPLE / max(count, _FEWEST)) for count in word_counts(words)]
