"""An epoch's batches: drawn by weight, of one source length, and fixed by a seed."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from datasets import Dataset
from numpy.typing import ArrayLike

from ..runtime.vocabulary import Ids, Vocabulary


class Batches:
    def __init__(self, pairs: Dataset, vocabulary: Vocabulary, batch_size: int) -> None:
        columns = pairs.to_dict()
        self.batch_size = batch_size
        self._sources = vocabulary.encode(columns["source"])
        self._targets = vocabulary.encode(columns["target"])
        self._source_lengths = np.array([len(word) + 1 for word in columns["source"]])
        self._target_lengths = np.array([len(word) + 1 for word in columns["target"]])
        self._weights = np.array(columns["weight"])
        self._role_counts = np.array([len(roles) for roles in columns["roles"]])
        self._role_starts = self._role_counts.cumsum() - self._role_counts
        self._roles = np.concatenate(columns["roles"])

    def plan(self, seed: Sequence[int], extra_weights: ArrayLike = 0) -> list[tuple[Ids, Ids]]:
        """The rows of each batch, and the role that each row takes."""
        random = np.random.default_rng(seed)
        repeats = (
            self._weights + np.asarray(extra_weights) + random.random(len(self._weights))
        ).astype(int)
        rows = random.permutation(np.repeat(np.arange(len(repeats)), repeats))
        lengths = self._source_lengths[rows]
        batches = []
        for length in np.unique(lengths):
            group = rows[lengths == length]
            batches += np.array_split(group, math.ceil(len(group) / self.batch_size))
        random.shuffle(batches)
        return [
            (
                batch,
                self._roles[self._role_starts[batch] + random.integers(self._role_counts[batch])],
            )
            for batch in batches
        ]

    def shares(
        self, plan: list[tuple[Ids, Ids]], rank: int, ranks: int
    ) -> Iterator[tuple[tuple[Ids, Ids, Ids], float]]:
        """One process's part of each batch as ids, roles and targets, and its loss's weight."""
        for batch, roles in plan:
            # Every process must step. One that gets no row repeats the first, with no weight.
            mine = slice(rank, None, ranks) if rank < len(batch) else slice(1)
            rows = batch[mine]
            ids = self._sources[rows, : self._source_lengths[rows[0]]]
            targets = self._targets[rows, : self._target_lengths[rows].max()]
            # A rare length makes a small batch, which must not pull like a full one.
            weight = len(batch[rank::ranks]) * ranks / self.batch_size
            yield (ids, roles[mine], targets), weight
