"""Things that climb, and what follows when one goes past d12."""

from functools import partial

from zidara_journal.problems import Refusal, suggest
from zidara_journal.rules.board import PARTY, evolve, without
from zidara_journal.rules.grammar import own
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rulesets.zidara.board import Act, Board, Climb, Faction, Force, Turn
from zidara_journal.rulesets.zidara.dice import D2, D4, D12, DICE, Die, Standing, as_die
from zidara_journal.rulesets.zidara.events import AgendaHappened, AgendaWritten, Finished
from zidara_journal.rulesets.zidara.generator.tables import GROWTH_TAGS, agenda_rows
from zidara_journal.rulesets.zidara.losses import (
    BREAK,
    DICE_NAMES,
    fall,
    losses,
    make_peace,
    new_tag,
    receive,
    stated_take,
    step_die,
    step_standing,
    suffer,
)
from zidara_journal.rulesets.zidara.schemas.plan import Outcomes
from zidara_journal.text.names import called, fold, lookup

# What tells a rolled agenda from the same one that another faction already has.
ELSEWHERE = ("first", "in secret", "by spring", "at any price", "within the year")
EVERY_DIE = {str(die): str(die) for die in DICE}


def worst_rival(board: Board, faction: Faction, public: bool = False) -> str:
    others = [e for e in board.active() if e is not faction and not (public and e.hidden)]
    relation = faction.relations.get
    coldest = min(others, key=lambda each: relation(each.id, 0), default=None)
    if coldest and relation(coldest.id, 0) < Standing.NEUTRAL:
        return coldest.id
    if any(each.id == faction.last_attacker for each in others):
        return faction.last_attacker
    strangers = [each for each in others if relation(each.id, 0) < Standing.FRIENDLY]
    return max(strangers, key=lambda each: each.power).id if strangers else PARTY


def step_climb(turn: Turn, id: str, place: str, climb: Climb, steps: int) -> None:
    turn.put(turn.board.side(id).holding(place, evolve(climb, die=climb.die.stepped(steps))))


def climb_up(turn: Turn, id: str, place: str, climb: Climb, order: Outcomes) -> None:
    """A step that a move has won. Past d12, it happens once the move has ended."""
    step_climb(turn, id, place, climb, 1)
    if climb.die == D12 and id == PARTY:
        turn.sequels.append(partial(crew_finishes, turn, place, climb, order))
    elif climb.die == D12:
        turn.sequels.append(partial(agenda_happens, turn, id, climb, order))


def dice_to_raise(force: Force) -> dict[str, str]:
    """Those below d12, the smaller first."""
    return {
        name: f"{name.title()} up"
        for name in sorted(DICE_NAMES, key=force.die)
        if force.die(name) < D12
    }


def check_growth(faction: Force, grow: str) -> None:
    _check_rise(faction, fold(grow), "grow")
    if grow and lookup(_after_colon(grow, "tag"), faction.tags):
        raise Refusal(f"{faction.name} has that tag already.", "Name a new one.", ("grow",))


def _check_rise(force: Force, die: str, key: str) -> None:
    if die in DICE_NAMES and force.die(die) == D12:
        what = f"{force.name} has {die.title()} d12, which can't rise."
        raise Refusal(what, "Choose another way to grow.", (key,))


def write_agenda(act: Act, name: str, starts: Die | None, steps: int = 0, done: str = "") -> Climb:
    """The agenda that the plan names, or else the next in its queue, or else one that is rolled."""
    turn, then = act.turn, ""
    faction = turn.board.factions[act.actor]
    queued = next((each for each in faction.queued() if fold(name) in ("", fold(each.name))), None)
    if queued:
        name, starts, then = queued.name, starts or queued.die, queued.then
        faction = faction.starting(name, faction.queue)
        act.hidden = act.hidden or queued.hidden
    elif name:
        question, stated = f"Which die does “{name}” start at?", str(starts or "")
        starts = as_die(act.choose("starts", question, EVERY_DIE, stated, str(D4)))
    else:
        rows = agenda_rows(turn.settings.table("agendas"))
        row, rival = rows[act.roll("d12", (len(rows),)) - 1], ""
        if "{" in row.names[0]:
            rival = in_prose(turn.board.side(worst_rival(turn.board, faction, public=True)).name)
        names = [each.format(rival=rival, rivals=own(rival)) for each in row.names + row.later]
        names = _unclaimed(turn.board, faction, names, done)
        default = names[(turn.number + int(faction.id[1:])) % len(names)]
        name = act.write("agenda", f"{faction.name}: {row.label}. Name the agenda:", default)
        name, starts = name or default, starts or row.starts
    die = starts.stepped(steps)
    agenda = Climb(id=turn.fresh_id(), name=name, die=die, then=then, hidden=act.hidden)
    turn.put(faction.holding("agendas", agenda))
    return agenda


def _unclaimed(board: Board, faction: Faction, names: list[str], done: str) -> list[str]:
    """Not what it has just `done`, nor what any faction is seen to be at, or started with."""
    # To avoid a hidden agenda would tell of it.
    others = [each for each in (*board.active(), *board.sheets.values()) if not each.hidden]
    seen = [agenda for each in others for agenda in each.agendas.values() if not agenda.hidden]
    taken = {fold(agenda.name) for agenda in (*seen, *faction.agendas.values())} | {fold(done)}
    for ending in ("", *(f" {each}" for each in ELSEWHERE)):
        if free := [name + ending for name in names if fold(name + ending) not in taken]:
            return free
    return [name for name in names if not lookup(name, faction.agendas)]


def agenda_happens(turn: Turn, id: str, agenda: Climb, order: Outcomes, rolls: bool = True) -> None:
    """A scene rolls no dice, so with `rolls` false only a named or queued agenda follows."""
    faction = turn.board.factions[id]
    enemy = faction.at_war if agenda.war else ""
    act = turn.begin("happens", id, enemy, order)
    turn.reached.append(agenda.id)
    if enemy:
        make_peace(turn, id)
    faction = turn.board.factions[id].starting(agenda.name, faction.queue)
    turn.put(faction.lacking("agendas", agenda))
    question = f"“{agenda.name}” happens. How does the world change, in one sentence?"
    act.write("world", question, agenda.then, order.world)
    grew, tag = _grow(act, order.grow, agenda.hidden)
    act.end(AgendaHappened(agenda=agenda.id, grew=grew, tag=tag, overruled=act.overruled))
    if rolls or order.next or faction.queued():
        act = turn.begin("agenda", id, order=order)
        # What follows a hidden agenda would give it away.
        act.hidden = act.hidden or agenda.hidden
        name = "" if called(order.next, turn.board.factions[id].agendas) else order.next
        act.end(AgendaWritten(agenda=write_agenda(act, name, order.starts, done=agenda.name).id))


def _grow(act: Act, stated: str, hidden: bool) -> tuple[str, str]:
    """How it grows, and the id of any new tag."""
    turn = act.turn
    faction = turn.board.factions[act.actor]
    options = dice_to_raise(faction) | {"tag": "A new tag"}
    named = stated if stated and fold(stated) not in (*DICE_NAMES, "tag") else ""
    question = f"How does {faction.name} grow?"
    how = act.choose("grow", question, options, "tag" if named else fold(stated))
    if how != "tag":
        step_die(turn, faction.id, how, 1)
        return how, ""
    rows = act.turn.settings.table("tags").over(GROWTH_TAGS)
    unused = next((name for name in rows if not lookup(name, faction.tags)), "")
    name = act.write("tag", "Which tag?", unused, _after_colon(named, "tag"))
    if not name or lookup(name, faction.tags):
        if named:
            act.overruled += ("grow",)
        return "", ""
    tag = new_tag(turn, name, hidden=hidden or act.hidden)
    receive(turn, faction.id, tag)
    return "tag", tag.id


def crew_finishes(turn: Turn, place: str, climb: Climb, order: Outcomes) -> None:
    loser = called(climb.target, turn.board.factions)
    target = loser.id if loser and not loser.ended else ""
    act = turn.begin("finished", PARTY, target, order)
    act.hidden = act.hidden or climb.hidden
    turn.put(turn.board.party.lacking(place, climb))
    question = f"“{climb.name}” is done. What changes, in one sentence?"
    act.write("world", question, climb.then, order.world)
    event = Finished(climb=climb.id, was=place.removesuffix("s"))
    if place == "goals":
        event = evolve(event, reputation=_goal_rewards(act, climb, order))
    if climb.gives:
        receive(turn, PARTY, new_tag(turn, climb.gives, thing=True, hidden=act.hidden))
    if target:
        loser = turn.board.factions[target]
        options = without(losses(loser), BREAK)
        question = f"What does {loser.name} lose?"
        stated = stated_take(loser, climb.take)
        loss = act.choose("take", question, options, stated)
        event = suffer(act, loss, event)
        if event.lost:
            step_standing(turn, target, -1)
    act.end(evolve(event, overruled=act.overruled))
    if event.falls:
        fall(turn, act.target, PARTY, order)


def _goal_rewards(act: Act, goal: Climb, order: Outcomes) -> str:
    """Gives the id of the new Reputation."""
    turn = act.turn
    name = act.write("reputation", "What is the crew known for now?", goal.name, order.reputation)
    reputation = new_tag(turn, name or goal.name, hidden=act.hidden)
    if not lookup(reputation.name, turn.board.party.reputations):
        turn.put(turn.board.party.holding("reputations", reputation))
    for stated in (*order.picks, "", "")[:2]:
        take_pick(turn, _choose_pick(act, stated), act.hidden)
    if name := act.write("next", "The crew's new Goal (blank to decide later):", "", order.next):
        new_goal = Climb(id=turn.fresh_id(), name=name, die=D2, hidden=act.hidden)
        turn.put(turn.board.party.holding("goals", new_goal))
    return reputation.id


def _choose_pick(act: Act, stated: str) -> str:
    crew = act.turn.board.party
    options = dice_to_raise(crew)
    options |= {"later": "Decide later", "tag": "A tag", "resource": "A party resource"}
    kind, _, name = (part.strip() for part in stated.partition(":"))
    kind = act.choose("pick", "How does the crew grow?", options, fold(kind))
    if kind in ("tag", "resource"):
        name = act.write(kind, f"Which {kind}?", "", name)
        return f"{kind}: {name}" if name else "later"
    return kind


def check_pick(crew: Force, pick: str) -> None:
    kind, _, name = pick.partition(":")
    if fold(pick) not in DICE_NAMES and not (fold(kind) in ("tag", "resource") and name.strip()):
        mend = "Write power, wealth, “tag: its name” or “resource: its name”."
        raise Refusal(f"“{pick}” isn't a way for the crew to grow.", mend, ("picks",))
    _check_rise(crew, fold(pick), "picks")


def check_goal_picks(crew: Force, picks: tuple[str, ...]) -> None:
    if len(picks) > 2:
        raise Refusal("A finished Goal gives two picks.", "Remove the rest.", ("picks",))
    for pick in picks:
        check_pick(crew, pick)


def check_project(board: Board, project: Climb) -> None:
    """What a project will cost a faction is typed on the party sheet, where no name is checked."""
    if not project.target:
        return
    whose = f"The project “{project.name}”, on the party sheet,"
    target = called(project.target, board.factions)
    if not target:
        mend = suggest(project.target, (each.name for each in board.active()))
        what = f"{whose} is aimed at “{project.target}”, and there is no such faction."
        raise Refusal(what, mend)
    ever_held = target.tags | board.sheets.get(target.id, target).tags
    if fold(project.take) not in ("", *DICE_NAMES) and not lookup(project.take, ever_held):
        mend = suggest(project.take, (*DICE_NAMES, *(tag.name for tag in target.tags.values())))
        raise Refusal(f"{whose} takes “{project.take}”, which {target.name} doesn't have.", mend)


def take_pick(turn: Turn, pick: str, hidden: bool) -> None:
    kind, _, name = pick.partition(":")
    if pick == "later":
        turn.put(evolve(turn.board.party, picks=turn.board.party.picks + 1))
    elif name:
        tag = new_tag(turn, name.strip(), hidden=hidden)
        receive(turn, PARTY, evolve(tag, thing=fold(kind) == "resource"))
    else:
        step_die(turn, PARTY, fold(kind), 1)


def _after_colon(text: str, word: str) -> str:
    kind, _, name = text.partition(":")
    return name.strip() if fold(kind) == word else text
