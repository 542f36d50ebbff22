"""Names in, results out. The pipeline and every command call this."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from .answers import Answer, Join, Result, as_results, best_answer, ranked_answer
from .decoding.speller import Speller
from .errors import TranslitError
from .established.tables import Tables, name_key
from .joining import fixed_answer, joined_answer
from .languages.base import Language
from .languages.letters import normalize_spelling
from .names.established import with_accents, with_records
from .names.glossary import Entries, Glossary
from .names.own_names import settle_doubts
from .names.planning import Planner
from .names.plans import Plan, Segment, Word
from .names.readings import Reader
from .names.stretches import score_spellings
from .queries import PERSON, PLACE, Query, as_text, given_role, name_of, stated_kind
from .ranking import Ranker, is_ranked, with_known_forms
from .rules import is_passport, rule_settings
from .words import WordBook

MAX_TOP_K = 100
# Plans are made for this many names at a time, which bounds their memory.
CHUNK = 32768
# The candidates among which `score` looks for a spelling, where the model's own score will not do.
_LISTED = 20

# What gives the answers to a list of names, such as `Transliterator.answers`.
Answerer = Callable[[Sequence[Any]], list[Answer]]


def _switch(value: Any, option: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TranslitError(f"{option} must be True or False, not {value!r}.")
    return bool(value)


class Transliterator:
    """One job: a model, or a language that has only rules, with its options."""

    def __init__(
        self,
        model: Speller | Language,
        top_k: int = 1,
        glossary: Glossary | Entries | None = None,
        gender: str | None = None,
        memory: int | None = None,
        origin: str | None = None,
        country: str | None = None,
        kind: str | None = None,
        scheme: str | None = None,
        established: bool = True,
        details: bool = False,
    ) -> None:
        """`memory` bounds how many words are remembered from one call to the next."""
        if not isinstance(top_k, int | np.integer) or not 1 <= top_k <= MAX_TOP_K:
            raise TranslitError(
                f"top_k must be a whole number from 1 to {MAX_TOP_K}, not {top_k!r}."
            )
        self.top_k, self._details = int(top_k), _switch(details, "details")
        passport = is_passport(scheme)
        if passport and (as_text(origin) or as_text(country)):
            raise TranslitError("The passport scheme is a fixed rule: give no origin or country.")
        self.speller = model if isinstance(model, Speller) and not passport else None
        settings = self.speller.settings if self.speller else rule_settings(model, passport)
        if not isinstance(glossary, Glossary):
            glossary = Glossary(() if glossary is None else glossary, settings.reads)
        self.planner = Planner(settings, glossary, passport)
        self._given, self._kind = given_role(as_text(gender)), stated_kind(as_text(kind))
        is_established = _switch(established, "established")
        self._tables = self.speller.tables if self.speller and is_established else None
        # A rule reads every name as its own language's, whatever the bearer's origin.
        self._reader = self.speller and Reader(
            self.speller, self._tables, as_text(origin), as_text(country)
        )
        self._new_book = partial(WordBook, self.speller, settings, memory=memory, passport=passport)
        self._book = self._new_book(self.top_k)
        # Known people choose among spellings on the way into Latin letters.
        self._ranker = None
        if self._tables and self.planner.writing.takes_romanised:
            self._ranker = Ranker(self._new_book(1, pools=True), self._tables)
        # What answers the several people of a cell. A router puts itself here.
        self.answer_listed: Answerer | None = None

    def __call__(self, names: Iterable[Any]) -> list[list[Result]]:
        """For each name, up to `top_k` distinct results, best first."""
        results: list[list[Result]] = []
        names = iter(names)
        while chunk := list(map(_as_query, islice(names, CHUNK))):
            results += map(as_results, self.answers(chunk))
        return results

    def answers(self, queries: Sequence[str | Query]) -> list[Answer]:
        """The answer to each query. One that is repeated gets the same object."""
        distinct = list(dict.fromkeys(queries))
        plans = self.plans(distinct, with_others=self.top_k > 1)
        found = self._answers(distinct, plans)
        if cells := [i for i, plan in enumerate(plans) if plan.segments]:
            joined = self._joined([distinct[i] for i in cells], [plans[i] for i in cells])
            for i, answer in zip(cells, joined, strict=True):
                found[i] = answer
        if len(distinct) == len(queries):
            return found
        answers = dict(zip(distinct, found, strict=True))
        return [answers[query] for query in queries]

    def _answers(self, queries: Sequence[str | Query], plans: list[Plan]) -> list[Answer]:
        book, count = self._book, self.top_k
        leaders: list[list[Join]] = [[]] * len(plans)
        if self._ranker and (rows := [i for i, plan in enumerate(plans) if is_ranked(plan)]):
            ranked = self._ranker.leaders([plans[i] for i in rows], with_others=count > 1)
            for i, joins in zip(rows, ranked, strict=True):
                leaders[i] = joins
        needed = [
            plan
            for plan, joins in zip(plans, leaders, strict=True)
            if count > 1 or not (plan.offers_lead or joins)
        ]
        needed += [other.plan for plan in needed for other in plan.readings]
        book.add(piece for plan in needed for piece in plan.pieces if type(piece) is Word)
        is_brief, spelled = count == 1 and not self._details, book.spelled
        answers = []
        for name, plan, joins in zip(map(name_of, queries), plans, leaders, strict=True):
            if not is_brief:
                answers.append(ranked_answer(name, plan, book, count, self._details, joins))
            elif joins:
                answers.append(Answer([(joins[0].text, joins[0].score)], plan.flags))
            else:
                answers.append(best_answer(name, plan, spelled))
        return answers

    def _joined(self, queries: list[str | Query], plans: list[Plan]) -> list[Answer]:
        """The answers to cells that hold more than a name."""
        asked = [
            [(segment, self._query_for(segment, query)) for segment in plan.segments]
            for query, plan in zip(queries, plans, strict=True)
        ]
        names = [(s.is_listed, query) for cell in asked for s, query in cell if not s.by]
        answers: dict[tuple[bool, Query], Answer] = {}
        for is_listed, answer in (False, self.answers), (True, self.answer_listed or self.answers):
            group = [name for name in names if name[0] == is_listed]
            answers.update(zip(group, answer([query for _, query in group]), strict=True))
        return [
            joined_answer(
                plan,
                [fixed_answer(s) if s.by else answers[s.is_listed, query] for s, query in cell],
                self.top_k,
                self._details,
            )
            for plan, cell in zip(plans, asked, strict=True)
        ]

    def _query_for(self, segment: Segment, cell: str | Query) -> Query:
        """What is said of a cell holds for each name in it."""
        query, name = cell if isinstance(cell, Query) else Query(cell), segment.text
        stated = self._kind_of(query)
        kind = segment.kind if stated in ("", PERSON) and segment.kind else stated
        surname = query.surname if name.endswith(f" {query.surname}") else ""
        return query._replace(name=name, kind=kind, surname=surname)

    def _kind_of(self, query: str | Query) -> str:
        return self._kind if isinstance(query, str) else stated_kind(query.kind) or self._kind

    def plans(self, queries: Sequence[str | Query], with_others: bool = False) -> list[Plan]:
        """Each name's plan for its likeliest origin and, `with_others`, for other likely ones."""
        plan, given, kind = self.planner.plan, self._given, self._kind
        if self._details:
            plan = self.planner.plan_in_full
        plans = [
            plan(query, given, kind)
            if isinstance(query, str)
            else plan(
                query.name,
                given_role(query.gender) if query.gender else given,
                self._kind_of(query),
                query.surname,
            )
            for query in queries
        ]
        if not (self.speller and self._reader):
            return plans
        settle_doubts(plans, queries, self.speller)
        if not self._tables:
            self._reader.read(plans, queries, with_others)
            return plans
        names, reading = list(map(name_of, queries)), self.planner.reading
        keys = [name_key(name, reading) for name in names]
        countries = self._bring_in_people(plans, queries, keys, self._tables)
        self._reader.read(plans, queries, with_others, countries)
        for i, records in enumerate(self._tables.records(keys)):
            if records and not self.planner.in_glossary(names[i]):
                plans[i] = with_records(plans[i], names[i], records, self._kind_of(queries[i]))
        return plans

    def _bring_in_people(
        self, plans: list[Plan], queries: Sequence[str | Query], keys: list[str], tables: Tables
    ) -> dict[int, str]:
        """Give known people's plans their forms and accents. Returns their countries, by row."""
        countries = {}
        if self._ranker:
            plans[:] = with_known_forms(plans, tables)
        elif rows := [i for i, key in enumerate(keys) if " " in key]:
            for i, person in zip(rows, tables.people([keys[i] for i in rows]), strict=True):
                if person is None or self._kind_of(queries[i]) == PLACE:
                    continue
                name = name_of(queries[i])
                if plans[i].kind == PLACE:  # Lake Bell is no lake.
                    plans[i] = self.planner.plan_in_full(name, self._given, PERSON)
                if person.name and name.isascii():
                    plans[i] = with_accents(plans[i], person, self.planner.settings.source_letters)
                countries[i] = person.country
        return countries

    def score(self, names: Sequence[Any], spellings: Sequence[Any]) -> list[float]:
        """The chance that each spelling is right for its name: the score it has as a candidate."""
        if len(names) != len(spellings):
            raise TranslitError(f"Got {len(names)} names but {len(spellings)} spellings.")
        queries, texts = (
            list(map(_as_query, names)),
            [normalize_spelling(as_text(t)) for t in spellings],
        )
        plans = self.plans(queries, with_others=True)
        scores = [0.0] * len(plans)
        if self.speller:
            scores = score_spellings(self.speller, plans, texts)
        rows = [
            i
            for i, plan in enumerate(plans)
            if plan.offers or plan.segments or plan.readings or not self._book.follows_the_model
        ]
        lister = copy(self)
        lister.top_k, lister._book, lister.answer_listed = _LISTED, self._new_book(_LISTED), None
        writing = self.planner.writing
        usual = str.maketrans(dict.fromkeys(writing.other_separators, writing.separator))
        for i, answer in zip(rows, lister.answers([queries[i] for i in rows]), strict=True):
            listed = {
                normalize_spelling(text).translate(usual).casefold(): score
                for text, score in reversed(answer.candidates)
            }
            # A spelling that is not listed is no likelier than the last that is.
            unlisted = min(scores[i], answer.candidates[-1][1])
            scores[i] = listed.get(texts[i].translate(usual).casefold(), unlisted)
        return scores


def _as_query(name: Any) -> str | Query:
    return name if isinstance(name, Query) else as_text(name)
