"""The files of a Rasa project."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from dialog_runtime.config.folder import STRATEGIES
from dialog_runtime.languages.folders import folder_of

Intents = Mapping[str, Sequence[str]]
"""The examples of each."""

CONFIRMED = "confirmed"
"""The last slot of a form that needs a yes."""

CONFIGS: dict[str, list[dict[str, Any]]] = {
    "lightest": [
        {"name": "WhitespaceTokenizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "LogisticRegressionClassifier"},
    ],
    # What `rasa init` chooses, without the response selector, which has nothing to learn here, and the fallback.
    "DIET": [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 1},
    ],
}

_STOCK = folder_of("en") / STRATEGIES


def stock_intents() -> Intents:
    """The stock strategies that the scorers' bots include."""
    return {name: _read(_STOCK / f"{name}.yaml")["examples"] for name in ("greet", "thanks", "goodbye")}


def write_classifier(folder: Path, config: str, intents: Intents) -> None:
    _write(folder, {"pipeline": CONFIGS[config], "policies": []}, {"intents": list(intents)}, {"nlu": _nlu(intents)})


def write_bot(folder: Path, config: str, ours: Path, replies: Intents) -> None:
    """The bot in the folder `ours`, with a form and an action for each task. `replies` are `affirm` and `deny`."""
    slots, stock = _read(ours / "bot.yaml")["slots"], stock_intents()
    tasks = {file.stem: _read(file) for file in sorted((ours / "strategies").iterdir()) if file.stem not in stock}
    values = {name: _wordings(slot["values"]) for name, slot in slots.items() if "values" in slot}
    # Rasa ignores a lookup table whose entity no example has.
    inform = [f"[{wording}]({slot})" for slot, wordings in values.items() for wording in list(wordings)[-2:]]
    intents = {**{name: task["examples"] for name, task in tasks.items()}, **stock, **replies, "inform": inform}
    slot_values = {
        "name": "slot_values.SlotValues",
        "values": values,
        "cues": {name: slots[name]["before"] for name in values if "before" in slots[name]},
        "yes_or_no": {name: _stem(name) for name, slot in slots.items() if slot.get("type") == "yes/no"},
    }
    pipeline = [*CONFIGS[config], {"name": "RegexEntityExtractor"}, slot_values]
    data = {
        "nlu": _nlu(intents) + _nlu(values, "lookup"),
        "rules": [
            *({"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]} for name in stock),
            *(rule for name in tasks for rule in _form_rules(name)),
        ],
    }
    domain = _domain(slots, tasks, stock) | {"intents": list(intents)}
    _write(folder, {"pipeline": pipeline, "policies": [{"name": "RulePolicy"}]}, domain, data)


def _wordings(values: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Longest first, since a lookup table takes the first that matches."""
    synonyms = {synonym.lower(): value for value, own in values.items() for synonym in own}
    wordings = synonyms | {value.lower(): value for value in values}
    return dict(sorted(wordings.items(), key=lambda pair: -len(pair[0])))


def _stem(slot: str) -> str:
    """What shows that a message speaks of the slot: "shar" for shared_ride."""
    return max(slot.split("_"), key=len)[:4]


def _domain(slots: dict[str, dict], tasks: dict[str, dict], stock: Intents) -> dict[str, Any]:
    names = [*slots, CONFIRMED]
    texts = {f"utter_{name}": "All right." for name in [*stock, "inform"]}
    texts |= {f"utter_ask_{name}": slot["ask"] for name, slot in slots.items()}
    for name, task in tasks.items():
        values = " ".join(f"{{{slot}}}" for slot in task["need"])
        texts[f"utter_ask_{name}_form_{CONFIRMED}"] = f"Please confirm: {values}. Is that right?"
    return {
        "entities": [{name: {"influence_conversation": False}} for name in names],
        "slots": {name: {"type": "any", "mappings": [{"type": "from_entity", "entity": name}]} for name in names},
        "forms": {
            f"{name}_form": {"required_slots": task["need"] + [CONFIRMED] * ("confirm" in task)}
            for name, task in tasks.items()
        },
        "actions": [f"action_{name}" for name in tasks],
        "responses": {name: [{"text": text}] for name, text in texts.items()},
    }


def _form_rules(task: str) -> list[dict[str, Any]]:
    form = f"{task}_form"
    asking, if_active = [{"action": form}, {"active_loop": form}], {"condition": [{"active_loop": form}]}
    filled = [{"action": form}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
    return [
        {"rule": f"start {task}", "steps": [{"intent": task}, *asking]},
        # A form gives up the turn if none of its required slots was filled, as when an optional one is corrected.
        {
            "rule": f"go on with {task}",
            **if_active,
            "steps": [{"intent": "inform"}, {"action": "utter_inform"}, *asking],
        },
        {"rule": f"end {task}", **if_active, "steps": [*filled, {"action": f"action_{task}"}]},
    ]


def _nlu(examples: Mapping[str, Sequence[str] | Mapping[str, str]], kind: str = "intent") -> list[dict[str, str]]:
    return [{kind: name, "examples": "".join(f"- {text}\n" for text in texts)} for name, texts in examples.items()]


def _read(file: Path) -> dict[str, Any]:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def _write(folder: Path, config: dict[str, Any], domain: dict[str, Any], data: dict[str, Any]) -> None:
    files = {
        "config": {"recipe": "default.v1", "assistant_id": "peer", "language": "en", **config},
        "domain": {"version": "3.1", **domain},
        "data": {"version": "3.1", **data},
    }
    for name, content in files.items():
        (folder / f"{name}.yml").write_text(yaml.safe_dump(content, sort_keys=False))
