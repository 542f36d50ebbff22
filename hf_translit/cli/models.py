"""`hf-translit models`."""

import json
from argparse import Namespace
from pathlib import Path

from .. import bundled, pretrained
from ..runtime.folder import RESULTS_FILE, read_folder


def models(args: Namespace) -> None:
    rows = []
    for name in bundled():
        folder = Path(pretrained(name))
        record = json.loads((folder / RESULTS_FILE).read_bytes())
        size = sum(file.stat().st_size for file in folder.iterdir())
        rows.append(
            {
                "model": name,
                "network": read_folder(folder).network,
                "megabytes": round(size / 1e6, 1),
                "data": f"{record['recipe']['data']}:test",
                **record["scores"]["test"],
            }
        )
    if args.json:
        print(json.dumps(rows))
        return
    print(f"{'model':12} {'network':10} {'MB':>4}  ACC    top-5  measured on")
    for row in rows:
        print(
            "{model:12} {network:10} {megabytes:4}  {acc:.3f}  {top5:.3f}  "
            "{data}, {names} names".format(**row)
        )
