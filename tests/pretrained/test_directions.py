"""Every bundled direction, with its own weights and card."""

import csv
import json
import re
import unicodedata
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import ModelCard
from hypothesis import given
from hypothesis import strategies as st

import hf_translit
from hf_translit.data.data_sets import DATA_SETS, for_measuring
from hf_translit.data.pairs import references
from hf_translit.evaluation.results import read_results
from hf_translit.hub.card import render_card
from hf_translit.runtime.folder import read_folder
from hf_translit.runtime.names.glossary import Glossary
from hf_translit.runtime.names.planning import Planner
from hf_translit.training.finish import shareable
from hf_translit.training.recipe import load_recipe
from tests.helpers import (
    ALL_CASES,
    CASES,
    EN_ZH,
    check_case,
    generate,
    load,
    needs_corpora,
    texts,
)

FOREIGN = ["ar", "he", "ja", "ko", "ru", "th", "zh"]

DIRECTIONS = [*(d for code in FOREIGN for d in (f"en-{code}", f"{code}-en")), "en-ipa"]
with open(CASES / "well-known-names.tsv", encoding="utf-8") as file:
    WELL_KNOWN = list(csv.DictReader(file, delimiter="\t"))
PUBLISHED = [json.loads(line) for line in (CASES / "names.jsonl").read_bytes().splitlines()]


def _characters(*ranges):
    return [c for points in ranges for c in map(chr, points) if c.isalpha()]


LETTERS = {
    "en": list("abcdefghijklmnopqrstuvwxyzéñöçø"),
    "ar": _characters(range(0x621, 0x63B), range(0x641, 0x64B)),
    "he": _characters(range(0x5D0, 0x5EB)),
    "ja": _characters(range(0x30A1, 0x30FB), [0x30FC]),
    "ko": _characters(range(0xAC00, 0xD7A4, 251)),
    "ru": _characters(range(0x430, 0x450), [0x451]),
    "th": _characters(range(0xE01, 0xE2F), range(0xE30, 0xE46)),
    "zh": [c for c in _characters(range(0x4E00, 0x9FA0, 163)) if c.encode("gb2312", "ignore")],
}
WRITTEN = {
    "ar": "[ء-ي]+( [ء-ي]+)?",
    "en": "[A-ZÀ-Ž][A-Za-zÀ-žḀ-ỿ' -]*",
    "he": "[א-ת][א-ת']*",
    "ipa": "[a-zæðŋθɐ-ʯˈˌ]+",
    "ja": "[ァ-ヴー]+",
    "ko": "[가-힣]+",
    "ru": "[А-ЯЁ][А-яЁё']*",
    "th": "[ก-์]+",
    "zh": "[一-鿿]+",
}


@cache
def bundled(name):
    return load(hf_translit.pretrained(name))


def sources(direction):
    return [row[direction.split("-")[0]].split("|")[0] for row in WELL_KNOWN]


def test_what_is_bundled():
    assert set(hf_translit.bundled()) == {*DIRECTIONS, *EN_ZH, "en-zh-TW", "en-zh-HK"}


@pytest.mark.parametrize("name", hf_translit.bundled())
def test_a_card_matches_its_recipe_and_weights(name):
    folder = Path(hf_translit.pretrained(name))
    record = json.loads((folder / "results.json").read_bytes())
    card = (folder / "README.md").read_text("utf-8")
    assert card == render_card(folder)
    # Other people's lists are not in the package, so a recipe cannot name them.
    record["recipe"].pop("full_names", None)
    if record["recipe"]["data"] in DATA_SETS:  # Or an earlier release's recipe made it.
        assert record["recipe"] == shareable(load_recipe(name))
    assert texts(bundled(name)(list(record["examples"]))) == list(record["examples"].values())
    examples = [error.example for error in read_results(folder).errors]
    found = texts(bundled(name)([example.name for example in examples], established=False))
    assert [text.lower() for text in found] == [example.spelling.lower() for example in examples]
    metadata = ModelCard(card).data
    has_tables = (folder / "established.safetensors").exists()
    assert metadata.license == (["apache-2.0", "cc-by-sa-4.0"] if has_tables else "apache-2.0")
    assert {"acc", "top5"} <= {result.metric_type for result in metadata.eval_results}


@pytest.mark.parametrize(
    "case",
    [case for case in PUBLISHED + ALL_CASES if case["direction"] != "en-zh"],
    ids=lambda case: f"{case['direction']} {case['name']}",
)
def test_cases(case):
    check_case(bundled(case["direction"]), case)


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_each_letter_and_pair_gives_the_target_script(direction):
    source, target = direction.split("-")
    words = LETTERS[source] + list(map("".join, product(LETTERS[source], repeat=2)))
    found = texts(bundled(direction)(words))
    pairs = zip(words, found, strict=True)
    assert [pair for pair in pairs if not re.fullmatch(WRITTEN[target], pair[1])] == []
    assert texts(bundled(direction)([unicodedata.normalize("NFD", w) for w in words])) == found


def test_well_known_names():
    right = {}
    for direction in DIRECTIONS[:-1]:
        found, target = texts(bundled(direction)(sources(direction))), direction.split("-")[1]
        rows = zip(found, WELL_KNOWN, strict=True)
        right[direction] = np.mean([text in row[target].split("|") for text, row in rows])
    assert np.mean(list(right.values())) >= 0.7, right
    assert min(right.values()) >= 0.5, right


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_answers_candidates_and_scores_agree(direction):
    pipe, names = bundled(direction), sources(direction)[:12]
    together, ranked = pipe(names), pipe(names, top_k=4)
    assert [pipe(name)[0] for name in names] == together == [found[0] for found in ranked]
    for name, found in zip(names, ranked, strict=True):
        assert len(set(texts(found))) == len(found) > 1
        assert pipe.score(name, texts(found)[0]) == pytest.approx(found[0]["score"], rel=1e-3)


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_generate_spells_as_the_pipeline_does(direction):
    pipe = bundled(direction)
    words = [re.split("[ ·・]", name)[-1] for name in sources(direction)]
    stock = generate(pipe.model, pipe.tokenizer, words, num_beams=4)
    assert np.mean(np.equal(stock, [text.lower() for text in texts(pipe(words))])) > 0.9


@pytest.mark.parametrize("direction", ["en-ru", "en-ar", "ru-en", "he-en", "ar-en", "zh-en"])
@given(data=st.data())
def test_the_shortcut_agrees_with_the_parser(direction, data):
    words = re.split("[ ·]", " ".join(sources(direction)[:4]))
    odd = ["Jr", "F", "al", "van", "José", "О'Нил", "ال", "عبد", "王", "小明", "'", "7", "", "д."]
    parts = data.draw(st.lists(st.sampled_from(words + odd), min_size=1, max_size=4))
    name = data.draw(st.sampled_from(" ·・")).join(parts)
    settings = read_folder(Path(hf_translit.pretrained(direction)))
    planner = Planner(settings, Glossary({words[0]: "x"}, settings.reads))
    quick, full = planner.plan(name), planner.plan_in_full(name)
    assert quick._replace(accounts=full.accounts) == full


def test_a_famous_foreign_name_is_not_taken_for_a_chinese_one():
    names = {
        "华盛顿": "Washington", "狄更斯": "Dickens", "施耐德": "Schneider", "林肯": "Lincoln",
        "路易": "Louis", "甘地": "Gandhi", "朱德": "Zhu De", "莫言": "Mo Yan",
        "华罗庚": "Hua Luogeng", "李娜": "Li Na", "鲁迅": "Lu Xun", "單雄信": "Shan Xiongxin",
    }  # fmt: skip
    assert texts(bundled("zh-en")(list(names))) == list(names.values())
    assert bundled("zh-en").score("鲁迅", "Lu Xun", established=False) == 0.69


def test_a_name_that_is_two_words_in_arabic_stays_whole():
    names = {"Abdullah": "عبد الله", "Abdulaziz": "عبد العزيز", "Abdul Rahman": "عبد الرحمن"}
    assert texts(bundled("en-ar")(list(names))) == list(names.values())
    assert texts(bundled("ar-en")(["عبد الله", "عبدالله"])) == ["Abdullah"] * 2


def test_one_list_in_every_script_goes_into_english(cli):
    row = next(row for row in WELL_KNOWN if row["en"] == "Michael Jackson")
    lines = "\n".join(row[code].split("|")[0] for code in FOREIGN)
    assert cli("names", "--to", "en", stdin=lines.encode()).out == "Michael Jackson\n" * 7


@needs_corpora
def test_a_direction_s_data_set_chooses_its_model(cli):
    record = json.loads(Path(hf_translit.pretrained("th-en"), "results.json").read_bytes())
    scores = json.loads(cli("evaluate", "--data", "th-en:test", "--json").out)
    assert scores == pytest.approx(record["scores"]["test"], abs=0.003)


@needs_corpora
@pytest.mark.parametrize("name", hf_translit.bundled())
def test_a_card_s_accuracy_is_that_of_the_held_out_rows(name):
    results = read_results(Path(hf_translit.pretrained(name)))
    accepted = references(for_measuring(name.removesuffix("-fast")).test)
    found = [text.lower() for text in texts(bundled(name)(list(accepted), established=False))]
    right = [
        text in map(str.lower, wanted)
        for text, wanted in zip(found, accepted.values(), strict=True)
    ]
    assert np.mean(right) == pytest.approx(results.scores["test"].acc, abs=0.003)
