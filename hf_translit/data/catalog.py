"""The labelled data sets that a recipe or `evaluate` can name."""

from collections.abc import Callable
from functools import partial

from .chinese import en_zh_splits, official_splits, voted_splits
from .corpora import dict_splits
from .pairs import Splits

DATA_SETS: dict[str, Callable[[], Splits]] = {
    "dict": dict_splits,
    "en-zh": en_zh_splits,
    "en-zh-core": partial(en_zh_splits, rare_weight=0.2),
    "en-zh-voted": voted_splits,
    "en-zh-official": official_splits,
}
