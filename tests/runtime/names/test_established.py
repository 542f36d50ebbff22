"""Places and known people, through the bundled models."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hf_translit import transliterate
from hf_translit.evaluation.full_names import comparable
from tests.helpers import texts


def best(name, **options):
    return transliterate(name, details=True, **options)[0]


def test_a_whole_cell_is_matched_whatever_its_case_and_accents():
    found = transliterate(["New York", "NEW  YORK", "sao paulo", "São Paulo", "New York¹"])
    assert texts(found) == ["纽约", "纽约", "圣保罗", "圣保罗", "纽约¹"]
    assert texts(transliterate(["纽约", "Москва", "ロンドン"], target="en")) == [
        "New York", "Moscow", "London",
    ]  # fmt: skip
    assert best("Paris Hilton")["kind"] == "person"
    assert texts(transliterate("Trinidad and Tobago")) == ["特立尼达和多巴哥"]


def test_a_place_may_have_the_before_it_and_a_river_need_not_say_what_it_is():
    found = transliterate(["the Philippines", "The Danube", "Mekong", "Suez Canal", "Middle East"])
    assert texts(found) == ["菲律宾", "多瑙河", "湄公河", "苏伊士运河", "中东"]


def test_a_lone_word_has_its_other_reading_offered_and_kind_settles_it():
    assert [best("Paris")[key] for key in ("transliteration_text", "kind")] == ["巴黎", "place"]
    assert best("Paris")["words"][0]["by"] == "established"
    person = best("Paris", kind="person")["transliteration_text"]
    assert person in texts(transliterate("Paris", top_k=3))[1:]
    assert texts(transliterate("Ms Paris")) != ["Ms 巴黎"]
    assert "约旦" in texts(transliterate("Jordan", top_k=3))[1:]
    assert texts(transliterate("Jordan", kind="place")) == ["约旦"]


def test_a_glossary_wins_and_the_tables_can_be_turned_off(cli):
    assert texts(transliterate("Paris", glossary={"paris": "帕丽斯"})) == ["帕丽斯"]
    assert texts(transliterate("New York", glossary={"York": "甲"}))[0].endswith("·甲")
    assert "·" in cli("names", "--no-established", "New York").out


def test_east_asian_people_have_their_own_characters_in_either_order():
    found = transliterate(
        ["Xi Jinping", "Jinping XI", "Shinzo Abe", "Abe Shinzō", "Mr. Xi Jinping"]
    )
    assert texts(found) == ["习近平", "习近平", "安倍晋三", "安倍晋三", "Mr. 习近平"]
    assert found[0]["flags"] == []
    assert best("金正恩", target="en")["transliteration_text"] == "Kim Jong-un"


@pytest.mark.parametrize("fast", [False, True])
def test_a_name_that_only_looks_east_asian_is_not_flagged(fast):
    found = transliterate(["Erika Moore", "Dan Long", "Zhang Xiaoqiang", "Kenji Morita"], fast=fast)
    assert [bool(result["flags"]) for result in found] == [False, False, True, True]


def test_a_stated_origin_overrides_the_east_asian_flag():
    assert best("Dan Long", origin="zh")["flags"] == ["east_asian_name"]
    assert best("Zhang Xiaoming", origin="en", established=False)["flags"] == []


def test_a_known_person_gives_accents_and_a_country():
    typed, accented = (best(name, target="ko") for name in ("Lech Walesa", "Lech Wałęsa"))
    assert typed["transliteration_text"] == accented["transliteration_text"]
    assert typed["words"][1]["source"] == "Walesa"
    assert best("Charles Michel", target="ko")["origin"] == "fr"
    assert best("Lake Bell")["kind"] == "person"


def test_into_english_a_known_person_s_spelling_comes_first():
    names = {
        "톰 행크스": "Tom Hanks",
        "Хилари Суонк": "Hilary Swank",
        "Суонк, Хилари": "Swank, Hilary",
    }
    assert texts(transliterate(list(names), target="en")) == list(names.values())


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("제이크 질렌할", "Jake Gyllenhaal"),
        ("Терон, Шарлиз", "Theron, Charlize"),
        ("马修·麦康纳", "Matthew McConaughey"),
        ("질렌할", "Gyllenhaal"),
    ],
)
def test_a_real_name_is_found_though_it_is_not_the_model_s_first_choice(name, spelling):
    found = [texts(transliterate(name, target="en", established=on))[0] for on in (True, False)]
    assert comparable(found[0]) == comparable(spelling) != comparable(found[1])


def test_a_private_person_with_a_common_name_keeps_its_usual_spelling():
    names = {"Дебора Хендерсон": "Deborah Henderson", "브렌다 윌슨": "Brenda Wilson"}
    assert texts(transliterate(list(names), target="en")) == list(names.values())


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("Анастасия Константинова", "Anastasia Konstantinova"),
        ("Алина Мартынова", "Alina Martynova"),
        ("마리아 발로텔리", "Maria Balotelli"),
    ],
)
def test_a_known_person_does_not_take_over_another_name(name, spelling):
    assert comparable(*texts(transliterate(name, target="en"))) == comparable(spelling)


def test_a_ranked_name_with_a_word_kept_as_typed_scores_nothing():
    found = transliterate("Джон 12x Смит", target="en", top_k=3)
    assert texts(found)[0] == "John 12x Smith"
    assert {(result["score"], *result["flags"]) for result in found} == {(0, "kept_as_typed")}


@given(
    st.sampled_from(["Джон", "Анна", "Сергей", "Ф.", "Жан-Поль"]),
    st.sampled_from(["Кеннеди", "Петров", "Шварц", "Зимет"]),
    st.sampled_from([2, 9, 30]),
)
def test_ranking_keeps_the_promises_of_a_score(first, last, top_k):
    name = f"{first} {last}"
    found = transliterate(name, target="en", top_k=top_k, details=True)
    scores = [result["score"] for result in found]
    assert found[0] == best(name, target="en")
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) <= 1 + 1e-6
    assert len(set(texts(found))) == len(found)
    product = 1.0
    for word in found[0]["words"]:
        product *= word["score"]
    assert product == pytest.approx(scores[0])
