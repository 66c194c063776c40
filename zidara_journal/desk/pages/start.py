"""The GM's campaigns: opening one, making one, copying an example, or adopting a folder of notes."""

import os
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, redirect, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.file_edits import is_a_place_for
from zidara_journal.campaign.folder import is_note
from zidara_journal.desk import old_tabs
from zidara_journal.desk.campaigns import (
    folders_in,
    home_of,
    is_a_campaign,
    known,
    remember,
)
from zidara_journal.desk.context import done, page, state
from zidara_journal.desk.server import STOP
from zidara_journal.desk.shortcut import make_shortcut
from zidara_journal.downtime import examples
from zidara_journal.downtime.start import (
    FOR_NOTES,
    PUBLISH,
    new_campaign,
    not_read,
    suggested_publish,
)
from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.rulesets import load_ruleset, ruleset_names
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.fields import as_text, between

pages = Blueprint("start", __name__)
pages.before_app_request(old_tabs.refuse_other_campaigns_forms)
pages.after_app_request(old_tabs.sign_forms)
pages.app_url_defaults(old_tabs.sign_address)


def send_newcomers_here() -> AnyResponse | None:
    if not state().live and is_a_campaign(state().folder):
        _open(state().folder)
    if state().live or request.blueprint in ("start", "assets"):
        return None
    return redirect(url_for("start.campaigns"), 303)


@pages.get("/start")
def campaigns() -> Response:
    home, live = _home(), state().live
    return page(
        "start",
        folder=home,
        campaigns={_place_of(each.root, home): each for each in known(home)},
        opened=live.root if live else None,
        rulesets=_rulesets(),
        examples=examples.listed(),
        has_files=not _is_empty(home),
    )


@pages.get("/start/adopt")
def browse() -> Response:
    """One folder at a time: the desk may have been started in a home folder, with all that it holds."""
    place = request.args.get("folder", "")
    folder = _inside(place)
    is_chosen = "chosen" in request.args
    if is_chosen:
        _refuse_nesting(folder)
    return page(
        "adopt",
        place=place,
        folder=folder,
        folders=[each.name for each in folders_in(folder)],
        notes=sum(map(is_note, os.listdir(folder))) if folder.is_dir() else 0,  # noqa: PTH208
        suggested=(suggested_publish(folder) or "all") if is_chosen else "",
        ways=PUBLISH,
        rulesets=sorted(_rulesets(), key=lambda each: each.name != FOR_NOTES),
    )


@pages.post("/start/new")
def new() -> AnyResponse:
    title = as_text(request.form.get("title", "")) or "Our campaign"
    count = between(0, 100)(request.form.get("factions") or "0")
    root = _home() if _is_empty(_home()) else _room_for(title)
    new_campaign(root, _chosen_rules(), count, title=title)
    return _begin(
        root,
        f"{title} is in {root}. First, fill in the players' own sheet.",
        url_for("sheets.edit", id=PARTY),
    )


@pages.post("/start/example")
def example() -> AnyResponse:
    name = request.form.get("example", "")
    if name not in examples.listed():
        abort(404)
    root = _room_for(name)
    examples.copy(name, root)
    return _begin(root, f"This is your own copy, in {root}. Try anything.", url_for("board.show"))


@pages.post("/start/adopt")
def adopt() -> AnyResponse:
    root, publish = _inside(request.form.get("folder", "")), request.form.get("publish", "")
    if publish not in PUBLISH:
        raise Refusal("Say which of your notes players may read.")
    _refuse_nesting(root)
    new_campaign(
        root, _chosen_rules(), publish=publish, title=as_text(request.form.get("title", ""))
    )
    return _begin(
        root,
        f"Your notes are as they were. Here is what players won't get. {not_read(root)}".strip(),
        url_for("review.show"),
    )


@pages.post("/start/open")
def open_() -> AnyResponse:
    place, home = request.form.get("folder", ""), _home()
    offered = {_place_of(each.root, home): each.root for each in known(home)}
    root = offered.get(place) or _inside(place)
    return _begin(root, "", url_for("board.show")) if is_a_campaign(root) else abort(404)


@pages.post("/start/shortcut")
def shortcut() -> AnyResponse:
    return done(make_shortcut(_home()), url_for("start.campaigns"))


@pages.post("/start/quit")
def close() -> Response:
    response = page("closed")
    if stop := current_app.extensions.get(STOP):
        response.call_on_close(stop)
    return response


def _begin(root: Path, notice: str, address: str) -> AnyResponse:
    _open(root)
    return done(notice, address)


def _open(root: Path) -> None:
    live = state().live
    if not live or live.root != root:
        state().open(root)
    remember(root)


def _home() -> Path:
    return home_of(state().folder)


def _place_of(root: Path, home: Path) -> str:
    return root.relative_to(home).as_posix() if root.is_relative_to(home) else str(root)


def _refuse_nesting(root: Path) -> None:
    """The outer campaign would publish the inner one's sheets and secrets as its own notes."""
    if is_a_campaign(root):
        return
    if home_of(root) != root:
        raise Refusal("That folder is part of a campaign already.", "Choose one outside it.")
    below = (e.root for e in known(root) if e.root.is_relative_to(root))
    if inner := next(below, None):
        what = f"That folder holds a campaign already, in {inner}."
        raise Refusal(what, "Choose the folder that has only your notes.")


def _rulesets() -> list[AnyRuleset]:
    return [load_ruleset(name) for name in sorted(ruleset_names(), reverse=True)]


def _chosen_rules() -> AnyRuleset:
    name = request.form.get("rules", "")
    return load_ruleset(name) if name in ruleset_names() else abort(404)


def _room_for(title: str) -> Path:
    home = _home()
    taken = [each.name.casefold() for each in home.iterdir()] if home.is_dir() else []
    return home / Slugs(*taken).new(title, "campaign")


def _inside(place: str) -> Path:
    top = _home()
    if place and not (is_a_place_for(top, place) and (top / place).is_dir()):
        abort(404)
    return top / place


def _is_empty(folder: Path) -> bool:
    return not folder.is_dir() or all(each.name.startswith(".") for each in folder.iterdir())
