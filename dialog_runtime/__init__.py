"""An embeddable runtime for task-oriented chatbots."""

from dialog_runtime.bot import Bot
from dialog_runtime.chatlog import Message
from dialog_runtime.errors import ConfigError, DialogError, InputError, ModelError, OutcomeUnknownError
from dialog_runtime.hooks import Button, HookCall, HookResult
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.errors import SessionBusyError, StoreError
from dialog_runtime.understanding.classifier import Classification
from dialog_runtime.watcher import Watcher

__all__ = [
    "Bot",
    "Button",
    "Classification",
    "ConfigError",
    "DialogError",
    "HookCall",
    "HookResult",
    "InputError",
    "Message",
    "ModelError",
    "OutcomeUnknownError",
    "Reply",
    "SessionBusyError",
    "StoreError",
    "Watcher",
]
