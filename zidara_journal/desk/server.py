"""Listening, on this computer only."""

import socket
import threading
import webbrowser
from contextlib import suppress

import click
from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

LOOPBACK = "127.0.0.1"
# Among an application's extensions: what stops its server.
STOP = "zidara-stop"


class _Quiet(WSGIRequestHandler):
    """The terminal is for the campaign's problems, and no log may hold the desk's token."""

    def log(self, type: str, message: str, *args: object) -> None:
        return

    def setup(self) -> None:
        super().setup()
        # Otherwise a page's body waits for its headers to be acknowledged.
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)


def listening(port: int | None, preferred: int = 0) -> socket.socket:
    """Unlike Python's own servers, this doesn't share a port that is taken on Windows."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, preferred))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError:
        what = f"Port {port} can't be used. Another program may have it."
        raise click.BadParameter(what, param_hint="--port") from None


def run(app: Flask, listener: socket.socket, address_to_open: str = "") -> None:
    port, fd = listener.getsockname()[1], listener.fileno()
    server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_Quiet, fd=fd)
    app.extensions[STOP] = server.shutdown
    if address_to_open:
        threading.Thread(target=webbrowser.open, args=[address_to_open], daemon=True).start()
    server.serve_forever()
