"""How a command ends when something goes wrong: one line, and no traceback."""

import argparse
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import NoReturn

from ..runtime.errors import TranslitError


def fail(message: object, status: int = 2) -> NoReturn:
    print("error:", " ".join(str(message).split()), file=sys.stderr)
    sys.exit(status)


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        fail(f"This needs {module}. Install it with: pip install 'hf-translit[{extra}]'")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        fail(f"{message}. See {self.prog} --help.")


@contextmanager
def plain_errors() -> Iterator[None]:
    # As an exception, so that unfinished output is removed on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python would complain as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except (TranslitError, OSError) as error:
        fail(error)
    except KeyboardInterrupt:
        fail("Interrupted.", 130)
