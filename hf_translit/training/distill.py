"""Synthetic pairs: a teacher spells unlabelled names, for a student to learn beside real pairs."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

from datasets import concatenate_datasets
from tqdm.auto import tqdm

from ..data.chinese import female_names
from ..data.corpora import census, wikidata_words
from ..data.pairs import Pair, Splits, to_dataset
from ..data.readers import read_grid
from ..data.table import cell_text
from ..runtime.conventions import reading
from ..runtime.letters import fold, normalize
from ..runtime.settings import Role
from ..runtime.speller import Speller
from .recipe import Recipe

# Registered corpora that can serve as lists of names.
NAME_LISTS = ("census", "wikidata")
_CHUNK = 16384
# A word's spelling is asked for in the first role, and taught in all of them.
_FEMALE = (Role.FEMALE, Role.GIVEN, Role.NONE)
_OTHER = (Role.NONE, Role.NONE, Role.SURNAME, Role.SURNAME, Role.GIVEN)


def read_unlabelled(recipe: Recipe) -> list[str]:
    """The distinct normalized words of the recipe's lists. A file's are in its first column."""
    names: list[Iterable[str]] = []
    for source in recipe.unlabelled:
        if source == "census":
            names += map(census, ("female.first", "male.first", "all.last"))
        elif source == "wikidata":
            names += ([row[0] for row in wikidata_words(lang)] for lang in ("russian", "katakana"))
        else:
            legacy = reading(recipe.source_language or "und").encodings
            grid = read_grid(Path(source), legacy, recipe.encoding, lists=True)
            names.append([cell_text(row[0]) for row in grid.rows() if row])
    words = (re.split("[ ,-]", normalize(name)) for name in chain.from_iterable(names))
    return list(dict.fromkeys(chain.from_iterable(words)))


def with_synthetic_pairs(
    splits: Splits, teacher: Speller, unlabelled: list[str], recipe: Recipe, quiet: bool
) -> Splits:
    """Add a pair for each word that has no real one and is not held out."""
    settings, alphabet = teacher.settings, set(teacher.settings.source_letters)
    taken = {*splits.held_out, *splits.train["source"][:]}
    # A held-out word must not come back as its accented form.
    plain = {letter for letter in alphabet if letter.isascii()}
    words = [
        word
        for word in dict.fromkeys(fold(word, alphabet) for word in unlabelled)
        if word and len(word) <= settings.max_word_length
        if word not in taken and fold(word, plain) not in splits.held_out
    ]
    female = female_names() if settings.uses_roles and "census" in recipe.unlabelled else {}
    other = _OTHER if settings.uses_roles else (Role.NONE,)
    pairs = []
    with tqdm(desc="labelling", total=len(words), unit=" words", leave=False, disable=quiet) as bar:
        for start in range(0, len(words), _CHUNK):
            chunk = words[start : start + _CHUNK]
            roles = [_FEMALE if word in female else other for word in chunk]
            spellings, _ = teacher.best(chunk, [options[0] for options in roles])
            pairs += [
                Pair(
                    word, spelling, "", options, 1.0 if word in female else recipe.synthetic_weight
                )
                for word, spelling, options in zip(chunk, spellings, roles, strict=True)
                if spelling
            ]
            bar.update(len(chunk))
    lists = [source for source in recipe.unlabelled if source in NAME_LISTS]
    return replace(
        splits,
        train=concatenate_datasets([splits.train, to_dataset(pairs)]),
        corpora=list(dict.fromkeys(splits.corpora + lists)),
        synthetic=len(pairs),
    )
