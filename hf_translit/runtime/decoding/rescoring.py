"""Shift probability among an engine's spellings, by what other kinds of model think of them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..settings import EOS, PAD, Role
from .engine import (
    BEAM,
    Alignment,
    Engine,
    Guess,
    Spellings,
    encode_spellings,
    narrow_guess,
    rank,
    widen,
)
from .ensemble import LEAST_LOG_PROB
from .vocabulary import Floats, Ids

# A judge goes from words [batch, length] and spellings [batch, beams, length] to bonuses
# [batch, beams].
Judge = Callable[[Ids, Ids], Floats]


def looks_like_a_name(language_model: Engine, weight: float) -> Judge:
    """The language model is an attention network whose source is blank."""

    def judge(words: Ids, spellings: Ids) -> Floats:
        blank = language_model.encode(np.full((len(words), 1), EOS), np.full(len(words), Role.NONE))
        log_probs = language_model.score(blank, widen(spellings, spellings.shape[-1] + 1))
        # Per character, or the shortest spelling would always gain.
        return (weight * log_probs / ((spellings != PAD).sum(-1) + 1)).astype(np.float32)

    return judge


def leads_back(reverse_model: Engine, weight: float) -> Judge:
    """How likely the word is, read back from the spelling."""

    def judge(words: Ids, spellings: Ids) -> Floats:
        wanted = np.where(words == EOS, PAD, words).repeat(spellings.shape[1], 0)[:, None]
        state = encode_spellings(reverse_model, spellings.reshape(len(wanted), -1))
        log_probs = reverse_model.score(state, wanted)[:, 0]
        bonus = weight * np.maximum(log_probs, LEAST_LOG_PROB)
        return bonus.astype(np.float32).reshape(spellings.shape[:2])

    return judge


class State(NamedTuple):
    """The inner engine's state, with what the judges need."""

    inner: Any
    words: Ids
    # [batch, 1]: keeps the probability of a word's `BEAM` likeliest spellings the same in total.
    offset: Floats


class RescoredEngine:
    """An engine whose log-probabilities each judge adds its bonus to."""

    def __init__(self, engine: Engine, judges: Sequence[Judge]) -> None:
        self.engine, self.judges = engine, judges
        self.batch_characters = engine.batch_characters

    def _bonus(self, words: Ids, spellings: Ids) -> Floats:
        return np.sum([judge(words, spellings) for judge in self.judges], 0)

    def encode(self, ids: Ids, tags: Ids) -> State:
        inner = self.engine.encode(ids, tags)
        spellings, log_probs = self.engine.search(inner, BEAM)
        log_probs = np.maximum(log_probs, LEAST_LOG_PROB)
        before, after = np.logaddexp.reduce(
            [log_probs, log_probs + self._bonus(ids, spellings)], -1
        )
        return State(inner, ids, (before - after)[:, None])

    def select(self, state: State, rows: Ids) -> State:
        return State(self.engine.select(state.inner, rows), state.words[rows], state.offset[rows])

    def guess(self, state: State) -> Guess:
        return narrow_guess(self, state)

    def near(self, state: State, margin: float) -> Spellings:
        return self.search(state, BEAM)

    def search(self, state: State, width: int) -> Spellings:
        spellings, log_probs = self.engine.search(state.inner, width)
        return rank(spellings, self._shift(state, spellings, log_probs))

    def score(self, state: State, spellings: Ids) -> Floats:
        return self._shift(state, spellings, self.engine.score(state.inner, spellings))

    def align(self, state: State, spelling: Ids) -> Alignment | None:
        return self.engine.align(state.inner, spelling)

    def _shift(self, state: State, spellings: Ids, log_probs: Floats) -> Floats:
        return np.minimum(log_probs + self._bonus(state.words, spellings) + state.offset, 0)
