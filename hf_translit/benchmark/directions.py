"""A bundled direction beside Phonetisaurus, trained on the same real pairs."""

import json
import sys
from pathlib import Path
from statistics import median
from typing import Any

from .. import pretrained
from ..runtime.folder import RESULTS_FILE
from .timing import COMMAND, TASK, phonetisaurus, timed


def _peer_accuracy(work: Path) -> float:
    lines = phonetisaurus(work / "peer.fst", work / "peer-test.txt").output.splitlines()
    spelled = {line.partition("\t")[0]: line.rpartition("\t")[2].replace(" ", "") for line in lines}
    test = json.loads((work / "test.json").read_bytes())
    right = ("".join(spelled.get(w, "") for w in words) in accepted for words, accepted in test)
    return sum(right) / len(test)


def compare_direction(direction: str, work: Path, repeats: int) -> dict[str, Any]:
    """Whole processes on one core, in turns."""
    work.mkdir(exist_ok=True)
    timed([*TASK, "prepare_peer", direction, work])
    timed([*TASK, "prepare_words", direction, work])
    command, words = [*COMMAND, "names", "--model", direction], work / "words.txt"
    rounds = [
        (timed(command, stdin=words), phonetisaurus(work / "peer.fst", work / "peer-words.txt"))
        for _ in range(repeats)
    ]
    record = json.loads(Path(pretrained(direction), RESULTS_FILE).read_bytes())
    row = {
        "direction": direction,
        "words": len(words.read_bytes().splitlines()),
        "acc": record["scores"]["test"]["acc"],
        "peer_acc": _peer_accuracy(work),
        "seconds": median(ours.seconds for ours, _ in rounds),
        "peer_seconds": median(peer.seconds for _, peer in rounds),
    }
    print(json.dumps(row), file=sys.stderr)
    return row
