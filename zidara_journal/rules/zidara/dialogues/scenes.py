"""Asking what happened in play."""

from random import Random

from zidara_journal.rules import asking
from zidara_journal.rules.asking import pick_name, pick_side, yes
from zidara_journal.rules.contract import Asker, Written
from zidara_journal.rules.zidara.board import Board, Force, Tag
from zidara_journal.rules.zidara.climbs import EVERY_DIE, dice_to_raise
from zidara_journal.rules.zidara.dice import STANDINGS
from zidara_journal.rules.zidara.generator.sheets import new_faction
from zidara_journal.rules.zidara.reminders import PAY, wording
from zidara_journal.rules.zidara.scenes.effects import can_step

STEPS = {"": "No change", "+1": "Up a step", "-1": "Down a step"}


def ask_scene(ask: Asker, board: Board) -> Written | None:
    return asking.ask_scene(ask, board, KINDS)


def _steps(side: Force, name: str) -> dict[str, str]:
    return {key: label for key, label in STEPS.items() if not key or can_step(side, name, int(key))}


def _dice(ask: Asker, board: Board) -> Written:
    side = pick_side(ask, "Whose?", [*board.active(), board.party])
    scene: Written = {"faction": side.name}
    for die in ("power", "wealth"):
        scene[die] = ask.pick(f"{die.title()}, now {side.die(die)}:", _steps(side, die) | EVERY_DIE)
    if side is not board.party:
        options = _steps(side, "standing") | {name: name for name in STANDINGS}
        scene["standing"] = ask.pick(f"Standing, now {side.standing}:", options)
    return scene


def _things(ask: Asker, board: Board) -> Written | None:
    everyone = [*board.active(), board.party]
    side = pick_side(ask, "Who had it, or gains it?", everyone)
    held = [item.name for _, item in side.items() if isinstance(item, Tag)]
    options = {"gain": "Gained a tag"}
    if side is board.party:
        options |= {
            "resource": "Gained a party resource",
            "person": "Came to rely on someone",
            "reputation": "Earned a Reputation",
        }
    if held:
        options |= {"lose": "Lost something", "give": "Something changed hands"}
    how = ask.pick("What happened?", options)
    if how not in ("lose", "give"):
        return {"faction": side.name, how: [ask.text("Its name:")]}
    scene: Written = {"faction": side.name, how: [pick_name(ask, "Which?", held)]}
    if how == "give":
        receiver = pick_side(
            ask, "Who has it now?", [each for each in everyone if each is not side]
        )
        return receiver and scene | {"to": receiver.name}
    return scene


def _job(ask: Asker, board: Board) -> Written | None:
    offers = {wording(board, job): job for job in board.reminded("job")}
    job = offers.get(pick_name(ask, "Which job?", [*offers, "A new one"]))
    faction = board.factions[job.faction] if job else pick_side(ask, "For whom?", board.active())
    if not faction:
        return None
    scene = {"faction": faction.name, "job": job.name if job else ask.text("What is the job?")}
    options = {} if job else {"": "It is only on offer"}
    outcome = ask.pick("How did it go?", options | {"done": "Done", "failed": "Failed"})
    if outcome != "failed":
        scene["pay"] = ask.pick("What does it pay?", PAY, job.pay if job else "gold")
    return scene | ({outcome: True} if outcome else {})


def _climb(ask: Asker, board: Board) -> Written | None:
    crew = board.party
    found: dict[str, Written] = {
        f"{each.name}: {agenda.name} ({agenda.die})": {"faction": each.name, "agenda": agenda.name}
        for each in board.active()
        for agenda in each.agendas.values()
    }
    for key, climbs in (
        ("goal", crew.goals),
        ("project", crew.projects),
        ("aspiration", crew.aspirations),
    ):
        found |= {
            f"{key.title()}: {each.name} ({each.die})": {key: each.name} for each in climbs.values()
        }
    new = {"A new agenda": "agenda", "A new Goal": "goal", "A new project": "project"}
    new |= {"A new Aspiration": "aspiration"} if crew.members else {}
    label = pick_name(ask, "Which?", [*found, *new])
    if label in found:
        change = ask.pick(
            "What became of it?",
            {"+1": "Up a step"}
            | ({} if label.endswith("(d2)") else {"-1": "Down a step"})
            | {"drop": "Given up"}
            | EVERY_DIE,
        )
        return found[label] | ({"drop": True} if change == "drop" else {"die": change})
    scene: Written = {new[label]: ask.text("Its name:"), "die": ask.pick("Starting at:", EVERY_DIE)}
    if new[label] == "agenda":
        faction = pick_side(ask, "Whose?", board.active())
        return faction and {"faction": faction.name} | scene
    if new[label] == "aspiration":
        scene["member"] = pick_name(ask, "Whose?", [each.name for each in crew.members.values()])
    return scene


def _crew(ask: Asker, board: Board) -> Written:
    options = {
        "member": "A member joined, or their Resolve changed",
        "big": "It took something big, and grows",
    }
    options |= {"picks": "It chooses growth that it has earned"} if board.party.picks else {}
    options |= {"drop": "A member left"} if board.party.members else {}
    how = ask.pick("What happened?", options)
    if how == "member":
        return {"member": ask.text("Their name:"), "resolve": str(ask.number("Their Resolve:", 2))}
    if how == "drop":
        return {
            "member": pick_name(ask, "Who?", [each.name for each in board.party.members.values()]),
            "drop": True,
        }
    pick = ask.pick(
        "How does it grow?",
        dice_to_raise(board.party)
        | {
            "tag": "A tag",
            "resource": "A party resource",
        },
    )
    pick += f": {ask.text('Its name:')}" if pick in ("tag", "resource") else ""
    return {"big": how == "big", "picks": [pick]}


def _reminder(ask: Asker, board: Board) -> Written | None:
    found = {wording(board, each): each for each in board.reminders.values()}
    reminder = found.get(pick_name(ask, "Which?", [*found, "Add a reminder of my own"]))
    if not reminder:
        return {"remind": ask.text("Remind you of what?")}
    scene: Written = {"faction": board.factions[reminder.faction].name if reminder.faction else ""}
    if (
        reminder.kind in ("hunter", "trap")
        and reminder.hidden
        and yes(ask, "Does the crew know of it now?", True)
    ):
        scene["reveal"] = [reminder.kind]
        if not yes(ask, "Is it over?", True):
            return scene
    alike = board.reminded(reminder.kind, reminder.faction or None)
    return scene | {
        "settle": [reminder.name if len(alike) > 1 and reminder.name else reminder.kind]
    }


def _war(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Which side?", board.active())
    if faction and faction.at_war:
        how = ask.pick(
            "What happened?",
            {"won": "The crew won a scene for this side", "peace": "Peace was made"},
        )
        return {"faction": faction.name, how: True}
    enemy = pick_side(
        ask, "At war with whom?", [each for each in board.active() if each is not faction]
    )
    return enemy and {
        "faction": faction.name,
        "war": enemy.name,
        "agenda": ask.text(f"The war agenda of {faction.name}:"),
        "their_agenda": ask.text(f"The war agenda of {enemy.name}:"),
        "starts": ask.pick("Both start at:", {"d4": "d4", "d2": "d2: a long war"}),
    }


def _betrayal(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Who was betrayed?", board.active())
    return faction and {"faction": faction.name, "betrayal": True}


def _broken(ask: Asker, board: Board) -> Written | None:
    faction = pick_side(ask, "Who was broken?", board.active())
    return faction and {
        "faction": faction.name,
        "broken": True,
        "by": "crew" if yes(ask, "By the crew?") else "",
    }


def _joins(ask: Asker, board: Board) -> Written:
    others = [{"name": each.name} for each in board.active() if not each.hidden]
    return {"join": new_faction(Random(len(board.factions)), ask, others, "").front}


KINDS: dict[str, asking.SceneAsker] = {
    "Power, Wealth or Standing moved": _dice,
    "A tag, a thing or a person was gained, lost or handed over": _things,
    "A job was offered, done or failed": _job,
    "An agenda, the Goal, a project or an Aspiration moved": _climb,
    "The crew changed or grew": _crew,
    "A reminder was settled, or is needed": _reminder,
    "The crew betrayed a faction": _betrayal,
    "War: declared, a scene won, or peace": _war,
    "A faction joined": _joins,
    "A faction was broken": _broken,
}
