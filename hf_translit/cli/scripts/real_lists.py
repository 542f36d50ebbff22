"""The command line of `scripts/real_lists.py`."""

from collections.abc import Sequence
from pathlib import Path

from ...evaluation.full_names import (
    Listed,
    in_direction,
    of_private_persons,
    read_full_names,
    score_list,
)
from ...hub.markdown import markdown_table
from ...runtime.decoding.speller import Speller
from ...runtime.errors import TranslitError
from ...runtime.languages.english import ENGLISH
from ...runtime.languages.registry import language
from ...runtime.loading import load_speller
from ...service.catalogue import catalogue
from ..errors import Parser, plain_errors


def _lists(folder: Path, code: str) -> list[Path]:
    """A language's lists. zh-TW-news.tsv belongs to the regional variant alone."""
    variants = tuple(f"{variant.code}-" for variant in language(code).variants)
    return sorted(p for p in folder.glob(f"{code}-*.tsv") if not p.name.startswith(variants))


def _line(label: str, speller: Speller, rows: Sequence[Listed]) -> list[object]:
    names, *shares = score_list(speller, rows)
    return [label, names, *("" if share is None else f"{share:.3f}" for share in shares)]


def main(argv: Sequence[str] | None = None) -> None:
    """Print a row for each bundled model whose language has lists in the folder."""
    parser = Parser(prog="real_lists.py", description="Measure whole names on real lists.")
    parser.add_argument("folder", type=Path, help="of LANGUAGE-TOPIC.tsv: name, spelling, country")
    args = parser.parse_args(argv)
    lines = []
    with plain_errors():
        for entry in catalogue():
            code = entry.source if entry.target == ENGLISH.code else entry.target
            listed = [row for path in _lists(args.folder, code) for row in read_full_names(path)]
            if rows := in_direction(listed, entry.source, entry.target):
                speller = load_speller(entry.folder)
                lines.append(_line(entry.name, speller, rows))
                if entry.target == ENGLISH.code and (rest := of_private_persons(speller, rows)):
                    lines.append(_line(f"{entry.name}, unknown people", speller, rest))
        if not lines:
            raise TranslitError(
                f"{args.folder} has no list for a bundled language. Name each LANGUAGE-TOPIC.tsv."
            )
        header = ["Model", "Names", "No tables", "Right", "With countries", "ECE"]
        print(markdown_table(header, lines))
