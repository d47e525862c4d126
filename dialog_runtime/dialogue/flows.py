"""Flows: what every strategy file compiles to.

A flow is a list of steps, run from the first. A branch skips ahead by an offset, and only `Await` goes back.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import SlotSpec, SlotValue
from dialog_runtime.config.specs import Control

FALLBACK = "<fallback>"
"""The name of the flow for turns that were not understood."""

OF_OWN_TASK = ("abandon", "resume", "fallback")
"""The controls that are ordinary steps of a task, and nothing that a user asks for."""


class Template(Protocol):
    """Something to say, or a condition. Only a `Speaker` looks inside."""

    @property
    def names(self) -> frozenset[str]:
        """The slots, rows and other variables that it reads."""


@dataclass(kw_only=True, eq=False)
class Step:
    place: Place | None
    reads: frozenset[str] = frozenset()
    """The slots and rows that the step rests on. When the user changes one, the step is taken again."""


@dataclass(kw_only=True, eq=False)
class Collect(Step):
    """Goes on once one of the names is known. It asks for the first, or if that is a row, searches for it."""

    names: tuple[str, ...]
    is_optional: bool = False
    only_if_open: bool = False
    """Asks only if the user has said "any", which would let a write touch rows that nobody meant."""
    question_steps: int = 0
    """How many of the following steps are its own question. The last of them is an `Await`."""


@dataclass(kw_only=True, eq=False)
class Await(Step):
    """Ends the question of a `Collect`, and goes back to that step to wait."""

    offset: int


@dataclass(kw_only=True, eq=False)
class Assign(Step):
    values: Mapping[str, SlotValue | None]


@dataclass(kw_only=True, eq=False)
class Expect(Step):
    """For the next message alone, has other flows stand in for those of some categories."""

    flows: Mapping[str, str]
    waits: bool = False


@dataclass(kw_only=True, eq=False)
class Confirm(Step):
    question: Template
    wording: tuple[str, ...] = ()


class Option(NamedTuple):
    offset: int
    agrees: bool | None = None
    """True for the yes of a question, and False for its no."""
    label: Template | None = None
    slots: dict[str, str] | None = None


@dataclass(kw_only=True, eq=False)
class Ask(Step):
    """A question whose answer chooses the way on."""

    question: Template
    options: tuple[Option, ...]
    is_consent: bool = False
    """Whether a yes leads to a hook or a write with no confirmation between."""
    yes_slots: frozenset[str] = frozenset()
    """What a yes goes on to ask for. Giving one of these at once is a yes too."""


@dataclass(kw_only=True, eq=False)
class Branch(Step):
    cases: tuple[tuple[Template | None, int], ...]
    """Each condition with its offset. The last has none, and always holds."""


@dataclass(kw_only=True, eq=False)
class Answer(Step):
    extras: Template | None = None
    """Its buttons and data."""


@dataclass(kw_only=True, eq=False)
class Say(Answer):
    template: Template | None
    """None if only the fallback is left to say."""
    is_learned: bool = False


@dataclass(kw_only=True, eq=False)
class Send(Answer):
    """Data with no words."""


@dataclass(kw_only=True, eq=False)
class Act(Answer):
    """Runs a query or calls a hook."""

    name: str
    kind: str
    """database or hook."""
    action: object
    """For the driver."""
    outline: str
    """The SQL, or the hook's name."""
    writes: bool = False
    """A hook may write too, but that is known only from the yes before it."""
    once: bool = False
    template: Template | None = None
    empty: Template | None = None
    gives_rows: bool = False
    remember: str | None = None
    fills: Mapping[str, str] = field(default_factory=dict)
    depends_on: list[str] = field(default_factory=list)
    """The slots and rows with which its rows go stale."""
    identifiers: tuple[str, ...] = ()
    """The slots to ask for again if it finds nothing."""
    ends_if_empty: bool = True


@dataclass(kw_only=True, eq=False)
class Steering(Answer):
    control: Control
    template: Template | None = None


@dataclass(kw_only=True, eq=False)
class Call(Answer):
    flow: str


@dataclass(kw_only=True, eq=False)
class Flow:
    name: str
    steps: tuple[Step, ...]
    place: Place | None = None
    label: str | None = None
    """What to call it in a question. None for a discovered category, whose name would tell a user nothing."""
    examples: tuple[str, ...] = ()
    version: str = ""
    """Differs after an edit that would make a stored position mean another step."""
    keep: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    afresh: bool = False
    definite: bool = False
    """Whether a slot may not be left open. That is so for any flow that `commits`."""
    marked: frozenset[str] = frozenset()
    """The slots that the examples of its category mark."""
    change: str | None = None
    cancel: str | None = None
    is_wired: bool = True
    """False if it only gives learned replies, or falls back."""
    is_small_talk: bool = False

    # The rest follows from the steps of all flows. See `linking`.
    need: tuple[str, ...] = ()
    """The slots and rows that it collects itself."""
    clears: tuple[str, ...] = ()
    """The slots to unset when it ends."""
    confirms: bool = False
    searches: bool = False
    commits: bool = False
    """Whether it asks for a yes or writes to the database."""
    controls: tuple[Control, ...] = ()
    takes_charge: bool = False
    """Whether it decides for itself what becomes of a task that it interrupts."""
    only_routes: bool = False
    """Whether it only chooses another flow by the message, and so has nothing to come back to."""
    own_slots: frozenset[str] = frozenset()
    """What its own steps collect or read."""
    slots: tuple[str, ...] = ()
    """What it, or a flow that it calls, collects or queries with."""
    rows: frozenset[str] = frozenset()
    """The rows that it, or a flow that it calls, needs."""
    reach: frozenset[str] = frozenset()
    """Its `slots`, and those of the searches that find its `rows`."""
    uses: frozenset[str] = frozenset()
    """Its `reach`, and every other slot that a message to it may sensibly give."""
    sees_all_slots: bool = False
    """Whether it may read slots that its file doesn't name, as a hook can."""
    acts: bool = False
    """Whether it, or a flow that it calls, runs a query or a hook."""
    leads_to_commit: bool = False
    only_talks: bool = False
    """Whether it asks nothing and does nothing, with all that it calls."""

    def is_like(self, other: "Flow") -> bool:
        """Whether the two work on much the same values, as finding a bus and buying its ticket do."""
        ours, theirs = (flow.reach if flow.only_routes else flow.own_slots for flow in (self, other))
        return len(ours & theirs) > 1

    @property
    def wordings(self) -> tuple[str, ...]:
        """The author's own words for it."""
        return self.name.replace("_", " "), *self.examples


@dataclass
class Flows:
    """All the flows of a bot."""

    slots: Mapping[str, SlotSpec]
    by_name: dict[str, Flow] = field(default_factory=dict)
    by_category: dict[str, Flow] = field(default_factory=dict)
    questions: dict[str, Template] = field(default_factory=dict)
    """The `ask` of each slot that has one."""
    validators: dict[str, object] = field(default_factory=dict)
    """For the driver: the `validate` hook of each slot that has one."""
    handoff: Flow | None = None
    reads_act: Place | None = None

    # See `linking`.
    providers: dict[str, list[Flow]] = field(default_factory=dict)
    """The flows that remember each row, those that only search first."""
    actions: dict[str, Act] = field(default_factory=dict)
    follow_ups: dict[str, list[Flow]] = field(default_factory=dict)
    """For each flow that changes or cancels finished tasks, the flows of those tasks."""
    sensitive: frozenset[str] = frozenset()
    unused: frozenset[str] = frozenset()
    """The slots that no flow has a use for, which only the caller reads."""
    order_of: dict[str, str] = field(default_factory=dict)
    """For each slot that is an option of an order's lines, the slot of that order."""
