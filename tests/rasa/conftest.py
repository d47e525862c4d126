import shutil
from pathlib import Path

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main
from dialog_runtime.hooks import load_hooks
from dialog_runtime.tools.checks.review import review
from dialog_runtime.tools.rasa.importer import import_project


@pytest.fixture(scope="session")
def bikes(tmp_path_factory):
    """The project in bikes/, imported and trained."""
    folder = tmp_path_factory.mktemp("rasa") / "bikes"
    assert main(["import", "rasa", str(Path(__file__).with_name("bikes")), "--out", str(folder)]) == 0
    return folder


class Talk:
    """One conversation. Calling it sends messages, and gives what the last reply says. An action says its name."""

    def __init__(self, folder, hooks):
        self.folder = folder
        named = {name: lambda call, name=name: name for name in load_hooks(folder) if not name.startswith("validate")}
        self.bot = Bot.load(folder, hooks=named | hooks)

    def __call__(self, *texts):
        for text in texts:
            self.reply = self.bot.respond(text, session="one")
        return list(self.reply.messages)

    @property
    def report(self):
        return (self.folder / "NOT_IMPORTED.md").read_text()

    def restart(self):
        self.bot.forget("one")


@pytest.fixture
def say(bikes):
    return Talk(bikes, {})


@pytest.fixture
def imported(bikes, tmp_path, write_files):
    """Imports a project of one file. It borrows a model, so its intents are sent as payloads."""

    def make(text, **hooks):
        files = {"data/all.yml": text, "data/nlu.yml": "nlu: [{intent: greet, examples: '- hello'}]"}
        import_project(write_files(tmp_path / "project", files), tmp_path / "bot")
        shutil.copytree(bikes / "exports", tmp_path / "bot" / "exports")
        assert review(tmp_path / "bot", {}).mistakes == []
        return Talk(tmp_path / "bot", hooks)

    return make
