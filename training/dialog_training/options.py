"""The choices of one training run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dialog_runtime.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Options:
    categories: int | None = None
    """At most this many share the logs' turns. Without it, the data decides."""
    model: Literal["default", "paper"] = "default"
    encoder: str | None = None
    """A pretrained model's name or folder, to fine-tune for the turns that the fast encoder is unsure of."""
    teacher: str | None = None
    """A pretrained model's name or folder, to teach the fast encoder."""
    table: Path | None = None
    """A sentence table's folder, to use in place of the shipped one."""
    plain: bool = False
    """Whether a bot that had an encoder, a teacher or a table of its own may be trained again without."""
    epochs: int | None = None
    """For the published model or for fine-tuning. With a teacher, the variants of each turn."""

    def __post_init__(self) -> None:
        if sum(map(bool, [self.model == "paper", self.encoder, self.teacher])) > 1:
            raise InputError("--model paper, --encoder and --teacher exclude each other. Choose one.")
        if self.table and self.model == "paper":
            raise InputError("The published model uses no sentence table. Leave out --table or --model paper.")
        if self.epochs is not None and not (self.is_slow and self.epochs > 0):
            raise InputError("--epochs takes a number above 0, and goes with --model paper, --encoder or --teacher.")

    @property
    def pretrained(self) -> list[str]:
        """The options given that bring in outside knowledge."""
        return [name for name in ("encoder", "teacher", "table") if getattr(self, name)]

    @property
    def is_slow(self) -> bool:
        return self.model == "paper" or bool(self.encoder or self.teacher)
