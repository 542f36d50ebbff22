"""A model's typical errors: the differences from the reference that it makes most often."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any
from unicodedata import normalize

from rapidfuzz.distance import Levenshtein


def typical_errors(
    accepted: Mapping[str, Sequence[str]], texts: Sequence[str], count: int = 5
) -> list[dict[str, Any]]:
    """Each difference with how many names have it, and the example that has least else wrong."""
    found = defaultdict(list)
    for (name, wanted), text in zip(accepted.items(), texts, strict=True):
        distance, reference = min((Levenshtein.distance(text, other), other) for other in wanted)
        edits = SequenceMatcher(None, text, reference).get_opcodes()
        differences = {(text[a:b], reference[c:d]) for op, a, b, c, d in edits if op != "equal"}
        for difference in differences:
            found[difference].append((distance, normalize("NFC", name), text, reference))
    commonest = sorted(found.items(), key=lambda item: (-len(item[1]), item[0]))[:count]
    return [
        {
            "wrote": wrote,
            "wanted": wanted,
            "names": len(cases),
            "example": min(cases, key=lambda case: case[0])[1:],
        }
        for (wrote, wanted), cases in commonest
    ]
