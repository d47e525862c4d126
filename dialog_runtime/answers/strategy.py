"""A strategy, ready to run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dialog_runtime.answers.answers import Answer, CallHook, HandOn, Steer
from dialog_runtime.answers.query import Query
from dialog_runtime.answers.templates import Expression, Template
from dialog_runtime.config.nodes import Place
from dialog_runtime.config.specs import Control
from dialog_runtime.errors import DialogError
from dialog_runtime.sessions.session import Choice
from dialog_runtime.turn import Turn, log


@dataclass(frozen=True, kw_only=True)
class Case:
    answer: Answer | HandOn | Steer
    condition: Expression | None = None
    buttons: tuple[tuple[Expression, Choice], ...] = ()
    """Each label's template, and what pressing it does."""
    data: Callable[[Turn], dict[str, Any]] | None = None

    def attach(self, turn: Turn) -> None:
        """Add the buttons and the data. The answer has been given by now, so a failure here must not disown it."""
        try:
            for label, choice in self.buttons:
                if text := label.value(turn):
                    turn.session.choices.append(choice._replace(label=text.strip()))
            if self.data:
                turn.data.update(self.data(turn))
        except DialogError as error:
            log.error("%s", error, exc_info=error.__cause__)


@dataclass(kw_only=True, eq=False)
class Strategy:
    name: str
    place: Place | None
    cases: tuple[Case, ...]
    requirements: tuple[tuple[str, ...], ...] = ()
    """Of each, one slot or row must be known."""
    need: tuple[str, ...] = ()
    """All the names in `requirements`."""
    confirm: Template | None = None
    clears: tuple[str, ...] = ()
    """The slots to unset when it ends."""
    slots: tuple[str, ...] = ()
    """The slots that it, or a strategy that it hands on to, needs or queries with."""
    rows: frozenset[str] = frozenset()
    """The rows that it, or a strategy that it hands on to, needs."""
    reach: frozenset[str] = frozenset()
    """Its `slots`, and those of the searches that find its `rows`."""
    is_wired: bool = True
    """False if it only gives learned replies."""
    is_small_talk: bool = False
    """A stock greeting or the like, which gives way to a request in the same message."""
    searches: bool = False
    commits: bool = False
    """Whether it asks for a yes or writes to the database."""
    controls: tuple[Control, ...] = ()
    examples: tuple[str, ...] = ()

    @cached_property
    def only_talks(self) -> bool:
        """Whether it needs nothing and leaves nothing behind, and so can do without a form."""
        calls_hook = any(isinstance(case.answer, CallHook) for case in self.cases)
        return not (self.requirements or self.searches or self.commits or calls_hook)

    def case_for(self, turn: Turn) -> Case | None:
        for case in self.cases:
            if case.condition is None or case.condition.value(turn):
                return case
        return None


@dataclass
class Playbook:
    """All the strategies of a bot."""

    by_name: dict[str, Strategy] = field(default_factory=dict)
    by_category: dict[str, Strategy] = field(default_factory=dict)
    fallback: Strategy | None = None
    providers: dict[str, list[Strategy]] = field(default_factory=dict)
    """The strategies that remember each row."""
    queries: dict[str, Query] = field(default_factory=dict)
    questions: dict[str, Template] = field(default_factory=dict)
    """The `ask` of each slot that has one."""
    handoff: Strategy | None = None
    reads_act: Place | None = None

    @cached_property
    def with_needs(self) -> list[Strategy]:
        return [strategy for strategy in self.by_name.values() if strategy.need]

    def link(self) -> None:
        """Work out what each strategy has a use for through the others."""
        for strategies in self.providers.values():
            strategies.sort(key=lambda strategy: strategy.commits)  # A missing row is looked up before it is written.
        for strategy in self.by_name.values():
            family = self._reachable(strategy, self._handed_on)
            strategy.slots = tuple(dict.fromkeys(slot for one in family for slot in one.slots))
            strategy.rows = frozenset(name for one in family for name in one.need if name in self.providers)
        for strategy in self.by_name.values():
            strategy.reach = frozenset(slot for one in self._reachable(strategy, self._finders) for slot in one.slots)

    def waits_for_itself(self, strategy: Strategy) -> bool:
        def awaited(one: Strategy) -> list[Strategy]:
            return [self.providers[name][0] for name in one.need if name in self.providers]

        return any(strategy in self._reachable(finder, awaited) for finder in awaited(strategy))

    def _handed_on(self, strategy: Strategy) -> list[Strategy]:
        names = [case.answer.strategy for case in strategy.cases if isinstance(case.answer, HandOn)]
        return [self.by_name[name] for name in names if name in self.by_name]

    def _finders(self, strategy: Strategy) -> list[Strategy]:
        return [self.providers[row][0] for row in strategy.rows]

    @staticmethod
    def _reachable(start: Strategy, following: Callable[[Strategy], list[Strategy]]) -> list[Strategy]:
        found = [start]
        for strategy in found:
            found += [one for one in dict.fromkeys(following(strategy)) if one not in found]
        return found
