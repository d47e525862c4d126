"""Following rules and stories event by event, across their checkpoints and through their forms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.scripts import DEACTIVATE, Event, Fact, Script, read_scripts


@dataclass(frozen=True)
class Cursor:
    """A script that fits the conversation so far, and the step that comes next in it."""

    script: Script
    index: int = 0
    form: str | None = None
    """The active one."""
    facts: tuple[Fact, ...] = ()
    rank: int = 0
    """Lower for one that fits more of the conversation."""

    def knowing(self, facts: Iterable[Fact]) -> "Cursor":
        known = tuple({fact[:2]: fact for fact in (*self.facts, *facts)}.values())
        return replace(self, facts=known, form=next((one.value for one in known if one.kind == "form"), self.form))

    def in_form(self, form: str | None) -> "Cursor":
        """What was known of the message and the earlier form no longer holds."""
        return replace(self, form=form, facts=tuple(fact for fact in self.facts if fact.kind == "slot"))


class Head(NamedTuple):
    """What a script has next, and its cursor after that."""

    event: Event
    cursor: Cursor


class Scripts:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self.all = read_scripts(domain)
        self._after_checkpoint: dict[str, list[tuple[Script, int, Event]]] = defaultdict(list)
        for script in self.all:
            for index, (event, *_) in enumerate(script.steps):
                if event.kind == "checkpoint" and (following := _past_checkpoints(script, index)) < len(script.steps):
                    self._after_checkpoint[event.name].append((script, following, event))

    def heads(self, cursor: Cursor) -> Iterator[Head]:
        """Each message, action or end that can come next. A change of the active form counts as its action."""
        cursors = [cursor]
        for one in cursors:
            if one.index >= len(one.script.steps):
                yield Head(Event("end"), one)
                continue
            for event in one.script.steps[one.index]:
                after = replace(one, index=one.index + 1).knowing(event.facts)
                if event.kind == "checkpoint":
                    cursors += [jumped for jumped in self._jumps(one) if jumped not in cursors]
                elif event.kind == "facts" or (event.kind == "loop" and (event.name or None) == one.form):
                    cursors += [after] if after not in cursors else []
                else:
                    yield Head(Event("action", event.name or DEACTIVATE) if event.kind == "loop" else event, after)

    def after_form(self, cursor: Cursor, form: str) -> Iterator[Cursor]:
        """Where a script goes on once a form that it has just started is complete, if it gets that far."""
        start = cursor.in_form(form), True
        places, seen = [start], {(cursor.script, cursor.index)}
        for one, follows_form in places:
            for event, after in self.heads(one):
                is_other_action = event.kind in ("action", "text") and event.name != form
                if is_other_action and follows_form:
                    # Some stories leave out `active_loop: null`.
                    yield (after if event.name == DEACTIVATE else replace(after, index=after.index - 1)).in_form(None)
                elif event.kind == "end" or (is_other_action and event.name in (DEACTIVATE, *self._domain.forms)):
                    continue
                elif (after.script, after.index) not in seen:
                    seen.add((after.script, after.index))
                    places.append((after, event.name == form))

    def _jumps(self, cursor: Cursor) -> Iterator[Cursor]:
        script, end = cursor.script, _past_checkpoints(cursor.script, cursor.index)
        targets = [
            one for (event, *_) in script.steps[cursor.index : end] for one in self._after_checkpoint[event.name]
        ]
        for other, index, event in targets or [(script, end, Event("end"))]:
            yield replace(cursor, script=other, index=index).knowing(event.facts)


def _past_checkpoints(script: Script, index: int) -> int:
    later = range(index, len(script.steps))
    return next((one for one in later if script.steps[one][0].kind != "checkpoint"), len(script.steps))
