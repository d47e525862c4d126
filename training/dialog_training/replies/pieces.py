"""The output vocabulary of a decoder: words that carry their leading space, so that joining them gives text."""

from collections import Counter
from collections.abc import Iterable

from dialog_runtime.models.decoder import MAX_REPLY_PIECES
from dialog_runtime.models.featurizers import END, START, UNKNOWN
from dialog_runtime.text.words import find_tokens

MAX_PIECES = 8000


class ReplyPieces:
    def __init__(self, replies: Iterable[str], *, min_count: int = 1) -> None:
        counts = Counter(piece for reply in replies for piece in _split(reply))
        common = [piece for piece, count in counts.most_common(MAX_PIECES) if count >= min_count]
        self.pieces = ["", " {value}", "", "", *common]
        self._numbers = {piece: number for number, piece in enumerate(common, start=END + 1)}

    def ids(self, reply: str) -> list[int]:
        return [START, *(self._numbers.get(piece, UNKNOWN) for piece in _split(reply)), END]

    def text(self, ids: Iterable[int]) -> str:
        return "".join(self.pieces[number] for number in ids).strip()


def _split(reply: str) -> list[str]:
    spaced = f" {reply}"
    return [" " * spaced[match.start() - 1].isspace() + match[0] for match in find_tokens(spaced)][:MAX_REPLY_PIECES]
