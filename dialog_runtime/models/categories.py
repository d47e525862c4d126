"""The category model: an encoder from a turn to its category, and what each category learned to say."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from dialog_runtime.models.cascade import Cascade
from dialog_runtime.models.decoder import Decoder
from dialog_runtime.models.encoder import Encoder, make_featurizer
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.models.graph import load_graph

KIND = "categories"
ENCODER_FILE = "encoder.onnx"
VOCABULARY_FILE = "vocabulary.model"
TRANSFORMER_FILE = "transformer.onnx"
TOKENIZER_FILE = "tokenizer.json"
DECODER_FILE = "decoder.onnx"
PIECES_FILE = "pieces.json"
TURNS_FILE = "turns.json"
NEEDS_DATA_ABOVE = 0.5

Role = Literal["request", "answer", "small talk"]


@dataclass(frozen=True, kw_only=True)
class Category:
    name: str
    share: float
    """The category's share of the turns that the model was trained on."""
    role: Role = "request"
    """What its turns do. An "answer" replies to the agent's question; a slot takes that, so it needs no strategy."""
    conversations: int = 0
    """How many of the logged conversations had it as their reason for contact."""
    keywords: Sequence[str] = ()
    typical_turns: Sequence[str] = ()
    patterns: Sequence[str] = ()
    """The best logged replies by BLEU, with their placeholders. The bot can't say them as they are."""
    replies: Sequence[str] = ()
    """The best logged replies that state no fact, and so may be said."""
    data_share: float = 0
    """The share of its logged replies that gave facts or reported actions."""
    followed_by: Mapping[str, int] = field(default_factory=dict)
    """How often each category came next in the logs."""
    favour: float = 0
    """What training added to its logit to keep its turns, or took off to spare written ones. Retraining undoes it."""
    draft: Mapping[str, Any] | None = None
    """The flow that training proposed. It is kept so that its file can be written again without the logs."""
    pattern_condition: int | None = None
    """The decoder's input for writing a reply like `patterns`."""
    reply_condition: int | None = None
    """The decoder's input for writing a reply like `replies`."""

    @property
    def needs_data(self) -> bool:
        return self.data_share > NEEDS_DATA_ABOVE


class CategoryModel:
    def __init__(self, path: Path) -> None:
        """Raises `ModelError`."""
        self.folder = folder = ModelFolder.open(path, kind=KIND)
        self.categories = [Category(**fields) for fields in folder.settings["categories"]]
        self.conversations: int = folder.settings.get("conversations", 0)
        """How many conversations were logged, whether or not a reason was found for them."""
        self.masked_slots: list[str] = folder.settings["masked_slots"]
        self.is_screened: bool = folder.settings.get("screened", False)
        """Whether its texts and its replies passed the allow-lists in training. Those of release 0.2.0 did not."""
        featurizer = make_featurizer(folder.read(VOCABULARY_FILE), **folder.settings["reader"])
        self.encoder = Encoder(folder.graph(ENCODER_FILE), featurizer)
        self.cascade: Cascade | None = None
        if cascade := folder.settings.get("cascade"):
            featurizer = make_featurizer(folder.read(TOKENIZER_FILE), **cascade["reader"])
            transformer = Encoder(folder.graph(TRANSFORMER_FILE), featurizer)
            self.cascade = Cascade(transformer, sure_above=cascade["sure_above"], weight=cascade["weight"])
        # Read now, since training may replace the folder's files before the decoder is first used.
        self._decoder_files = (folder.read(DECODER_FILE), folder.read(PIECES_FILE)) if DECODER_FILE in folder else None

    @cached_property
    def decoder(self) -> Decoder | None:
        """None if there were no replies to learn from."""
        if self._decoder_files is None:
            return None
        graph, pieces = self._decoder_files
        return Decoder(load_graph(graph), json.loads(pieces))
