"""Where a conversation can enter a rule or a story, whatever came before."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from dialog_runtime.tools.rasa.cursors import Cursor, Scripts
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.scripts import DEACTIVATE, Event, Fact, Script

_IN_FORM, _FIRST, _AFTER_GREETING, _LATER = range(4)
_GREETING = re.compile(
    r"(?i)(?:.*[_.-])?(?:greet(?:ings?)?|hello|hi|welcome|(?:get_)?start(?:ed)?)(?:[_.-](?:hello|hi))?"
)


class _Place(NamedTuple):
    cursor: Cursor
    rank: int
    last_action: str | None = None


class Openings:
    """A message may enter a script at its first turn, after a greeting, or where it interrupts a form.

    Any later turn may rest on what came before. It is entered only if it is no yes or no, does not always follow a
    question, and merely has responses, the same ones in every story.
    """

    def __init__(self, domain: Domain, scripts: Scripts) -> None:
        self._domain, self._scripts = domain, scripts
        self.by_intent: dict[str, list[Cursor]] = defaultdict(list)
        self.by_action: dict[str, list[Cursor]] = defaultdict(list)
        """The scripts that begin with an action, each after it."""
        self.resumptions: set[tuple[Script, int]] = set()
        """The steps that only go back to the active form, each by the index after it."""
        self._later: dict[str, list[Cursor]] = defaultdict(list)
        self._unprompted: set[str] = set()
        starts = (script for script in scripts.all if script.steps and script.steps[0][0].kind != "checkpoint")
        places, seen = [_Place(Cursor(script), _FIRST) for script in starts], set()
        for place in places:
            for event, after in scripts.heads(place.cursor):
                following = self._take(place, event, after)
                key = after.script, after.index, following and (following.cursor.form, *following[1:])
                if following and key not in seen:
                    seen.add(key)
                    places.append(following)
        for intent, cursors in self._later.items():
            answers = {answer for cursor in cursors for answer in self._answers(cursor)}
            is_harmless = len(answers) == 1 and all(name.startswith("utter_") for name in answers.pop())
            if is_harmless and intent in self._unprompted and all(cursor.form for cursor in self.by_intent[intent]):
                self.by_intent[intent] += cursors

    def _take(self, place: _Place, event: Event, after: Cursor) -> _Place | None:
        if event.kind == "user":
            self._enter(place, event.name, after)
            is_greeting = place.rank <= _AFTER_GREETING and _GREETING.fullmatch(event.name) and not after.form
            kept = tuple(fact for fact in after.facts if fact.kind not in ("entity", "first"))
            return _Place(replace(after, facts=kept), _AFTER_GREETING if is_greeting else _LATER)
        if event.kind == "end":
            return None
        if place.rank == _FIRST:
            self.by_action[event.name].append(after)
        if event.name in self._domain.forms and event.name != after.form:
            return _Place(after.in_form(event.name), _LATER, event.name)
        if event.name == after.form:
            self.resumptions.add((after.script, after.index))
        after = after.in_form(None) if event.name == DEACTIVATE else after
        return _Place(after, _LATER if place.rank == _FIRST else place.rank, event.name)

    def _enter(self, place: _Place, intent: str, after: Cursor) -> None:
        is_rule = after.script.is_rule
        if not self._domain.is_question(place.last_action):
            self._unprompted.add(intent)
        if after.form and (place.rank == _FIRST or place.last_action == after.form):
            if any(event.name != after.form for event, _ in self._scripts.heads(after)):  # Or else it is an answer.
                self.by_intent[intent].append(replace(after.knowing([Fact("form", "", after.form)]), rank=_IN_FORM))
        elif place.rank == _FIRST:
            self.by_intent[intent].append(replace(after, rank=_FIRST))
        elif not (is_rule or after.form) and self._domain.stance_of(intent) is None:
            (self._later if place.rank == _LATER else self.by_intent)[intent].append(replace(after, rank=place.rank))

    def _answers(self, cursor: Cursor, said: tuple[str, ...] = ()) -> set[tuple[str, ...]]:
        """The actions that can follow, up to the next message."""
        answers = set()
        for event, after in self._scripts.heads(cursor):
            is_over = event.kind in ("user", "end") or event.name in said
            answers |= {said} if is_over else self._answers(after, (*said, event.name))
        return answers - {()} if not said else answers
