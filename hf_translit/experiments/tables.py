"""The tables of results: which runs each needs, and its Markdown from their rows."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import Any

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from ..hub.markdown import markdown_table
from ..runtime.errors import TranslitError

Row = dict[str, Any]

PAPERS = Path(__file__).with_suffix(".yaml")
_HEADINGS = {
    "acc": "ACC",
    "acc_act": "ACC-ACT",
    "phonetic_acc": "Pinyin stage",
    "wer": "WER %",
    "cer": "CER %",
    "mean_f": "Mean F",
    "mrr": "MRR",
    "top5": "Top-5",
}
_Z = 1.96


@dataclass
class System:
    __pydantic_config__ = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    name: str
    recipe: str
    seeds: list[int] = field(default_factory=lambda: [0])
    published: str = ""


@dataclass
class Table:
    __pydantic_config__ = ConfigDict(extra="forbid")

    about: str
    systems: list[System]
    # The first is `acc` or `wer`, and is given with its confidence interval.
    measures: list[str] = field(default_factory=lambda: ["acc"])


def read_tables(path: Path = PAPERS) -> dict[str, Table]:
    try:
        return TypeAdapter(dict[str, Table]).validate_python(yaml.safe_load(path.read_bytes()))
    except (yaml.YAMLError, ValidationError) as error:
        reason = " ".join(str(error).split())
        raise TranslitError(f"{path} is not a file of tables: {reason}") from error


def wilson(share: float, count: int) -> tuple[float, float]:
    """The 95% interval of a share of `count` names."""
    centre = share + _Z**2 / (2 * count)
    half = _Z * math.sqrt(share * (1 - share) / count + (_Z / (2 * count)) ** 2)
    return (centre - half) / (1 + _Z**2 / count), (centre + half) / (1 + _Z**2 / count)


def _figure(measure: str, value: float) -> str:
    return f"{100 * value:.1f}" if measure in ("wer", "cer") else f"{value:.3f}"


def _cells(table: Table, runs: list[Row]) -> list[str]:
    """Means over the seeds."""
    if not runs:
        return ["not run in full", *[""] * (len(table.measures) + 2)]
    cells = []
    for measure in table.measures:
        values = [run[measure] for run in runs if run.get(measure) is not None]
        cells.append(_figure(measure, mean(values)) if values else "")
    first = table.measures[0]
    low, high = wilson(mean(run[first] for run in runs), runs[0]["names"])
    cells[0] += f" ({_figure(first, low)}–{_figure(first, high)})"
    if len(runs) > 1:
        cells[0] += "; seeds " + ", ".join(_figure(first, run[first]) for run in runs)
    size, minutes = runs[0]["parameters"] / 1e6, mean(run["minutes"] for run in runs)
    return [*cells, f"{size:.1f}M", f"{minutes:.0f}", ", ".join(runs[0]["extra_data"])]


def render(table: Table, rows: list[Row]) -> str:
    published = any(system.published for system in table.systems)
    headings = [_HEADINGS.get(measure, measure) for measure in table.measures]
    header = ["System", "Recipe", *["Published"] * published, *headings]
    lines = []
    for system in table.systems:
        runs = [
            r for r in rows if r["recipe"] == Path(system.recipe).stem and r["seed"] in system.seeds
        ]
        start = [system.name, Path(system.recipe).stem, *[system.published] * published]
        lines.append(start + _cells(table, sorted(runs, key=lambda run: run["seed"])))
    return markdown_table([*header, "Weights", "Minutes", "Extra data"], lines)


def fill_page(page: str, tables: dict[str, Table], rows: list[Row]) -> str:
    """Write each table between `<!-- table NAME -->` and `<!-- end -->`."""

    def filled(match: re.Match[str]) -> str:
        table = tables.get(match[2])
        return f"{match[1]}\n{render(table, rows)}\n{match[3]}" if table else match[0]

    return re.sub(r"(?s)(<!-- table (\S+) -->).*?(<!-- end -->)", filled, page)
