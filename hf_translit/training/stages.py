"""From a recipe and its pairs to a trained network: stage one, stage two, or an ensemble."""

import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import torch
from accelerate import Accelerator
from datasets import Dataset
from torch import nn

from ..data.pairs import Splits
from ..runtime.ctc import fits
from ..runtime.errors import TranslitError
from ..runtime.folder import read_folder
from ..runtime.networks import build_network, load_network
from ..runtime.settings import SPECIAL_TOKENS, Architecture, Settings, pick
from .checkpoint import Progress
from .loop import fit
from .phonetic import phonetic_pairs
from .recipe import Recipe
from .vocabulary import NEVER, copy_weights, covering, covering_pairs


@dataclass
class Trained:
    network: nn.Module
    settings: Settings
    stages: dict[str, Progress] = field(default_factory=dict)


def train_network(
    accelerator: Accelerator, recipe: Recipe, splits: Splits, init: Path | None, checkpoints: Path
) -> Trained:
    start = read_folder(init) if init else Settings(**pick(Architecture, asdict(recipe)))
    if start.network == "ensemble":
        raise TranslitError("An ensemble cannot be fine-tuned. Distil it with teacher= instead.")
    train = splits.train
    if start.network == "ctc":
        train = _fitting_pairs(train, start.epsilons, accelerator.is_main_process)
    settings = replace(
        covering_pairs(start, train),
        dropout=recipe.dropout,
        output_temperature=1.0,
        calibration=Settings().calibration,
    )
    torch.manual_seed(recipe.seed)
    trained = Trained(build_network(settings), settings)

    def run(
        stage: str, network: nn.Module, own: Settings, data: Sequence[Dataset], epochs: int
    ) -> None:
        checkpoint = checkpoints / f"{stage}.safetensors"
        progress = fit(accelerator, network, own, data[0], data[1], recipe, epochs, checkpoint)
        trained.stages[stage] = progress

    phonetic_epochs = recipe.phonetic_epochs
    if phonetic_epochs is None:
        phonetic_epochs = max(1, recipe.epochs // 2)
    if init:
        old = load_network(init, start)
        copy_weights(old, start.characters, trained.network, settings.characters)
    elif settings.network == "attention" and settings.num_encoders == 2 and phonetic_epochs:
        sounds = phonetic_pairs(train, splits.validation)
        if all(len(table) for table in sounds):
            own = covering_pairs(replace(start, num_encoders=1), sounds[0])
            first = build_network(own)
            run("phonetic", first, own, sounds, phonetic_epochs)
            _hand_over(first, own, trained)
    run("spelling", trained.network, settings, [train, splits.validation], recipe.epochs)
    return trained


def _hand_over(first: nn.Module, own: Settings, trained: Trained) -> None:
    """Start the second encoder from stage one's."""
    encoder = first.get_submodule("encoders.0").cpu()
    # Sounds sort after letters, so stage one's source letters are its first characters.
    table = encoder.get_submodule("embedding.characters")
    letters = own.characters[: len(own.source_letters)]
    table.weight = nn.Parameter(table.get_parameter("weight")[: len(SPECIAL_TOKENS) + len(letters)])
    second = trained.network.get_submodule("encoders.1")
    copy_weights(encoder, letters, second, trained.settings.characters)


def _fitting_pairs(pairs: Dataset, epsilons: int, report: bool) -> Dataset:
    rows = list(zip(pairs["source"][:], pairs["target"][:], strict=True))
    fitting = [fits(source, target, epsilons) for source, target in rows]
    if not any(fitting):
        raise TranslitError(f"No target fits its source with epsilons={epsilons}. Raise it.")
    if report and not all(fitting):
        unfit = [f"  {s} → {t}" for (s, t), fit in zip(rows, fitting, strict=True) if not fit]
        print(
            f"Left out {len(unfit)} pairs whose target cannot fit its source with "
            f"epsilons={epsilons}. Raise epsilons to keep them:",
            *unfit,
            sep="\n",
            file=sys.stderr,
        )
    return pairs.select([i for i, fit in enumerate(fitting) if fit], keep_in_memory=True)


def combine(folders: Sequence[Path]) -> Trained:
    """An ensemble of finished models, moved to one vocabulary."""
    members = [read_folder(folder) for folder in folders]
    for folder, member in zip(folders, members, strict=True):
        if member.network == "ensemble":
            raise TranslitError(f"{folder} is an ensemble. List its members instead.")
        if not set(member.target_letters) & set(members[0].target_letters):
            raise TranslitError(f"{folder} and {folders[0]} write different scripts.")
    settings = covering(Settings(network="ensemble"), members)
    settings.members = [
        pick(Architecture, asdict(member)) | {"output_temperature": member.output_temperature}
        for member in members
    ]
    network = build_network(settings)
    for folder, member, copy in zip(folders, members, network.children(), strict=True):
        for parameter in copy.parameters():
            nn.init.zeros_(parameter)
        nn.init.constant_(copy.get_parameter("output.bias"), NEVER)
        copy_weights(load_network(folder, member), member.characters, copy, settings.characters)
    return Trained(network.eval(), settings)
