"""Rasa's slots, with the entities, lookups, synonyms and regexes that fill them."""

import re
from collections.abc import Iterator
from typing import Any

from dialog_runtime.answers.variables import RESERVED_NAMES
from dialog_runtime.tools.rasa.nlu import Nlu
from dialog_runtime.tools.rasa.project import Document, Project, identifier, listed, mapping, names

_OWN_SLOTS = ("requested_slot", "session_started_metadata")
_DUCKLING_PATTERNS = {"email": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", "phone-number": r"\+?\d[\d ()-]{5,}\d"}


def slot_name(name: str) -> str:
    return f"{name}_slot" if name in RESERVED_NAMES else identifier(name)


def convert_slots(project: Project, nlu: Nlu, left_out: list[str]) -> dict[str, Document]:
    """Entries for bot.yaml, by their names in Rasa."""
    declared = {name: mapping(slot) for name, slot in project.section("slots").items() if name not in _OWN_SLOTS}
    slots, filling = {}, set()
    for name, slot in declared.items():
        # Rasa 2 fills a slot from the entity of its name, and keeps other mappings in the forms.
        sources = [*map(mapping, listed(slot.get("mappings"))), *_form_mappings(project, name)]
        sources += [{"type": "from_entity", "entity": name}] * ("mappings" not in slot)
        entities = [str(source["entity"]) for source in sources if source.get("entity")]
        filling.update(entities)
        slots[name] = _slot(name, slot, sources, entities, nlu, left_out)
        roles = [(str(source.get("entity")), str(source.get("role"))) for source in sources]
        if cues := [cue for role in roles for cue in nlu.cues.get(role, ()) if cue.isalpha()]:
            slots[name]["before"] = list(dict.fromkeys(cues))
        if slot.get("initial_value") not in (None, "", "null"):
            left_out.append(f"The initial value of the slot '{name}'.")
    for entity in dict.fromkeys([*nlu.entities, *nlu.lookups, *nlu.patterns]):
        if entity in filling:
            continue
        if entity not in slots and (entity in nlu.entities or entity in nlu.lookups):  # A slot is how a hook sees it.
            slots[entity] = _slot(entity, {}, [], [entity], nlu, left_out)
        else:
            left_out.append(f"The entity, lookup or regex '{entity}', which fills no slot.")
    values = {value.casefold() for slot in slots.values() for value in slot.get("values", ())}
    left_out += [
        f"The synonyms of '{one}', which is no slot's value." for one in nlu.synonyms if one.casefold() not in values
    ]
    return slots


def required_slots(form: Any) -> list[str]:
    required = mapping(form).get("required_slots")
    return names(required) if required is not None else [name for name in mapping(form) if name != "ignored_intents"]


def _form_mappings(project: Project, slot: str) -> Iterator[Document]:
    for form in map(mapping, project.section("forms").values()):
        yield from map(mapping, listed(mapping(form.get("required_slots", form)).get(slot)))


def _slot(
    name: str, slot: Document, sources: list[Document], entities: list[str], nlu: Nlu, left_out: list[str]
) -> Document:
    kinds = {str(source.get("type")) for source in sources}
    closed = [*names(slot.get("values")), *(value for entity in entities for value in nlu.lookups.get(entity, ()))]
    seen = [value for entity in entities for value in nlu.entities.get(entity, ())]
    patterns = [
        pattern for entity in entities for pattern in nlu.patterns.get(entity, ()) if _is_usable(pattern, left_out)
    ]
    if slot.get("type") == "bool":
        return {"type": "yes/no"}
    if kinds & {"from_intent", "from_trigger_intent", "custom"}:
        left_out.append(f"Filling the slot '{name}' from an intent or an action. A button or a hook can set it.")
    if closed:
        return {"values": _with_synonyms([*closed, *seen], nlu)}
    if patterns := patterns or [_DUCKLING_PATTERNS[entity] for entity in entities if entity in _DUCKLING_PATTERNS]:
        # A slot keeps a pattern's first group, where Rasa keeps the whole match.
        return {"pattern": rf"(?<![A-Za-z0-9])({'|'.join(map(_unanchored, patterns))})(?![A-Za-z0-9])"}
    if slot.get("type") == "float" or "number" in entities or (seen and all(map(str.isdecimal, seen))):
        return {"type": "number", **({"decimals": True} if slot.get("type") == "float" else {})}
    if "time" in entities:
        left_out.append(f"Duckling's date with a time in '{name}'. Here a slot holds one or the other.")
        return {"type": "date" if re.search("date|day", name) else "time"}
    if seen and "from_text" not in kinds:
        left_out.append(
            f"Guessing new values of '{name}'. It knows those of the examples: add more, or set 'type: text'."
        )
        return {"values": _with_synonyms(seen, nlu)}
    return {"type": "text"}


def _unanchored(pattern: str) -> str:
    return re.sub(r"^(?:\(\?i\))?\^?|(?<!\\)\$$", "", pattern)


def _is_usable(pattern: str, left_out: list[str]) -> bool:
    try:
        if not re.fullmatch(f"({_unanchored(pattern)})", ""):
            return True
    except re.error:
        pass
    left_out.append(f"The regex {pattern}, which is not valid here or matches empty text.")
    return False


def _with_synonyms(values: list[str], nlu: Nlu) -> list[str] | dict[str, list[str]]:
    meant = {word.casefold(): value for value, words in nlu.synonyms.items() for word in (*words, value)}
    spellings: dict[str, str] = {}
    for value in values:
        spellings.setdefault(meant.get(value.casefold(), value).casefold(), meant.get(value.casefold(), value))
    synonyms = {value: list(dict.fromkeys(nlu.synonyms.get(value, ()))) for value in spellings.values()}
    return synonyms if any(synonyms.values()) else list(synonyms)
