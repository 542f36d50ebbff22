"""Stage one's data: each word with its sounds in place of its spelling."""

from datasets import Dataset

from ..data.pairs import from_dataset, to_dataset
from ..data.pinyin import is_chinese, pinyin

_PRIVATE_USE = 0xF0000


def phonetic_pairs(*tables: Dataset) -> list[Dataset]:
    """The pairs whose sound is known, with one private-use character for each syllable or sound.

    The corpus's own pronunciation comes first, then pinyin.
    """
    tokens: dict[str, str] = {}
    converted = []
    for table in tables:
        pairs = []
        for pair in from_dataset(table):
            sounds = pair.pronunciation or (pinyin(pair.target) if is_chinese(pair.target) else "")
            pairs.append(pair._replace(target=sounds))
        # A column with no spaces at all, such as plain IPA, has a sound per character.
        spaced = any(" " in pair.target for pair in pairs)
        for i, pair in enumerate(pairs):
            units = pair.target.split() if spaced else list(pair.target)
            text = "".join(tokens.setdefault(u, chr(_PRIVATE_USE + len(tokens))) for u in units)
            pairs[i] = pair._replace(target=text)
        converted.append(to_dataset(pair for pair in pairs if pair.target))
    return converted
