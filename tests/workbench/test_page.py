"""The inspector in a real browser."""

import pytest
from playwright.sync_api import expect

PHONE = "strategies/ask_phone.yaml"
MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1400, "height": 800})
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.close()
    assert errors == []
    assert all(url.startswith(("http://127.0.0.1:", "file:")) for url in requests)


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def test_wiring_renaming_and_merging(page, shop, inspect):
    page.goto(inspect(shop))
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


def test_a_change_on_disk_shows_and_is_not_overwritten(page, diner, inspect):
    folder = diner()
    page.goto(inspect(folder, watch=True))
    page.locator("[data-name=ask_phone]").click()
    page.locator("#source").fill("category: ask_phone\ntemplate: Mine.")
    (folder / PHONE).write_text("category: ask_phone\ntemplate: Theirs.")
    expect(page.locator("#verdict")).to_contain_text("changed on disk")
    expect(page.locator("#save")).to_be_disabled()
    page.locator("#revert").click()
    expect(page.locator("#source")).to_have_value("category: ask_phone\ntemplate: Theirs.")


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
