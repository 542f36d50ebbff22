"""Cut a name into words, punctuation and symbols, keeping what was typed."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from .conventions import Reading
from .letters import normalize, plain_form


class Token(NamedTuple):
    typed: str
    # The normalized text. A dot that follows a word is in `typed` only.
    key: str
    is_word: bool
    after_space: bool


@lru_cache(maxsize=4096)
def _kind(char: str) -> str:
    """w: word character, m: mark, i: invisible, s: symbol, or the punctuation itself."""
    form = plain_form(char)
    if form in ("", " ", "'", ".", "@"):
        return form or "i"
    if char in "·•‧・･":
        return " "
    return {"L": "w", "N": "w", "M": "m"}.get(unicodedata.category(char)[0], "s")


_TOKEN = re.compile(
    r"""
      (?P<address>(?<![^ ])[^ @]+@[^ ]+)
    | (?P<word>(?:i*'(?=i*w)(?![wmi']*'(?![wmi])))?  # An apostrophe, unless it opens a quote.
        i*w[wmi]*(?:'+i*w[wmi]*)*(?P<tail>'i*)?)(?P<dot>\.)?
    | (?P<symbol>[^ i][mi]*)
    """,
    re.VERBOSE,
)


def tokenize(name: str, reading: Reading) -> list[Token]:
    kinds = "".join(map(_kind, name))
    tokens: list[Token] = []
    position = 0
    while match := _TOKEN.search(kinds, position):
        start, end = match.span()
        key_end = match.end("word") if match["word"] else end
        if match["tail"] and any(token.key == "'" for token in tokens):
            # It closes a quote.
            key_end = end = match.start("tail")
        key = reading.clean(normalize(name[start:key_end]))
        if key and key in reading.hyphens:
            key = "-"
        tokens.append(
            Token(name[start:end], key, bool(match["word"]), " " in kinds[position:start])
        )
        position = end
    return _join_prefixes(tokens, reading)


def _join_prefixes(tokens: list[Token], reading: Reading) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and token.is_word:
            dotted = f"{last.key}.{token.key}"
            prefix = last.key in reading.prefixes and not has_dot(last)
            if prefix or dotted in reading.titles:
                typed = last.typed + " " * token.after_space + token.typed
                key = last.key + token.key if prefix else dotted
                joined[-1] = last._replace(typed=typed, key=key)
                continue
        joined.append(token)
    return joined


def has_dot(token: Token) -> bool:
    return token.is_word and plain_form(token.typed[-1]) == "."
