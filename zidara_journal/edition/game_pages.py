"""Whether an audience gets the prose on a side's sheet, and a recap that the GM has edited."""

from collections.abc import Iterator, Mapping

from zidara_journal.audience import TABLE, Audience
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal.history import Played
from zidara_journal.edition.hidden_since import hidden_since
from zidara_journal.edition.learnt import is_theirs
from zidara_journal.edition.viewer import bare_viewer
from zidara_journal.notes.body import slots_in
from zidara_journal.notes.note import Note
from zidara_journal.problems import Problem
from zidara_journal.rules.board import Board
from zidara_journal.text.names import mentions
from zidara_journal.wiki.pages import Page


def side_pages(
    campaign: Campaign, now: Board, audience: Audience, urls: Mapping[str, str]
) -> Iterator[tuple[str, Page, list[Page]]]:
    """Each side's id and its sheet's page, still blank, with a bare one if players get only that."""
    public = bare_viewer(campaign, now, audience.gets(TABLE, audience)).view(now)
    sheets = campaign.roster.by_id(now)
    for id, side in now.sides().items():
        sheet, seen, url = sheets.get(id), public.get(id), urls.get(id, "withheld")
        why = sheet.hidden if sheet and not is_theirs(sheet, campaign, audience) else ""
        if not seen:
            why = why or "players don't know of this faction"
        elif seen.masked:
            why = why or "players know this faction only by name"
        aliases = (*side.aliases, *(now.sheets[id].names() if id in now.sheets else ()))
        file, name = (
            sheet.file if sheet else f"{id}.sheet",
            seen.name if seen and not why else side.name,
        )
        known = []
        if seen and not audience.may_know(not why):
            # It is on the board, so its name is a link, though its sheet's prose is withheld.
            known = [
                Page(
                    f"{id}.known", Note(), seen.name, url, former=() if seen.masked else side.former
                )
            ]
        yield id, Page(file, Note(), name, url, why, aliases, former=side.former), known


def why_outdated(
    campaign: Campaign, played: Played, now: Board, recap: Note, warnings: list[Problem]
) -> str:
    """Why players no longer get the GM's own recap, as the table would read it. Blank if they do."""
    captions = (
        slot.values.get(name, "") for slot in slots_in(recap.body) for name in ("alt", "title")
    )
    if not (
        names := mentions(" ".join((recap.text, *captions)), hidden_since(campaign, played, now))
    ):
        return ""
    what = f"This recap names {names[0]}, which is now hidden."
    mend = "Players get the drafted recap until you reword it."
    warnings.append(Problem(played.entry.file, played.entry.recap_line, what, mend, True))
    return f"it names {names[0]}, which was hidden afterwards"
