"""Who knows what: how much of each faction and goal a viewer may see."""

from enum import IntEnum

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.renaming import with_todays_names
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import Board, Faction, Goal
from zidara_journal.text.names import mentions


class Known(IntEnum):
    NOT_AT_ALL = 0
    BY_COVER = 1
    BY_NAME = 2
    OPENLY = 3


class Knowledge:
    """Players see what is open, and what their own factions know: both then, and now."""

    def __init__(self, board: Board, viewer: Viewer[Board]) -> None:
        self.board, self.viewer = board, viewer
        self.moments = [
            (each, [faction for faction in each.factions.values() if faction.player])
            for each in ((board,) if board is viewer.now else (board, viewer.now))
        ]

    def faction(self, id: str) -> Known:
        if id == PARTY:
            return Known.OPENLY
        levels = [_known(board.factions[id], ours) for board, ours in self.moments]
        # To credit its cover with what it did under its own name would give the cover away.
        public = Known.NOT_AT_ALL if levels[0] > levels[-1] == Known.BY_COVER else min(levels)
        return self.viewer.believes(Known.OPENLY, public)

    def is_ours(self, id: str) -> bool:
        return self.viewer.may_know(all(board.factions[id].player for board, _ in self.moments))

    def figures(self, id: str) -> bool:
        """Where players run a faction, the others' figures have to be learned."""
        return self.is_ours(id) or not any(ours for _, ours in self.moments)

    def learned(self, key: str) -> str | None:
        found = [
            next((each.knows[key] for each in ours if key in each.knows), None)
            for _, ours in self.moments
        ]
        return found[0] if all(found) else None

    def name(self, id: str) -> str:
        latest = self.viewer.now
        if id == PARTY and not self.viewer.sees(self.board.party):
            return "The Nation"
        if self.faction(id) == Known.BY_COVER:
            return self.viewer.say(latest.factions[id].cover or self.board.factions[id].cover)
        return self.viewer.say(latest.side(id).name)

    def safe(self, text: str) -> str:
        """Blank if it names a faction that this viewer doesn't know by that name."""
        unknown = [
            name
            for id, faction in self.viewer.now.factions.items()
            if faction.concealed
            and (id not in self.board.factions or self.faction(id) < Known.BY_NAME)
            for name in faction.names()
        ]
        is_safe = self.viewer.may_know(not (unknown and mentions(text, unknown)))
        return self.viewer.say(text) if is_safe else ""

    def goal_name(self, owner: str, goal: Goal) -> str:
        """Blank unless the whole goal may be seen."""
        if self._is_hidden(owner, goal):
            return ""
        is_open = (
            self.faction(owner) == Known.OPENLY and not goal.secret and self.viewer.sees_item(goal)
        )
        return self.safe(self.viewer.name_of(goal)) if is_open or self.is_ours(owner) else ""

    def goal_pieces(self, owner: str, goal: Goal) -> dict[str, str]:
        if self._is_hidden(owner, goal):
            return {}
        whole = bool(self.goal_name(owner, goal))
        every = {"aim": goal.aim, "scale": goal.scale, "subject": goal.subject}
        pieces = {name: every[name] for name in every if whole or self.learned(f"{goal.id}-{name}")}
        if pieces.get("subject"):
            pieces["subject"] = (
                self.safe(with_todays_names(goal.subject, self.viewer.now)) or "someone unknown"
            )
        return {name: text for name, text in pieces.items() if text}

    def _is_hidden(self, owner: str, goal: Goal) -> bool:
        """No amount of Spying uncovers a hidden goal, as it does a secret one."""
        latest = self.viewer.now.factions[owner].goals.get(goal.id)
        now = latest.hidden if latest else goal.id in self.viewer.now.veiled
        return not self.viewer.may_know(not (goal.hidden or now))


def _known(faction: Faction, ours: list[Faction]) -> Known:
    if faction.hidden:
        return Known.NOT_AT_ALL
    if faction.secrecy == "open" or faction.player:
        return Known.OPENLY
    if any(faction.id in each.knows for each in ours):
        return Known.BY_NAME
    return Known.BY_COVER if faction.secrecy == "disguised" else Known.NOT_AT_ALL
