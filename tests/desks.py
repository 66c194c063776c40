"""A desk for tests: in this process for its forms, or in its own for a browser."""

import re
import subprocess
import sys
from contextlib import contextmanager
from html import unescape
from urllib.parse import urlsplit

from zidara_journal.desk import app
from zidara_journal.desk.guard import Guard

HOME = "http://127.0.0.1:8420"


class Desk:
    """A browser that has opened the desk's address."""

    def __init__(self, folder):
        self.guard = Guard(8420, say=lambda _: None)
        self.app = app.desk(folder, self.guard)
        self.app.config["PROPAGATE_EXCEPTIONS"] = True
        self.client = self.app.test_client()
        self.address = self.guard.address()
        self.client.get(f"/?{urlsplit(self.address).query}", base_url=HOME)

    def get(self, path, code=200, **more):
        reply = self.client.get(path, base_url=HOME, follow_redirects=True, **more)
        assert reply.status_code == code, reply.text
        return reply

    def version(self, path="/"):
        return re.search(r'name="version" value="(\w*)"', self.get(path).text)[1]

    def post(self, path, data=(), code=200, drawn_at=None):
        data = dict(data)
        if "version" not in data:
            data["version"] = self.version(drawn_at or "/settings")
        reply = self.client.post(
            path, base_url=HOME, data=data, headers={"Origin": HOME}, follow_redirects=True
        )
        assert reply.status_code == code, words(reply)
        return reply


def words(reply):
    return " ".join(unescape(re.sub("<[^>]*>", " ", reply.text)).split())


@contextmanager
def running(folder, *words):
    """The address of a desk, or of whichever command `words` gives."""
    command = [
        sys.executable,
        "-m",
        "zidara_journal",
        *(words or ("desk", "--no-browser")),
        str(folder),
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()
