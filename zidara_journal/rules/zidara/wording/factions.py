"""The factions' events in words. All in the past tense, which suits a name of either number."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.events import PassedOver
from zidara_journal.rules.grammar import own, quoted, sentences
from zidara_journal.rules.zidara.dice import D12
from zidara_journal.rules.zidara.events import AgendaWritten, Broken, Happened, Snapped, WarPaidFor
from zidara_journal.rules.zidara.moves.advance import Advanced
from zidara_journal.rules.zidara.moves.attack import Attacked
from zidara_journal.rules.zidara.moves.buy import Bought
from zidara_journal.rules.zidara.moves.move_on_the_crew import CameForTheCrew
from zidara_journal.rules.zidara.moves.recover import Recovered
from zidara_journal.rules.zidara.views.sheets import NEARNESS
from zidara_journal.rules.zidara.wording.telling import Telling

# For each row of the two tables: a headline, and the story.
ROWS = {
    "hunted": ("A price on a head", "{faction} put a price on the head of {about}"),
    "thread": ("A friend is bought", "{faction} got to {about} with an offer too good to refuse"),
    "seizure": ("A raid at dawn", "{faction} came in force and made off with {about}"),
    "framed": ("Framed", "{faction} did something ugly, and saw to it that {about} got the blame"),
    "talk": (
        "A visitor",
        "Word came from {faction}: {face} would be calling on {crew}, and not for pleasure",
    ),
    "hunter": (
        "On the trail",
        "{faction} hired someone with a name, and set them on the trail of {crew}",
    ),
    "law": (
        "A word with the law",
        "{faction} went to the law, and the law wrote down the names of {crew}",
    ),
    "prices": (
        "The squeeze",
        "{faction} leaned on everyone who sells to {crew}, and prices doubled overnight",
    ),
    "rumour": (
        "Talk in the streets",
        "{faction} put a story about, and it grew worse for {crew} with each telling",
    ),
    "taken": ("Taken", "{faction} took someone dear to {about}"),
    "trap": ("A baited hook", "{faction} dressed up a trap to look like honest work"),
    "fight": (
        "Blades in the street",
        "{faction} gave up on subtlety, and came looking for {crew} in the open street",
    ),
    "job": ("An offer of work", "{faction} came to {crew} with work: good money, and some danger"),
    "warning": (
        "A friendly warning",
        "{faction} sent {crew} a warning that someone was on the way",
    ),
    "gift": ("A gift", "A gift reached {crew}, with the compliments of {faction}"),
    "favour": (
        "A small favour",
        "{faction} asked {crew} for a favour: only a small one, this time",
    ),
    "introduction": ("An introduction", "{faction} put {crew} in touch with someone worth knowing"),
    "shelter": ("A roof and a locked door", "{faction} handed {crew} the key to a safehouse"),
    "tip": ("A whisper", "{faction} had something to whisper about {rival}"),
    "debt": ("A debt wiped out", "{faction} quietly paid off what {about} owed"),
    "muscle": (
        "Friends with cudgels",
        "{faction} promised {crew} strong arms for the next hard day",
    ),
    "invitation": ("An invitation", "An invitation came for {crew}, sealed by {faction}"),
    "choice": ("Time to choose", "{faction} told {crew} to pick a side, and meant against {rival}"),
    "rescue": ("A cry for help", "{faction} got into real trouble, and sent to {crew} for help"),
}
UNNAMED = {"thread": "a contact of the crew’s", "seizure": "whatever wasn’t nailed down"}


def advance(it: Telling[Advanced]) -> Told | None:
    if not (found := it.climb(it.event.agenda)):
        return None
    name, agenda = found
    before = it.before.factions[it.event.actor].agendas[agenda.id].die
    if not it.event.won:
        story = it.one_of(
            "{who} pushed at {name} and got nowhere",
            "For {who}, {name} would not budge, and tempers frayed",
            "{who} spent the days on {name} with nothing to show for it",
            "Nothing went right for {who}, and {name} stalled",
        )
        summary = f"{it.actor} failed to advance {name}, still at {before}"
        story = story.format(who=it.actor, name=name)
        refrain = it.refrain(
            f"{it.actor} over {name}",
            "There was only frustration for {}",
            "The days brought nothing but trouble to {}",
            "Elsewhere, tempers frayed in vain: for {}",
        )
        return it.told(
            "faction", f"A setback for {it.actor}", story, summary, outcome="lost", refrain=refrain
        )
    story = it.one_of(
        "{who} made headway with {name}, which is now {near}",
        "{who} kept at {name}, and it paid off: the thing is {near}",
        "Patient work by {who} brought {name} closer; it is {near} now",
        "Things went well for {who}, and {name} is {near}",
    ).format(who=it.actor, name=name, near=NEARNESS[agenda.die])
    summary = f"{it.actor} advanced {name} {'past d12' if before == D12 else f'to {agenda.die}'}"
    story, weight = ("", 0) if before == D12 else (story, 1 + agenda.die // 5)
    refrain = it.refrain(
        f"{own(it.actor)} {name} is {NEARNESS[agenda.die]}",
        "Plans ripened on every side: {}",
        "Meanwhile the patient work went on, so that {}",
        "Those who kept their heads down did well, for {}",
    )
    return it.told(
        "faction",
        f"{name} draws nearer",
        story,
        summary,
        outcome="won",
        weight=weight,
        refrain=refrain,
    )


def attack(it: Telling[Attacked]) -> Told:
    who, whom = it.actor, it.target
    opening = it.one_of("{} went for {}", "{} moved against {}", "{} struck at {}").format(
        who, whom
    )
    if it.event.won:
        story, record = it.loss(it.event.target)
        story = f"{opening}, who {story or 'reeled, but stayed standing'}"
        summary, outcome = sentences(f"{who} attacked {whom} and won", record), "won"
    else:
        story = opening + it.one_of(
            " and got thrown back", ", who held firm", ", and came away with nothing"
        )
        summary, outcome = f"{who} attacked {whom} and lost", "lost"
    headline, weight = f"{who} against {whom}", 4 if outcome == "won" else 2
    return it.told(
        "faction", headline, story, summary, outcome=outcome, weight=weight, hostile=True
    )


def scheme(it: Telling[AgendaWritten]) -> Told | None:
    if not (found := it.climb(it.event.agenda)):
        return None
    name, agenda = found
    follows = it.event.kind == "agenda"
    if follows:
        story = it.one_of("Their next design is {name}", "Already they have a new aim: {name}")
    else:
        story = it.one_of(
            "Behind closed doors, {who} settled on a new design: {name}",
            "{who} began laying plans: {name}",
            "Lamps burned late for {who}, and a new plan came of it: {name}",
        )
    summary = (
        f"{it.actor} {'took up' if follows else 'schemed, and took up'} {name} at {agenda.die}"
    )
    story = story.format(who=it.actor, name=name)
    return it.told(
        "world" if follows else "faction", f"New plans for {it.actor}", story, summary, weight=1
    )


def recover(it: Telling[Recovered]) -> Told:
    die, crew = it.event.choices["take"], it.event.actor == PARTY
    story = {"power": "{} found new hands and closed ranks", "wealth": "{} refilled the coffers"}[
        die
    ]
    now = it.after.side(it.event.actor).die(die)
    summary = f"{it.actor} {'rebuilt' if crew else 'recovered'} {die.title()} to {now}"
    return it.told(
        "party" if crew else "faction", f"{it.actor} on the mend", story.format(it.actor), summary
    )


def buy(it: Telling[Bought]) -> Told | None:
    if not (tag := it.item_name(it.event.tag)):
        return None
    story = f"{it.actor} bought {quoted(tag)} from {it.target}"
    part = "party" if it.event.actor == PARTY else "faction"
    return it.told(
        part, f"{quoted(tag)} changes hands", story, f"{story}, for a step of Wealth", weight=3
    )


def move_on_the_crew(it: Telling[CameForTheCrew]) -> Told:
    event, row = it.event, it.event.row
    latest = it.viewer.now.factions.get(event.actor, it.after.factions[event.actor])
    moved = f"{it.actor} moved on {it.target}"
    if row in ("hunter", "trap") and not (
        it.viewer.may_know(False) or event.reminder in latest.exposed
    ):
        story = f"{it.actor} made some move against {it.target}, and nothing has come of it yet"
        return it.told("faction", "An uneasy quiet", story, moved, weight=2, dice=False)
    rival = event.rival
    rival = rival if rival and it.sees(rival) else ""
    about = it.item_name(event.about)
    headline, story = ROWS[row]
    story = story.format(
        faction=it.actor,
        crew=it.target,
        about=(quoted(about) if about and row == "seizure" else about)
        or UNNAMED.get(row, "one of the crew"),
        face=it.say(latest.face) or "an envoy",
        rival=it.name(rival) if rival else "a rival",
    )
    if event.secret and rival:
        reveal = it.after.factions[rival].revealed[-1]
        if reveal in it.viewer.now.factions[rival].revealed:
            story += f": {it.say(reveal.text)}"
    sides = (event.actor, event.target, rival)
    return it.told("faction", headline, story, story, weight=3, sides=sides)


def happens(it: Telling[Happened]) -> Told | None:
    if not (found := it.climb(it.event.agenda)):
        return None
    event, name = it.event, found[0]
    world = sentences(
        it.say(event.choices.get("world", "")) or f"{it.actor} saw it through: {name}"
    )
    grew, tag = event.grew, it.item_name(event.tag)
    growth = record = f"{it.actor} gained {quoted(tag)}" if tag else ""
    if grew in ("power", "wealth"):
        growth = f"They came out of it {'stronger' if grew == 'power' else 'richer'}"
        record = f"Its {grew.title()} rose to {it.after.side(event.actor).die(grew)}"
    war = f"With that, {it.actor} won the war against {it.target}" if event.target else ""
    opening = it.one_of(
        "Then {} got there at last", "For {}, the waiting ended", "No one stopped {}"
    ).format(it.actor)
    story = sentences(opening, world, war, growth)
    summary = sentences(f"{own(it.actor)} agenda {name} happened", war, record)
    return it.told("world", name[1:-1], story, summary, weight=9, world=world)


def broken(it: Telling[Broken]) -> Told:
    winner = it.event.war_won_by
    war = f"{it.name(winner)} won the war" if winner and it.sees(winner) else ""
    by = it.event.target
    by = by if by and (by == PARTY or it.sees(by)) else ""
    world = sentences(f"{it.name(by)} broke {it.actor}" if by else f"{it.actor} fell apart", war)
    pick = "The crew earned a growth pick" if it.event.pick else ""
    own_words = sentences(it.say(it.event.choices.get("world", "")))
    if it.event.hidden and not it.viewer.may_know(False):
        own_words = ""
    story, world = sentences(world, own_words), own_words or world
    headline, sides = f"The fall of {it.actor}", (it.event.actor, by)
    return it.told(
        "world", headline, story, sentences(world, pick), weight=10, world=world, sides=sides
    )


def came_to_nothing(it: Telling[PassedOver]) -> Told:
    """It doesn't say which move, in case that was one that players never heard announced."""
    move = f" ({it.event.move})" if it.viewer.may_know(False) else ""
    part = "party" if it.event.actor == PARTY else "faction"
    if it.event.kind == "failed":
        return it.told(part, "Foiled", "", f"{own(it.actor)} move{move} failed", outcome="lost")
    story = f"Events overtook {it.actor}, whose plans came to nothing"
    return it.told(
        part, "Too late", story, f"{own(it.actor)} move{move} was no longer possible, and lapsed"
    )


def war_cost(it: Telling[WarPaidFor]) -> Told | None:
    cost, lost = it.say(it.event.choices.get("cost", "")), it.event.about
    if not cost or (lost and not it.item_name(lost)):
        return None
    story = sentences(f"The war took its toll: {cost}")
    return it.told("world", "The cost of war", story, story, weight=5, world=story)


def snap(it: Telling[Snapped]) -> Told:
    who = it.item_name(it.event.about) or UNNAMED["thread"]
    story = f"No one went to win back {who}, who now answers to {it.actor}"
    return it.told("party", "A thread snaps", story, story, weight=3)
