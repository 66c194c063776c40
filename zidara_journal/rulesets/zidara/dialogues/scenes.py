"""Asking what happened in play."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Asker
from zidara_journal.rules.dialogues.scenes import Kind, Ready, ask_who_was_broken, pick_side
from zidara_journal.rules.grammar import mid, quoted
from zidara_journal.rulesets.zidara.board import Board, Climb, Faction, Force, Tag
from zidara_journal.rulesets.zidara.climbs import EVERY_DIE, dice_to_raise
from zidara_journal.rulesets.zidara.dice import D2, D12, STANDINGS
from zidara_journal.rulesets.zidara.reminders import PAY, reminder_text
from zidara_journal.rulesets.zidara.scenes.changes import can_step

STEPS = {"+1": "up", "-1": "down"}


def ready(board: Board, id: str) -> Iterator[Ready]:
    side = board.side(id)
    for name in _figures(side):
        for steps in _steps(side, name):
            about = (id if name == "standing" else ""), int(steps)
            yield Ready(name.title(), f"{name.title()} {STEPS[steps]}", {name: steps}, about=about)
    for place, item in side.items():
        key, name = place.removesuffix("s"), quoted(item.name)
        if isinstance(item, Climb):
            label = f"{name} happens" if item.die == D12 else f"{name} up"
            yield Ready(place.title(), label, {key: item.name, "die": "+1"}, about=(item.id, 1))
            if item.die > D2:
                yield Ready(
                    place.title(),
                    f"{name} down",
                    {key: item.name, "die": "-1"},
                    about=(item.id, -1),
                )
    yield Ready("Tags", "Give a tag", {"gain": []}, "The tag's name")
    for each in board.reminders.values():
        if (each.faction or PARTY) == id:
            words = reminder_text(board, each)
            alike = board.reminded(each.kind, each.faction or None)
            word = each.name if len(alike) > 1 and each.name else each.kind
            yield Ready("Reminders", f"Settle: {words}", {"settle": [word]}, about=(words, 0))
            if each.kind in ("hunter", "trap") and each.hidden:
                yield Ready("Reveal", f"Reveal: {words}", {"reveal": [each.kind]})
    if isinstance(side, Faction) and side.at_war:
        yield Ready("War", "The crew won a scene for it", {"won": True})
        yield Ready("War", "Peace was made", {"peace": True})


def _figures(side: Force) -> tuple[str, ...]:
    return ("power", "wealth") if side.id == PARTY else ("power", "wealth", "standing")


def _steps(side: Force, name: str) -> dict[str, str]:
    return {
        key: f"{way.title()} a step" for key, way in STEPS.items() if can_step(side, name, int(key))
    }


def _anyone(ask: Asker, board: Board, words: str = "Whose?") -> Force:
    sides: list[Force] = [*board.active(), board.party]
    return pick_side(ask, "faction", words, sides)


def _dice(ask: Asker, board: Board) -> None:
    side = _anyone(ask, board)
    for name in _figures(side):
        values = {each: each for each in STANDINGS} if name == "standing" else EVERY_DIE
        options = {"": "No change"} | _steps(side, name) | values
        ask.one(name, f"{name.title()}, now {vars(side)[name]}:", options)


def _things(ask: Asker, board: Board) -> None:
    side = _anyone(ask, board, "Who had it, or gains it?")
    held = [item.name for _, item in side.items() if isinstance(item, Tag)]
    options = {"gain": "Gained a tag"}
    if side is board.party:
        options["resource"] = "Gained a party resource"
        options |= {"person": "Came to rely on someone", "reputation": "Earned a Reputation"}
    if held:
        options |= {"lose": "Lost something", "give": "Something changed hands"}
    how = ask.aside.one("how", "What happened?", options)
    is_held = how in ("lose", "give")
    name = ask.one(how, "Which?", held) if is_held else ask.text(how, "Its name:", needed=True)
    if how == "give":
        others = [each for each in (*board.active(), board.party) if each is not side]
        pick_side(ask, "to", "Who has it now?", others)
    elif "," in name:
        ask.values[how] = [name]


def _job(ask: Asker, board: Board) -> None:
    jobs = {each.id: each for each in board.reminded("job")}
    labels = {id: reminder_text(board, each) for id, each in jobs.items()}
    job = jobs.get(ask.aside.one("which_job", "Which job?", labels | {"": "A new one"}))
    options = {"done": "Done", "failed": "Failed"}
    if job:
        ask.values.update(faction=board.factions[job.faction].name, job=job.name)
    else:
        pick_side(ask, "faction", "For whom?", board.active())
        ask.text("job", "What is the job?", needed=True)
        options = {"": "It is only on offer"} | options
    if outcome := ask.aside.one("outcome", "How did it go?", options):
        ask.values[outcome] = True
    if outcome != "failed":
        ask.one("pay", "What does it pay?", PAY, job.pay if job else "gold")


def _climb(ask: Asker, board: Board) -> None:
    side = _anyone(ask, board)
    held = {item.id: (place[:-1], item) for place, item in side.items() if isinstance(item, Climb)}
    new = ["goal", "project", "aspiration"] if side.id == PARTY else ["agenda"]
    labels = {id: f"{key.title()}: {item.name} ({item.die})" for id, (key, item) in held.items()}
    which = ask.aside.one("climb", "Which?", labels | {key: f"A new {key}" for key in new})
    if which in new:
        ask.text(which, "Its name:", needed=True)
        ask.one("die", "Starting at:", EVERY_DIE)
        if which == "aspiration":
            ask.one("member", "Whose?", [each.name for each in board.party.members.values()])
        return
    key, item = held[which]
    options = {"+1": "Up a step"} | ({"-1": "Down a step"} if item.die > D2 else {})
    options |= {"drop": "Given up"} | EVERY_DIE
    change = ask.aside.one("change", "What became of it?", options)
    ask.values.update({key: item.name} | ({"drop": True} if change == "drop" else {"die": change}))


def _crew(ask: Asker, board: Board) -> None:
    crew = board.party
    options = {
        "member": "A member joined, or their Resolve changed",
        "big": "It took something big, and grows",
    }
    options |= {"picks": "It chooses growth that it has earned"} if crew.picks else {}
    options |= {"drop": "A member left"} if crew.members else {}
    how = ask.aside.one("crew", "What happened?", options)
    ask.values.update({how: True} if how in ("big", "drop") else {})
    if how == "member":
        ask.text("member", "Their name:", needed=True)
        ask.number("resolve", "Their Resolve:", 2)
    elif how == "drop":
        ask.one("member", "Who?", [each.name for each in crew.members.values()])
    else:
        named = {"tag": "A tag", "resource": "A party resource"}
        if (pick := ask.one("picks", "How does it grow?", dice_to_raise(crew) | named)) in named:
            ask.values["picks"] += f": {ask.aside.text(pick, 'Its name:', needed=True)}"


def _war(ask: Asker, board: Board) -> None:
    at_peace = [each for each in board.active() if not each.at_war]
    one = pick_side(ask, "faction", "Who declared it?", at_peace)
    other = pick_side(ask, "war", "On whom?", [each for each in at_peace if each is not one])
    ask.text("agenda", f"The war agenda of {mid(one.name)}:")
    ask.text("their_agenda", f"The war agenda of {mid(other.name)}:")
    ask.one("starts", "Both start at:", {"d4": "d4", "d2": "d2: a long war"})


def _betrayal(ask: Asker, board: Board) -> None:
    pick_side(ask, "faction", "Who was betrayed?", board.active())
    ask.values["betrayal"] = True


def _broken(ask: Asker, board: Board) -> None:
    ask_who_was_broken(ask, board)
    ask.one("by", "By whom?", {"": "Someone else", "crew": "The crew"})


KINDS: dict[str, Kind] = {
    "Power, Wealth or Standing moved": _dice,
    "A tag, a thing or a person was gained, lost or handed over": _things,
    "A job was offered, done or failed": _job,
    "An agenda, the Goal, a project or an Aspiration moved": _climb,
    "The crew changed or grew": _crew,
    "A reminder was settled": "Reminders",
    "Remind me of something": lambda ask, _: ask.text("remind", "Of what?", needed=True),
    "The crew betrayed a faction": _betrayal,
    "War was declared": _war,
    "A war scene was won, or peace was made": "War",
    "A faction was broken": _broken,
}
