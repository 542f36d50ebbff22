"""What a model cost and what it learned from, with the models that it was made from."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator

from ..data.pairs import Splits
from ..runtime.folder import RESULTS_FILE
from .recipe import Recipe


def _hardware(accelerator: Accelerator) -> str:
    count = accelerator.num_processes
    if accelerator.device.type == "cuda":
        return f"{count} × {torch.cuda.get_device_name(accelerator.device)}"
    count *= torch.get_num_threads()
    return f"{count} thread{'s' * (count > 1)} of {torch.cpu.get_capabilities()['cpu_name']}"


def provenance(
    recipe: Recipe,
    splits: Splits,
    seconds: float,
    parents: Sequence[Path],
    accelerator: Accelerator,
) -> dict[str, Any]:
    """Minutes are kept by run, so that a model which two parents share counts once."""
    minutes: dict[str, float] = {}
    extra_data = set(splits.extra_data)
    for file in (parent / RESULTS_FILE for parent in parents):
        if file.is_file():
            record = json.loads(file.read_bytes())
            minutes |= record.get("minutes", {})
            extra_data.update(record.get("extra_data", ()), [record["recipe"]["data"]])
    return {
        "minutes": minutes | {recipe.name: round(seconds / 60, 1)},
        "hardware": _hardware(accelerator),
        "extra_data": sorted(extra_data - {Path(recipe.data or "").name}),
    }
