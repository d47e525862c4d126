"""Rasa's responses as steps, with their variants, conditions, buttons and media."""

import json
import re

from dialog_runtime.tools.rasa.conditions import Conditions
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.payloads import Payload, read_payload
from dialog_runtime.tools.rasa.project import Document, Unquoted, is_null, listed, mapping
from dialog_runtime.tools.rasa.yaml_text import Typed
from dialog_runtime.understanding.payloads import written

_BRACES = re.compile(r"\{\{|\}\}|\{([^\n{}]+)\}|\{")
_JSON_VALUE = re.compile(r"(?i)true|false|-?(?:0|[1-9]\d{0,17})(?:\.\d+)?")
_MEDIA = ("custom", "image", "attachment")
_VARIANT_KEYS = ("text", "buttons", "quick_replies", "condition", "channel", "id", *_MEDIA)


class Responses:
    def __init__(self, domain: Domain, conditions: Conditions) -> None:
        self._domain, self._conditions, self._report = domain, conditions, domain.report
        self._intent_of = {one.text.casefold(): name for name, found in domain.nlu.examples.items() for one in found}
        self.used: set[str] = set()

    def step(self, name: str, *, asked: str | None = None) -> Document:
        """`asked` is the slot for which it is the question. Empty if it has nothing to say."""
        self.used.add(name)
        by_condition: dict[str, list[Document]] = {}
        for variant in map(mapping, listed(self._domain.responses[name])):
            self._report.add_other_keys(f"the response '{name}'", variant, _VARIANT_KEYS)
            if variant.get("channel"):
                self._report.add(f"The variants of '{name}' for single channels, such as '{variant['channel']}'.")
            elif (when := self._condition(variant.get("condition"))) is None:
                self._report.add(f"A variant of '{name}', as its condition can't be written here.")
            else:
                by_condition.setdefault(when, []).append(variant)
        answers = {when: self._answer(name, variants, asked) for when, variants in by_condition.items()}
        cases = [{"when": when, **answer} for when, answer in answers.items() if when and answer]
        return ({"cases": cases} if cases else {}) | answers.get("", {})

    def template(self, text: object, *, fills_gaps: bool = False) -> str:
        """Rasa fills `{slot}` with str.format, in which doubled braces are single ones."""

        def jinja(match: re.Match[str]) -> str:
            if slot := self._domain.slots.get(match[1]):
                variable = self._conditions.variable(match[1])
                is_from_code = all(source.kind in ("custom", "controlled") for source in slot.sources)
                may_lack = fills_gaps and is_from_code and variable == slot.name
                return f'{{{{ {variable} | default("") }}}}' if may_lack else f"{{{{ {variable} }}}}"
            if match[1]:
                self._report.add(f"The value of {match[0]} in a response, as it is no slot.")
            return "}" if match[0] == "}}" else "{{ '{' }}" + (match[0][1:] if match[1] else "")

        return _BRACES.sub(jinja, str(text).strip())

    def _condition(self, written: object) -> str | None:
        """Empty if there is none."""
        if isinstance(written, str) and not is_null(written):
            return self._conditions.predicate(written)
        tests = list(map(mapping, listed(written)))
        for test in tests:
            self._report.add_other_keys("a response's condition", test, ("type", "name", "value"))
        if any(str(test.get("name")) not in self._domain.slots for test in tests):
            return None
        return " and ".join(self._conditions.equals(test["name"], test.get("value")) for test in tests)

    def _answer(self, name: str, variants: list[Document], asked: str | None) -> Document:
        extras = [{key: one[key] for key in ("buttons", "quick_replies", *_MEDIA) if one.get(key)} for one in variants]
        if any(one != extras[0] for one in extras):
            self._report.add(f"The buttons and media of the variants of '{name}', but for those of the first.")
        # A question must be asked, even if a value that only the project's code sets is missing.
        texts = [self.template(one["text"], fills_gaps=bool(asked)) for one in variants if listed(one.get("text"))]
        texts = list(filter(None, texts))
        buttons = map(mapping, listed(extras[0].get("quick_replies") or extras[0].get("buttons")))
        answer = {
            "template": texts[0] if len(texts) == 1 else texts,
            "buttons": [self._button(name, button, asked) for button in buttons],
            "data": {key: self._data(extras[0][key]) for key in _MEDIA if key in extras[0]},
        }
        if not (answer["template"] or answer["data"]):
            self._report.add(f"The response '{name}', which has no text and no media.")
            return {}
        return {key: value for key, value in answer.items() if value}

    def _data(self, value: object) -> object:
        if isinstance(value, dict):
            return {str(key): self._data(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._data, value))
        if is_null(value):
            return Typed(None)
        if isinstance(value, Unquoted) and _JSON_VALUE.fullmatch(value):
            return Typed(json.loads(value.lower()))
        return self.template(value)

    def _button(self, response: str, button: Document, asked: str | None) -> Document | str:
        domain, text = self._domain, str(button.get("payload") or button.get("title") or "")
        self._report.add_other_keys(f"a button of '{response}'", button, ("title", "payload"))
        label = self.template(button.get("title") or text or "?")
        if text.casefold() == label.casefold():
            return label
        payload = read_payload(text, domain, asked) or self._plain_payload(text, asked)
        values = {
            name: value for name, value in payload.slots.items() if name in domain.slots and "{" not in str(value)
        }
        for source in domain.slots[asked].sources if asked else ():
            if asked and source.kind == "from_intent" and payload.intent in source.intents and source.value:
                values[asked] = {"true": "yes", "false": "no"}.get(source.value.lower(), source.value)
        pressed: Document = {"label": label}
        if payload.intent in domain.intents and asked not in values:
            pressed["run"] = domain.title(payload.intent)
        if values:
            pressed["set"] = {domain.slots[name].name: written(value) for name, value in values.items()}
        if len(pressed) == 1 or not payload.slots.keys() <= values.keys():
            self._report.add(f"The payload `{text}` of a button of '{response}', in whole or in part.")
        return pressed if len(pressed) > 1 else label

    def _plain_payload(self, text: str, asked: str | None) -> Payload:
        """Rasa reads it like a message, which here is known only if it is an example or answers the question."""
        intent = self._intent_of.get(text.casefold())
        if asked and (intent is None or self._domain.stance_of(intent) is None):
            return Payload(None, {asked: text})
        return Payload(intent, {})
