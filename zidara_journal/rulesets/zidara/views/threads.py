"""The wars, jobs, favours and dangers that are still open, for whoever knows of them."""

from collections.abc import Iterator

from zidara_journal.rules.board import evolve
from zidara_journal.rules.grammar import sentence
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.display import Thread
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara.board import Board, Reminder
from zidara_journal.rulesets.zidara.reminders import reminder_text
from zidara_journal.rulesets.zidara.views.known import known_board

# Any other reminder is a word to the GM.
KINDS = {
    **dict.fromkeys(("hunter", "trap", "hunted", "thread", "taken", "law", "note"), "coming"),
    **dict.fromkeys(("favour", "favour due", "price", "framed", "muscle"), "owed"),
    **dict.fromkeys(("job", "invitation", "choice", "rescue"), "offered"),
}
ABOUT_A_PERSON = ("hunted", "thread", "taken", "framed")


def threads(board: Board, viewer: Viewer[Board]) -> Iterator[Thread]:
    known = known_board(board, viewer)
    wars = {frozenset((each.id, each.at_war)): each for each in known.active()[::-1] if each.at_war}
    for faction in wars.values():
        enemy = known.factions[faction.at_war]
        text = sentence(f"War between {in_prose(faction.name)} and {in_prose(enemy.name)}")
        yield Thread("coming", faction.id, text)
    for each in known.reminders.values() if viewer.sees(board.party) else ():
        if _is_known(each, known, viewer):
            text = reminder_text(known, evolve(each, name=viewer.say(each.name)))
            # These are known because the GM said so, and the rest only if what made them was.
            declared = each.public or each.kind in ("hunter", "trap")
            opened_as = "" if declared else f"reminders.{each.id}"
            yield Thread(KINDS[each.kind], each.faction, text, each.since, opened_as=opened_as)


def _is_known(reminder: Reminder, known: Board, viewer: Viewer[Board]) -> bool:
    if reminder.kind not in KINDS or (reminder.faction and reminder.faction not in known.factions):
        return False
    about = viewer.say(reminder.name)
    if reminder.kind == "choice":
        return not about or about in known.factions
    if reminder.kind in ABOUT_A_PERSON:
        people = (*known.party.members.values(), *known.party.people.values())
        return not reminder.name or any(each.name == about for each in people)
    if reminder.kind == "note" and not (reminder.public and about):
        return False
    return viewer.sees_item(reminder)
