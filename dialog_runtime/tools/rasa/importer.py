"""From a Rasa project to a bot folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES
from dialog_runtime.config.sessions_spec import SessionsSpec
from dialog_runtime.dialogue.linking import reachable
from dialog_runtime.hooks import HOOKS_FILE
from dialog_runtime.replay.scripts import TESTS
from dialog_runtime.tools.rasa.actions import FALL_BACK, Actions
from dialog_runtime.tools.rasa.conditions import Conditions
from dialog_runtime.tools.rasa.domain import DEFAULT_INTENTS, FALLBACK_INTENT, Domain
from dialog_runtime.tools.rasa.flows import Flows
from dialog_runtime.tools.rasa.graph import Node, all_nodes, simplified
from dialog_runtime.tools.rasa.hooks import Hooks
from dialog_runtime.tools.rasa.nlu import Entity
from dialog_runtime.tools.rasa.policy import Policy
from dialog_runtime.tools.rasa.project import DOMAIN_KEYS, Document, Project, identifier, is_true, mapping
from dialog_runtime.tools.rasa.report import Report
from dialog_runtime.tools.rasa.responses import Responses
from dialog_runtime.tools.rasa.slots import Slots
from dialog_runtime.tools.rasa.story_tests import StoryTests
from dialog_runtime.tools.rasa.strategies import StrategyWriter
from dialog_runtime.tools.rasa.yaml_text import dump
from dialog_runtime.tools.starter import write_new_bot

REPORT_FILE = "NOT_IMPORTED.md"

_FILE_KEYS = ("version", "language", "nlu", "rules", "stories", "flows", *DOMAIN_KEYS)
_TRAINING_KEYS = ("pipeline", "policies", "recipe", "assistant_id")


class Imported(NamedTuple):
    settings: Document
    strategies: dict[str, Document]
    """By the names of their files, as the tests are."""
    tests: dict[str, list[Document]]
    hooks: str | None
    left_out: list[str]


def import_project(project: Path, bot: Path) -> Imported:
    """Write the files of a bot that is ready to train. Raises `InputError`."""
    imported = convert(Project.read(project))
    files = {SETTINGS_FILE: dump(imported.settings)}
    files |= {f"{STRATEGIES}/{name}.yaml": dump(strategy) for name, strategy in imported.strategies.items()}
    files |= {f"{TESTS}/{name}.yaml": dump(tests) for name, tests in imported.tests.items()}
    if imported.hooks:
        files[HOOKS_FILE] = imported.hooks
    if imported.left_out:
        files[REPORT_FILE] = "# Not carried over from Rasa\n\n" + "".join(f"- {line}\n" for line in imported.left_out)
    write_new_bot(bot, files)
    return imported


def convert(project: Project) -> Imported:
    """Raises `InputError`."""
    return _Importer(project).convert()


class _Importer:
    def __init__(self, project: Project) -> None:
        self._project, self._report = project, Report()
        self._domain = domain = Domain(project, self._report)
        self._slots, self._hooks = Slots(domain), Hooks(domain)
        conditions = Conditions(domain, self._slots)
        self._responses = Responses(domain, conditions)
        self._actions = Actions(domain, self._slots, self._responses, self._hooks)
        self._policy = Policy(domain, self._actions, conditions)
        self._flows = Flows(domain, self._actions, conditions)

    def convert(self) -> Imported:
        domain, flows = self._domain, self._flows
        roots = simplified(self._intent_roots()) | flows.roots
        forms = self._add_forms(roots)
        heads = {domain.title(intent): self._head(intent) for intent in domain.intents} | flows.heads | forms
        bodies = StrategyWriter(roots, domain.title(FALLBACK_INTENT)).bodies()
        fallback = bodies.pop(domain.title(FALLBACK_INTENT))
        strategies = {
            identifier(title.lstrip("/")): heads.get(title, {"name": title}) | body for title, body in bodies.items()
        }
        settings, tests = self._settings({} if fallback == FALL_BACK else fallback), self._tests()
        self._report_the_rest()
        return Imported(
            settings, strategies, tests, self._hooks.source() if self._hooks.stubs else None, self._report.lines
        )

    def _intent_roots(self) -> dict[str, Node]:
        domain, policy = self._domain, self._policy
        roots = policy.graph([*domain.intents, FALLBACK_INTENT])
        unanswered = [intent for intent in roots if not policy.answers(intent) and intent not in self._flows.triggers]
        for intent in (intent for intent in unanswered if intent in DEFAULT_INTENTS):
            roots[intent] = Node(self._actions.steps(f"action_{intent}"))
        if FALLBACK_INTENT in unanswered:
            roots[FALLBACK_INTENT] = Node(self._actions.steps("action_default_fallback"))
        self._report.add_names(
            "An answer to these intents, except where a form or a story expects them. Elsewhere the bot falls back",
            (intent for intent in unanswered if intent not in (*DEFAULT_INTENTS, FALLBACK_INTENT)),
        )
        both = (intent for intent in self._flows.triggers if policy.answers(intent))
        self._report.add_names("The rules and stories that open with these intents, as each starts a flow", both)
        return {domain.title(intent): node for intent, node in (roots | self._flows.triggers).items()}

    def _add_forms(self, roots: dict[str, Node]) -> dict[str, Document]:
        """Gives the head of each form's strategy. What follows a form goes there too, if it is always the same.

        A further form does not: were that cancelled, the first would not have finished, and would not ask afresh.
        """
        nodes, heads = all_nodes(roots.values()), {}
        calls = {form: {"run": self._actions.form_title(form)} for form in self._domain.forms}

        def leads_to_form(node: Node) -> bool:
            later = (one for first in node.in_task for one in reachable(first, lambda other: other.in_task))
            return any(step in calls.values() for one in later for step in one.steps)

        for node in (node for node in nodes if any("hook" in step for step in node.steps) and leads_to_form(node)):
            node.steps = [step | {"once": True} if "hook" in step else step for step in node.steps]
        for form, call in calls.items():
            starts = [node for node in nodes if call in node.steps]
            has_own_ending = len({tuple(node.cases) for node in starts}) == 1 and not leads_to_form(starts[0])
            # Rasa has one form active at a time, and does not go back to the one before.
            steps = [{"control": "abandon"}] if len(calls) > 1 or not has_own_ending else []
            roots[call["run"]] = root = Node([*steps, self._actions.form(form)])
            heads[call["run"]] = {"name": call["run"], "afresh": True}
            if has_own_ending:
                root.cases = starts[0].cases
                for node in starts:
                    node.cases = []
            if not starts:
                self._report.add(f"A way to start the form '{form}', as no imported rule or story has one.")
        return heads

    def _head(self, intent: str) -> Document:
        title, examples = self._domain.title(intent), self._examples(intent)
        return {"category": title, "examples": examples} if examples else {"name": title}

    def _examples(self, intent: str) -> list[str]:
        def slot_of(entity: Entity) -> str | None:
            name = self._domain.slot_of(entity.name, entity.role)
            return self._domain.slots[name].name if name else None

        return list(dict.fromkeys(example.marked(slot_of) for example in self._domain.nlu.examples.get(intent, ())))

    def _settings(self, fallback: Document) -> Document:
        examples = self._examples(FALLBACK_INTENT)
        settings = {
            "language": self._project.language,
            "slots": {self._domain.slots[name].name: entry for name, entry in self._slots.entries.items()},
            "fallback": fallback | ({"examples": examples} if examples else {}),
            "sessions": self._sessions(),
        }
        return {key: value for key, value in settings.items() if value}

    def _sessions(self) -> Document:
        written, report = self._project.section("session_config"), self._report
        carry_over = "carry_over_slots_to_new_session"
        report.add_other_keys("session_config", written, ("session_expiration_time", carry_over))
        if written and is_true(written.get(carry_over), default=True):
            report.add(f"{carry_over}. Here a session's slots end with it: raise sessions.idle_s to keep them longer.")
        with suppress(ValueError, TypeError, OverflowError):
            if (seconds := round(float(written.get("session_expiration_time", 60)) * 60)) > 0:
                return {} if seconds == SessionsSpec.idle_s else {"idle_s": seconds}
        report.add("A session_expiration_time that never ends a session. Here sessions.idle_s does, after an hour.")
        return {}

    def _tests(self) -> dict[str, list[Document]]:
        writer, tests = StoryTests(self._domain, self._slots, self._actions, self._hooks), dict[str, list[Document]]()
        for file, document in self._project.tests.items():
            if converted := writer.convert(file, document):
                tests.setdefault(identifier(Path(file).stem.removeprefix("test_")), []).extend(converted)
        return tests

    def _report_the_rest(self) -> None:
        project, report = self._project, self._report
        self._hooks.report()
        if "action_session_start" in self._domain.actions:
            report.add('Running action_session_start unasked. Have your backend call bot.start("/session_start").')
        unused = (name for name in self._domain.responses if name not in self._responses.used)
        report.add_names("Responses that nothing imported says. A hook may return their texts", unused)
        for kind, known in (("intents", ("use_entities", "ignore_entities")), ("entities", ("roles",))):
            for name, options in project.section(kind).items():
                report.add_other_keys(f"'{name}' under '{kind}'", mapping(options), known)
        for file, document in project.documents.items():
            report.add_other_keys(file, document, (*_FILE_KEYS, *_TRAINING_KEYS))
        report.add_names("Files that are not YAML", project.unread)
        trained = (key for key in _TRAINING_KEYS if project.items(key))
        report.add_names("How Rasa trains, as the bot trains its own model", trained)
