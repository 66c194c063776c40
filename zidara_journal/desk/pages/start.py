"""With no campaign yet: making one, opening an example, or adopting a folder of notes."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal.campaign.file_edits import is_a_place_for
from zidara_journal.campaign.folder import is_note, spelled
from zidara_journal.campaign.settings import FILE
from zidara_journal.desk.context import done, page, state
from zidara_journal.downtime import examples
from zidara_journal.downtime.start import PUBLISH, new_campaign, suggested_publish
from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY
from zidara_journal.rules.contract import AnyRuleset, load_ruleset, ruleset_names
from zidara_journal.text.slugs import Slugs
from zidara_journal.text.yaml.fields import as_text, between

pages = Blueprint("start", __name__)
MOST_FOLDERS = 200


def send_newcomers_here() -> AnyResponse | None:
    if not state().live and _is_a_campaign(state().folder):
        state().open(state().folder)
    if state().live or request.blueprint in ("start", "assets"):
        return None
    return redirect(url_for("start.choose"), 303)


@pages.get("/start")
def choose() -> Response:
    top = state().folder
    campaigns = [
        each
        for folder in _folders(top)
        for each in (folder, *_folders(folder))
        if _is_a_campaign(each)
    ]
    return page(
        "start",
        folder=top,
        campaigns=[each.relative_to(top).as_posix() for each in campaigns],
        rulesets=_rulesets(),
        examples=examples.listed(),
        has_files=not _is_empty(top),
    )


@pages.get("/start/adopt")
def browse() -> Response:
    """One folder at a time: the desk may have been started in a home folder, with all that it holds."""
    place = request.args.get("folder", "")
    folder = _inside(place)
    is_chosen = "chosen" in request.args
    return page(
        "adopt",
        place=place,
        folder=folder,
        folders=[each.name for each in _folders(folder)],
        notes=sum(map(is_note, os.listdir(folder))) if folder.is_dir() else 0,  # noqa: PTH208
        suggested=(suggested_publish(folder) or "all") if is_chosen else "",
        ways=PUBLISH,
        rulesets=_rulesets(),
    )


@pages.post("/start/new")
def new() -> AnyResponse:
    title = as_text(request.form.get("title", "")) or "Our campaign"
    count = between(0, 100)(request.form.get("factions") or "0")
    root = _room_for(title)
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
    new_campaign(
        root, _chosen_rules(), publish=publish, title=as_text(request.form.get("title", ""))
    )
    return _begin(
        root, "Your notes are as they were. Here is what players won't get.", url_for("review.show")
    )


@pages.post("/start/open")
def open_() -> AnyResponse:
    root = _inside(request.form.get("folder", ""))
    return _begin(root, "", url_for("board.show")) if _is_a_campaign(root) else abort(404)


def _begin(root: Path, notice: str, address: str) -> AnyResponse:
    state().open(root)
    return done(notice, address)


def _rulesets() -> list[AnyRuleset]:
    return [load_ruleset(name) for name in sorted(ruleset_names(), reverse=True)]


def _chosen_rules() -> AnyRuleset:
    name = request.form.get("rules", "")
    return load_ruleset(name) if name in ruleset_names() else abort(404)


def _room_for(title: str) -> Path:
    """The desk's own folder if that is empty, and otherwise a new one in it."""
    top = state().folder
    if _is_empty(top):
        return top
    return top / Slugs(*(each.name.casefold() for each in top.iterdir())).new(title, "campaign")


def _inside(place: str) -> Path:
    top = state().folder
    if place and not (is_a_place_for(top, place) and (top / place).is_dir()):
        abort(404)
    return top / place


def _is_empty(folder: Path) -> bool:
    return not folder.is_dir() or all(each.name.startswith(".") for each in folder.iterdir())


def _is_a_campaign(folder: Path) -> bool:
    return os.access(folder, os.R_OK) and (folder / spelled(folder, FILE)).is_file()


def _folders(parent: Path) -> Iterator[Path]:
    entries = sorted(parent.iterdir()) if parent.is_dir() and os.access(parent, os.R_OK) else ()
    plain = (
        each for each in entries if each.is_dir() and not each.is_symlink() and each.name[0] != "."
    )
    return islice(plain, MOST_FOLDERS)
