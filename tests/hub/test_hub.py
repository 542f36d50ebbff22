"""Export and push, with the real Hub client against a stand-in on loopback."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import hf_translit
from hf_translit.runtime.established.tables import NOTICE_FILE, ORIGINS_FILE, PEOPLE_FILE
from tests.helpers import ROOT, refusal, untrained
from tests.hub.server import TOKEN, Hub

WITHOUT_THE_PACKAGE = "import sys; sys.modules['hf_translit'] = None\n"


@pytest.fixture(scope="module")
def hub():
    with Hub() as server:
        yield server
        server.shutdown()


@pytest.fixture
def python(hub, tmp_path):
    def run(*argv, token=TOKEN, xet=False):
        env = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
        env |= {"HF_ENDPOINT": hub.url, "HF_TOKEN": token, "HF_HOME": str(tmp_path / "home")}
        env |= {"HF_HUB_DISABLE_XET": "0" if xet else "1", "NO_PROXY": "127.0.0.1"}
        # An empty mirror, so that no corpus file is ever downloaded.
        env["HF_TRANSLIT_DATA"] = str(tmp_path)
        command = [sys.executable, *argv]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def output(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_pushed_model_runs_with_and_without_the_package(hub, python, pipe):
    output(python("-m", "hf_translit", "push", "en-zh", "tester/names", "--private"))
    repo = hub.repos["tester/names"]
    assert not any("torch" in agent or "session" in agent for agent in hub.agents)
    assert (repo["commits"], repo["private"]) == (1, True)
    assert {name.rpartition(".")[2] for name in repo["files"]} == {
        "json",
        "md",
        "py",
        "safetensors",
        "zip",
    }
    assert b"model-index" in repo["files"]["README.md"]
    assert not any(str(ROOT).encode() in content for content in repo["files"].values())

    script = """
import json, transformers
model = transformers.AutoModel.from_pretrained("tester/names", trust_remote_code=True)
model.push_to_hub("tester/model-only")
pipe = transformers.pipeline("transliteration", model="tester/names", trust_remote_code=True)
pipe.save_pretrained("saved")
pipe = transformers.pipeline("transliteration", model="saved", trust_remote_code=True)
ids = pipe.model.generate(**pipe.tokenizer(["john"], return_tensors="pt"))
generated = pipe.tokenizer.batch_decode(ids, skip_special_tokens=True)
print(json.dumps([pipe("John F. Zimet"), generated]))
pipe.push_to_hub("tester/again")
"""
    found = json.loads(output(python("-c", WITHOUT_THE_PACKAGE + script)))
    assert found == [pipe("John F. Zimet"), ["约翰"]]
    for name in "again", "model-only":
        assert {"hf__pipeline.py", "results.json"} <= hub.repos[f"tester/{name}"]["files"].keys()
    assert (
        output(python("-m", "hf_translit", "names", "John", "--model", "tester/again")) == "约翰\n"
    )


def test_push_to_hub_keeps_the_card_only_with_the_weights_that_it_measured(hub, python, tmp_path):
    script = """
import transformers, hf_translit
pipe = transformers.pipeline("transliteration")
pipe.push_to_hub("tester/pipe", tags=["mine"])
pipe.model.network.output.bias.data += 1
pipe.model.push_to_hub("tester/model")
[result] = transformers.pipeline("transliteration", model="tester/model")("John")
print(result["transliteration_text"])

# A private repository's files are found with the same arguments as its weights.
transformers.pipeline(
    "transliteration",
    model="tester/nested",
    revision="v1",
    token="hf_reader",
    model_kwargs={"subfolder": "fast", "cache_dir": "elsewhere"},
).save_pretrained("saved")
"""
    fast = Path(hf_translit.pretrained("en-zh-fast"))
    files = {f"fast/{file.name}": file.read_bytes() for file in fast.iterdir()}
    hub.repos["tester/nested"] = {
        "files": files,
        "private": True,
        "revision": "v1",
        "token": "hf_reader",
    }
    assert output(python("-c", script)) == "约翰\n"
    same, changed = (hub.repos[f"tester/{name}"]["files"] for name in ("pipe", "model"))
    assert same.keys() - changed.keys() == {"results.json"}
    assert re.search(rb"(?s)- mine.*model-index", same["README.md"])
    assert b"not measured" in changed["README.md"]
    # A saved folder has its own copy of the tables that the bundled models share.
    shared = PEOPLE_FILE, ORIGINS_FILE, NOTICE_FILE
    assert set(os.listdir(tmp_path / "saved")) == {*os.listdir(fast), *shared}
    assert (tmp_path / "saved" / "README.md").read_bytes() == files["fast/README.md"]


def test_a_space_of_many_files_is_one_commit_with_xet_and_takes_no_cuda(hub, python, tmp_path):
    model = untrained(tmp_path / "model", "en-zh")
    output(python("-m", "hf_translit", "push", model, "tester/page", "--space", xet=True))
    repo = hub.repos["tester/page"]
    assert (repo["commits"], len(repo["files"]) > 250) == (1, True)
    assert hub.xorbs
    assert re.search(rb"(?s)whl/cpu\ntorch==[\d.]+\+cpu", repo["files"]["requirements.txt"])


def test_a_failed_push_leaves_nothing(hub, python):
    hub.repos["tester/public"] = {"files": {}, "private": False}
    tokens = {"refused": "hf_reader", "broken": TOKEN, "public": TOKEN}
    script = f"""
import os
from hf_translit.cli.main import main
for name, os.environ["HF_TOKEN"] in {tokens!r}.items():
    try:
        main(["push", "en-zh", "tester/" + name, "--private"])
    except SystemExit as exit:
        print(exit.code)
"""
    done = python("-c", script)
    assert output(done).split() == ["2"] * 3
    advice = ["hf auth login", "did not finish", "is public"]
    for line, words, (name, token) in zip(
        done.stderr.splitlines(), advice, tokens.items(), strict=True
    ):
        assert words in line
        assert token not in line
        assert not hub.repos.get(f"tester/{name}", {}).get("files")


def test_the_metric_is_a_space_that_needs_no_package(hub, python, tmp_path):
    output(python("-m", "hf_translit", "push", "metric", "tester/name-metric"))
    repo = hub.repos["tester/name-metric"]
    assert repo["type"] == "space"
    assert {"README.md", "app.py", "requirements.txt", "name-metric.py"} <= repo["files"].keys()
    (tmp_path / "name-metric").mkdir()
    for name, content in repo["files"].items():
        (tmp_path / "name-metric" / name).write_bytes(content)
    script = f"""
import evaluate
metric = evaluate.load({str(tmp_path / "name-metric")!r})
print(metric.compute(predictions=["莫纳"], references=["莫娜"], table=["娜纳"])["acc_act"])
sys.path.append("name-metric")
import app
print(app.page.fn("莫纳 莫娜\\n图灵 图灵")["acc"], app.page.analytics_enabled)
"""
    assert output(python("-c", WITHOUT_THE_PACKAGE + script)) == "1.0\n0.5 False\n"


def test_export_refuses_a_used_folder(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not empty" in refusal(cli("export", "en-zh", tmp_path))
    assert os.listdir(tmp_path) == ["notes.txt"]
