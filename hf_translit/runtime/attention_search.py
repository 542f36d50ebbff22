"""Batched beam search for the attention network."""

import math

import numpy as np
import torch

from .attention import AttentionNetwork, Memory, shift_right
from .engine import Guess, extend
from .settings import BOS, EOS, PAD
from .vocabulary import Floats, Ids, unwritable_ids, vocab_size


class AttentionEngine:
    def __init__(self, network: AttentionNetwork) -> None:
        self.network = network
        self.device = network.embedding.weight.device
        # What each token adds to a hypothesis: a spelling is never empty, and always ends.
        penalties = torch.zeros(3, vocab_size(network.settings), device=self.device)
        penalties[:, unwritable_ids(network.settings)] = -torch.inf
        self._first, self._middle, self._last = penalties
        self._first[EOS] = self._last[EOS + 1 :] = -torch.inf

    def _tensor(self, array: Ids) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)

    @torch.inference_mode()
    def encode(self, ids: Ids, roles: Ids) -> Memory:
        return self.network.encode(self._tensor(ids), self._tensor(roles))

    @torch.inference_mode()
    def select(self, state: Memory, rows: Ids) -> Memory:
        return state[self._tensor(rows)]

    def guess(self, state: Memory) -> Guess:
        tokens, log_probs, rivals = self._search(state, 1)
        return Guess(tokens[:, 0], log_probs[:, 0], log_probs[:, 0] >= rivals)

    def search(self, state: Memory, width: int) -> tuple[Ids, Floats]:
        return self._search(state, width)[:2]

    @torch.inference_mode()
    def _search(self, state: Memory, width: int) -> tuple[Ids, Floats, Floats]:
        """Also the score of each word's best dropped hypothesis, which bounds all it leads to."""
        network, memory = self.network, state
        batch, length, _ = memory.keys[0].shape
        limit = math.ceil(network.settings.max_growth * length) + 1
        found = np.zeros((batch, width, limit + 1), np.int64)
        found_scores = np.full((batch, width), -np.inf, np.float32)
        rivals = np.full(batch, -np.inf, np.float32)

        words = np.arange(batch)
        tokens = np.full((batch, 1, 1), BOS)
        scores = np.zeros((batch, 1), np.float32)
        hidden = network.start(memory)
        for position in range(limit + 1):
            step = network.step(memory, hidden, self._tensor(tokens[..., -1]))
            log_probs = network.predict(step.hidden[-1], step.context).float().log_softmax(-1)
            log_probs += (
                self._first if position == 0 else self._last if position == limit else self._middle
            )
            totals = log_probs.cpu().numpy()
            if position:
                # A finished hypothesis stays in the beam, unchanged.
                finished = tokens[..., -1] <= EOS
                totals[finished] = -np.inf
                totals[finished, PAD] = 0
            parents, chosen, scores = extend(scores, totals, width)
            rivals[words] = np.maximum(rivals[words], totals.max((1, 2)))
            rows = np.arange(len(words))[:, None]
            tokens = np.concatenate([tokens[rows, parents], chosen[..., None]], -1)

            done = (chosen <= EOS).all(1)
            found[words[done], :, : position + 1] = tokens[done, :, 1:]
            found_scores[words[done]] = scores[done]
            if done.all():
                break
            active = np.flatnonzero(~done)
            if done.any():
                words, tokens, scores = words[active], tokens[active], scores[active]
                memory = memory[self._tensor(active)]
            origins = self._tensor((rows * totals.shape[1] + parents)[active].ravel())
            hidden = [
                h.flatten(0, 1).index_select(0, origins).view(len(active), width, -1)
                for h in step.hidden
            ]
        found[found == EOS] = PAD
        ordered = network.in_writing_order(torch.from_numpy(found[..., : position + 1]))
        return ordered.numpy(), found_scores, rivals

    @torch.inference_mode()
    def score(self, state: Memory, spellings: Ids) -> Floats:
        lengths = (spellings != PAD).sum(-1, keepdims=True)
        ended = spellings[..., : lengths.max() + 1].copy()
        np.put_along_axis(ended, lengths, EOS, -1)
        targets = self.network.in_writing_order(self._tensor(ended))
        logits, _ = self.network.decode(state, shift_right(targets))
        log_probs = logits.float().log_softmax(-1).gather(-1, targets[..., None])[..., 0]
        # A running sum gives the same bits however much padding follows.
        return log_probs.masked_fill(targets == PAD, 0).cumsum(-1)[..., -1].cpu().numpy()
