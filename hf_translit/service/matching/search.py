"""A list of distinct names, and the few of them that are worth scoring against a query."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from .alignment import Alignment, Name, align
from .index import Index, Numbers
from .lexicon import Lexicon, look_up, with_forms
from .limits import MOST_HITS
from .nicknames import with_nicknames
from .own_names.readings import established, readings, respelled
from .records import LATIN, Kind, Words

# Names are read this many at a time.
_CHUNK = 4096
# A query's reading is aligned with those that meet it well, and with the nearest few whose rank is
# not far behind the best.
_WELL_MET, _FINALISTS, _RANKS_BEHIND = 0.86, 12, 0.12
# The models are asked about an alignment only if its likeness is this near the best one's, or high.
_BEHIND, _HIGH = 0.25, 0.8
_LOW = 0.45


class Candidate(NamedTuple):
    """One of the distinct names, by its place, as it meets a query."""

    name: int
    alignment: Alignment


def _likeness(alignment: Alignment) -> float:
    """A rough score, with no model."""
    pairs = [pair.likeness for pair in alignment.pairs if not pair.has_initial or not pair.likeness]
    omitted = any(left.word.kind is Kind.PLAIN for left in alignment.left)
    return sum(pairs or [_HIGH]) / max(1, len(pairs)) - 0.15 * (omitted and len(pairs) < 2)


@dataclass
class Search:
    """Threads may share it."""

    names: Sequence[str]
    # The forms of the list's words that a model has spelled.
    lexicon: Lexicon
    index: Index
    # For each reading in the index, its name's place. A name's readings are neighbours.
    owners: Numbers
    _listed: Callable[[int], Name] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._listed = lru_cache(maxsize=20_000)(self._read_again)

    @classmethod
    def of(cls, names: Sequence[str], progress: Callable[[int], object]) -> "Search":
        """Index the names. `progress` is told the size of each chunk that is done."""
        lexicon: Lexicon = {}
        owners = array("i")

        def all_readings() -> Iterator[Words]:
            for start in range(0, len(names), _CHUNK):
                chunk = list(map(readings, names[start : start + _CHUNK]))
                lexicon.update(look_up((w for each in chunk for r in each for w in r), lexicon))
                for place, each in enumerate(chunk, start):
                    owners.extend([place] * len(each))
                    yield from (with_forms(words, lexicon) for words in each)
                progress(len(chunk))

        index = Index.of(all_readings())
        return cls(names, lexicon, index, np.array(owners))

    def _read_again(self, place: int) -> Name:
        """A million names' words would take more memory than their index does."""
        owner = self.owners[place]
        words = readings(self.names[owner])[place - self.owners.searchsorted(owner)]
        return Name(with_forms(words, look_up(words, self.lexicon)))

    def candidates(self, queries: Iterable[str], uses_tables: bool) -> list[list[Candidate]]:
        """For each query, the alignments to score. A name may have several."""
        read = [readings(query) + (established(query) if uses_tables else []) for query in queries]
        lexicon = look_up((w for each in read for words in each for w in words), self.lexicon)
        read = [[with_nicknames(with_forms(words, lexicon)) for words in each] for each in read]
        read = [each + [other for words in each for other in respelled(words)] for each in read]
        nearest = self.index.nearest([words for each in read for words in each])
        found = []
        for each in read:
            aligned: list[Candidate] = []
            near = list(islice(nearest, len(each)))
            best = max((own.ranks[0] for own in near if len(own.ranks)), default=0)
            # The worse the best is, the less its lead says.
            least_rank = best - _RANKS_BEHIND - (1 - best) / 2
            for words, (places, coverage, ranks) in zip(each, near, strict=True):
                is_finalist = coverage >= _WELL_MET
                is_finalist[:_FINALISTS] |= ranks[:_FINALISTS] >= least_rank
                aligned += self._aligned(words, places[is_finalist][:MOST_HITS].tolist())
            likeness = [_likeness(candidate.alignment) for candidate in aligned]
            least = max(_LOW, min(_HIGH, max(likeness, default=0) - _BEHIND))
            found.append([c for c, like in zip(aligned, likeness, strict=True) if like >= least])
        return found

    def _aligned(self, words: Words, places: Iterable[int]) -> Iterator[Candidate]:
        asked, is_respelled = Name(words), words[0].is_own and words[0].language == LATIN
        for place in places:
            listed = self._listed(place)
            # A name in its own script has its own forms, and needs no guess at the query's.
            if not is_respelled or all(word.language == LATIN for word in listed.words):
                yield Candidate(int(self.owners[place]), align(asked, listed))
