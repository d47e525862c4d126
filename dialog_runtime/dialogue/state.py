"""Where a conversation stands. All of it is plain data, which only `apply` and `advance` change."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from dialog_runtime.config.slot_spec import DONT_CARE, SlotValue, Value
from dialog_runtime.database.rows import Row, Rows

MAX_EXCLUDED = 50

Waiting = Literal["slot", "confirmation", "option", "change", "terms"]
"""What a frame waits for. With `change`, to hear what to change; with `terms`, for new terms of a failed search."""


class Result(Struct):
    """What a query or a hook found, and which row the conversation is about."""

    found: Rows
    lookup: str | None
    """The name of the step that searched. None for what a write returned."""
    depends_on: list[str]
    """Slots and other results. When one of them changes, this one is dropped."""
    chosen: int = 0

    @property
    def row(self) -> Row:
        return self.found.rows[self.chosen]


class Finished(Struct):
    """A task that has been done, as the flows that change and cancel it need to know it."""

    flow: str
    slots: dict[str, SlotValue]
    results: dict[str, Result]
    values: Row
    """What its hook or its write returned."""


class Frame(Struct):
    """A flow that has been started. A task is a frame together with those that it has called."""

    flow: str
    version: str
    is_called: bool = False
    """Whether the frame below it is waiting for it to end."""
    step: int = 0
    passed: dict[int, int] = {}
    """For each step that needn't be taken again, the one that came after it."""
    settled: int = 0
    """The steps before this one have led to a write, so no change reopens them."""

    waiting: Waiting | None = None
    slot: str | None = None
    was_heard: bool = True
    """False if the user was told something else in place of the question, so that a yes can't be to it."""
    follows_yes: bool = False
    """Whether the message that led to the question was itself a yes."""
    misunderstood: int = 0
    interrupted: int = 0
    failed_lookups: int = 0

    consent: Literal["confirm", "ask"] | None = None
    """The kind of step at which the user agreed to the coming steps, if they have."""
    agreed_at: int | None = None
    """The step at which the user agreed. None if that was in the calling frame."""
    request: str | None = None
    """Names the message that first led to the confirmation, so that the write has one key however often it is tried."""
    stored_key: str | None = None
    """The write's key, if the session was saved by an earlier release, which made keys another way."""

    # These are for the first frame of a task.
    values: dict[str, SlotValue | None] | None = None
    """The values that the request gave. None once the task has begun."""
    is_suspended: bool = False
    set_aside: dict[str, SlotValue | None] = {}
    """The task's own values for the slots that another task is using meanwhile."""
    borrowed: list[str] = []
    """Slots that are set for this task alone."""
    done_already: list[str] = []
    """Flows that ran while the task was waiting to begin, and that it must not run again."""
    previous: Finished | None = None
    """The finished task that this task changes or cancels."""


class Choice(NamedTuple):
    """A button on offer, and what pressing it does."""

    label: str
    run: str | None = None
    slots: dict[str, str] | None = None
    """Values as an author wrote them, which are read like a user's answer."""
    confirms: bool | None = None
    option: int | None = None
    values: dict[str, Any] | None = None
    """Values that the user gave, for a button that asks what they meant."""


class State(Struct):
    slots: dict[str, SlotValue] = {}
    excluded: dict[str, list[Value]] = {}
    """Values that the user has ruled out."""
    unclear: dict[str, list[Value]] = {}
    """Values among which the user has yet to choose."""
    tries: dict[str, int] = {}
    """How many wrong values each slot has had."""
    results: dict[str, Result] = {}
    """The remembered rows by name, the latest last."""
    last_search: str | None = None
    """The flow that runs again when the user corrects one of its slots."""
    frames: list[Frame] = []
    """The stack of frames. The last one is running."""
    finished: list[Finished] = []
    unsettled: dict[str, str] = {}
    """For each flow whose write may or may not have happened, the request that another try must repeat."""
    choices: list[Choice] = []
    expected: dict[str, str] = {}
    """The flows that stand in for others, for the next message alone."""
    used: dict[str, list[str]] = {}
    """For each flow that asks afresh, the slots that still hold the values with which it finished."""
    handed_off: bool = False

    def task_start(self, depth: int | None = None) -> int:
        """Where on the stack the task of a frame begins. By default, that is the running frame."""
        depth = len(self.frames) - 1 if depth is None else depth
        while self.frames[depth].is_called:
            depth -= 1
        return depth

    @property
    def first_frame(self) -> Frame:
        """The first frame of the task at hand."""
        running = self.frames[-1]
        return self.frames[self.task_start()] if running.is_called else running

    @property
    def task(self) -> list[Frame]:
        """The frames of the task at hand."""
        return self.frames[self.task_start() :] if len(self.frames) > 1 else self.frames[:]

    @property
    def interrupted(self) -> Frame | None:
        """The frame that was running when the task at hand began."""
        start = self.task_start() if self.frames else 0
        return self.frames[start - 1] if start and self.frames[start - 1].values is None else None

    def assign(self, values: Mapping[str, SlotValue | None], *, sparing: str | None = None) -> set[str]:
        """Set slots, or with None unset them. Gives the slots that changed, and the results dropped because of them."""
        changed = set()
        if self.used and values:
            self.used = {flow: [slot for slot in slots if slot not in values] for flow, slots in self.used.items()}
        for slot, value in values.items():
            if value != DONT_CARE:
                self.excluded.pop(slot, None)
            self.unclear.pop(slot, None)
            if self.slots.get(slot) != value:
                changed.add(slot)
                if value is None:
                    del self.slots[slot]
                else:
                    self.slots[slot] = value
        return changed | self.forget(changed, sparing=sparing) if changed and self.results else changed

    def rule_out(self, slot: str, value: Value) -> set[str]:
        """Exclude a value for a slot. Like `assign`, it gives the names of what changed or was dropped."""
        excluded, current = self.excluded.get(slot, []), self.slots.get(slot, DONT_CARE)
        if value in excluded or current not in (value, DONT_CARE):
            return set()
        if current == value:
            del self.slots[slot]
        self.excluded[slot] = [*excluded[-MAX_EXCLUDED:], value]
        return {slot} | self.forget({slot})

    def remember(self, name: str, result: Result | None) -> set[str]:
        """Replace a result, or with None drop it. Gives its name, and those of the results dropped along with it."""
        self.results.pop(name, None)
        dropped = self.forget({name})
        if result:
            self.results[name] = result
        return dropped | {name}

    def forget(self, changed: Iterable[str], *, sparing: str | None = None) -> set[str]:
        """Drop whatever was looked up with a slot or a row that has changed, and give the names."""
        stale = set(changed)
        dropped: set[str] = set()
        while stale:
            stale = {name for name, result in self.results.items() if not stale.isdisjoint(result.depends_on)}
            stale.discard(sparing)
            for name in stale:
                del self.results[name]
            dropped |= stale
        return dropped
