"""Records of places and organizations, in both directions.

Corpora vote on a spelling. Whether a record *leads*, and so comes before the model's spelling,
depends on the place's fame and on how many people have its name.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ...runtime.established.tables import Record, latin_keys, name_key, stored_key
from ...runtime.languages.chinese import is_han
from ...runtime.languages.english import ENGLISH
from ...runtime.languages.registry import language
from . import cedict, enamdict
from .conventions import CONVENTIONS, GENERIC, in_script, plain_name, written
from .evidence import (
    known_people,
    listed_names,
    looks_native,
    names_spelled_as,
    word_counts,
)
from .gazetteer import Place, gazetteer
from .mentions import PLACE, Mention, Records, Spelling, latin_key, native_key

# A place leads from this fame, times the number of people with its name to the power of 1.5.
_FAME_PER_NAME = 450
# Those are only the people in Wikipedia, so any word is taken to be the name of a few more.
_UNLISTED, _LISTED = 3, 8
# A known person's whole name, or what looks like a native's own, counts as this many.
_WHOLE_NAME, _OWN_NAME = 170, 40
# From this fame, a place gets its second spelling too.
_WELL_KNOWN, _KNOWN = 300_000, 30_000
# Countries whose towns have names in Chinese characters.
_IN_CHARACTERS = ("CN", "HK", "JP", "KP", "KR", "MO", "TW")
_MOUNT_IN_FULL = r"^Mt\.? ", "Mount "
# Other ways to write a name in English, each as a pattern and what it becomes.
_FORMS = [
    _MOUNT_IN_FULL,
    ("^The ", ""),
    ("^Mount ", "Mt. "),
    ("^River (.*)", r"\1 River"),
    ("(.*) River$", r"River \1"),
    (r",? (?:Corporation|Corp|Inc|Ltd|Co)\.?$", ""),
]
_FEATURE = re.compile(r"^(?:River|Lake|Mount|Mt\.?) | (?:River|Mountains?|Desert)$")


class Vote(NamedTuple):
    """One corpus's word on what a key stands for."""

    text: str
    vote: float
    kind: str
    # Of the place, as far as it goes by this key.
    fame: float


def _is_spelled(place: Place, spelling: Spelling) -> bool:
    """Whether any of a place's names is this one, with or without a word for its kind."""
    code = spelling.code
    texts = [*(each.text for each in place.spellings), *(n for n in place.others if n > "\u2e80")]
    forms = {plain_name(written(text, code), code, place.is_region) for text in texts}
    wanted = written(spelling.text, code)
    return not forms.isdisjoint([wanted, plain_name(wanted, code, place.is_region)])


def _add_mentions(places: list[Place], mentions: Iterable[Mention]) -> None:
    """Give each dictionary's spelling to the place that it is of, which may be a new one."""
    named, also_named = defaultdict(list), defaultdict(list)
    for known in sorted(places, key=lambda each: -each.fame):
        for key in dict.fromkeys(map(latin_key, known.names)):
            named[key].append(known)
        for key in dict.fromkeys(map(latin_key, filter(str.isascii, known.others))):
            also_named[key].append(known)
    for latin, spelling, kind, fame in mentions:
        key = latin_key(latin)
        namesakes = [place for place in named[key] if place.kind == kind]
        # GeoNames lists New Delhi among the names of Delhi.
        is_free = kind == PLACE and not (namesakes and namesakes[0].fame > _WELL_KNOWN)
        candidates = namesakes + also_named[key] * is_free
        place = next((each for each in candidates if _is_spelled(each, spelling)), None)
        # A county of China is not the foreign city that it shares a name with.
        if place is None and namesakes and (fame > _KNOWN or spelling.code != cedict.MAINLAND):
            # Nor is another spelling in characters that of the same place.
            is_settled = namesakes[0].country in _IN_CHARACTERS and is_han(spelling.text)
            has_one = any(each.code == spelling.code for each in namesakes[0].spellings)
            place = None if is_settled and has_one else namesakes[0]
        if place is None:
            is_divided = kind == PLACE and spelling.text[-1] in "省县区市邦郡"
            place = Place([], fame, kind, is_region=is_divided and " " not in latin)
            places.append(place)
        if key not in map(latin_key, place.names):
            place.names.append(latin)
            named[key].append(place)
        place.fame = max(place.fame, fame)
        place.spellings.append(spelling)
        if spelling.text in place.others:
            place.spellings.append(spelling._replace(vote=spelling.vote / 3))


def _add_forms(places: list[Place], taken: Container[str]) -> None:
    """River Thames is also Thames River and, if that key is not `taken`, Thames."""
    for place in places:
        place.names[0] = re.sub(*_MOUNT_IN_FULL, place.names[0])
        forms = [re.sub(*form, name) for name in place.names for form in _FORMS]
        # The Yellow River's short name shows that it is translated, and so is no Yellow.
        if any(len(each.text) > 2 for each in place.spellings):
            bare = (_FEATURE.sub("", name) for name in place.names)
            forms += [name for name in bare if latin_key(name) not in taken]
        place.names = list(dict.fromkeys(place.names + forms))


@cache
def all_places() -> list[Place]:
    """The gazetteer, with what the dictionaries add to it."""
    attested = {latin_key(name) for sense in cedict.senses() for name in sense.names}
    japanese = list(dict.fromkeys(enamdict.mentions()))
    places = gazetteer(attested | {latin_key(each.latin) for each in japanese})
    listed = {latin_key(name) for place in places for name in place.names}
    for place in places:
        if place.is_town:
            # The dictionary is in English, and GeoNames may not be: Cologne, not Köln.
            place.names.sort(key=lambda name: latin_key(name) not in attested)
            # New York, not New York City.
            longer = {f"{name} City" for name in place.names}
            place.names.sort(key=longer.__contains__)
    kinds = {latin_key(_FEATURE.sub("", each.latin)): each.kind for each in japanese}
    kinds |= dict.fromkeys(listed, PLACE)
    _add_mentions(places, [*cedict.mentions(kinds), *japanese])
    _add_forms(places, listed)
    return places


def _spellings(place: Place, code: str, with_variants: bool = False) -> Iterator[Spelling]:
    """A place's spellings in a language, as the corpora have them."""
    own = [each for each in place.spellings if each.code == code]
    if parent := CONVENTIONS[code].parent:
        # Between them, they only settle what the region's own corpora leave open.
        share = 0.2 if own else 0.65
        own += [each._replace(vote=each.vote * share) for each in _spellings(place, parent)]
    variants = [each for each in place.spellings if CONVENTIONS[each.code].parent == code]
    regional = {native_key(each.text, code) for each in variants if each.vote >= 0.9}
    for each in own + variants * with_variants:
        text = written(each.text, code)
        # Converting its characters does not make Taiwan's spelling the mainland's.
        is_regional = text != each.text and native_key(text, code) in regional
        # One row of GeoNames has the word for Japanese as the name of a Ukrainian city.
        is_borrowed = not any(map(language(code).script.holds, text))
        is_stray = is_borrowed and place.is_town and place.country not in _IN_CHARACTERS
        if in_script(text, code) and not is_stray and (with_variants or not is_regional):
            yield each._replace(text=text)


def _plain(place: Place, text: str, code: str) -> str:
    if not (place.is_region or place.is_town):
        return text
    # The 州 of Fuzhou and Kyushu is part of the name.
    if text.endswith("州") and latin_key(place.names[0]).endswith(("zhou", "shu", "ju")):
        return text
    plain = plain_name(text, code, place.is_region)
    is_local = place.country in _IN_CHARACTERS and not place.names[0].endswith(("si", "xi", "shi"))
    if is_local and len(text) > 2:
        return plain.removesuffix(CONVENTIONS[code].local_town) if plain == text else plain
    return plain


def _chance(fame: float, namesakes: float) -> float:
    """Clearly over a half or clearly under it, since a record either leads or does not."""
    margin = math.log10(fame / (_FAME_PER_NAME * namesakes**1.5))
    return min(0.97, 0.72 + 0.15 * margin) if margin >= 0 else max(0.01, 0.15 * 10**margin)


def _ranked(votes: list[Vote], namesakes: float, key_of: str) -> list[Record]:
    """The records of one key. Spellings with one key in the language `key_of` vote together."""
    top = max(each.fame for each in votes)
    groups = defaultdict(list)
    for each in votes:
        # A small namesake has little say.
        groups[native_key(each.text, key_of)].append(
            each._replace(vote=each.vote * (each.fame / top) ** 0.5)
        )
    totals = Counter({key: sum(each.vote for each in group) for key, group in groups.items()})
    records: list[Record] = []
    for key, total in totals.most_common(2 if top >= _WELL_KNOWN else 1):
        best = max(groups[key], key=lambda each: each.vote)
        if records:
            if total > 0.3:
                chance = min(records[0].chance, 1 - records[0].chance, 0.1)
                records.append(Record(best.text, best.kind, chance, 1 - records[0].trust))
            continue
        agreed = 1 - math.prod(1 - each.vote for each in groups[key])
        trust = min(0.97, max(agreed, 0.55)) * (0.6 + 0.4 * total / totals.total())
        fame = max(each.fame for each in groups[key])
        # Many a company has a person's name, and a cell in a list of names is the person.
        rivals = namesakes if best.kind == PLACE else 4 * namesakes
        records.append(Record(best.text, best.kind, _chance(fame, rivals), trust))
    return records


def _namesakes(key: str) -> float:
    """About how many known people a cell with this Latin key could be the name of."""
    words = key.split()
    if len(words) == 1:
        return word_counts()[key] + (_LISTED if key in listed_names() else _UNLISTED)
    if key in known_people():
        return _WHOLE_NAME
    # Such as La Rosa or Santa Cruz, which are surnames too.
    return 1 + min(20, min(word_counts()[word] for word in words) / 50)


def from_english(code: str) -> Records:
    """The places' records for a model into this language."""
    votes = defaultdict(list)
    for place in all_places():
        spellings = list(_spellings(place, code))
        for name in place.names if spellings else ():
            # A river or a range goes by its bare name oftener than a town by another one.
            share = 8 if place.country else 3
            fame = place.fame if name == place.names[0] else place.fame / share
            for _, text, vote in spellings:
                plain = _plain(place, text, code)
                # Aichi Prefecture is 愛知県, and New York City is still ニューヨーク.
                if GENERIC.search(name) and (place.is_region or name == place.names[0]):
                    plain, vote = text, vote if plain != text else vote / 2
                elif place.is_region and " " in plain and " " not in latin_key(name):
                    vote /= 3  # Донецкая область, for Donetsk.
                # A Japanese surname is mostly written as the place is, and never by its sound.
                known = fame * 4 if place.country == "JP" and is_han(plain) else fame
                for key in dict.fromkeys(latin_keys(name)):
                    votes[key].append(Vote(plain, vote, place.kind, known))
    keys = (key for key in votes if key.isascii() and len(key) > 1)
    return {key: _ranked(votes[key], _namesakes(key), code) for key in keys}


def into_english(code: str) -> Records:
    """The places' records for a model out of this language."""
    votes, reading = defaultdict(list), language(code).reading
    for place in all_places():
        name = place.names[0]
        for _, text, vote in _spellings(place, code, with_variants=True):
            keys = [name_key(form, reading) for form in (_plain(place, text, code), text)]
            # Only a name of several words is found under any spaces.
            for key in dict.fromkeys([*map(stored_key, keys), *keys * (" " not in name)]):
                votes[key].append(Vote(name, vote, place.kind, place.fame))
    records = {}
    for key, found in votes.items():
        # A name that is spelled as the place is in English loses nothing by it.
        same = {latin_key(each.text) for each in found}
        names = names_spelled_as(code).get(key, Counter())
        namesakes = _UNLISTED + sum(count for name, count in names.items() if name not in same)
        if len(key) > 1:
            namesakes += _OWN_NAME * looks_native(key, code)
            records[key] = _ranked(found, namesakes, ENGLISH.code)
    return records
