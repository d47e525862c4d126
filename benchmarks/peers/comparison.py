"""Every comparison in one run."""

from contextlib import nullcontext
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks.peers import banking, routing, serving, tasks
from benchmarks.peers.rasa_peer import running_rasa
from benchmarks.peers.run import Run
from benchmarks.selection import Selection
from benchmarks.speed.models import Models
from benchmarks.timing import fasttext_unit


def report(models: Models, selection: Selection, scratch: Path, rasa_python: Path | None) -> None:
    """Without `rasa_python`, the interpreter of an environment that has Rasa 3.6, Rasa is left out."""
    with threadpool_limits(1), running_rasa(rasa_python.absolute(), scratch) if rasa_python else nullcontext() as rasa:
        run = Run(models, selection, scratch, rasa, fasttext_unit(models.corpora.english_turns))
        for table in (tasks, serving, routing, banking):
            table.report(run)
