"""The operations on other factions and on the nation, in words."""

from collections import Counter

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import counted, own, quoted, sentences, series
from zidara_journal.rules.operations.board import PIECES
from zidara_journal.rules.operations.moves.alliance import Allied
from zidara_journal.rules.operations.moves.conflict import Fought
from zidara_journal.rules.operations.moves.factions import FactionAided, FactionSubverted
from zidara_journal.rules.operations.moves.nation import LeaderSwayed, NationAided
from zidara_journal.rules.operations.moves.spying import Spied
from zidara_journal.rules.operations.wording.telling import Telling, words


@words.register
def aid_faction(event: FactionAided, it: Telling) -> Told:
    gains = (
        f"tension fell by {n}" if use == "tension" else f"+{n} {use.title()}"
        for use, n in Counter(event.uses).items()
    )
    story = f"{it.actor} lent {it.target} a hand"
    if not event.points:
        story = f"{it.actor} offered {it.target} help, but it came to nothing"
    return it.operation(f"Help for {it.target}", story, it.figures(series(gains), event.target), 2)


@words.register
def sway_leader(event: LeaderSwayed, it: Telling) -> Told | None:
    if not (leader := it.leader(event.leader)):
        return None
    if isinstance(event, NationAided):
        headline, change, attempt = "Support", event.points, f"offered {leader} support"
        story = f"{leader} had the backing of {it.actor}, and governed the better for it"
    else:
        headline, change, attempt = "Trouble", -event.points, f"whispered against {leader}"
        story = f"{leader} was hampered at every turn by {it.actor}"
    if not change:
        return it.operation("At court", f"{it.actor} {attempt}, but it made no difference")
    told = it.operation(
        f"{headline} for {leader}", story, f"{change:+} to the bonus of {leader}", 3
    )
    return told._replace(sides=(*told.sides, PARTY))


@words.register
def subvert_faction(event: FactionSubverted, it: Telling) -> Told:
    if event.degree < 0:
        story = f"{it.actor} tried to stir up trouble for {it.target}, and it rebounded"
        figures = it.figures(f"Its own tension rose by {event.points}")
        told = it.operation("A plot backfires", story, figures, 3)
    elif event.points:
        stories = "{} set the members of {} against each other", "{} sowed doubt in the ranks of {}"
        story = it.one_of(*stories).format(it.actor, it.target)
        figures = it.figures(f"Tension rose by {event.points}", event.target)
        told = it.operation(f"Discord for {it.target}", story, figures, 3)
    else:
        story = f"{it.actor} had {it.target} at a disadvantage, and let it pass"
        return it.operation("A hand stayed", story)
    return told._replace(hostile=bool(it.knows.faction(event.actor)))


@words.register
def spying(event: Spied, it: Telling) -> Told | None:
    if not it.knows.is_ours(event.actor):
        return None
    if event.search and event.target and it.knows.faction(event.target):
        story = f"Agents of {it.actor} uncovered {it.target}"
        return it.operation(f"{it.target} found out", story, weight=7)
    if event.search:
        story = f"Agents of {it.actor} searched for hidden hands, and named none"
        return it.operation("Chasing shadows", story)._replace(outcome="")
    if not event.learned:
        return it.operation("Spies", f"Spies sent by {it.actor} learned nothing of {it.target}")
    pieces = dict.fromkeys(key.rpartition("-")[2] for key in event.learned)
    learned = series(
        f"the {each} of a secret goal" if each in PIECES else f"its {each.title()}"
        for each in pieces
    )
    story = f"Spies sent by {it.actor} got inside {it.target}"
    return it.operation(f"Spies among {it.target}", story, f"They learned {learned}", 4)


@words.register
def alliance(event: Allied, it: Telling) -> Told:
    if event.absorbed:
        return _merger(event, it)
    if event.refused:
        story = f"Talks of an alliance between {it.actor} and {it.target} came to nothing"
        if event.unable and it.sees_figures(event.target):
            story = f"{it.target} couldn’t afford an alliance with {it.actor}"
        return it.operation("No alliance", story, weight=2)
    equal = event.choices.get("balance") == "balanced"
    terms = "as equals" if equal else f"on {own(it.name(event.dominant))} terms"
    story = f"{it.actor} and {it.target} joined forces, {terms}"
    return it.operation("An alliance", story, weight=6)._replace(outcome="won")


def _merger(event: Allied, it: Telling) -> Told:
    loser = event.absorbed
    winner = event.target if loser == event.actor else event.actor
    kept, fates = it.after.factions[winner].goals, []
    for goal in it.before.factions[loser].goals.values():
        if name := it.knows.goal_name(loser, goal):
            fate = f"kept, at {kept[goal.id].scale} scale" if goal.id in kept else "dropped"
            fates.append(f"{quoted(name)} was {fate}")
    story = sentences(f"{it.name(winner)} swallowed {it.name(loser)} whole")
    told = it.operation(f"The end of {it.name(loser)}", story, sentences(*fates), 9)
    return told._replace(part="world", world=story)


@words.register
def faction_conflict(event: Fought, it: Telling) -> Told:
    place = it.item_name(event.feud)
    where = f" in {place}" if place else ""
    how = "held the street" if event.degree > 0 else "got driven off"
    deaths = [
        it.figures(f"{it.name(id)} lost {counted(dead, 'member')}", id)
        for id, dead in ((event.actor, event.dead), (event.target, event.their_dead))
        if dead
    ]
    story = sentences(
        f"{it.actor} came out against {it.target}{where}, and {how}",
        "Not everyone went home" if deaths else "",
        "The feud will not end there",
    )
    stakes = "The winner has +2 Reputation this turn, and the loser 1 less for good"
    told = it.operation(
        f"Fighting in {place or 'the streets'}", story, sentences(stakes, *deaths), 7
    )
    return told._replace(sides=(*told.sides, PARTY), hostile=bool(it.knows.faction(event.actor)))
