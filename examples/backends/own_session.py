"""A backend that keeps the session itself, as plain JSON. Each run is one turn, as in a serverless function.

python examples/backends/own_session.py examples/restaurant alice.json "cheap thai in the north?"
"""

import json
import sys
from pathlib import Path

from dialog_runtime import Bot

folder, file, text = sys.argv[1], Path(sys.argv[2]), sys.argv[3]

state = json.loads(file.read_text()) if file.exists() else {}
reply = Bot.load(folder).respond(text, state=state)
file.write_text(json.dumps(state))
print(reply.text)
