"""A bot inside a Flask app. It is loaded once, and the forked workers share its memory and a session store.

    BOT=examples/restaurant SESSIONS=sqlite:///sessions.db SECRET_KEY=$(openssl rand -hex 24) \\
        gunicorn --preload --workers 2 --pythonpath examples/backends flask_app:app
"""

import os
import secrets
from typing import Any

from flask import Flask, request, session

from dialog_runtime import Bot, InputError

bot = Bot.load(os.environ["BOT"], sessions=os.environ["SESSIONS"])
app = Flask(__name__)
app.secret_key = os.environ["SECRET_KEY"]


@app.post("/chat")
def chat() -> tuple[dict[str, Any], int]:
    visitor = session.setdefault("visitor", secrets.token_urlsafe())
    try:
        reply = bot.respond(request.get_json()["text"], session=visitor)
    except InputError as error:
        return {"error": str(error)}, 422
    return {"text": reply.text, "buttons": reply.buttons}, 200
