"""The manual's examples, run as they are written."""

import re
from dataclasses import fields

from conftest import ROOT, texts

from hf_translit.training.recipe import Recipe


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_usage_examples():
    names = {}
    for example in re.findall(r"(?s)```python\n(.*?)```", page("usage.md")):
        exec(example, names)
    assert names["people"]["zh"][0] == "艾伦·图灵"
    assert names["tokenizer"].batch_decode(names["ids"], skip_special_tokens=True) == ["图灵"]


def test_the_table_of_conventions(pipe):
    rows = re.findall(r"^\|.*\| (.*) \| (.*[\u4e00-\u9fff]) \|$", page("names.md"), re.MULTILINE)
    assert len(rows) > 10
    assert texts(pipe([name for name, _ in rows])) == [text for _, text in rows]


def test_every_recipe_key_is_described():
    assert [key.name for key in fields(Recipe) if f"`{key.name}`" not in page("training.md")] == [
        "name"
    ]
