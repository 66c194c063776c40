"""The operations on goals in words, and a goal that is achieved."""

from zidara_journal.rules.display import Told
from zidara_journal.rules.grammar import sentences
from zidara_journal.rules.operations.board import Goal
from zidara_journal.rules.operations.effects import GoalFinished
from zidara_journal.rules.operations.moves.goals import GoalAbandoned, GoalAdvanced, GoalProposed
from zidara_journal.rules.operations.wording.telling import Telling, words


@words.register
def advance_goal(event: GoalAdvanced, it: Telling) -> Told | None:
    goal, name = it.item(event.goal), it.goal(event.goal)
    if not name or not isinstance(goal, Goal):
        return None
    if not event.points:
        story = it.one_of(
            "{} poured money into {}, and saw nothing for it",
            "For all that {} spent on it, {} came no nearer",
        )
        refrains = "Good money was thrown away by {}", "Nothing came of what was spent by {}"
        told = it.operation(f"A setback for {it.actor}", story.format(it.actor, name))
        return told._replace(refrain=it.refrain(f"{it.actor} on {name}", *refrains))
    story = it.one_of(
        "{} made headway with {}",
        "{} spent heavily on {}, and it told",
        "The work of {} brought {} closer",
    )
    needs = goal.needed(it.viewer.settings)
    figures = it.figures(f"+{event.points} GPP makes {goal.gpp} of {needs}")
    refrains = "The month saw headway made by {}", "Things went well for {}"
    told = it.operation(f"{name} draws nearer", story.format(it.actor, name), figures, 2)
    told = told._replace(refrain=it.refrain(f"{it.actor} with {name}", *refrains))
    # A goal that is reached is told as a world change.
    return told._replace(story="") if goal.gpp >= needs else told


@words.register
def abandon_goal(event: GoalAbandoned, it: Telling) -> Told | None:
    if not (name := it.goal(event.goal)):
        return None
    if event.degree:
        return it.operation("A cause given up", f"{it.actor} gave up on {name}", weight=3)
    story = f"The leaders of {it.actor} tried to drop {name}, and the members wouldn’t have it"
    return it.operation("No turning back", story, it.figures("Tension rose by 1"), 2)


@words.register
def new_goal(event: GoalProposed, it: Telling) -> Told | None:
    if not event.degree and it.knows.is_ours(event.actor):
        story = f"{it.actor} argued over a new cause, and settled nothing"
        return it.operation("No new cause", story, weight=0)
    if not (name := it.goal(event.goal)):
        return None
    story = f"{it.actor} took up a new cause: {name}"
    return it.operation(f"A new cause for {it.actor}", story, weight=3)


@words.register
def finished(event: GoalFinished, it: Telling) -> Told | None:
    if not (name := it.goal(event.goal)):
        return None
    stated = it.say(event.choices.get("world", ""))
    world = sentences(stated or f"{it.actor} saw it through: {name}")
    opening = it.one_of(
        "For {}, the long work was over",
        "Months of effort by {} bore fruit",
        "Then {} got there at last",
    )
    story = sentences(opening.format(it.actor), world)
    return it.told("world", name[1:-1], story, f"{it.actor} achieved {name}", weight=9, world=world)
