"""A name's candidates, from its words' spellings, and the results that users get."""

import heapq
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from .decoding.speller import Candidate
from .names.plans import BY_KEEPING, BY_RULE, GLOSSARY, KEPT, Plan, Word
from .words import WordBook


class WordResult(TypedDict):
    """One word of a result. `by` is what spelled it."""

    source: str
    text: str
    score: float
    by: str


class Details(TypedDict):
    """What `details=True` adds to a result."""

    origin: str | None
    kind: str
    words: list[WordResult]


class Result(TypedDict):
    """One spelling of a name."""

    transliteration_text: str
    score: float
    flags: list[str]
    origin: NotRequired[str | None]
    kind: NotRequired[str]
    words: NotRequired[list[WordResult]]


class Answer(NamedTuple):
    """A name's candidates, best first, its flags, and each candidate's details if asked for."""

    candidates: list[Candidate]
    flags: tuple[str, ...]
    details: Sequence[Details] = ()


class Join(NamedTuple):
    """A candidate for a whole name: its plan, and the spelling taken for each piece."""

    text: str
    score: float
    plan: Plan
    taken: Sequence[Candidate]


# Each word's candidates, best first.
Spelled = Mapping[Word, list[Candidate]]


def as_results(answer: Answer) -> list[Result]:
    """An answer as users get it."""
    results: list[Result] = [
        {"transliteration_text": text, "score": score, "flags": [*answer.flags]}
        for text, score in answer.candidates
    ]
    for result, details in zip(results, answer.details, strict=False):
        result["origin"], result["kind"] = details["origin"], details["kind"]
        # A name that is given twice must not share its lists.
        result["words"] = [word.copy() for word in details["words"]]
    return results


def best_answer(name: str, plan: Plan, spelled: Spelled) -> Answer:
    """The answer with one candidate: the leading offer, or each word's best spelling."""
    if plan.offers_lead:
        plan = plan.offers[0]
    text, score = "", plan.score
    for piece in plan.pieces:
        if isinstance(piece, str):
            text += piece
            continue
        best, best_score = spelled[piece][0]
        if not best:
            return Answer([(name, 0.0)], (KEPT,))
        text += best
        score *= best_score
    return Answer([(text, 0.0 if is_unsure(plan.flags) else score)], plan.flags)


def is_unsure(flags: tuple[str, ...]) -> bool:
    """Whether a name with these flags scores 0."""
    return bool(flags) and flags != (GLOSSARY,)


def _shares_of_the_rest(plan: Plan, best_score: float) -> list[tuple[Plan, float]]:
    """Each likely reading, and what the scores of its candidates other than the best are scaled by.

    Another origin's reading is right only if the best spelling is not, so the scores of a name's
    candidates sum to at most 1.
    """
    others = [(other.plan, other.chance * (1 - best_score)) for other in plan.readings]
    return [(plan, 1 - sum(other.chance for other in plan.readings)), *others]


def ranked_answer(
    name: str, plan: Plan, book: WordBook, count: int, details: bool, leaders: Sequence[Join] = ()
) -> Answer:
    """The answer with up to `count` distinct candidates.

    The first is that of `best_answer`, unless there are `leaders`, which come before all else.
    """
    spelled = book.spelled
    offers, flags = list(map(_offered, plan.offers)), plan.flags
    if plan.offers_lead:
        leaders, offers = leaders or offers, []
    if leaders:
        first, *others = leaders
    else:
        [(text, score)], flags, _ = best_answer(name, plan, spelled)
        if flags != plan.flags:  # The model wrote nothing for a word.
            plan = Plan([name], flags)
        first, others = Join(text, score, plan, [found[0] for found in _options(plan, spelled)]), []
    joins = [first]
    if count > 1:
        left = max(0.0, 1 - sum(join.score for join in (first, *others)))
        known = {join.text for join in (first, *others)}
        rest = left if leaders else 1 - sum(join.score for join in offers)
        offers = [j._replace(score=j.score * left) for j in offers if j.text not in known]
        others += [
            join._replace(score=join.score * share * rest)
            for reading, share in _shares_of_the_rest(plan, first.score)
            # As few for another origin as any `count` has, so that no score depends on it.
            for join in best_joins(reading, spelled, count + len(leaders) if reading is plan else 2)
            if join.text and join.text not in known
        ]
        others = _best_distinct([*others, *offers], count - 1)
        # Another reading says more than one more spelling does, however unlikely it is.
        if offers and all(join.text != offers[0].text for join in others):
            others[-1] = offers[0]
        joins += [join._replace(score=min(join.score, first.score)) for join in others]
    accounts = [_details(name, join, book) for join in joins] if details else ()
    return Answer([(join.text, join.score) for join in joins], flags, accounts)


def _offered(plan: Plan) -> Join:
    text = str(plan.pieces[0])
    return Join(text, plan.score, plan, [(text, 1.0)])


def _options(plan: Plan, spelled: Spelled) -> list[list[Candidate]]:
    return [[(piece, 1.0)] if isinstance(piece, str) else spelled[piece] for piece in plan.pieces]


def _best_distinct(joins: Iterable[Join], count: int) -> list[Join]:
    distinct = {join.text: join for join in sorted(joins, key=lambda join: join.score)}
    return heapq.nlargest(count, distinct.values(), key=lambda join: (join.score, join.text))


def best_joins(plan: Plan, spelled: Spelled, count: int) -> list[Join]:
    """The best distinct ways to take one candidate for each piece."""
    joins = [Join("", plan.score, plan, ())]
    for candidates in _options(plan, spelled):
        # The i-th best so far with the j-th best candidate has at least i * j - 1 joins above it.
        extended = [
            Join(join.text + text, join.score * score, plan, (*join.taken, (text, score)))
            for i, join in enumerate(joins, 1)
            for text, score in candidates[: count // i + 1]
            if text
        ]
        joins = _best_distinct(extended, count) if len(candidates) > 1 else extended
    return joins


def _details(name: str, join: Join, book: WordBook) -> Details:
    plan, words = join.plan, []
    for source, by, pieces, score in plan.accounts:
        text = ""
        for place in pieces:
            piece, (spelling, chance) = plan.pieces[place], join.taken[place]
            text, score = text + spelling, score * chance
            if isinstance(piece, Word) and book.is_by_rule(piece, spelling):
                by = BY_RULE
        words.append(WordResult(source=source, text=text.strip(), score=score, by=by))
    if join.text and not words:
        words.append(WordResult(source=name, text=name, score=0.0, by=BY_KEEPING))
    return {"origin": plan.origin, "kind": plan.kind, "words": words}
