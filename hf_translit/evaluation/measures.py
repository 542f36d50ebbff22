"""Accuracy and error rates of spellings, with several references per name."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from unicodedata import normalize

from rapidfuzz.distance import Indel, Levenshtein


def _alternates(prediction: str, reference: str, pairs: set[tuple[str, str]]) -> bool:
    if len(prediction) != len(reference):
        return False
    differing = [(a, b) for a, b in zip(prediction, reference, strict=True) if a != b]
    return len(differing) <= 2 and pairs.issuperset(differing)


def measure(
    predictions: Sequence[str],
    references: Sequence[Sequence[str]],
    alternations: Iterable[str] | None,
) -> dict[str, float | None]:
    """All measures as fractions. `acc_act` is None without the rows of an alternation table."""
    if not predictions:
        raise ValueError("There are no predictions to measure.")
    pairs = {pair for row in alternations or () for pair in permutations(row, 2)}
    right = accepted = edits = length = 0
    f_scores = 0.0
    for number, (text, texts) in enumerate(zip(predictions, references, strict=True), 1):
        if text is None or not texts or not all(texts):
            raise ValueError(
                f"Name {number} lacks a prediction or a reference, or has an empty one."
            )
        if text not in texts:
            text, texts = normalize("NFC", text), [normalize("NFC", other) for other in texts]
        if text in texts:
            right += 1
            length += len(text)
            continue
        accepted += any(_alternates(text, other, pairs) for other in texts)
        # Ties go to the longer reference, so that their order makes no difference.
        distance, size = min((Levenshtein.distance(text, other), -len(other)) for other in texts)
        edits += distance
        length -= size
        # NEWS takes the reference nearest by insertions and deletions, and then
        # F = 2 LCS / (sum of lengths) = 1 - distance / (sum of lengths).
        distance, size = min((Indel.distance(text, other), -len(other)) for other in texts)
        f_scores += 1 - distance / (len(text) - size)
    count = len(predictions)
    return {
        "acc": right / count,
        "acc_act": None if alternations is None else (right + accepted) / count,
        "wer": 1 - right / count,
        "cer": edits / length,
        "mean_f": (right + f_scores) / count,
    }
