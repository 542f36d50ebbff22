"""The whole benchmark, and the fit, on one folder of real lists."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from . import matchers, report
from .fitting import Trial, save_weights
from .measuring import Accuracy, Build, accuracy, speed
from .trials import Listing, Query, latin_queries, real_queries, sample, strangers, turned_round

OURS = "hf-translit"
PEERS: dict[str, Build] = {
    "anyascii, RapidFuzz": matchers.rapidfuzz_cdist,
    "anyascii, name_matching": matchers.name_matching,
}
# The most queries of each group: for the fit and our figures, and beside the other matchers.
_MEASURED, _COMPARED = 1300, 60
# The queries in Latin letters that are asked for the fit, and are not on the list.
_ABSENT = 600


class Benchmark:
    """Each of its measurements yields Markdown tables."""

    def __init__(self, folder: Path, people: Sequence[str], size: int) -> None:
        """The lists to search have `size` of `people` beside the bearers."""
        self._people, self._size = people, size
        self._real, self._latin = real_queries(folder), latin_queries(people)
        found = strangers(people, self._real + self._latin, size + _ABSENT)
        self._others, self._absent = found[:size], found[size:]

    def fit(self) -> None:
        """Replace the bundled weights. Latin names that are not on the list are asked too."""
        queries = self._real + self._latin
        listing = Listing.of(self._others, (each for each in queries if not each.is_taken_off))
        asked = sample((each for each in queries if each.is_for_fitting), _MEASURED)
        asked += [Query("absent", name, name, name) for name in self._absent]
        save_weights(Trial(listing, asked).fit())

    def _asked(self, queries: Sequence[Query], most: int) -> list[Query]:
        return sample((each for each in queries if not each.is_for_fitting), most)

    def real_lists(self, plot: Path | None) -> Iterator[str]:
        """Our figures on the real lists, and then the other matchers' on a sample of them."""
        asked = self._asked(self._real, _MEASURED)
        ours = accuracy(matchers.ours, self._others, self._real, asked)
        yield report.accuracy_table(ours)
        few = sample(asked, _COMPARED)
        chosen = set(few)
        found = {OURS: Accuracy(*([o for o in part if o.query in chosen] for part in ours))}
        for label, build in PEERS.items():
            found[label] = accuracy(build, self._others, self._real, few)
        yield report.comparison_table(found)
        if plot:
            report.plot(found, plot)

    def other_directions(self) -> Iterator[str]:
        """Latin against Latin, and lists in other scripts."""
        for queries in self._latin, turned_round(self._real):
            asked = self._asked(queries, _MEASURED)
            yield report.accuracy_table(accuracy(matchers.ours, self._others, queries, asked))

    def speeds(self) -> Iterator[str]:
        """On the list, and on one of ten times its size."""
        timed = self._asked(self._real, _COMPARED)
        Random(0).shuffle(timed)
        warm_up = [each.text for each in sample((q for q in self._real if q.is_for_fitting), 5)]
        listing = Listing.of(self._others, self._real)
        long = Listing.of(strangers(self._people, self._real, 10 * self._size), self._real)
        runs = {
            "RapidFuzz, extract": (matchers.rapidfuzz_extract, listing),
            "RapidFuzz, cdist": (matchers.rapidfuzz_cdist, listing),
            OURS: (matchers.ours, listing),
            f"{OURS}, {len(long.names):,} names": (matchers.ours, long),
        }
        yield report.speed_table(
            {label: speed(*run, warm_up, timed) for label, run in runs.items()}
        )
