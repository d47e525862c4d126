"""Rasa's actions as steps: responses, forms, its default actions, and hooks in place of the project's own."""

import re
from collections.abc import Sequence

from dialog_runtime.tools.rasa.domain import Domain, Source
from dialog_runtime.tools.rasa.hooks import Hooks
from dialog_runtime.tools.rasa.project import Document, identifier, names
from dialog_runtime.tools.rasa.responses import Responses
from dialog_runtime.tools.rasa.scripts import DEACTIVATE
from dialog_runtime.tools.rasa.slots import Slots

FALL_BACK: Document = {"control": "fallback"}

_CONTROLS = {"action_restart": "start_over", "action_session_start": "start_over", "action_back": "back"}
_FALLBACKS = ("action_default_fallback", "action_two_stage_fallback")
_WITHOUT_EFFECT = ("action_listen", "action_extract_slots", "action_unlikely_intent")
_DIFFERENCES = {
    "action_session_start": "Keeping the slots after action_session_start. Here it starts over.",
    "action_back": "Undoing a turn with action_back. Here it asks the previous question of a form again.",
    "action_two_stage_fallback": "The two questions of action_two_stage_fallback. Here it is the plain fallback.",
}


def ends_task(step: Document) -> bool:
    return step.get("control") in ("start_over", "fallback", "back")


class Actions:
    def __init__(self, domain: Domain, slots: Slots, responses: Responses, hooks: Hooks) -> None:
        self._domain, self.slots, self._responses, self._hooks = domain, slots, responses, hooks
        self._report = domain.report

    def steps(self, name: str, intent: str | None = None) -> list[Document]:
        """For any action but a form. A retrieval intent has a response for each of its parts."""
        domain = self._domain
        if intent and "/" in intent and re.fullmatch(rf"(?:utter|respond)_{re.escape(intent.partition('/')[0])}", name):
            name = f"utter_{intent}"
        if name in domain.responses:
            return [self._responses.step(name)]
        if name.startswith("utter_"):
            self._report.add(f"The response '{name}', which is used but is not in the domain.")
            return []
        if name in domain.actions or name not in (*_CONTROLS, *_FALLBACKS, *_WITHOUT_EFFECT, DEACTIVATE):
            return [{"hook": self._hooks.action(name)}, *([{"control": "abandon"}] if name == DEACTIVATE else [])]
        if name in _DIFFERENCES:
            self._report.add(_DIFFERENCES[name])
        if name in _FALLBACKS:
            return self.steps("utter_default") if "utter_default" in domain.responses else [FALL_BACK]
        if name in _CONTROLS:
            own = name.replace("action_", "utter_")
            said = self._responses.step(own) if own in domain.responses else {}
            return [said, {"control": _CONTROLS[name]}] if "cases" in said else [said | {"control": _CONTROLS[name]}]
        return [{"control": "abandon"}] if name == DEACTIVATE else []

    def text(self, text: str) -> Document:
        return {"template": self._responses.template(text)}

    def set_by(self, intent: str) -> Document:
        """The step for the slots that any message of an intent fills."""
        return self.slots.setting(
            {
                name: source.value
                for name, source in self._sources("from_intent")
                if not source.forms and self._takes(source, intent)
            }
        )

    def is_trigger(self, intent: str) -> bool:
        return any(self._takes(source, intent) for _, source in self._sources("from_trigger_intent"))

    def form_title(self, form: str) -> str:
        is_taken = identifier(form).casefold() in (identifier(intent).casefold() for intent in self._domain.intents)
        return f"{identifier(form)}_form" if is_taken else identifier(form)

    def form_start(self, form: str, intent: str | None) -> list[Document]:
        values = {
            name: source.value
            for name, source in self._sources("from_trigger_intent")
            if intent and self._takes(source, intent) and form in (source.forms or [form])
        }
        return [self.slots.setting(values), {"run": self.form_title(form)}]

    def form(self, form: str) -> Document:
        """The step that asks for a form's slots. Rasa does not ask for one that has an initial value."""
        domain, declared, required = self._domain, self._domain.forms[form], self._domain.required_slots(form)
        unknown, ignored = (
            [name for name in required if name not in domain.slots],
            names(declared.get("ignored_intents")),
        )
        self._report.add_other_keys(f"the form '{form}'", declared, ("required_slots", "ignored_intents", *required))
        self._report.add_names(f"Slots of '{form}' that are not in the domain", unknown)
        self._report.add_names(f"That '{form}' takes no entity from a message of these intents", ignored)
        asked = [name for name in required if name in domain.slots and domain.slots[name].initial is None]
        self.validate(f"validate_{form}", self._hooks.validated(f"validate_{form}", asked))
        steps = [self.need(name, form=form) for name in asked]
        questions = {slot: question for step in steps for slot, question in step.get("questions", {}).items()}
        need = {"need": [domain.slots[name].name for name in asked], "questions": questions}
        return {key: value for key, value in need.items() if value}

    def validate(self, action: str, slots: Sequence[str]) -> None:
        """Have a hook check each of these slots, if the project has that action."""
        for name in slots if action in self._domain.actions else ():
            self.slots.entries[name]["validate"] = self._hooks.validator(name, action)

    def need(self, name: str, *, form: str | None = None, response: str | None = None) -> Document:
        """The step that asks for a slot: with the given response, or else with the question that Rasa would pick."""
        stems = [f"{form}_{name}", name] if form else [name]
        domain, entry, slot = self._domain, self.slots.entries[name], self._domain.slots[name].name
        general = self._responses.step(one, asked=name) if (one := f"utter_ask_{name}") in domain.responses else {}
        if isinstance(general.get("template"), str):
            entry["ask"] = general["template"]
        usual = [f"{kind}_ask_{stem}" for stem in stems for kind in ("action", "utter")]
        found = next(
            (one for one in names(response) or usual if one in domain.responses or one in domain.actions), None
        )
        if found is None:
            self._report.add(f"A question for '{name}', as the project has none. The bot makes one of its name.")
            question: Document = {}
        elif found in domain.responses:
            question = self._responses.step(found, asked=name)
        else:
            question = {"hook": self._hooks.question(found)}
        if follow_ups := self._answers_by_intent(name, form):
            question = question | {"next": follow_ups}
        if question in ({}, {"template": entry.get("ask")}):
            return {"need": [slot]}
        is_text = question.keys() == {"template"} and isinstance(question["template"], str)
        return {"need": [slot], "questions": {slot: question["template"] if is_text else question}}

    def _answers_by_intent(self, name: str, form: str | None) -> dict[str, Document]:
        """The intents that fill a slot when they answer its question. A plain yes or no needs no help."""
        domain, entry, follow_ups = self._domain, self.slots.entries[name], {}
        takes_yes = entry.get("type") == "yes/no" or {"yes", "no"} <= {*entry.get("values", ())}
        sources = (
            one for one in domain.slots[name].sources if one.kind == "from_intent" and form in (one.forms or [form])
        )
        for source in sources:
            meant = {"true": True, "yes": True, "false": False, "no": False}.get(str(source.value).lower())
            for intent in (one for written in source.intents for one in domain.intents_of(written)):
                if takes_yes and meant is not None and domain.is_read_as(intent, affirms=meant):
                    continue
                if meant is not None and not takes_yes and "validate" in entry:
                    self._report.add(f"That '{intent}' sets '{name}' to {source.value}, for its validation to replace.")
                elif setting := self.slots.setting({name: source.value}):
                    follow_ups[domain.title(intent)] = setting
        return follow_ups

    def _sources(self, kind: str) -> list[tuple[str, Source]]:
        return [(name, one) for name, slot in self._domain.slots.items() for one in slot.sources if one.kind == kind]

    def _takes(self, source: Source, intent: str) -> bool:
        own = {intent, intent.partition("/")[0]}
        return not own.isdisjoint(source.intents) if source.intents else own.isdisjoint(source.not_intents)
