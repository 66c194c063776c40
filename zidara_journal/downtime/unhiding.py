"""The checks before anything is shown to players: no lost, undone or copied file may unhide."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from zidara_journal import disk
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.journal import strays
from zidara_journal.campaign.journal.entry_files import SHELVED_PLAN, UNDONE, names_in
from zidara_journal.campaign.journal.tally import Tally, in_view, taken_from_view
from zidara_journal.campaign.plan_file import PlanFile, read_plan
from zidara_journal.campaign.sheets.identity import passes_for
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.board import Board, evolve
from zidara_journal.rules.table import Table
from zidara_journal.rules.turn import Turn
from zidara_journal.text.files import read_text


def players_turn(campaign: Campaign) -> Turn[Board]:
    """The open downtime, for all that players are given."""
    # A wiki that is never played never gets a tally, and needn't be searched at every save.
    campaign.insist_on_nothing_astray(thorough=bool(campaign.history))
    turn = campaign.turn(latest_sheets=True)
    problems = [
        # An undone scene says best what is wrong, for as long as we have it.
        *(list(_undone_hiding(campaign, turn.board)) or _lost_hiding(campaign, turn.board)),
        *_marks_against_reveals(campaign, turn.board),
    ]
    if problems:
        raise CampaignError(*problems)
    return turn


def _undone_hiding(campaign: Campaign, board: Board) -> Iterator[Problem]:
    what = "This hid something, and has been undone, so players would see it again."
    mend = "Resolve the reopened downtimes first, or copy this scene into next.yaml."
    copied = [(scene.faction, scene.hide) for scene in campaign.plan.plan.scenes]
    for plan in _undone_plans(campaign):
        scenes = [each for each in plan.plan.scenes if (each.faction, each.hide) not in copied]
        places = [scene.AT for scene in scenes if scene.hide]
        # A ruleset may have ways of its own to take something from view.
        turn = campaign.spare_turn(board, Table())
        campaign.rules.play_scenes(turn, plan.plan)
        if not places and in_view(taken_from_view([board, turn.board]), board):
            places = [("scenes",)]
        yield from (plan.document.problem(Refusal(what, mend, at)) for at in places)


def _undone_plans(campaign: Campaign) -> Iterator[PlanFile]:
    folder = f"{campaign.journal}/{UNDONE}"
    texts = {}
    for name in sorted(names_in(campaign.root, folder)):
        if (numbered := SHELVED_PLAN.fullmatch(name)) and int(numbered[1]) > campaign.number:
            texts[int(numbered[1])] = (
                read_text(campaign.root, f"{folder}/{name}"),
                f"{folder}/{name}",
            )
    for number, entry in campaign.undone.items():
        # The entry's own copy stands in for a plan that has been lost.
        if number > campaign.number or (number == campaign.number and not campaign.plan_digest):
            texts.setdefault(number, (entry.plan, entry.file))
    return (read_plan(text, file, campaign.rules, []) for text, file in texts.values())


def _lost_hiding(campaign: Campaign, board: Board) -> Iterator[Problem]:
    tally = campaign.tally
    for label in in_view(campaign.hidden_by_no_entry, board):
        what = f"A scene or an entry that is gone hid “{label}”, so players would see it again."
        mend = "Restore the file, or hide it again. If they may see it, delete this line."
        yield tally.document.problem(Refusal(what, mend, ("hidden", tally.hidden.index(label))))


def _marks_against_reveals(campaign: Campaign, board: Board) -> Iterator[Problem]:
    for id, sheet in campaign.roster.by_id(board).items():
        if id in board.sides() and campaign.roster.is_marked_again(sheet, board.side(id)):
            what = f"This is marked hidden again, but {campaign.plan.file} reveals it."
            yield Problem(sheet.file, 1, what, "Take out the mark, or the scene.")


def tally_after_edit(campaign: Campaign, edited: Campaign) -> Tally | None:
    """For a plan that we write. To take a scene out through us is the GM's word. None if unchanged."""
    if edited.plan.plan.scenes == campaign.plan.plan.scenes:
        return None
    was, now = _hidden_by_the_plan(campaign), _hidden_by_the_plan(edited)
    if not (was or now):
        return None
    tally = campaign.new_tally()
    kept = [each for each in tally.hidden if each not in was or each in now]
    return replace(tally, hidden=tuple(dict.fromkeys([*kept, *now])))


def note_what_is_published(campaign: Campaign) -> None:
    """What the journal doesn't know yet, and a later build will need if a file is lost or edited."""
    old = campaign.tally
    hidden = [each for each in _hidden_by_the_plan(campaign) if each not in old.hidden]
    unmarked = [name for name in _revealed_and_unmarked(campaign) if name not in old.unmarked]
    if hidden or unmarked:
        new = campaign.new_tally()
        listed = tuple(dict.fromkeys([*new.hidden, *hidden]))
        new = replace(new, hidden=listed, unmarked=(*old.unmarked, *unmarked))
        disk.commit(campaign.root, {old.file: new.text()}, {old.file: old.digest})


def _hidden_by_the_plan(campaign: Campaign) -> list[str]:
    plan = campaign.plan
    if not plan.plan.scenes:
        return []
    sceneless = replace(campaign, plan=replace(plan, plan=evolve(plan.plan, scenes=())))
    return taken_from_view([sceneless.turn().board, campaign.turn().board])


def _revealed_and_unmarked(campaign: Campaign) -> list[str]:
    """Once a revealed side is published without its mark, putting the mark back must hide it.

    The journal learns of sheets only at a resolve, so it can't tell that from a mark left on.
    """
    seen = campaign.recorded_board
    is_revealed = any(scene.reveal for scene in campaign.plan.plan.scenes) or any(
        sheet.hidden and not seen.side(id).hidden for id, sheet in seen.sheets.items()
    )
    return [
        sheet.name
        for id, sheet in campaign.roster.by_id(seen).items()
        if is_revealed and id in seen.sheets and seen.sheets[id].hidden and not sheet.hidden
    ]


def insist_on_no_copies(campaign: Campaign, board: Board, notes: Iterable[str]) -> None:
    """A copy of an entry, or of a hidden side's sheet, would be published as a note."""
    root, entries = campaign.root, {each.entry.file: each.entry.number for each in campaign.history}
    concealed = [side for side in board.sides().values() if side.concealed]
    problems = []
    for file in notes:
        head = strays.head_of(root, file)
        if (number := strays.record_number(root, file, head)) is not None:
            problems.append(strays.misplaced(file, number, campaign.journal, entries.values()))
        side = passes_for(file, head, concealed) if concealed and number is None else None
        if side and not campaign.vault.verdicts().why_marked(file):
            what = f"This looks like a sheet of {side.name}, which players may not see."
            problems.append(Problem(file, 1, what, "Delete it, or add “hidden: true” to it."))
    if problems:
        raise CampaignError(*problems)
