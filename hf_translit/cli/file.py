"""`hf-translit file`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import chain, count, tee

from tqdm import tqdm

from ..data.readers import read_grid, table_format
from ..data.table import Row, Table, cell_text, column_key, filled, find_table
from ..data.writers import write_table
from ..runtime.errors import TranslitError
from ..runtime.folder import read_folder
from ..runtime.planning import EMPTY, GLOSSARY
from ..runtime.transliterator import Answer, as_text
from .options import legacy_encodings, model_folder, read_glossary
from .workers import Job, run_chunks


def _cells(alternatives: bool, answers: list[Answer]) -> list[Row]:
    rows: list[Row] = [
        [found[0][0], round(found[0][1], 4), " ".join(flags)] for found, flags in answers
    ]
    if alternatives:
        for row, (found, _) in zip(rows, answers, strict=True):
            row.append(" | ".join(text for text, _ in found[1:]))
    return rows


def _added_columns(table: Table, language: str, alternatives: bool) -> dict[str, type]:
    """Names that the table does not have yet, so that an earlier run's columns survive."""
    kinds = {"": str, "_score": float, "_flags": str} | (
        {"_alternatives": str} if alternatives else {}
    )
    stem = f"{cell_text(table.header[table.column]).strip()}_{language}"
    taken = set(map(column_key, table.header))
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    free = next(s for s in stems if taken.isdisjoint(column_key(s + ending) for ending in kinds))
    return {free + ending: kind for ending, kind in kinds.items()}


def file(args: Namespace) -> None:
    folder = model_folder(args)
    language = read_folder(folder).target_language.replace("und", "translit")
    glossary = read_glossary(args.glossary, folder, None)
    grid = read_grid(
        args.path, legacy_encodings(folder), args.encoding, args.column, args.sheet, lists=True
    )
    table = find_table(grid, args.column)
    output = args.output or args.path.with_name(
        f"{args.path.stem}_{language}{args.path.suffix or '.txt'}"
    )
    if not args.output and output.exists():
        raise TranslitError(f"{output} exists. Give -o with that name to replace it, or another.")
    table_format(output)
    top_k = 1 if args.top_k is None else args.top_k
    job = Job(folder, top_k, glossary, args.gender, partial(_cells, top_k > 1))
    done = flagged = 0

    def extended() -> Iterator[tuple[Row, Row]]:
        nonlocal done, flagged
        rows, ahead = tee(table.body())
        column = table.column
        names = (as_text(row[column]) if column < len(row) else "" for row in ahead)
        # Where a row is no more than its name, an empty one is a blank name.
        has_spacers = len(table.header) > 1 and not grid.named
        with tqdm(total=table.length, unit=" rows", leave=False, delay=0.5, mininterval=0.5) as bar:
            for chunk in run_chunks(job, names, args.jobs):
                for cells, row in zip(chunk, rows, strict=False):
                    if cells[2] == EMPTY and has_spacers and not filled(row):
                        yield row, []
                        continue
                    done += 1
                    flagged += cells[2] not in ("", GLOSSARY)
                    yield row, cells
                bar.update(len(chunk))

    with closing(extended()) as rows:  # type: ignore[type-var]
        notes = write_table(output, table, _added_columns(table, language, top_k > 1), rows)
    for note in grid.notes + notes:
        print(note, file=sys.stderr)
    print(f"{done} rows done, {flagged} flagged: {output}", file=sys.stderr)
