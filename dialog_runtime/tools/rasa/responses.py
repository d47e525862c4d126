"""Rasa's responses, as templates, buttons and cases."""

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from dialog_runtime.tools.rasa.project import Document, Project, identifier, listed, mapping
from dialog_runtime.tools.rasa.slots import slot_name

_BRACES = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}|\{")
_PAYLOAD = re.compile(r"/([^{@\s]+)(?:@[\d.]+)?\s*(\{.*\})?", re.DOTALL)
_MEDIA = ("image", "attachment", "custom")


class Responses:
    def __init__(self, project: Project, slots: Document, intents: Collection[str], left_out: list[str]) -> None:
        self._variants = {name: list(map(mapping, listed(one))) for name, one in project.section("responses").items()}
        self._slots = slots
        self._intents = intents
        self._left_out = left_out
        self._used: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name in self._variants

    def unused(self) -> list[str]:
        return [name for name in self._variants if name not in self._used]

    def answer(self, names: Sequence[str]) -> Document:
        """Several responses in a row are said as one."""
        self._used.update(names)
        plain, conditional = [], []
        for position, name in enumerate(names):
            variants = [variant for variant in self._variants[name] if not variant.get("channel")]
            if len(variants) < len(self._variants[name]):
                self._left_out.append(f"The variants of '{name}' for single channels.")
            if not all(variant.get("text") for variant in variants):
                self._left_out.append(f"What '{name}' sends without text. A reply here needs a template.")
            plain.append([variant for variant in variants if not variant.get("condition")])
            conditional += [(position, variant) for variant in variants if variant.get("condition")]
        by_condition: dict[tuple[int, str], list[Document]] = {}
        for position, variant in conditional:
            if when := self.condition(
                {item.get("name"): item.get("value") for item in map(mapping, listed(variant["condition"]))}
            ):
                by_condition.setdefault((position, when), []).append(variant)
            else:
                self._left_out.append(f"A variant of '{names[position]}', whose condition reads no known slot.")
        cases = [
            {"when": when, **said}
            for (position, when), variants in by_condition.items()
            if (said := self._said([*plain[:position], variants, *plain[position + 1 :]]))
        ]
        return {"cases": cases, **self._said(plain)} if cases else self._said(plain)

    def condition(self, values: dict[object, object]) -> str | None:
        """That these slots have these values. `...` stands for any value."""
        tests = []
        for slot, value in values.items():
            if not isinstance(slot, str) or slot not in self._slots:
                return None
            name, kind = slot_name(slot), self._slots[slot].get("type")
            if value is ... or value in ("", "null", None):
                tests.append(f"{name} is {'defined' if value is ... else 'undefined'}")
            elif kind == "yes/no":
                tests.append(f"{name} == {str(str(value).lower() == 'true').lower()}")
            elif kind == "number" and re.fullmatch(r"-?\d+(\.\d+)?", str(value)):
                tests.append(f"{name} == {value}")
            else:
                tests.append(f"{name} | default('') | lower == {json.dumps(str(value).lower(), ensure_ascii=False)}")
        return " and ".join(tests)

    def _said(self, responses: list[list[Document]]) -> Document:
        texts = [[self._template(one["text"]) for one in variants if one.get("text")] for variants in responses]
        texts = list(filter(None, texts))
        variants = [
            " ".join(one[index % len(one)] for one in texts) for index in range(max(map(len, texts), default=0))
        ]
        firsts = [variants[0] for variants in responses if variants]
        said = {
            "template": variants[0] if len(variants) == 1 else variants,
            "buttons": [self._button(mapping(button)) for first in firsts for button in listed(first.get("buttons"))],
            "data": {key: self._data(first[key]) for first in firsts for key in _MEDIA if first.get(key)},
        }
        return {key: value for key, value in said.items() if value} if variants else {}

    def _template(self, text: object) -> str:
        """Rasa fills `{slot}` with str.format, in which doubled braces are single ones."""

        def jinja(match: re.Match[str]) -> str:
            if match[1] in self._slots:
                return f"{{{{ {slot_name(match[1])} }}}}"
            if match[1]:
                self._left_out.append(f"The value of {match[0]} in a response, as it is no slot.")
            return "}" if match[0] == "}}" else "{{ '{' }}" + (match[0][1:] if match[1] else "")

        return _BRACES.sub(jinja, str(text).strip())

    def _data(self, value: object, depth: int = 0) -> object:
        if isinstance(value, dict) and depth < 8:
            return {key: self._data(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list) and depth < 8:
            return [self._data(item, depth + 1) for item in value]
        return self._template(value) if isinstance(value, str) else ""

    def _button(self, button: Document) -> Document | str:
        label = self._template(button.get("title") or button.get("payload") or "?")
        payload = _PAYLOAD.fullmatch(str(button.get("payload", "")).strip().replace("{{", "{").replace("}}", "}"))
        if not payload:
            return label
        pressed: Document = {"label": label}
        if payload[1] in self._intents:
            pressed["run"] = identifier(payload[1])
        with suppress(ValueError):
            values = json.loads(payload[2] or "{}")
            if known := {slot_name(slot): str(value) for slot, value in values.items() if slot in self._slots}:
                pressed["set"] = known
        return pressed if len(pressed) > 1 else label
