"""A matcher as one safetensors file: arrays of numbers, and JSON. Opening it runs no code."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file
from scipy.sparse import csr_array

from ...runtime.errors import TranslitError
from ...tables.files import check_writable
from ...tables.output import whole_file
from .index import GRAMS, Index, Numbers
from .records import Form
from .search import Search

logger = logging.getLogger(__name__)

# Raise it when the arrays change, or the readings, sounds or grams that they are made from. An
# earlier file's names are then indexed again, so its texts and rows must keep their form.
FORMAT_VERSION = 2
_VERSION_KEY = "hf_translit_index"
_PARTS = "data", "indices", "indptr"


class Listing(NamedTuple):
    """All that a matcher holds."""

    search: Search
    # For each row of the list, the place of its name among the distinct ones.
    rows: Numbers
    # For each row, the entry that it is an alias of, or None.
    ids: list[str | int | None] | None
    first_row: int


def _checksum(arrays: Mapping[str, Numbers]) -> str:
    checksum = 0
    for name in sorted(arrays):
        checksum = crc32(arrays[name].data, checksum)
    return str(checksum)


def save(listing: Listing, path: Path) -> None:
    """Write the file whole or not at all."""
    search, index = listing.search, listing.search.index
    texts = {
        "names": search.names,
        "ids": listing.ids,
        "first_row": listing.first_row,
        "shapes": index.shapes.tolist(),
        "lexicon": list(search.lexicon.items()),
    }
    arrays = {"texts": np.frombuffer(json.dumps(texts).encode(), np.uint8)}
    arrays |= {"rows": listing.rows, "owners": search.owners, "letters": index.letters}
    for name, matrix in ("postings", index.postings), ("forms", index.forms):
        arrays |= {f"{name}.{part}": getattr(matrix, part) for part in _PARTS}
    check_writable(path)
    with whole_file(path) as draft:
        save_file(arrays, draft, {_VERSION_KEY: str(FORMAT_VERSION), "crc32": _checksum(arrays)})


def _search(arrays: Mapping[str, Any], texts: Mapping[str, Any]) -> Search:
    owners = arrays["owners"]

    def matrix(name: str, shape: tuple[int, int]) -> csr_array:
        found = csr_array(tuple(arrays[f"{name}.{part}"] for part in _PARTS), shape)
        # scipy's products trust the indices, and would read outside the arrays.
        found.check_format()
        return found

    shapes = np.array(texts["shapes"], object)
    postings = matrix("postings", (GRAMS, len(owners)))
    index = Index(postings, matrix("forms", (len(owners), len(shapes))), shapes, arrays["letters"])
    lexicon = {
        (code, text): tuple(Form(*form) for form in forms)
        for (code, text), forms in texts["lexicon"]
    }
    return Search(texts["names"], lexicon, index, owners)


def _listing(arrays: Mapping[str, Any], version: int) -> Listing:
    texts = json.loads(arrays["texts"].tobytes())
    if version == FORMAT_VERSION:
        search = _search(arrays, texts)
    else:
        logger.warning("An earlier release made this index. Save it again, to open it faster.")
        search = Search.of(texts["names"], lambda count: None)
    return Listing(search, arrays["rows"], texts["ids"], texts["first_row"])


def load(path: Path) -> Listing:
    """What `save` wrote."""
    if not path.is_file():
        raise TranslitError(f"There is no file {path}.")
    try:
        with safe_open(path, "np") as file:
            about = file.metadata()
            version = int(about[_VERSION_KEY])
            if version > FORMAT_VERSION:
                raise TranslitError(
                    f"{path} is an index of format {version}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade hf-translit, or index the list again."
                )
            arrays = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if _checksum(arrays) != about["crc32"]:
            raise ValueError("The checksum differs.")
        return _listing(arrays, version)
    except TranslitError:
        raise
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise TranslitError(
            f"{path} is not a saved index, or is damaged. Index the list again."
        ) from error
