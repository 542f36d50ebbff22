"""Two networks in a row: the second spells the first one's best answer."""

from .engine import BEAM, Engine, Guess, Spellings, best_spelling, encode_spellings, narrow_guess
from .vocabulary import Floats, Ids


class CascadeEngine:
    """The two share one vocabulary. A spelling's probability is the product of both steps'.

    The state is the first network's answers.
    """

    def __init__(self, first: Engine, second: Engine) -> None:
        self.first, self.second = first, second
        self.batch_characters = first.batch_characters

    def encode(self, ids: Ids, tags: Ids) -> Spellings:
        return best_spelling(self.first, self.first.encode(ids, tags))

    def select(self, state: Spellings, rows: Ids) -> Spellings:
        return Spellings(state.tokens[rows], state.log_probs[rows])

    def guess(self, state: Spellings) -> Guess:
        return narrow_guess(self, state)

    def near(self, state: Spellings, margin: float) -> Spellings:
        return self.search(state, BEAM)

    def search(self, state: Spellings, width: int) -> Spellings:
        found = self.second.search(encode_spellings(self.second, state.tokens), width)
        return Spellings(found.tokens, found.log_probs + state.log_probs[:, None])

    def score(self, state: Spellings, spellings: Ids) -> Floats:
        second = encode_spellings(self.second, state.tokens)
        return self.second.score(second, spellings) + state.log_probs[:, None]

    def align(self, state: Spellings, spelling: Ids) -> None:
        """Neither network both reads the word and writes its spelling."""
