"""Finished models as one ensemble or cascade, moved to one vocabulary."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from torch import nn

from ..runtime.errors import TranslitError
from ..runtime.folder import read_folder
from ..runtime.networks import build_network, load_network
from ..runtime.settings import Architecture, Settings, pick
from .recipe import Recipe
from .stages import Trained
from .vocabulary import NEVER, copy_weights, covering, extend

# The two steps of a cascade read and write different things.
_OWN_IN_CASCADE = ("source_letters", "target_letters", "max_growth")


def combine(recipe: Recipe, folders: Sequence[Path], language_model: Path | None) -> Trained:
    folders = [*folders, language_model] if language_model else folders
    members = [read_folder(folder) for folder in folders]
    cascade = recipe.network == "cascade"
    for folder, member in zip(folders, members, strict=True):
        if member.members:
            raise TranslitError(f"{folder} is an ensemble. List its members instead.")
        if bool(member.source_letters) == (folder == language_model):
            raise TranslitError(
                f"{folder} is in the wrong place: language_model, and no other key, takes a model "
                "trained with sides=target."
            )
        if not cascade and not set(member.target_letters) & set(members[0].target_letters):
            raise TranslitError(f"{folder} and {folders[0]} write different scripts.")
    settings = covering(Settings(network=recipe.network), members[: len(recipe.members)])
    if language_model:
        settings.characters = extend(settings.characters, [members[-1].characters])
        settings.language_model_weight = recipe.language_model_weight
    if cascade:
        settings = _in_a_row(settings, *members)
    own = ("output_temperature", *_OWN_IN_CASCADE * cascade)
    settings.members = [
        pick(Architecture, asdict(member)) | {key: getattr(member, key) for key in own}
        for member in members
    ]
    network = build_network(settings)
    for folder, member, copy in zip(folders, members, network.children(), strict=True):
        for parameter in copy.parameters():
            nn.init.zeros_(parameter)
        nn.init.constant_(copy.get_parameter("output.bias"), NEVER)
        copy_weights(load_network(folder, member), member.characters, copy, settings.characters)
    return Trained(network.eval(), settings)


def _in_a_row(settings: Settings, first: Settings, second: Settings) -> Settings:
    if 2 * len(set(first.target_letters) & set(second.source_letters)) <= len(first.target_letters):
        raise TranslitError("A cascade's second model must read what its first one writes.")
    return replace(
        settings,
        source_letters=first.source_letters,
        target_letters=second.target_letters,
        max_word_length=first.max_word_length,
        max_growth=first.max_growth * second.max_growth + 1,
        uses_roles=first.uses_roles,
        whole_names=first.whole_names,
    )
