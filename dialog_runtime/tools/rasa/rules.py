"""Which actions follow each intent and each form, by a project's rules and stories."""

from dataclasses import dataclass, field
from typing import NamedTuple

from dialog_runtime.tools.rasa.project import Document, Project, listed, mapping

Actions = tuple[str, ...]


class Rule(NamedTuple):
    actions: Actions
    slots: dict[object, object]
    """The values that it depends on, with `...` for any."""


@dataclass
class Rules:
    by_intent: dict[str, list[Rule]] = field(default_factory=dict)
    after_form: dict[str, Actions] = field(default_factory=dict)


class _Turn(NamedTuple):
    intents: list[str]
    actions: list[str]


def read_rules(project: Project, left_out: list[str]) -> Rules:
    rules, forms = Rules(), project.section("forms")
    for rule in map(mapping, project.items("rules")):
        conditions = list(map(mapping, listed(rule.get("condition"))))
        loop = next((str(one["active_loop"]) for one in conditions if one.get("active_loop") in [*forms]), None)
        start, *turns = _turns(rule)
        if loop and not turns and start.actions[:1] == [loop]:
            rules.after_form[loop] = tuple(start.actions[1:])
        elif len(turns) == 1 and not loop and not start.actions:
            for intent in turns[0].intents:
                rules.by_intent.setdefault(intent, []).append(Rule(tuple(turns[0].actions), _slots(conditions)))
        else:
            reason = "it interrupts a form, which any strategy may do here" if loop else "it has several steps"
            left_out.append(f"The rule '{rule.get('rule')}', as {reason}.")
    _add_stories(rules, list(map(mapping, project.items("stories"))), left_out)
    return rules


def _add_stories(rules: Rules, stories: list[Document], left_out: list[str]) -> None:
    """An intent with no rule gets the actions that follow it in all stories, or in all that it opens."""
    anywhere: dict[str, set[Actions]] = {}
    opening: dict[str, set[Actions]] = {}
    for story in stories:
        turns = _turns(story)[1:]
        for position, (intents, actions) in enumerate(turns):
            for intent in intents if actions else ():
                for found in (anywhere, opening) if position == 0 else (anywhere,):
                    found.setdefault(intent, set()).add(tuple(actions))
        if len(turns) > 1:
            left_out.append(f"The order of turns in the story '{story.get('story')}'. Each is answered on its own.")
    for intent, choices in anywhere.items():
        agreed = choices if len(choices) == 1 else opening.get(intent, set())
        if len(agreed) == 1 and intent not in rules.by_intent:
            rules.by_intent[intent] = [Rule(agreed.pop(), {})]


def _turns(script: Document) -> list[_Turn]:
    """The first holds the actions before any message."""
    turns = [_Turn([], [])]
    for step in map(mapping, listed(script.get("steps"))):
        options = [mapping(option) for option in listed(step.get("or"))] or [step]
        if any("intent" in option or "user" in option for option in options):
            turns.append(_Turn([str(option["intent"]) for option in options if "intent" in option], []))
        elif step.get("action") not in (None, "action_listen"):
            turns[-1].actions.append(str(step["action"]))
    return turns


def _slots(conditions: list[Document]) -> dict[object, object]:
    slots: dict[object, object] = {}
    for item in (item for condition in conditions for item in listed(condition.get("slot_was_set"))):
        slots.update({item: ...} if isinstance(item, str) else mapping(item).items())
    return slots
