"""When a message came and what came before it, from which its time and its dialogue act are worked out on demand."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from msgspec import Struct

from dialog_runtime.chatlog import Message
from dialog_runtime.loading.components import Components


class Occasion(Struct):
    """Kept apart from the `Turn`, which would otherwise refer to itself and wait for the garbage collector."""

    components: Components
    seconds: float
    zone: tzinfo
    earlier: Sequence[Message]
    text: str = ""
    """The message, once its sensitive values are hidden."""
    _moment: datetime | None = None
    _acts: tuple[str | None, ...] = ()

    def now(self) -> datetime:
        if self._moment is None:
            self._moment = datetime.fromtimestamp(self.seconds, self.zone)
        return self._moment

    def act(self) -> str | None:
        if not self._acts:
            act = self.components.classify_act(self.text, self.earlier)
            self._acts = (act.name if act else None,)
        return self._acts[0]
