"""Lists of real full names as other people spell them, and how a model does on them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from ..runtime.decoding.speller import Speller
from ..runtime.established.tables import name_key
from ..runtime.languages.english import ENGLISH
from ..runtime.languages.folding import plain
from ..runtime.languages.registry import language
from ..runtime.queries import Query
from ..runtime.transliterator import Transliterator
from ..tables.cells import cell_text, column_key
from ..tables.files import read_table
from ..tables.table import Request
from .scoring import calibration_error


class Listed(NamedTuple):
    """A name in Latin letters, its spelling, and its bearer's country if the list has one."""

    name: str
    spelling: str
    country: str


class ListScores(NamedTuple):
    """The share of whole names right: without the tables, with them, and with countries."""

    names: int
    acc_without_tables: float
    acc: float
    # None where the list has no countries, or the model no origins.
    acc_with_country: float | None
    ece: float


def read_full_names(path: Path) -> list[Listed]:
    """A table with the columns name and spelling, and perhaps country."""
    table = read_table(path, Request(), ["name", "spelling"])
    country = [i for i, cell in enumerate(table.header) if column_key(cell) == "country"]
    places = [*table.columns, *country, len(table.header)][:3]
    rows = (
        [cell_text(row[i]).strip() if i < len(row) else "" for i in places] for row in table.body()
    )
    return [Listed(*cells) for cells in rows if cells[0] and cells[1]]


def comparable(spelling: str) -> str:
    """Without what lists differ in by house style: separators, capitals, ё and Latin accents."""
    text = unicodedata.normalize("NFC", spelling.casefold()).replace("ё", "е")
    kept = (char for char in text if unicodedata.category(char)[0] in "LM")
    return "".join(plain(char) if ENGLISH.script.holds(char) else char for char in kept)


def in_direction(rows: Iterable[Listed], source: str, target: str) -> list[Listed]:
    """The rows that are in a direction's other language, each with its source as its name."""
    into_latin = target == ENGLISH.code
    script = language(source if into_latin else target).script
    found = [row for row in rows if any(map(script.holds, row.spelling))]
    return [Listed(r.spelling, r.name, r.country) for r in found] if into_latin else found


def accepted_by_name(rows: Iterable[Listed], source: str, target: str) -> dict[str, list[str]]:
    """A direction's names, each with every spelling that the rows give it."""
    accepted = defaultdict(list)
    for name, spelling, _ in in_direction(rows, source, target):
        accepted[name].append(spelling)
    return dict(accepted)


def score_list(speller: Speller, rows: Sequence[Listed]) -> ListScores:
    """Measure a model on rows of its direction. Every word of a name must be right."""
    wanted, names = [comparable(row.spelling) for row in rows], [row.name for row in rows]

    def judged(queries: Sequence[str | Query], tables: bool) -> tuple[list[float], list[bool]]:
        job = Transliterator(speller, established=tables)
        best = [answer.candidates[0] for answer in job.answers(queries)]
        right = [comparable(text) == w for (text, _), w in zip(best, wanted, strict=True)]
        return [score for _, score in best], right

    scores, right = judged(names, tables=True)
    with_country = None
    if speller.settings.origins and any(row.country for row in rows):
        queries = [Query(row.name, country=row.country) for row in rows]
        with_country = mean(judged(queries, tables=True)[1])
    alone = mean(judged(names, tables=False)[1])
    return ListScores(len(rows), alone, mean(right), with_country, calibration_error(scores, right))


def of_private_persons(speller: Speller, rows: Sequence[Listed]) -> list[Listed]:
    """Of rows into English, those whose bearer the model's tables do not know."""
    keys = [name_key(row.spelling, ENGLISH.reading) for row in rows]
    known = speller.tables.has_people(keys) if speller.tables else [False] * len(rows)
    return [row for row, is_known in zip(rows, known, strict=True) if not is_known]
