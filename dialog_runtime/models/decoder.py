"""Writes a reply for a category, one piece at a time."""

import numpy as np

from dialog_runtime.models.featurizers import END, START
from dialog_runtime.models.graph import Graph

MAX_REPLY_PIECES = 60


class Decoder:
    def __init__(self, graph: Graph, pieces: list[str]) -> None:
        self._graph = graph
        self._pieces = pieces

    def write(self, condition: int, *, temperature: float = 0, seed: tuple[int, ...] = (0,)) -> str:
        """Greedy at temperature 0, and otherwise sampled."""
        random = np.random.default_rng(seed) if temperature else None
        conditions = np.array([condition])
        ids = np.full((1, MAX_REPLY_PIECES + 1), START)
        for length in range(1, MAX_REPLY_PIECES + 1):
            logits = self._graph({"condition": conditions, "ids": ids[:, :length]})[0][0]
            if random:
                logits = logits + temperature * random.gumbel(size=len(logits))
            if (piece := logits.argmax()) == END:
                break
            ids[0, length] = piece
        return "".join(self._pieces[piece] for piece in ids[0, : length + 1]).strip()
