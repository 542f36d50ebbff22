"""From aligned names to the chance that they are spellings of one name.

A score is the product of each pair's chance, and of a factor for what one name leaves out. Both
rise with the *support*: the rarity of the name's other words, as far as those agree.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from .alignment import Alignment, Left
from .counts import rarities
from .evidence import FEATURES, Evidence, gather
from .records import Kind

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# After those of the features: the weight of the support, and the line that gives the chance that
# two unlike words are one name's all the same, as Bill and William are.
WEIGHTS = (*FEATURES, "support", "unlike_words", "unlike_support")
_MOST_SUPPORT = 24

# The lists that the weights are fitted on seldom leave a word out, so these are set by judgement.
# In log-odds: the start, the gain for each unit of rarity that agrees, and the loss for each that
# is left out. A middle name counts for half, and a first or last one loses more.
_START, _AGREED, _OMITTED, _MIDDLE, _FOR_AN_END = 0.5, 0.2, 0.18, 0.5, 1.0
_FOR_INITIALS, _FOR_A_LEFT_INITIAL, _FOR_A_LONE_WORD, _FOR_A_SYLLABLE = 1.3, 0.7, 2.2, 2.5
# What is kept for each word of these kinds that only one name has.
_KEPT = {Kind.PARTICLE: 0.95, Kind.SUFFIX: 0.85}
# It is a middle name wherever it stands.
_is_patronymic = re.compile("..[eo][vw](?:it?s?ch|na)$").search


class Case(NamedTuple):
    """All that the weights are applied to, for some alignments."""

    evidence: Evidence
    # For each pair, the place of its alignment.
    owners: np.ndarray
    # For each alignment: a factor, and the log-odds that what it leaves out does not matter,
    # before any support. Those are infinite where it leaves out nothing.
    kept: np.ndarray
    omissions: np.ndarray


class Scores(NamedTuple):
    """Those of alignments, and those of all their pairs in a row."""

    names: np.ndarray
    pairs: np.ndarray


@cache
def fitted_weights() -> np.ndarray:
    """The bundled weights, in the order of `WEIGHTS`."""
    weights = json.loads(WEIGHTS_FILE.read_bytes())
    return np.array([weights[name] for name in WEIGHTS])


def _loss(left: Left, rarity: dict[str, float]) -> float:
    latin = left.word.forms[0].latin
    if left.word.kind is not Kind.PLAIN:
        return _FOR_A_LEFT_INITIAL if left.word.kind is Kind.INITIAL else 0
    if left.is_inner or _is_patronymic(latin):
        return _OMITTED * rarity[latin] * _MIDDLE
    return _OMITTED * rarity[latin] + _FOR_AN_END


def _omission(alignment: Alignment, rarity: dict[str, float]) -> float:
    named = [pair for pair in alignment.pairs if Kind.PLAIN in (pair.asked.kind, pair.listed.kind)]
    lost = sum(_loss(left, rarity) for left in alignment.left)
    if lost and any(pair.asked.is_own or pair.listed.is_own for pair in named):
        # Chinese and Korean names have no middle name to leave out.
        lost += _FOR_A_SYLLABLE
    if lost and len(named) < 2:
        lost += _FOR_A_LONE_WORD
    if any(pair.has_initial for pair in named):
        # With so little to go on, whatever else is missing counts for more.
        lost = _FOR_INITIALS + 1.5 * lost
    if not lost:
        return np.inf
    return -np.inf if all(pair.has_initial for pair in named) else _START - lost


def _kept(alignment: Alignment) -> float:
    kept = 1.0
    for left in alignment.left:
        kept *= _KEPT.get(left.word.kind, 1.0)
    return kept if alignment.pairs else 0.0


def prepare(alignments: Sequence[Alignment]) -> Case:
    """Ask the models about the alignments' pairs."""
    pairs = [pair for alignment in alignments for pair in alignment.pairs]
    owners = np.repeat(np.arange(len(alignments)), [len(each.pairs) for each in alignments])
    omitted = list({left.word.forms[0].latin for each in alignments for left in each.left})
    rarity = dict(zip(omitted, rarities(omitted), strict=True))
    omissions = np.array([_omission(alignment, rarity) for alignment in alignments])
    return Case(gather(pairs), owners, np.array(list(map(_kept, alignments))), omissions)


def score(case: Case, weights: np.ndarray) -> Scores:
    """The scores under some weights, which are in the order of `WEIGHTS`."""
    features, settled, ceiling, rarity = case.evidence
    support_weight, unlike_words, unlike_support = weights[len(FEATURES) :]
    # Summed row by row, since a matrix product's last digits may vary with the batch.
    log_odds = np.where(features.any(1), (features * weights[: len(FEATURES)]).sum(1), -np.inf)

    def totals(values: np.ndarray) -> np.ndarray:
        return np.bincount(case.owners, values, len(case.kept))

    def chances(log_odds: np.ndarray) -> np.ndarray:
        return ceiling * (settled + (1 - settled) * expit(log_odds))

    agreed = rarity * chances(log_odds)
    support = np.minimum(totals(agreed)[case.owners] - agreed, _MOST_SUPPORT)
    alike = chances(log_odds + support_weight * support)
    pairs = alike + (1 - alike) * expit(unlike_words + unlike_support * support)
    whole = case.kept * expit(case.omissions + _AGREED * totals(rarity * alike))
    return Scores(whole * np.exp(totals(np.log(pairs))), pairs)
