"""A model card, from a run's record of its recipe and measurements."""

import html
import re
from typing import Any

from huggingface_hub import EvalResult, ModelCardData

from ..data.registry import registry
from ..runtime.repository import TAGS, TASK, USAGE
from ..runtime.settings import Settings

MEASURES = {
    "acc": "ACC",
    "acc_act": "ACC-ACT",
    "top5": "Top-5 ACC",
    "cer": "CER",
    "mean_f": "Mean F",
    "ece": "Calibration error",
}


def _text(value: Any) -> str:
    """Users' text as text: no markup, link or table cell can come of it."""
    return re.sub(r"([\\`*_\[\]|!#~$])", r"\\\1", html.escape(" ".join(str(value).split()), False))


def _table(header: list[str], rows: list[list[Any]]) -> str:
    lines = [header, ["---"] * len(header), *([_text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _describe(settings: Settings, record: dict[str, Any]) -> str:
    shape = f"{settings.num_layers} layers of {settings.hidden_size}"
    if settings.network == "ensemble":
        return f"an ensemble of {len(settings.members)} networks that rescore each other"
    if settings.network == "ctc":
        kind = "convolutional" if settings.ctc_encoder == "conv" else "bidirectional LSTM"
        return f"a CTC network with a {kind} encoder of {shape}"
    encoders = "two GRU encoders" if settings.num_encoders == 2 else "one GRU encoder"
    phonetic = ", the second pre-trained on pronunciation" * ("phonetic" in record["stages"])
    return f"an attention network with {encoders} of {shape}{phonetic}"


def render_card(settings: Settings, record: dict[str, Any]) -> str:
    recipe, scores = record["recipe"], record["scores"]
    languages = [settings.source_language, settings.target_language]
    metadata = ModelCardData(
        model_name=recipe["name"],
        library_name="transformers",
        license=recipe.get("license"),
        language=[code for code in languages if code != "und"] or None,
        tags=TAGS,
        eval_results=[
            EvalResult(
                task_type=TASK,
                dataset_type=recipe["data"] if record["corpora"] else "custom",
                dataset_name=recipe["data"],
                dataset_split=split,
                metric_type=key,
                metric_name=label,
                metric_value=values[key],
            )
            for split, values in scores.items()
            for key, label in MEASURES.items()
            if values[key] is not None
        ],
    )
    results = [
        [
            split,
            values["names"],
            *("n/a" if values[k] is None else f"{values[k]:.3f}" for k in MEASURES),
        ]
        for split, values in scores.items()
    ]
    corpora = [
        [c.title, c.credit, c.licence] for c in map(registry().__getitem__, record["corpora"])
    ]
    direction = "" if "und" in languages else f" from {languages[0]} to {languages[1]}"
    sections = [
        f"---\n{metadata.to_yaml()}\n---",
        f"# {_text(recipe['name'])}",
        f"Writes names{direction} by their sound. "
        f"It is {_describe(settings, record)}, with {record['parameters']:,} parameters.",
        USAGE,
        "## Results",
        _table(["Split", "Names", *MEASURES.values()], results),
        f"{record['method']} Validation names guided training and calibrate the score, so their "
        "figures flatter the model a little.",
    ]
    if record["examples"]:
        sections += ["## Examples", _table(["Name", "Spelling"], list(record["examples"].items()))]
    sections += [
        "## Training",
        f"{record['pairs']:,} pairs, of which a teacher model labelled {record['synthetic']:,}."
        if record["synthetic"]
        else f"{record['pairs']:,} pairs.",
        _table(["Corpus", "Credit", "Licence"], corpora)
        if corpora
        else "They are the trainer's own.",
        "The recipe, apart from defaults:",
        _table(["Key", "Value"], [[key, value] for key, value in recipe.items() if key != "name"]),
        "## Limits",
        "A name can have several accepted spellings, and a person may have an established one that "
        "sound does not predict. Review spellings with a low score before publishing them.",
    ]
    return "\n\n".join(sections) + "\n"
