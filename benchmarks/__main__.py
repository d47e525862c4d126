"""Times every feature through every interface, and the peers beside it. Prints tables in Markdown."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.speed import lifecycle, training, turns
from benchmarks.speed.corpora import Corpora

PARTS = ("training", "turns", "lifecycle", "peers")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder of corpora")
    parser.add_argument("work", type=Path, metavar="WORK", help="keeps trained models; delete it to train again")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--rows", default="", metavar="TEXT", help="only the rows whose name holds this")
    parser.add_argument("--dev", action="store_true", help="time other turns, when tuning")
    parser.add_argument("--rasa-python", type=Path, metavar="FILE", help="the Python of an environment with Rasa")
    arguments = parser.parse_args()
    work = arguments.work.absolute()
    corpora = Corpora(arguments.data.absolute(), work, tuning=arguments.dev)
    models = training.Models(corpora, work)
    with tempfile.TemporaryDirectory() as scratch:
        for name, part in {"training": training, "turns": turns, "lifecycle": lifecycle}.items():
            if name in arguments.parts:
                part.report(corpora, models, Path(scratch), arguments.rows)
    if "peers" in arguments.parts:
        from benchmarks import peers

        rows = peers.measure(corpora.data, work, models["50 categories"], arguments.rasa_python)
        print(f"\n{peers.table(rows)}")
        peers.plot(rows, work / "peers.svg")


if __name__ == "__main__":
    main()
