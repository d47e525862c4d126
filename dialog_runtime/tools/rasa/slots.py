"""Rasa's slots as entries of bot.yaml, and the values that the bot's files give them."""

import re
from collections import defaultdict
from collections.abc import Iterator

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.text.words import tokens
from dialog_runtime.tools.rasa.domain import Domain, Slot
from dialog_runtime.tools.rasa.payloads import read_payload
from dialog_runtime.tools.rasa.project import Document, identifier, is_null, listed, mapping, names
from dialog_runtime.tools.rasa.slot_types import type_of
from dialog_runtime.understanding.payloads import written

_SLOT_KEYS = ("type", "mappings", "values", "initial_value", "influence_conversation", "auto_fill")
_SOURCES = ("from_entity", "from_text", "from_intent", "from_trigger_intent", "from_llm", "custom", "controlled")
_YES_AND_NO = {"true": "yes", "false": "no"}
_PARTICLE = re.compile(r"^(?:から|まで|[ぁ-ゖ])")


class Slots:
    def __init__(self, domain: Domain) -> None:
        self._domain, self._report = domain, domain.report
        offered = _offered_values(domain)
        self.entries = {name: self._entry(name, slot, offered[name]) for name, slot in domain.slots.items()}
        """By their names in Rasa."""
        self._report_unused()

    def kind(self, name: str) -> str:
        return str(self.entries[name].get("type", "pattern" if "pattern" in self.entries[name] else "listed"))

    def setting(self, values: Document) -> Document:
        """The step that gives slots these values."""
        step: Document = {"forget": [], "set": {}}
        for name, value in values.items():
            if name not in self.entries or not (is_null(value) or self.fits(name, value)):
                self._report.add(f"Setting '{name}' to {value!r}, which is no value that such a slot can hold.")
            elif is_null(value):
                step["forget"].append(self._domain.slots[name].name)
            else:
                step["set"][self._domain.slots[name].name] = self._spelling(name, str(value))
        return {key: part for key, part in step.items() if part}

    def fits(self, name: str, value: object) -> bool:
        spec = SlotSpec(type=self.entries[name].get("type", "text"))
        try:
            return isinstance(value, str) and spec.value_of(value) != ""
        except ValueError:
            return False

    def _spelling(self, name: str, value: str) -> str:
        word = _YES_AND_NO.get(value.lower(), value)
        return word if word in self.entries[name].get("values", ()) else value

    def _entry(self, name: str, slot: Slot, offered: list[str]) -> Document:
        entry, kinds = type_of(name, self._domain, offered), {source.kind for source in slot.sources}
        if entry == {"type": "text"} and {value.lower() for value in offered} == {"yes", "no"}:
            entry = {"values": ["yes", "no"]}
        elif "values" in entry and slot.declared.get("type") != "list" and "from_text" in kinds:
            entry["open"] = True
        if slot.declared.get("type") == "list" and entry.get("type") in ("text", "yes/no"):
            self._report.add(f"That the slot '{name}' holds a list. Here it holds a text: let a hook return rows.")
        elif slot.declared.get("type") == "list":
            entry["many"] = True
        # "I confirm" must not answer a question that has yet to be asked.
        heard = ("from_entity",) if entry.get("type") == "yes/no" else ("from_entity", "from_llm")
        if all(source.kind not in heard or source.needs_question for source in slot.sources):
            entry["only_if_asked"] = True
        if others := [entity for entity in slot.entities if identifier(entity) != slot.name]:
            entry["called"] = [slot.name.replace("_", " ").strip(), *others]
        if (entry.get("open") or entry.get("type") == "text") and (allowed := self._interruptions(slot)) is not None:
            entry["interruptions"] = allowed
        self._report_gaps(name, slot)
        return entry | self._cues(slot)

    def _interruptions(self, slot: Slot) -> list[str] | None:
        """The intents whose messages `from_text` does not take. None if it takes only those of a few."""
        domain, sources = self._domain, [source for source in slot.sources if source.kind == "from_text"]
        if not sources or any(source.intents for source in sources):
            return None
        forms = [form for form in domain.forms if slot in map(domain.slots.get, domain.required_slots(form))]
        ignored = [intent for form in forms for intent in names(domain.forms[form].get("ignored_intents"))]
        refused = [*(intent for source in sources for intent in source.not_intents), *ignored]
        return list(dict.fromkeys(domain.title(one) for intent in refused for one in domain.intents_of(intent)))

    def _cues(self, slot: Slot) -> Document:
        """For an entity's role: the words beside it that stand beside no other role."""
        own = {(source.entity, source.role) for source in slot.sources if source.role}
        side = "after" if self._domain.project.language.startswith("ja") else "before"
        cues: dict[bool, list[str]] = {True: [], False: []}
        for example, entity in self._domain.nlu.annotations():
            if entity.role and entity.name in slot.entities:
                before, after = tokens(example.text[: entity.start].lower()), example.text[entity.end :]
                cues[(entity.name, entity.role) in own] += before[-1:] if side == "before" else _PARTICLE.findall(after)
        telling = [cue for cue in dict.fromkeys(cues[True]) if cue.isalpha() and cue not in cues[False]]
        return {side: telling} if telling else {}

    def _report_gaps(self, name: str, slot: Slot) -> None:
        domain, report = self._domain, self._report
        report.add_other_keys(f"the slot '{name}'", slot.declared, _SLOT_KEYS)
        if slot.initial is not None:
            report.add(f"The initial value of '{name}' in hooks, which see it unset. Templates and conditions have it.")
        required = map(domain.required_slots, domain.forms)
        is_asked = bool(domain.project.items("flows")) or any(name in one for one in required)
        always = {one.entity for one in slot.sources if not (one.intents or one.not_intents or one.forms)}
        for source in slot.sources:
            is_limited = source.intents or source.not_intents or (source.forms and not source.needs_question)
            if source.kind not in _SOURCES or source.action:
                report.add(f"Filling '{name}' by {source.action or source.kind} after each message. Let a hook set it.")
            elif source.kind == "from_text" and not (is_asked and source.needs_question):
                report.add(f"Filling '{name}' with a message that does not answer its question.")
            elif source.entity and is_limited and source.entity not in always:
                report.add(f"That '{source.entity}' fills '{name}' only for some intents or forms.")
            if source.entity and domain.slot_of(source.entity, source.role) != name and not source.needs_question:
                report.add(f"That one '{source.entity}' fills both '{name}' and another slot. Here it fills one.")

    def _report_unused(self) -> None:
        nlu, report = self._domain.nlu, self._report
        for kind, found, key in (("Lookups", nlu.lookups, "values"), ("Regexes", nlu.patterns, "pattern")):
            slots = (slot for name, slot in self._domain.slots.items() if key in self.entries[name])
            used = {entity for slot in slots for entity in slot.entities}
            report.add_names(f"{kind} that no slot uses", (name for name in found if name not in used))
        values = {value for entry in self.entries.values() for value in entry.get("values", ())}
        report.add_names("The synonyms of what is no slot's value", (one for one in nlu.synonyms if one not in values))


def _offered_values(domain: Domain) -> dict[str, list[str]]:
    offered: dict[str, list[str]] = defaultdict(list)
    for name, value in _button_values(domain):
        offered[name] += map(written, listed(value))
    for name, slot in domain.slots.items():
        for source in (source for source in slot.sources if source.value):
            words = _YES_AND_NO if slot.entities else {}
            offered[name].append(words.get(str(source.value).lower(), str(source.value)))
    return offered


def _button_values(domain: Domain) -> Iterator[tuple[str, object]]:
    for variant in (mapping(variant) for variants in domain.responses.values() for variant in listed(variants)):
        for button in map(mapping, [*listed(variant.get("buttons")), *listed(variant.get("quick_replies"))]):
            if payload := read_payload(str(button.get("payload", "")), domain):
                yield from payload.slots.items()
