"""Requests that schemathesis makes up from the OpenAPI description, against the demo bot on loopback.

python -m benchmarks.faults.schema [SCHEMATHESIS]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from production.processes import TOKEN, bot_server

from dialog_runtime.bundled_files import DEMO_BOT


def main() -> None:
    CHECKS = (
        "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"
    )

    with (
        tempfile.TemporaryDirectory() as folder,
        bot_server(DEMO_BOT, Path(folder), "--sessions", "sqlite:///s.db") as server,
    ):
        options = [
            "--header",
            f"Authorization: Bearer {TOKEN}",
            "--checks",
            CHECKS,
            "--max-examples",
            "100",
            "--seed",
            "0",
        ]
        program = sys.argv[1] if sys.argv[1:] else "schemathesis"
        status = subprocess.call([program, "run", f"{server.url}/openapi.json", *options], cwd=folder)
    sys.exit(status)


if __name__ == "__main__":
    main()
