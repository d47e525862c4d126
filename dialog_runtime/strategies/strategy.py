"""A strategy, ready to run."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from dialog_runtime.config.nodes import Place
from dialog_runtime.dialogue.turn import Turn
from dialog_runtime.sessions.session import Choice
from dialog_runtime.strategies.answers import Answer, HandOn, Steer
from dialog_runtime.strategies.query import Query
from dialog_runtime.strategies.templates import Expression, Template


@dataclass(frozen=True, kw_only=True)
class Case:
    answer: Answer | HandOn | Steer
    condition: Expression | None = None
    buttons: tuple[tuple[Expression, Choice], ...] = ()
    """Each label's template, and what pressing it does."""
    data: Callable[[Turn], dict[str, Any]] | None = None

    def attach(self, turn: Turn) -> None:
        """Add the buttons and the data to the reply."""
        for label, choice in self.buttons:
            if text := label.value(turn):
                turn.session.choices.append(choice._replace(label=text))
        if self.data:
            turn.data.update(self.data(turn))


@dataclass(frozen=True, kw_only=True, eq=False)
class Strategy:
    name: str
    place: Place | None
    cases: tuple[Case, ...]
    need: tuple[str, ...] = ()
    confirm: Template | None = None
    clears: tuple[str, ...] = ()
    """The slots to unset when it ends."""
    slots: tuple[str, ...] = ()
    """The slots that it needs or that its queries read."""
    is_wired: bool = True
    """False if it only gives learned replies."""
    searches: bool = False
    acts: bool = False
    """Whether it may change something outside the conversation."""
    steers: bool = False
    """Whether it cancels, hands off or the like."""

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
    may_block: bool = False
    """Whether any turn can call a hook or the database."""
