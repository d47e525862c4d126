import threading
from contextlib import ExitStack

import pytest

from dialog_runtime import Bot
from dialog_runtime.tools.inspector.server import InspectorServer
from dialog_runtime.tools.inspector.workbench import Workbench
from dialog_runtime.watcher import Watcher


@pytest.fixture
def inspect():
    """Serves the inspector for a bot folder, and gives its URL."""
    with ExitStack() as stack:

        def start(folder, *, watch=False):
            bot = Bot.load(folder, dry_run=True)
            server = stack.enter_context(InspectorServer(Workbench(bot), 0))
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            stack.callback(server.shutdown)
            if watch:
                stack.enter_context(Watcher(bot, interval_s=0.05))
            return server.url

        yield start
