"""What the desk says when something can't be done. Whatever was typed comes back with it."""

import errno
import re
from collections.abc import Sequence
from typing import NamedTuple

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from zidara_journal import limits
from zidara_journal.campaign.excluded import LostExclude
from zidara_journal.campaign.file_edits import is_editable
from zidara_journal.desk.context import StaleError, page, state
from zidara_journal.problems import CampaignError, Problem, Refusal

LINES_AROUND = 2
# What the system says of a name that no file could have.
BAD_NAMES = (
    errno.ENAMETOOLONG,
    errno.EINVAL,
    errno.EILSEQ,
    errno.ENOTDIR,
    errno.EEXIST,
    errno.EISDIR,
)
TYPED_AS_FILES = ("files", "write")
TO_TYPE = re.compile(r"“(?:[a-z_]+(?::[^”]*)?|zidara [^”]*)”|\bthe line\b")
TURNED_AWAY = "Open the desk from the newest address that its terminal shows.\n"


class Mistake(NamedTuple):
    problem: Problem
    can_be_opened: bool
    # The lines around it, each with its number.
    lines: list[tuple[int, str]]


def answer_at_the_desk(app: Flask) -> None:
    app.register_error_handler(403, lambda _: Response(TURNED_AWAY, 403, mimetype="text/plain"))
    app.register_error_handler(CampaignError, _mistakes)
    app.register_error_handler(
        Refusal, lambda error: _refused(without_keys(f"{error.what} {error.mend}"))
    )
    app.register_error_handler(StaleError, _stale)
    app.register_error_handler(OSError, _failed)
    app.register_error_handler(HTTPException, _unanswerable)


def without_keys(said: str) -> str:
    """How to mend a file is no help with a form, unless it is a file's own text that was typed."""
    if request.blueprint in TYPED_AS_FILES:
        return said
    what, *rest = re.split(r"(?<=[.?]) (?=[A-Z“])", said)
    return " ".join([what, *(each for each in rest if not TO_TYPE.search(each))])


def in_context(problems: Sequence[Problem]) -> list[Mistake]:
    live, found = state().live, []
    for problem in dict.fromkeys(problems):
        root = live.root if live and is_editable(live.root, problem.file) else None
        text = (root / problem.file).read_text("utf-8", errors="replace") if root else ""
        lines = enumerate(text.split("\n") if problem.line else (), 1)
        near = [(n, line[:300]) for n, line in lines if abs(n - problem.line) <= LINES_AROUND]
        found.append(Mistake(problem, bool(root), near if text else []))
    return found


def _mistakes(error: CampaignError) -> Response:
    if request.method == "POST":
        # The line of a file that was never written would mean nothing to the GM.
        return _refused(
            without_keys(" ".join(f"{each.what} {each.mend}" for each in error.problems))
        )
    has_lost = any(isinstance(each, LostExclude) for each in error.problems)
    return page("mistakes", 409, mistakes=in_context(error.problems), has_lost=has_lost)


def _stale(error: StaleError) -> Response:
    what = f"{error.what} Nothing was saved. Look it over, and send it again if it still holds."
    return _refused(what, 409, error.version)


def _failed(error: OSError) -> Response:
    if error.errno in BAD_NAMES:
        what = "No file can have that name. It is too long, or part of it is taken or not allowed."
        return _refused(what, 422 if request.method == "POST" else 404)
    place = f"{error.filename}: " if error.filename else ""
    return _refused(f"{place}{error.strerror or error}. Mend that, and try again.", 500)


def _unanswerable(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        what = f"That is too large. A picture may have {limits.UPLOAD_BYTES // 10**6} MB."
        return page("refused", 413, what=what, typed=[], version="")
    is_unexplained = error.description == NotFound.description
    what = "There is no such page at the desk." if is_unexplained else str(error.description)
    return _refused(what, error.code or 500)


def _refused(what: str, status: int = 422, version: str = "") -> Response:
    typed = [pair for pair in request.form.items(multi=True) if pair[0] != "version"]
    return page(
        "refused",
        status,
        what=what,
        typed=typed,
        version=version or request.form.get("version", ""),
    )
