"""The values of listed and queried slots, kept fresh."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile

from dialog_runtime.config.slot_spec import Value
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.lexicon import Lexicon
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import fold

Fetch = Callable[[str], Iterable[object]]


class Sources:
    """Holds the current lexicon. Readers take `lexicon` once and need no lock."""

    def __init__(
        self,
        profiles: dict[str, Profile],
        language: SlotLanguage,
        model: SlotModel | None,
        fetch: Fetch,
        clock: Callable[[], float],
    ) -> None:
        self._profiles = profiles
        self._language = language
        self._model = model
        self._fetch = fetch
        self._clock = clock
        self._lock = threading.Lock()
        self._periods: dict[str, float] = {}
        for slot in profiles.values():
            if query := slot.spec.query:
                self._periods[query] = min(slot.spec.refresh_s, self._periods.get(query, math.inf))
        self._rows = {query: self._run(query) for query in self._periods}
        self._due = {query: clock() + period for query, period in self._periods.items()}
        self._next_due = min(self._due.values(), default=math.inf)
        self.lexicon = self._index()

    def stale(self) -> bool:
        return self._clock() >= self._next_due

    def refresh(self) -> None:
        with self._lock:
            now = self._clock()
            queries = [query for query, due in self._due.items() if now >= due]
            self._due.update((query, now + self._periods[query]) for query in queries)
            self._next_due = min(self._due.values(), default=math.inf)
            rows, failures = dict(self._rows), []
            for query in queries:
                try:
                    rows[query] = self._run(query)
                except Exception as error:  # One broken query must not keep the others stale.
                    failures.append(error)
            if rows != self._rows:
                self._rows = rows
                self.lexicon = self._index()
            if failures:
                raise failures[0]

    def _run(self, query: str) -> list[Value]:
        return [cell if isinstance(cell, Value) else str(cell) for cell in self._fetch(query) if cell is not None]

    def _index(self) -> Lexicon:
        phrases = (
            (phrase, slot.name, value)
            for slot in self._profiles.values()
            for source in (slot, *(self._profiles[name] for name in slot.spec.same_as))
            for written, value in self._phrases(source)
            for phrase in ((written, *self._language.plurals(written)) if source.spec.is_list else (written,))
        )
        return Lexicon(phrases, {name: slot.spec for name, slot in self._profiles.items()}, self._language, self._model)

    def _phrases(self, slot: Profile) -> Iterator[tuple[str, Value]]:
        spec = slot.spec
        if slot.kind == "yes/no":
            for name in slot.names:
                yield name, True
                # Without its "has" or "is", `has_vegan_options` is still more than a listed "vegan".
                if len(words := list(dropwhile(self._language.everyday.__contains__, name.split()))) > 1:
                    yield " ".join(words), True
        for value in (*spec.values, *self._rows.get(spec.query or "", ())):
            yield str(value), value
            for ending in spec.droppable:
                # What is left must still look like a name.
                if fold(str(value)).endswith(f" {fold(ending)}") and len(stem := str(value)[: -len(ending) - 1]) > 4:
                    yield stem, value
        if isinstance(spec.values, dict):
            yield from ((synonym, value) for value, synonyms in spec.values.items() for synonym in synonyms)
