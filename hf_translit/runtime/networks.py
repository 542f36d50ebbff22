"""Build the torch network that settings describe, and the engine that decodes with it."""

import copy
import os
from dataclasses import replace
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from .attention import AttentionNetwork
from .attention_search import AttentionEngine
from .ctc import CtcNetwork
from .ctc_search import CtcEngine
from .engine import Engine
from .ensemble import EnsembleEngine
from .errors import TranslitError
from .folder import WEIGHTS_FILE
from .int8 import quantize
from .settings import Settings
from .vocabulary import Floats, Ids, readable_ids

# The attribute under which the Hugging Face class holds its network.
PREFIX = "network."

if hasattr(os, "register_at_fork"):
    # OpenMP's threads do not survive a fork, as in `datasets.map`, and torch would wait for them.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def member_settings(settings: Settings) -> list[Settings]:
    return [replace(settings, members=[], **member) for member in settings.members]


def build_network(settings: Settings) -> nn.Module:
    if settings.network == "ensemble":
        return nn.ModuleList(build_network(member) for member in member_settings(settings))
    return CtcNetwork(settings) if settings.network == "ctc" else AttentionNetwork(settings)


def load_network(folder: Path, settings: Settings) -> nn.Module:
    network = build_network(settings)
    try:
        weights = load_file(folder / WEIGHTS_FILE)
        network.load_state_dict({name.removeprefix(PREFIX): w for name, w in weights.items()})
    except (SafetensorError, RuntimeError) as error:
        raise TranslitError(
            f"The weights in {folder} are damaged. Copy the model again."
        ) from error
    return network.eval()


def build_engine(network: nn.Module) -> Engine:
    """The fastest engine for a copy of the network's weights as they are now."""
    if isinstance(network, AttentionNetwork):
        return AttentionEngine(quantize(network, readable_ids(network.settings)))
    if isinstance(network, CtcNetwork):
        return _ctc_engine(copy.deepcopy(network).float().eval())
    return EnsembleEngine([build_engine(member) for member in network.children()])


def _ctc_engine(network: CtcNetwork) -> Engine:
    device = network.output.weight.device

    @torch.inference_mode()
    def run(ids: Ids, roles: Ids) -> Floats:
        logits = network.encode(*(torch.from_numpy(array).to(device) for array in (ids, roles)))
        return logits.log_softmax(-1).cpu().numpy()

    return CtcEngine(run, network.settings)
