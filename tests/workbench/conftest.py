import threading
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli import training_process
from dialog_runtime.tools.inspector.server import InspectorServer
from dialog_runtime.tools.inspector.trainer import Trainer
from dialog_runtime.tools.inspector.workbench import Workbench
from dialog_runtime.watcher import Watcher


class Inspectors(ExitStack):
    def __call__(self, folder, *, watch=False, hooks=None, at="", turn_log=None):
        """Serves the inspector for a bot folder, and gives its URL. `at` is the URL of an earlier one."""
        bot = Bot.load(folder, hooks=hooks, dry_run=True)
        trainer = self.enter_context(Trainer(training_process.command(folder, turn_log=turn_log)))
        workbench = Workbench(bot, trainer, has_turn_log=bool(turn_log))
        server = self.enter_context(InspectorServer(workbench, urlsplit(at).port or 0))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self.callback(server.shutdown)
        if watch:
            self.enter_context(Watcher(bot, interval_s=0.15))
        return server.url


@pytest.fixture
def inspect():
    with Inspectors() as inspectors:
        yield inspectors
