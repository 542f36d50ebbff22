"""Give each planned name its origin, and so settle how its words are read."""

import logging
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from ..decoding.speller import Speller
from ..errors import TranslitError
from ..established.tables import Tables
from ..languages.english import ENGLISH
from ..languages.registry import language
from ..queries import PLACE, Query
from ..settings import Role, tag
from .asian_plans import MAYBE_ASIAN, AsianPlans
from .countries import origins_in
from .east_asian import EAST_ASIAN_ORIGINS
from .origins import FEMININE_ENDINGS, OriginClassifier, clue, origin_code
from .plans import OtherReading, Plan, Word

logger = logging.getLogger(__name__)

# An origin with this chance is likely enough to have its reading offered.
_LIKELY = 0.15
# A word that stands alone is read by an origin only if that has this chance.
_CLEAR = 0.4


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

    def __init__(self, speller: Speller, tables: Tables | None, origin: str, country: str) -> None:
        settings, weights = speller.settings, speller.origin_weights
        self._classifier = None if weights is None else OriginClassifier(settings.origins, weights)
        self._source, writing = language(settings.reads), language(settings.writes).writing
        self._judges_lone_words = weights is not None and writing.judges_lone_words
        self._is_own = self._source.own_names.is_own if writing.takes_romanised else None
        self._asian_plans = AsianPlans(settings, tables)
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
                if plan.clues and self._asian_plans.apply:
                    plans[row] = self._asian_plans.without_origin(plan, query)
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
        chances = self._classifier.chances(clues, countries)
        bests, is_clear = chances.argmax(1).tolist(), (chances.max(1) >= _CLEAR).tolist()
        for i, (row, best) in enumerate(zip(rows, bests, strict=True)):
            if is_clear[i] or plans[row].clues or countries[i]:
                others = self._others(plans[row], chances[i], best) if with_others else ()
                plans[row] = self._as(plans[row], best + 1, others)
        if self._asian_plans.apply:
            asian = chances[:, self._asian].sum(1)
            for i in np.flatnonzero(asian >= MAYBE_ASIAN).tolist():
                row = rows[i]
                plans[row] = self._asian_plans.plan(plans[row], queries[row], asian[i])

    def _as_stated(self, plan: Plan, query: str | Query, origin: int) -> Plan:
        """A stated origin also settles whether a name is a native's own, or East Asian."""
        plan = self._as(plan, origin)
        if plan.offers and plan.words:
            leads = plan.origin == self._source.code
            return plan._replace(offers_lead=leads, needed_certainty=0.0)
        return self._asian_plans.as_stated(plan, query)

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
