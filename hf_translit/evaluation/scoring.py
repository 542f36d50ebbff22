"""Score a model on names with their accepted spellings."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np

from ..data.alternation import alternation_rows
from ..runtime.speller import Speller
from ..runtime.transliterator import Transliterator
from .measures import measure


def calibration_error(scores: Sequence[float], right: Sequence[bool], bins: int = 10) -> float:
    """The expected calibration error, over bins of equal width."""
    places = np.minimum((np.array(scores) * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(places, np.subtract(scores, right))).sum() / len(scores))


def score_model(speller: Speller, accepted: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The metric's measures, top-5 accuracy and calibration error, as users get the names."""
    results = Transliterator(speller, top_k=5)(accepted)
    texts = [[result["transliteration_text"] for result in found] for found in results]
    references = list(accepted.values())
    right = [found[0] in wanted for found, wanted in zip(texts, references, strict=True)]
    in_top = [not set(found).isdisjoint(w) for found, w in zip(texts, references, strict=True)]
    table = alternation_rows(None, chain.from_iterable(references))
    return {
        "names": len(texts),
        **measure([found[0] for found in texts], references, table),
        "top5": sum(in_top) / len(texts),
        "ece": calibration_error([found[0]["score"] for found in results], right),
    }
