"""Who may use the desk: the browser that opened its address, from the desk's own pages."""

import secrets
from collections.abc import Callable

from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

NAMES = ("127.0.0.1", "localhost")
# Inline styles carry the factions' colours. No script runs but the desk's own files.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


def refuse_other_hosts() -> None:
    """Another site could otherwise reach this one under its own name."""
    name, _, port = request.headers.get("Host", "").partition(":")
    if name not in NAMES or port not in ("", request.environ["SERVER_PORT"]):
        abort(403)


def keep_private(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.setdefault("Content-Security-Policy", "frame-ancestors 'self'")
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


class Guard:
    def __init__(
        self, port: int, say: Callable[[str], None], keep: Callable[[str], None] | None = None
    ) -> None:
        """`keep` is given each new address."""
        self.port, self.say, self._keep = port, say, keep
        # Browsers share cookies between ports, so two desks need two names.
        self.cookie = f"zidara-{port}"
        self.secret = secrets.token_urlsafe(32)
        self._token = ""

    def address(self) -> str:
        """It works once."""
        self._token = secrets.token_urlsafe(24)
        address = f"http://{NAMES[0]}:{self.port}/?token={self._token}"
        if self._keep:
            self._keep(address)
        return address

    def check(self) -> AnyResponse | None:
        refuse_other_hosts()
        is_reading = request.method in ("GET", "HEAD")
        origin = request.headers.get("Origin")
        if origin != f"http://{request.host}" and (origin or not is_reading):
            abort(403)
        # A page on another port of this computer is the same site, and gets the cookie sent.
        is_embedded = request.headers.get("Sec-Fetch-Mode", "navigate") != "navigate"
        if is_embedded and request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site"):
            abort(403)
        if request.method == "GET" and _same(request.args.get("token", ""), self._token):
            return self._let_in()
        if not _same(request.cookies.get(self.cookie, ""), self.secret):
            abort(403)
        return None

    def _let_in(self) -> AnyResponse:
        self.say(f"To open it in another browser: {self.address()}")
        response = redirect("/", 303)
        response.set_cookie(self.cookie, self.secret, httponly=True, samesite="Strict")
        return response


def _same(given: str, wanted: str) -> bool:
    return bool(wanted) and secrets.compare_digest(given.encode(), wanted.encode())
