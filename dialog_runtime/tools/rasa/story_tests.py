"""A project's test stories as conversation tests."""

import json
import re
from collections.abc import Iterator

from dialog_runtime.languages import language_of
from dialog_runtime.replay.scripts import ANY_WORDS, NONE
from dialog_runtime.tools.rasa.actions import Actions
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.hooks import Hooks, hook_name
from dialog_runtime.tools.rasa.nlu import read_example
from dialog_runtime.tools.rasa.project import Document, is_null, is_true, listed, mapping
from dialog_runtime.tools.rasa.scripts import DEACTIVATE
from dialog_runtime.tools.rasa.slots import Slots

_ANSWERS = {
    "number": "2",
    "money": "20",
    "date": "2030-01-15",
    "period": "2030-01-15",
    "time": "15:00",
    "duration": "2 h",
    "digits": "12345",
    "email": "someone@example.com",
    "phone": "+44 1632 960001",
    "name": "Pat Example",
}
_RESPONSES = {"action_default_fallback": "utter_default", "action_restart": "utter_restart"}
_SILENT = {DEACTIVATE: "noted", "action_restart": "started_over"}
"""The phrase that the bot says where Rasa says nothing."""
_HOLE = re.compile(r"(?<!\{)\{[^\n{}]+\}")


class StoryTests:
    """Each custom action is stubbed: it says its own name, and sets the slots that the story has it set."""

    def __init__(self, domain: Domain, slots: Slots, actions: Actions, hooks: Hooks) -> None:
        self._domain, self._slots, self._actions, self._hooks = domain, slots, actions, hooks
        self._phrases = language_of(domain.project.language).phrases

    def convert(self, file: str, document: Document) -> list[Document]:
        self._domain.report.add_other_keys(file, document, ("version", "stories"))
        stubs = {name: NONE if stub.kind == "validator" else f"({name})" for name, stub in self._hooks.stubs.items()}
        tests = []
        for story in map(mapping, listed(document.get("stories"))):
            name, steps = str(story.get("story")), list(map(mapping, listed(story.get("steps"))))
            branches = any("checkpoint" in step or "or" in step for step in steps)
            if branches or not any(map(_is_message, steps[:1])):
                self._domain.report.add(f"The test story '{name}', which is no single conversation from its start.")
            else:
                tests.append({"name": name, **({"hooks": stubs} if stubs else {}), "turns": list(self._turns(steps))})
        return tests

    def _turns(self, steps: list[Document]) -> Iterator[Document]:
        starts = [index for index, step in enumerate(steps) if _is_message(step)]
        for start, end in zip(starts, [*starts[1:], len(steps)], strict=True):
            yield self._turn(steps[start], steps[start + 1 : end])

    def _turn(self, message: Document, events: list[Document]) -> Document:
        domain, last_action, form = self._domain, "", None
        turn: Document = {"user": self._text(message), "answers": {}, "sets": {}, "messages": []}
        for event in events:
            if "action" in event:
                last_action = str(event["action"])
                form = last_action if last_action in domain.forms else None
                turn["messages"] += self._messages(last_action, str(message.get("intent")))
            elif form and "active_loop" in event and is_null(event["active_loop"]):
                # A story leaves out the answers to a form's questions.
                asked = (name for name in domain.required_slots(form) if name in domain.slots)
                turn["answers"] = {domain.slots[name].name: self._answer(name) for name in asked} | turn["answers"]
                form = None
            for name, value in (pair for one in listed(event.get("slot_was_set")) for pair in mapping(one).items()):
                if name not in domain.slots or not (is_null(value) or self._slots.fits(name, value)):
                    continue
                if last_action in domain.forms and not is_null(value):
                    turn["answers"][domain.slots[name].name] = self._answer(name, value)
                elif hook_name(last_action) in self._hooks.stubs:
                    values = turn["sets"].setdefault(hook_name(last_action), {})
                    values[domain.slots[name].name] = NONE if is_null(value) else value
        if not (form or turn["messages"]) and last_action in _SILENT:
            turn["messages"] = [getattr(self._phrases, _SILENT[last_action])]
        turn = {key: value for key, value in turn.items() if value or key == "messages"}
        return turn | {"asking": self._actions.form_title(form) if form else NONE}

    def _text(self, message: Document) -> str:
        if "user" in message:
            return read_example(str(message["user"]).strip(), self._domain.report).text
        entities = {name: value for one in listed(message.get("entities")) for name, value in mapping(one).items()}
        return f"/{message['intent']}{json.dumps(entities, ensure_ascii=False) if entities else ''}"

    def _messages(self, action: str, intent: str) -> list[str | list[str]]:
        responses = self._domain.responses
        if hook_name(action) in self._hooks.stubs or action in self._domain.actions:
            return [f"({hook_name(action)})"]
        action = _RESPONSES.get(action, action)
        parts = [action] if action in responses else [name for name in responses if name.startswith(f"{action}/")]
        parts = [name for name in parts if name == f"utter_{intent}"] or parts
        variants = (mapping(variant).get("text") for name in parts for variant in listed(responses[name]))
        texts = [_HOLE.sub(ANY_WORDS, str(text).strip()) for text in variants if text]
        texts = [text.replace("{{", "{").replace("}}", "}") for text in texts]
        return [texts[0] if len(texts) == 1 else texts] if texts else []

    def _answer(self, name: str, value: str | None = None) -> str:
        domain, entry = self._domain, self._slots.entries[name]
        if self._slots.kind(name) == "yes/no":
            return self._phrases.yes if is_true(value, default=True) else self._phrases.no
        seen = (one.value for _, one in domain.nlu.annotations() if one.name in domain.slots[name].entities)
        return value or _ANSWERS.get(self._slots.kind(name)) or next(iter(entry.get("values", seen)), "Something")


def _is_message(step: Document) -> bool:
    return "intent" in step or "user" in step
