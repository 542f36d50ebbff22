"""`hf_translit.Matcher`. The pairs of names are model-labelled."""

import gzip
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hf_translit import Matcher, TranslitError
from hf_translit.service.matching import saved
from tests.helpers import ROOT


def pairs(text):
    return [tuple(line.strip().split(" = ")) for line in text.strip().splitlines()]


ONE_NAME = pairs("""
    أيمن الظواهري = AL-ZAWAHIRI, Ayman
    عبد الرحمن ياسين = Abdul Rahman Yasin
    בנימין נתניהו = Benjamin Netanyahu
    ทักษิณ ชินวัตร = Thaksin Shinawatra
    艾伦·图灵 = Alan Turing
    巴拉克·歐巴馬 = Barack Obama
    罗伯特·德尼罗 = Robert De Niro
    约翰·史密斯 = John Smith
    Yusuf Ibrahim = Youssef Ebrahim
    Ada 洛夫莱斯 = Lovelace, Ada
    アベ・シンゾウ = Shinzo Abe
    Юрий Цветков = TSVETKOV IURII
    Ольга Шевченко = Olha Shevchenko
    Владимир Путин = 弗拉基米尔·普京
    アンゲラ・メルケル = 앙겔라 메르켈
    张伟 = Wei Zhang
    王小明 = Wang Xiao Ming
    毛泽东 = Mao Tse-tung
    陳大文 = CHAN Tai Man
    林鄭月娥 = Lam Cheng Yuet-ngor
    山田太郎 = Taro Yamada
    리설주 = RI Sol Ju
    박봉주 = Pak Pong Ju
    이명박 = Myung-bak Lee
    김정은 = 金正恩
    Ким Ён Нам = KIM Yong Nam
    Ван И = Wang Yi
    جورج ر. مارتن = George R. Martin
    Артур С. Кларк = Arthur C. Clarke
    Ху Цзиньтао = Hu Jintao
    Чжоу Эньлай = 周恩来
    朴正熙 = Park Chung-hee
    Choi Hyeog = 최혁
    Jiang Jieshi = Chiang Chieh-shih
    Choi Ryong-hae = CHOE Ryong Hae
    Mohamed Omar = Muhammad Umar
    Nasser Alqahtani = Nasser Qahtani
    King Stephen = Stephen King
    Yuri Gagarin = Iurii Gagarin
    Muammar Gaddafi = QADHAFI, Mu'ammar
    Abd al-Rahman Khalil = KHALIL, Abdurrahman
    Osama bin Laden = BIN LADIN, Usama bin Muhammad bin Awad
    Лавров Сергей Викторович = Sergey Lavrov
    Ф. Достоевский = Fyodor Dostoevsky
    Αλέξης Τσίπρας = ΤΣΊΠΡΑΣ, ΑΛΈΞΗΣ
""")
TWO_NAMES = pairs("""
    محمد الظواهري = AL-ZAWAHIRI, Ayman
    Иван Петров = Igor Petrov
    张伟 = Wang Wei
    张伟 = Zhang Wen
    张伟 = 章玮
    张伟 = Zhang Wei Ming
    김정은 = Kim Jong Il
    Kim Jong Un = Kim Jong Nam
    Ким Чен Ын = Kim Jong Il
    Ван Вэй = Wang Wen
    Hassan Ali = Hussein Ali
    John Smith = Jane Smith
    Anne Albright = Anne Bright
    Mario Rossi = Maria Rossi
    John = John Smith
    Zhang Meng = Zhang
    Г. Н. Иванов = Иванов
    K. Putin = Vladimir Putin
    J. S. = John Smith
    Henry VII = 亨利八世
    John Smith Jr. = John Smith Sr.
    Путин Владимир Иванович = Vladimir Vladimirovich Putin
""")
QUERIES, ENTRIES = map(list, zip(*ONE_NAME, strict=True))


def score(query, entry):
    hits = Matcher([entry]).match(query, threshold=0, established=False)
    return hits[0]["score"] if hits else 0


@pytest.fixture(scope="module")
def matcher():
    return Matcher(ENTRIES)


@pytest.mark.parametrize(("queries", "entries"), [(QUERIES, ENTRIES), (ENTRIES, QUERIES)])
def test_a_name_is_found_whichever_side_is_listed(queries, entries):
    found = Matcher(entries).match(queries, threshold=0.5, established=False)
    assert [[hit["name"] for hit in hits] for hits in found] == [[entry] for entry in entries]


@pytest.mark.parametrize(("first", "second"), TWO_NAMES)
def test_another_name_scores_low(first, second):
    assert max(score(first, second), score(second, first)) < 0.4


@pytest.mark.parametrize(
    "typed",
    [
        "Zawahiri Ayman",
        "ZAWAHIRI, Ayman",
        "<b>Ayman</b>&nbsp;Zawahiri, MD",
        "Dr. Ayman al Zawahiri",
        "Sheikh Aymán az-Zawāhirī",
        "Ayman al-Zawahiri, PhD (deceased)",
        "Ａｙｍａｎ\u200b Zаwаhiri",
    ],
)
def test_order_case_accents_titles_and_articles_do_not_matter(typed):
    assert score(typed, "Ayman al-Zawahiri") == score("Ayman al-Zawahiri", typed) == 1
    assert score("أيمن الظواهري", typed) > 0.95


def test_initials_and_a_missing_middle_name_cost_a_little():
    names = ["Vladimir Putin", "Vladimir Vladimirovich Putin", "V. Putin"]
    hits = Matcher(names).match("Владимир Путин")
    assert [hit["name"] for hit in hits] == names
    assert hits[-1]["score"] > 0.7 > 0.3 > score("Владимир Путин", "Putin") > 0.1


@pytest.mark.parametrize(
    ("short", "full"), [("Bill Hartigan", "William Hartigan"), ("Дик Чейни", "Richard Cheney")]
)
def test_a_nickname_is_found_but_is_no_likely_hit(short, full):
    assert 0.3 < score(short, full) < 0.5
    assert 0.3 < score(full, short) < 0.5 or not short.isascii()
    assert score(short.split()[0], full.split()[0]) < 0.05


def test_a_rare_word_counts_for_more():
    assert score("J. Smith", "John Smith") < score("J. Zbigniewski", "John Zbigniewski")
    hits = Matcher(["Mohammed", "Zbigniewski"]).match("Mohammed Zbigniewski")
    assert [hit["name"] for hit in hits] == ["Zbigniewski", "Mohammed"]


def test_a_well_known_person_is_sought_by_their_usual_name():
    matcher = Matcher(["Jackie Chan"])
    assert matcher.match("成龙")[0]["score"] > 0.9
    assert matcher.match("成龙", established=False, threshold=0.5) == []


def test_a_crowd_of_namesakes_hides_nobody():
    syllables = ["".join(each) for each in product("bdfgklmnprst", "aeiou")]
    crowd = [f"{a}{b}n Smith".title() for a, b in product(syllables, syllables[:12])]
    matcher = Matcher([*crowd, *["Joan Smith"] * 300, "John Smith", "J. Smith", "Zoe Smith"])
    assert [hit["name"] for hit in matcher.match("John Smith", top_k=2)] == [
        "John Smith",
        "J. Smith",
    ]
    assert matcher.match("Z. Smith")[0]["name"] == "Zoe Smith"
    assert len(matcher.match("Joan Smith", top_k=100, threshold=0.99)) == 100


def test_details_show_which_word_met_which():
    [hit] = Matcher(["PUTIN, Vladimir Vladimirovich"]).match("г-н В. Путин", details=True)
    met = [(word["query"], word["match"]) for word in hit["words"] if word["score"]]
    assert met[1:] == [("Путин", "PUTIN")] and met[0][0] == "В."
    left = [word["query"] or word["match"] for word in hit["words"] if word["score"] is None]
    assert left[:2] == ["г", "н"] and left[2].startswith("Vladimir")


def test_an_entry_is_given_once_by_its_best_alias():
    names = ["Muammar Qaddafi", "Muammar Gaddafi", "Muammar Gaddafi", "Muammar Gadafi", None]
    hits = Matcher(names, np.array([7, 7, 8, None, 9])).match("Muammar Gaddafi")
    assert [(hit["index"], hit["id"]) for hit in hits] == [(1, 7), (2, 8), (3, None)]


def test_a_result_depends_on_no_neighbour_thread_or_top_k(matcher):
    queries = QUERIES[::3]
    together = matcher.match(pd.Series(queries), top_k=10, details=True)
    with ThreadPoolExecutor(4) as pool:
        alone = pool.map(lambda query: matcher.match(query, top_k=1, details=True), queries)
        assert list(alone) == [hits[:1] for hits in together]
    assert together[0][0]["score"] == Matcher(ENTRIES[:1]).match(queries[0])[0]["score"]


def test_blanks_and_strangers_get_no_hits(matcher):
    nobody = ["", None, float("nan"), " - ", "007", "Wolfgang Oppenheimer", "Ксения Щербакова"]
    assert matcher.match(nobody) == [[]] * len(nobody)
    assert matcher.match([]) == Matcher([]).match("Ada") == Matcher(["", "?"]).match("Ada") == []


def test_a_long_name_is_compared_by_its_start(matcher, caplog):
    assert matcher.match("Alan Turing" + " " * 300 + "x" * 10**6)[0]["name"] == "Alan Turing"
    assert "first 300 characters" in caplog.text


PIECES = (
    "a|Li| |-|.|,|(|)|'|al-|Jr|dr|7|张|斯|世|々|김|ㅋ|عبد|ال|ـ|ך|В|ь|ー|ア|เ|้|λ|\u0301|\ud800|😀"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=7).map("".join) | st.text(max_size=8))
def test_any_text_can_be_listed_and_sought(name):
    hits = Matcher(["Li Na", name]).match(name, details=True)
    scores = [hit["score"] for hit in hits]
    assert scores == sorted(scores, reverse=True)
    assert not hits or scores[0] == next(hit["score"] for hit in hits if hit["index"] == 1) == 1


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: Matcher("Ada Lovelace"), "a list of names"),
        (lambda: Matcher(pd.DataFrame({"name": ["Ada"]})), "one column"),
        (lambda: Matcher(["Ada"], [1, 2]), "1 names and 2 ids"),
        (lambda: Matcher([]).match("Ada", top_k=0), "from 1 to 100"),
        (lambda: Matcher([]).match("Ada", threshold=50), "from 0 to 1"),
        (lambda: Matcher([]).match("Ada", threshold=float("nan")), "from 0 to 1"),
    ],
)
def test_a_mistake_is_named(call, advice):
    with pytest.raises(TranslitError, match=advice):
        call()


def test_a_saved_index_gives_the_same_hits(tmp_path):
    matcher, path = Matcher(QUERIES, range(len(QUERIES))), tmp_path / "list.index"
    matcher.save(path)
    opened = Matcher.load(str(path))
    assert len(opened) == len(QUERIES)
    assert opened.match(ENTRIES[::2], details=True) == matcher.match(ENTRIES[::2], details=True)
    Matcher([]).save(path)
    assert Matcher.load(path).match("Ada") == []


def test_an_index_of_format_1_opens_whole(tmp_path):
    path = tmp_path / "list.index"
    path.write_bytes(gzip.decompress(Path(__file__).with_name("format_1.index.gz").read_bytes()))
    opened = Matcher.load(path)
    assert (len(opened), opened.first_row) == (4, 2)
    found = opened.match(["Kim Jong Un", "Wei Zhang", "Anton Chekhov"], threshold=0.5)
    assert [[(hit["index"], hit["id"]) for hit in hits] for hits in found] == [
        [(0, "a")], [(1, 7), (3, None)], [(2, "c")],
    ]  # fmt: skip


def test_a_damaged_or_later_index_is_refused(matcher, tmp_path, monkeypatch):
    path = tmp_path / "list.index"
    matcher.save(path)
    whole = path.read_bytes()
    for content in b"", b"name\nAda\n", whole[:-9], whole.replace(b"Turing", b"Tuning"):
        path.write_bytes(content)
        with pytest.raises(TranslitError, match="damaged"):
            Matcher.load(path)
    with monkeypatch.context() as later:
        later.setattr(saved, "FORMAT_VERSION", 99)
        matcher.save(path)
    with pytest.raises(TranslitError, match="format 99"):
        Matcher.load(path)


def test_the_manual_s_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [example] = re.findall(
        r"(?s)```python\n(.*?)```", (ROOT / "docs/matching.md").read_text("utf-8")
    )
    exec(example, made := {})
    found = made["matcher"].match(["أيمن الظواهري", "张伟", "Ada Lovelace"])
    assert [[hit["index"] for hit in hits] for hits in found] == [[0], [1], []]


def test_scipy_is_imported_only_for_a_matcher_and_torch_never():
    script = """
import sys, hf_translit, hf_translit.cli.main
assert "scipy" not in sys.modules
assert hf_translit.Matcher(["Anton Chekhov"]).match("Антон Чехов")
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
