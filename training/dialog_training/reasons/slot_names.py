"""Gives the slots of all drafts names that clash neither with each other nor with the bot's own."""

from collections.abc import Collection, Mapping, Sequence

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.text.words import words
from dialog_training.reasons.names import first_free
from dialog_training.reasons.slots import CONTACT_TYPES, Slot

_RESERVED = ("act", "row", "rows", "previous", "count", "item")
"""Templates and orders have these already."""


class SlotNames:
    def __init__(self, existing: Mapping[str, SlotSpec]) -> None:
        self._existing = existing
        self.proposed: dict[str, Slot] = {}

    def name(self, slot: Slot, subjects: Sequence[str], category: str, *, used: Collection[str]) -> str:
        """`subjects` are what its question is about, and `used` are the slots of the same draft.

        Where the question can't be shown, neither can two of its words side by side.
        """
        kind, asked = (
            slot.get("type", "listed"),
            [word for word in words(slot.get("ask", "").lower()) if word.isalpha()],
        )
        # Every question of a task may name what the task is about.
        subjects = [one for one in subjects if one not in category] or subjects
        subjects = subjects if asked else subjects[:1]
        best = subjects[0] if subjects else "_".join(dict.fromkeys([*asked[:1], *asked[-1:]])) or "detail"
        if kind in (*CONTACT_TYPES, "date", "time") and best.rpartition("_")[2] == kind:
            best = f"{subjects[1]}_{kind}" if subjects[1:] else kind
        elif kind in ("date", "time"):
            best = f"{best}_{kind}" if subjects and kind not in best.split("_") else kind
        # A value lasts for the session. So tasks share who the user is, but each asks for its own day.
        is_shared = kind in CONTACT_TYPES or slot.get("sensitive")
        for name, other in self.proposed.items():
            is_same = is_shared and name == best and other.get("type") == kind
            if name not in used and (is_same or other.get("ask", name) == slot.get("ask")):
                return name
        if best not in used and best in self._existing and self._existing[best].kind == kind:
            return best
        longer = [(*subjects[1:2], best), (category.rpartition("_")[2], best)]
        taken = {*self._existing, *self.proposed, *used, *_RESERVED}
        name = first_free([(best,), *(one for one in longer if one[0] not in best)], taken, otherwise=best)
        self.proposed[name] = slot
        return name
