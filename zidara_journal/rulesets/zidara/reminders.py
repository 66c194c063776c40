"""What is owed to the next game, and for how long."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, evolve, put, without
from zidara_journal.rules.events import Expired
from zidara_journal.rules.grammar import own, sentence
from zidara_journal.rules.renaming import with_todays_names
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.display import Fact
from zidara_journal.rulesets.zidara.board import Board, Reminder, Turn
from zidara_journal.text.names import fold, mentions, unlinked


class Kind(NamedTuple):
    text: str
    # Whether it stays until a scene settles it. If not, the next downtime ends it.
    stays: bool = False
    hidden: bool = False


KINDS = {
    "hunted": Kind("{about} is Hunted at {power}: {faction} put up the price"),
    "thread": Kind("{faction} bought {about}. The thread snaps unless a slot wins them back"),
    "framed": Kind("{about} carries the blame for something that {faction} did", stays=True),
    "talk": Kind("{face} calls on the crew, for {faction}"),
    "hunter": Kind("A Named threat is trailing the crew for {faction}", stays=True, hidden=True),
    "law": Kind("The law has the crew's names, thanks to {faction}"),
    "prices": Kind("Prices are doubled, thanks to {faction}"),
    "rumour": Kind("A story put about by {faction} blackens the crew's name"),
    "taken": Kind("Someone dear to {about} is in the hands of {faction}", stays=True),
    "trap": Kind("The next job is a trap laid by {faction}", stays=True, hidden=True),
    "fight": Kind("A street fight with {faction}, at Challenge {challenge}"),
    "job": Kind("A job from {faction}{colon_about}. It pays {pay}", stays=True),
    "warning": Kind("A warning from {faction}: someone is on their way"),
    "gift": Kind("A gift arrives from {faction}"),
    "favour": Kind("The crew owes {faction} a favour", stays=True),
    "favour due": Kind("The crew can call in a favour from {faction}", stays=True),
    "introduction": Kind("A useful introduction, made by {faction}"),
    "tip": Kind("From {faction}, a secret about {about}. Reveal it when you tell them", stays=True),
    "debt": Kind("A debt of {about} has been paid off by {faction}"),
    "muscle": Kind("People from {faction} will back the crew in its next big scene", stays=True),
    "invitation": Kind("An invitation from {faction}"),
    "choice": Kind("The crew must pick a side: {faction}, or {about}", stays=True),
    "rescue": Kind("A call for rescue from {faction}", stays=True),
    "price": Kind("The next Deal with {faction} comes at a higher price", stays=True),
    "owed move": Kind("The next move by {faction} is on the crew", stays=True),
    "question": Kind("The crew's informants owe an answer{colon_about}"),
    "ignored": Kind("The {pay} pressure has been ignored once{colon_about}", stays=True),
    "scene": Kind("The {pay} pressure, ignored twice, is now a scene{colon_about}", stays=True),
    "war cost": Kind("Name what the war took this downtime"),
    "note": Kind("{about}", stays=True),
}
PAY = {"gold": "gold for each of them", "favour": "a favour", "wealth": "a step of Wealth"}


def remind(
    turn: Turn, kind: str, faction: str = "", about: str = "", pay: str = "", hidden: bool = False
) -> Reminder:
    """The same reminder again takes the place of the old one."""
    for old in turn.board.reminded(kind, faction):
        if (old.name, old.pay) == (about, pay):
            settle(turn, old)
    reminder = Reminder(
        id=turn.fresh_id(),
        name=about,
        kind=kind,
        faction=faction,
        since=turn.number,
        until=0 if KINDS[kind].stays else turn.number + 1,
        pay=pay,
        hidden=hidden or KINDS[kind].hidden,
    )
    return keep(turn, reminder)


def keep(turn: Turn, reminder: Reminder) -> Reminder:
    turn.board = evolve(turn.board, reminders=put(turn.board.reminders, reminder))
    return reminder


def settle(turn: Turn, *reminders: Reminder) -> None:
    for reminder in reminders:
        turn.board = evolve(turn.board, reminders=without(turn.board.reminders, reminder.id))


def expire(turn: Turn) -> None:
    over = [each for each in turn.board.reminders.values() if 0 < each.until <= turn.number]
    if over:
        settle(turn, *over)
        turn.begin("expire").end(Expired())


def find_reminder(board: Board, word: str, faction: str, key: str) -> Reminder:
    """By its kind, or by whom or what it is about. The oldest is settled first."""
    among = [each for each in board.reminders.values() if faction in (PARTY, each.faction)]
    for each in among:
        if fold(word) in (each.kind, fold(each.name)):
            return each
    mend = suggest(word, dict.fromkeys(each.kind for each in among))
    raise Refusal(f"No reminder is called “{word}”.", mend, (key,))


def reminder_text(board: Board, reminder: Reminder) -> str:
    faction = board.factions.get(reminder.faction)
    about = reminder.name
    is_of_a_rival = reminder.kind in ("tip", "choice")
    if is_of_a_rival and about in board.factions:
        about = in_prose(board.factions[about].name)
    text = KINDS.get(reminder.kind, KINDS["note"]).text.format(
        about=about or ("their rivals" if is_of_a_rival else "one of the crew"),
        colon_about=f": {about.rstrip('.')}" if about else "",
        faction=in_prose(faction.name) if faction else "",
        face=(faction and faction.face) or "An envoy",
        power=faction and faction.power,
        challenge=faction and faction.power // 2,
        pay=PAY.get(reminder.pay, reminder.pay),
    )
    return sentence(with_todays_names(unlinked(text), board))


def reminders(board: Board) -> list[Fact]:
    scenes = {(each.faction, each.pay) for each in board.reminded("scene")}
    owed = (
        e
        for e in board.reminders.values()
        if e.kind != "ignored" or (e.faction, e.pay) not in scenes
    )
    facts = [Fact(each.kind, reminder_text(board, each)) for each in owed]
    if board.party.picks:
        facts.append(Fact("picks", f"The crew has growth to pick: {board.party.picks}."))
    return [*facts, *_aims_at_the_gone(board)]


def _aims_at_the_gone(board: Board) -> Iterator[Fact]:
    """Only the GM can tell whether such an agenda still makes sense."""
    for gone in (each for each in board.factions.values() if each.ended):
        for faction in board.active():
            for agenda in (e for e in faction.agendas.values() if mentions(e.name, [gone.name])):
                whose = f"{own(faction.name)} agenda “{unlinked(agenda.name)}”"
                text = (
                    f"{whose} names {in_prose(gone.name)}, now off the board. Keep it, or drop it."
                )
                yield Fact("agenda", text)
