"""A form is saved only into the campaign that it was drawn for.

The desk has one campaign open at a time, and a tab may outlive that. Every form is signed here,
on its way out, so that no page can forget to.
"""

from flask import Response, g, request
from werkzeug.datastructures import ImmutableMultiDict

from zidara_journal import disk
from zidara_journal.desk.context import state
from zidara_journal.problems import Refusal

FIELD = "drawn-for"
END = b"</form>"
# The site's forms write nothing, and those that open a campaign belong to none.
EXEMPT = ("site", "start")
# A script posts to these with no form, so their addresses are signed instead.
WITHOUT_A_FORM = ("write.picture",)


def sign_forms(response: Response) -> Response:
    if response.mimetype != "text/html" or request.blueprint in EXEMPT or not state().live:
        return response
    # A refused form comes back with what was typed, and still belongs where it did.
    mark = g.get("drawn_for") or _open_campaign()
    field = f'<input type="hidden" name="{FIELD}" value="{mark}">'.encode()
    # What a GM types is escaped, so only our own tags are found.
    *forms, rest = response.get_data().split(END)
    response.set_data(END.join([*(each + field * _is_posted(each) for each in forms), rest]))
    return response


def sign_address(endpoint: str, values: dict[str, object]) -> None:
    if endpoint in WITHOUT_A_FORM:
        values[FIELD] = _open_campaign()


def refuse_other_campaigns_forms() -> None:
    if request.method != "POST" or not (mark := request.values.get(FIELD, "")):
        return
    typed = [pair for pair in request.form.items(multi=True) if pair[0] != FIELD]
    request.form = ImmutableMultiDict(typed)
    if mark != _open_campaign():
        g.drawn_for = mark if mark.isalnum() else "none"
        raise Refusal(
            "This is for another campaign than the one that is open now, so nothing was saved.",
            "Open that one again in another tab, and then send this once more.",
        )


def _open_campaign() -> str:
    live = state().live
    return disk.digest_of(bytes(live.root)) if live else ""


def _is_posted(html: bytes) -> bool:
    """Of the last form that starts in it."""
    return b'method="post"' in html.rpartition(b"<form")[2].partition(b">")[0]
