"""The hooks.py that stands in for a project's custom actions."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dialog_runtime.hooks import HOOKS_FILE
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.project import identifier

_HEADER = '''\
"""The project's custom actions. Until you port one, its turns get the bot's error reply."""

from dialog_runtime import HookCall, HookResult
'''
_FUNCTIONS = {
    "action": '''

def {name}(call: HookCall) -> HookResult | str | None:
    """Read `call.slots`. Return what to say, or a HookResult with slots to set and buttons."""
    raise NotImplementedError("Port this action from the Rasa project.")
''',
    "question": '''

def {name}(call: HookCall) -> HookResult | str | None:
    """Return the question. With None, the slot's own `ask` is said."""
    return None
''',
    "validator": '''

def {name}(call: HookCall) -> str | None:
    """Return None to accept the slot's value in `call.slots`, or the text that refuses it."""
    raise NotImplementedError("Port this check from the Rasa project.")
''',
}


class Stub(NamedTuple):
    kind: Literal["action", "question", "validator"]
    actions: dict[str, None]
    """Those of the project for which it stands."""


class Hooks:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self.stubs: dict[str, Stub] = {}

    def action(self, action: str) -> str:
        return self._add(hook_name(action), "action", action)

    def question(self, action: str) -> str:
        return self._add(hook_name(action), "question", action)

    def validator(self, slot: str, action: str) -> str:
        return self._add(f"validate_{self._domain.slots[slot].name}", "validator", action)

    def validated(self, action: str, slots: Sequence[str]) -> list[str]:
        """The slots for which a validation action has a method. All of them, unless its code shows which."""
        code = self._domain.project.code
        methods = {name for source in code for name in re.findall(r"\bdef validate_(\w+)", source)}
        is_known = any(re.search(rf"""["']{re.escape(action)}["']""", source) for source in code)
        return [slot for slot in slots if identifier(slot) in methods or not is_known]

    def source(self) -> str:
        return _HEADER + "".join(_FUNCTIONS[stub.kind].format(name=name) for name, stub in self.stubs.items())

    def report(self) -> None:
        report, stubs = self._domain.report, self.stubs
        ported = [action for stub in stubs.values() for action in stub.actions]
        actions = (action for stub in stubs.values() if stub.kind != "validator" for action in stub.actions)
        report.add_names(f"The code of these actions. Port each to its function in {HOOKS_FILE}", actions)
        for action in dict.fromkeys(one for stub in stubs.values() if stub.kind == "validator" for one in stub.actions):
            report.add_names(
                f"The code of '{action}'. A check here only accepts or refuses, so move to an action whatever sets "
                f"slots or changes the questions. Port the checks to these functions in {HOOKS_FILE}",
                (name for name, stub in stubs.items() if action in stub.actions),
            )
        report.add_names(
            "Actions that nothing imported runs", (one for one in self._domain.actions if one not in ported)
        )

    def _add(self, name: str, kind: Literal["action", "question", "validator"], action: str) -> str:
        self.stubs.setdefault(name, Stub(kind, {})).actions[action] = None
        return name


def hook_name(action: str) -> str:
    """A function of hooks.py whose name begins with an underscore is no hook."""
    name = identifier(action)
    return f"action{name}" if name.startswith("_") else name
