"""The bot's HTTP app as two Ray Serve replicas, on a Ray of this machine alone.

export DIALOG_RUNTIME_TOKEN=$(openssl rand -hex 24)
python examples/backends/ray_serve.py examples/restaurant redis://127.0.0.1:6379 8000

Even with usage statistics off, Ray asks the clouds' metadata services where it runs. It doesn't if the file
~/ray_bootstrap_config.yaml exists; `provider: {type: local}` is enough. Each replica also opens a gRPC port of Ray's
on all interfaces, which no setting changes, so run this behind a firewall or in a network namespace.
"""

import os
import sys
from pathlib import Path

# Ray reads these when it is imported. Despite its name, the second keeps Ray's own services on loopback.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray
from ray import serve
from starlette.types import ASGIApp

folder, sessions, port = Path(sys.argv[1]).resolve(), sys.argv[2], int(sys.argv[3])


def build_app() -> ASGIApp:
    """Runs in each replica."""
    from dialog_runtime import Bot
    from dialog_runtime.server import create_app

    return create_app(Bot.load(folder, sessions=sessions), token=os.environ["DIALOG_RUNTIME_TOKEN"])


@serve.deployment(num_replicas=2, max_ongoing_requests=100, logging_config={"enable_access_log": False})
@serve.ingress(build_app)
class Replica:
    pass


ray.init("local", num_cpus=2, object_store_memory=100 * 2**20, include_dashboard=False)
serve.start(http_options={"host": "127.0.0.1", "port": port})
serve.run(Replica.bind(), blocking=True)
