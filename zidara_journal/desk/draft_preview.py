"""What players would get of words that aren't saved yet."""

from flask import url_for

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.prose_edits import Prose, with_prose
from zidara_journal.desk.context import live
from zidara_journal.marks.sift import sift
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.review.drafts import draft_page
from zidara_journal.review.withheld import hidden_names, named_on
from zidara_journal.text.files import split_front
from zidara_journal.text.yaml.reader import read_yaml
from zidara_journal.theme.renderer import quoted

PROBE = "\n\nA line to look for \ue000\n\n"
MOST_PROBES = 20


def preview(
    file: str, text: str, prose: Prose, is_a_recap: bool, audience: Audience
) -> dict[str, object]:
    """The values for the editor's template."""
    players = live().preview(audience)
    sources, renderer = players.sources, players.renderer
    try:
        whole = prose.body if is_a_recap else with_prose(text, file, prose, None)
    except CampaignError as error:
        return {"fault": error.problems[0]}
    if fault := fault_in_front(whole, file):
        return {"fault": fault}
    page, withheld = draft_page(sources, file, whole)
    home = url_for("site.show", edition=audience.name)
    html = "" if page.hidden else renderer.prose(page, lambda url: home + quoted(url))
    players.edition.wiki.records.save()
    return {
        "fault": None,
        "html": html,
        "why": page.hidden,
        "withheld": withheld,
        "named": named_on(page, sources, hidden_names(sources, players.edition)),
    }


def fault_in_front(text: str, file: str) -> Problem | None:
    try:
        parts = split_front(text.replace("\r\n", "\n"), file)
        read_yaml(parts.front, file, parts.front_line)
    except CampaignError as error:
        return error.problems[0]
    return None


def lines_above_the_gms_part(file: str, body: str) -> int | None:
    """None unless the body ends in a part that players don't get, such as “GM Notes”."""
    sources = live().preview(TABLE).sources
    shown, lines = sources.settings.marks.shown_in(file), body.replace("\r\n", "\n").split("\n")

    def is_public(count: int) -> bool:
        text = "\n".join(lines[:count]) + PROBE + "\n".join(lines[count:])
        return PROBE.strip() in sift(text, sources.labels, shown)[0]

    if is_public(len(lines)):
        return None
    marks = sift("\n".join(lines), sources.labels, shown)[1]
    starts = sorted({mark.line - 1 for mark in marks}, reverse=True)
    return next(filter(is_public, starts[:MOST_PROBES]), None)
