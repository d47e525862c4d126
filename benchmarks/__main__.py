"""Times real bots through every interface, and the peers beside them. Prints tables in Markdown."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.selection import INTERFACES, Selection
from benchmarks.speed import start_up, training, turns
from benchmarks.speed.corpora import Corpora
from benchmarks.speed.models import Models

_SPEED = {"turns": turns.report, "start-up": start_up.report, "training": training.report}
PARTS = [*_SPEED, "peers"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder of corpora")
    parser.add_argument("work", type=Path, metavar="WORK", help="keeps trained models; delete one to train it again")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rows", nargs="+", default=[], metavar="TEXT", help="only rows whose name holds one of these")
    parser.add_argument("--skip", nargs="+", default=[], metavar="TEXT", help="no rows whose name holds one of these")
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="each figure is their median (default: 3)")
    parser.add_argument("--dev", action="store_true", help="time other turns of MultiWOZ, when tuning")
    parser.add_argument("--scorers", type=Path, metavar="DIR", help="holds tasks.py and support.py (default: DATA/..)")
    parser.add_argument("--rasa-python", type=Path, metavar="FILE", help="the Python of an environment with Rasa")
    arguments = parser.parse_args()
    data = arguments.data.absolute()
    models = Models(Corpora(data, arguments.scorers or data.parent, arguments.work.absolute(), tuning=arguments.dev))
    selection = Selection(arguments.rows, arguments.skip, arguments.interfaces, arguments.rounds)
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.parts:
            if part in _SPEED:
                _SPEED[part](models, selection, Path(scratch))
            else:
                from benchmarks.peers import comparison  # It takes seconds to import.

                comparison.report(models, selection, Path(scratch), arguments.rasa_python)


if __name__ == "__main__":
    main()
