"""The wheel, and clean environments outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
SOURCES = ["dialog_runtime", "training", "exports", "examples"]
STRAYS = ["logs.jsonl", "examples/restaurant/sessions.db", "examples/restaurant/.env", "exports/acts-en/logs.jsonl"]


class Environment:
    def __init__(self, folder):
        self.folder = folder
        self.python = folder / "venv" / "bin" / "python"
        self.command = self.python.with_name("dialog-runtime")
        constraints = str(CHECKOUT / "constraints.txt")
        self.variables = {"PYTHONPATH": "", "PIP_CONSTRAINT": constraints, "UV_CONSTRAINT": constraints}
        self.variables["PYTHONDONTWRITEBYTECODE"] = ""  # Or each command would compile the dependencies anew.

    def run(self, *words, typed="", status=0):
        """All that the command printed."""
        variables = os.environ | self.variables
        done = subprocess.run(words, cwd=self.folder, env=variables, input=typed, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    def build(source, target):
        folder = tmp_path_factory.mktemp(target)
        subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder], cwd=source, check=True)
        return next(folder.iterdir())

    return build


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the checkout, with private files where a user might leave them."""
    folder = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in ["pyproject.toml", "README.md", "LICENSE"]:
        shutil.copy(CHECKOUT / name, folder)
    for name in STRAYS:
        (folder / name).write_text("private")
    return folder


@pytest.fixture(scope="session")
def wheel(build, source):
    return build(source, "wheel")


@pytest.fixture(scope="session", params=["from_wheel", "from_git"])
def package(request):
    return request.getfixturevalue("wheel") if request.param == "from_wheel" else f"git+{CHECKOUT.as_uri()}"


@pytest.fixture(scope="module", params=["with_pip", "with_uv"])
def clean(request, package, tmp_path_factory):
    """The runtime with no extras, on the Python that CLEAN_PYTHON names. Tests add extras to it as they go."""
    clean, python = Environment(tmp_path_factory.mktemp("clean")), os.environ.get("CLEAN_PYTHON", sys.executable)
    if request.param == "with_pip":
        clean.run(python, "-m", "venv", "venv")
        clean.run(clean.python, "-m", "pip", "install", "--no-compile", package)
    else:
        if not shutil.which("uv"):
            pytest.skip("uv is not installed.")
        clean.run("uv", "venv", "--python", python, "venv")
        clean.run("uv", "pip", "install", "--python", clean.python, package)
    yield clean
    shutil.rmtree(clean.folder)  # With torch it can take several GB.
