"""Refusing a form of the game's that was drawn before the campaign changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import request

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.desk.context import StaleError, reading
from zidara_journal.downtime.stage import version


@contextmanager
def changing() -> Iterator[Campaign]:
    """The campaign, if it still stands as it did when the form was drawn."""
    with reading() as campaign:
        insist_on_a_fresh_form(campaign)
        yield campaign


def insist_on_a_fresh_form(campaign: Campaign) -> None:
    if request.form.get("version") != (now := version(campaign)):
        raise StaleError("The campaign has changed since this page was drawn.", now)
