"""What is still open, so far as the table, or one player, knows. The GM's edition lists no more: it has its prep."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

from zidara_journal.campaign.dates import with_date
from zidara_journal.edition.viewer import CampaignViewer
from zidara_journal.rules.board import Board, Owed, evolve
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.display import Thread

# How far along something has to be to count as about to happen.
NEAR = 2 / 3
KINDS = ("coming", "owed", "offered")
StepsOf = Callable[[int], Sequence[Step[Board]]]
# Whether players heard of what put something on the board: in which downtime, and at which path.
HeardOf = Callable[[int, str], bool]
Histories = Callable[[], Mapping[str, list[tuple[int, int]]]]


def threads_on(
    board: Board, number: int, players: CampaignViewer, heard_of: HeardOf, past: Histories
) -> list[Thread]:
    """After downtime `number`, the most pressing first."""
    view = players.view(board)
    tracks = [(id, each) for id, sheet in view.items() if not sheet.ended for each in sheet.tracks]
    near = [
        Thread("coming", id, track.name, track=track)
        for id, track in (*tracks, *(("", each) for each in players.world_clocks(board)))
        if track.wheel or track.filled >= NEAR * len(track.steps)
    ]
    near = [
        each._replace(history=tuple(e for e in past()[each.track.id] if e[0] <= number))
        if each.track and each.track.wheel
        else each
        for each in near
    ]
    near += [
        Thread(
            "coming",
            each.faction,
            with_date(players.say(each.name), players.dates.due(each, number)),
            each.since,
        )
        for each in owed_in(board, players)
    ]
    others = [
        each
        for each in players.rules.threads(players.learnt.board(board), players)
        if not each.side or each.side in view
        # A favour owed for a hidden deal isn't marked as hidden itself.
        if not each.opened_as or heard_of(each.since, each.opened_as)
    ]
    return sorted([*others, *near], key=lambda each: _urgency(each, number))


def owed_in(board: Board, viewer: CampaignViewer) -> Iterator[Owed]:
    """The reminders that the viewer may know of. One that has since been made private is so."""
    for each in viewer.learnt.board(board).owed.values():
        is_public = each.public and viewer.now.owed.get(each.id, each).public
        about = viewer.sheet(board, each.faction) if each.faction else True
        if viewer.may_know(is_public) and about and viewer.say(each.name):
            yield evolve(each, due=viewer.say(each.due))


def clock_histories(players: CampaignViewer) -> Histories:
    """By each clock's id: the downtimes after which players saw it somewhere new, and where."""

    @cache
    def histories() -> Mapping[str, list[tuple[int, int]]]:
        found = defaultdict[str, list[tuple[int, int]]](list)
        for number, played in enumerate(players.history, 1):
            for _, _, clock in players.clocks_seen(played.board):
                if not found[clock.id] or found[clock.id][-1][1] != clock.filled:
                    found[clock.id].append((number, clock.filled))
        return found

    return histories


def hearing(players: CampaignViewer, steps_of: StepsOf) -> HeardOf:
    """A thread may lie open for hundreds of recaps, so its opening is looked for only once."""

    @cache
    def heard_of(number: int, path: str) -> bool:
        return any(
            players.heard_of(step, number)
            for step in steps_of(number)
            if any(change.path == path for change in step.event.changes)
        )

    return heard_of


def _urgency(thread: Thread, number: int) -> tuple[int, float, int]:
    """Fresh news, then whatever is nearest its end, then what has been left to lie."""
    share: float = 0 if 0 < thread.since < number else 2
    if thread.track:
        share = thread.track.filled / len(thread.track.steps)
    return KINDS.index(thread.kind), -share, -thread.since


def foremost(threads: list[Thread], count: int) -> list[Thread]:
    """So many of them, with one of each kind that there is."""
    firsts = {each.kind: place for place, each in reversed(list(enumerate(threads)))}
    places = list(dict.fromkeys([*firsts.values(), *range(len(threads))]))[:count]
    return [threads[place] for place in sorted(places)]
