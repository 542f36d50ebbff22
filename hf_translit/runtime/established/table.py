"""A read-only table from strings to strings, which opens without being parsed.

It keeps a hash of each key, and not the key. The hashes are sorted and stored as the gaps between
them, and the values as one run of UTF-8 with their lengths. Each list of numbers is stored as
*planes*: all its lowest bytes, then all the next ones. That wastes no byte, and deflates well.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from zlib import adler32, crc32

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from ..errors import TranslitError

# A stranger matches one of n keys by accident n times in 2 ** bits.
HASH_BITS = 40
_ARRAYS = ("bits", "gaps", "lengths", "values")


def _hashes(keys: Sequence[str], bits: int) -> NDArray[np.int64]:
    """Each key's CRC-32 and a byte of its Adler-32, cut down to `bits`."""
    encoded = [key.encode("utf-8", "surrogatepass") for key in keys]
    hashes = [crc32(key) << 8 | adler32(key) >> 16 & 255 for key in encoded]
    return np.array(hashes, np.int64) >> (HASH_BITS - bits)


def _as_planes(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    count = max(1, (int(numbers.max(initial=0)).bit_length() + 7) // 8)
    return np.stack([(numbers >> 8 * place).astype(np.uint8) for place in range(count)])


def _running_totals(planes: NDArray[np.uint8], size: int) -> NDArray[Any]:
    """Zero, and then the sum of the stored numbers up to each one, in `size` bytes each."""
    digits = np.zeros((planes.shape[1] + 1, size), np.uint8)
    for place, plane in enumerate(planes):
        digits[1:, place] = plane
    numbers = digits.view(f"<i{size}")[:, 0]
    return np.cumsum(numbers, dtype=numbers.dtype, out=numbers)


def _checksum(arrays: Mapping[str, Any]) -> int:
    checksum = 0
    for name in _ARRAYS:
        checksum = crc32(arrays[name], checksum)
    return checksum


def _damaged(path: Path) -> TranslitError:
    return TranslitError(f"The table {path} is missing or damaged. Copy the model again.")


def write_table(
    path: Path, entries: Mapping[str, str], about: Mapping[str, Any], bits: int = HASH_BITS
) -> None:
    """Write `entries`, and the notes `about` them. Keys that share a hash are all left out."""
    hashes = _hashes(list(entries), bits).tolist()
    counts = Counter(hashes)
    rows = {h: value for h, value in zip(hashes, entries.values(), strict=True) if counts[h] == 1}
    ordered = sorted(rows)
    values = [rows[each].encode() for each in ordered]
    arrays: dict[str, Any] = {
        "bits": np.array([bits], np.uint8),
        "gaps": _as_planes(np.diff(np.array(ordered, np.int64), prepend=0)),
        "lengths": _as_planes(np.array(list(map(len, values)), np.int64)),
        "values": np.frombuffer(b"".join(values), np.uint8),
    }
    arrays["checksum"] = np.array([_checksum(arrays)], np.uint32)
    path.write_bytes(save(arrays, {"about": json.dumps(about, sort_keys=True)}))


def read_about(path: Path) -> dict[str, Any]:
    """The notes that a table was written with."""
    try:
        with safe_open(path, "np") as file:
            return json.loads(file.metadata()["about"])
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise _damaged(path) from error


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """A file's arrays by their names."""
    try:
        return load_file(path)
    except (OSError, SafetensorError) as error:
        raise _damaged(path) from error


class Table:
    """An open table. It never changes, so several threads may share it."""

    def __init__(self, path: Path) -> None:
        arrays = read_arrays(path)
        try:
            is_whole = _checksum(arrays) == arrays["checksum"].item()
        except (KeyError, ValueError) as error:
            raise _damaged(path) from error
        if not is_whole:
            raise _damaged(path)
        self._bits = int(arrays["bits"].item())
        self._hashes = _running_totals(arrays["gaps"], 8)[1:]
        self._starts = _running_totals(arrays["lengths"], 4)
        self._values = arrays["values"].data

    def __len__(self) -> int:
        return len(self._hashes)

    def get(self, keys: Sequence[str]) -> list[str | None]:
        """Each key's value, or None."""
        found: list[str | None] = [None] * len(keys)
        if not len(self._hashes):
            return found
        wanted = _hashes(keys, self._bits)
        # In order, one search finds the memory that the last one read.
        order = wanted.argsort()
        wanted = wanted[order]
        rows = self._hashes.searchsorted(wanted)
        hits = (self._hashes.take(rows, mode="clip") == wanted).nonzero()[0]
        if len(hits):
            rows = rows[hits]
            starts, ends = self._starts[rows].tolist(), self._starts[rows + 1].tolist()
            for place, start, end in zip(order[hits].tolist(), starts, ends, strict=True):
                found[place] = str(self._values[start:end], "utf-8")
        return found
