"""Rasa's `nlu:` lists: examples with their entities, synonyms, lookups and regexes."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dialog_runtime.tools.rasa.project import listed, mapping
from dialog_runtime.tools.rasa.report import Report

# [words](entity), [words](entity:value), [words]{"entity": ...} and [words][{"entity": ...}, ...]
_ANNOTATION = re.compile(
    r"\[(?P<words>[^\[\]]+)\](?:\((?P<entity>[^():]+)(?::(?P<value>[^()]+))?\)|(?P<json>\{[^{}]*\}|\[\{[^\[\]]*\}\]))"
)
_REMAINS = re.compile(r"\]\s?(?:\(\S*|\{[^{}]*\}?)|(?<=\S)\(\w+\)|\{\s*\"entity\"[^{}]*\}?|[\[\]]")
_LOOKS_ANNOTATED = re.compile(r"\]\s?[({]|\[[^\]]*\(\w+\)|\"entity\"")


class Entity(NamedTuple):
    name: str
    role: str | None
    value: str
    start: int
    end: int


class Example(NamedTuple):
    text: str
    """Without its annotations."""
    entities: tuple[Entity, ...] = ()

    def marked(self, slot_of: Callable[[Entity], str | None]) -> str:
        """As a strategy's example, with a mark for each entity that fills a slot."""
        text, position = "", 0
        for entity in self.entities:
            if entity.start >= position and (slot := slot_of(entity)):
                text += f"{self.text[position : entity.start]}[{self.text[entity.start : entity.end]}]({slot})"
                position = entity.end
        return text + self.text[position:]


@dataclass
class Nlu:
    examples: dict[str, list[Example]] = field(default_factory=dict)
    """By intent."""
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    patterns: dict[str, list[str]] = field(default_factory=dict)

    def annotations(self) -> Iterator[tuple[Example, Entity]]:
        return ((one, entity) for examples in self.examples.values() for one in examples for entity in one.entities)


def read_nlu(items: Iterable[object], report: Report) -> Nlu:
    nlu = Nlu()
    lists = {"synonym": nlu.synonyms, "lookup": nlu.lookups, "regex": nlu.patterns}
    for item in map(mapping, items):
        kind = next((kind for kind in ("intent", *lists) if isinstance(item.get(kind), str)), "")
        name = str(item.get(kind, ""))
        report.add_other_keys(f"the {kind} '{name}'" if kind else "'nlu'", item, (kind, "examples") if kind else ())
        if kind == "intent":
            nlu.examples.setdefault(name, []).extend(read_example(text, report) for text in _texts(item, report))
        elif kind:
            lists[kind].setdefault(name, []).extend(_texts(item, report))
    for example, entity in nlu.annotations():
        if entity.value != (words := example.text[entity.start : entity.end]):
            nlu.synonyms.setdefault(entity.value, []).append(words)
    return nlu


def read_example(source: str, report: Report) -> Example:
    """The words of a broken annotation still teach their intent."""
    text, entities, position = "", list[Entity](), 0
    is_broken = bool(_LOOKS_ANNOTATED.search(_ANNOTATION.sub(" ", source)))
    for match in _ANNOTATION.finditer(source):
        text += source[position : match.start()]
        start, position, annotations = len(text), match.end(), _annotations(match)
        text += match["words"]
        is_broken = is_broken or not annotations
        for one in annotations:
            role, value = str(one["role"]) if one.get("role") else None, str(one.get("value", match["words"]))
            entities.append(Entity(str(one["entity"]).strip(), role, value, start, len(text)))
            report.add_other_keys(f"the entity '{entities[-1].name}'", one, ("entity", "role", "value"))
    text += source[position:]
    if is_broken:
        report.add(f"The annotations of the example `{source}`, as one is broken. Its words are kept.")
        return Example(" ".join(_REMAINS.sub("", text).split()))
    return Example(text, tuple(entities))


def _annotations(match: re.Match[str]) -> list[dict[str, Any]]:
    if not match["json"]:
        return [{key: match[key] for key in ("entity", "value") if match[key]}]
    try:
        return [one for one in map(mapping, listed(json.loads(match["json"]))) if one.get("entity")]
    except ValueError:
        return []


def _texts(item: dict[str, Any], report: Report) -> list[str]:
    if isinstance(examples := item.get("examples"), str):
        lines = [line for line in map(str.strip, examples.splitlines()) if line and not line.startswith("#")]
        report.add_names("Lines with no dash, which Rasa skips too", (line for line in lines if line[0] != "-"))
        texts = [line[1:] for line in lines if line[0] == "-"]
    else:
        texts = [mapping(one).get("text", one) for one in listed(examples)]
        for one in map(mapping, listed(examples)):
            report.add_other_keys("single examples", one, ("text",))
    return [text.strip() for text in texts if isinstance(text, str) and text.strip()]
