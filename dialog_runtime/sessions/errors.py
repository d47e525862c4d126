"""What can go wrong with a session in a store."""

from dialog_runtime.errors import DialogError


class StoreError(DialogError):
    """The session store can't be reached, or can't give or keep a session. Send the same message id again."""


class SessionBusyError(DialogError):
    """An earlier turn of the session has not ended."""


class OutdatedError(Exception):
    """The turn began on a copy of the session that is out of date. Nothing has happened, and it must run again."""


def unreachable(cause: object) -> StoreError:
    first_line = str(cause).strip().partition("\n")[0]
    return StoreError(f"The session store failed: {first_line.rstrip('.')}. Check that it is running, and try again.")
