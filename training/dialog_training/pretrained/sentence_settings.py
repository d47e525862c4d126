"""What the files that sentence-transformers saves beside a model say about how to use it."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from transformers.utils import cached_file

from dialog_runtime.errors import InputError
from dialog_training.pretrained.pooling import MODES

_SERVED_MODULES = ["Transformer", "Pooling", "Normalize"]
_USUAL_MODULES = [{"type": "Transformer", "path": ""}, {"type": "Pooling", "path": "1_Pooling"}]
# Older releases save a flag for each mode, and join the vectors in this order.
_MODE_FLAGS = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}


@dataclass(frozen=True, kw_only=True)
class SentenceSettings:
    subfolder: str
    """Where the Transformer and its tokenizer are."""
    lower_case: bool
    prompt: str
    pools_prompt: bool
    pooling: list[str]
    dimensions: int | None
    """How many of the vector's first numbers are used, if not all."""


def read_settings(name: str) -> SentenceSettings:
    """A model without such files has mean pooling and no prompt. Raises `InputError` for what can't be honoured."""
    modules = _read(name, "modules.json") or _USUAL_MODULES
    kinds = [_kind(module["type"]) for module in modules]
    if kinds not in (_SERVED_MODULES, _SERVED_MODULES[:2]):
        raise InputError(
            f"{name}: modules.json lists {', '.join(kinds)}, and only {', '.join(_SERVED_MODULES)} can be served, in "
            "that order. Choose a model without the others."
        )
    pooling = _read(name, modules[1]["path"], "config.json")
    model = _read(name, "config_sentence_transformers.json")
    prompts, default = model.get("prompts") or {}, model.get("default_prompt_name")
    return SentenceSettings(
        subfolder=modules[0]["path"],
        lower_case=bool(_read(name, modules[0]["path"], "sentence_bert_config.json").get("do_lower_case")),
        prompt=str((prompts[default] if default else prompts.get("query")) or ""),
        pools_prompt=pooling.get("include_prompt", True),
        pooling=_modes(name, pooling),
        dimensions=model.get("truncate_dim"),
    )


def _kind(module: str) -> str:
    """The library moves its classes between releases. A class from elsewhere keeps its whole name."""
    return module.rpartition(".")[2] if module.startswith("sentence_transformers.") else module


def _modes(name: str, pooling: dict[str, Any]) -> list[str]:
    named = pooling.get("pooling_mode") or [mode for flag, mode in _MODE_FLAGS.items() if pooling.get(flag)] or "mean"
    modes = [named] if isinstance(named, str) else list(named)
    for mode in modes:
        if mode not in MODES:
            raise InputError(f"{name}: '{mode}' pooling can't be served. Choose a model with {', '.join(MODES)}.")
    return modes


def _read(name: str, *parts: str) -> Any:
    """Empty if the model has no such file."""
    file = str(PurePosixPath(*parts))
    found = cached_file(name, file, _raise_exceptions_for_missing_entries=False)
    try:
        return json.loads(Path(found).read_bytes()) if found else {}
    except ValueError as error:
        raise InputError(f"{name}: {file} is not JSON ({error}). Copy the model again.") from error
