"""python -m fuzz TARGET CORPUS [libFuzzer's options]"""

import sys
from argparse import REMAINDER, ArgumentParser
from importlib import import_module
from pathlib import Path

import atheris  # type: ignore[import-untyped, import-not-found, unused-ignore]

parser = ArgumentParser(description="Fuzz a parser with atheris.")
parser.add_argument("target", choices=["loader", "logs", "masking", "slots"])
parser.add_argument("corpus", type=Path, help="a folder for the inputs that are kept, and for any that fails")
parser.add_argument("options", nargs=REMAINDER, help="for libFuzzer, such as -max_total_time=240")
arguments = parser.parse_args()

with atheris.instrument_imports(include=["dialog_runtime", "dialog_training"]):
    target = import_module(f"fuzz.{arguments.target}")

arguments.corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(target.SEEDS):
    (arguments.corpus / f"seed-{number}").write_bytes(seed)
# The time limit for one input is what catches a search that is not linear.
defaults = ["-timeout=10", "-rss_limit_mb=1000", f"-artifact_prefix={arguments.corpus}/"]
atheris.Setup([sys.argv[0], str(arguments.corpus), *defaults, *arguments.options], target.check)
atheris.Fuzz()
