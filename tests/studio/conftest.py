import io
import os
import shutil

import pytest
from PIL import Image

from cardgen.studio.app import create_app
from cardgen.studio.server import running

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


class Studio:
    """The studio's routes, called as the page calls them."""

    def __init__(self):
        app = create_app()
        app.json.sort_keys = False  # the client would reorder a draft's entries, which the page never does
        self.client = app.test_client()

    def send(self, route, name, data, **query):
        return self.client.post(f"/api/{route}", query_string={"name": name, **query}, data=data)

    def ask(self, route, query=None, entries=None, text="", files=None, **rest):
        digests = {name: self.send("files", name, data).json["digest"] for name, data in (files or {}).items()}
        entries = entries if "game" in (entries or {}) else {"extends": "codenames", **(entries or {})}
        draft = {"entries": entries, "pasted": {"text": text}, "files": digests, "spare_seed": 7, **rest}
        return self.client.post(f"/api/{route}", query_string=query, json=draft)

    def preview(self, query=None, **draft):
        return self.ask("preview", query, **draft).json

    def download(self, wanted, **draft):
        response = self.ask("download", {"wanted": wanted}, **draft)
        assert response.status_code == 200, response.json
        return response


@pytest.fixture
def studio():
    return Studio()


@pytest.fixture
def words():
    return [f"{first}{second}" for first in ("sun", "moon", "star", "sea", "snow") for second in "abcdef"]


@pytest.fixture
def photo():
    def make(shade, side=400):
        encoded = io.BytesIO()
        Image.new("RGB", (side, side), (shade, 90, 255 - shade)).save(encoded, "JPEG")
        return encoded.getvalue()

    return make


@pytest.fixture(scope="module")
def playwright_driver():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright_driver):
    path = os.environ.get("CARDGEN_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path or not shutil.which(path):
        reason = "The studio's browser tests need Chromium. Put it on PATH, or name it in CARDGEN_CHROMIUM."
        (pytest.fail if os.environ.get("CARDGEN_REQUIRE_TOOLS") == "1" else pytest.skip)(reason)
    with playwright_driver.chromium.launch(executable_path=shutil.which(path)) as launched:
        yield launched


@pytest.fixture
def address():
    with running(0) as served:
        yield served


@pytest.fixture
def context(browser):
    """Fails on any script error, any breach of the page's policy, and any request beyond the studio."""
    made = browser.new_context(viewport={"width": 1280, "height": 800}, locale="en")
    faults = []
    made.on("weberror", lambda failure: faults.append(failure.error))
    made.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    own = ("http://127.0.0.1:", "blob:", "data:")
    made.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield made
    made.close()
    assert not faults


@pytest.fixture
def page(address, context):
    opened = context.new_page()
    opened.goto(address)
    return opened
