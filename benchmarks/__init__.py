"""Every figure in the docs. `python -m benchmarks DATA WORK` times everything; the subpackages also run alone."""

import os
import sys
from pathlib import Path

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
sys.path.append(str(Path(__file__).parents[1] / "tests"))  # Servers are started as the tests start them.
