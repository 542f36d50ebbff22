"""Spell single words with an engine, in batches of about one length."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ..established.tables import Tables
from ..settings import EOS, PAD, Role, Settings
from .engine import BEAM, Engine, best_spelling
from .vocabulary import Floats, Ids, Vocabulary

# The share of a full batch that costs about as much as one more batch's calls.
_MOST_PADDING = 0.2

# A spelling and its score. A plain pair, since a long list makes millions.
Candidate = tuple[str, float]


class _Batch(NamedTuple):
    places: Ids  # in the list of words
    length: int  # of its ids
    state: Any


def plan_batches(lengths: Ids, size: int) -> Iterator[Ids]:
    """The places of words, in batches of up to about `size` characters that need little padding."""
    order, counts = np.argsort(lengths, kind="stable"), np.bincount(lengths)
    present = np.flatnonzero(counts).tolist()
    start = end = padding = 0
    # A length beyond any padding closes the last batch.
    for length, next_length in pairwise([*present, len(counts) + size]):
        end += int(counts[length])
        # A few words take less time padded to the next length than in a batch of their own.
        padding += (end - start) * (next_length - length)
        if padding <= size * _MOST_PADDING:
            continue
        batches = min(end - start, math.ceil((end - start) * length / size))
        yield from np.array_split(order[start:end], batches)
        start, padding = end, 0


def calibrate(log_probs: Floats, slopes: Floats, intercepts: Floats) -> Floats:
    """The chance that a best spelling is right, by a line in the log-odds of its probability."""
    probs = np.exp(log_probs.astype(np.float64))
    with np.errstate(divide="ignore", over="ignore"):
        odds_against = (np.maximum(1 - probs, 1e-6) / probs) ** slopes * np.exp(-intercepts)
    return 1 / (1 + odds_against)


def _share_out(log_probs: Floats, best_log_probs: Floats, best_scores: Floats) -> Floats:
    """The scores of other spellings. They share what the best leaves, so all sum to at most 1."""
    left = (1 - best_scores) / np.maximum(-np.expm1(best_log_probs.astype(np.float64)), 1e-6)
    return np.minimum(np.exp(log_probs.astype(np.float64)) * left, best_scores)


class Speller:
    """A model for single words: normalized, not empty, and in its source letters.

    It keeps nothing from one call to the next, so several threads may share it.
    """

    def __init__(
        self,
        engine: Engine,
        settings: Settings,
        origin_weights: Any = None,
        tables: Tables | None = None,
    ) -> None:
        """A model may have a classifier of origins, and tables of established names."""
        self.engine, self.origin_weights, self.tables = engine, origin_weights, tables
        self.settings = settings
        self.vocabulary = Vocabulary(settings.characters)
        # Once it has freed a block this large, glibc reuses each batch's memory, and does not
        # ask the kernel for it again.
        np.empty(16 * 2**20, np.uint8)

    def _batches(
        self, words: Sequence[str], tags: Sequence[int], width: int = 1
    ) -> Iterator[_Batch]:
        """Batches of a size for searches with `width` beams."""
        tag_ids = np.array(tags, np.int64)
        lengths = np.fromiter(map(len, words), np.int64, len(words)) + 1
        for places in plan_batches(lengths, max(1, self.engine.batch_characters // width)):
            ids = self.vocabulary.encode([words[place] for place in places.tolist()])
            yield _Batch(places, ids.shape[1], self.engine.encode(ids, tag_ids[places]))

    def _best_scores(self, log_probs: Floats, tags: Sequence[int] | Ids) -> Floats:
        """A word in a full name, which has a role and an origin, is calibrated apart."""
        lines = np.array([self.settings.calibration, self.settings.name_calibration])
        origins, roles = np.divmod(np.asarray(tags, np.int64), len(Role))
        is_in_a_name = (origins > 0) & (roles != Role.NONE)
        return calibrate(log_probs, *lines[is_in_a_name.astype(int)].T)

    def scores(
        self, words: Sequence[str], tags: Sequence[int], spellings: Sequence[str]
    ) -> list[float]:
        """The chance that each word's given spelling is right."""
        distinct = {word: i for i, word in enumerate(dict.fromkeys(zip(words, tags, strict=True)))}
        places = [distinct[word] for word in zip(words, tags, strict=True)]
        texts, best_log_probs = self.best(*zip(*distinct, strict=True))
        best_scores = self._best_scores(best_log_probs[places], tags)
        log_probs = self.log_probs(words, tags, spellings)
        others = _share_out(log_probs, best_log_probs[places], best_scores)
        is_best = [texts[place] == text for place, text in zip(places, spellings, strict=True)]
        return np.where(is_best, best_scores, others).tolist()

    def best(self, words: Sequence[str], tags: Sequence[int]) -> tuple[list[str], Floats]:
        """Each word's best spelling and its log-probability."""
        texts = np.empty(len(words), object)
        log_probs = np.empty(len(words), np.float32)
        for places, _, state in self._batches(words, tags):
            tokens, log_probs[places] = best_spelling(self.engine, state)
            texts[places] = self.vocabulary.decode(tokens)
        return texts.tolist(), log_probs

    def candidates(
        self, words: Sequence[str], tags: Sequence[int], count: int
    ) -> list[list[Candidate]]:
        """Up to `count` distinct spellings per word with their scores, best first."""
        if count == 1:
            texts, log_probs = self.best(words, tags)
            scores = self._best_scores(log_probs, tags).tolist()
            return [[best] for best in zip(texts, scores, strict=True)]
        found: list[list[Candidate]] = [[] for _ in words]
        for batch in self._batches(words, tags):
            tokens, log_probs = best_spelling(self.engine, batch.state)
            scores = self._best_scores(log_probs, [tags[place] for place in batch.places])
            answers = zip(self.vocabulary.decode(tokens), scores.tolist(), strict=True)
            # A wider search only adds alternatives, so the answer cannot depend on `count`.
            beams = self._beams(batch, max(BEAM, count), log_probs, scores)
            for place, (best, best_score), others in zip(batch.places, answers, beams, strict=True):
                rest = [(text, score) for text, score in others if text != best and score]
                found[place] = [(best, best_score), *rest[: count - 1]]
        return found

    def near(
        self, words: Sequence[str], tags: Sequence[int], margin: float
    ) -> list[list[Candidate]]:
        """The spellings within `margin` of each word's best log-probability, with probabilities."""
        found: list[list[Candidate]] = [[] for _ in words]
        for places, _, state in self._batches(words, tags):
            tokens, log_probs = self.engine.near(state, margin)
            rows, beams = np.nonzero(log_probs >= log_probs[:, :1] - margin)
            texts = self.vocabulary.decode(tokens[rows, beams])
            chances = np.exp(log_probs[rows, beams].astype(np.float64)).tolist()
            for place, text, chance in zip(places[rows].tolist(), texts, chances, strict=True):
                found[place].append((text, chance))
        return found

    def _beams(
        self, batch: _Batch, width: int, best_log_probs: Floats, best_scores: Floats
    ) -> Iterator[Iterator[Candidate]]:
        """Each word's beams. The batch is searched in parts, with no need to encode it again."""
        size = max(1, self.engine.batch_characters // (batch.length * width))
        for start in range(0, len(batch.places), size):
            rows = np.arange(start, min(start + size, len(batch.places)))
            tokens, log_probs = self.engine.search(self.engine.select(batch.state, rows), width)
            found = _share_out(log_probs, best_log_probs[rows, None], best_scores[rows, None])
            for beams, scores in zip(tokens, found.tolist(), strict=True):
                yield zip(self.vocabulary.decode(beams), scores, strict=True)

    def likeliest(
        self, words: Sequence[str], tags: Sequence[int], count: int
    ) -> list[list[tuple[str, float]]]:
        """Each word's spellings by one search with `count` beams, with their log-probabilities."""
        found: list[list[tuple[str, float]]] = [[] for _ in words]
        for places, _, state in self._batches(words, tags, count):
            for place, tokens, log_probs in zip(
                places, *self.engine.search(state, count), strict=True
            ):
                beams = zip(self.vocabulary.decode(tokens), log_probs.tolist(), strict=True)
                found[place] = [beam for beam in beams if beam[1] > -math.inf]
        return found

    def certainties(self, words: Sequence[str], tags: Sequence[int]) -> Floats:
        """The probability in each word's first few spellings. It is low for a word never met."""
        found = np.empty(len(words), np.float32)
        for places, _, state in self._batches(words, tags, BEAM):
            found[places] = np.exp(self.engine.search(state, BEAM)[1]).sum(1)
        return found

    def log_probs(
        self, words: Sequence[str], tags: Sequence[int], spellings: Sequence[str]
    ) -> Floats:
        """The log-probability of each word's given spelling."""
        log_probs = np.empty(len(words), np.float32)
        for places, _, state in self._batches(words, tags):
            tokens = self.vocabulary.encode([spellings[place] for place in places])
            tokens[tokens == EOS] = PAD
            log_probs[places] = self.engine.score(state, tokens[:, None])[:, 0]
        return log_probs
