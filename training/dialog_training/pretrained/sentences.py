"""A pretrained Transformer that gives each sentence a unit vector."""

import re
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer, normalizers
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from dialog_runtime.errors import InputError
from dialog_runtime.models.featurizers import MAX_IDS, PretrainedFeaturizer
from dialog_runtime.models.graph import padded
from dialog_training.corpus.masking import without_vague
from dialog_training.loop import Run
from dialog_training.pretrained.pooling import pool
from dialog_training.pretrained.sentence_settings import read_settings

_SUGGESTED = "sentence-transformers/all-MiniLM-L6-v2"
_LAYER_NUMBER = re.compile(r"\.(\d+)\.")
_BATCH_SIZE = 48


class ByteEmbedding(nn.Module):
    """One byte for each number. The table is half of an English model, and four fifths of a multilingual one."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        steps = table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
        self.steps = nn.Buffer(steps)
        self.counts = nn.Buffer((table / steps).round_().to(torch.int8))

    def forward(self, ids: Tensor) -> Tensor:
        return functional.embedding(ids, self.counts).float() * functional.embedding(ids, self.steps)


class SentenceModel(nn.Module):
    def __init__(self, name: str) -> None:
        """`name` is a model of the Hugging Face hub, or a folder that holds one. Raises `InputError`."""
        super().__init__()
        logging.disable_progress_bar()
        try:
            self.settings = settings = read_settings(name)
            options = {"subfolder": settings.subfolder, "trust_remote_code": False}
            self.transformer = AutoModel.from_pretrained(name, **options).float()
            tokenizer = AutoTokenizer.from_pretrained(name, **options)
            self.vocabulary = _serialized(tokenizer.backend_tokenizer, lower_case=settings.lower_case)
        except InputError:
            raise
        except Exception as error:  # What transformers raises depends on which file is missing or damaged.
            is_lost = name.startswith((".", "/", "~")) and not Path(name).is_dir()
            reason = "there is no such folder" if is_lost else _first_line(error)
            raise InputError(
                f"{name}: no pretrained model can be loaded from this ({reason}). Name a folder with a "
                f"model and its tokenizer, or a model of the Hugging Face hub such as {_SUGGESTED}."
            ) from error
        self.featurizer = PretrainedFeaturizer(self.vocabulary, prompt=settings.prompt)
        self.featurizer_settings = {"kind": "pretrained", "prompt": settings.prompt}
        empty = self.featurizer.ids("")
        self.leading_tokens = len(empty) - bool(empty and empty[-1] in tokenizer.all_special_ids)
        """Those of the start and the prompt, which come before the text's."""
        # Dropout stays off in training too: on a CPU it costs more than leaving out tokens.
        self.eval().requires_grad_(False)
        self.transformer.set_input_embeddings(ByteEmbedding(self.transformer.get_input_embeddings().weight))
        self._check(name, has_words=self.featurizer.size > len(tokenizer.all_special_ids))

    def forward(self, ids: Tensor, present: Tensor | None = None) -> Tensor:
        """`present` marks the tokens that count, where rows are padded."""
        states = self.transformer(input_ids=ids, attention_mask=present).last_hidden_state
        settings = self.settings
        skipped = self.leading_tokens if settings.prompt and not settings.pools_prompt else 0
        vectors = pool(states, present, settings.pooling, skipped_tokens=skipped)
        return functional.normalize(vectors[:, : settings.dimensions])

    def read(self, masked: str) -> list[int]:
        return self.featurizer.ids(without_vague(masked))

    def batch(self, rows: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """The arguments of `forward`, on the model's device."""
        ids = torch.from_numpy(padded(rows))
        present = torch.arange(ids.shape[1]) < torch.tensor(list(map(len, rows)))[:, None]
        return ids.to(self.transformer.device), present.to(self.transformer.device)

    @torch.no_grad()
    def embed(self, texts: Sequence[str], run: Run) -> Tensor:
        """The vectors of masked texts, on the CPU."""
        rows = list(map(self.read, texts))
        order = torch.tensor(list(map(len, rows))).argsort(stable=True)
        hidden = None if run.show_progress and run.leads else True
        batches = tqdm(order.split(_BATCH_SIZE), desc="pretrained model", disable=hidden, leave=False)
        vectors = [self(*self.batch([rows[index] for index in batch.tolist()])).cpu() for batch in batches]
        return torch.cat(vectors)[order.argsort()]

    def top_layers(self, count: int) -> list[nn.Parameter]:
        """Architectures name their layers differently, but all number them."""
        numbered = [
            (int(found[1]), weight) for name, weight in self.named_parameters() if (found := _LAYER_NUMBER.search(name))
        ]
        top = max(number for number, _ in numbered)
        return [weight for number, weight in numbered if number > top - count]

    def _check(self, name: str, *, has_words: bool) -> None:
        """Find out now, and not after an hour of training, whether the model can be served."""
        unfit = f"{name}: this model can't encode turns ({{}}). Choose a text encoder such as {_SUGGESTED}.".format
        if not has_words:
            raise InputError(unfit("its tokenizer's files are missing"))
        if not self.featurizer.ids(""):
            raise InputError(unfit("its tokenizer adds no start token"))
        try:
            self(torch.full((1, MAX_IDS), self.featurizer.size - 1))
        except Exception as error:  # Each architecture fails in its own way.
            raise InputError(unfit(f"it fails on {MAX_IDS} tokens: {_first_line(error)}")) from error


def _serialized(tokenizer: Tokenizer, *, lower_case: bool) -> bytes:
    if lower_case:
        others = [] if tokenizer.normalizer is None else [tokenizer.normalizer]
        tokenizer.normalizer = normalizers.Sequence([normalizers.Lowercase(), *others])
    return str(tokenizer.to_str()).encode()


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
