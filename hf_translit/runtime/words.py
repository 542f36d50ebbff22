"""Spell each distinct word once: by the model, checked, or by its language's rule."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import exp
from unicodedata import normalize

from .decoding.speller import Candidate, Speller
from .languages.base import as_spelled
from .languages.english import ENGLISH
from .languages.registry import language
from .names.plans import Word
from .settings import Settings, role_and_origin

# A pool has the spellings whose log-probability is this near the best one's.
_MARGIN = 2.0
# The spellings among which one of a fitting length is looked for.
_WIDE = 12
# A word's other form is taken if its score is this many times as high, or if it is only higher and
# the two are spelled with the same ending.
_CLEARLY = 1.5


class WordBook:
    """One job's words with their candidates, of which each has `count` or more if it can."""

    def __init__(
        self,
        speller: Speller | None,
        settings: Settings,
        count: int,
        memory: int | None,
        passport: bool,
        pools: bool = False,
    ) -> None:
        """With no `speller`, all is by rule.

        With `pools`, a word gets its likeliest spellings with their probabilities, for a `Ranker`.
        """
        self._speller, self._settings, self._count = speller, settings, count
        self._memory, self._passport, self._pools = memory, passport, pools
        source, target = language(settings.reads), language(settings.writes)
        self._source, self._reading, self._writing = source, source.reading, target.writing
        # A model that learned a user's or a paper's pairs is not overruled.
        is_mined = bool(settings.origins)
        self._into_latin = target is ENGLISH
        self._lengths = (source if self._into_latin else target).latin_letters if is_mined else None
        self._mends = is_mined and self._into_latin
        self._own_origin = 0
        if self._mends and source.own_names.forms and source.code in settings.origins:
            self._own_origin = settings.origins.index(source.code) + 1
        self.spelled: dict[Word, list[Candidate]] = {}

    @property
    def follows_the_model(self) -> bool:
        """Whether a spelling's score is the model's for the word as it stands."""
        return self._speller is not None and not self._mends

    def add(self, words: Iterable[Word]) -> None:
        """Have these in `spelled`. Past the job's memory, others are forgotten."""
        wanted, spelled = dict.fromkeys(words), self.spelled
        if self._memory and len(spelled) + len(wanted) > self._memory:
            # Words that came first stay: in real lists they are mostly the frequent ones.
            room = max(0, self._memory - len(wanted))
            kept = {word: spelled[word] for word in wanted if word in spelled}
            self.spelled = spelled = dict(islice(spelled.items(), room)) | kept
        new = [word for word in wanted if word not in spelled]
        spelled.update(zip(new, self._written(new), strict=True))

    def scored(self, spellings: Sequence[tuple[Word, str]]) -> list[Candidate]:
        """Words' given spellings as they would be written, with their probabilities."""
        if not (spellings and self._speller):
            return []
        texts, tags, _ = zip(*(word for word, _ in spellings), strict=True)
        log_probs = self._speller.log_probs(texts, tags, [text for _, text in spellings])
        with_article, finish = self._reading.with_article, self._writing.finish
        found = []
        for (word, text), log_prob in zip(spellings, log_probs.tolist(), strict=True):
            whole = with_article(text, word.text) if with_article else text
            found.append((finish(whole, word.text, word.place), exp(log_prob)))
        return found

    def is_by_rule(self, word: Word, text: str) -> bool:
        """Whether a candidate is one that the language's rule gives."""
        if self._speller is None:
            return True
        return self.is_own(word) and text.lower() in self._forms(word)

    def _written(self, words: list[Word]) -> list[list[Candidate]]:
        if self._speller is None:
            found = [self._by_rule(word) for word in words]
        else:
            found = self._by_model(self._speller, words, self._count)
        if self._mends:
            found = list(map(self._mended, words, found))
        if self._writing.finish is as_spelled:
            return found
        return list(map(self._finished, words, found))

    def _by_model(self, speller: Speller, words: list[Word], count: int) -> list[list[Candidate]]:
        def spell(some: list[Word]) -> list[list[Candidate]]:
            return _pools(speller, some) if self._pools else _candidates(speller, some, count)

        found = spell(words)
        if self._mends and (other_form := self._reading.other_form):
            others = {i: w._replace(text=other_form(w.text)) for i, w in enumerate(words)}
            others = {i: other for i, other in others.items() if other != words[i]}
            rivals = spell(list(others.values()))
            for i, rival in zip(others, rivals, strict=True):
                (text, score), (other_text, other_score) = found[i][0], rival[0]
                if other_score > score * (1 if text[-1:] == other_text[-1:] else _CLEARLY):
                    found[i] = rival
        if self._lengths:
            for i, word in enumerate(words):
                if not self._fits(word, found[i][0][0]):
                    found[i] = self._fitting(speller, word)
                elif self._pools and len(found[i]) > 1:  # Any of them may come first.
                    found[i] = [each for each in found[i] if self._fits(word, each[0])]
        return found

    def _fits(self, word: Word, spelling: str) -> bool:
        """Whether a spelling is of about the length that its word leads one to expect."""
        latin, other = (spelling, word.text) if self._into_latin else (word.text, spelling)
        # An x is two sounds.
        letters, length = len(latin) + latin.count("x"), len(normalize("NFC", other))
        fewest, most = self._lengths or (0, letters)
        return fewest * (length - 1) <= letters and len(latin) <= most * (length + 1)

    def _fitting(self, speller: Speller, word: Word) -> list[Candidate]:
        """The later candidates that fit, or else the word's halves spelled apart."""
        [found] = _candidates(speller, [word], _WIDE)
        fitting = [(text, score) for text, score in found if self._fits(word, text)]
        text = normalize("NFC", word.text)
        if fitting or len(text) < 2:
            return fitting or found
        halves = [text[: len(text) // 2], text[len(text) // 2 :]]
        if self._settings.reads_decomposed:
            halves = [normalize("NFD", half) for half in halves]
        pieces = [word._replace(text=half.strip()) for half in halves]
        [(first, first_score), *_], [(last, last_score), *_] = self._by_model(speller, pieces, 1)
        return [(first + last, first_score * last_score * (1 - found[0][1]))]

    def is_own(self, word: Word) -> bool:
        """Whether a word is in a native's own name, so that its language has a rule for it."""
        return bool(self._own_origin) and role_and_origin(word.tag)[1] == self._own_origin

    def _forms(self, word: Word) -> list[str]:
        forms = self._source.own_names.forms
        return forms(word.text) if forms else []

    def _by_rule(self, word: Word) -> list[Candidate]:
        rules = self._source.own_names
        if self._passport and rules.passport:
            return [(rules.passport(word.text), rules.passport_score)]
        return _shared(self._forms(word), rules.score)

    def _mended(self, word: Word, candidates: list[Candidate]) -> list[Candidate]:
        """A native's word is romanised, unless the model's spelling is a way to do so."""
        if with_article := self._reading.with_article:
            return [(with_article(text, word.text), score) for text, score in candidates]
        if not self.is_own(word):
            return candidates
        rules, forms, (best, score) = self._source.own_names, self._forms(word), candidates[0]
        if not forms[0]:
            return candidates
        if best in forms or (rules.accepts and rules.accepts(best, score, forms)):
            first = candidates[0]
        else:
            first = forms[0], rules.score
        # The model's spellings and the rule's other forms share what the first leaves.
        left, others = 1 - first[1], [form for form in forms if form != first[0]][:3]
        scale = 0.7 if first is candidates[0] else 0.7 * left
        rest = {text: score * scale for text, score in candidates if text != first[0]}
        for form in others:
            rest[form] = rest.get(form, 0.0) + 0.3 * left / len(others)
        ranked = sorted(rest.items(), key=lambda candidate: -candidate[1])
        return [first, *((text, min(score, first[1])) for text, score in ranked)]

    def _finished(self, word: Word, candidates: list[Candidate]) -> list[Candidate]:
        """Two spellings can come to the same written form, which then has the better score."""
        written: dict[str, float] = {}
        for text, score in candidates:
            written.setdefault(self._writing.finish(text, word.text, word.place), score)
        return [(text, score) for i, (text, score) in enumerate(written.items()) if text or not i]


def _candidates(speller: Speller, words: Sequence[Word], count: int) -> list[list[Candidate]]:
    if not words:
        return []
    texts, tags, _ = zip(*words, strict=True)
    return speller.candidates(texts, tags, count)


def _pools(speller: Speller, words: Sequence[Word]) -> list[list[Candidate]]:
    return speller.near([word.text for word in words], [word.tag for word in words], _MARGIN)


def _shared(forms: list[str], score: float) -> list[Candidate]:
    """The first form has the score, and the others share most of what it leaves."""
    first, *others = forms
    return [(first, score), *((form, 0.8 * (1 - score) / len(others)) for form in others)]
