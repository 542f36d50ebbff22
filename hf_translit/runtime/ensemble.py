"""Several networks as one: each proposes spellings, and all of them score every proposal."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .engine import BEAM, Engine, Guess, narrow_guess, rank, widen
from .settings import EOS, PAD, Role
from .vocabulary import Floats, Ids

# One member's veto is bounded: CTC gives no probability at all to a spelling that does not fit.
_LEAST_LOG_PROB = -50.0


class EnsembleEngine:
    """The members share one vocabulary. A spelling's log-probability is the mean of theirs."""

    def __init__(self, members: Sequence[Engine]) -> None:
        self.members = members

    def encode(self, ids: Ids, roles: Ids) -> list[Any]:
        return [member.encode(ids, roles) for member in self.members]

    def select(self, state: list[Any], rows: Ids) -> list[Any]:
        return [m.select(part, rows) for m, part in zip(self.members, state, strict=True)]

    def guess(self, state: list[Any]) -> Guess:
        return narrow_guess(self, state)

    def search(self, state: list[Any], width: int) -> tuple[Ids, Floats]:
        proposals = []
        for member, part in zip(self.members, state, strict=True):
            spellings, log_probs = member.search(part, width)
            proposals.append(spellings * (log_probs > -np.inf)[..., None])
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
        return pooled[:, :width], log_probs[:, :width]

    def score(self, state: list[Any], spellings: Ids) -> Floats:
        scores = [m.score(part, spellings) for m, part in zip(self.members, state, strict=True)]
        return np.maximum(scores, _LEAST_LOG_PROB).mean(0, dtype=np.float32)


class RescoredEngine:
    """Shifts probability among an engine's spellings, towards those that look like real names.

    The language model is an attention network whose source is blank. A state also holds what
    keeps the probability of a word's `BEAM` likeliest spellings the same in total.
    """

    def __init__(self, engine: Engine, language_model: Engine, weight: float) -> None:
        self.engine, self.language_model, self.weight = engine, language_model, weight

    def _bonus(self, spellings: Ids) -> Floats:
        blank = np.full((len(spellings), 1), EOS), np.full(len(spellings), Role.NONE)
        log_probs = self.language_model.score(
            self.language_model.encode(*blank), widen(spellings, spellings.shape[-1] + 1)
        )
        # Per character, or the shortest spelling would always gain.
        return (self.weight * log_probs / ((spellings != PAD).sum(-1) + 1)).astype(np.float32)

    def encode(self, ids: Ids, roles: Ids) -> tuple[Any, Floats]:
        state = self.engine.encode(ids, roles)
        spellings, log_probs = self.engine.search(state, BEAM)
        log_probs = np.maximum(log_probs, _LEAST_LOG_PROB)
        before, after = np.logaddexp.reduce([log_probs, log_probs + self._bonus(spellings)], -1)
        return state, (before - after)[:, None]

    def select(self, state: tuple[Any, Floats], rows: Ids) -> tuple[Any, Floats]:
        return self.engine.select(state[0], rows), state[1][rows]

    def guess(self, state: tuple[Any, Floats]) -> Guess:
        return narrow_guess(self, state)

    def search(self, state: tuple[Any, Floats], width: int) -> tuple[Ids, Floats]:
        spellings, log_probs = self.engine.search(state[0], max(width, BEAM))
        spellings, log_probs = rank(spellings, self._shift(state, spellings, log_probs))
        return spellings[:, :width], log_probs[:, :width]

    def score(self, state: tuple[Any, Floats], spellings: Ids) -> Floats:
        return self._shift(state, spellings, self.engine.score(state[0], spellings))

    def _shift(self, state: tuple[Any, Floats], spellings: Ids, log_probs: Floats) -> Floats:
        return np.minimum(log_probs + self._bonus(spellings) + state[1], 0)
