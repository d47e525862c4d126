"""Ways through a bot's strategies."""

from collections.abc import Iterator

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.specs import AnswerSpec, FallbackSpec
from dialog_runtime.loading.scope import answers_of

_LEARNED = ("retrieval", "decoder")


def answering(folder: BotFolder) -> list[FallbackSpec]:
    """The strategies, and the fallback."""
    return [*folder.strategies, *filter(None, [folder.settings.fallback])]


def all_answers(folder: BotFolder) -> Iterator[AnswerSpec]:
    return (answer for spec in answering(folder) for answer in answers_of(spec))


def kinds_of(spec: FallbackSpec) -> list[str]:
    return list(dict.fromkeys(kind for answer in answers_of(spec) for kind in answer.kinds))


def is_wired(spec: FallbackSpec) -> bool:
    """Whether a person gave it an answer, as opposed to the ones that it learned."""
    return any(kind not in _LEARNED for kind in kinds_of(spec))
