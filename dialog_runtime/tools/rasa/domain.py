"""What a project declares, and the names that each thing gets in the bot."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from dialog_runtime.answers.variables import RESERVED_NAMES
from dialog_runtime.dialogue.flows import PREVIOUS
from dialog_runtime.errors import InputError
from dialog_runtime.languages import language_of
from dialog_runtime.tools.rasa.nlu import read_nlu
from dialog_runtime.tools.rasa.project import Document, Project, identifier, is_null, is_true, listed, mapping, names
from dialog_runtime.tools.rasa.report import Report
from dialog_runtime.understanding.consent import ConsentReader

REQUESTED_SLOT = "requested_slot"
FALLBACK_INTENT = "nlu_fallback"
DEFAULT_INTENTS = ("restart", "back", "session_start")
"""Each runs the action of its name, with no rule."""

_OWN_SLOTS = (REQUESTED_SLOT, "session_started_metadata")
_JINJA_WORDS = ("true", "false", "none", "self", "loop")
_MAPPING_KEYS = (
    "type",
    "entity",
    "role",
    "intent",
    "not_intent",
    "value",
    "action",
    "conditions",
    "active_loop",
    REQUESTED_SLOT,
)


@dataclass(frozen=True)
class Source:
    """One of a slot's mappings."""

    kind: str
    entity: str | None = None
    role: str | None = None
    value: str | None = None
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    """It holds only while one of these is active, if there are any."""
    needs_question: bool = False
    """Whether it holds only while its slot is being asked for."""
    action: str | None = None


@dataclass
class Slot:
    name: str
    """In the bot."""
    declared: Document
    sources: list[Source]

    @property
    def entities(self) -> list[str]:
        return list(dict.fromkeys(source.entity for source in self.sources if source.entity))

    @property
    def initial(self) -> object:
        return None if is_null(value := self.declared.get("initial_value")) else value

    @property
    def steers(self) -> bool:
        """Whether stories can depend on it."""
        is_opaque = self.declared.get("type") in ("any", "unfeaturized")
        return not is_opaque and is_true(self.declared.get("influence_conversation"), default=True)


class Domain:
    def __init__(self, project: Project, report: Report) -> None:
        """Raises `InputError` if two things would share a name."""
        self.project, self.report = project, report
        self.nlu = read_nlu(project.items("nlu"), report)
        self.forms = {name: mapping(form) for name, form in project.section("forms").items()}
        self._intent_options = project.section("intents")
        self.responses = project.section("responses")
        self.actions = [name for name in names(project.items("actions")) if name not in (*self.responses, *self.forms)]
        self.actions = [name for name in self.actions if not name.startswith("utter_")]
        self.entities = list(dict.fromkeys([*names(project.items("entities")), *self._annotated]))
        self.slots = {
            name: Slot(_slot_name(name), mapping(slot), list(self._sources(name, mapping(slot))))
            for name, slot in project.section("slots").items()
            if name not in _OWN_SLOTS
        }
        self._add_entity_slots()
        consent = ConsentReader(language_of(project.language))
        self._stances = {
            name: consent.stance_of([one.text for one in some]) for name, some in self.nlu.examples.items()
        }
        _check_distinct("slots", {name: slot.name for name, slot in self.slots.items()})
        _check_distinct("intents", {name: identifier(name).casefold() for name in self.intents})

    @cached_property
    def intents(self) -> list[str]:
        """A retrieval intent is here as its parts, such as `faq/hours`."""
        declared = [
            *(name for name, found in self.nlu.examples.items() if found),
            *names(self.project.items("intents")),
        ]
        own = (*self.actions, *self.responses)
        declared += [name for name in DEFAULT_INTENTS if f"action_{name}" in own or f"utter_{name}" in own]
        groups = {name.partition("/")[0] for name in declared if "/" in name}
        return [name for name in dict.fromkeys(declared) if name not in groups or self.nlu.examples.get(name)]

    def intents_of(self, name: str) -> list[str]:
        return [one for one in self.intents if name in (one, one.partition("/")[0])]

    def title(self, intent: str) -> str:
        """Of its strategy. One with no examples is reached by its payload alone."""
        return identifier(intent) if self.nlu.examples.get(intent) else f"/{identifier(intent)}"

    def stance_of(self, intent: str) -> bool | None:
        """True if the intent means yes, and False if it means no."""
        usual = {"affirm": True, "deny": False}.get(intent)
        stance = self._stances.get(intent)
        return usual if stance is None else stance

    def is_read_as(self, intent: str, *, affirms: bool) -> bool:
        """Whether the bot hears this yes or no in the intent's messages by itself, as it can in English."""
        return self.project.language.startswith("en") and self._stances.get(intent) is affirms

    def is_question(self, action: str | None) -> bool:
        variants = map(mapping, listed(self.responses.get(action or "")))
        return any(one.get("buttons") or not {*"?？؟"}.isdisjoint(str(one.get("text"))) for one in variants)

    def uses_entity(self, intent: str, entity: str) -> bool:
        options = mapping(self._intent_options.get(intent))
        used = options.get("use_entities", "true")
        is_used = entity in names(used) if isinstance(used, list) else is_true(used)
        return is_used and entity not in names(options.get("ignore_entities"))

    def slot_of(self, entity: str, role: str | None = None) -> str | None:
        """The first slot that an entity fills."""
        filled = [(one.role, name) for name, slot in self.slots.items() for one in slot.sources if one.entity == entity]
        fitting = [name for own_role, name in filled if own_role == role] or [name for own, name in filled if not own]
        return entity if entity in fitting else next(iter(fitting), None)

    def required_slots(self, form: str) -> list[str]:
        declared = self.forms[form]
        return [name for name in names(declared.get("required_slots", declared)) if name != "ignored_intents"]

    @cached_property
    def _annotated(self) -> list[str]:
        return [entity.name for _, entity in self.nlu.annotations()]

    def _sources(self, name: str, slot: Document) -> Iterator[Source]:
        for one in map(mapping, listed(slot.get("mappings"))):
            conditions = list(map(mapping, listed(one.get("conditions"))))
            forms = tuple(form for condition in conditions for form in names(condition.get("active_loop")))
            needs_question = bool(conditions) and all(listed(one.get(REQUESTED_SLOT)) for one in conditions)
            for part in (one, *conditions):
                self.report.add_other_keys(f"a mapping of the slot '{name}'", part, _MAPPING_KEYS)
            yield _source(one, forms, needs_question=needs_question)
        # Rasa 2 keeps mappings in the forms, and fills a slot from the entity of its name.
        for form, declared in self.forms.items():
            for one in map(mapping, listed(mapping(declared.get("required_slots", declared)).get(name))):
                self.report.add_other_keys(f"a mapping of the slot '{name}'", one, _MAPPING_KEYS)
                yield _source(one, (form,), needs_question=one.get("type") in ("from_intent", "from_text"))
        if "mappings" not in slot and name in self.entities and is_true(slot.get("auto_fill"), default=True):
            yield Source("from_entity", name)
        elif "mappings" not in slot and self.project.items("flows"):
            yield Source("from_llm")

    def _add_entity_slots(self) -> None:
        """A slot is how a hook or a condition sees an entity."""
        filled = {entity for slot in self.slots.values() for entity in slot.entities}
        for entity in (entity for entity in self.entities if entity not in filled):
            name = f"{entity}_entity" if entity in self.slots else entity
            self.slots[name] = Slot(_slot_name(name), {"type": "any"}, [Source("from_entity", entity)])


def _source(written: Document, forms: tuple[str, ...], *, needs_question: bool) -> Source:
    texts = {key: str(written[key]) for key in ("entity", "role", "value", "action") if not is_null(written.get(key))}
    intents, not_intents = (tuple(names(written.get(key))) for key in ("intent", "not_intent"))
    kind = str(written.get("type"))
    return Source(kind, **texts, intents=intents, not_intents=not_intents, forms=forms, needs_question=needs_question)


def _slot_name(name: str) -> str:
    is_taken = name in (*RESERVED_NAMES, PREVIOUS) or name.lower() in _JINJA_WORDS
    return f"{name}_slot" if is_taken else identifier(name)


def _check_distinct(kind: str, new_names: dict[str, str]) -> None:
    taken: dict[str, str] = {}
    for name, new_name in new_names.items():
        if (first := taken.setdefault(new_name, name)) != name:
            raise InputError(f"The {kind} '{first}' and '{name}' would get the same name. Rename one of them.")
