"""Run a command on given cores, for its time and peak memory."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from ..runtime.errors import TranslitError

COMMAND = [sys.executable, "-m", "hf_translit"]
TASK = [sys.executable, "-m", "hf_translit.benchmark.tasks"]


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(
    command: Sequence[Any],
    cores: int = 1,
    stdin: Path | None = None,
    env: Mapping[str, str] = os.environ,
) -> Timing:
    chosen = sorted(os.sched_getaffinity(0))[:cores]
    with open(stdin or os.devnull, "rb") as source, TemporaryFile() as out, TemporaryFile() as err:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            stdin=source,
            stdout=out,
            stderr=err,
            env={**env, "OMP_NUM_THREADS": str(cores)},
            preexec_fn=lambda: os.sched_setaffinity(0, chosen),
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, status
        out.seek(0)
        err.seek(0)
        if status:
            raise TranslitError(f"{command} failed: {err.read().decode()[-500:]}")
        # Long outputs are not needed, and would raise this process's own peak.
        return Timing(seconds, usage.ru_maxrss / 1024, out.read(2 * 10**6).decode(errors="ignore"))


def phonetisaurus(model: Path, words: Path) -> Timing:
    """Its own decoder program, with no wrapper."""
    from phonetisaurus import guess_environment

    command = ["phonetisaurus-g2pfst", f"--model={model}", f"--wordlist={words}"]
    return timed(command, env=guess_environment())
