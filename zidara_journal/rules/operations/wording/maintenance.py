"""The Maintenance operations in words. The past tense suits a name of either number."""

from zidara_journal.rules.display import Told
from zidara_journal.rules.operations.checks import Checked
from zidara_journal.rules.operations.moves.influence import Lobbied, Publicised
from zidara_journal.rules.operations.moves.members import Recruited, TensionRelieved
from zidara_journal.rules.operations.moves.spying import SecrecyImproved
from zidara_journal.rules.operations.moves.wealth import CapitalEarned, UpkeepReduced, WealthEarned
from zidara_journal.rules.operations.wording.telling import Telling, words


def _checked(event: Checked, it: Telling, headline: str, won: str, lost: str, gain: str) -> Told:
    figures = it.figures(gain) if event.points else ""
    if event.degree:
        return it.operation(headline, f"{it.actor} {won}", figures)
    return it.operation(headline, f"{it.actor} {lost}", weight=0)


@words.register
def earn_capital(event: CapitalEarned, it: Telling) -> Told:
    """Routine work stays in the record, and out of the story."""
    gain = it.figures(f"It gained {event.points} {event.capital.title()}")
    return it.operation("Laying in stores", f"{it.actor} laid in stores", gain)._replace(story="")


@words.register
def earn_wealth(event: WealthEarned, it: Telling) -> Told:
    won = "put every hand to work, and the strongbox showed it"
    lost, gain = "chased profit, and caught little", f"+{event.points} on the income roll"
    return _checked(event, it, "A busy month", won, lost, gain)._replace(story="")


@words.register
def improve_secrecy(event: SecrecyImproved, it: Telling) -> Told:
    won, lost = "changed the locks and the passwords", "tried to stop the leaks, and failed"
    return _checked(event, it, "Closed doors", won, lost, f"+{event.points} against spies")


@words.register
def lobbying(event: Lobbied, it: Telling) -> Told | None:
    if not (leader := it.leader(event.leader)):
        return None
    if not event.points:
        story = f"{it.actor} waited all month in the anteroom of {leader}"
        return it.operation("A word at court", story)
    gain = it.figures(f"+{event.points} on one check")
    return it.operation("A word at court", f"{it.actor} won the ear of {leader}", gain)


@words.register
def publicity(event: Publicised, it: Telling) -> Told:
    won, lost = "made sure of being seen at the Ruler’s side", "made speeches to half-empty squares"
    return _checked(event, it, "In the public eye", won, lost, f"+{event.points} to an attribute")


@words.register
def recruitment(event: Recruited, it: Telling) -> Told:
    won, lost = "swore in new members", "beat the drum for recruits, and no one came"
    told = _checked(event, it, "New faces", won, lost, f"{event.points} joined")
    refrain = "New members were sworn in by {}", it.actor
    return told._replace(refrain=refrain) if event.degree else told


@words.register
def reduce_upkeep(event: UpkeepReduced, it: Telling) -> Told:
    story = "{} bought property, and will live more cheaply for it"
    gain = it.figures("Upkeep fell by 1")
    told = it.operation("A sound investment", story.format(it.actor), gain)
    return told._replace(refrain=(story, it.actor))


@words.register
def relieve_tension(event: TensionRelieved, it: Telling) -> Told:
    won = "heard out the grumblers, and tempers cooled"
    lost = "tried to calm the ranks, to no effect"
    return _checked(event, it, "Tempers cool", won, lost, f"Tension fell by {event.points}")
