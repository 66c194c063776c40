"""`serve`: the site from memory, on this computer only. A page is rendered when it is asked for."""

import mimetypes
import os
import threading
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import click
import watchfiles

from zidara_journal.campaign.folder import EDITORS_DRAFTS
from zidara_journal.cli.terminal import opened, report, say
from zidara_journal.downtime.publication import edition_of
from zidara_journal.edition.sources import ReadNotes
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.publish.output import FOLDERS
from zidara_journal.publish.renderer import Files
from zidara_journal.publish.site import Site
from zidara_journal.publish.theme import Theme

RELOAD = "/__reload/"
WAIT_SECONDS = 25


class Preview:
    def __init__(self, root: Path, gm: bool) -> None:
        self.root, self.gm, self.theme = root, gm, Theme({})
        self.already_read: ReadNotes = {}
        self.files: Files = {}
        self.problems: tuple[Problem, ...] = ()
        # Held while the site is remade, so that no request gets a page from before a save.
        self.changed = threading.Condition()
        self.version = os.urandom(4).hex()

    def refresh(self, saved: set[str]) -> None:
        with self.changed:
            folders = tuple(f"{path}/" for path in saved)
            for notes in self.already_read.values():
                for file in [file for file in notes if file in saved or file.startswith(folders)]:
                    del notes[file]
            try:
                with opened(self.root) as campaign:
                    edition, sources = edition_of(campaign, self.gm, self.already_read)
                    self.files, self.problems = Site(edition).files, ()
                report([*sources.warnings, *edition.wiki.problems])
            except CampaignError as error:
                self.problems = error.problems
                report(error.problems)
            except OSError as error:
                # A file went while we read it. Its going is a change, and brings us back here.
                self.problems = (
                    Problem(str(error.filename), 0, f"{error.strerror}.", "Save again."),
                )
            self.version = os.urandom(4).hex()
            self.changed.notify_all()

    def get(self, path: str) -> tuple[int, str, bytes]:
        if path.startswith(RELOAD):
            with self.changed:
                self.changed.wait_for(
                    lambda: self.version != path.removeprefix(RELOAD), WAIT_SECONDS
                )
                return 200, "text/plain", self.version.encode()
        name = path.lstrip("/") + "index.html" * path.endswith("/")
        with self.changed:
            status, name = (200, name) if name in self.files else (404, "404.html")
            try:
                if self.problems:
                    raise CampaignError(*self.problems)
                body = self.files[name]()
            except CampaignError as error:
                status, name = 500, "mistake.html"
                body = self.theme.render("site/mistake.html", problems=error.problems).encode()
            if name.endswith(".html"):
                body += self.theme.render(
                    "parts/reload.html", address=RELOAD, version=self.version
                ).encode()
        return status, mimetypes.guess_type(name)[0] or "application/octet-stream", body


class Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self.preview = preview
        super().__init__(*arguments)

    def do_GET(self) -> None:
        # Another site open in the same browser could otherwise read this one under its own name.
        if self.headers.get("Host", "").rsplit(":", 1)[0] not in ("127.0.0.1", "localhost"):
            self.send_error(403)
            return
        status, kind, body = self.preview.get(unquote(urlsplit(self.path).path))
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header(
                "Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
            )
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the campaign's problems."""


def serve(root: Path, gm: bool, port: int) -> None:
    if not root.is_dir():
        raise CampaignError(
            Problem(str(root), 0, "There is no such folder.", "Give the campaign's.")
        )
    preview, home = Preview(root, gm), root.resolve()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, preview))
    except OSError as error:
        raise click.BadParameter(
            f"Port {port} can't be used: {error.strerror}.", param_hint="--port"
        ) from None

    def matters(_: watchfiles.Change, path: str) -> bool:
        parts = Path(path).relative_to(home).parts
        return (
            bool(parts)
            and parts[0] not in FOLDERS.values()
            and not any(map(EDITORS_DRAFTS.search, parts))
        )

    watching = watchfiles.watch(
        home, watch_filter=matters, debounce=400, step=8, rust_timeout=200, yield_on_timeout=True
    )
    with server, suppress(KeyboardInterrupt):
        # Watching starts first, so that a save made while we first read the notes isn't missed.
        next(watching)
        preview.refresh(set())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        edition = "the GM's edition" if gm else "the players' edition"
        say(
            f"Serving {edition} at http://127.0.0.1:{server.server_port}/ until you press Ctrl-C.",
            wrap=False,
        )
        for changes in filter(None, watching):
            preview.refresh({Path(path).relative_to(home).as_posix() for _, path in changes})
