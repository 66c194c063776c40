"""The two tables for a faction that moves on the crew."""

from collections.abc import Mapping

from zidara_journal.rules.board import PARTY, Item
from zidara_journal.rules.grammar import mid
from zidara_journal.rules.names import lookup
from zidara_journal.rules.scenes import reveal_secret
from zidara_journal.rules.zidara.board import Act
from zidara_journal.rules.zidara.climbs import worst_rival
from zidara_journal.rules.zidara.dice import Standing
from zidara_journal.rules.zidara.losses import new_tag, receive, seize, step_die
from zidara_journal.rules.zidara.plan import FactionOrder
from zidara_journal.rules.zidara.reminders import remind, settle

HOSTILE = (
    *("hunted", "thread", "seizure", "framed", "talk", "hunter"),
    *("law", "prices", "rumour", "taken", "trap", "fight"),
)
FRIENDLY = (
    *("job", "warning", "gift", "favour", "introduction", "shelter"),
    *("tip", "debt", "muscle", "invitation", "choice", "rescue"),
)
ON_A_MEMBER = ("hunted", "framed", "taken", "debt")


def move_on_the_crew(act: Act, order: FactionOrder) -> dict[str, object]:
    turn = act.turn
    faction, crew = turn.board.factions[act.actor], turn.board.party
    act.target = PARTY
    settle(turn, *turn.board.reminded("owed move", faction.id))
    hostile = faction.standing < Standing.NEUTRAL
    if faction.standing == Standing.NEUTRAL:
        hostile = act.roll("d2", (2,)) == 1
    row = (HOSTILE if hostile else FRIENDLY)[act.roll("d12", (12,)) - 1]
    hidden = act.hidden or faction.hidden
    facts: dict[str, object] = {"row": row}
    about = ""
    if row in ON_A_MEMBER or row == "thread":
        picked = _pick(act, order, crew.people if row == "thread" else crew.members, "Who?")
        about, facts["about"] = (picked.name, picked.id) if picked else ("", "")
    elif row in ("tip", "choice"):
        about = facts["rival"] = _rival(act, order, row)
    if row == "seizure":
        if picked := _pick(act, order, crew.resources, "Which party resource?"):
            seize(turn, faction.id, crew.resources[picked.id])
            facts["about"] = picked.id
    elif row == "shelter":
        name = f"A safehouse lent by {mid(faction.name)}"
        receive(turn, PARTY, new_tag(turn, name, thing=True, hidden=hidden))
    elif row == "tip" and about and _confirmed(act, order, about):
        facts["secret"] = reveal_secret(turn, about)
    else:
        if row == "prices":
            step_die(turn, PARTY, "wealth", -1)
        pay = "gold" if row == "job" else ""
        facts["reminder"] = remind(turn, row, faction.id, about, pay, hidden).id
    return facts


def _pick(act: Act, order: FactionOrder, among: Mapping[str, Item], question: str) -> Item | None:
    """Left to itself, trouble goes round the crew in turn."""
    by_name = {item.name: item for item in among.values()}
    if not by_name:
        return None
    names = [name for name, item in by_name.items() if not item.hidden] or list(by_name)
    found = lookup(order.pick, among) if order.pick else None
    stated = among[found].name if found else ""
    default = names[act.turn.number % len(names)]
    return by_name[act.choose("pick", question, {name: name for name in by_name}, default, stated)]


def _rival(act: Act, order: FactionOrder, row: str) -> str:
    board = act.turn.board
    others = {each.id: each for each in board.active() if each.id != act.actor}
    if not others:
        return ""
    worst = worst_rival(board, board.factions[act.actor], public=True)
    options = {id: each.name for id, each in others.items()}
    stated = lookup(order.pick, others) if order.pick else None
    default = worst if worst in others else min(others, key=lambda id: others[id].hidden)
    return act.choose("pick", "About which rival?", options, default, stated or "")


def _confirmed(act: Act, order: FactionOrder, rival: str) -> bool:
    faction = act.turn.board.factions[rival]
    if not faction.secret or act.hidden:
        return False
    options = {"later": "Not yet: remind me", "now": "Yes: players may read it"}
    question = f"Reveal the secret of {mid(faction.name)}?"
    return act.choose("reveal", question, options, "later", "now" * order.reveal) == "now"
