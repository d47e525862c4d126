"""The files of a Rasa project."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from benchmarks.peers.tasks import SLOTS, Example

_DIET = {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 0}
_BOT_EPOCHS = 10
"""The bot is timed and not scored, and a network takes as long to run after a tenth of its training."""

CONFIGS: dict[str, dict[str, list[dict[str, Any]]]] = {
    # What `rasa init` chooses, less the parts that a bot made of rules never trains. Lookups fill the slots, which is
    # quicker than DIET's own entity recognition.
    "default": {
        "pipeline": [
            {"name": "WhitespaceTokenizer"},
            {"name": "RegexFeaturizer"},
            {"name": "LexicalSyntacticFeaturizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
            {**_DIET, "entity_recognition": False},
            {"name": "EntitySynonymMapper"},
            {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
        ],
        "policies": [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}],
    },
    "lightest": {
        "pipeline": [
            {"name": "WhitespaceTokenizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "LogisticRegressionClassifier"},
        ],
        "policies": [{"name": "RulePolicy"}],
    },
}


def write_classifier(folder: Path, config: str, examples: list[Example]) -> None:
    """A project that only classifies."""
    _write(
        folder,
        config={"pipeline": CONFIGS[config]["pipeline"], "policies": []},
        domain={"intents": sorted({label for _, label in examples})},
        data={"nlu": _intents(examples)},
    )


def write_bot(folder: Path, config: str, examples: list[Example]) -> None:
    """A project with a rule and a response for each intent, and slots that lookup tables fill."""
    intents = [*sorted({label for _, label in examples}), "nlu_fallback"]
    # Rasa ignores a lookup table whose entity no example has.
    annotated = [Example(f"[{value}]({slot})", intents[0]) for slot, values in SLOTS.items() for value in values[:2]]
    lookups = [{"lookup": slot, "examples": _listed(values)} for slot, values in SLOTS.items()]
    slots = {
        slot: {"type": "text", "influence_conversation": False, "mappings": [{"type": "from_entity", "entity": slot}]}
        for slot in SLOTS
    }
    pipeline = [{**part, "epochs": _BOT_EPOCHS} if "epochs" in part else part for part in CONFIGS[config]["pipeline"]]
    _write(
        folder,
        config={**CONFIGS[config], "pipeline": [*pipeline, {"name": "RegexEntityExtractor"}]},
        domain={
            "intents": intents,
            "entities": list(SLOTS),
            "slots": slots,
            "responses": {f"utter_{intent}": [{"text": f"That was {intent}."}] for intent in intents},
        },
        data={
            "nlu": [*_intents([*examples, *annotated]), *lookups],
            "rules": [{"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]} for name in intents],
        },
    )


def _intents(examples: list[Example]) -> list[dict[str, str]]:
    by_label = defaultdict(list)
    for text, label in examples:
        by_label[label].append(text)
    return [{"intent": label, "examples": _listed(texts)} for label, texts in by_label.items()]


def _listed(texts: list[str]) -> str:
    return "".join(f"- {text}\n" for text in texts)


def _write(folder: Path, *, config: dict[str, Any], domain: dict[str, Any], data: dict[str, Any]) -> None:
    files = {
        "config": {"recipe": "default.v1", "assistant_id": "peer", "language": "en", **config},
        "domain": {"version": "3.1", **domain},
        "data": {"version": "3.1", **data},
        "credentials": {"rest": None},
    }
    for name, content in files.items():
        (folder / f"{name}.yml").write_text(yaml.safe_dump(content, sort_keys=False))
