"""The recipe's view of a data set: which sides it reads and writes, and how pairs are weighted."""

from collections.abc import Callable
from dataclasses import replace

from datasets import Dataset

from ..data.pairs import Pair, Splits, from_dataset, to_dataset
from ..runtime.errors import TranslitError
from ..runtime.letters import normalize
from .phonetic import sounds_of
from .recipe import Recipe


def tempered(splits: Splits, power: float) -> Splits:
    """Weights from frequencies. They average 1, so an epoch keeps its length."""
    if not splits.counted:
        return splits
    pairs = list(from_dataset(splits.train))
    mean = sum(pair.weight**power for pair in pairs) / len(pairs)
    train = to_dataset(pair._replace(weight=pair.weight**power / mean) for pair in pairs)
    return replace(splits, train=train, counted=False)


def with_sides(splits: Splits, recipe: Recipe) -> Splits:
    """A language model's view, `target`, has a blank source."""
    if recipe.sides == "source-target":
        return splits
    reads, _, writes = recipe.sides.rpartition("-")
    sides: dict[str, Callable[[Pair], str]] = {
        "": lambda pair: "",
        "source": lambda pair: pair.source,
        "target": lambda pair: pair.target,
        "sounds": lambda pair: sounds_of(pair, recipe.tones),
    }

    def viewed(table: Dataset) -> Dataset:
        pairs = (
            Pair(normalize(sides[reads](pair)), sides[writes](pair), weight=pair.weight)
            for pair in from_dataset(table)
        )
        return to_dataset(pair for pair in pairs if pair.target and (pair.source or not reads))

    train, validation = viewed(splits.train), viewed(splits.validation)
    if not len(train) or not len(validation):
        raise TranslitError(
            f"sides={recipe.sides} needs Chinese targets or a pronunciation column."
        )
    test = splits.test and viewed(splits.test)
    languages = dict(zip(("source", "target"), splits.languages or ("und", "und"), strict=True))
    return replace(
        splits,
        train=train,
        validation=validation,
        test=test or None,
        held_out={word for table in (validation, test) if table for word in table["source"][:]},
        languages=(languages.get(reads, "und"), languages.get(writes, "und")),
        whole_names=splits.whole_names or reads == "sounds",
    )
