"""Batched searches for a network that writes one token after another.

A *hypothesis* is the start of a spelling, and its *score* is its log-probability, which only falls
as it grows. A *front* is a batch of hypotheses of one length. The *greedy* hypothesis of a word
takes the likeliest token at each step, and a *rival* is one that turned off it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..settings import BOS, EOS, PAD, Settings
from .engine import BEAM, Alignment, Guess, Spellings, extend, widen
from .vocabulary import Floats, Ids, reverse_spellings, unwritable_ids, vocab_size

# A back end's own arrays, numpy's or torch's, each with a row for each word or hypothesis.
Arrays = Sequence[Any]


class Encoded(NamedTuple):
    """A batch of words as the network has read them."""

    # What the decoder looks at. It stays the same at every step.
    memory: Arrays
    # The decoder's first states, each [batch, 1, size].
    hidden: Arrays
    # [batch]: the most characters in each word's spelling.
    longest: Ids


class Decoder(Protocol):
    """What a back end does for these searches. A step brings numbers back from a device once."""

    batch_characters: int

    def encode(self, ids: Ids, tags: Ids) -> tuple[Arrays, Arrays]:
        """The memory and first states for ids [batch, length] and tags [batch]."""

    def step(self, memory: Arrays, hidden: Arrays, previous: Ids) -> tuple[Arrays, Floats]:
        """Read tokens [batch, beams]: the new states, and log-probabilities [batch, beams, ids]."""

    def look(self, memory: Arrays, hidden: Arrays, previous: Ids) -> tuple[Arrays, list[Floats]]:
        """The same step, for each encoder's attention and then, if there are two, their shares."""

    def take(self, arrays: Arrays, rows: Ids) -> Arrays:
        """Some rows of each array."""

    def join(self, first: Arrays, second: Arrays) -> Arrays:
        """Each array of `first` with the rows of its match in `second` below it."""


class _Front(NamedTuple):
    """Hypotheses of one length, any number to a word."""

    words: Ids  # [rows]: places in the batch
    tokens: Ids  # [rows, length], from BOS
    hidden: Arrays  # each [rows, 1, size]
    scores: Floats  # [rows]
    log_probs: Floats  # [rows, vocabulary]: of each next token


class _Ended(NamedTuple):
    """Finished hypotheses of one length."""

    words: Ids
    tokens: Ids  # [rows, length], without BOS
    scores: Floats


class _Answers:
    """The hypotheses that have finished, and each word's bar: what another one must score."""

    def __init__(self, batch: int, margin: float) -> None:
        self._margin, self._ended = np.float32(margin), list[_Ended]()
        self.bars = np.full(batch, -np.inf, np.float32)

    def finish(self, front: _Front, rows: Ids) -> None:
        """End some hypotheses."""
        if len(rows):
            words, scores = front.words[rows], front.scores[rows] + front.log_probs[rows, EOS]
            self._ended.append(_Ended(words, front.tokens[rows, 1:], scores))
            np.maximum.at(self.bars, words, scores - self._margin)

    def spellings(self) -> Spellings:
        """Those that reach the bar, [batch, beams, length] and best first."""
        length = max(each.tokens.shape[1] for each in self._ended) + 1
        words, tokens, scores = map(
            np.concatenate,
            zip(*(e._replace(tokens=widen(e.tokens, length)) for e in self._ended), strict=True),
        )
        order = np.lexsort((-scores, words))
        order = order[scores[order] >= self.bars[words[order]]]
        words, beams = words[order], _ranks(words[order])
        shape = len(self.bars), beams.max() + 1
        found = Spellings(np.zeros((*shape, length), np.int64), np.full(shape, -np.inf, np.float32))
        found.tokens[words, beams], found.log_probs[words, beams] = tokens[order], scores[order]
        return found


def _ranks(words: Ids) -> Ids:
    """In sorted `words`, how many of the same word stand before each."""
    return np.arange(len(words)) - np.searchsorted(words, words)


class TokenEngine:
    """An `Engine` whose state is an `Encoded`."""

    def __init__(self, decoder: Decoder, settings: Settings) -> None:
        self.decoder, self.settings = decoder, settings
        self.batch_characters = decoder.batch_characters
        # What each token adds to a score. A spelling holds only the target's letters, and is
        # never empty.
        self._later = np.zeros(vocab_size(settings), np.float32)
        self._later[unwritable_ids(settings)] = -np.inf
        # The searches need not look past the last of those letters.
        self._later = self._later[: np.flatnonzero(self._later == 0).max() + 1]
        self._first = self._later.copy()
        self._first[EOS] = -np.inf

    def encode(self, ids: Ids, tags: Ids) -> Encoded:
        longest = np.ceil(self.settings.max_growth * (ids != PAD).sum(1)).astype(np.int64) + 1
        return Encoded(*self.decoder.encode(ids, tags), longest)

    def select(self, state: Encoded, rows: Ids) -> Encoded:
        memory, hidden = (self.decoder.take(part, rows) for part in (state.memory, state.hidden))
        return Encoded(memory, hidden, state.longest[rows])

    def _step(
        self, memory: Arrays, hidden: Arrays, tokens: Ids, longest: Ids
    ) -> tuple[Arrays, Floats]:
        """The decoder's step after tokens [batch, beams, length], with the penalties."""
        hidden, log_probs = self.decoder.step(memory, hidden, tokens[..., -1].copy())
        written = tokens.shape[-1] - 1
        log_probs = log_probs[..., : len(self._later)] + (self._later if written else self._first)
        if written >= longest.min():
            log_probs[longest <= written, :, EOS + 1 :] = -np.inf
        return hidden, log_probs

    def _reordered(self, spellings: Ids) -> Ids:
        """From the decoder's order to reading order, or back."""
        return reverse_spellings(spellings) if self.settings.right_to_left else spellings

    def _grow(
        self, state: Encoded, memory: Arrays, front: _Front, rows: Ids, chosen: Ids
    ) -> _Front:
        """Add a token to each of some rows. `memory` is that of their words."""
        tokens = np.concatenate([front.tokens[rows], chosen[:, None]], 1)
        before = self.decoder.take(front.hidden, rows)
        words = front.words[rows]
        hidden, log_probs = self._step(memory, before, tokens[:, None], state.longest[words])
        scores = front.scores[rows] + front.log_probs[rows, chosen]
        return _Front(words, tokens, hidden, scores, log_probs[:, 0])

    def guess(self, state: Encoded) -> Guess:
        tokens, log_probs = self.near(state, 0)
        return Guess(tokens[:, 0], log_probs[:, 0], np.ones(len(tokens), bool))

    def near(self, state: Encoded, margin: float) -> Spellings:
        """Finish each word greedily. Then follow only the rivals that could still come near it."""
        answers = _Answers(len(state.longest), margin)
        self._follow_rivals(state, self._follow_greedy(state, answers), answers)
        tokens, log_probs = answers.spellings()
        return Spellings(self._reordered(tokens), log_probs)

    def _follow_greedy(self, state: Encoded, answers: _Answers) -> list[_Front]:
        """Returns the front of each length, with the token that was taken struck out."""
        memory, batch = state.memory, len(answers.bars)
        tokens = np.full((batch, 1), BOS)
        hidden, log_probs = self._step(memory, state.hidden, tokens[:, None], state.longest)
        front = _Front(
            np.arange(batch), tokens, hidden, np.zeros(batch, np.float32), log_probs[:, 0]
        )
        fronts = [front]
        while True:
            chosen = front.log_probs.argmax(1)
            ended = np.flatnonzero(chosen <= EOS)
            answers.finish(front, ended)
            front.log_probs[ended, EOS] = -np.inf
            rows = np.flatnonzero(chosen > EOS)
            if not len(rows):
                return fronts
            if len(rows) < len(chosen):
                memory = self.decoder.take(memory, rows)
            fronts.append(self._grow(state, memory, front, rows, chosen[rows]))
            front.log_probs[rows, chosen[rows]] = -np.inf
            front = fronts[-1]

    def _promising(self, front: _Front, answers: _Answers) -> _Front:
        """The rows that some next token would keep above their word's bar."""
        # numpy's argmax is several times as fast as its max.
        best = front.log_probs[np.arange(len(front.words)), front.log_probs.argmax(1)]
        reach = front.scores + best
        rows = np.flatnonzero(reach > answers.bars[front.words])
        hidden = self.decoder.take(front.hidden, rows)
        return _Front(
            front.words[rows], front.tokens[rows], hidden, front.scores[rows], front.log_probs[rows]
        )

    def _joined(self, first: _Front, second: _Front) -> _Front:
        return _Front(
            np.concatenate([first.words, second.words]),
            np.concatenate([first.tokens, second.tokens]),
            self.decoder.join(first.hidden, second.hidden),
            np.concatenate([first.scores, second.scores]),
            np.concatenate([first.log_probs, second.log_probs]),
        )

    def _follow_rivals(self, state: Encoded, greedy: list[_Front], answers: _Answers) -> None:
        """Go through the lengths again, with up to `BEAM` rivals to a word at each."""
        rivals: _Front | None = None
        while greedy or rivals:
            fronts = [greedy.pop(0)] if greedy else []
            if rivals:
                fronts.append(rivals)
            fronts = [self._promising(front, answers) for front in fronts]
            front = self._joined(*fronts) if len(fronts) == 2 else fronts[0]
            rivals = self._next_rivals(state, front, answers) if len(front.words) else None

    def _next_rivals(self, state: Encoded, front: _Front, answers: _Answers) -> _Front | None:
        """Finish the hypotheses that pass the bar by ending here, and grow those that yet may."""
        totals = front.log_probs + front.scores[:, None]
        places = np.flatnonzero(totals > answers.bars[front.words, None])
        rows, chosen = np.divmod(places, totals.shape[1])
        order = np.lexsort((-totals[rows, chosen], front.words[rows]))
        rows, chosen = rows[order], chosen[order]
        answers.finish(front, rows[chosen == EOS])
        words = front.words[rows]
        alive = (chosen > EOS) & (totals[rows, chosen] > answers.bars[words])
        alive &= _ranks(words) < BEAM
        if not alive.any():
            return None
        memory = self.decoder.take(state.memory, words[alive])
        return self._grow(state, memory, front, rows[alive], chosen[alive])

    def search(self, state: Encoded, width: int) -> Spellings:
        """Beam search. A word leaves the batch when all of its beams have ended."""
        memory, hidden = state.memory, state.hidden
        batch, longest = len(state.longest), state.longest.max()
        found = np.zeros((batch, width, longest + 1), np.int64)
        found_scores = np.full((batch, width), -np.inf, np.float32)

        words = np.arange(batch)
        tokens = np.full((batch, 1, 1), BOS)
        scores = np.zeros((batch, 1), np.float32)
        for position in range(longest + 1):
            hidden, log_probs = self._step(memory, hidden, tokens, state.longest[words])
            if position:
                # A finished hypothesis stays in the beam, unchanged.
                finished = tokens[..., -1] <= EOS
                log_probs[finished] = -np.inf
                log_probs[finished, PAD] = 0
            parents, chosen, scores = extend(scores, log_probs, width)
            rows = np.arange(len(words))[:, None]
            tokens = np.concatenate([tokens[rows, parents], chosen[..., None]], -1)

            done = (chosen <= EOS).all(1)
            found[words[done], :, : position + 1] = tokens[done, :, 1:]
            found_scores[words[done]] = scores[done]
            if done.all():
                break
            active = np.flatnonzero(~done)
            if done.any():
                words, tokens, scores = words[active], tokens[active], scores[active]
                memory = self.decoder.take(memory, active)
            hidden = self._take_beams(hidden, (rows * log_probs.shape[1] + parents)[active])
        found[found == EOS] = PAD
        return Spellings(self._reordered(found[..., : position + 1]), found_scores)

    def _take_beams(self, hidden: Arrays, places: Ids) -> Arrays:
        """States [batch, beams, size], from `places` [batch, beams] that count all old beams."""
        flat = [states.reshape(-1, states.shape[-1]) for states in hidden]
        taken = self.decoder.take(flat, places.ravel())
        return [states.reshape(*places.shape, -1) for states in taken]

    def score(self, state: Encoded, spellings: Ids) -> Floats:
        batch, beams, _ = spellings.shape
        lengths = (spellings != PAD).sum(-1, keepdims=True)
        targets = self._reordered(spellings)[..., : lengths.max() + 1].copy()
        np.put_along_axis(targets, lengths, EOS, -1)
        memory = state.memory
        hidden = self._take_beams(state.hidden, np.arange(batch)[:, None].repeat(beams, 1))
        rows, previous = np.arange(batch), np.full((batch, beams), BOS)
        totals = np.zeros((batch, beams), np.float32)
        for position in range(targets.shape[-1]):
            hidden, log_probs = self.decoder.step(memory, hidden, previous)
            previous = targets[rows, :, position]
            found = np.take_along_axis(log_probs, previous[..., None], -1)[..., 0]
            totals[rows] += np.where(previous == PAD, 0, found)
            # A word leaves the batch when its spellings have ended.
            active = np.flatnonzero((previous > EOS).any(1))
            if not len(active):
                break
            if len(active) < len(rows):
                rows, previous = rows[active], previous[active]
                memory, hidden = (self.decoder.take(part, active) for part in (memory, hidden))
        return totals

    def align(self, state: Encoded, spelling: Ids) -> Alignment:
        order = slice(None, None, -1 if self.settings.right_to_left else 1)
        hidden, attention, shares = state.hidden, [], []
        for previous in [BOS, *spelling[order][:-1]]:
            hidden, arrays = self.decoder.look(state.memory, hidden, np.full((1, 1), previous))
            rows = [array[0, 0] for array in arrays]
            shares.append(rows.pop() if len(rows) > 1 else np.ones(1, np.float32))
            attention.append(shares[-1] @ np.stack(rows))
        return Alignment(np.stack(attention)[order], np.stack(shares)[order])
