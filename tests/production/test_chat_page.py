"""The chat in a real browser. The bot is mounted under a path, and the shop that shows it is another origin."""

import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn
from playwright.sync_api import expect
from production.processes import TOKEN
from production.talk import BOOK, CONFIRM, FIND, FOUND, PHONE, bookings
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Mount, Route

from dialog_runtime import Bot
from dialog_runtime.server import create_app

GREETING = "Hello! How can I help?"
MARKUP = "</script><img src=x onerror=alert(1)>"
SHOP_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<style nonce="shop">html { font-size: 5px } * { text-transform: uppercase !important } p { display: none }</style>
<script nonce="shop">keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>
<script src="BOT/chat/widget.js" data-title="Bookings"></script>"""


@contextmanager
def serving(bot):
    """Gives the addresses of the shop and of the bot."""
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
    shop, origin = (f"http://127.0.0.1:{one.getsockname()[1]}" for one in listeners)
    policy = f"default-src 'nonce-shop' {origin}; require-trusted-types-for 'script'"
    shop_page = HTMLResponse(SHOP_PAGE.replace("BOT", f"{origin}/bot"), headers={"content-security-policy": policy})
    routes = [Route("/", shop_page), Mount("/bot", create_app(bot, token=TOKEN, origins=[shop], chat=True))]
    server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes), log_config=None, loop="asyncio", ws="none"))
    thread = threading.Thread(target=server.run, args=[listeners])
    thread.start()
    try:
        yield shop, f"{origin}/bot"
    finally:
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def page(browser):
    """Its clock stands still, so it polls only when a test lets time pass."""
    expect.set_options(timeout=30_000)
    context = browser.new_context(viewport={"width": 900, "height": 700}, reduced_motion="reduce")
    errors, requests = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: requests.append(request.url))
    context.clock.install(time=0)
    context.clock.pause_at(3600)
    yield context.new_page()
    context.close()
    assert errors == []
    assert all(url.startswith("http://127.0.0.1:") for url in requests)


@pytest.fixture
def shop_url(chat_bot):
    with serving(chat_bot) as (shop, _):
        yield shop


def say(page, text):
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def shows(page, *texts):
    """Waits until the conversation ends with these bubbles."""
    expect(page.locator(".typing")).to_be_empty()
    expect(page.get_by_role("log").locator("p").last).to_have_text(texts[-1])
    assert page.get_by_role("log").locator("p").all_inner_texts()[-len(texts) :] == list(texts)


def open_chat(page, url):
    page.goto(url)
    page.get_by_role("button", name="Open the chat").click()


def test_a_booking_by_keyboard_outlives_a_reload(page, shop_url, chat_bot):
    page.goto(shop_url)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Bookings")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
    say(page, FIND)
    say(page, BOOK)
    shows(page, GREETING, FIND, FOUND, BOOK, CONFIRM)
    assert page.evaluate("keys") == ["Tab", "Enter"]

    page.reload()
    shows(page, GREETING, FIND, FOUND, BOOK, CONFIRM)
    for _ in ("New conversation", "Close", "the messages", "Yes"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    shows(page, CONFIRM, "Yes", "Booked.")
    assert bookings(chat_bot.components.folder.path) == [("Lotus", 4)]
    expect(page.get_by_role("button", name="Yes")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Message")).to_be_focused()

    page.get_by_role("button", name="New conversation").press("Enter")
    shows(page, GREETING)
    assert (page.evaluate("localStorage.length"), chat_bot.store.count()) == (0, 0)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Open the chat")).to_be_focused()


def test_tabs_share_a_conversation_and_a_stale_button_does_nothing(page, shop_url, chat_bot):
    other = page.context.new_page()
    open_chat(page, shop_url)
    open_chat(other, shop_url)
    say(page, FIND)
    say(page, BOOK)
    shows(other, FIND, FOUND, BOOK, CONFIRM)
    other.route("**/conversation", lambda route: route.abort(), times=1)
    say(page, "make it 6 people")
    shows(page, "Book Lotus for 6 at 19:00?")
    expect(other.get_by_text("can't be reached")).to_be_visible()
    other.get_by_role("button", name="Yes").click()
    expect(other.get_by_text("no longer on offer")).to_be_visible()
    shows(other, "make it 6 people", "Book Lotus for 6 at 19:00?")
    other.get_by_role("button", name="Yes").dispatch_event("click", {"detail": 2})
    shows(other, "Book Lotus for 6 at 19:00?")
    assert bookings(chat_bot.components.folder.path) == []


def test_a_yes_whose_reply_was_lost_writes_once(page, shop_url, chat_bot):
    open_chat(page, shop_url)
    say(page, FIND)
    say(page, BOOK)
    shows(page, CONFIRM)
    held = []
    page.route("**/turns", lambda route: held.append(route), times=2)
    for send in (lambda: say(page, "yes"), page.get_by_role("button", name="Try again").click):
        with page.expect_request("**/turns"):
            send()
        expect(page.get_by_text("Typing…")).to_be_attached()
        held[-1].fetch()
        held[-1].abort()
        expect(page.get_by_text("may not have arrived")).to_be_visible()
    say(page, "Yes")
    shows(page, BOOK, CONFIRM, "yes", "Booked.")
    assert bookings(chat_bot.components.folder.path) == [("Lotus", 4)]

    say(page, long := "x" * 10_001)
    expect(page.get_by_text("too long")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_value(long)


def test_on_a_phone_a_secret_is_hidden_and_a_person_answers(page, shop_url, chat_bot):
    page.set_viewport_size({"width": 390, "height": 700})
    open_chat(page, shop_url)
    say(page, PHONE)
    shows(page, "Your PIN?")
    expect(page.get_by_role("textbox")).to_have_css("-webkit-text-security", "disc")
    page.route("**/turns", lambda route: route.abort(), times=1)
    say(page, "7319")
    shows(page, "Your PIN?", "****")
    (token,) = page.evaluate("Object.values(localStorage)")
    assert (page.evaluate("Object.values(sessionStorage)"), page.context.cookies()) == (["yes"], [])
    page.get_by_role("button", name="Try again").click()
    shows(page, "****", "Your PIN is ****.", "Ring us.")

    chat_bot.hand_off(session := bytes.fromhex(token.partition(".")[0]).decode())
    say(page, MARKUP)
    expect(page.get_by_text("A person will answer here.")).to_be_visible()
    page.get_by_role("button", name="Close the chat").click()
    chat_bot.overhear(session, answer := MARKUP + "o" * 200)
    page.clock.run_for(3000)
    page.get_by_role("button", name="has a new message").click()
    shows(page, "Ring us.", MARKUP, answer)
    assert page.locator("img").count() == 0
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 700}
    assert page.get_by_role("region").evaluate("node => node.scrollWidth") == 390
    expect(page.get_by_text(answer)).to_be_in_viewport(ratio=1)


def test_the_page_speaks_the_bots_language_and_waits_for_an_input_method(page, folder):
    settings = folder({"strategies/closing.yaml": None}) / "bot.yaml"
    settings.write_text(settings.read_text().replace("language: en", "language: ja"))
    with serving(Bot.load(settings.parent)) as (_, bot_url):
        page.goto(f"{bot_url}/")
        box = page.get_by_role("textbox", name="メッセージ")
        expect(box).to_be_focused()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Input.imeSetComposition", {"text": "よやく", "selectionStart": 3, "selectionEnd": 3})
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
        devtools.send("Input.insertText", {"text": "予約"})
        box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari sends it.
        expect(box).to_have_value("予約")
        expect(page.locator(".user")).to_have_count(0)
        with page.expect_response("**/turns"):
            page.keyboard.press("Enter")
        expect(page.locator(".user p")).to_have_text(["予約"])
        assert (page.title(), page.get_by_role("main").get_attribute("lang")) == ("チャット", "ja")
