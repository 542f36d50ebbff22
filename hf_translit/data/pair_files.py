"""Two-column files, with or without a header: glossaries, training pairs and test pairs."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..runtime.errors import TranslitError
from .readers import read_grid
from .table import cell_text, column_key

_SOURCES = frozenset(
    "source src name names word term original from input en english 英文 原文 姓名".split()
)
_TARGETS = frozenset(
    "target trg tgt spelling transliteration translation reference to output "
    "en english zh chinese 中文 译名 译文 中文名".split()
)
_SOUNDS = frozenset(["pronunciation", "pinyin", "phonemes", "ipa"])


def _scripts(texts: Iterable[str]) -> set[str]:
    letters = (char for char in set("".join(texts)) if char.isalpha())
    return {unicodedata.name(char, "").partition(" ")[0] for char in letters}


def _is_header(row: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """A header has the usual words, or a script that the rest of its column lacks."""
    if len(row) < 2 or not all(row[:2]):
        return False
    keys = set(map(column_key, row))
    if len(keys & (_SOURCES | _TARGETS)) > 1 and keys & _SOURCES and keys & _TARGETS:
        return True
    # A name that stays as it is, such as IBM, also has one script on both sides.
    own = _scripts(row[:2])
    if len(own) != 1 or row[0] == row[1]:
        return False
    rest = [_scripts(other[i] for other in others if len(other) > 1) for i in (0, 1)]
    return all(rest) and own.isdisjoint(rest[0]) != own.isdisjoint(rest[1])


def read_pair_rows(
    path: Path, legacy: Sequence[str], encoding: str | None = None, columns: int = 2
) -> list[tuple[int, list[str]]]:
    """Each row's number and its first `columns` cells, of which the first two are never blank."""
    rows = []
    for number, row in enumerate(read_grid(path, legacy, encoding).rows(), 1):
        cells = [cell_text(cell).strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((number, cells))
    # A sheet often leaves its first columns empty.
    margin = min((next(i for i, cell in enumerate(cells) if cell) for _, cells in rows), default=0)
    rows = [(number, cells[margin:]) for number, cells in rows]

    order, width = list(range(columns)), columns
    first = next((i for i, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)
    if rows and _is_header(rows[first][1], [cells for _, cells in rows[first + 1 :]]):
        keys = [column_key(cell) for cell in rows[first][1]]
        width = max(columns, len(keys))
        if "source" in keys and "target" in keys:
            order[:2] = keys.index("source"), keys.index("target")
        if columns > 2 and (sounds := _SOUNDS.intersection(keys)):
            order[2] = keys.index(min(sounds))
        elif columns > 2 and 2 in order[:2]:
            order[2] = width
        rows = rows[first + 1 :]

    picked = []
    for number, cells in rows:
        found = [cells[i] if i < len(cells) else "" for i in order]
        if len(cells) > width or not all(found[:2]):
            problem = f"has {len(cells)} cells" if len(cells) > width else "lacks a cell"
            raise TranslitError(
                f"Row {number} of {path} {problem}: {' | '.join(cells)[:80]!r}. "
                "Each row needs a name and its spelling."
            )
        picked.append((number, found))
    return picked
