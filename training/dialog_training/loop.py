"""The one training loop: batches, progress, checkpoints, devices and data parallelism."""

import os
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import torch
from torch import Tensor, distributed, nn
from tqdm import tqdm

from dialog_runtime.errors import InputError
from dialog_runtime.system.writing import write_atomically

BatchLoss = Callable[[Tensor, float], Tensor]
"""Takes the indices of a batch and the share of training that is done, from 0 to 1."""


@dataclass(frozen=True, kw_only=True)
class Run:
    """What all stages of one training run share."""

    seed: int = 0
    device: str = "cpu"
    checkpoints: Path | None = None
    """A folder that belongs to this run's data and options alone. Each stage resumes from it."""
    show_progress: bool = False

    @property
    def leads(self) -> bool:
        """Under `torchrun`, only the first process writes and talks."""
        return os.environ.get("RANK", "0") == "0"

    def say(self, line: str) -> None:
        if self.show_progress and self.leads:
            tqdm.write(line)


def warm_up_and_decay(done: float) -> float:
    return min(1.0, 0.1 + done * 20, 2 * (1 - done))


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    examples: int
    epochs: int
    batch_size: int
    rate: Callable[[float], float] = warm_up_and_decay
    """The factor on each optimizer's learning rate, by the share of training that is done."""
    max_gradient_norm: float | None = None
    lengths: Tensor | None = None
    """If given, a batch holds examples of like length, which saves padding."""


@contextmanager
def running(run: Run) -> Iterator[None]:
    """Check the device, seed torch, and join the other processes of a `torchrun`."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    if run.device not in ["cpu", *gpus] and not (run.device == "cuda" and gpus):
        raise InputError(f"The device '{run.device}' is not available here. Use --device cpu.")
    joins = "RANK" in os.environ and not distributed.is_initialized()
    if joins:
        if run.device == "cuda":
            torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
        distributed.init_process_group("gloo" if run.device == "cpu" else "cpu:gloo,cuda:nccl")
    torch.manual_seed(run.seed % 2**64)
    try:
        yield
        if joins:
            distributed.barrier()  # The leader may go on to delete checkpoints that another has yet to read.
    finally:
        if joins:
            distributed.destroy_process_group()


def fit(model: nn.Module, loss: BatchLoss, optimizers: Sequence[torch.optim.Optimizer], stage: Stage, run: Run) -> None:
    """Train a model and leave it in evaluation mode. Whatever must survive a resume is in its state."""
    checkpoint = run.checkpoints / f"{stage.name.replace(' ', '-')}.pt" if run.checkpoints else None
    rates = [(group, group["lr"]) for optimizer in optimizers for group in optimizer.param_groups]
    first_epoch = _resume(checkpoint, model, optimizers) if checkpoint and checkpoint.exists() else 0
    steps = -(-stage.examples // stage.batch_size)
    hidden = None if run.show_progress and run.leads else True
    with tqdm(desc=stage.name, total=steps * stage.epochs, initial=steps * first_epoch, disable=hidden) as bar:
        for epoch in range(first_epoch, stage.epochs):
            # Seeding each epoch makes a resumed run end exactly like an unbroken one.
            reseed(run, f"{stage.name} {epoch}")
            model.train()
            for step, batch in enumerate(_batches(stage), start=epoch * steps):
                done = step / (steps * stage.epochs)
                for group, rate in rates:
                    group["lr"] = rate * stage.rate(done)
                _update(model, loss(_own_share(batch), done), optimizers, stage)
                bar.update()
            if checkpoint and run.leads:
                _save(checkpoint, model, optimizers, epoch + 1)
    reseed(run, f"{stage.name} {stage.epochs}")
    model.eval()


def reseed(run: Run, purpose: str) -> None:
    """Seed torch for one purpose, so that what it draws does not depend on what ran, or was skipped, before."""
    # Seeding every kind of device takes longer than an epoch of a small model.
    seed = torch.default_generator.manual_seed if run.device == "cpu" else torch.manual_seed
    seed(random.Random(f"{run.seed} {purpose}").getrandbits(63))


def _batches(stage: Stage) -> list[Tensor]:
    order = torch.randperm(stage.examples)
    if stage.lengths is not None:
        pools = order.split(stage.batch_size * 20)
        order = torch.cat([pool[stage.lengths[pool].argsort(stable=True)] for pool in pools])
    batches = order.split(stage.batch_size)
    return [batches[index] for index in torch.randperm(len(batches)).tolist()]


def _own_share(batch: Tensor) -> Tensor:
    if not distributed.is_initialized() or len(batch) < distributed.get_world_size():
        return batch
    return batch[distributed.get_rank() :: distributed.get_world_size()]


def _update(model: nn.Module, loss: Tensor, optimizers: Sequence[torch.optim.Optimizer], stage: Stage) -> None:
    model.zero_grad()
    loss.backward()
    if distributed.is_initialized():
        for parameter in model.parameters():
            if parameter.grad is not None:
                distributed.all_reduce(parameter.grad)
                parameter.grad /= distributed.get_world_size()
    if stage.max_gradient_norm:
        nn.utils.clip_grad_norm_(model.parameters(), stage.max_gradient_norm)
    for optimizer in optimizers:
        optimizer.step()


def _save(path: Path, model: nn.Module, optimizers: Sequence[torch.optim.Optimizer], epochs_done: int) -> None:
    buffer = BytesIO()
    states = [optimizer.state_dict()["state"] for optimizer in optimizers]
    torch.save({"model": model.state_dict(), "optimizers": states, "epochs_done": epochs_done}, buffer)
    write_atomically(path, buffer.getvalue())


def _resume(path: Path, model: nn.Module, optimizers: Sequence[torch.optim.Optimizer]) -> int:
    try:
        saved = torch.load(path, map_location="cpu", weights_only=True)
        model.load_state_dict(saved["model"])
    except Exception as error:  # What torch raises depends on where the damage lies.
        raise InputError(
            f"{path}: the checkpoint is damaged, or another model's. Delete it and start again."
        ) from error
    for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
        groups = optimizer.param_groups
        optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
        optimizer.param_groups = groups  # Loading copies the groups, and `fit` steers the originals.
    return int(saved["epochs_done"])
