"""What the bundled tables hold, and that they go wherever their model goes."""

import shutil
from pathlib import Path

import pytest

from hf_translit import pretrained
from hf_translit.runtime.established.table import write_table
from hf_translit.runtime.established.tables import (
    NOTICE_FILE,
    ORIGINS_FILE,
    PEOPLE_FILE,
    RECORDS_FILE,
    SOUNDS_FILE,
    TABLE_FILES,
    WORDS_FILE,
    Person,
    name_key,
    tables_in,
)
from hf_translit.runtime.languages.registry import language
from hf_translit.service.catalogue import catalogue, entry_named
from tests.helpers import load, texts, untrained


def records(model, name):
    entry = entry_named(model)
    return tables_in(entry.folder).records([name_key(name, language(entry.source).reading)])[0]


def table_files(folder):
    return {name for name in TABLE_FILES if (folder / name).exists()}


def test_every_model_of_a_written_language_has_tables():
    assert [entry.name for entry in catalogue() if not tables_in(entry.folder)] == ["en-ipa"]


@pytest.mark.parametrize(
    ("model", "name", "text", "kind"),
    [
        ("en-zh", "NEW YORK", "纽约", "place"),
        ("en-zh", "Sydney", "悉尼", "place"),
        ("en-zh", "Fuzhou", "福州", "place"),
        ("en-zh", "Ho Chi Minh City", "胡志明市", "place"),
        ("en-zh", "Thames River", "泰晤士河", "place"),
        ("en-zh", "Microsoft", "微软", "organization"),
        ("en-zh", "Jin-ping Xi", "习近平", "person"),
        ("en-zh", "Barack Obama", "奥巴马", "surname"),
        ("en-zh-fast", "Abe Shinzō", "安倍晋三", "person"),
        ("en-zh-TW", "Sydney", "雪梨", "place"),
        ("en-zh-TW", "Shinzo Abe", "安倍晉三", "person"),
        ("en-zh-HK", "Italy", "意大利", "place"),
        ("en-ja", "Aichi Prefecture", "愛知県", "place"),
        ("en-ja", "Aichi", "愛知", "place"),
        ("en-ko", "New York", "뉴욕", "place"),
        ("en-ru", "Munich", "Мюнхен", "place"),
        ("en-ar", "Cairo", "القاهرة", "place"),
        ("en-he", "Germany", "גרמניה", "place"),
        ("en-th", "Bavaria", "บาวาเรีย", "place"),
        ("zh-en", "雪梨", "Sydney", "place"),
        ("zh-en", "邓肯", "Duncan", "person"),
        ("zh-en", "莫言", "Mo Yan", "person"),
        ("ja-en", "村上 春樹", "Haruki Murakami", "person"),
        ("ko-en", "수원", "Suwon", "place"),
        ("ko-en", "뉴욕시", "New York", "place"),
        ("ru-en", "Кёльн", "Cologne", "place"),
        ("ar-en", "بشار الاسد", "Bashar al-Assad", "person"),
        ("he-en", "פריז", "Paris", "place"),
        ("th-en", "ปักกิ่ง", "Beijing", "place"),
    ],
)
def test_what_leads(model, name, text, kind):
    found = records(model, name)
    assert (found[0].text, found[0].kind) == (text, kind)
    assert found[0].chance >= 0.7
    assert sum(record.chance for record in found) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("model", "name"),
    [
        *(("en-zh", name) for name in ("Jordan", "Austin", "Hamilton", "Victoria")),
        ("ru-en", "Анна"),
    ],
)
def test_a_place_with_a_common_name_is_only_offered(model, name):
    assert 0 < records(model, name)[0].chance <= 0.15


def test_a_person_is_not_the_place_that_the_words_make_together():
    assert records("ru-en", "Стэнли")
    assert not records("ru-en", "Стэн Ли")


def test_known_people_have_their_countries_and_accents():
    tables = tables_in(Path(pretrained("en-ru")))
    found = tables.people(["francois hollande", "angela merkel", "zzyzx qwerty"])
    assert found == [Person("FR", "François Hollande"), Person("DE", ""), None]
    john, turing, nothing = tables.word_counts(["john", "turing", "zzyzx"])
    assert john > 1000 > turing > nothing == 0


@pytest.mark.parametrize(
    ("model", "more"),
    [
        ("en-he", {PEOPLE_FILE}),
        ("en-zh-fast", {PEOPLE_FILE, ORIGINS_FILE}),
        ("he-en", {WORDS_FILE, SOUNDS_FILE}),
    ],
)
def test_a_saved_model_has_its_own_copy_of_what_it_needs(tmp_path, model, more):
    load(pretrained(model)).save_pretrained(tmp_path)
    assert table_files(tmp_path) == {RECORDS_FILE, NOTICE_FILE} | more
    assert all(tables_in(tmp_path).files[name].path == tmp_path / name for name in more)
    # Saving over itself loses nothing, and another model does not inherit the tables.
    load(tmp_path).save_pretrained(tmp_path)
    assert tables_in(tmp_path).corpora() == tables_in(Path(pretrained(model))).corpora()
    assert tables_in(untrained(tmp_path, "en-he")) is None


def test_a_folder_from_before_the_table_of_sounds_opens_and_gains_it_when_saved(tmp_path):
    folder = shutil.copytree(pretrained("ko-en"), tmp_path / "old")
    about = {"corpora": [], "needs": [NOTICE_FILE, PEOPLE_FILE, WORDS_FILE]}
    write_table(folder / RECORDS_FILE, {}, about)
    pipe = load(folder)
    assert texts(pipe("톰 행크스")) == ["Tom Hanks"]
    pipe.save_pretrained(tmp_path / "new")
    assert table_files(tmp_path / "new") == set(TABLE_FILES) - {ORIGINS_FILE}


def test_the_space_of_a_copied_model_has_its_tables(cli, tmp_path):
    folder = shutil.copytree(pretrained("en-he"), tmp_path / "mine")
    assert cli("export", folder, tmp_path / "space", "--space").status == 0
    assert table_files(tmp_path / "space" / "model") == {RECORDS_FILE, PEOPLE_FILE, NOTICE_FILE}
