"""Synthetic pairs: a teacher spells unlabelled names, for a student to learn beside real pairs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

from datasets import concatenate_datasets
from tqdm.auto import tqdm

from ..data.chinese import female_names
from ..data.corpora import census
from ..data.pairs import Pair, Splits, to_dataset
from ..data.readers import read_grid
from ..data.table import cell_text
from ..runtime.conventions import reading
from ..runtime.letters import fold, normalize
from ..runtime.settings import Role
from ..runtime.speller import Speller
from .recipe import Recipe

# The registered corpus that serves as a list of names.
CENSUS = "census"
_CHUNK = 16384
# A word's spelling is asked for in the first role, and taught in all of them.
_FEMALE = (Role.FEMALE, Role.GIVEN, Role.NONE)
_OTHER = (Role.NONE, Role.NONE, Role.SURNAME, Role.SURNAME, Role.GIVEN)


def read_unlabelled(recipe: Recipe) -> list[str]:
    """The distinct normalized words of the recipe's lists. A file's are in its first column."""
    names: list[Iterable[str]] = []
    for source in recipe.unlabelled:
        if source == CENSUS:
            names += map(census, ("female.first", "male.first", "all.last"))
        else:
            legacy = reading(recipe.source_language or "und").encodings
            grid = read_grid(Path(source), legacy, recipe.encoding, lists=True)
            names.append([cell_text(row[0]) for row in grid.rows() if row])
    words = (re.split("[ ,-]", normalize(name)) for name in chain.from_iterable(names))
    return list(dict.fromkeys(chain.from_iterable(words)))


def recombine(words: list[str], count: int, seed: int) -> list[str]:
    """Up to `count` new words: one's start and another's end, joined at two shared letters."""
    random = Random(seed)
    joints = [(word, i) for word in words for i in range(1, len(word) - 2)]
    endings = defaultdict(list)
    for word, i in joints:
        endings[word[i : i + 2]].append(word[i:])
    starts = random.choices(joints, k=2 * count) if joints else []
    made = dict.fromkeys(w[:i] + random.choice(endings[w[i : i + 2]]) for w, i in starts)
    real = set(words)
    return [word for word in made if word not in real][:count]


def with_synthetic_pairs(
    splits: Splits, teacher: Speller, unlabelled: list[str], recipe: Recipe, quiet: bool
) -> Splits:
    """Add a pair for each word that has no real one and is not held out."""
    settings, alphabet = teacher.settings, set(teacher.settings.source_letters)
    taken = {*splits.held_out, *splits.train["source"][:]}
    # A held-out word must not come back as its accented form.
    plain = {letter for letter in alphabet if letter.isascii()}
    # Held-out words do not even lend their halves.
    real = [word for word in unlabelled if word not in splits.held_out]
    made_up = recombine(real, recipe.recombined, recipe.seed)
    words = [
        word
        for word in dict.fromkeys(fold(word, alphabet) for word in real + made_up)
        if word and len(word) <= settings.max_word_length
        if word not in taken and fold(word, plain) not in splits.held_out
    ]
    female = female_names() if settings.uses_roles and CENSUS in recipe.unlabelled else {}
    other = _OTHER if settings.uses_roles else (Role.NONE,)
    # Made-up words are many, so each is shown less often than a real name.
    weights = dict.fromkeys(made_up, recipe.synthetic_weight / 4)
    pairs = []
    with tqdm(desc="labelling", total=len(words), unit=" words", leave=False, disable=quiet) as bar:
        for start in range(0, len(words), _CHUNK):
            chunk = words[start : start + _CHUNK]
            roles = [_FEMALE if word in female else other for word in chunk]
            spellings, _ = teacher.best(chunk, [options[0] for options in roles])
            pairs += [
                Pair(word, spelling, "", options, weights.get(word, recipe.synthetic_weight))
                for word, spelling, options in zip(chunk, spellings, roles, strict=True)
                if spelling
            ]
            bar.update(len(chunk))
    lists = [source for source in recipe.unlabelled if source == CENSUS]
    return replace(
        splits,
        train=concatenate_datasets([splits.train, to_dataset(pairs)]),
        corpora=list(dict.fromkeys(splits.corpora + lists)),
        synthetic=len(pairs),
    )
