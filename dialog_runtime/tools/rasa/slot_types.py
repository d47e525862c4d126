"""The kind of value that a Rasa slot holds, judged by the entities, lookups, regexes and questions that go with it."""

import re
from collections.abc import Sequence

from dialog_runtime.languages import slot_language_of
from dialog_runtime.languages.slot_language import Cues
from dialog_runtime.text.words import any_whole
from dialog_runtime.tools.rasa.domain import Domain, Slot
from dialog_runtime.tools.rasa.nlu import Nlu
from dialog_runtime.tools.rasa.project import Document, identifier, listed, mapping, names

_NUMBER: Document = {"type": "number", "decimals": True}
_BY_ENTITY: dict[str, Document] = {
    "amount_of_money": {"type": "money"},
    "money": {"type": "money"},
    "number": _NUMBER,
    "cardinal": _NUMBER,
    "ordinal": {"type": "number"},
    "duration": {"type": "duration"},
    "email": {"type": "email"},
    "phone_number": {"type": "phone"},
    "url": {"pattern": r"(?:https?://|www\.)\S+"},
}
"""For the entities that Duckling and spaCy find."""
_PERSON = re.compile(r"(?i)per|person|(?:(?:first|last|full|sur|user|customer|person)_?)?name")
_RANGE = re.compile(r"(?i)\b(?:time ?(?:frame|span)|period|range)\b")
_CODE = re.compile(r"0\d+|\d{5,}")
_AMOUNT = re.compile(r"\d+(?:[.,]\d+)*")
_SUM = re.compile(rf"[$€£¥₹]? ?{_AMOUNT.pattern} ?[$€£¥₹]?")


def type_of(name: str, domain: Domain, offered: Sequence[str]) -> Document:
    """`offered` are the values that buttons and intents give it."""
    slot, nlu = domain.slots[name], domain.nlu
    declared_type = slot.declared.get("type")
    seen = [entity.value for _, entity in nlu.annotations() if entity.name in slot.entities]
    closed = [value for value in names(slot.declared.get("values")) if value != "__other__"]
    closed += [value for entity in slot.entities for value in nlu.lookups.get(entity, ())]
    if declared_type == "bool" or _is_yes_or_no(slot, domain, [*closed, *seen], offered):
        return {"type": "yes/no"}
    if closed:
        return {"values": _with_synonyms([*closed, *seen, *offered], nlu)}
    if (pattern := _pattern(slot, domain)) and all(re.search(pattern, value, re.IGNORECASE) for value in seen):
        return {"pattern": pattern}
    if quantity := _quantity(name, domain, seen):
        in_words = (value for value in seen if quantity["type"] in ("number", "money") and not re.search(r"\d", value))
        domain.report.add_names(f"Values of the slot '{name}' that may be no numbers", in_words)
        return dict(quantity)
    if domain.project.language.startswith("en") and any(map(_PERSON.fullmatch, slot.entities)):
        return {"type": "name"}
    if seen or (offered and slot.entities):
        domain.report.add(f"Guessing new values of '{name}' in a sentence. It knows those of the examples: add more.")
        return {"values": _with_synonyms([*seen, *offered], nlu)}
    if slot.entities:
        domain.report.add(f"Finding '{name}' in a sentence, as there are no examples of it. Give it 'values'.")
    return {"type": "text"}


def _is_yes_or_no(slot: Slot, domain: Domain, values: Sequence[str], offered: Sequence[str]) -> bool:
    """Whether a yes and a no fill it with true and false, or with those very words."""
    meant = {(domain.stance_of(intent), str(one.value).lower()) for one in slot.sources for intent in one.intents}
    is_plain = {value.lower() for value in offered} <= {"true", "false", "yes", "no"} and not (values or slot.entities)
    return is_plain and {(True, "true"), (False, "false")} <= meant


def _quantity(name: str, domain: Domain, seen: Sequence[str]) -> Document | None:
    slot = domain.slots[name]
    for entity in (identifier(entity).lower() for entity in slot.entities):
        if entity in _BY_ENTITY:
            return _BY_ENTITY[entity]
        if entity in ("time", "date"):
            return {"type": "date" if entity == "date" else _day_or_time(name, domain)}
    if slot.declared.get("type") == "float":
        return _NUMBER
    if seen and all(map(_CODE.fullmatch, seen)):
        return {"type": "digits"}
    if seen and all(map(_SUM.fullmatch, seen)):
        return _NUMBER if all(map(_AMOUNT.fullmatch, seen)) else {"type": "money"}
    return None


def _day_or_time(name: str, domain: Domain) -> str:
    """Duckling's `time` is any of three types here. The slot's questions tell which, or else its name."""
    domain.report.add(f"A day together with a time of day in '{name}'. Check the slot's type, and add one if need be.")
    asking = re.compile(rf"utter_ask_(?:.+_)?{re.escape(name)}")
    variants = (one for key, found in domain.responses.items() if asking.fullmatch(key) for one in listed(found))
    questions = " ".join(re.sub(r"\{.*?\}", "", str(mapping(variant).get("text", ""))) for variant in variants)
    cues = slot_language_of(domain.project.language).cues
    for text in (questions, identifier(name).replace("_", " ") if name != "time" else ""):
        if _RANGE.search(text):
            return "period"
        for kind, english in (("date", ("date", "day")), ("time", ("time", "hour"))):
            own = cues.get(kind, Cues())
            if any_whole([*english, *own.names, *own.called]).search(text):
                return kind
    return "date"


def _pattern(slot: Slot, domain: Domain) -> str | None:
    usable = []
    for pattern in (pattern for entity in slot.entities for pattern in domain.nlu.patterns.get(entity, ())):
        unanchored = re.sub(r"^(?:\(\?i\))?\^?|(?<!\\)\$$", "", pattern)
        if _is_usable(f"({unanchored})"):
            usable.append(unanchored)
        else:
            domain.report.add(f"The regex `{pattern}`, which is not valid here or matches empty text.")
    joined = "|".join(usable)
    # A slot keeps a pattern's first group, where Rasa keeps the whole match.
    return (f"({joined})" if "(" in joined else joined) if usable and _is_usable(joined) else None


def _is_usable(pattern: str) -> bool:
    try:
        return not re.fullmatch(pattern, "")
    except re.error:
        return False


def _with_synonyms(values: Sequence[str], nlu: Nlu) -> list[str] | dict[str, list[str]]:
    meant = {word.casefold(): value for value, words in nlu.synonyms.items() for word in words}
    meant |= {value.casefold(): value for value in nlu.synonyms}
    spellings: dict[str, str] = {}
    for value in (meant.get(value.casefold(), value) for value in values if value.strip()):
        spellings.setdefault(value.casefold(), value)
    synonyms = {value: list(dict.fromkeys(nlu.synonyms.get(value, ()))) for value in spellings.values()}
    return synonyms if any(synonyms.values()) else list(synonyms)
