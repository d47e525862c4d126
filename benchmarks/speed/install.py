"""The size of an install."""

import subprocess
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

_CHECKOUT = Path(__file__).parents[2]


class Install(NamedTuple):
    megabytes: float
    packages: int

    def __str__(self) -> str:
        return f"{self.megabytes:,.0f} MB, {self.packages} packages"


def install(*extras: str, bytecode: bool) -> Install:
    """Of a real install of this checkout into an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
        command += ["--target", folder, "--constraint", "constraints.txt", f".[{','.join(extras)}]"]
        subprocess.run(command + ["--compile-bytecode"] * bytecode, cwd=_CHECKOUT, check=True)
        return installed(Path(folder), bytecode=bytecode)


def installed(packages: Path, *, bytecode: bool) -> Install:
    files = (file for file in packages.rglob("*") if file.is_file() and (bytecode or file.suffix != ".pyc"))
    return Install(sum(file.lstat().st_size for file in files) / 1e6, len(list(distributions(path=[str(packages)]))))
