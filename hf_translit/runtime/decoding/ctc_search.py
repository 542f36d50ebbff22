"""Batched CTC search and scoring.

The network scores every token at each *frame*, a position of its input. A *path* takes one token
at each frame, where PAD is the *blank*. Many paths collapse to the same spelling.
"""

from collections.abc import Callable

import numpy as np

from ..settings import EOS, PAD, Settings
from .engine import BEAM, Guess, Spellings, extend, narrow_guess, rank, take_largest
from .vocabulary import Floats, Ids, unwritable_ids


def collapse(paths: Ids) -> Ids:
    """The spellings of paths [..., frames]: merge repeats, drop blanks, and end in padding."""
    kept = paths != PAD
    kept[..., 1:] &= paths[..., 1:] != paths[..., :-1]
    lengths = kept.sum(-1, keepdims=True)
    spellings = np.zeros((*paths.shape[:-1], lengths.max() + 1), np.int64)
    spellings[np.arange(spellings.shape[-1]) < lengths] = paths[kept]
    return spellings


class CtcEngine:
    """`run` maps ids and tags to log-probabilities [batch, frames, vocabulary]: the state."""

    def __init__(
        self, run: Callable[[Ids, Ids], Floats], settings: Settings, batch_characters: int
    ) -> None:
        self._run, self.batch_characters = run, batch_characters
        self._unwritable = [EOS, *(i for i in unwritable_ids(settings) if i != PAD)]

    def encode(self, ids: Ids, tags: Ids) -> Floats:
        state = self._run(ids, tags)
        padding = (ids == PAD).repeat(state.shape[1] // ids.shape[1], 1)
        if padding.any():
            # A frame that is surely blank changes no spelling's probability.
            state[padding] = -np.inf
            state[padding, PAD] = 0
        return state

    def select(self, state: Floats, rows: Ids) -> Floats:
        return state[rows]

    def guess(self, state: Floats) -> Guess:
        return narrow_guess(self, state)

    def near(self, state: Floats, margin: float) -> Spellings:
        return self.search(state, BEAM)

    def search(self, state: Floats, width: int) -> Spellings:
        if width == 1:
            paths = state.argmax(-1)[:, None]
            spellings = collapse(paths)
            # The wider search takes over where the best path spells nothing that may be written.
            spellings[np.isin(paths, self._unwritable).any(-1)] = PAD
        else:
            # Several paths spell the same, so follow more paths than spellings are wanted.
            spellings = collapse(self._best_paths(state, 3 * width))
        spellings, log_probs = rank(spellings, self.score(state, spellings))
        return Spellings(spellings[:, :width], log_probs[:, :width])

    def _best_paths(self, state: Floats, count: int) -> Ids:
        """The likeliest paths [batch, count, frames]."""
        batch, frames, size = state.shape
        options = state.reshape(-1, size).copy()
        options[:, self._unwritable] = -np.inf
        tokens, log_probs = take_largest(options, count // 3)
        tokens, log_probs = tokens.reshape(batch, frames, -1), log_probs.reshape(batch, frames, -1)
        rows = np.arange(batch)[:, None]
        paths = np.zeros((batch, 1, frames), np.int64)
        scores = np.zeros((batch, 1), np.float32)
        for frame in range(frames):
            steps = log_probs[:, None, frame].repeat(scores.shape[1], 1)
            parents, choices, scores = extend(scores, steps, count)
            paths = paths[rows, parents]
            paths[..., frame] = tokens[rows, frame, choices]
        paths[scores == -np.inf] = PAD
        return paths

    def score(self, state: Floats, spellings: Ids) -> Floats:
        """The forward algorithm: a spelling's probability summed over all of its paths."""
        batch, beams, length = spellings.shape
        # Axes are [frame, position, spelling], so that each step works on long contiguous rows.
        letters = spellings.reshape(-1, length).T
        words = np.arange(batch).repeat(beams)
        emit = np.exp(state.transpose(1, 0, 2)[:, words, letters].astype(np.float64, order="C"))
        emit_blank = np.exp(state[words, :, PAD].T.astype(np.float64, order="C"))
        differs = letters[1:] != letters[:-1]
        # The chance of having just written each letter, and of being in the blank before it.
        on_letter, on_blank = np.zeros((2, *letters.shape))
        on_blank[0] = 1
        for frame in range(state.shape[1]):
            arriving = on_letter + on_blank
            arriving[1:] += on_letter[:-1] * differs
            on_blank[1:] += on_letter[:-1]
            on_blank *= emit_blank[frame]
            on_letter = arriving * emit[frame]
        on_blank[1:] += on_letter[:-1]
        totals = on_blank[(letters != PAD).sum(0), np.arange(len(words))]
        with np.errstate(divide="ignore"):
            return np.log(totals).astype(np.float32).reshape(batch, beams)

    def align(self, state: Floats, spelling: Ids) -> None:
        """CTC has no attention."""
