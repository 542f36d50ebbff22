"""The command line of `scripts/train.py`."""

from collections.abc import Sequence
from pathlib import Path

from ..training.recipe import load_recipe, recipe_names
from .errors import Parser, plain_errors


def main(argv: Sequence[str] | None = None) -> None:
    parser = Parser(prog="train.py", description="Train a recipe. Run it again to resume.")
    parser.add_argument("recipe", help=f"a YAML file, or one of: {', '.join(recipe_names())}")
    parser.add_argument("overrides", nargs="*", default=[], metavar="key=value")
    parser.add_argument("--output-dir", type=Path, help="the model folder (default: runs/RECIPE)")
    parser.add_argument("--overwrite", action="store_true", help="replace a finished model")
    args = parser.parse_intermixed_args(argv)
    with plain_errors():
        recipe = load_recipe(args.recipe, args.overrides)
        # Imported only now, so that a mistake in the recipe is named at once.
        from accelerate import PartialState
        from transformers.utils.logging import disable_progress_bar

        from ..training.run import run

        disable_progress_bar()
        run(recipe, args.output_dir or Path("runs", recipe.name), args.overwrite, args.overrides)
        PartialState().destroy_process_group()
