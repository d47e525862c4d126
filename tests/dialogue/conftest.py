"""The dialogue alone: commands go in, and no model or message is needed."""

from datetime import UTC, datetime

import pytest
from dialogue.library import SETTINGS

from dialog_runtime.answers.actions import Caller
from dialog_runtime.answers.speaker import ReplySpeaker
from dialog_runtime.answers.variables import Variables
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.dialogue.advance import advance, fail, resume
from dialog_runtime.dialogue.apply import apply
from dialog_runtime.dialogue.dialogue import Dialogue
from dialog_runtime.dialogue.effects import Perform
from dialog_runtime.dialogue.upkeep import fit
from dialog_runtime.errors import DialogError
from dialog_runtime.loading.compiler import compile_flows
from dialog_runtime.sessions.format import dumps, loads
from dialog_runtime.sessions.retries import write_key
from dialog_runtime.sessions.session import Session
from dialog_runtime.understanding.message import Understanding


class Hooks(dict):
    """Every name is a hook, which records its calls and returns what `results` has for it."""

    def __init__(self, results):
        self.results, self.calls = results, []

    def __contains__(self, name):
        return True

    def __getitem__(self, name):
        def hook(call):
            self.calls.append((name, call))
            return self.results[name](call) if name in self.results else None

        return hook

    def get(self, name, default=None):
        return self[name]


class Script:
    """One conversation. Calling it applies a turn's commands, and gives the messages of the reply."""

    def __init__(self, path, results):
        self.path, self.hooks, self.state = path, Hooks(results), Session()
        self.reload()

    def reload(self):
        self.folder = BotFolder.read(self.path)
        self.flows = compile_flows(self.folder, None, None, self.hooks)
        self.folder.raise_problems()
        return fit(self.flows, self.state)

    @property
    def called(self):
        return [name for name, _ in self.hooks.calls]

    def __call__(self, *commands):
        state = self.state = loads(dumps(self.state))  # Whatever the dialogue needs must survive a store.
        state.turns += 1
        heard, now = Understanding(commands, ""), lambda: datetime(2026, 3, 2, tzinfo=UTC)
        variables = Variables(state, heard, self.folder.language, {}, now, lambda: None)
        speaker = ReplySpeaker(variables)
        dialogue = Dialogue(self.flows, state, speaker, lambda: f"turn {state.turns}")
        apply(dialogue, commands)
        while self._take_effect(dialogue, variables):
            pass
        state.add_exchange("", " ".join(speaker.messages))
        return speaker.messages

    def _take_effect(self, dialogue, variables):
        effect = None
        try:
            if (effect := advance(dialogue)) is None:
                return False
            is_step = isinstance(effect, Perform)
            action = effect.step.action if is_step else self.flows.validators[effect.slot]
            key = write_key(effect.request, effect.terms, 0, 1) if is_step else write_key("", "", 0, 1)
            call = action.argument(effect, Caller(variables, "", None, lambda: key, False))
            resume(dialogue, effect, action.outcome(action.runner.run(call)))
        except DialogError as error:
            fail(dialogue, effect, error)
        return True


@pytest.fixture
def script(tmp_path, write_files):
    """Makes a bot of strategies, given by name. `results` are the hooks that return something."""

    def make(results=None, settings=SETTINGS, **strategies):
        write_files(tmp_path, {"bot.yaml": settings})
        for name, text in strategies.items():
            path = write_files(tmp_path, {f"strategies/{name}.yaml": text}) / "strategies" / f"{name}.yaml"
            path.write_text(f"name: {name}\n{path.read_text()}")
        return Script(tmp_path, results or {})

    return make
