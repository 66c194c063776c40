"""The players: their names, their links, and who knows what."""

import segno
from flask import Blueprint, Response, abort, request, url_for
from werkzeug.wrappers import Response as AnyResponse

from zidara_journal import disk
from zidara_journal.audience import GM
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.players import Player, audiences_of, clash_among, keys_for
from zidara_journal.campaign.settings_edits import save_settings
from zidara_journal.desk.conflicts import changing
from zidara_journal.desk.context import done, live, page, reading
from zidara_journal.edition.edition import Known
from zidara_journal.jobs.invitations import invitations
from zidara_journal.jobs.telling import can_be_told, tell_everyone
from zidara_journal.problems import Refusal
from zidara_journal.records import digest_of
from zidara_journal.rules.board import evolve
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.schema import read_as

pages = Blueprint("players", __name__)


@pages.get("/players")
def show() -> Response:
    with reading() as campaign:
        players, party = campaign.settings.players, campaign.turn().board.party
        return page(
            "players",
            players=list(zip(players, audiences_of(players), strict=True)),
            invitations=invitations(campaign),
            members=[item.name for place, item in party.items() if place == "members"],
            known=_known() if players else {},
            can_be_told=can_be_told,
        )


@pages.post("/players")
def save() -> AnyResponse:
    """It adds a player, or changes the one that `was` names."""
    typed = {key: request.form.get(key, "") for key in Player.field_names()}
    with changing() as campaign:
        players, was = list(campaign.settings.players), request.form.get("was")
        if not typed["name"].strip():
            raise Refusal("A player needs a name.", "Type one.")
        new = read_as(Player, typed)
        if was and fold(was) not in map(fold, (new.name, *new.aliases)):
            # What is marked with the old name stays theirs, and so does their link.
            new = evolve(new, aliases=(*new.aliases, was))
        players = [new if each.name == was else each for each in players] + [new] * (not was)
        if clash := clash_among(players):
            raise clash
        _save(campaign, players)
    return done(
        "Saved." if was else f"{new.name} has a link. It works once you publish.",
        url_for("players.show"),
    )


@pages.post("/players/remove")
def remove() -> AnyResponse:
    with changing() as campaign:
        gone = _player(campaign)
        _save(campaign, [each for each in campaign.settings.players if each is not gone])
    return done(f"{gone.name}'s link will open nothing once you publish.", url_for("players.show"))


@pages.post("/players/key")
def renew() -> AnyResponse:
    with reading() as campaign:
        name = _player(campaign).name
        invitations(campaign, renewed=name)
    return done(
        f"{name} has a new link. Publish, and the old one stops working.", url_for("players.show")
    )


@pages.post("/players/lock")
def lock() -> AnyResponse:
    with changing() as campaign:
        is_locked = request.form.get("locked") == "yes" and bool(campaign.settings.players)
        save_settings(campaign.root, {"locked": is_locked or None})
    return done(
        f"The site will be {'locked' if is_locked else 'open'} once you publish.",
        url_for("players.show"),
    )


@pages.post("/players/tell")
def tell() -> AnyResponse:
    with reading() as campaign:
        known = _known().get(request.form.get("known", ""))
        if not (known and can_be_told(known)):
            raise Refusal("That has changed since this page was drawn.", "Look again.")
        with disk.action(f"Told everyone: {known.title}"):
            tell_everyone(campaign, known)
    return done("Everyone gets it once you publish.", url_for("players.show", _anchor="known"))


@pages.get("/players/cards")
def cards() -> Response:
    with reading() as campaign:
        links = invitations(campaign).links
    codes = {name: segno.make_qr(link).svg_data_uri(omitsize=True) for name, link in links.items()}
    return page("player_cards", links=links, codes=codes)


def _player(campaign: Campaign) -> Player:
    named = (each for each in campaign.settings.players if each.name == request.form.get("was"))
    return next(named, None) or abort(404, "There is no such player now.")


def _known() -> dict[str, Known]:
    prep = live().preview(GM).edition.prep
    return {digest_of(each).hex(): each for each in prep.known()} if prep else {}


def _save(campaign: Campaign, players: list[Player]) -> None:
    if campaign.settings.locked and not players:
        raise Refusal(
            "A locked site needs a player to open it.", "Add another first, or unlock it."
        )
    # Their names are noted first, so that what is marked for one who leaves stays hidden.
    keys_for(campaign.root, campaign.settings.players)
    given = ({key: each for key, each in vars(player).items() if each} for player in players)
    written = [each if len(each) > 1 else each["name"] for each in given]
    save_settings(campaign.root, {"players": written or None})
