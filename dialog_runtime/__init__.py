"""An embeddable runtime for task-oriented chatbots."""

from dialog_runtime.errors import DialogError

__all__ = ["DialogError"]
