"""Flows: what every strategy file compiles to.

A flow is a list of steps, run from the first. A branch skips ahead by an offset, and only `Await` goes back.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from msgspec import Struct

from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import SlotSpec, SlotValue
from dialog_runtime.config.specs import Control

FALLBACK = "<fallback>"
"""The name of the flow for turns that were not understood."""

PREVIOUS = "previous"
"""The name under which a flow sees the finished task that it changes or cancels."""

OF_OWN_TASK = ("abandon", "resume", "fallback")
"""The controls that only a strategy's steps can give. A user can't ask for them."""


class Template(Protocol):
    """Something to say, or a condition. Only a `Speaker` looks inside."""

    @property
    def names(self) -> frozenset[str]:
        """The slots, rows and other variables that it reads."""


class Step(Struct, kw_only=True, eq=False):
    place: Place | None
    reads: frozenset[str] = frozenset()
    """The slots and rows that the step rests on. When the user changes one, the step is taken again."""


class Collect(Step, kw_only=True):
    """Waits until one of `names` is known. It asks for the first or, if that is a row, searches for it."""

    names: tuple[str, ...]
    is_optional: bool = False
    only_if_open: bool = False
    """Asks only if the user has said "any", which would let a write touch rows that nobody meant."""
    question_steps: int = 0
    """How many of the following steps are its own question. The last of them is an `Await`."""


class Await(Step, kw_only=True):
    """Ends the question of a `Collect`, and goes back to that step to wait."""

    offset: int


class Assign(Step, kw_only=True):
    values: Mapping[str, SlotValue | None]


class Expect(Step, kw_only=True):
    """Routes the next message: for that one alone, `flows` maps the usual flow of a category to one that stands in."""

    flows: Mapping[str, str]
    waits: bool = False


class Confirm(Step, kw_only=True):
    question: Template
    wording: tuple[str, ...] = ()


class Option(NamedTuple):
    offset: int
    agrees: bool | None = None
    """True for the yes of a question, and False for its no."""
    label: Template | None = None
    slots: dict[str, str] | None = None


class Ask(Step, kw_only=True):
    """A question whose answer chooses the steps that follow."""

    question: Template
    options: tuple[Option, ...]
    is_consent: bool = False
    """Whether a yes leads to a hook or a write with no confirmation between."""
    yes_slots: frozenset[str] = frozenset()
    """The slots that the steps after a yes ask for. Answering with a value for one counts as a yes."""


class Branch(Step, kw_only=True):
    cases: tuple[tuple[Template | None, int], ...]
    """Each condition with its offset. The last has none, and always holds."""


class Answer(Step, kw_only=True):
    extras: Template | None = None
    """The answer's buttons and data."""


class Say(Answer, kw_only=True):
    template: Template | None
    """None if the strategy has no answer here, so that the turn falls back."""
    is_learned: bool = False


class Send(Answer, kw_only=True):
    """Data with no words."""


class Act(Answer, kw_only=True):
    """Runs a query or calls a hook."""

    name: str
    kind: str
    """Either "database" or "hook"."""
    action: object
    """The query or hook itself. Only the driver looks inside."""
    outline: str
    """The SQL, or the hook's name."""
    writes: bool = False
    """Whether it is a query that writes. A hook is taken for a write only if the user has just agreed to it."""
    once: bool = False
    template: Template | None = None
    empty: Template | None = None
    gives_rows: bool = False
    remember: str | None = None
    fills: Mapping[str, str] = {}
    depends_on: list[str] = []
    """The slots and rows whose change drops the rows that it found."""
    identifiers: tuple[str, ...] = ()
    """The slots to ask for again if it finds nothing."""
    ends_if_empty: bool = True


class Steering(Answer, kw_only=True):
    control: Control
    template: Template | None = None


class Call(Answer, kw_only=True):
    flow: str


class Flow(Struct, kw_only=True, eq=False):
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
    """Whether "any" is refused as a slot's value. That is so for any flow that `commits`."""
    marked: frozenset[str] = frozenset()
    """The slots that the examples of its category mark."""
    change: str | None = None
    cancel: str | None = None
    is_wired: bool = True
    """Whether an author has set it up. False if it only gives learned replies, or falls back."""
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
    """Whether it, and every flow that it calls, asks no question and runs no query or hook."""

    def is_like(self, other: "Flow") -> bool:
        """Whether the two work on much the same values, as finding a bus and buying its ticket do."""
        ours, theirs = (flow.reach if flow.only_routes else flow.own_slots for flow in (self, other))
        return len(ours & theirs) > 1

    @property
    def wordings(self) -> tuple[str, ...]:
        """The author's own words for the flow: its name and its examples."""
        return self.name.replace("_", " "), *self.examples


class Flows(Struct):
    """All the flows of a bot."""

    slots: Mapping[str, SlotSpec]
    by_name: dict[str, Flow] = {}
    by_category: dict[str, Flow] = {}
    questions: dict[str, Template] = {}
    """The `ask` of each slot that has one."""
    validators: dict[str, object] = {}
    """For the driver: the `validate` hook of each slot that has one."""
    handoff: Flow | None = None
    reads_act: Place | None = None

    # See `linking`.
    providers: dict[str, list[Flow]] = {}
    """For each row, the flows that can find it. Those that commit to nothing come first."""
    actions: dict[str, Act] = {}
    follow_ups: dict[str, list[Flow]] = {}
    """For each flow that changes or cancels finished tasks, the flows of those tasks."""
    sensitive: frozenset[str] = frozenset()
    unused: frozenset[str] = frozenset()
    """The slots that no flow has a use for, which only the caller reads."""
    order_of: dict[str, str] = {}
    """For each slot that is an option of an order's lines, the slot of that order."""
