"""Judge a name's origin: the language by whose rules it is read.

A linear classifier scores the runs of letters in a name's clues. A clue is one of its words,
between marks that tell a surname from a given name.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..decoding.vocabulary import Ids, by_length

# The origins of the bundled models.
ORIGINS = tuple(
    """
    en de fr es pt it nl sv da no fi lt pl cs hu ro hr ru el tr ar fa he hi ja ko zh th vi id
    """.split()
)
# Languages that are no origin, under the one that reads them best.
NEAREST = {
    code: origin
    for origin, codes in {
        "es": "ca gl eu", "nl": "af fy", "no": "nb nn is", "da": "fo", "fi": "et", "lt": "lv",
        "cs": "sk", "hr": "sr bs sl mk sq", "ru": "uk be bg ka hy kk", "tr": "az", "fa": "ps",
        "hi": "bn ur pa gu mr ne ta te kn ml si", "id": "ms", "en": "ga cy gd", "zh": "yue",
    }.items()
    for code in codes.split()
}  # fmt: skip
# The endings of surnames that only women bear, by origin.
FEMININE_ENDINGS = {
    "ru": ("ova", "eva", "aya", "aia"),
    "cs": ("ova", "ová", "ska", "ská"),
    "pl": ("ska", "cka"),
    "no": ("dottir", "dóttir"),
    "lt": ("iene", "aite", "yte"),
}

# A weight of 1 in the table is this much in log-odds.
STEP = 1 / 16
_RUNS = (2, 3, 4, 5)
# What a country adds to the log-odds of its commonest origin, and of its others.
_FIRST_BOOST, _OTHER_BOOST = 6.0, 5.0
# Clues whose weights are gathered at once, which bounds the memory for them.
_SLICE = 2048

Clues = Sequence[str]


def origin_code(tag: str) -> str:
    """The origin that a language tag such as fr-CA or sk stands for, if it is one."""
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return NEAREST.get(code, code)


def clue(word: str, is_surname: bool) -> str:
    """A word as the classifier reads it."""
    return f"[{word}]" if is_surname else f"<{word}>"


def features(clues: Clues, rows: int) -> Iterator[tuple[Ids, NDArray[np.uint32]]]:
    """Clues of one length at a time: their indices, and their rows [clues, features] of a table.

    A feature is a short run of letters, or the whole clue. Row 0 is kept for the origins' priors.
    """
    for length, indices in by_length(clues):
        for start in range(0, len(indices), _SLICE):
            batch = indices[start : start + _SLICE]
            points = np.array([clues[i] for i in batch.tolist()], f"U{length}").view(np.uint32)
            hashes = points = points.reshape(len(batch), length)
            found = []
            for run in range(2, length + 1):
                hashes = hashes[:, :-1] * np.uint32(1_000_003) + points[:, run - 1 :]
                if run in _RUNS or run == length:
                    found.append(hashes)
            # Multiplying moves what every letter added into the high bits.
            mixed = np.concatenate(found, 1) * np.uint32(2_654_435_761) >> np.uint32(12)
            yield batch, 1 + mixed % np.uint32(rows - 1)


class OriginClassifier:
    """`weights` [rows, origins] are whole steps, so a name's sum is exact in any batch."""

    def __init__(self, origins: Sequence[str], weights: NDArray[np.int8]) -> None:
        self.origins, self.weights = list(origins), weights

    def log_odds(
        self, names: Sequence[Clues], countries: Sequence[tuple[str, ...]] = ()
    ) -> NDArray[np.float64]:
        """[names, origins], up to a constant. `countries` has each one's usual origins, if any."""
        distinct = {text: i for i, text in enumerate(dict.fromkeys(chain.from_iterable(names)))}
        evidence = np.empty((len(distinct), len(self.origins)), np.int32)
        for batch, rows in features(list(distinct), len(self.weights)):
            evidence[batch] = self.weights.take(rows.T, 0).sum(0, dtype=np.int16)
        counts = np.fromiter(map(len, names), np.int64, len(names))
        order = np.fromiter(map(distinct.__getitem__, chain.from_iterable(names)), np.int64)
        totals = np.add.reduceat(evidence[order], counts.cumsum() - counts)
        log_odds = (totals + self.weights[0]) * STEP
        if any(countries):
            boosts = {usual: self._boosts(usual) for usual in set(countries)}
            log_odds += np.array([boosts[usual] for usual in countries])
        return log_odds

    def chances(
        self, names: Sequence[Clues], countries: Sequence[tuple[str, ...]] = ()
    ) -> NDArray[np.float64]:
        """[names, origins], each row summing to 1."""
        log_odds = self.log_odds(names, countries)
        odds = np.exp(log_odds - log_odds.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)

    def _boosts(self, usual: tuple[str, ...]) -> list[float]:
        boosts = dict.fromkeys(usual, _OTHER_BOOST) | dict.fromkeys(usual[:1], _FIRST_BOOST)
        return [boosts.get(origin, 0.0) for origin in self.origins]

    def judge(self, names: Sequence[Clues], countries: Sequence[tuple[str, ...]] = ()) -> list[int]:
        """Each name's likeliest origin, counted from 1 as in a tag."""
        return (self.log_odds(names, countries).argmax(1) + 1).tolist() if names else []
