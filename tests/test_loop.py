"""The shared training loop. Run as a script, this file is the program that `torchrun` starts."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch import nn

from dialog_runtime.cli.main import main
from dialog_runtime.errors import InputError
from dialog_runtime.models.acts import ActClassifier
from dialog_training.acts.recipe import PRESETS, AdversarialRecipe, ClassifierRecipe, GeneratorRecipe, Recipe, Schedule
from dialog_training.loop import Run, Stage, fit, running


class Interrupted(Exception):
    pass


def train(run, *, dropout=0.0, stop_at=1.0, seen=None):
    """Fit a line to 64 points and return its weights."""
    with running(run):
        points = torch.randn(64, 3)
        targets = points @ torch.tensor([1.0, -2.0, 3.0])
        model = nn.Sequential(nn.Dropout(dropout), nn.Linear(3, 1, bias=False))

        def loss(batch, done):
            if done >= stop_at:
                raise Interrupted
            if seen is not None:
                seen.extend(batch.tolist())
            return (model(points[batch])[:, 0] - targets[batch]).square().mean()

        stage = Stage(name="a line", examples=64, epochs=10, batch_size=8)
        fit(model, loss, [torch.optim.Adam(model.parameters(), lr=0.3)], stage, run)
    return model[1].weight.detach()[0]


def test_it_learns_and_shows_each_example_once_an_epoch():
    seen = []
    assert train(Run(), seen=seen).tolist() == pytest.approx([1, -2, 3], abs=0.1)
    assert sorted(seen[:64]) == sorted(seen[64:128]) == list(range(64))
    assert seen[:64] != seen[64:128]


def test_a_resumed_run_ends_exactly_like_an_unbroken_one(tmp_path):
    run, seen = Run(checkpoints=tmp_path), []
    with pytest.raises(Interrupted):
        train(run, dropout=0.2, stop_at=0.45)
    assert torch.equal(train(run, dropout=0.2, seen=seen), train(Run(), dropout=0.2))
    assert len(seen) == 6 * 64


def test_a_damaged_checkpoint_is_named(tmp_path):
    train(Run(checkpoints=tmp_path))
    (tmp_path / "a-line.pt").write_bytes(b"half a file")
    with pytest.raises(InputError, match=r"a-line\.pt.*Delete"):
        train(Run(checkpoints=tmp_path))


@pytest.mark.parametrize("device", ["gpu", "cuda:999", "cudas"])
def test_a_missing_device_is_refused(device):
    with pytest.raises(InputError, match="--device cpu"):
        train(Run(device=device))


def torchrun(*words):
    """Start two processes that talk over loopback, and return what they printed."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
    options = ["--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    result = subprocess.run(
        [sys.executable, "-m", "torch.distributed.run", *options, *map(str, words)],
        env={**os.environ, "GLOO_SOCKET_IFNAME": loopback, "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def parallel_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("torchrun")
    turns = [{"role": "user", "content": text, "act": act} for text, act in [("yes", "affirm"), ("no", "negate")]]
    (folder / "log.jsonl").write_text(f"{json.dumps({'messages': turns})}\n" * 4)
    return folder, torchrun(__file__, folder)


def test_two_processes_share_the_batches_and_learn_what_one_does(parallel_run):
    folder, _ = parallel_run
    first, second = (torch.load(folder / f"{rank}.result") for rank in range(2))
    assert sorted(first["seen"][:32] + second["seen"][:32]) == list(range(64))
    assert torch.equal(first["weights"], second["weights"])
    assert torch.allclose(first["weights"], train(Run()), atol=1e-4)


def test_train_acts_runs_its_gan_in_two_processes(parallel_run):
    folder, printed = parallel_run
    assert printed.count("Wrote a classifier") == 1
    model = ActClassifier.load(folder / "model")
    assert [model.classify(text).name for text in ("yes", "no")] == ["affirm", "negate"]


def work_as_one_of_two(folder):
    quick = Schedule(epochs=3, batch_size=2, learning_rate=0.05)
    network = ClassifierRecipe(embedding=16, filters=16, earlier_filters=8, hidden=16, dropout=0.0, schedule=quick)
    generator = GeneratorRecipe(embedding=8, hidden=8, schedule=quick)
    PRESETS["default"] = Recipe(
        classifier=network, generator=generator, adversarial=AdversarialRecipe(discriminator=network)
    )
    with running(Run()):
        seen = []
        weights = train(Run(checkpoints=folder), seen=seen)
        torch.save({"weights": weights, "seen": seen}, folder / f"{os.environ['RANK']}.result")
        return main(["train-acts", f"{folder}/log.jsonl", "--out", f"{folder}/model", "--public", "--mix", "0.1"])


if __name__ == "__main__":
    sys.exit(work_as_one_of_two(Path(sys.argv[1])))
