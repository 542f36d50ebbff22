"""Several networks as one: each proposes spellings, and all of them score every proposal."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..settings import PAD
from .engine import BEAM, Alignment, Engine, Guess, Spellings, narrow_guess, rank, widen
from .vocabulary import Floats, Ids

# One member's veto is bounded: CTC gives no probability at all to a spelling that does not fit.
LEAST_LOG_PROB = -50.0


class EnsembleEngine:
    """The members share one vocabulary. A spelling's log-probability is the mean of theirs."""

    def __init__(self, members: Sequence[Engine]) -> None:
        self.members = members
        self.batch_characters = members[0].batch_characters

    def encode(self, ids: Ids, tags: Ids) -> list[Any]:
        return [member.encode(ids, tags) for member in self.members]

    def select(self, state: list[Any], rows: Ids) -> list[Any]:
        return [m.select(part, rows) for m, part in zip(self.members, state, strict=True)]

    def guess(self, state: list[Any]) -> Guess:
        return narrow_guess(self, state)

    def near(self, state: list[Any], margin: float) -> Spellings:
        return self.search(state, BEAM)

    def search(self, state: list[Any], width: int) -> Spellings:
        proposals = []
        for member, part in zip(self.members, state, strict=True):
            spellings, log_probs = member.search(part, width)
            proposals.append(np.where(log_probs[..., None] > -np.inf, spellings, PAD))
        length = max(spellings.shape[-1] for spellings in proposals)
        pooled = np.concatenate([widen(spellings, length) for spellings in proposals], 1)
        # Members mostly agree, so score each distinct proposal once.
        pooled, distinct = rank(pooled, np.zeros(pooled.shape[:2], np.float32))
        counts = (distinct == 0).sum(1)
        log_probs = np.full_like(distinct, -np.inf)
        for count in np.unique(counts[counts > 0]):
            rows = np.flatnonzero(counts == count)
            log_probs[rows, :count] = self.score(self.select(state, rows), pooled[rows, :count])
        pooled, log_probs = rank(pooled, log_probs)
        return Spellings(pooled[:, :width], log_probs[:, :width])

    def score(self, state: list[Any], spellings: Ids) -> Floats:
        scores = [m.score(part, spellings) for m, part in zip(self.members, state, strict=True)]
        return np.maximum(scores, LEAST_LOG_PROB).mean(0, dtype=np.float32)

    def align(self, state: list[Any], spelling: Ids) -> Alignment | None:
        """That of the first member which has attention."""
        found = (m.align(part, spelling) for m, part in zip(self.members, state, strict=True))
        return next(filter(None, found), None)
