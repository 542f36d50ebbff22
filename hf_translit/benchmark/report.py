"""A benchmark's results as Markdown tables and a plot."""

from pathlib import Path
from typing import Any

LABELS = {
    "Phonetisaurus": "Phonetisaurus",
    "CTranslate2": "CTranslate2 int8 Transformer",
    "en-zh": "hf-translit names",
    "en-zh-fast": "hf-translit names --fast",
}


def _table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def tables(results: dict[str, Any]) -> str:
    systems, words, cold = results["systems"], results["words"], results["cold_start"]
    peer, arithmetic = systems["Phonetisaurus"]["seconds"], results["arithmetic"]
    comparison = [
        [
            LABELS[name],
            f"{system['acc']:.3f}",
            f"{words / system['seconds']:,.0f}",
            f"{peer / system['seconds']:.2f} ×",
            f"{system['megabytes']:.0f}",
        ]
        for name, system in systems.items()
    ]
    models = [
        [
            name,
            f"{peer / system['warm_seconds']:.2f} ×",
            f"{cold[name]:.2f} s, {cold[name] / cold['torch']:.2f} ×",
            f"{arithmetic[name] / 1e6:.1f} million",
            f"{arithmetic[name] * words / system['warm_seconds'] / arithmetic['peak']:.0%}",
        ]
        for name, system in systems.items()
        if name in cold
    ]
    interfaces = []
    for row in results["interfaces"]:
        timings = list(row["cores"].values())
        (one, one_memory), (every, every_memory) = timings[0], timings[-1]
        figures = [f"{one:.3g}", f"{one / every:.2f} ×", f"{one_memory:.0f} / {every_memory:.0f}"]
        interfaces.append([row["interface"], row["model"], f"{row['names']:,}", *figures])
    return "\n\n".join(
        [
            f"{results['cpu']}: {arithmetic['peak'] / 1e9:.0f} billion int8 multiply-adds/s.",
            _table(
                ["System", "ACC", "Words a second", "Against Phonetisaurus", "Peak MB"], comparison
            ),
            _table(
                [
                    "Model",
                    "Warm pipeline against Phonetisaurus",
                    "Cold start against `import torch`",
                    "Multiply-adds a word",
                    "Share of the CPU's rate",
                ],
                models,
            ),
            _table(
                [
                    "Interface",
                    "Model",
                    "Names",
                    "Seconds, one core",
                    "All cores",
                    "Peak MB, one / all",
                ],
                interfaces,
            ),
        ]
    )


def direction_table(rows: list[dict[str, Any]]) -> str:
    return _table(
        ["Direction", "ACC", "Phonetisaurus ACC", "Words a second", "Against Phonetisaurus"],
        [
            [
                row["direction"],
                f"{row['acc']:.3f}",
                f"{row['peer_acc']:.3f}",
                f"{row['words'] / row['seconds']:,.0f}",
                f"{row['peer_seconds'] / row['seconds']:.2f} ×",
            ]
            for row in rows
        ],
    )


def plot(results: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, system in results["systems"].items():
        point = results["words"] / system["seconds"], system["acc"]
        axes.scatter(
            *point, s=60, color="tab:blue" if name in results["cold_start"] else "tab:gray"
        )
        axes.annotate(LABELS[name], point, (0, 9), textcoords="offset points", ha="center")
    axes.margins(0.2)
    axes.set_xlim(left=0)
    axes.set(xlabel="Words a second: whole process, one core", ylabel="ACC on unseen DICT names")
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=110)
