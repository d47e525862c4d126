"""From a Rasa project to a bot folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from dialog_runtime.config.folder import SETTINGS_FILE, STRATEGIES
from dialog_runtime.errors import InputError
from dialog_runtime.hooks import HOOKS_FILE
from dialog_runtime.tools.rasa.nlu import read_nlu
from dialog_runtime.tools.rasa.project import Document, Project, identifier, listed, names
from dialog_runtime.tools.rasa.responses import Responses
from dialog_runtime.tools.rasa.rules import Actions, read_rules
from dialog_runtime.tools.rasa.slots import convert_slots, required_slots, slot_name
from dialog_runtime.tools.starter import write_new_bot

REPORT_FILE = "NOT_IMPORTED.md"

_FALLBACK_INTENTS = ("nlu_fallback", "out_of_scope")
_CONTROLS = {"action_restart": "start_over", "action_session_start": "start_over", "action_deactivate_loop": "cancel"}
_HOOKS_HEADER = '''\
"""The project's custom actions. Until you port one, its turns get the bot's error reply."""

from dialog_runtime import HookCall
'''
_HOOK = '''

def {name}(call: HookCall) -> str | None:
    """Read `call.slots`. Return what to say, or None for the strategy's template."""
    raise NotImplementedError("Port this action from the Rasa project.")
'''


class Imported(NamedTuple):
    strategies: int
    slots: int
    left_out: list[str]


def import_project(project: Path, bot: Path) -> Imported:
    """Write the files of a bot that is ready to train. Raises `InputError`."""
    importer = _Importer(Project(project))
    strategies, settings = importer.strategies(), importer.settings()
    left_out = importer.left_out()
    files = {
        SETTINGS_FILE: _yaml(settings),
        **{f"{STRATEGIES}/{name}.yaml": _yaml(one) for name, one in strategies.items()},
    }
    if importer.hooks:
        files[HOOKS_FILE] = _HOOKS_HEADER + "".join(_HOOK.format(name=name) for name in importer.hooks)
    if left_out:
        files[REPORT_FILE] = "# Not carried over from Rasa\n\n" + "".join(f"- {line}\n" for line in left_out)
    write_new_bot(bot, files)
    return Imported(len(strategies), len(settings.get("slots", ())), left_out)


def _yaml(document: Document) -> str:
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, width=120)


class _Importer:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._notes: list[str] = []
        self._nlu = nlu = read_nlu(project.documents)
        self._forms = project.section("forms")
        self._slots = convert_slots(project, nlu, self._notes)
        self._rules = read_rules(project, self._notes)
        # An intent with no examples can still be a button's payload.
        intents = dict.fromkeys([*nlu.examples, *(name for name in self._rules.by_intent if not self._is_prefix(name))])
        self._intents = [name for name in intents if name not in _FALLBACK_INTENTS]
        answered = [name for name in self._intents if self._rule_name(name) in self._rules.by_intent]
        self._responses = Responses(project, self._slots, answered, self._notes)
        self._started_forms: dict[str, Document] = {}
        self.hooks: dict[str, None] = {}

    def strategies(self) -> dict[str, Document]:
        strategies: dict[str, Document] = {}
        taken: dict[str, str] = {}
        for intent in self._intents:
            name, examples = identifier(intent), list(dict.fromkeys(self._nlu.examples.get(intent, ())))
            if (first := taken.setdefault(name.casefold(), intent)) != intent:
                raise InputError(f"The intents '{first}' and '{intent}' would share a file. Rename one of them.")
            if not (answer := self._answer_to(intent)):
                self._notes.append(f"An answer to '{intent}': no rule gives one, so outside a form the bot falls back.")
            head = {"category": name, "examples": examples} if examples else {"name": name}
            strategies[name] = head | (answer or {"retrieval": {}})
        return strategies | self._started_forms

    def settings(self) -> Document:
        settings: Document = {"language": next(iter(self._project.items("language")), "en")}
        if self._slots:
            settings["slots"] = {slot_name(name): slot | self._question(name) for name, slot in self._slots.items()}
        default = self._responses.answer(["utter_default"]) if "utter_default" in self._responses else {}
        fallback = next(filter(None, map(self._answer_to, _FALLBACK_INTENTS)), default)
        if examples := [text for intent in _FALLBACK_INTENTS for text in self._nlu.examples.get(intent, ())]:
            fallback = {**fallback, "examples": examples}
        if fallback:
            settings["fallback"] = {key: value for key, value in fallback.items() if key != "need"}
        with suppress(ValueError, TypeError):
            if (minutes := float(self._project.section("session_config").get("session_expiration_time", 0))) > 0:
                settings["sessions"] = {"idle_s": round(minutes * 60)}
        return settings

    def left_out(self) -> list[str]:
        project = self._project
        unused = [name for name in names(project.items("actions")) if identifier(name) not in self.hooks]
        lines = [
            *(
                f"The code of the action '{name}'. Port it to the function of that name in {HOOKS_FILE}."
                for name in self.hooks
            ),
            *(f"The action '{name}', which no imported rule runs." for name in unused if name not in self._responses),
            *self._notes,
            *(f"The response '{name}', which no imported rule says." for name in self._responses.unused()),
        ]
        if project.items("pipeline") or project.items("policies"):
            lines.append("The pipeline and policies of config.yml. The bot trains its own model.")
        return list(dict.fromkeys(lines))

    def _is_prefix(self, intent: str) -> bool:
        return any(name.startswith(f"{intent}/") for name in self._nlu.examples)

    def _rule_name(self, intent: str) -> str:
        """A retrieval intent, as `faq/hours`, shares the rule of `faq`."""
        return intent if intent in self._rules.by_intent else intent.partition("/")[0]

    def _answer_to(self, intent: str) -> Document:
        group = self._rule_name(intent)
        cases, otherwise = [], {}
        for actions, slots in self._rules.by_intent.get(group, ()):
            actions = tuple(
                f"utter_{intent}" if name in (f"utter_{group}", f"respond_{group}") else name for name in actions
            )
            if not slots:
                otherwise = self._answer(actions)
            elif (when := self._responses.condition(slots)) and (answer := self._answer(actions, as_case=True)):
                cases += [case | {"when": f"{when} and {case['when']}"} for case in answer.pop("cases", ())]
                cases += [{"when": when, **answer}] * bool(answer)
            else:
                self._notes.append(f"A rule for '{intent}', whose condition reads no known slot.")
        if cases and "need" in otherwise:
            otherwise = {"run": self._form_strategy(f"{identifier(intent)}_form", otherwise)}
        cases += otherwise.pop("cases", ())
        return {"cases": cases, **otherwise} if cases else otherwise

    def _answer(self, actions: Actions, *, as_case: bool = False) -> Document:
        if form := next((name for name in actions if name in self._forms), None):
            if before := actions[: actions.index(form)]:
                self._notes.append(f"{', '.join(before)} before the form '{form}'.")
            after = self._rules.after_form.get(form) or actions[actions.index(form) + 1 :]
            submit = self._answer(tuple(name for name in after if name not in self._forms) or (f"submit_{form}",))
            need = [slot_name(name) for name in required_slots(self._forms[form]) if name in self._slots]
            answer = {"need": need, **submit}
            return {"run": self._form_strategy(identifier(form), answer)} if as_case else answer
        actions = tuple("utter_default" if name == "action_default_fallback" else name for name in actions)
        answer = self._responses.answer([name for name in actions if name in self._responses])
        others = [name for name in actions if name not in self._responses and not name.startswith("utter_")]
        self._notes += [f"'{name}' after '{others[0]}'. One hook can do both." for name in others[1:]]
        if not others:
            return answer
        action = {"control": _CONTROLS[others[0]]} if others[0] in _CONTROLS else {"hook": identifier(others[0])}
        self.hooks.update(dict.fromkeys(listed(action.get("hook"))))
        # A case that said "done" without the action would report what never happened.
        cases = [case | action for case in answer.pop("cases", ())]
        return {"cases": cases, **action, **answer} if cases else action | answer

    def _form_strategy(self, name: str, answer: Document) -> str:
        self._started_forms[name] = {"name": name, **answer}
        return name

    def _question(self, slot: str) -> Document:
        candidates = [*(f"utter_ask_{form}_{slot}" for form in self._forms), f"utter_ask_{slot}"]
        if not (name := next((name for name in candidates if name in self._responses), None)):
            return {}
        answer = self._responses.answer([name])
        variants = listed(answer.get("template"))
        offers_values = "buttons" in answer and "values" in self._slots[slot]
        if len(variants) > 1 or answer.keys() - {"template", *["buttons"] * offers_values}:
            self._notes.append(f"All of '{name}' but its first text.")
        return {"ask": variants[0], **({"buttons": True} if offers_values else {})} if variants else {}
