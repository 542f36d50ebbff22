"""The searches against slower references."""

import itertools
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, AutoTokenizer

import hf_translit
from hf_translit.runtime.decoding.ctc_search import CtcEngine
from hf_translit.runtime.decoding.speller import plan_batches
from hf_translit.runtime.decoding.vocabulary import Vocabulary
from hf_translit.runtime.loading import load_speller
from hf_translit.runtime.networks.torch_backend import build_engine
from hf_translit.runtime.settings import Settings
from tests.helpers import EN_ZH, WORDS, generate


@pytest.mark.parametrize("beams", [1, 4])
def test_the_search_matches_stock_generate_in_full_precision(beams):
    folder = hf_translit.pretrained("en-zh")
    model, tokenizer = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    words = [word for word in WORDS if len(word) == 8]
    engine, vocabulary = build_engine(model.network), Vocabulary(model.config.characters)
    state = engine.encode(vocabulary.encode(words), np.zeros(len(words), np.int64))
    found = vocabulary.decode(engine.search(state, beams)[0][:, 0])
    assert found == generate(model, tokenizer, words, num_beams=beams)


def test_the_answer_is_as_likely_as_a_beam_s_best():
    speller = load_speller(Path(hf_translit.pretrained("en-he")))
    words = [f"{word[:4]}{other[:4]}" for word, other in itertools.product(WORDS[:30], repeat=2)]
    words = [word for word in words if len(word) == 8][:300]
    state = speller.engine.encode(speller.vocabulary.encode(words), np.zeros(len(words), np.int64))
    found, log_probs = speller.best(words, [0] * len(words))
    assert (log_probs >= speller.engine.search(state, 4)[1][:, 0] - 1e-5).all()
    assert (log_probs > speller.engine.search(state, 1)[1][:, 0] + 1e-3).any()
    assert log_probs == pytest.approx(speller.log_probs(words, [0] * len(words), found), abs=1e-4)


def test_the_near_spellings_are_a_wide_beam_s_within_the_margin():
    speller = load_speller(Path(hf_translit.pretrained("en-he")))
    words, tags = WORDS[:60], [0] * 60
    found = speller.near(words, tags, 1.0)
    for near, beams in zip(found, speller.likeliest(words, tags, 12), strict=True):
        within = {text: np.exp(each) for text, each in beams if each >= beams[0][1] - 1.0}
        assert dict(near) == pytest.approx(within, rel=1e-4)
    assert max(map(len, found)) > 2
    assert [near[0][0] for near in found] == speller.best(words, tags)[0]


def test_ctc_search_and_scores_match_enumeration():
    settings = Settings(characters="ab", target_letters="ab")
    logits = torch.randn(20, 4, 6, generator=torch.Generator().manual_seed(0)) * 2
    logits[..., 1:4] = -torch.inf
    state = logits.log_softmax(-1).numpy()
    spellings, log_probs = CtcEngine(None, settings, 1).search(state, 27)
    for frames, found, scores in zip(state, spellings, log_probs, strict=True):
        totals = {}
        for path in itertools.product([0, 4, 5], repeat=4):
            text = tuple(token for token, _ in itertools.groupby(path) if token)
            totals[text] = totals.get(text, 0) + np.exp(frames[range(4), path].sum())
        del totals[()]
        pairs = zip(found, scores, strict=True)
        assert {tuple(t[t > 0]): np.exp(s) for t, s in pairs if s > -np.inf} == pytest.approx(
            totals, rel=1e-4
        )


@given(st.lists(st.integers(2, 70), max_size=300), st.integers(1, 3000))
def test_every_word_is_in_one_batch_of_about_the_size_asked_for(lengths, size):
    lengths = np.array(lengths, np.int64)
    batches = list(plan_batches(lengths, size))
    assert sorted(place for batch in batches for place in batch) == list(range(len(lengths)))
    assert all((len(batch) - 1) * lengths[batch].max() < size for batch in batches)


@pytest.mark.parametrize("name", [*EN_ZH, "en-ko"])
def test_padding_changes_no_bit_of_a_bundled_model_s_answer(name):
    speller = load_speller(Path(hf_translit.pretrained(name)))
    long = "wolfeschlegelsteinhausen"
    for word in ["x", *WORDS[:20]]:
        alone, padded = (speller.candidates(w, [0] * len(w), 3) for w in ([word], [word, long]))
        assert alone[0] == padded[0]
