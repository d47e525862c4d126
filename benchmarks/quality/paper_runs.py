"""Train the published model, its baseline and its ablations on MultiWOZ, and keep what they predict.

    python -m benchmarks.quality.paper_runs DATA WORK

Finished runs are skipped and broken ones resume. `categories.py` scores the results.
"""

import argparse
import json
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.quality.multiwoz import MultiWoz
from dialog_training.loop import Run, running
from dialog_training.paper.models import OneHotSeq2Seq, Recipe, Seq2Seq
from dialog_training.paper.transformer import Sizes

SMALL = Sizes(width=96, feed_forward=160)


class Experiment(NamedTuple):
    categories: int | None
    epochs: int
    seed: int = 0
    sizes: Sizes = Sizes()
    recipe: Recipe = Recipe()


EXPERIMENTS = {
    "paper-50-seed0": Experiment(50, epochs=1),
    "paper-200": Experiment(200, epochs=2),
    "transformer": Experiment(None, epochs=2),
    "paper-50-seed1": Experiment(50, epochs=1, seed=1),
    "paper-50-seed2": Experiment(50, epochs=1, seed=2),
    "small": Experiment(50, epochs=1, sizes=SMALL),
    "small-without-kl": Experiment(50, epochs=1, sizes=SMALL, recipe=Recipe(uniform_weight=0)),
    "small-without-mask": Experiment(50, epochs=1, sizes=SMALL, recipe=Recipe(masked_share=0)),
}


def carry_out(experiment: Experiment, corpus: MultiWoz, run: Run) -> dict:
    pairs = corpus.pairs
    if experiment.categories is None:
        model = Seq2Seq(pairs, experiment.sizes)
    else:
        model = OneHotSeq2Seq(pairs, experiment.sizes, experiment.categories, experiment.recipe)
    started = time.process_time()
    model.learn("paper", experiment.epochs, run)
    result = {"cpu_minutes": (time.process_time() - started) / 60, "generated": model.generate(corpus.turns)}
    if isinstance(model, OneHotSeq2Seq):
        result["categories"] = model.categorise(corpus.turns)
    if experiment.categories == 200:
        result["training_categories"] = model.categorise([pair.turn for pair in pairs])
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()
    corpus = MultiWoz(arguments.data, "test")
    for name, experiment in EXPERIMENTS.items():
        if not (result := arguments.work / f"{name}.json").exists():
            run = Run(
                seed=experiment.seed, device=arguments.device, checkpoints=arguments.work / name, show_progress=True
            )
            with running(run):
                result.write_text(json.dumps(carry_out(experiment, corpus, run)))


if __name__ == "__main__":
    main()
