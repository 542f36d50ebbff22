"""What decoding asks of a network, whatever runs it.

A *word* is what a network reads, and a *spelling* what it writes. A word's *tag* tells its role and
origin (see `Settings.origins`). A *state* is a batch of words as an engine has read them, and a
*beam* is one of the places that a search keeps for a word's spellings.
"""

import math
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ..settings import EOS, PAD, Role
from .vocabulary import Floats, Ids

# The beams of a search for a word's answer.
BEAM = 4
_HALF = math.log(0.5)


class Search(StrEnum):
    """The ways to find spellings. Each kind of network names the one that it needs."""

    # A decoder writes one token after another.
    TOKENS = "tokens"
    # The network scores every token at every frame at once, as in CTC.
    FRAMES = "frames"
    ENSEMBLE = "ensemble"
    CASCADE = "cascade"


class Spellings(NamedTuple):
    """Spellings with their log-probabilities: one for each word, or one for each of its beams."""

    tokens: Ids  # [batch, length] or [batch, beams, length]
    log_probs: Floats  # [batch] or [batch, beams]


class Guess(NamedTuple):
    """A quick search's spelling for each word."""

    tokens: Ids  # [batch, length]
    log_probs: Floats  # [batch]
    # Whether no other spelling can be likelier.
    sure: NDArray[np.bool_]


class Alignment(NamedTuple):
    """Where a decoder looked as it wrote each character of a spelling, in reading order."""

    attention: Floats  # [characters, source length]
    shares: Floats  # [characters, encoders]: how much it took from each encoder


class Engine(Protocol):
    """Words are ids that end in EOS, then any padding. Spellings end in PAD, with no EOS."""

    # How many source characters it is best given at once.
    batch_characters: int

    def encode(self, ids: Ids, tags: Ids) -> Any:
        """Read ids [batch, length] and tags [batch] into a state."""

    def select(self, state: Any, rows: Ids) -> Any:
        """The state of some rows."""

    def guess(self, state: Any) -> Guess:
        """A quick search for one spelling per word."""

    def near(self, state: Any, margin: float) -> Spellings:
        """As `search`, for the spellings whose log-probability is within `margin` of the best's.

        A network that has no quicker way to find them gives those of a search with `BEAM` beams.
        """

    def search(self, state: Any, width: int) -> Spellings:
        """Distinct spellings [batch, beams, length] and their log-probabilities, best first.

        A beam that holds no spelling has a log-probability of minus infinity.
        """

    def score(self, state: Any, spellings: Ids) -> Floats:
        """The log-probabilities [batch, beams] of spellings [batch, beams, length]."""

    def align(self, state: Any, spelling: Ids) -> Alignment | None:
        """For a state of one word and a spelling's ids [characters], if it has attention."""


def widen(tokens: Ids, length: int) -> Ids:
    """Pad the last axis to at least `length`."""
    missing = length - tokens.shape[-1]
    if missing <= 0:
        return tokens
    return np.concatenate([tokens, np.zeros((*tokens.shape[:-1], missing), np.int64)], -1)


def encode_spellings(engine: Engine, spellings: Ids) -> Any:
    """The state for spellings [batch, length], read as words."""
    lengths = (spellings != PAD).sum(1)
    ids = widen(spellings, lengths.max() + 1)[:, : lengths.max() + 1].copy()
    ids[np.arange(len(ids)), lengths] = EOS
    return engine.encode(ids, np.full(len(ids), Role.NONE))


def narrow_guess(engine: Engine, state: Any) -> Guess:
    """No spelling can beat one that holds over half of the probability."""
    tokens, log_probs = engine.search(state, 1)
    return Guess(tokens[:, 0], log_probs[:, 0], log_probs[:, 0] > _HALF)


def best_spelling(engine: Engine, state: Any) -> Spellings:
    """Each word's answer [batch, length] and its log-probability [batch]."""
    tokens, log_probs, sure = engine.guess(state)
    unsure = np.flatnonzero(~sure)
    if len(unsure):
        beams, beam_log_probs = engine.search(engine.select(state, unsure), BEAM)
        better = beam_log_probs[:, 0] > log_probs[unsure]
        tokens = widen(tokens, beams.shape[-1])
        tokens[unsure[better]] = widen(beams[better, 0], tokens.shape[-1])
        log_probs[unsure[better]] = beam_log_probs[better, 0]
    return Spellings(tokens, log_probs)


def rank(spellings: Ids, log_probs: Floats) -> Spellings:
    """Sort each word's spellings [batch, beams, length], and void the repeated and empty ones."""
    text = np.ascontiguousarray(spellings).view(f"V{8 * spellings.shape[-1]}")
    repeated = np.tril(text == text.transpose(0, 2, 1), -1).any(-1)
    log_probs = np.where(repeated | (spellings[..., 0] == PAD), np.float32(-np.inf), log_probs)
    order = np.argsort(-log_probs, axis=1, kind="stable")
    rows = np.arange(len(order))[:, None]
    return Spellings(spellings[rows, order], log_probs[rows, order])


def take_largest(values: Floats, count: int) -> tuple[Ids, Floats]:
    """The places and values of each row's `count` largest entries. `values` is used up."""
    # Repeated SIMD argmax beats a partial sort at the widths used here, and breaks ties one way.
    rows = np.arange(len(values))
    places = np.empty((len(values), count), np.int64)
    largest = np.empty((len(values), count), np.float32)
    for i in range(count):
        places[:, i] = place = values.argmax(1)
        largest[:, i] = values[rows, place]
        values[rows, place] = -np.inf
    return places, largest


class Extension(NamedTuple):
    """Hypotheses [batch, width], each one token longer than its parent."""

    parents: Ids  # the beams that they grew from
    tokens: Ids  # PAD where there is no such hypothesis
    scores: Floats  # minus infinity there


def extend(scores: Floats, log_probs: Floats, width: int) -> Extension:
    """The `width` best ways to add a token to hypotheses with `scores` [batch, beams].

    `log_probs` [batch, beams, vocabulary] is used up.
    """
    log_probs += scores[..., None]
    best, totals = take_largest(log_probs.reshape(len(scores), -1), width)
    parents, tokens = np.divmod(best, log_probs.shape[-1])
    return Extension(parents, np.where(totals > -np.inf, tokens, PAD), totals)
