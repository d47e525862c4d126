"""What `train-acts` and `augment` do, from conversations to files."""

import gzip
import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.errors import InputError, ModelError
from dialog_runtime.models.acts import GRAPH_FILE, KIND, VOCABULARY_FILE
from dialog_runtime.models.folder import MANIFEST, ModelFolder, write_model
from dialog_runtime.system.writing import write_atomically
from dialog_runtime.text.words import tokens
from dialog_training.acts.adversarial import Gan
from dialog_training.acts.augmentation import (
    agreed,
    best_share,
    draw,
    generate_best,
    generate_pool,
    train_augmenter,
    train_checker,
    try_shares,
)
from dialog_training.acts.classifier import Augmentation, Start, discount_common_acts, train_classifier
from dialog_training.acts.corpus import Corpus, Source, prepare
from dialog_training.acts.network import ActNetwork
from dialog_training.acts.pretraining import pretrain_classifier
from dialog_training.acts.recipe import Recipe
from dialog_training.acts.self_training import self_train
from dialog_training.acts.serving import export_classifier
from dialog_training.loop import Run, reseed, running

MAX_GENERATED_TURNS = 1_000_000
_GENERATION_BATCH = 4096
_MAX_TRIES_PER_TURN = 20


def train_acts(source: Source, out: Path, recipe: Recipe, run: Run) -> None:
    """Train a classifier and write its model folder. An interrupted run resumes when it is started again."""
    _refuse_other_models(out)
    with _resumable(source, recipe, run, out / ".act-checkpoints") as (corpus, run):
        start = pretrain_classifier(corpus, recipe, run)
        augmentation, trials = _choose_augmentation(corpus, start, recipe, run)
        network = train_classifier(corpus, start, run, augmentation=augmentation)
        if recipe.self_training and corpus.is_mostly_unlabelled:
            network = self_train(corpus, network, start.recipe, recipe.self_training, run)
        discount_common_acts(network, corpus.examples, start.recipe.common_act_discount)
        settings = {
            "acts": corpus.acts,
            "language": source.language,
            "window": corpus.featurizer.window._asdict(),
            "training": {
                "turns": len(corpus.examples),
                "unlabelled_turns": len(corpus.unlabelled),
                "seed": run.seed,
                "generated_share": augmentation.share if augmentation else 0.0,
                "pretrained_on_generated": recipe.generated_first,
                "held_out_f1_by_share": trials,
            },
        }
        if run.leads:
            files = {GRAPH_FILE: export_classifier(network, corpus), VOCABULARY_FILE: corpus.featurizer.vocabulary}
            write_model(out, kind=KIND, settings=settings, files=files)
        run.say(f"Wrote a classifier of {len(corpus.acts)} acts to {out}.")


def augment(source: Source, out: Path, recipe: Recipe, run: Run, *, count: int | None = None) -> None:
    """Write `count` generated turns (as many as there are real ones, if None) as a chat log, one a line."""
    if count is not None and not 0 < count <= MAX_GENERATED_TURNS:
        raise InputError(f"Can't generate {count:,} turns. Ask for 1 to {MAX_GENERATED_TURNS:,}.")
    with _resumable(source, recipe, run, out.with_name(f".{out.name}.checkpoints")) as (corpus, run):
        count = count or min(len(corpus.examples), MAX_GENERATED_TURNS)
        gan = train_augmenter(corpus, corpus.masked, recipe, run)
        checker = train_checker(corpus, corpus.examples, pretrain_classifier(corpus, recipe, run), recipe.pool, run)
        if run.leads:
            tries = count * _MAX_TRIES_PER_TURN
            lines = list(islice(_generated_lines(corpus, gan, checker, recipe, run, tries), count))
            content = "".join(lines).encode()
            write_atomically(out, gzip.compress(content, mtime=0) if out.suffix.lower() == ".gz" else content)
            shortfall = "" if len(lines) == count else " The generator has too little data to write more."
            run.say(f"Wrote {len(lines):,} generated turns to {out}.{shortfall}")


@contextmanager
def _resumable(source: Source, recipe: Recipe, run: Run, checkpoints: Path) -> Iterator[tuple[Corpus, Run]]:
    """Prepare the corpus, and keep checkpoints until the block has finished."""
    with running(run):
        corpus = prepare(source, recipe, seed=run.seed)
        others = f", and {len(corpus.unlabelled):,} unlabelled" if len(corpus.unlabelled) else ""
        run.say(f"Read {len(corpus.examples):,} labelled turns with {len(corpus.acts)} acts{others}.")
        digest = hashlib.sha256(repr((recipe, run.seed, source.language, source.public)).encode())
        digest.update(corpus.featurizer.vocabulary)
        for conversation in source.conversations:
            digest.update(repr(conversation).encode())
        yield corpus, replace(run, checkpoints=checkpoints / digest.hexdigest()[:16])
    if run.leads:
        shutil.rmtree(checkpoints, ignore_errors=True)


def _refuse_other_models(out: Path) -> None:
    if out.is_file():
        raise InputError(f"{out} is a file, and a model needs a folder. Choose another --out.")
    if (out / MANIFEST).exists():
        try:
            ModelFolder.open(out, kind=KIND)
        except ModelError as error:
            raise InputError(
                f"{out} holds something that training would overwrite. Choose another folder. {error}"
            ) from error


def _choose_augmentation(
    corpus: Corpus, start: Start, recipe: Recipe, run: Run
) -> tuple[Augmentation | None, dict[float, float]]:
    """The generated turns to train on, if any, and the held-out F1 of each share that was tried."""
    chooses = len(recipe.shares) > 1
    if chooses and not corpus.held_out.any():
        run.say("There are too few turns to judge generated ones by, so none are used.")
        return None, {}
    if not any(recipe.shares) and not recipe.generated_first:
        return None, {}
    seen = ~corpus.held_out if chooses else slice(None)
    gan = train_augmenter(corpus, corpus.masked[seen], recipe, run)
    checker = train_checker(corpus, corpus.examples[seen], start, recipe.pool, run)
    pool = generate_pool(gan, corpus.masked[seen], recipe.pool, run, checker)
    trials = try_shares(corpus, start, pool, recipe.shares, run) if chooses else {}
    share = best_share(trials) if chooses else recipe.shares[0]
    for tried, f1 in trials.items():
        run.say(f"With {tried:.0%} generated turns, held-out weighted F1 is {f1:.3f}.{' Chosen.' * (tried == share)}")
    return Augmentation(pool, share, recipe.generated_first), trials


def _generated_lines(
    corpus: Corpus, gan: Gan, checker: ActNetwork | None, recipe: Recipe, run: Run, tries: int
) -> Iterator[str]:
    """Lines of a chat log. Each is a generated turn, after the real turns that it follows, masked and unlabelled."""
    places = [(messages, index) for messages in corpus.conversations for index, m in enumerate(messages) if m.act]
    # Subwords can spell anything, so a turn is kept only if each of its words is one that the generator was shown.
    known = {word for messages in corpus.conversations for m in messages for word in tokens(m.content.lower())}
    reseed(run, "augment")
    for chosen in draw(corpus.masked, tries, recipe.pool.rare_act_boost).split(_GENERATION_BATCH):
        generated = generate_best(gan, corpus.masked[chosen].to(run.device), recipe.pool.candidates)
        kept = agreed(checker, generated).cpu()
        for example, row in zip(chosen[kept].tolist(), generated.turns[kept].tolist(), strict=True):
            text = corpus.featurizer.text(row).strip()
            if text and known.issuperset(tokens(text.lower())):
                messages, index = places[example]
                context = messages[max(0, index - recipe.generator.earlier_turns) : index]
                yield _line(context, messages[index]._replace(content=text))


def _line(context: Conversation, turn: Message) -> str:
    roles = {USER: USER, ASSISTANT: ASSISTANT}
    for message in [*context, turn]:  # Any other role may be a person's name.
        roles.setdefault(message.role, f"speaker {len(roles) - 1}")
    written = [{"role": roles[message.role], "content": message.content} for message in [*context, turn]]
    written[-1]["act"] = str(turn.act)
    return json.dumps({"messages": written}, ensure_ascii=False) + "\n"
