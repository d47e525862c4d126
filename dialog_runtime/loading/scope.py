"""The names that a bot's templates and queries may use, and compiling against them."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from dialog_runtime.answers.query import Parameter
from dialog_runtime.answers.templates import Expression, Template
from dialog_runtime.answers.variables import RESERVED_NAMES
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.nodes import Place, Text
from dialog_runtime.dialogue import flows
from dialog_runtime.dialogue.flows import PREVIOUS
from dialog_runtime.errors import suggest

if TYPE_CHECKING:
    from dialog_runtime.answers.jinja import Sandbox

_JINJA_MARK = re.compile(r"\{[{%#]")
_SINGLE_BRACES = re.compile(r"(?<!\{)\{([\w.]+)\}(?!\})")


class Scope:
    """Compiles templates and parameters against a bot's names. Mistakes are added to the folder's problems."""

    def __init__(self, folder: BotFolder) -> None:
        self.folder = folder
        self.slots = folder.settings.slots
        self.groups = {name.partition(".")[0] for name in self.slots if "." in name}
        self.rows = list(dict.fromkeys(step.rows.remember for step in folder.steps if step.rows.remember))
        self._titles = {name: str(spec.title) for spec in folder.strategies for name in (spec.title, *spec.category)}
        self._spoiled = {problem.partition(": ")[0].rpartition(":")[0] for problem in folder.problems}
        self.reads_act: Place | None = None
        self._sql_names = {name.replace(".", "_"): str(name) for name in self.slots}
        self._check_names()

    def report(self, place: Place, problem: str) -> None:
        self.folder.problems.append(f"{place}: {problem}")

    def is_spoiled(self, place: Place) -> bool:
        """Whether the file had a mistake when it was read, from which further complaints would likely follow."""
        return str(place.path) in self._spoiled

    def title(self, name: Text) -> str:
        """The title of the strategy that has this name or category."""
        if name not in self._titles:
            self.report(name.place, f"there is no strategy '{name}'. {suggest(name, self._titles)}")
        return self._titles.get(name, "")

    def reads(self, template: flows.Template) -> frozenset[str]:
        """The names in a template, with the slots of each group."""
        return template.names.union(str(slot) for slot in self.slots if slot.partition(".")[0] in template.names)

    def orders_with(self, option: str) -> list[str]:
        return [str(name) for name, spec in self.slots.items() if option in spec.options]

    def check_slots(self, names: Iterable[Text]) -> None:
        for name in names:
            if name not in self.slots:
                self.report(name.place, f"'{name}' is not a slot. {suggest(name, self.slots)}")

    def template(self, variants: Iterable[Text], name: str, extra: Collection[str] | None = ()) -> Template | None:
        compiled = [self.expression(variant, extra) for variant in variants]
        return Template(compiled, name) if compiled else None

    def expression(self, source: Text, extra: Collection[str] | None = (), *, is_condition: bool = False) -> Expression:
        """`extra` lists further names that will be there, or is None if they can't be known yet."""
        known = {*self.slots, *self.groups, *self.rows, *RESERVED_NAMES, PREVIOUS, *(extra or ())}
        for name in _SINGLE_BRACES.findall(source):
            if name.partition(".")[0] in known:
                self.report(source.place, f"'{{{name}}}' would be printed as it stands. Write '{{{{ {name} }}}}'.")
        if not is_condition and not _JINJA_MARK.search(source):
            return Expression(source)
        try:
            render, names = self._sandbox.compiled(source, is_condition=is_condition)
        except ValueError as error:
            advice = "Write it without braces, as in: people > 8" if is_condition else "Check its {{ }} and {% %}."
            self.report(source.place, f"this is not valid Jinja ({error}). {advice}")
            return Expression(source)
        for name in sorted(names - known) if extra is not None else ():
            self.report(source.place, f"'{name}' is not a slot or a remembered row. {suggest(name, known)}")
        if "act" in names:
            self.reads_act = source.place
        return Expression(source, render, frozenset(names))

    def parameter(self, name: str, place: Place) -> Parameter:
        if name in self._sql_names:
            slot = Text(self._sql_names[name])
            return Parameter("slot", str(slot), waivable=not self.slots[slot].is_identifier)
        for order, spec in self.slots.items():
            part = name.removeprefix(f"{order.replace('.', '_')}_")
            if spec.is_order and part != name and part in ("item", "count", *spec.options):
                return Parameter("line", str(order), part)
        if name == "write_key":
            return Parameter("key")
        for owner in sorted([*self.rows, "context"], key=len, reverse=True):
            if name.startswith(f"{owner}_"):
                return Parameter("context" if owner == "context" else "row", str(owner), name[len(owner) + 1 :])
        if name.startswith(f"{PREVIOUS}_"):
            return Parameter("previous", column=name.removeprefix(f"{PREVIOUS}_"))
        self.report(
            place, f"':{name}' is not a slot, nor a row's column as in :place_name. {suggest(name, self._sql_names)}"
        )
        return Parameter("slot", name)

    def _check_names(self) -> None:
        for name in [*self.slots, *self.rows]:
            if name.partition(".")[0] in RESERVED_NAMES:
                self.report(name.place, f"'{name}' is a reserved name. Choose another.")
        for name in self.slots:
            if name in self.groups or self._sql_names[name.replace(".", "_")] != name:
                self.report(name.place, f"'{name}' clashes with a grouped slot's name. Rename one of them.")
        for name in self.rows:
            if name in self.slots or name in self.groups:
                self.report(name.place, f"'{name}' names both a slot and a remembered row. Rename one of them.")
            elif not name.isidentifier():
                self.report(name.place, f"'{name}' can't name a row. Use one word.")

    @cached_property
    def _sandbox(self) -> "Sandbox":
        from dialog_runtime.answers.jinja import Sandbox

        return Sandbox(self.folder.language, self.folder.settings.language)
