"""Whether generated turns have the act asked for, on Switchboard: python -m benchmarks.acts.generation DATA"""

import argparse
from dataclasses import replace
from pathlib import Path

from benchmarks.acts.swda import read_split
from dialog_runtime.text.words import words
from dialog_training.acts.adversarial import train_gan
from dialog_training.acts.augmentation import agreed, train_checker
from dialog_training.acts.classifier import Start, train_classifier
from dialog_training.acts.corpus import Source, prepare
from dialog_training.acts.examples import encode
from dialog_training.acts.generator import train_generator
from dialog_training.acts.metrics import distinct, scores
from dialog_training.acts.pretraining import pretrain_classifier
from dialog_training.acts.recipe import Recipe, Schedule
from dialog_training.loop import Run, reseed

RECIPE = Recipe()
JUDGE = replace(RECIPE.adversarial.discriminator, schedule=Schedule(epochs=2, batch_size=256, learning_rate=5e-3))
DISTINCT_TURNS = 2307  # Distinct-n falls as a sample grows, so it is taken on as many turns as the paper's.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="holds swda/{train,dev,test}.jsonl.gz")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--checkpoints", type=Path, help="a folder to resume from")
    arguments = parser.parse_args()
    train, test = read_split(arguments.data, "train"), read_split(arguments.data, arguments.split)
    corpus, run = prepare(Source(name="swda", conversations=train), RECIPE), Run(checkpoints=arguments.checkpoints)
    plain = train_generator(corpus, corpus.masked, RECIPE.generator, run)
    gan = train_gan(corpus, corpus.masked, plain, RECIPE.adversarial, run)
    checker = train_checker(corpus, corpus.examples, pretrain_classifier(corpus, RECIPE, run), RECIPE.pool, run)
    judge = train_classifier(corpus, Start(JUDGE), replace(run, seed=1000), name="judge")
    reseed(run, "judging")
    real = encode(test, corpus.featurizer, corpus.acts)
    generated = gan.generator.generate(real)
    rows = {
        "Real turns": real,
        "Likelihood alone": plain.generate(real),
        "GAN": generated,
        "GAN, the turns that the classifier agrees with": generated[agreed(checker, generated)],
    }
    print("| | Turns | Have the act asked for | Distinct-2 |")
    for name, examples in rows.items():
        turns = [words(corpus.featurizer.text(row).lower()) for row in examples.turns[:DISTINCT_TURNS].tolist()]
        print(f"| {name} | {len(examples):,} | {scores(judge, examples).recall:.4f} | {distinct(turns)[1]:.4f} |")


if __name__ == "__main__":
    main()
