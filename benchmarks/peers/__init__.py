"""dialog-runtime beside fastText, scikit-learn, MiniLM and Rasa, on the same turns. It needs the `benchmarks` extra."""

from benchmarks.peers.comparison import measure
from benchmarks.peers.report import plot, table
from benchmarks.peers.rows import Peer

__all__ = ["Peer", "measure", "plot", "table"]
