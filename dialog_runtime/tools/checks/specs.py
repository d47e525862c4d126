"""What kind of answers a strategy has."""

import re

from dialog_runtime.config.specs import StepSpec

_UNWIRED = ("retrieval", "decoder", "todo", "steps", "ask")
_COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)


def kinds_of(spec: StepSpec) -> list[str]:
    return list(dict.fromkeys(kind for step in spec.walk() for kind in step.kinds))


def is_wired(spec: StepSpec) -> bool:
    """Whether a person gave it an answer, as opposed to the ones that it learned."""
    answers = (step for step in spec.walk() if not (step.kinds == ["template"] and all(map(is_blank, step.template))))
    return any(kind not in _UNWIRED for step in answers for kind in step.kinds)


def is_blank(template: str) -> bool:
    return not _COMMENT.sub("", template).strip()
