"""The eighteen operations in words. All in the past tense, which suits a name of either number."""

from collections import Counter

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import counted, own, quoted, sentences, series
from zidara_journal.rules.operations.board import PIECES, Goal
from zidara_journal.rules.operations.telling import Telling

# For an operation on itself: a headline, its story won and lost, and its figure.
INWARD = {
    "earn wealth": (
        "A busy month",
        "{who} put every hand to work, and the strongbox showed it",
        "{who} chased profit, and caught little",
        "+{points} on the income roll",
    ),
    "improve secrecy": (
        "Closed doors",
        "{who} changed the locks and the passwords",
        "{who} tried to stop the leaks, and failed",
        "+{points} against spies",
    ),
    "publicity": (
        "In the public eye",
        "{who} made sure of being seen at the Ruler’s side",
        "{who} made speeches to half-empty squares",
        "+{points} to an attribute",
    ),
    "recruitment": (
        "New faces",
        "{who} swore in new members",
        "{who} beat the drum for recruits, and no one came",
        "{points} joined",
    ),
    "relieve tension": (
        "Tempers cool",
        "{who} heard out the grumblers, and tempers cooled",
        "{who} tried to calm the ranks, to no effect",
        "Tension fell by {points}",
    ),
    "reduce upkeep": (
        "A sound investment",
        "{who} bought property, and will live more cheaply for it",
        "",
        "Upkeep fell by 1",
    ),
    "earn capital": (
        "Laying in stores",
        "{who} laid in stores",
        "",
        "It gained {points} {capital}",
    ),
}
REFRAINS = {
    "reduce upkeep": "{} bought property, and will live more cheaply for it",
    "recruitment": "New members were sworn in by {}",
}
ROUTINE = ("earn wealth", "earn capital")


def inward(it: Telling) -> Told:
    kind = it.event.kind
    headline, won, lost, figure = INWARD[kind]
    succeeded = it.won or not lost
    figure = figure.format(points=it.points, capital=it.event.fact("capital").title())
    told = it.operation(
        headline,
        (won if succeeded else lost).format(who=it.actor),
        it.figures(figure) * bool(it.points or not lost),
        int(succeeded),
    )
    # Routine work stays in the record, and out of the story.
    refrain = REFRAINS.get(kind, "") * succeeded, it.actor
    return told._replace(story="") if kind in ROUTINE else told._replace(refrain=refrain)


def advance_goal(it: Telling) -> Told | None:
    goal = it.item(it.event.fact("goal"))
    if not (name := it.goal()) or not isinstance(goal, Goal):
        return None
    if not it.points:
        story = it.one_of(
            "{} poured money into {}, and saw nothing for it",
            "For all that {} spent on it, {} came no nearer",
        )
        refrain = it.refrain(
            f"{it.actor} on {name}",
            "Good money was thrown away by {}",
            "Nothing came of what was spent by {}",
        )
        return it.operation(
            f"A setback for {it.actor}", story.format(it.actor, name), refrain=refrain
        )
    story = it.one_of(
        "{} made headway with {}",
        "{} spent heavily on {}, and it told",
        "The work of {} brought {} closer",
    )
    figures = it.figures(
        f"+{it.points} GPP makes {goal.gpp} of {goal.needed(it.audience.settings)}"
    )
    refrain = it.refrain(
        f"{it.actor} with {name}", "The month saw headway made by {}", "Things went well for {}"
    )
    told = it.operation(
        f"{name} draws nearer", story.format(it.actor, name), figures, 2, refrain=refrain
    )
    # A goal that is reached is told as a world change.
    return told._replace(story="") if goal.gpp >= goal.needed(it.audience.settings) else told


def abandon_goal(it: Telling) -> Told | None:
    if not (name := it.goal()):
        return None
    if it.won:
        return it.operation("A cause given up", f"{it.actor} gave up on {name}", weight=3)
    story = f"The leaders of {it.actor} tried to drop {name}, and the members wouldn’t have it"
    return it.operation("No turning back", story, it.figures("Tension rose by 1"), 2)


def new_goal(it: Telling) -> Told | None:
    if not it.won and it.sight.is_ours(it.event.actor):
        return it.operation(
            "No new cause", f"{it.actor} argued over a new cause, and settled nothing", weight=0
        )
    name = it.goal()
    return (
        it.operation(
            f"A new cause for {it.actor}", f"{it.actor} took up a new cause: {name}", weight=3
        )
        if name
        else None
    )


def aid_faction(it: Telling) -> Told:
    uses = Counter(it.event.listed("uses"))
    gains = (
        f"tension fell by {n}" if use == "tension" else f"+{n} {use.title()}"
        for use, n in uses.items()
    )
    story = (
        f"{it.actor} lent {it.target} a hand"
        if it.points
        else f"{it.actor} offered {it.target} help, but it came to nothing"
    )
    return it.operation(
        f"Help for {it.target}", story, it.figures(series(gains), it.event.target), 2
    )


def sway_leader(it: Telling) -> Told | None:
    if not (leader := it.leader()):
        return None
    aids = it.event.kind == "aid nation"
    if not it.points:
        story = (
            f"{it.actor} offered {leader} support, but it made no difference"
            if aids
            else f"{it.actor} whispered against {leader}, but it made no difference"
        )
        return it.operation("At court", story)
    story = (
        f"{leader} had the backing of {it.actor}, and governed the better for it"
        if aids
        else f"{leader} was hampered at every turn by {it.actor}"
    )
    told = it.operation(
        f"{'Support' if aids else 'Trouble'} for {leader}",
        story,
        f"{it.points if aids else -it.points:+} to the bonus of {leader}",
        3,
    )
    return told._replace(sides=(*told.sides, PARTY))


def lobbying(it: Telling) -> Told | None:
    if not (leader := it.leader()):
        return None
    story = (
        f"{it.actor} won the ear of {leader}"
        if it.points
        else f"{it.actor} waited all month in the anteroom of {leader}"
    )
    return it.operation(
        "A word at court", story, it.figures(f"+{it.points} on one check") * bool(it.points)
    )


def subvert_faction(it: Telling) -> Told:
    hostile = bool(it.sight.of(it.event.actor))
    if it.won and not it.points:
        return it.operation(
            "A hand stayed", f"{it.actor} had {it.target} at a disadvantage, and let it pass"
        )
    if it.won:
        story = it.one_of(
            "{} set the members of {} against each other", "{} sowed doubt in the ranks of {}"
        ).format(it.actor, it.target)
        return it.operation(
            f"Discord for {it.target}",
            story,
            it.figures(f"Tension rose by {it.points}", it.event.target),
            3,
            hostile=hostile,
        )
    story = f"{it.actor} tried to stir up trouble for {it.target}, and it rebounded"
    return it.operation(
        "A plot backfires",
        story,
        it.figures(f"Its own tension rose by {it.points}"),
        3,
        hostile=hostile,
    )


def spying(it: Telling) -> Told | None:
    event = it.event
    if not it.sight.is_ours(event.actor):
        return None
    if event.fact("search"):
        if event.target and it.sight.of(event.target):
            return it.operation(
                f"{it.target} found out", f"Agents of {it.actor} uncovered {it.target}", weight=7
            )
        return it.operation(
            "Chasing shadows",
            f"Agents of {it.actor} searched for hidden hands, and named none",
            outcome="",
        )
    pieces = [key.rpartition("-")[2] for key in event.listed("learned")]
    if not pieces:
        return it.operation("Spies", f"Spies sent by {it.actor} learned nothing of {it.target}")
    learned = series(
        dict.fromkeys(
            f"the {piece} of a secret goal" if piece in PIECES else f"its {piece.title()}"
            for piece in pieces
        )
    )
    return it.operation(
        f"Spies among {it.target}",
        f"Spies sent by {it.actor} got inside {it.target}",
        f"They learned {learned}",
        4,
    )


def alliance(it: Telling) -> Told:
    event = it.event
    if event.fact("unable") and it.figures("yes", event.target):
        return it.operation(
            "No alliance", f"{it.target} couldn’t afford an alliance with {it.actor}", weight=2
        )
    if event.fact("refused"):
        return it.operation(
            "No alliance",
            f"Talks of an alliance between {it.actor} and {it.target} came to nothing",
            weight=2,
        )
    if loser := event.fact("absorbed"):
        winner = event.target if loser == event.actor else event.actor
        story = sentences(f"{it.name(winner)} swallowed {it.name(loser)} whole")
        kept = it.after.factions[winner].goals
        goals = [
            (goal, it.sight.goal_name(loser, goal))
            for goal in it.before.factions[loser].goals.values()
        ]
        fates = (
            f"{quoted(name)} was {f'kept, at {kept[goal.id].scale} scale' if goal.id in kept else 'dropped'}"
            for goal, name in goals
            if name
        )
        return it.operation(
            f"The end of {it.name(loser)}",
            story,
            sentences(*fates),
            weight=9,
            world=story,
            part="world",
        )
    terms = (
        "as equals"
        if event.choices.get("balance") == "balanced"
        else f"on {own(it.name(event.fact('dominant')))} terms"
    )
    return it.operation(
        "An alliance", f"{it.actor} and {it.target} joined forces, {terms}", weight=6, outcome="won"
    )


def faction_conflict(it: Telling) -> Told:
    event = it.event
    place = it.item_name(event.fact("feud"))
    where, how = f" in {place}" if place else "", "held the street" if it.won else "got driven off"
    story = f"{it.actor} came out against {it.target}{where}, and {how}"
    deaths = [
        it.figures(f"{it.name(id)} lost {counted(event.number(fact), 'member')}", id)
        for id, fact in ((event.actor, "dead"), (event.target, "their_dead"))
        if event.number(fact)
    ]
    story = sentences(
        story,
        "Not everyone went home" * any(map(event.number, ("dead", "their_dead"))),
        "The feud will not end there",
    )
    figures = sentences(
        "The winner has +2 Reputation this turn, and the loser 1 less for good", *deaths
    )
    told = it.operation(
        f"Fighting in {place or 'the streets'}",
        story,
        figures,
        7,
        hostile=bool(it.sight.of(event.actor)),
    )
    return told._replace(sides=(*told.sides, PARTY))
