"""What a win can cost the loser, and how dice and things move."""

from typing import TypeVar

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rulesets.zidara.board import Act, Faction, Force, Tag, Turn, names_a_thing
from zidara_journal.rulesets.zidara.dice import D2, Die, Standing
from zidara_journal.rulesets.zidara.events import Broken, Loss
from zidara_journal.rulesets.zidara.reminders import settle
from zidara_journal.rulesets.zidara.schemas.plan import Order, Outcomes
from zidara_journal.text.names import called, fold, lookup

DICE_NAMES = ("power", "wealth")
BREAK = "break"
LossT = TypeVar("LossT", bound=Loss)


def set_die(turn: Turn, id: str, name: str, die: Die) -> None:
    force: Force = turn.board.side(id)
    force = evolve(force, power=die) if name == "power" else evolve(force, wealth=die)
    if id == PARTY and name == "power":
        force = evolve(force, full_power=max(die, force.full_power))
    elif id == PARTY:
        force = evolve(force, full_wealth=max(die, force.full_wealth))
    turn.put(force)


def step_die(turn: Turn, id: str, name: str, steps: int) -> None:
    set_die(turn, id, name, turn.board.side(id).die(name).stepped(steps))


def step_standing(turn: Turn, id: str, steps: int) -> None:
    faction = turn.board.factions[id]
    turn.put(evolve(faction, standing=faction.standing.stepped(steps)))


def receive(turn: Turn, id: str, tag: Tag) -> None:
    """In the crew's hands, a thing is a party resource."""
    force = turn.board.side(id)
    place = "resources" if id == PARTY and tag.thing else "tags"
    if not lookup(tag.name, force.tags_in(place)):
        turn.put(force.holding(place, tag))


def new_tag(turn: Turn, name: str, thing: bool = False, hidden: bool = False) -> Tag:
    return Tag(id=turn.fresh_id(), name=name, thing=thing or names_a_thing(name), hidden=hidden)


def stated_take(force: Force, take: str) -> str:
    """The plan's `take` as one of the options of a choice: a fixed word, or a tag's own name."""
    tag = called(take, force.tags)
    return tag.name if tag and fold(take) not in DICE_NAMES else fold(take)


def losses(force: Force, dice: tuple[str, ...] = DICE_NAMES) -> dict[str, str]:
    """What it has left to lose, the likeliest first."""
    by_size = sorted(dice, key=lambda name: -force.die(name))
    options = {name: f"A step of {name.title()}" for name in by_size if force.die(name) > D2}
    if "power" in dice and isinstance(force, Faction) and force.at_war:
        options = {"power": "A step of Power"} | options
    for tag in sorted(force.tags.values(), key=lambda tag: tag.hidden):
        options.setdefault(tag.name, f"{tag.name} (hidden)" if tag.hidden else tag.name)
    if "power" in dice and isinstance(force, Faction) and "power" not in options:
        options |= {"nothing": "Nothing", BREAK: "Break it: it leaves the board"}
    return options or {"nothing": "Nothing"}


def choose_loss(act: Act, order: Order, dice: tuple[str, ...] = DICE_NAMES) -> str:
    loser = act.turn.board.side(act.target)
    options, stated = losses(loser, dice), stated_take(loser, order.take)
    if BREAK in options and stated in ("", "power") and order.breaks:
        stated = BREAK
    elif BREAK in options and stated == "power":
        # Power stays at d2, and nothing else was asked for.
        act.overruled, stated = (*act.overruled, "take"), "nothing"
    return act.choose("take", f"What does {loser.name} lose?", options, stated)


def check_take(force: Force, order: Order, words: tuple[str, ...]) -> None:
    if order.take and fold(order.take) not in words and not lookup(order.take, force.tags):
        known = [*words, *(tag.name for tag in force.tags.values())]
        what = f"This move can't take “{order.take}” from {force.name}."
        raise Refusal(what, suggest(order.take, known), ("take",))


def check_loss(loser: Force, order: Order, dice: tuple[str, ...]) -> None:
    check_take(loser, order, dice)
    die, options = fold(order.take), losses(loser, dice)
    can_break = die == "power" and BREAK in options
    if die in dice and die not in options and not (can_break and order.breaks):
        mend = "Take something else" + (", or add “breaks: true”." if can_break else ".")
        raise Refusal(f"{loser.name} has {die.title()} d2, which can't fall.", mend, ("take",))


def suffer(act: Act, loss: str, event: LossT) -> LossT:
    """Takes `loss` from the act's target, and adds its facts to `event`."""
    loser = act.turn.board.side(act.target)
    if loss == BREAK or (loss == "power" and loser.power == D2):
        return evolve(event, lost="power", falls=True)
    if loss in DICE_NAMES:
        step_die(act.turn, loser.id, loss, -1)
        return evolve(event, lost=loss)
    for tag in loser.tags.values():
        if tag.name == loss:
            act.turn.put(loser.lacking("tags", tag))
            return evolve(event, lost="tag", tag=tag.id)
    return event


def end(turn: Turn, id: str, how: str) -> None:
    if turn.board.factions[id].at_war:
        make_peace(turn, id)
    turn.put(evolve(turn.board.factions[id], ended=how))
    settle(turn, *(each for each in turn.board.reminders.values() if each.faction == id))


def make_peace(turn: Turn, id: str) -> None:
    for side in (id, turn.board.factions[id].at_war):
        faction = turn.board.factions[side]
        agendas = {key: each for key, each in faction.agendas.items() if not each.war}
        turn.put(evolve(faction, at_war="", agendas=agendas))


def fall(turn: Turn, id: str, by: str, order: Outcomes) -> None:
    """A faction is broken."""
    fallen = turn.board.factions[id]
    act = turn.begin("broken", id, by, order)
    end(turn, id, "broken")
    turn.reached.append(f"{id} broken")
    pleased = [each.id for each in turn.board.active() if each.toward(id) == Standing.ENEMY]
    for each in pleased if by == PARTY else ():
        step_standing(turn, each, 1)
    if fallen.struck:
        turn.put(evolve(turn.board.party, picks=turn.board.party.picks + 1))
    act.write("world", f"{fallen.name} is broken. How does the world change?", "", order.world)
    act.end(Broken(war_won_by=fallen.at_war, pick=fallen.struck))


def hand_over(turn: Turn, tag: Tag, seller: str, buyer: str) -> None:
    turn.put(turn.board.factions[seller].lacking("tags", tag))
    receive(turn, buyer, tag)


def seize(turn: Turn, faction: str, resource: Tag) -> None:
    turn.put(turn.board.party.lacking("resources", resource))
    receive(turn, faction, evolve(resource, thing=True))
