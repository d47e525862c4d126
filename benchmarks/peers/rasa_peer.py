"""Rasa 3.6, which needs Python 3.10 and so runs in an environment of its own."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from servers import free_port

from benchmarks.peers.rasa_project import write_bot, write_classifier
from benchmarks.peers.rows import Http, Latency, Peer, Serving, Training, trained_once
from benchmarks.peers.serving import Api, installed, measure_http
from benchmarks.peers.tasks import Dialogues, Intents

_PROBE = Path(__file__).with_name("rasa_probe.py")
_MODEL = "model.tar.gz"
_SETTINGS = {
    "RASA_TELEMETRY_ENABLED": "false",  # It also keeps Rasa from reporting errors to Sentry.
    "PYTHONPATH": "",
    **dict.fromkeys(["TF_INTER_OP_PARALLELISM_THREADS", "TF_INTRA_OP_PARALLELISM_THREADS", "OMP_NUM_THREADS"], "1"),
}


@dataclass(frozen=True)
class Rasa:
    python: Path
    config: str
    work: Path

    def train_classifier(self, task: Intents) -> Training:
        folder = self._folder(task.name)

        def train() -> Training:
            write_classifier(folder, self.config, task.train)
            cpu_s = self._probe(folder, job="train")
            predicted = self._probe(folder, job="predict", model=_MODEL, texts=[text for text, _ in task.test])
            return Training(cpu_s, task.accuracy(predicted))

        return trained_once(folder, train)

    def train_bot(self, dialogues: Dialogues) -> Training:
        folder = self._folder("multiwoz")

        def train() -> Training:
            write_bot(folder, self.config, dialogues.examples())
            return Training(self._probe(folder, job="train"))

        return trained_once(folder, train)

    def measure(self, few_shot: Intents, full: Intents, dialogues: Dialogues, unit: Callable[[], float]) -> Peer:
        few_shot_training = self.train_classifier(few_shot)
        full_training = self.train_classifier(full) if self.config == "lightest" else None
        self.train_bot(dialogues)
        times = self._probe(
            self._folder("multiwoz"),
            job="time",
            intents=_inputs(self._folder(few_shot.name), few_shot),
            dialogues=_inputs(self._folder("multiwoz"), dialogues),
        )
        unit_us = unit()
        intents, classify, turn = (Latency.of(times[name], unit_us) for name in ("intents", "classify", "turn"))
        code = "import sysconfig; print(sysconfig.get_path('purelib'))"
        install = installed(Path(subprocess.check_output([self.python, "-c", code], text=True).strip()))
        serving = Serving(classify, turn, self._serve(dialogues), install)
        return Peer(f"Rasa, {self.config}", few_shot_training, intents, full_training, serving)

    def _serve(self, dialogues: Dialogues) -> Http:
        folder, port = self._folder("multiwoz"), free_port()
        command = [str(self.python), "-m", "rasa", "run", "--quiet", "--interface", "127.0.0.1", "--port", str(port)]
        command += ["--model", str(folder / _MODEL), "--credentials", str(folder / "credentials.yml")]
        api = Api(f"http://127.0.0.1:{port}/webhooks/rest/webhook", text="message", session="sender")
        return measure_http(command, os.environ | _SETTINGS, api, dialogues)

    def _folder(self, task: str) -> Path:
        return self.work / f"rasa-{self.config}" / task

    def _probe(self, folder: Path, **request: Any) -> Any:
        with tempfile.TemporaryDirectory() as scratch:
            files = [Path(scratch, "request.json"), Path(scratch, "result.json")]
            files[0].write_text(json.dumps(request))
            command = [self.python, _PROBE, *files]
            done = subprocess.run(command, cwd=folder, env=os.environ | _SETTINGS, capture_output=True, text=True)
            if done.returncode:
                raise RuntimeError(f"Rasa failed in {folder}:\n{done.stderr}")
            return json.loads(files[1].read_text())


def _inputs(folder: Path, task: Intents | Dialogues) -> dict[str, Any]:
    return {"model": str(folder / _MODEL), "warm_up": task.warm_up, "timed": task.timed}
