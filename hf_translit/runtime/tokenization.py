"""The fast character tokenizer that goes with a model's settings."""

from collections import defaultdict

from tokenizers import Regex, Tokenizer, decoders, models, normalizers, processors
from transformers import PreTrainedTokenizerFast

from .letters import APOSTROPHES, fold, normalize
from .settings import EOS, SPECIAL_TOKENS, Settings

# Latin with its extensions and marks, spacing and invisible characters, ligatures, full width.
_FOLDED = [(0x21, 0x370), (0x1E00, 0x1F00), (0x200B, 0x2070), (0xFB00, 0xFB07), (0xFEFF, 0xFF5F)]


def _normalizer(settings: Settings) -> normalizers.Normalizer:
    """One normalizer serves source and target, so it changes only what the vocabulary lacks."""
    others = {chr(point) for start, end in _FOLDED for point in range(start, end)}
    others.update(APOSTROPHES, settings.source_letters.upper())
    groups = defaultdict(list)
    for char in sorted(others - set(settings.characters)):
        letters = fold(normalize(char), set(settings.source_letters))
        if letters is not None:
            groups[letters].append(f"\\x{{{ord(char):x}}}")
    rules = [normalizers.Replace(Regex(f"[{''.join(c)}]"), to) for to, c in groups.items()]
    return normalizers.Sequence([normalizers.NFC(), normalizers.Strip(), *rules])


def build_tokenizer(settings: Settings) -> PreTrainedTokenizerFast:
    pad, bos, eos, unk = SPECIAL_TOKENS
    ids = {token: i for i, token in enumerate([*SPECIAL_TOKENS, *settings.characters])}
    backend = Tokenizer(models.BPE(ids, merges=[], unk_token=unk))
    backend.normalizer = _normalizer(settings)
    backend.post_processor = processors.TemplateProcessing(f"$A {eos}", special_tokens=[(eos, EOS)])
    backend.decoder = decoders.Fuse()
    return PreTrainedTokenizerFast(
        tokenizer_object=backend,
        pad_token=pad,
        bos_token=bos,
        eos_token=eos,
        unk_token=unk,
        model_input_names=["input_ids", "attention_mask"],
        split_special_tokens=True,
        clean_up_tokenization_spaces=False,
    )
