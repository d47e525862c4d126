"""A bot inside a FastAPI app, which also mounts the bot's whole HTTP API.

BOT=examples/restaurant uvicorn --app-dir examples/backends fastapi_app:app

The sessions are in a file, or in the store that SESSIONS names, so that several workers can share them.
"""

import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Body, Cookie, FastAPI, HTTPException, Response

from dialog_runtime import Bot, InputError, Watcher
from dialog_runtime.server import create_app

bot = Bot.load(os.environ["BOT"], sessions=os.environ.get("SESSIONS", "sqlite:///sessions.db"))


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    with Watcher(bot):
        yield


app = FastAPI(lifespan=lifespan)
app.mount("/bot", create_app(bot, token=os.environ.get("DIALOG_RUNTIME_TOKEN")))


@app.post("/chat")
async def chat(
    text: Annotated[str, Body(embed=True)], response: Response, visitor: Annotated[str | None, Cookie()] = None
) -> dict[str, Any]:
    visitor = visitor or secrets.token_urlsafe()
    response.set_cookie("visitor", visitor, httponly=True)
    try:
        # The prefix keeps a forged cookie away from the sessions that the backend names itself.
        reply = await bot.arespond(text, session=f"visitor-{visitor}")
    except InputError as error:
        raise HTTPException(422, str(error)) from error
    return {"text": reply.text, "buttons": reply.buttons}
