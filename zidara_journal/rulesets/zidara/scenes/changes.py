"""What happened in play. A scene can set any value, and rolls no dice."""

from zidara_journal.problems import Refusal
from zidara_journal.rules import scenes
from zidara_journal.rules.board import PARTY, evolve
from zidara_journal.rules.scenes import SceneRules, find_side
from zidara_journal.rulesets.zidara.board import Faction, Force, Member, Tag, Turn
from zidara_journal.rulesets.zidara.climbs import check_pick, take_pick
from zidara_journal.rulesets.zidara.dice import Die, Standing
from zidara_journal.rulesets.zidara.events import SceneRecorded
from zidara_journal.rulesets.zidara.losses import receive, set_die, step_die, step_standing
from zidara_journal.rulesets.zidara.reminders import find_reminder, keep, remind, settle
from zidara_journal.rulesets.zidara.scenes.climbs import climbs, falls, war
from zidara_journal.rulesets.zidara.schemas.plan import SCENE_NEEDS, Scene
from zidara_journal.rulesets.zidara.schemas.sheets import faction_from
from zidara_journal.text.names import called, find, fold, lookup

FOR_A_FACTION = (
    *("standing", "betrayal", "relations", "challenge", "anger", "agenda"),
    *("job", "done", "failed", "broken", "war", "won", "peace"),
)


def _effects(turn: Turn, scene: Scene, id: str) -> SceneRecorded:
    scene.refuse_lone_keys(SCENE_NEEDS)
    climbs(turn, scene, id)
    falls(turn, scene, id)
    _dice(turn, scene, id)
    _regard(turn, scene, id)
    gave, receiver = _holdings(turn, scene, id)
    _crew(turn, scene)
    how, enemy = war(turn, scene, id)
    event = _jobs(turn, scene, id)
    return evolve(
        event,
        target=enemy or receiver,
        betrayal=scene.betrayal,
        gave=gave,
        big=scene.big,
        war=how,
        uncovered=_reminders(turn, scene, id),
    )


def _dice(turn: Turn, scene: Scene, id: str) -> None:
    side = turn.board.side(id)
    for name, change in (("power", scene.power), ("wealth", scene.wealth)):
        if isinstance(change, Die):
            set_die(turn, id, name, change)
        elif change:
            if not (name == "power" and scene.broken):
                _check_step(side, name, change)
            step_die(turn, id, name, change)


def can_step(side: Force, name: str, steps: int) -> bool:
    """Whether it would change anything. In a war, Power that falls past d2 breaks a side."""
    if not isinstance(side, Faction) or name == "wealth":
        return side.die(name).stepped(steps) != side.die(name)
    if name == "standing":
        return side.standing.stepped(steps) != side.standing
    return side.power.stepped(steps) != side.power or (steps < 0 and bool(side.at_war))


def _check_step(side: Force, name: str, steps: int) -> None:
    if not can_step(side, name, steps):
        way = "rise" if steps > 0 else "fall"
        what = f"{side.name} has {name.title()} {vars(side)[name]}, which can't {way}."
        raise Refusal(what, "Remove this.", (name,))


def _regard(turn: Turn, scene: Scene, id: str) -> None:
    if id == PARTY:
        return
    factions = turn.board.factions
    faction = factions[id]
    standing = faction.standing
    if scene.standing is not None:
        is_set = isinstance(scene.standing, Standing)
        if scene.standing and not is_set:
            _check_step(faction, "standing", scene.standing)
        standing = Standing(scene.standing) if is_set else standing.stepped(scene.standing)
    named = {find(name, factions, "faction", "relations"): e for name, e in scene.relations.items()}
    turn.put(
        evolve(
            faction,
            standing=Standing.ENEMY if scene.betrayal else standing,
            relations=faction.relations | named,
            challenge=scene.challenge or faction.challenge,
            anger=faction.anger if scene.anger is None else scene.anger,
            open_anger=faction.open_anger if scene.anger is None or scene.hidden else scene.anger,
            struck=faction.struck or fold(scene.by) in scenes.PARTY_NAMES,
        )
    )


def _holdings(turn: Turn, scene: Scene, id: str) -> tuple[str, str]:
    """The ids of what changed hands, and of who has it now."""

    def new(tag: Tag) -> Tag:
        return evolve(tag, id=turn.fresh_id(), hidden=tag.hidden or scene.hidden)

    for name in scene.lose:
        _remove(turn, id, name, "lose")
    for line in scene.gain:
        receive(turn, id, new(line.tag()))
    for line in scene.resource:
        receive(turn, PARTY, evolve(new(line.tag()), thing=True))
    gained = [("people", line.tag()) for line in scene.person]
    if scene.reputation and not (scene.goal and turn.sequels):
        gained.append(("reputations", Tag(name=scene.reputation)))
    for place, tag in gained:
        if not lookup(tag.name, turn.board.party.tags_in(place)):
            turn.put(turn.board.party.holding(place, new(tag)))
    if not (scene.give or scene.to):
        return "", ""
    receiver = find_side(turn.board, scene.to, "to")
    thing = _remove(turn, id, scene.give, "give")
    receive(turn, receiver, evolve(thing, hidden=thing.hidden or scene.hidden))
    return thing.id, receiver


def _remove(turn: Turn, id: str, name: str, key: str) -> Tag:
    side = turn.board.side(id)
    held = {item.id: (place, item) for place, item in side.items() if isinstance(item, Tag)}
    tags = {id: tag for id, (_, tag) in held.items()}
    place, tag = held[find(name, tags, f"tag or thing of {side.name}", key)]
    turn.put(side.lacking(place, tag))
    return evolve(tag, thing=tag.thing or place == "resources")


def _crew(turn: Turn, scene: Scene) -> None:
    crew = turn.board.party
    if scene.member and (not scene.aspiration or scene.resolve is not None):
        known = called(scene.member, crew.members)
        if scene.drop or scene.resolve is None:
            known = crew.members[find(scene.member, crew.members, "member", "member")]
        member = known or Member(id=turn.fresh_id(), name=scene.member, hidden=scene.hidden)
        if scene.drop and not scene.aspiration:
            turn.put(crew.lacking("members", member))
        elif scene.resolve is not None:
            turn.put(crew.holding("members", evolve(member, resolve=scene.resolve)))
    owed = crew.picks + 1 if scene.big else crew.picks
    for pick in () if scene.goal and turn.sequels else scene.picks:
        check_pick(turn.board.party, pick)
        if not owed:
            mend = "Add “big: true” if it has just taken something big."
            raise Refusal("The crew has no growth left to pick.", mend, ("picks",))
        owed -= 1
        take_pick(turn, pick, scene.hidden)
    turn.put(evolve(turn.board.party, picks=owed))


def _jobs(turn: Turn, scene: Scene, id: str) -> SceneRecorded:
    if not (scene.done or scene.failed):
        if scene.job:
            remind(turn, "job", id, scene.job, scene.pay or "gold", scene.hidden)
        return SceneRecorded(offered=scene.job)
    if scene.done and scene.failed:
        raise Refusal("A job is either done or failed.", "Remove one.", ("failed",))
    offers = turn.board.reminded("job", id)
    named = [each for each in offers if fold(each.name) == fold(scene.job)]
    open_ended = [each for each in offers if not (each.name and scene.job)]
    offer = next(iter(named or open_ended), None)
    pay = scene.pay or (offer.pay if offer else "gold")
    if offer:
        settle(turn, offer)
    if scene.done:
        step_standing(turn, id, 1)
        if pay == "wealth":
            step_die(turn, PARTY, "wealth", 1)
        elif pay == "favour":
            remind(turn, "favour due", id)
    job = scene.job or (offer.name if offer and not offer.hidden else "")
    return SceneRecorded(job=job, outcome="done" if scene.done else "failed", pay=pay)


def _reminders(turn: Turn, scene: Scene, id: str) -> tuple[str, ...]:
    uncovered = [word for name in scene.reveal if (word := fold(name)) in ("hunter", "trap")]
    for kind in uncovered:
        reminder = find_reminder(turn.board, kind, id, "reveal")
        faction = turn.board.factions[reminder.faction]
        turn.put(evolve(faction, exposed=(*faction.exposed, reminder.id)))
        keep(turn, evolve(reminder, hidden=False))
    hidden_tags = [tag.name for tag in turn.board.side(id).tags.values() if tag.hidden]
    if not {"secret", *map(fold, hidden_tags)}.isdisjoint(map(fold, scene.reveal)):
        settle(turn, *(each for each in turn.board.reminded("tip") if each.name == id))
    for word in scene.settle:
        # Any scene about a faction deals with its pressure, so an earlier one may have done it.
        if fold(word) not in ("ignored", "scene") or turn.board.reminded(
            fold(word), None if id == PARTY else id
        ):
            settle(turn, find_reminder(turn.board, word, id, "settle"))
    if scene.remind:
        note = remind(turn, "note", "" if id == PARTY else id, scene.remind)
        keep(turn, evolve(note, public=scene.public))
    return tuple(uncovered)


SCENES = SceneRules(faction_from, _effects, FOR_A_FACTION)
