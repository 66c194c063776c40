"""What every page of the desk starts from, and how each one ends."""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple
from urllib.parse import urlsplit

from flask import (
    Response,
    abort,
    current_app,
    flash,
    g,
    get_flashed_messages,
    redirect,
    request,
    url_for,
)
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk.forms import laid_out
from zidara_journal.desk.guard import POLICY
from zidara_journal.desk.live import Live
from zidara_journal.downtime.stage import version
from zidara_journal.jobs.changes.words import Words
from zidara_journal.problems import CampaignError
from zidara_journal.theme.templates import Theme

LONGEST_NOTICE = 600
# These don't say what was done.
BARE = ("", "Saved.", "Recorded.", "Taken back.")


class StaleError(Exception):
    """The files have changed since the form was drawn."""

    def __init__(self, what: str, version: str) -> None:
        super().__init__(what)
        self.what, self.version = what, version


class Notice(NamedTuple):
    text: str
    # The change that its Undo takes back, and the page that this was made on.
    change: int = 0
    back: str = ""


@dataclass
class State:
    KEY: ClassVar[str] = "zidara"

    # Where the desk was started. No path leaves it.
    folder: Path
    live: Live | None = None
    is_a_desk: bool = True

    def open(self, root: Path) -> None:
        live = Live(root)
        live.watch()
        self.live = live


def state() -> State:
    found: State = current_app.extensions[State.KEY]
    return found


def live() -> Live:
    return state().live or abort(404)


@contextmanager
def reading() -> Iterator[Campaign]:
    with live().lock:
        campaign = live().campaign()
        with campaign.blaming_edited_entries():
            yield campaign


def is_a_preview() -> bool:
    """Whether a form only wants drawing again, with what has been typed into it."""
    return request.method != "POST" or "save" not in request.form


def page(name: str, status: int = 200, /, **values: object) -> Response:
    shared: dict[str, object] = {
        "url_for": url_for,
        "request": request,
        "laid_out": laid_out,
        "notices": [Notice(*json.loads(str(each))) for each in get_flashed_messages()],
        "campaign": None,
        "version": "",
        "stamp": "",
        "home": "",
    }
    if current := state().live:
        # Drafts are kept in the browser under this, since another campaign may use the same port.
        shared |= {"stamp": current.stamp, "home": disk.digest_of(bytes(current.root))}
        try:
            campaign = current.campaign()
            shared |= {"campaign": campaign, "version": version(campaign)}
        except CampaignError:
            pass  # The pages that show a mistake, and mend it, work without a campaign.
    html = Theme({}).render(f"desk/{name}.html", **shared | values)
    return Response(html.encode(errors="replace"), status, {"Content-Security-Policy": POLICY})


def begin_an_action() -> None:
    """Whatever one request writes is one change."""
    g.stack = ExitStack()
    g.action = g.stack.enter_context(disk.action())


def end_the_action(_: BaseException | None) -> None:
    if "stack" in g:
        g.stack.close()


def done(notice: str, address: str) -> AnyResponse:
    """After a change, the notice offers Undo. One as short as “Saved.” goes on to say what."""
    action = g.get("action")
    change, number, back = action and action.change, 0, ""
    if change and (current := state().live) and current.root == action.root:
        # The watcher's word would come too late for the next page.
        current.changed(change.now)
        # What has been sent can't be taken back, and a revert has its Redo among the changes.
        if not (change.reverts or request.blueprint == "publishing"):
            if notice in BARE:
                what = f"{Words(current.root).of(change)}."
                notice = what if what.startswith(notice.rstrip(".")) else f"{notice} {what}"
            came_from = urlsplit(request.referrer or "")
            number, back = change.number, came_from._replace(scheme="", netloc="").geturl()
    if notice:
        flash(json.dumps(Notice(notice[:LONGEST_NOTICE], number, back[:LONGEST_NOTICE])))
    return redirect(address, 303)
