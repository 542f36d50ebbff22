"""`hf-translit evaluate`."""

import json
from argparse import Namespace
from pathlib import Path

from ..data.pair_files import read_pair_rows
from ..evaluation.scoring import score_model
from ..runtime.errors import TranslitError
from ..runtime.letters import normalize, normalize_spelling
from ..runtime.loading import load_speller
from .options import legacy_encodings, model_folder

_SPLITS = {"train": "train", "validation": "validation", "valid": "validation", "test": "test"}


def _from_file(path: Path, folder: Path, encoding: str | None) -> dict[str, list[str]]:
    """A name's references stand in several rows, or in one with `|` between them."""
    first_typed: dict[str, str] = {}
    accepted: dict[str, list[str]] = {}
    for _, (name, spellings, _) in read_pair_rows(path, legacy_encodings(folder), encoding, 3):
        found = accepted.setdefault(first_typed.setdefault(normalize(name), name), [])
        found += [normalize_spelling(text) for text in spellings.split("|") if text.strip()]
    if not accepted or not all(accepted.values()):
        raise TranslitError(f"{path} needs rows of a name and its spelling.")
    return accepted


def _from_corpus(data: str) -> dict[str, list[str]]:
    from ..data.catalog import DATA_SETS
    from ..data.pairs import references

    name, _, split = data.partition(":")
    if name not in DATA_SETS or (split or "test") not in _SPLITS:
        raise TranslitError(
            f"{data} is neither a file nor CORPUS:SPLIT. The corpora are {', '.join(DATA_SETS)}, "
            "and the splits train, validation and test."
        )
    return references(getattr(DATA_SETS[name](), _SPLITS[split or "test"]))


def evaluate(args: Namespace) -> None:
    folder, path = model_folder(args), Path(args.data)
    accepted = (
        _from_file(path, folder, args.encoding) if path.is_file() else _from_corpus(args.data)
    )
    scores = score_model(load_speller(folder), accepted)
    if args.json:
        print(json.dumps(scores))
        return
    for name, value in scores.items():
        print(f"{name:8} {'needs the table' if value is None else round(value, 4)}")
