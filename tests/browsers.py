"""Chromium, and the two ways in which it opens a site."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"CI must have {what}.")
    pytest.skip(f"This needs {what}. See .ci/run.")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import Error, sync_playwright

    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    with sync_playwright() as playwright:
        try:
            # Playwright knows where each system keeps Chrome.
            which = {"executable_path": path} if path else {"channel": "chrome"}
            launched = playwright.chromium.launch(args=QUIET, **which)
        except Error as error:
            missing(f"Chromium on PATH, or Chrome ({error.message})")
        yield launched


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.errors, page.requests = [], []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on(
            "console", lambda message: message.type == "error" and page.errors.append(message.text)
        )
        page.on("request", lambda request: page.requests.append(request.url))
        yield page


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def address_of(folder, way):
    """For a fixture: the address of a folder as a “file”, or else on a host."""
    if way == "file":
        yield f"{folder.as_uri()}/"
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
