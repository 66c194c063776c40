"""Which events a viewer perceives, and the beats of the factions' moves and of scenes."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.events import Event, PassedOver, SheetEvent
from zidara_journal.rules.turn import Step
from zidara_journal.rules.views.beat import Beat, Role
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.zidara import events
from zidara_journal.rulesets.zidara.board import Board
from zidara_journal.rulesets.zidara.dice import D2, D8, D10, D12
from zidara_journal.rulesets.zidara.moves.advance import Advanced
from zidara_journal.rulesets.zidara.moves.attack import Attacked
from zidara_journal.rulesets.zidara.moves.buy import Bought
from zidara_journal.rulesets.zidara.moves.move_on_the_crew import HOSTILE, CameForTheCrew
from zidara_journal.rulesets.zidara.moves.recover import Recovered
from zidara_journal.rulesets.zidara.views import crew_beats  # noqa: F401  (it registers its own)
from zidara_journal.rulesets.zidara.views.known import known_faction, live_aspirations
from zidara_journal.rulesets.zidara.views.perception import DIE_LABELS as DIE_LABELS
from zidara_journal.rulesets.zidara.views.perception import Perception as Perception
from zidara_journal.rulesets.zidara.views.perception import beat_of

BOOKKEEPING = ("expire",)
ROUTINE = (*BOOKKEEPING, "advance", "attack", "recover")
ROLES = {
    "advance": Role.STEP,
    "work": Role.LABOUR,
    "happens": Role.ENDING,
    "finished": Role.ENDING,
    "agenda": Role.SUCCESSOR,
    "broken": Role.FALL,
    "war cost": Role.TOLL,
    "deal": Role.OVERTURE,
}
FATES = {"thread": "bought", "hunted": "hunted", "framed": "framed"}


def beat(step: Step[Board], number: int, viewer: Viewer[Board]) -> Beat | None:
    event, it = step.event, Perception(step, number, viewer)
    if isinstance(event, SheetEvent):
        return it.sheet_beat()
    sides = {event.actor, event.target} - {"", PARTY}
    is_open = viewer.may_know(not event.hidden) and all(map(it.knows, sides))
    # These leave out what is hidden themselves, and still have something to tell.
    is_told = is_open or isinstance(event, events.Broken | events.PressuresNamed)
    found = beat_of(event, it) if is_told else None
    return found or Perception(step, number, viewer).what_shows()


def looming(before: Board, board: Board, number: int, viewer: Viewer[Board]) -> list[Beat]:
    """What is about to happen. One that has only now come so near weighs more."""
    found = []
    for side in (*board.active(), board.party):
        was = before.sides().get(side.id)
        for place in ("agendas", "goals", "projects", "aspirations") if viewer.sees(side) else ():
            for id, climb in side.climbs_in(place).items():
                if place == "aspirations" and id not in live_aspirations(board.party):
                    continue
                it = Perception(Step(Event(actor=side.id), before, board), number, viewer)
                if it.climb(id) and (side.id != PARTY or climb.die >= D10):
                    old = was and was.climbs_in(place).get(id)
                    is_new = not old or old.die < climb.die
                    whose = "looming.crew" if side.id == PARTY else "looming"
                    near = climb.die if climb.die >= D8 else "far"
                    kind = f"{whose}.{near}" + ("" if is_new else ".still")
                    weight = climb.die // 2 + (1 if is_new else 0) - (0 if climb.die == D12 else 1)
                    it.names |= {"who": it.say(climb.member)} if climb.member else {}
                    found.append(it.beat(kind, weight))
    for side in board.active():
        it = Perception(
            Step(Event(actor=side.id, target=side.at_war), before, board), number, viewer
        )
        if _is_open_war(board, side.id, viewer) and side.power == D2:
            is_new = before.factions.get(side.id, side).power > D2
            found.append(it.beat("last stand", 7) if is_new else it.beat("last stand.still", 5))
        elif _is_open_war(board, side.id, viewer) and side.id < side.at_war:
            found.append(it.beat("at war.still", 4))
    for each in board.reminded("thread"):
        it = Perception(Step(Event(actor=each.faction), before, board), number, viewer)
        person = next((id for id, e in board.party.people.items() if e.name == each.name), "")
        if not each.hidden and it.knows(each.faction):
            found.append(it.beat("slipping", 8, about=it.item_name(person)))
    return found


def _is_open_war(board: Board, id: str, viewer: Viewer[Board]) -> bool:
    """Whether that faction is at war, and both sides are seen to be."""
    faction = board.factions[id]
    return bool(faction.at_war) and all(
        known_faction(board, each, viewer).at_war for each in (id, faction.at_war)
    )


@beat_of.register
def _advance(event: Advanced, it: Perception) -> Beat | None:
    if not it.climb(event.agenda):
        return None
    it.outcome, face = "won" if event.won else "lost", it.say(it.face(event.actor))
    if event.won and it.before.factions[event.actor].agendas[event.agenda].die == D12:
        return it.played("advance.won.past", 0)
    if event.won:
        it.add(f"left.{it.names['die']}")
    return it.played(f"advance.{it.outcome}", 2 if event.won else 1, face=face)


@beat_of.register
def _attack(event: Attacked, it: Perception) -> Beat:
    it.outcome, it.hostile = "won" if event.won else "lost", True
    if event.won:
        it.note_loss(event)
    weight = (5 if event.won else 2) + (3 if event.target == PARTY else 0)
    face = it.say(it.face(event.actor))
    their_face = it.say(it.face(event.target)) if it.knows(event.target) else ""
    is_enemy = it.before.factions[event.actor].at_war == event.target
    if is_enemy and _is_open_war(it.before, event.actor, it.viewer):
        it.names["war"], weight = "yes", weight + 1
    it.note_motive()
    return it.played(f"attack.{it.outcome}", weight, face=face, their_face=their_face)


@beat_of.register
def _scheme(event: events.AgendaWritten, it: Perception) -> Beat | None:
    if not it.climb(event.agenda):
        return None
    it.part = "world" if event.kind == "agenda" else "faction"
    return it.played(event.kind, 3, **it.introduction(event.actor))


@beat_of.register
def _recover(event: Recovered, it: Perception) -> Beat:
    die = event.choices["take"]
    weight, now = 3 if event.actor == PARTY else 1, it.after.side(event.actor).die(die)
    return it.played(f"recover.{die}", weight, die=now)


@beat_of.register
def _buy(event: Bought, it: Perception) -> Beat | None:
    tag = it.item_name(event.tag)
    return it.played("buy", 4, tag=tag) if tag else None


@beat_of.register
def _move_on_the_crew(event: CameForTheCrew, it: Perception) -> Beat:
    row, latest = event.row, it.viewer.now.factions.get(event.actor, it.after.factions[event.actor])
    seemed = None
    if row in ("hunter", "trap"):
        blind = Perception(Step(event, it.before, it.after), it.number, it.viewer)
        blind.harms = True
        seemed = blind.played("unseen move", 4, False)
        if not it.viewer.may_know(event.reminder in latest.exposed):
            return seemed
    it.harms, about = row in HOSTILE, it.involve(event.about, FATES.get(row, ""))
    it.subject = event.about if about else ""
    face = it.face(event.actor)
    it.names["face"] = it.concern(face, "face", event.actor) if row == "talk" else it.say(face)
    if it.knows(event.rival):
        it.names["rival"] = it.name(event.rival)
        it.others.append(event.rival)
        it.note_secret(it.after.factions[event.rival])
    return it.played(f"visit.{row}", 6 if it.harms else 4, about=about)._replace(seemed=seemed)


@beat_of.register
def _happens(event: events.AgendaHappened, it: Perception) -> Beat | None:
    if not it.climb(event.agenda):
        return None
    it.part = "world"
    it.world(event.choices.get("world", ""))
    if event.target:
        it.add("war.ended", 10)
    if event.grew in ("power", "wealth"):
        it.add(f"grew.{event.grew}", die=it.after.side(event.actor).die(event.grew))
    elif tag := it.item_name(event.tag):
        it.add("grew.tag", tag=tag)
    return it.played("happens", 9, **it.introduction(event.actor))


@beat_of.register
def _broken(event: events.Broken, it: Perception) -> Beat | None:
    if not it.knows(event.actor):
        return None
    it.part, it.turned = "world", [event.actor]
    if it.knows(event.war_won_by):
        it.add("war.ended", who=it.name(event.war_won_by), whom=it.name(event.actor))
    if it.viewer.may_know(not event.hidden):
        it.world(event.choices.get("world", ""))
    if event.pick:
        it.add("pick earned")
    is_known = event.target == PARTY or it.knows(event.target)
    it.names["whom"] = it.name(event.target) if is_known else ""
    return it.played("broken", 10, **it.introduction(event.actor))


@beat_of.register
def _passed_over(event: PassedOver, it: Perception) -> Beat:
    """Players aren't told which move, in case it was one that they never heard announced."""
    it.outcome = "lost" if event.kind == "failed" else ""
    return it.played(event.kind, 0, move=it.viewer.believes(event.move, ""))


@beat_of.register
def _war_cost(event: events.WarPaidFor, it: Perception) -> Beat | None:
    cost, it.part = it.say(event.choices.get("cost", "")), "world"
    is_hidden = it.before.factions[event.actor].at_war and not _is_open_war(
        it.before, event.actor, it.viewer
    )
    if not cost or is_hidden or (event.about and not it.item_name(event.about)):
        return None
    return it.played("war cost", 7, cost=cost)


@beat_of.register
def _scene(event: events.SceneRecorded, it: Perception) -> Beat | None:
    touched = {change.path.split(".")[-1] for change in event.changes}
    secret = any(each.hidden and id in touched for id, each in it.before.reminders.items())
    if not (it.sees_all_touched() and it.viewer.may_know(not secret or bool(event.uncovered))):
        return None

    def note_effects() -> None:
        if event.betrayal:
            it.add("betrayal", 8)
        if thing := it.item_name(event.gave):
            it.add("gave", 4, tag=thing)
        if offered := it.say(event.offered):
            it.add("job.offered", 4, job=offered)
        if event.outcome:
            it.add(f"job.{event.outcome}", 5, job=it.say(event.job), pay=f"pay.{event.pay}")
        for kind in event.uncovered:
            _note_exposure(kind, it)
        if event.war:
            it.hostile = event.war == "declared"
            it.names["declared"] = "yes" if it.hostile else ""
            it.turned += [event.actor, event.target]
            it.add(f"war.{event.war}", 7 if event.war == "won" else 9)
        if event.big:
            it.add("big", 6)

    it.names["crew"] = it.name(PARTY)
    return it.scene_beat(event, note_effects)


def _note_exposure(kind: str, it: Perception) -> None:
    """Whose hunter or trap it was, and since when, if the scene is that faction's."""
    paths = {part for change in it.event.changes for part in change.path.split(".")}
    was = next((e for e in it.before.reminded(kind) if e.id in paths), None)
    if was and it.knows(was.faction) and was.faction == it.event.actor:
        it.add(f"exposed.{kind}", 6, side=it.name(was.faction), since=was.since)
    else:
        it.add(f"exposed.{kind}", 6)
