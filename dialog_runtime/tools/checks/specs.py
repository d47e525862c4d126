"""What kind of answers a strategy has."""

from dialog_runtime.config.specs import StepSpec

_UNWIRED = ("retrieval", "decoder", "todo", "steps", "ask")


def kinds_of(spec: StepSpec) -> list[str]:
    return list(dict.fromkeys(kind for step in spec.walk() for kind in step.kinds))


def is_wired(spec: StepSpec) -> bool:
    """Whether a person gave it an answer, as opposed to the ones that it learned."""
    return any(kind not in _UNWIRED for kind in kinds_of(spec))
