"""Mistakes in the course of a flow: steps that nothing reaches, and loops with no question."""

from collections.abc import Iterator
from functools import partial

from dialog_runtime.dialogue.flows import Ask, Branch, Call, Collect, Confirm, Flow, Flows, Steering, Step
from dialog_runtime.dialogue.linking import reachable, steps_from

_ENDINGS = ("cancel", "start_over", "handoff", "fallback")


def unreachable_steps(flows: Flows) -> Iterator[str]:
    """Those after a step that always ends the task, or starts it afresh."""
    for flow in flows.by_name.values():
        reached = set(steps_from(flow, 0, partial(_ends, flow=flow)))
        if unreached := next((step for step in flow.steps if step not in reached and step.place), None):
            yield f"{unreached.place}: this step is never reached, as one before it ends the task. Move it up."


def endless_loops(flows: Flows) -> Iterator[str]:
    def called_unasked(flow: Flow) -> list[Flow]:
        """With no question or condition on the way, which could end the loop."""
        steps = steps_from(flow, 0, _may_turn_aside)
        return [flows.by_name[step.flow] for step in steps if isinstance(step, Call)]

    for flow in flows.by_name.values():
        if any(flow in reachable(callee, called_unasked) for callee in called_unasked(flow)):
            yield f"{flow.place}: '{flow.name}' runs itself again with no question between. Add an 'ask' or a 'when'."


def unconfirmed_follow_ups(flows: Flows) -> Iterator[str]:
    for name in flows.follow_ups:
        if (flow := flows.by_name[name]).acts and not any(map(_asks_for_yes, flow.steps)):
            yield f"{flow.place}: '{name}' changes a finished task on the bot's own guess. Add a 'confirm'."


def _ends(step: Step, flow: Flow) -> bool:
    is_restart = isinstance(step, Call) and step.flow == flow.name
    return is_restart or (isinstance(step, Steering) and step.control in _ENDINGS)


def _asks_for_yes(step: Step) -> bool:
    return isinstance(step, (Confirm, Ask))


def _may_turn_aside(step: Step) -> bool:
    has_condition = isinstance(step, Branch) and step.cases[0][0] is not None
    return has_condition or _asks_for_yes(step) or (isinstance(step, Collect) and not step.only_if_open)
