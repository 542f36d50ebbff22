"""Give each planned name its origin, and so settle how its words are read."""

import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..errors import TranslitError
from ..languages.english import ENGLISH
from ..languages.folding import fold
from ..languages.registry import language
from ..queries import PLACE, Query, name_of
from ..settings import Role, Settings, tag
from .countries import origins_in
from .east_asian import EAST_ASIAN_ORIGINS, given_pieces, has_asian_surname, split_name
from .origins import FEMININE_ENDINGS, OriginClassifier, clue, origin_code
from .plans import BY_MODEL, BY_RULE, EAST_ASIAN, Account, OtherReading, Plan, Word, offer

logger = logging.getLogger(__name__)

# An origin with this chance is likely enough to have its reading offered.
_LIKELY = 0.15
# A word that stands alone is read by an origin only if that has this chance.
_CLEAR = 0.4
# The chance of an East Asian origin from which a name that looks it is taken to be so, and from
# which its surname is enough.
_MAYBE_ASIAN, _SURELY_ASIAN = 0.1, 0.9
# How often a rule's spelling of an East Asian name is right.
_RULE_SCORE = 0.7


@lru_cache(maxsize=1024)
def _origins_or_none(country: str) -> tuple[str, ...]:
    """One row's country is only evidence, so one that is not known does not stop a list."""
    origins = origins_in(country[:100])
    if country.strip() and not origins:
        logger.warning("The country %r is not known, so it is not used.", country[:40])
    return origins


@lru_cache(maxsize=256)
def known_origins(country: str) -> tuple[str, ...]:
    """The table often has an American namesake, so an English-speaking country tells nothing."""
    origins = origins_in(country)
    return () if ENGLISH.code in origins[:1] else origins


class Reader:
    """`origin` and `country` hold for the names that have none of their own."""

    def __init__(
        self, settings: Settings, weights: NDArray[np.int8] | None, origin: str, country: str
    ) -> None:
        self._classifier = None if weights is None else OriginClassifier(settings.origins, weights)
        self._letters = settings.source_letters
        self._source, self._target = language(settings.reads), language(settings.writes)
        writing = self._target.writing
        self._judges_lone_words = weights is not None and writing.judges_lone_words
        self._is_own = self._source.own_names.is_own if writing.takes_romanised else None
        self._minds_asians = writing.has_east_asian_names or bool(writing.surname_first)
        self._asian = np.isin(settings.origins, EAST_ASIAN_ORIGINS)
        self._origin = self._number(origin)
        self._country = self._usual_origins(country)
        if country.strip() and not self._country:
            raise TranslitError(
                f"The country {country[:40]!r} is not known. Give its ISO, IOC or FIFA code, or "
                "its English name."
            )

    def _origins(self) -> list[str]:
        if self._classifier is None:
            raise TranslitError(
                "This model was trained without origins: give no origin or country."
            )
        return self._classifier.origins

    def _number(self, origin: str) -> int:
        """A stated origin as tags count it."""
        code = origin_code(origin)
        if not code:
            return 0
        origins = self._origins()
        if code not in origins:
            raise TranslitError(f"origin must be one of {', '.join(origins)}, not {origin[:40]!r}.")
        return origins.index(code) + 1

    def _usual_origins(self, country: str) -> tuple[str, ...]:
        return origins_in(country[:100]) if country.strip() and self._origins() else ()

    def read(
        self,
        plans: list[Plan],
        queries: Sequence[str | Query],
        with_others: bool,
        known: Mapping[int, str] | None = None,
    ) -> None:
        """Replace each plan by that for its name's origin. `known` has some rows' countries."""
        rows, clues, countries = [], [], []
        judges_all = self._origin or self._country or self._judges_lone_words or self._is_own
        for row, (plan, query) in enumerate(zip(plans, queries, strict=True)):
            if not (plan.clues or judges_all or type(query) is Query):
                continue
            origin, country = self._origin, self._country
            if isinstance(query, Query):
                origin = self._number(query.origin) or origin
                if query.country.strip() and self._origins():
                    country = _origins_or_none(query.country)
            if known and not country and row in known:
                country = known_origins(known[row])
            if origin:
                plans[row] = self._as_stated(plan, query, origin)
            elif not self._classifier:
                if plan.clues and self._minds_asians:
                    plans[row] = self._as_asian(plan, query, _MAYBE_ASIAN)
            elif not country and self._is_own and self._is_own([w.text for w in plan.words]):
                plans[row] = self._as(plan, self._number(self._source.code))
            else:
                found = plan.clues
                if not found and (country or self._judges_lone_words):
                    found = [clue(word.text, True) for word in plan.words]
                if found:
                    rows.append(row)
                    clues.append(found)
                    countries.append(country)
        if not (rows and self._classifier):
            return
        log_odds = self._classifier.log_odds(clues, countries)
        chances = np.exp(log_odds - log_odds.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        bests, is_clear = log_odds.argmax(1).tolist(), (chances.max(1) >= _CLEAR).tolist()
        for i, (row, best) in enumerate(zip(rows, bests, strict=True)):
            if is_clear[i] or plans[row].clues or countries[i]:
                others = self._others(plans[row], chances[i], best) if with_others else ()
                plans[row] = self._as(plans[row], best + 1, others)
        if self._minds_asians:
            asian = chances[:, self._asian].sum(1)
            for i in np.flatnonzero(asian >= _MAYBE_ASIAN).tolist():
                plans[rows[i]] = self._as_asian(plans[rows[i]], queries[rows[i]], asian[i])

    def _as_stated(self, plan: Plan, query: str | Query, origin: int) -> Plan:
        """A stated origin also settles whether a name is a native's own, or East Asian."""
        plan = self._as(plan, origin)
        if plan.offers and plan.words:
            leads = plan.origin == self._source.code
            return plan._replace(offers_lead=leads, needed_certainty=0.0)
        if not (self._minds_asians and plan.origin in EAST_ASIAN_ORIGINS and plan.words):
            return plan
        if self._target.writing.has_east_asian_names:
            return Plan([name_of(query)], (EAST_ASIAN,), origin=plan.origin, kind=plan.kind)
        return self._as_asian(plan, query, 1.0)

    def _as_asian(self, plan: Plan, query: str | Query, chance: float) -> Plan:
        """The plan for a name that has this chance of an East Asian origin."""
        name = name_of(query)
        if not plan.clues or plan.kind == PLACE:
            return plan
        surname = query.surname if isinstance(query, Query) else ""
        split = split_name(f"{surname}, {name.removesuffix(surname)}" if surname else name)
        writing = self._target.writing
        if writing.has_east_asian_names:
            has_surname = chance > _MAYBE_ASIAN and has_asian_surname(name)
            if plan.words and (split or (has_surname and chance >= _SURELY_ASIAN)):
                return Plan([name], (EAST_ASIAN,), origin=plan.origin)
            # Read as Chinese, Wong would get the characters of some well-known bearer.
            return (
                self._as_english(plan)
                if has_surname and plan.origin in EAST_ASIAN_ORIGINS
                else plan
            )
        if not split or plan.flags or plan.origin not in writing.surname_first:
            return plan
        return self._surname_first(plan, name, split.surname, split.given)

    def _as_english(self, plan: Plan) -> Plan:
        pieces = [p._replace(tag=p.tag % len(Role)) if type(p) is Word else p for p in plan.pieces]
        return self._as(plan._replace(pieces=pieces), self._number(ENGLISH.code))

    def _surname_first(self, plan: Plan, name: str, surname: str, given: str) -> Plan:
        """Kim Min-jae, Kim Min Jae and Min-jae Kim are all 김민재, or キム・ミンジェ."""
        writing, code = self._target.writing, plan.origin or ""
        origin, is_native = self._number(code), code == self._target.code
        texts = [surname, *given_pieces(given, code)]
        first, *rest = (fold(text, self._letters) or text for text in texts)
        known = writing.own_surnames.get(surname) if is_native else None
        pieces: list[str | Word] = [known or Word(first, tag(Role.SURNAME, origin), 0)]
        if between := writing.surname_first[code]:
            pieces.append(between)
        start = len(pieces)
        pieces += [Word(text, tag(Role.GIVEN, origin), 0) for text in rest]
        accounts = [
            Account(surname.title(), BY_RULE if known else BY_MODEL, range(1)),
            Account(given.capitalize(), BY_MODEL, range(start, len(pieces))),
        ]
        plan = plan._replace(pieces=pieces, accounts=accounts)
        rule = writing.asian_rules.get(code)
        if text := rule and rule(surname, texts[1:]):
            offers = [offer(name, text, _RULE_SCORE, BY_RULE, origin=code)]
            return plan._replace(offers=offers, offers_lead=True)
        return plan

    def _others(self, plan: Plan, chances: np.ndarray, best: int) -> list[OtherReading]:
        likely = [i for i in np.flatnonzero(chances >= _LIKELY).tolist() if i != best]
        total = chances[[best, *likely]].sum()
        return [OtherReading(self._as(plan, i + 1), float(chances[i] / total)) for i in likely]

    def _as(self, plan: Plan, origin: int, others: Sequence[OtherReading] = ()) -> Plan:
        code, offset = self._origins()[origin - 1], tag(Role.NONE, origin)
        # A surname such as Ivanova says that Sasha is a woman.
        endings = FEMININE_ENDINGS.get(code)
        is_woman = endings and any(text[:-1].endswith(endings) for text in plan.clues[-1:])
        pieces = plan.pieces.copy()
        for i, piece in enumerate(pieces):
            if type(piece) is Word:
                role = Role.FEMALE if is_woman and piece.tag == Role.GIVEN else piece.tag
                pieces[i] = Word(piece.text, role + offset, piece.place)
        if plan.offers or plan.segments or plan.kind == PLACE:
            return plan._replace(pieces=pieces, origin=code, readings=others)
        # Most names come here, and this takes a third of the time.
        return Plan(pieces, plan.flags, plan.score, plan.clues, plan.accounts, code, others)
