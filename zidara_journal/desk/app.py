"""The two applications: the whole desk, and the preview alone."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask

from zidara_journal import limits
from zidara_journal.audience import Audience
from zidara_journal.desk import errors, guard, site
from zidara_journal.desk.context import State, begin_an_action, end_the_action
from zidara_journal.desk.live import Live


def desk(folder: Path, door: guard.Guard) -> Flask:
    """`folder` need not hold a campaign yet."""
    from zidara_journal.desk import assets
    from zidara_journal.desk.pages import (
        amend,
        board,
        changes,
        downtime,
        files,
        house,
        pins,
        players,
        printing,
        publishing,
        review,
        settings,
        sheets,
        start,
        write,
    )

    app = _app(State(folder.resolve()))
    app.before_request(door.check)
    app.before_request(start.send_newcomers_here)
    app.before_request(begin_an_action)
    app.teardown_request(end_the_action)
    app.secret_key = door.secret
    app.config.update(
        SESSION_COOKIE_NAME=f"{door.cookie}-notice",
        SESSION_COOKIE_SAMESITE="Strict",
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        # A whole note, with each letter escaped.
        MAX_FORM_MEMORY_SIZE=limits.FILE_BYTES * 4,
    )
    for part in (
        assets,
        start,
        amend,
        board,
        sheets,
        downtime,
        write,
        pins,
        players,
        files,
        review,
        printing,
        publishing,
        house,
        settings,
        changes,
    ):
        app.register_blueprint(part.pages)
    app.register_blueprint(site.pages, url_prefix="/site/<edition>")
    app.register_blueprint(site.switch)
    errors.answer_at_the_desk(app)
    return app


def preview(root: Path, audience: Audience, say: Callable[[str], None]) -> Flask:
    live = Live(root, say)
    live.watch()
    app = _app(State(root, live, is_a_desk=False))
    app.before_request(guard.refuse_other_hosts)
    app.register_blueprint(site.pages, url_defaults={"edition": audience.name})
    return app


def _app(state: State) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions[State.KEY] = state
    app.after_request(guard.keep_private)
    app.add_url_rule(f"{site.RELOAD}<stamp>", view_func=site.news)
    return app
