"""On the way into English, prefer a real person's name, and then real names' words.

A word's *pool* is its likeliest spellings. A *way* takes one of them for each word of a name. The
known people who sound like a way are candidates too, even if no pool has their words.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, compress, islice, product
from math import log, prod
from operator import itemgetter
from typing import NamedTuple

from .answers import Join, best_joins, is_unsure
from .decoding.speller import Candidate
from .established.tables import Tables, name_key
from .languages.english import ENGLISH
from .names.plans import BY_RULE, Plan, Word
from .queries import PLACE
from .words import WordBook

# Candidates have weights, beside a weight of 1 for all the other spellings together. These were
# fitted on real lists, with and without their bearers in the table, so that they give chances.
# A way's weight is its probability times the first, and the second for each word that nobody has.
_WAY, _UNKNOWN_WORD = 2.6, 0.17
# A known person's is this, times powers of the probability and of each word's count, and a factor
# for a third word. A chance likeness is likelier among common words, and among few.
_KNOWN, _PROBABILITY_POWER, _COUNT_POWER, _THIRD_WORD = 530.0, 0.29, -0.35, 180.0
# A word that this many people have never gives way to a spelling that is so much less likely.
# Otherwise a known Mario would take over every Maria with his rare surname.
_COMMON, _FAINT = 20, 0.005
# The ways that are looked up, the people who are weighed, and how unlike a way those may be.
_WAYS, _PEOPLE, _FARTHEST = 12, 2, 14
# A way is looked up only if it is at least this likely, beside the best.
_LIKELY = 0.15
# The names whose ways are in memory at once.
_SLICE = 1024
# A known person's form of an own name is this many times as likely as the rule alone says.
_KNOWN_FORM = 6.0

# For each piece of a plan, a text and its probability.
_Way = tuple[Candidate, ...]


class _Unmet(NamedTuple):
    """A known person's spelling of a word, which its pool does not have."""

    word: Word
    spelling: str


# The same as a way, for a known person.
_Person = tuple[Candidate | _Unmet, ...]


class _Weighed(NamedTuple):
    weight: float
    taken: Sequence[Candidate]


@lru_cache(maxsize=65536)
def _key(text: str) -> str:
    """A piece's words as they are in the key of a whole name, each after a space."""
    if text.isascii() and text.isalpha():
        return f" {text.lower()}"
    *firsts, last = name_key(text, ENGLISH.reading).split() or [""]
    words = [word for word in firsts if word not in ENGLISH.reading.articles]
    return "".join(f" {word}" for word in (*words, last) if word)


def _text(way: Sequence[Candidate]) -> str:
    return "".join([text for text, _ in way])


def _chance(way: Sequence[Candidate]) -> float:
    return prod([chance for _, chance in way])


def _around_the_comma(way: _Way) -> tuple[str, str, str]:
    """A way's key up to any comma, that comma, and the rest."""
    return "".join([_key(text) for text, _ in way]).partition(" ,")


def _whole_key(way: _Way) -> str:
    """With the given name first, as the table has it."""
    surname, _, given = _around_the_comma(way)
    return f"{given}{surname}".lstrip()


def _in_order(words: Sequence[str], way: _Way) -> Iterator[str]:
    """A person's words in the order of a way, which may have the surname and a comma first."""
    surname, comma, _ = _around_the_comma(way)
    start = len(words) - surname.count(" ")
    return iter([*words[start:], ",", *words[:start]] if comma else words)


def _join(plan: Plan, taken: Sequence[Candidate], score: float) -> Join:
    """Its words' scores keep their proportions, and multiply to `score`."""
    own = [
        1.0 if isinstance(piece, str) else min(chance, 0.999)
        for piece, (_, chance) in zip(plan.pieces, taken, strict=True)
    ]
    power, texts = log(score) / log(prod(own)), [text for text, _ in taken]
    shares = [(text, chance**power) for text, chance in zip(texts, own, strict=True)]
    return Join("".join(texts), 0.0 if is_unsure(plan.flags) else score, plan, shares)


def is_ranked(plan: Plan) -> bool:
    """Whether a plan is the model's for a person's full name, or for one word of it."""
    if plan.offers_lead or not (words := plan.words):
        return False
    return bool(plan.clues) or (len(words) == 1 and plan.kind != PLACE)


class Ranker:
    """Ranks one job's names. `book` gives the pools."""

    def __init__(self, book: WordBook, tables: Tables) -> None:
        self._book, self._tables = book, tables

    def leaders(self, plans: Sequence[Plan], with_others: bool) -> list[list[Join]]:
        """Each plan's likeliest name and, `with_others`, the next that were weighed.

        None for one with a word that has no spelling.
        """
        self._book.add(chain.from_iterable(plan.words for plan in plans))
        slices = (plans[start : start + _SLICE] for start in range(0, len(plans), _SLICE))
        return [joins for some in slices for joins in self._leaders(some, with_others)]

    def _leaders(self, plans: Sequence[Plan], with_others: bool) -> Iterator[list[Join]]:
        weighted = self._weighted_pools(plans)
        people = iter(self._weighed_people([plan for plan in plans if plan.clues]))
        for plan in plans:
            pools = [[(p, 1.0)] if isinstance(p, str) else weighted[p] for p in plan.pieces]
            ways: list[Sequence[Candidate]] = [[pool[0] for pool in pools]]
            if with_others:
                ways += [join.taken for join in best_joins(plan, weighted, _WAYS)]
            found = {_text(way): _Weighed(_WAY * _chance(way), way) for way in ways}
            total = 1 + _WAY * prod([sum([weight for _, weight in pool]) for pool in pools])
            for weight, way in next(people) if plan.clues else ():
                # Someone else may have the same name.
                shares = (dict(pool).get(t, 0) for pool, (t, _) in zip(pools, way, strict=True))
                found[_text(way)] = _Weighed(weight + _WAY * prod(shares), way)
                total += weight
            ranked = sorted(found.values(), key=lambda each: -each.weight)
            yield [
                _join(plan, way, weight / total)
                for weight, way in (ranked if with_others else ranked[:1])
                if weight and all(text for text, _ in way)
            ]

    def _weighted_pools(self, plans: Sequence[Plan]) -> dict[Word, list[Candidate]]:
        """The pools with weights for probabilities, the heaviest first."""
        pools = {word: self._book.spelled[word] for plan in plans for word in plan.words}
        counts = self._counts([text for pool in pools.values() for text, _ in pool])
        return {
            word: sorted(
                [(text, p if counts[text] else p * _UNKNOWN_WORD) for text, p in pool],
                key=itemgetter(1),
                reverse=True,
            )
            for word, pool in pools.items()
        }

    def _counts(self, texts: Sequence[str]) -> dict[str, int]:
        """How many known people have the last word of each spelling."""
        counts = self._tables.word_counts([_key(text).rpartition(" ")[2] for text in texts])
        return dict(zip(texts, counts, strict=True))

    def _weighed_people(self, plans: Sequence[Plan]) -> Iterator[list[_Weighed]]:
        """The model scores the spellings that it has not yet met, all in one go."""
        people = list(self._people(plans))
        spellings = chain.from_iterable(chain.from_iterable(people))
        unmet = dict.fromkeys(each for each in spellings if isinstance(each, _Unmet))
        met = dict(zip(unmet, self._book.scored(list(unmet)), strict=True))
        ways = [
            [[met[each] if isinstance(each, _Unmet) else each for each in way] for way in own]
            for own in people
        ]
        bests = [self._book.spelled[word][0] for word, _ in met]
        counts = self._counts([text for text, _ in chain(bests, *chain.from_iterable(ways))])
        for plan, own in zip(plans, ways, strict=True):
            weighed = (_Weighed(self._weight(plan, way, counts), way) for way in own)
            yield [each for each in weighed if each.weight]

    def _weight(self, plan: Plan, way: Sequence[Candidate], counts: Mapping[str, int]) -> float:
        """That of a known person."""
        weight = _KNOWN * (_THIRD_WORD if len(plan.words) > 2 else 1)
        for piece, (text, probability) in zip(plan.pieces, way, strict=True):
            if isinstance(piece, Word):
                best, most = self._book.spelled[piece][0]
                if probability < _FAINT * most and counts.get(best, 0) >= _COMMON:
                    return 0
                weight *= probability**_PROBABILITY_POWER * (counts[text] or 1) ** _COUNT_POWER
        return weight

    def _people(self, plans: Sequence[Plan]) -> Iterator[list[_Person]]:
        """The known people among each plan's ways or, if there are none, the nearest to them."""
        all_ways = list(map(self._ways, plans))
        keys = [key for ways in all_ways for key in ways]
        namesakes = iter(self._tables.namesakes(keys, _PEOPLE, _FARTHEST))
        for plan, ways in zip(plans, all_ways, strict=True):
            near = sorted([(each, key) for key in ways for each in next(namesakes)])
            exact = [ways[key] for each, key in near if each.key == key]
            if exact:
                yield list(exact)
                continue
            nearest: dict[tuple[str, ...], _Way] = {}
            for each, key in near:
                nearest.setdefault(each.words, ways[key])
            people = (self._respelled(plan, way, words) for words, way in nearest.items())
            yield list(islice(filter(None, people), _PEOPLE))

    def _ways(self, plan: Plan) -> dict[str, _Way]:
        """The likeliest ways, by their keys."""
        spelled = self._book.spelled
        pools = [[(p, 1.0)] if isinstance(p, str) else spelled[p] for p in plan.pieces]
        if prod(map(len, pools)) <= _WAYS:
            ways = list(product(*pools))
        else:
            ways = [tuple(join.taken) for join in best_joins(plan, spelled, _WAYS)]
        chances = list(map(_chance, ways))
        least = _LIKELY * max(chances, default=0)
        likely = [way for way, chance in zip(ways, chances, strict=True) if chance >= least]
        # Of spellings that differ only in their accents, the likeliest stays.
        return {_whole_key(way): way for way in reversed(likely) if all(text for text, _ in way)}

    def _respelled(self, plan: Plan, way: _Way, words: Sequence[str]) -> _Person | None:
        """A way with a person's words. None if they differ in what the model does not spell."""
        ordered, person = _in_order(words, way), list[Candidate | _Unmet]()
        for piece, taken in zip(plan.pieces, way, strict=True):
            theirs = list(islice(ordered, _key(taken[0]).count(" ")))
            key = "".join([f" {word}" for word in theirs]).replace("'", "")
            pool = [taken] if isinstance(piece, str) else self._book.spelled[piece]
            if same := [each for each in pool if _key(each[0]) == key]:
                person.append(same[0])
            # A native's word is spelled as it sounds, so Ivanova must not become a known Ivanov.
            elif isinstance(piece, Word) and len(theirs) == 1 and not self._book.is_own(piece):
                person.append(_Unmet(piece, theirs[0]))
            else:
                return None
        return tuple(person)


def with_known_forms(plans: Sequence[Plan], tables: Tables) -> list[Plan]:
    """The plans, where that of an own name has first the form that a known person has."""
    forms = {
        text: _key(text.replace(",", "")).split()
        for plan in filter(_has_forms, plans)
        for text in _forms(plan)
    }
    known: set[str] = set()
    for turn in 0, 1:
        keys = [" ".join(words[turn:] + words[:turn]) for words in forms.values()]
        known.update(compress(forms, tables.has_people(keys)))
    return [_reweighed(plan, known) if _has_forms(plan) else plan for plan in plans]


def _has_forms(plan: Plan) -> bool:
    is_choice = plan.offers_lead and len(plan.offers) > 1
    return is_choice and all(each.accounts[0].by == BY_RULE for each in plan.offers)


def _forms(plan: Plan) -> list[str]:
    return [str(each.pieces[0]) for each in plan.offers]


def _reweighed(plan: Plan, known_forms: set[str]) -> Plan:
    known = [text in known_forms for text in _forms(plan)]
    weights = [o.score * (_KNOWN_FORM if k else 1) for o, k in zip(plan.offers, known, strict=True)]
    total = sum(weights) + 1 - sum(each.score for each in plan.offers)
    offers = [
        each._replace(score=w / total, accounts=[each.accounts[0]._replace(score=w / total)])
        for each, w in zip(plan.offers, weights, strict=True)
    ]
    return plan._replace(offers=sorted(offers, key=lambda each: -each.score))
