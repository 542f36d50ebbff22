"""Write the tables of every bundled model."""

import logging
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from safetensors.numpy import save

from ...runtime.established.namesakes import pack_namesakes
from ...runtime.established.table import write_table
from ...runtime.established.tables import (
    NOTICE_FILE,
    ORIGINS_FILE,
    PEOPLE_FILE,
    RECORDS_FILE,
    SHARED,
    SOUNDS_FILE,
    WORDS_FILE,
    Person,
    Record,
    pack_person,
    pack_records,
)
from ...runtime.folder import read_folder
from ...runtime.languages.english import ENGLISH
from ...runtime.loading import load_speller
from ...runtime.names.places import place_words
from ...runtime.names.readings import known_origins
from ...service.catalogue import catalogue, directions
from . import people, places
from .conventions import CONVENTIONS
from .evidence import known_people, with_apostrophes, word_counts
from .mentions import Records

logger = logging.getLogger(__name__)

# The corpora of every table, and those that a language adds.
_CORPORA = ["geonames", "cldr-subdivisions", "cc-cedict", "enamdict", "name2nat", "rigour"]
_MORE_CORPORA = {"ar": ["arabic-name-romanizer"]}
# A false match there only suggests a country, a count or a candidate, so the hashes can be shorter.
_PEOPLE_BITS, _WORD_BITS, _SOUND_BITS = 34, 32, 30


def _merged(*found: list[Record]) -> Iterator[Record]:
    """One key's records from several sources, best first, with chances that sum to at most 1."""
    left, seen = 1.0, set()
    for record in sorted((each for records in found for each in records), key=lambda r: -r.chance):
        if (record.text, record.kind) not in seen:
            seen.add((record.text, record.kind))
            chance = min(record.chance, left)
            left -= chance
            yield record._replace(chance=max(chance, 0))


@cache
def direction_records(source: str, target: str) -> Records:
    """All the records of a direction into or out of English."""
    if source == ENGLISH.code:
        found = places.from_english(target), people.from_english(target)
    else:
        found = places.into_english(source), people.into_english(source)
    keys = sorted({key for records in found for key in records})
    return {key: list(_merged(*(records.get(key, []) for records in found))) for key in keys}


def _write_shared(folder: Path) -> None:
    people = known_people().items()
    known = {key: pack_person(key, person) for key, person in people if _tells(key, person)}
    write_table(folder / PEOPLE_FILE, known, {}, _PEOPLE_BITS)
    counts = {word: str(count) for word, count in word_counts().items()}
    write_table(folder / WORDS_FILE, counts, {}, _WORD_BITS)
    keys = [key for key, _ in people if re.fullmatch("[a-z]+( [a-z]+){1,3}", key)]
    write_table(folder / SOUNDS_FILE, pack_namesakes(keys, with_apostrophes()), {}, _SOUND_BITS)
    classifier = load_speller(directions()[0].folder).origin_weights
    (folder / ORIGINS_FILE).write_bytes(save({"weights": classifier}))


def _tells(key: str, person: Person) -> bool:
    """Whether a name is read the better for its bearer: their origin, accents, or being no lake."""
    is_like_a_place = place_words(ENGLISH.code, ENGLISH.code).tells(key)
    return bool(person.name or known_origins(person.country) or is_like_a_place)


def compile_tables(folder: Path = SHARED.parent) -> None:
    """Write each model's table into its folder in `folder`, and what they share beside them."""
    shared = folder / SHARED.name
    shared.mkdir(parents=True, exist_ok=True)
    _write_shared(shared)
    for model in catalogue():
        into_english = model.target == ENGLISH.code
        code = model.source if into_english else model.target
        if code not in CONVENTIONS:
            continue
        records = direction_records(model.source, model.target)
        about = {
            "corpora": _CORPORA + _MORE_CORPORA.get(code, []),
            "needs": [NOTICE_FILE, WORDS_FILE if into_english else PEOPLE_FILE],
        }
        if not read_folder(model.folder).origins:
            about["needs"].append(ORIGINS_FILE)
        (folder / model.name).mkdir(exist_ok=True)
        entries = {key: pack_records(found) for key, found in records.items()}
        write_table(folder / model.name / RECORDS_FILE, entries, about)
        logger.info("%s: %d names", model.name, len(entries))
