"""The model and glossary that a command's options name."""

import re
from argparse import Namespace
from pathlib import Path

from .. import bundled, pretrained
from ..hub.locate import locate
from ..runtime.conventions import reading
from ..runtime.errors import TranslitError
from ..runtime.folder import read_folder
from ..runtime.glossary import Glossary
from ..runtime.letters import normalize


def model_folder(args: Namespace) -> Path:
    # zh-CN and ZH mean zh.
    source, target = (
        code and re.split("[-_]", code.lower())[0] for code in (args.source, args.target)
    )
    if args.model:
        folder = locate(args.model)
        settings = read_folder(folder)
        for asked, own in (source, settings.source_language), (target, settings.target_language):
            if asked and own not in (asked, "und"):
                raise TranslitError(
                    f"{args.model} has {own}, not {asked}. Leave out --from and --to."
                )
        return folder
    name = f"{source or 'en'}-{target or 'zh'}" + "-fast" * args.fast
    if name not in bundled():
        raise TranslitError(
            f"No {name} model is bundled. Give --model, or use: {', '.join(bundled())}."
        )
    return Path(pretrained(name))


def legacy_encodings(folder: Path) -> tuple[str, ...]:
    return reading(read_folder(folder).source_language).encodings


def read_glossary(path: Path | None, folder: Path, encoding: str | None) -> Glossary | None:
    if path is None:
        return None
    from ..data.pair_files import read_pair_rows

    settings = read_folder(folder)
    rows = read_pair_rows(path, legacy_encodings(folder), encoding)
    entries = [(name, spelling) for _, (name, spelling) in rows]
    names, spellings = (normalize("".join(entry[i] for entry in entries)) for i in (0, 1))
    letters = set(settings.source_letters)
    if letters.isdisjoint(names) and not letters.isdisjoint(spellings):
        raise TranslitError(f"{path} has its columns swapped. Put names first, then spellings.")
    return Glossary(entries, settings.source_language)
