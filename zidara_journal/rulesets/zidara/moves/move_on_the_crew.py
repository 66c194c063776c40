"""Move on the crew: a d12 on one of two tables, as its Standing says."""

from collections.abc import Mapping

from zidara_journal.problems import Refusal
from zidara_journal.rules.board import PARTY, Item, evolve
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.scenes import reveal_secret
from zidara_journal.rulesets.zidara.board import Act
from zidara_journal.rulesets.zidara.climbs import worst_rival
from zidara_journal.rulesets.zidara.dice import Standing
from zidara_journal.rulesets.zidara.downtime import Downtime
from zidara_journal.rulesets.zidara.events import Played
from zidara_journal.rulesets.zidara.losses import new_tag, receive, seize, step_die
from zidara_journal.rulesets.zidara.moves.faction_move import FactionMove
from zidara_journal.rulesets.zidara.reminders import remind, settle
from zidara_journal.rulesets.zidara.schemas.plan import FactionOrder
from zidara_journal.text.names import called, find, lookup

HOSTILE = (
    *("hunted", "thread", "seizure", "framed", "talk", "hunter"),
    *("law", "prices", "rumour", "taken", "trap", "fight"),
)
FRIENDLY = (
    *("job", "warning", "gift", "favour", "introduction", "shelter"),
    *("tip", "debt", "muscle", "invitation", "choice", "rescue"),
)
ON_A_MEMBER = ("hunted", "framed", "taken", "debt")


class CameForTheCrew(Played):
    row: str = ""
    about: str = ""
    rival: str = ""
    secret: bool = False
    reminder: str = ""


class MoveOnTheCrew(FactionMove):
    name = "move on the crew"
    spellings = ("crew", "move on crew", "on the crew", "move")
    keys = ("pick", "reveal")
    event = CameForTheCrew
    faces = (5,)

    def check(self, now: Downtime, order: FactionOrder) -> None:
        board, crew = now.board, now.board.party
        rivals = [each for each in board.active() if each.id != order.faction]
        if order.pick:
            known: Mapping[str, Item] = crew.members | crew.people | crew.resources | board.factions
            picked = find(order.pick, known, "member, person, party resource or faction", "pick")
            rivals = [each for each in rivals if each.id == picked] or rivals
        if order.reveal and order.hidden:
            what = "A hidden move can't let a secret out."
            raise Refusal(what, "Remove one of the two.", ("reveal",))
        if order.reveal and not any(each.secret for each in rivals):
            mend = "Remove this. A hidden tag is let out by a scene, with “reveal:” and its name."
            raise Refusal("No such rival has a “secret:” on its sheet.", mend, ("reveal",))

    def resolve(self, act: Act, now: Downtime, order: FactionOrder) -> CameForTheCrew:
        turn = act.turn
        faction, crew = turn.board.factions[act.actor], turn.board.party
        act.target = PARTY
        settle(turn, *turn.board.reminded("owed move", faction.id))
        hostile = faction.standing < Standing.NEUTRAL
        if faction.standing == Standing.NEUTRAL:
            hostile = act.roll("d2", (2,)) == 1
        row = (HOSTILE if hostile else FRIENDLY)[act.roll("d12", (12,)) - 1]
        hidden = act.hidden or faction.hidden
        event = CameForTheCrew(row=row)
        about = ""
        if row in ON_A_MEMBER or row == "thread":
            picked = _pick(act, order, crew.people if row == "thread" else crew.members, "Who?")
            if picked:
                about, event = picked.name, evolve(event, about=picked.id)
        elif row in ("tip", "choice"):
            about = _rival(act, order)
            event = evolve(event, rival=about)
        if row == "seizure":
            if picked := _pick(act, order, crew.resources, "Which party resource?"):
                seize(turn, faction.id, crew.resources[picked.id])
                event = evolve(event, about=picked.id)
        elif row == "shelter":
            name = f"A safehouse lent by {mid(faction.name)}"
            receive(turn, PARTY, new_tag(turn, name, thing=True, hidden=hidden))
        elif row == "tip" and about and _confirmed(act, order, about):
            event = evolve(event, secret=reveal_secret(turn, about))
        else:
            if row == "prices":
                step_die(turn, PARTY, "wealth", -1)
            pay = "gold" if row == "job" else ""
            event = evolve(event, reminder=remind(turn, row, faction.id, about, pay, hidden).id)
        return event


def _pick(act: Act, order: FactionOrder, among: Mapping[str, Item], question: str) -> Item | None:
    """Left to itself, trouble goes round the crew in turn."""
    by_name = {item.name: item for item in among.values()}
    if not by_name:
        return None
    names = [name for name, item in by_name.items() if not item.hidden] or list(by_name)
    stated = found.name if (found := called(order.pick, among)) else ""
    default = names[act.turn.number % len(names)]
    return by_name[act.choose("pick", question, {name: name for name in by_name}, stated, default)]


def _rival(act: Act, order: FactionOrder) -> str:
    board = act.turn.board
    others = {each.id: each for each in board.active() if each.id != act.actor}
    if not others:
        return ""
    worst = worst_rival(board, board.factions[act.actor], public=True)
    options = {id: each.name for id, each in others.items()}
    stated = lookup(order.pick, others) if order.pick else None
    default = worst if worst in others else min(others, key=lambda id: others[id].hidden)
    return act.choose("pick", "About which rival?", options, stated or "", default)


def _confirmed(act: Act, order: FactionOrder, rival: str) -> bool:
    faction = act.turn.board.factions[rival]
    if not faction.secret or act.hidden:
        if order.reveal:
            act.overruled += ("reveal",)
        return False
    options = {"later": "Not yet: remind me", "now": "Yes: players may read it"}
    if faction.hidden and not order.reveal:
        del options["now"]
    question = f"Reveal the secret of {mid(faction.name)}?"
    return act.choose("reveal", question, options, "now" if order.reveal else "") == "now"
