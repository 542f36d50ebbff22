"""Plan a romanised East Asian name: flag it, or put its surname first, as the target needs."""

import numpy as np

from ..established.tables import Tables
from ..languages.english import ENGLISH
from ..languages.folding import fold
from ..languages.registry import language
from ..queries import PLACE, Query, name_of
from ..settings import Role, Settings, role_and_origin, tag
from .east_asian import EAST_ASIAN_ORIGINS, given_pieces, has_asian_surname, split_name
from .origins import ORIGINS, OriginClassifier
from .plans import BY_MODEL, BY_RULE, EAST_ASIAN, Account, Plan, Word, offer

# The chance of an East Asian origin from which a name that looks it is taken to be so, and from
# which its surname is enough.
MAYBE_ASIAN, _SURELY_ASIAN = 0.1, 0.9
# How often a rule's spelling of an East Asian name is right.
_RULE_SCORE = 0.7


class AsianPlans:
    """For one model."""

    def __init__(self, settings: Settings, tables: Tables | None) -> None:
        self._tables = tables
        self._origins, self._letters = settings.origins, settings.source_letters
        self._target = language(settings.writes)
        self._writing = self._target.writing
        # Whether the target treats such names apart at all.
        self.apply = self._writing.has_east_asian_names or bool(self._writing.surname_first)

    def as_stated(self, plan: Plan, query: str | Query) -> Plan:
        """The plan for a name whose origin the user has given."""
        if not (self.apply and plan.origin in EAST_ASIAN_ORIGINS and plan.words):
            return plan
        if self._writing.has_east_asian_names:
            return Plan([name_of(query)], (EAST_ASIAN,), origin=plan.origin, kind=plan.kind)
        return self.plan(plan, query, 1.0)

    def without_origin(self, plan: Plan, query: str | Query) -> Plan:
        """For a model that reads no origins. Only a name that looks East Asian is judged."""
        asian = self.plan(plan, query, MAYBE_ASIAN)
        if asian is plan or not self._tables or (weights := self._tables.origin_weights()) is None:
            return asian
        [chances] = OriginClassifier(ORIGINS, weights).chances([plan.clues])
        return asian if chances[np.isin(ORIGINS, EAST_ASIAN_ORIGINS)].sum() >= MAYBE_ASIAN else plan

    def plan(self, plan: Plan, query: str | Query, chance: float) -> Plan:
        """The plan for a name that has this chance of an East Asian origin."""
        name = name_of(query)
        if not plan.clues or plan.kind == PLACE:
            return plan
        surname = query.surname if isinstance(query, Query) else ""
        split = split_name(f"{surname}, {name.removesuffix(surname)}" if surname else name)
        writing = self._writing
        if writing.has_east_asian_names:
            has_surname = chance > MAYBE_ASIAN and has_asian_surname(name)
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
        english = self._origins.index(ENGLISH.code) + 1
        pieces = [
            p._replace(tag=tag(role_and_origin(p.tag)[0], english)) if type(p) is Word else p
            for p in plan.pieces
        ]
        return plan._replace(pieces=pieces, origin=ENGLISH.code, readings=())

    def _surname_first(self, plan: Plan, name: str, surname: str, given: str) -> Plan:
        """Kim Min-jae, Kim Min Jae and Min-jae Kim are all 김민재, or キム・ミンジェ."""
        writing, code = self._writing, plan.origin or ""
        origin, is_native = self._origins.index(code) + 1, code == self._target.code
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
