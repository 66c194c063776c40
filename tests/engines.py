"""Chromium, Firefox and WebKit behind the few calls that they all have."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.browsers import missing

ENGINES = ("chromium", "firefox", "webkit")
PATIENCE = 20


class Engine:
    def __init__(self, name, go, run, errors):
        """`run` takes a function's body. `errors` are raised while one page gives way to another."""
        self.name, self.go, self.run, self.errors = name, go, run, errors

    def until(self, expression):
        """Gives its value, once it has one."""
        deadline, last = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if last := self.run(f"return {expression}"):
                    return last
            except self.errors as error:
                last = error
            time.sleep(0.03)
        pytest.fail(
            f"{expression} stayed {last!r}: {self.run('return location.href + document.body.innerText')[:600]}"
        )

    def sees(self, text):
        shown = "getComputedStyle(document.body).visibility === 'visible'"
        return self.until(
            f"{shown} && document.body.innerText.toLowerCase().includes({text.lower()!r})"
        )

    def press(self, selector, text=""):
        found = f"[...document.querySelectorAll({selector!r})].find((each) => each.textContent.includes({text!r}))"
        self.until(f"Boolean({found})")
        self.run(f"setTimeout(() => {found}.click())")

    def type(self, selector, text):
        self.until(f"Boolean(document.querySelector({selector!r}))")
        box = (
            f"const box = document.querySelector({selector!r}); box.focus(); box.value = {text!r};"
        )
        self.run(f"{box} box.dispatchEvent(new InputEvent('input', {{bubbles: true}}))")


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        started = _chromium(request.getfixturevalue("browser"))
    else:
        started = {"firefox": _firefox, "webkit": _webkit}[request.param](
            tmp_path_factory.mktemp("profile")
        )
    with started as found:
        yield found


@contextmanager
def _chromium(browser):
    from playwright.sync_api import Error

    with browser.new_context() as context:
        page = context.new_page()
        yield Engine(
            "chromium", page.goto, lambda body: page.evaluate(f"() => {{ {body} }}"), Error
        )


@contextmanager
def _process(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _firefox(profile):
    """Debian has no geckodriver, so this speaks Firefox's own protocol."""
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        missing("Firefox")
    from marionette_driver.errors import MarionetteException
    from marionette_driver.marionette import Marionette

    port = _free_port()
    prefs = {"marionette.port": port, "network.dns.disabled": "true"}
    (profile / "user.js").write_text(
        "".join(f'user_pref("{key}", {each});\n' for key, each in prefs.items())
    )
    with _process(
        program, "--headless", "--marionette", "--profile", profile, stdout=subprocess.DEVNULL
    ):
        driver = Marionette("127.0.0.1", port=port)
        driver.start_session(timeout=3 * PATIENCE)
        yield Engine(
            "firefox",
            driver.navigate,
            lambda body: driver.execute_script(body, sandbox=None),
            MarionetteException,
        )
        driver.delete_session()


@contextmanager
def _webkit(profile):
    browsers = [*Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")]
    if not (browsers and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        missing("WebKitGTK's driver, and Xvfb")
    from selenium import webdriver
    from selenium.common import WebDriverException

    with ExitStack() as stack:
        screen = stack.enter_context(
            _process(
                "Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE, text=True
            )
        )
        own = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(profile)}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | own)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browsers[0])
        options.add_argument("--automation")
        driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        yield Engine("webkit", driver.get, driver.execute_script, WebDriverException)
