"""Known people by the sounds of their names."""

from hypothesis import given
from hypothesis import strategies as st

from hf_translit.runtime.established.namesakes import Namesakes, pack_namesakes
from hf_translit.runtime.established.table import Table, write_table

WORDS = st.text("aeobptlrnh", min_size=1, max_size=7)
KEYS = st.lists(WORDS, min_size=2, max_size=4).map(" ".join)


def opened(path, keys, bits=40):
    write_table(path, pack_namesakes(keys, {"obrien": "o'brien"}), {}, bits)
    return Namesakes(Table(path))


def test_the_nearest_of_those_who_sound_the_same_come_first(tmp_path):
    people = ["philippe martin", "felipe martin", "philip morton", "conan obrien", "anna martin"]
    table = opened(tmp_path / "table", people)
    [found] = table.nearest(["filipe martin"], 2, 64)
    assert [each.key for each in found] == ["felipe martin", "philippe martin"]
    assert table.nearest(["konan obraien"], 2, 64)[0][0].words == ("conan", "o'brien")
    assert table.nearest(["filipe martin", "martin", "", "анна мартин", "a 1"], 2, 0) == [[]] * 5


@given(st.lists(KEYS, min_size=1, max_size=30, unique=True))
def test_everyone_is_their_own_namesake_in_any_batch(tmp_path_factory, keys):
    table = opened(tmp_path_factory.mktemp("sounds") / "table", keys)
    found = table.nearest(keys, len(keys), 64)
    for key, near in zip(keys, found, strict=True):
        assert (0, tuple(key.split())) in near
        assert {each.key for each in near} <= set(keys)
    assert table.nearest(keys[-1:], len(keys), 64) == found[-1:]


@given(st.lists(KEYS, min_size=1, max_size=40, unique=True), st.lists(KEYS, max_size=40))
def test_a_hash_that_matches_by_accident_raises_nothing(tmp_path_factory, keys, strangers):
    table = opened(tmp_path_factory.mktemp("sounds") / "table", keys, bits=6)
    assert len(table.nearest(strangers, 2, 64)) == len(strangers)
