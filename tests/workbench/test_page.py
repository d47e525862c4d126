"""The inspector in a real browser."""

import itertools
import threading

import pytest
from playwright.sync_api import expect

from dialog_runtime import Bot
from dialog_runtime.config.folder import CATEGORY_MODEL
from dialog_runtime.models.categories import KIND
from dialog_runtime.models.folder import ModelFolder, write_model

PHONE = "strategies/ask_phone.yaml"
PHONE_WIDTH = {"width": 390, "height": 760}
FOLLOWS = 4  # Node.DOCUMENT_POSITION_FOLLOWING
MARKUP = "</script><img src=x onerror=alert(1)>"

expect.set_options(timeout=90_000)


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1100, "height": 600})
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.close()
    assert errors == []
    assert all(url.startswith(("http://127.0.0.1:", "file:")) for url in requests)


def say(page, text):
    """Gives the exchange, once the reply has come."""
    exchange = page.locator(".exchange").nth(page.locator(".exchange").count())
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(exchange.locator(".trace")).to_be_attached()
    return exchange


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def row(page, name):
    return page.locator(f"#view [data-name={name}]")


def press(page, control, key="Enter"):
    """Reaches the control by Tab alone. A stop for each of many categories would run out of presses."""
    node = control.element_handle()
    for _ in range(40):
        if not (position := node.evaluate("node => document.activeElement.compareDocumentPosition(node)")):
            return page.keyboard.press(key)
        page.keyboard.press("Tab" if position & FOLLOWS else "Shift+Tab")
    pytest.fail(f"The keyboard does not reach {control}.")


def compose(page, reading, text, *keys):
    """As an input method does: the reading, the keys that choose among its spellings, and the chosen text."""
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": reading, "selectionStart": 0, "selectionEnd": len(reading)})
    for key in (*keys, "Enter"):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
    session.send("Input.insertText", {"text": text})


def test_wiring_renaming_and_merging(page, shop, inspect):
    page.goto(inspect(shop))
    button(page, "Categories").click()
    page.get_by_label("Search").fill("refund")
    page.locator(".row").first.click()
    page.locator("#snippets").get_by_text("template").click()
    page.keyboard.insert_text("{{ nothing }}")
    expect(page.locator("#verdict")).to_contain_text("'nothing' is not a slot")
    expect(page.locator("#painted .mistake")).to_contain_text("template")
    source = page.locator("#source")
    source.fill(source.input_value().replace("{{ nothing }}", MARKUP))
    page.keyboard.press("Control+s")
    expect(page.locator("#verdict")).to_contain_text("Saved")

    page.get_by_role("button", name="Rename").click()
    page.get_by_label("New name").fill("money_back")
    page.keyboard.press("Enter")
    expect(page.locator("#title h2")).to_have_text("money_back")
    assert "# Typical turns" in (shop / "strategies/money_back.yaml").read_text()
    say(page, "I want a refund")
    expect(page.locator(".bubble.bot")).to_have_text(MARKUP)
    expect(page.locator(".trace")).to_contain_text("money_back.yaml:")
    assert page.locator("img").count() == 0

    page.get_by_role("button", name="Map", exact=True).click()
    count = page.locator("circle").count()
    page.get_by_role("button", name="Merge").click()
    page.locator("dialog").get_by_role("button", name="Merge").click()
    expect(page.locator("circle")).to_have_count(count - 1)


def test_a_category_is_made_taught_and_trained_by_keyboard(page, diner, inspect, tmp_path):
    folder, turn_log = diner(), tmp_path / "turns.jsonl"
    Bot.load(folder, turn_log=turn_log).respond("quantum zebra glacier", session="a")
    page.goto(inspect(folder, turn_log=turn_log))
    expect(row(page, "closing")).to_be_visible()
    press(page, button(page, "New category"))
    for text in ("hours", "when are you open\nwhat are your opening hours", "Nine to five."):
        page.keyboard.insert_text(text)
        page.keyboard.press("Tab")
    page.keyboard.type(" \n")  # Space unticks "Train now".
    expect(page.locator("#facts")).to_contain_text("Not trained yet")

    press(page, say(page, "till when can we drop by").get_by_text("Should have gone to"))
    page.keyboard.type("hours")
    press(page, button(page, "Add"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.locator("#trained .notice").wait_for(timeout=300_000)
    expect(page.locator("#trained")).to_contain_text("Trained in")
    expect(say(page, "till when can we drop by").locator(".bot")).to_have_text("Nine to five.")

    (folder / "strategies/broken.yaml").write_text("category: [")
    before = {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    button(page, "Train").click()
    expect(page.locator("#trained")).to_contain_text("this is not valid YAML")
    assert {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()} == before
    (folder / "strategies/broken.yaml").unlink()
    button(page, "Inbox").click()
    expect(page.locator("#view")).to_contain_text("1 turn missed")


def test_from_a_reason_to_a_task_and_from_the_inbox_to_examples(page, shop, inspect):
    name = Bot.load(shop).classify(["I want a refund"])[0].category
    draft = "draft: true\nslots: {why: {values: [late, broken], ask: Why?}}\nsteps: [{need: why}, {todo: Refund it.}]"
    (shop / f"strategies/{name}.yaml").write_text(f"category: {name}\n{draft}")
    groups = [f"{{category: {name}, turns: 9, examples: [pay me back]}}", "{category: vouchers, new: true, turns: 4}"]
    (shop / "proposals.yaml").write_text(f"missed: 20\ngroups: [{', '.join(groups)}]")
    page.goto(inspect(shop))
    card = page.locator(".card").filter(has=page.locator(f"[data-name={name}]"))
    expect(card.locator(".steps li")).to_contain_text(["Why?why: late, broken", "Refund it."])
    expect(card.locator(".quotes")).to_contain_text("refund")
    volumes = [int(text.split()[0]) for text in page.locator(".card .about .quiet").all_text_contents()]
    assert len(volumes) > 2
    assert volumes == sorted(volumes, reverse=True)

    card.get_by_text("Take up the draft").click()
    expect(page.locator("#facts")).to_contain_text("gives up at a todo")
    expect(say(page, "I want a refund").locator(".bot")).to_have_text("Why?")
    button(page, "Drop").click()
    expect(card).to_have_count(0)
    button(page, "Restore it").click()

    button(page, "Inbox").click()
    expect(page.locator(".card button")).to_have_text([f"Add to {name}", "Create vouchers"])
    button(page, f"Add to {name}").click()
    page.get_by_label("Train now").uncheck()
    button(page, "Add").click()
    expect(page.locator(".card").first).to_contain_text("Added")
    expect(page.locator("#painted")).to_contain_text("- pay me back")


def test_a_draft_outlasts_whatever_happens_to_its_file(page, diner, inspect):
    page.goto(url := inspect(folder := diner(), watch=True))
    source, verdict, mine = page.locator("#source"), page.locator("#verdict"), "category: ask_phone\ntemplate: Mine."
    row(page, "ask_phone").click()
    source.fill(mine)
    expect(row(page, "ask_phone").get_by_text("unsaved")).to_be_visible()
    expect(row(page, "closing").get_by_text("unsaved")).to_be_hidden()

    (folder / PHONE).write_text("category: ask_phone\ntemplate: Theirs.")
    expect(verdict).to_contain_text("changed on disk")
    expect(page.locator("#save")).to_be_disabled()
    page.request.post(f"{url}api/rename", data={"category": "ask_phone", "name": "call"})
    expect(verdict).to_contain_text(f"was {PHONE}")
    (folder / "strategies/call.yaml").rename(folder / "strategies/moved.yaml")
    expect(page.locator("#file")).to_have_text("strategies/moved.yaml")
    (folder / "strategies/moved.yaml").unlink()
    expect(row(page, "ask_phone")).to_be_visible()

    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    page.locator(".row").filter(has=page.locator(".unsaved:visible")).click()
    expect(source).to_have_value(mine)
    button(page, "Keep mine").click()
    button(page, "Save").click()
    expect(verdict).to_contain_text("Saved")
    expect(say(page, "how do I call them").locator(".bot")).to_have_text("Mine.")


def test_typing_is_never_lost_or_mixed_up(page, diner, inspect):
    page.goto(inspect(diner()))
    source, message = page.locator("#source"), page.get_by_label("Message")
    row(page, "ask_phone").click()
    source.press("Control+a")
    page.keyboard.insert_text("pasted")
    row(page, "closing").click()
    closing = source.input_value()
    source.press("Control+z")
    expect(source).to_have_value(closing)
    expect(row(page, "closing").get_by_text("unsaved")).to_be_hidden()

    source.press("Control+End")
    compose(page, "しゅうりょう", "# 終了")
    expect(source).to_have_value(f"{closing}# 終了")
    expect(page.locator("#verdict")).to_contain_text("No mistakes")

    say(page, "hello")
    compose(page, "よやく", "予約", "ArrowDown", "ArrowUp")
    for key, text in [("ArrowDown", "予約"), ("ArrowUp", "hello"), ("ArrowUp", "hello"), ("ArrowDown", "予約")]:
        message.press(key)
        expect(message).to_have_value(text)
    expect(page.locator(".exchange")).to_have_count(1)
    button(page, "New category").click()
    compose(page, "じかん", "時間")
    expect(page.get_by_label("Name", exact=True)).to_have_value("時間")


def test_a_conversation_on_a_phone_becomes_a_test_that_shows_what_broke(page, diner, inspect):
    page.set_viewport_size(PHONE_WIDTH)
    page.goto(inspect(diner()))
    assert page.get_by_label("Search").bounding_box()["width"] > 120
    button(page, "Try it").click()
    found = say(page, "any thai places in the north")
    first = say(page, "book it for 4 tomorrow at 7pm")
    expect(first.locator(".trace")).to_contain_text("start book_table")
    expect(first.locator(".trace")).to_contain_text("book_table waits for an answer")
    expect(say(page, "make it 6").get_by_role("button", name="Yes")).to_be_enabled()
    expect(first.get_by_role("button", name="Yes")).to_be_disabled()
    expect(say(page, "quantum zebra glacier").locator(".why")).to_contain_text("neither answered")
    button(page, "Save as test").click()
    page.keyboard.type("booking\n")
    expect(page.locator("#tests")).to_have_text("Tests: 1 passed")

    button(found, "find_restaurant").click()
    button(page, "Rename").click()
    page.keyboard.type("search\n")
    expect(page.locator("#heading")).to_have_text("search")
    button(page, "Try it").click()
    button(found, "search.yaml:8").click()
    expect(page.locator("#painted .pointed")).to_contain_text("serves")
    expect(page.locator("#painted .pointed")).to_be_in_viewport()

    source = page.locator("#source")
    text = source.input_value().replace("serves", "has")
    source.fill(text + "#\n" * 80 + "nede: [area]")
    page.locator("#sheet").evaluate("sheet => sheet.scrollTo(0, 0)")
    button(page, "Save").click()
    for refusal in (page.get_by_text("Not saved"), page.locator("#verdict li"), page.locator("#painted .mistake")):
        expect(refusal).to_be_in_viewport()
    source.fill(text)
    button(page, "Save").click()
    expect(page.locator("#broken")).to_contain_text("Lotus has thai food")
    expect(page.locator("#broken")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE_WIDTH["width"]


def test_a_slow_hook_and_a_restart_are_shown(page, diner, inspect):
    finish, folder = threading.Event(), diner({PHONE: "category: ask_phone\nhook: slow\ntemplate: Done."})
    hooks = {"slow": lambda _: finish.wait(60) and None}
    page.goto(url := inspect(folder, hooks=hooks))
    page.get_by_label("Message").fill("how do I call them")
    page.keyboard.press("Enter")
    expect(page.locator(".pending")).to_contain_text("Waiting for a hook or a query")
    assert page.request.post(f"{url}api/overview", data={}).ok
    finish.set()
    expect(page.locator(".bot")).to_have_text("Done.")
    inspect.close()
    expect(page.locator("#banner")).to_contain_text("has stopped")
    inspect(folder, hooks=hooks, at=url)
    expect(page.locator("#turns")).to_contain_text("was restarted")
    expect(page.locator("#banner")).to_be_hidden()


@pytest.fixture
def crowded(tmp_path, cli, write_files):
    """A bot with 150 categories, the first of which is followed most often by itself and by the last few."""
    words = ("open close move copy paint weigh sell rent fix hide", "door lamp boat card roof desk coat bike sofa tent")
    verbs, things = words[0].split(), [*words[1].split(), "oven", "drum", "kite", "ring", "vase"]
    names = [f"{verb}_{thing}" for verb, thing in itertools.product(verbs, things)]
    files = {f"strategies/{name}.yaml": f"category: {name}\nexamples: {name.replace('_', ' the ')}" for name in names}
    write_files(tmp_path, {"bot.yaml": "", **{file: f"{text}\ntemplate: Done." for file, text in files.items()}})
    assert cli("train", "--out", tmp_path).status == 0
    model = ModelFolder.open(tmp_path / CATEGORY_MODEL, kind=KIND)
    for category in model.settings["categories"]:
        category["followed_by"] = {"close_lamp": 1}
        if category["name"] == "close_boat":
            category.update(share=0.3, followed_by={"close_boat": 9, "sell_vase": 8, "weigh_tent": 7})
        if category["name"] == "sell_ring":
            category.update(followed_by={"close_boat": 6})
    files = {name: model.read(name) for name in model.checksums if name != "settings.json"}
    write_model(model.path, kind=KIND, settings=model.settings, files=files)
    return tmp_path


def test_150_categories_by_keyboard_in_a_narrow_window(page, crowded, inspect):
    page.set_viewport_size({"width": 800, "height": 700})
    page.goto(inspect(crowded))
    expect(page.locator(".row")).to_have_count(150)
    assert page.get_by_label("Search").bounding_box()["width"] > 120
    press(page, page.locator(".row").first, "End")
    expect(page.locator(".row").last).to_be_focused()
    page.keyboard.press("Home")
    press(page, page.get_by_label("Message"), "End")

    press(page, button(page, "Flow"))
    ways = ["close_boat → close_boat", "close_boat → sell_vase", "close_boat → weigh_tent", "sell_ring → close_boat"]
    drawn = page.locator(".edge.in, .edge.out").all_text_contents()
    assert sorted(way.partition(":")[0] for way in drawn) == ways
    chosen = page.locator("#view [aria-selected=true]")
    for view in ("Flow", "Map"):
        press(page, button(page, view))
        seen = set()
        for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
            press(page, page.locator("#view svg"), key)
            seen.add(chosen.get_attribute("data-name"))
        assert len(seen) > 1
    expect(page.locator("circle")).to_have_count(150)

    name, left = chosen.get_attribute("data-name"), float(chosen.get_attribute("cx"))
    page.mouse.move(200, 400)
    page.mouse.down()
    page.mouse.move(212, 400, steps=12)
    page.mouse.up()
    assert float(chosen.get_attribute("cx")) == pytest.approx(left + 12)
    press(page, page.locator("#view svg"))
    expect(page.locator("#heading")).to_have_text(name)
    expect(page.locator("#source")).to_be_in_viewport()


def test_the_shared_file_works_alone_and_shows_text_as_text(page, shop, cli, tmp_path):
    for file in shop.glob("strategies/*.yaml"):
        file.write_text(f"# {MARKUP}\n{file.read_text()}")
    assert cli("inspect", shop, "--html", tmp_path / "shop.html").status == 0
    page.goto((tmp_path / "shop.html").as_uri())
    expect(page.locator("#painted")).to_contain_text(MARKUP)
    expect(page.locator("#chat")).to_be_hidden()
    page.get_by_role("button", name="Flow").click()
    assert page.locator(".edge").count() > 4
    assert page.locator("img").count() == 0
