"""The manual's examples, run as they are written."""

import re
import subprocess
import sys
from dataclasses import fields

from conftest import ROOT, texts

from hf_translit.training.recipe import Recipe


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_usage_examples():
    examples = re.findall(r"(?s)```python\n(.*?)```", page("usage.md"))
    checks = """
assert people["zh"][0] == "艾伦·图灵"
assert tokenizer.batch_decode(ids, skip_special_tokens=True) == ["图灵"]
"""
    done = subprocess.run([sys.executable, "-c", "".join(examples) + checks], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_the_table_of_conventions(pipe):
    rows = re.findall(r"^\|.*\| (.*) \| (.*[\u4e00-\u9fff]) \|$", page("names.md"), re.MULTILINE)
    assert len(rows) > 10
    assert texts(pipe([name for name, _ in rows])) == [text for _, text in rows]


def test_every_recipe_key_is_described():
    assert [key.name for key in fields(Recipe) if f"`{key.name}`" not in page("training.md")] == [
        "name"
    ]
