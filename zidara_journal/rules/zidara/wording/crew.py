"""The crew's events in words."""

from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import own, quoted, sentences, series
from zidara_journal.rules.zidara.dice import D12
from zidara_journal.rules.zidara.events import Finished
from zidara_journal.rules.zidara.moves.ask import Asked
from zidara_journal.rules.zidara.moves.crew_roll import CrewRolled
from zidara_journal.rules.zidara.moves.deal import Dealt
from zidara_journal.rules.zidara.moves.interfere import Interfered
from zidara_journal.rules.zidara.moves.strike import Struck
from zidara_journal.rules.zidara.moves.win_back import WonBack
from zidara_journal.rules.zidara.moves.work_at import WorkedAt
from zidara_journal.rules.zidara.moves.work_for_it import Hired
from zidara_journal.rules.zidara.reminders import PAY
from zidara_journal.rules.zidara.wording.telling import Telling


def _who(it: Telling[CrewRolled]) -> str:
    return it.item_name(it.event.by) or it.actor


def _rolled(
    it: Telling[CrewRolled], headline: str, story: str, summary: str, weight: int, dice: bool = True
) -> Told:
    """Adds how the roll went: both slots, Resolve spent, a tie bought."""
    event, beat = it.event, it.event.beat
    opposed = [name for name in event.dice if name.split()[0] not in ("own", "reroll")]
    outcome = "won" if len(beat) == len(opposed) else "mixed" if beat else "lost"
    stories, notes = [story], ["Both slots"] if event.slots == 2 else []
    if names := [it.item_name(id) or "someone" for id in event.rerolls]:
        who = series(dict.fromkeys(names))
        stories.append(
            f"It took a second try, and all of {own(who)} nerve"
            if beat
            else f"Not even {own(who)} stubbornness could turn it"
        )
        notes.append(f"{who} spent Resolve")
    if event.tie:
        stories.append("It hung in the balance until money tipped it")
        notes.append("A step of Wealth took the tie")
    if (
        event.target
        and (after := it.after.factions[event.target].standing)
        != it.before.factions[event.target].standing
    ):
        notes.append(f"Standing is now {after}")
    return it.told(
        "party",
        headline,
        sentences(*stories),
        sentences(summary, *notes),
        outcome=outcome,
        weight=weight + 1 if beat else weight,
        hostile=event.kind in ("interfere", "strike"),
        dice=dice,
    )


def interfere(it: Telling[Interfered]) -> Told:
    event, beat, who = it.event, it.event.beat, _who(it)
    found = it.climb(it.event.agenda)
    effort = "threw everything into stopping" if event.slots == 2 else "set out to hinder"
    opening = f"{who} {effort} {it.target}"
    stories, records = (
        [opening if beat else f"{opening}, and it changed nothing"],
        [f"{who} interfered with {it.target}"],
    )
    stopped = event.stopped
    if "agenda" in beat:
        back = (
            f"{found[0]} is {it.one_of('further off than it was', 'no nearer for all their trouble')}"
            if found
            else ""
        )
        results = filter(None, ("their move came apart" if stopped else "", back))
        stories.append(f"It worked: {series(results) or 'they lost ground'}")
        die = f"{found[0]} is at {found[1].die}" if found else ""
        records.append(series(filter(None, ("its move fails" if stopped else "", die))))
    if "power" in beat:
        story, record = it.loss(event.target)
        story = story and f"{it.target} {story}"
        tag = it.item_name(event.tag)
        if event.lost == "wealth":
            story = f"A good deal of {own(it.target)} money went home with {it.actor}"
        elif tag and event.tag in it.after.party.resources:
            story = f"{it.actor} walked away with {quoted(tag)}"
        stories.append(story)
        records.append(record)
    if not beat:
        records[0] += " and lost"
    headline = (
        f"{it.target} thwarted"
        if stopped
        else f"Trouble for {it.target}"
        if beat
        else f"No stopping {it.target}"
    )
    dice = bool(found) or not event.agenda
    return _rolled(it, headline, sentences(*stories), sentences(*records), 4, dice)


def strike(it: Telling[Struck]) -> Told:
    whom = f"{own(it.target)} people" if it.event.people else it.target
    opening = it.one_of("{} hit {} head on", "{} took the fight to {}").format(_who(it), whom)
    if it.event.beat:
        story, record = it.loss(it.event.target)
        story, summary = (
            f"{opening}. They {story or 'reeled, but stayed standing'}",
            sentences(f"{_who(it)} struck {whom} and won", record),
        )
        return _rolled(it, f"A blow against {it.target}", story, summary, 4)
    story = f"{opening}, and it went badly. They know who did it"
    summary = f"{_who(it)} struck {whom} and lost, and will be paid back for it"
    return _rolled(it, "A strike goes wrong", story, summary, 4)


def deal(it: Telling[Dealt]) -> Told:
    face = it.say(it.viewer.latest(it.after.side(it.event.target)).face)
    host = f"{face.rstrip('.')} of {it.target}" if face and "," not in face else it.target
    opening = f"{_who(it)} sat down with {host}"
    terms, tag = it.event.choices.get("take", ""), it.item_name(it.event.tag)
    if not it.event.beat:
        story = f"{opening} and left with nothing. The price will be higher next time"
        return _rolled(
            it, "No deal", story, f"{_who(it)} failed to make a deal with {it.target}", 1
        )
    story, record = {
        "standing": ("and the two sides parted on better terms", ""),
        "favour": ("and shook on it: one good turn for another", "A favour is owed each way"),
    }.get(
        terms,
        (
            f"and paid handsomely for {quoted(tag) if tag else 'something'}",
            "It cost a step of Wealth",
        ),
    )
    summary = sentences(f"{_who(it)} made a deal with {it.target}", record)
    return _rolled(it, f"A deal with {it.target}", f"{opening}, {story}", summary, 2)


def work_for_it(it: Telling[Hired]) -> Told:
    job = it.say(it.event.choices.get("job", ""))
    story = f"{it.actor} went to {it.target} for work, and got it{f': {job}' if job else ''}"
    summary = f"{it.actor} took a job from {it.target}, for {PAY[it.event.pay]}"
    return it.told("party", f"Work from {it.target}", story, summary, weight=2)


def work_at(it: Telling[WorkedAt]) -> Told | None:
    if not (found := it.climb(it.event.climb)):
        return None
    (name, climb), who = found, _who(it)
    if not it.event.beat:
        story = it.one_of(
            "{} laboured over {}, to no end", "{} gave the days to {}, but it wouldn’t come right"
        )
        return _rolled(
            it, "Slow going", story.format(who, name), f"{who} failed to advance {name}", 0
        )
    done = it.before.party.climbs_in(f"{it.event.kind}s")[climb.id].die == D12
    story = it.one_of("{} brought {} a step closer", "{} put in good work on {}").format(who, name)
    summary = f"{who} advanced {name} {'past d12' if done else f'to {climb.die}'}"
    return _rolled(it, f"A step toward {name}", story, summary, 1)


def finished(it: Telling[Finished]) -> Told | None:
    if not (found := it.climb(it.event.climb)):
        return None
    event, name = it.event, found[0]
    world = sentences(it.say(event.choices.get("world", "")))
    loss, record = it.loss(event.target) if event.target else ("", "")
    known_for = it.item_name(event.reputation)
    fame = f"{it.actor} earned a Reputation: {quoted(known_for)}" if known_for else ""
    before, after = it.before.party, it.after.party
    risen = [
        f"{name.title()} rose to {after.die(name)}"
        for name in ("power", "wealth")
        if after.die(name) > before.die(name)
    ]
    gained = [
        it.item_name(id)
        for id in after.tags | after.resources
        if id not in before.tags | before.resources
    ]
    growth = sentences(*risen, *(f"{it.actor} gained {quoted(each)}" for each in gained if each))
    story = sentences(f"At last it was done: {name}", world, loss and f"{it.target} {loss}", fame)
    summary = sentences(f"{it.actor} finished the {event.was} {name}", record, fame, growth)
    is_goal = event.was == "goal"
    world = world or (sentences(f"{it.actor} saw it through: {name}") if is_goal else "")
    return it.told("party", name[1:-1], story, summary, weight=8 if is_goal else 6, world=world)


def win_back(it: Telling[WonBack]) -> Told:
    story = f"{it.actor} took the time to win back {it.item_name(it.event.about) or 'a contact'}"
    return it.told("party", "A friend won back", story, story, weight=2)


def ask(it: Telling[Asked]) -> Told:
    question = it.say(it.event.choices.get("question", ""))
    story = f"{it.actor} put a question to the informants{f': {question}' if question else ''}"
    return it.told("party", "A question", story, story)
