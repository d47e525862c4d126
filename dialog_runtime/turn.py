"""One turn in progress: what came in, what was understood, and what has been said so far."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import Enum, auto
from typing import Any

from dialog_runtime.config.nodes import Place
from dialog_runtime.config.slot_spec import DONT_CARE
from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.errors import DialogError
from dialog_runtime.languages.language import Language
from dialog_runtime.models.acts import Act
from dialog_runtime.models.graph import Array
from dialog_runtime.sessions.retries import digest, request_name, write_key
from dialog_runtime.sessions.session import Choice, Form, Session
from dialog_runtime.text.chatlog import Message
from dialog_runtime.understanding.classifier import Classification
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.waiting import Waiter

log = logging.getLogger("dialog_runtime")

_SURE = 0.8
_LIKELY = 0.5


class Outcome(Enum):
    DONE = auto()
    EMPTY = auto()
    NOT_WIRED = auto()
    REPEATED = auto()


@dataclass(slots=True)
class Turn:
    text: str
    session_name: str | None
    message_id: str | None
    context: Mapping[str, Any]
    chosen: str | None
    """The category that the caller gave the turn."""
    zone: tzinfo | None
    clock: Callable[[], float]
    waiter: Waiter
    rehearsal: bool
    """Writes are undone."""

    # Known once the turn has its session, since the bot may be reloaded while it waits for that.
    session: Session = field(init=False)
    language: Language = field(init=False)
    classify_act: Callable[[str, Sequence[Message]], Act | None] = field(init=False)
    earlier: Sequence[Message] = ()
    is_doubled: bool = False
    retry_s: float = 0

    offered: Sequence[Choice] = ()
    """The buttons of the previous reply."""
    masked: str = ""
    scores: Array | None = None
    classification: Classification | None = None
    category: str | None = None
    pressed: Choice | None = None
    mentions: Sequence[Mention] = ()
    changed: Set[str] = frozenset()
    refused: dict[str, str | None] = field(default_factory=dict)
    """The slots for which the turn gave only values that could not be taken, each with the reason."""
    running: Form | None = None
    fell_back: bool = False
    _act: Act | None = None

    said: list[str] = field(default_factory=list)
    kind: str = "silent"
    place: Place | None = None
    data: dict[str, Any] = field(default_factory=dict)
    error: DialogError | None = None

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), self.zone)

    def act_name(self) -> str | None:
        return self.act and self.act.name

    @property
    def act(self) -> Act | None:
        """Classified when first read. None if the bot has no act model."""
        self._act = self._act or self.classify_act(self.text, self.earlier)
        return self._act

    @property
    def is_sure(self) -> bool:
        """Whether the category may win over a reading that the context suggests. A pressed button always may."""
        return self.classification is None or self.classification.confidence >= _SURE

    @property
    def is_likely(self) -> bool:
        return self.classification is None or self.classification.confidence >= _LIKELY

    def say(self, text: str | None, kind: str, place: Place | None = None) -> None:
        """Add to the reply, which is credited to whatever spoke first."""
        if not self.said:
            self.kind, self.place = kind, place
        self.said.append(text or "")

    def report_done(self, say: Callable[[], bool], kind: str, place: Place) -> None:
        """Once something has been done, a broken template must not make the user think that it was not."""
        try:
            if say():
                return
        except DialogError:
            log.exception("An action succeeded, but its template failed.")
        self.say(self.language.phrases.done, kind, place)

    def step_key(self) -> str:
        return request_name(self.session, self.session_name, self.message_id, self.clock(), self.retry_s)

    def request(self, form: Form) -> str:
        return self.session.unsettled.get(form.strategy) or form.key or self.step_key()

    def key(self, form: Form | None = None) -> WriteKey:
        """Names one write of a form, by default the running one: the same for a retry, different for other values."""
        session, form = self.session, form or self.running or Form("")
        rows = {name: sorted(result.row.items()) for name, result in session.results.items() if result.lookup}
        slots, request = sorted(session.slots.items()), self.request(form)
        key = write_key(request, (form.strategy, slots, sorted(rows.items())), self.clock(), self.retry_s)
        # Sessions of 0.2.0 hold keys in this form, and may have been written under them.
        stored = digest(((form.strategy, request), slots, sorted(rows.items())))
        return key if key.previous else key._replace(value=stored)

    def write_key(self, form: Form | None = None) -> str:
        return self.key(form).value

    def variables(self, names: Iterable[str], extra: Mapping[str, Any] | None) -> dict[str, Any]:
        """The values of these names for a template. What is unset, or left open, is absent."""
        slots, results = self.session.slots, self.session.results
        values = {}
        for name in names:
            if name in slots and slots[name] != DONT_CARE:
                value: Any = slots[name]
            elif name in results:
                value = results[name].row
            elif extra and name in extra:
                value = extra[name]
            elif name in _BUILT_INS:
                value = _BUILT_INS[name](self)
            else:
                value = self._group(name)
            if value is not None:
                values[name] = value
        return values

    def _group(self, group: str) -> dict[str, Any] | None:
        prefix, slots = f"{group}.", self.session.slots.items()
        return {
            name[len(prefix) :]: value for name, value in slots if name.startswith(prefix) and value != DONT_CARE
        } or None


_BUILT_INS: dict[str, Callable[[Turn], Any]] = {
    "act": Turn.act_name,
    "context": lambda turn: turn.context,
    "turn": lambda turn: {
        "text": turn.text,
        "category": turn.category,
        "confidence": turn.classification and turn.classification.confidence,
        "mentioned": [one.slot for one in turn.mentions if one.start < one.end and one.kind in ("value", "any")],
        "group": turn.session.group,
        "form": next((form.strategy for form in turn.session.forms if form is not turn.running), None),
    },
}
RESERVED_NAMES = tuple(_BUILT_INS)
