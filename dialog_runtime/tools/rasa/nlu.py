"""Rasa's `nlu:` lists: examples with their entities, synonyms, lookups and regexes."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from dialog_runtime.tools.rasa.project import Document, listed, mapping

# [words](entity), [words](entity:value), [words]{"entity": ...} and [words][{"entity": ...}, ...]
_ANNOTATION = re.compile(
    r"\[(?P<words>[^\[\]]+)\](?:\((?P<entity>[^():]+)(?::(?P<value>[^()]+))?\)|(?P<json>\{[^{}]*\}|\[\{[^\[\]]*\}\]))"
)


@dataclass
class Nlu:
    examples: dict[str, list[str]] = field(default_factory=dict)
    """By intent, without their annotations."""
    entities: dict[str, list[str]] = field(default_factory=dict)
    """The values that the examples give each entity."""
    cues: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """For an entity and its role, the word before it in each example."""
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    patterns: dict[str, list[str]] = field(default_factory=dict)


def read_nlu(documents: Iterable[Document]) -> Nlu:
    nlu = Nlu()
    lists = {"intent": nlu.examples, "synonym": nlu.synonyms, "lookup": nlu.lookups, "regex": nlu.patterns}
    for item in (mapping(item) for document in documents for item in listed(document.get("nlu"))):
        for kind in (kind for kind in lists if isinstance(item.get(kind), str)):
            texts = _texts(item.get("examples"))
            texts = [_plain(text, nlu) for text in texts] if kind == "intent" else texts
            lists[kind].setdefault(item[kind], []).extend(texts)
    return nlu


def _texts(examples: Any) -> list[str]:
    if isinstance(examples, str):
        texts = [line.strip().removeprefix("-") for line in examples.splitlines() if not line.lstrip().startswith("#")]
    else:
        texts = [mapping(item).get("text", item) for item in listed(examples)]
    return [text.strip() for text in texts if isinstance(text, str) and text.strip()]


def _plain(example: str, nlu: Nlu) -> str:
    for match in _ANNOTATION.finditer(example):
        try:
            annotations = listed(json.loads(match["json"])) if match["json"] else [match.groupdict()]
        except ValueError:
            annotations = []  # The words still teach their intent.
        for annotation in filter(lambda one: mapping(one).get("entity"), annotations):
            entity, value = str(annotation["entity"]), str(annotation.get("value") or match["words"])
            nlu.entities.setdefault(entity, []).append(value)
            if value != match["words"]:
                nlu.synonyms.setdefault(value, []).append(match["words"])
            if role := annotation.get("role"):
                nlu.cues.setdefault((entity, str(role)), []).extend(example[: match.start()].lower().split()[-1:])
    return _ANNOTATION.sub(r"\g<words>", example)
