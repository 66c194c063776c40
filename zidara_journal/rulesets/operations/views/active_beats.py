"""The beats of the operations on other factions and on the nation."""

from collections import Counter

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import series
from zidara_journal.rules.views.articles import in_prose
from zidara_journal.rules.views.beat import Beat, Detail
from zidara_journal.rulesets.operations.board import PIECES
from zidara_journal.rulesets.operations.moves import battle
from zidara_journal.rulesets.operations.moves.alliance import Allied
from zidara_journal.rulesets.operations.moves.conflict import Fought
from zidara_journal.rulesets.operations.moves.factions import FactionAided, FactionSubverted
from zidara_journal.rulesets.operations.moves.nation import AidNation, LeaderSwayed
from zidara_journal.rulesets.operations.moves.spying import Spied
from zidara_journal.rulesets.operations.views.perception import Perception, beat_of


@beat_of.register
def _aid_faction(event: FactionAided, it: Perception) -> Beat:
    for use, points in Counter(event.uses).items():
        kind = "tension fell" if use == "tension" else "boosted"
        it.figures(kind, event.target, points=points, attribute=use.title())
    it.outcome = "won" if event.degree > 0 else "lost"
    return it.operation("aid.won" if event.points else "aid.lost", 4 if event.points else 2)


@beat_of.register
def _sway_leader(event: LeaderSwayed, it: Perception) -> Beat | None:
    move, fate = ("back", "aided") if event.kind == AidNation.name else ("hamper", "hindered")
    if not it.leader(event.leader, fate if event.points else ""):
        return None
    it.outcome = "won" if event.degree > 0 else "lost"
    if not event.points:
        return it.operation(f"{move}.lost", 2)
    it.others.append(PARTY)
    return it.operation(f"{move}.won", 4 if fate == "aided" else 5, points=event.points)


@beat_of.register
def _subvert_faction(event: FactionSubverted, it: Perception) -> Beat:
    it.outcome = "won" if event.degree > 0 else "lost"
    if not event.points:
        return it.operation("subvert.spared", 2)
    it.hostile, victim = True, event.target if event.degree > 0 else event.actor
    it.wounds.append((victim, "relieve tension"))
    it.figures("tension rose", victim, side=it.name(victim), points=event.points)
    return it.operation(f"subvert.{it.outcome}", 4)


@beat_of.register
def _spying(event: Spied, it: Perception) -> Beat | None:
    if not it.knowledge.is_ours(event.actor):
        return None
    if event.search and not it.knows(event.target):
        return it.operation("search.lost", 1, whom="")
    it.outcome = "won" if event.degree > 0 else "lost"
    if event.search:
        it.turned.append(event.target)
        was = it.known_as(it.before, event.target)
        cover = in_prose(was) if was != it.known_as(it.after, event.target) else ""
        return it.operation("search.won.unmasked" if cover else "search.won", 7, cover=cover)
    pieces = dict.fromkeys(key.rpartition("-")[2] for key in event.learned)
    secrets = series(each for each in pieces if each in PIECES)
    figures = series(each.title() for each in pieces if each not in PIECES)
    kind = "spy.won" if pieces else "spy.lost"
    for id, goal in it.after.factions[event.target].goals.items():
        if f"{id}-subject" in event.learned:
            it.names["about"] = it.knowledge.goal_pieces(event.target, goal).get("subject", "")
    return it.operation(kind, 4 if pieces else 1, secrets=secrets, figures=figures)


@beat_of.register
def _alliance(event: Allied, it: Perception) -> Beat:
    if event.refused:
        is_poor = event.unable and it.sees_figures(event.target)
        return it.operation("alliance.lost.poor" if is_poor else "alliance.lost", 3)
    if not (loser := event.absorbed):
        it.outcome, it.turned = "won", [event.actor, event.target]
        senior = "" if event.choices.get("balance") == "balanced" else it.name(event.dominant)
        return it.operation("alliance.won.led" if senior else "alliance.won", 7, senior=senior)
    winner = event.target if loser == event.actor else event.actor
    it.part, it.outcome, it.turned = "world", "won" if event.degree > 0 else "lost", [loser]
    kept = it.after.factions[winner].goals
    for goal in it.before.factions[loser].goals.values():
        if name := it.knowledge.goal_name(loser, goal):
            scale = kept[goal.id].scale if goal.id in kept else ""
            it.add("inherited" if scale else "shed", aim=name, scale=scale)
    return it.operation("merger", 10, winner=it.name(winner), loser=it.name(loser))


@beat_of.register
def _faction_conflict(event: Fought, it: Perception) -> Beat:
    it.hostile, place = True, it.involve(event.feud, "fought over")
    it.others.append(PARTY)
    if event.acr and it.sees_dice(event):
        _note_rounds(event, it)
    for id, dead in ((event.actor, event.dead), (event.target, event.their_dead)):
        if dead and it.sees_figures(id):
            it.wounds.append((id, "recruitment"))
            it.figures("dead.one" if dead == 1 else "dead", id, side=it.name(id), dead=f"{dead:,}")
    sides = it.name(event.actor), it.name(event.target)
    winner, loser = sides if event.degree > 0 else sides[::-1]
    feud = it.after.party.feuds.get(event.feud)
    is_old = place and feud and feud.count > 1
    it.add("stakes.old" if is_old else "stakes", winner=winner, loser=loser)
    return it.checked("battle", 8, 8, place=place)


def _note_rounds(event: Fought, it: Perception) -> None:
    names = it.name(event.actor), it.name(event.target)
    rounds = battle.replayed((event.acr[0], event.acr[1]), event.dice)
    for blows in rounds:
        details = []
        for name, other, blow in zip(names, names[::-1], blows, strict=True):
            kind = "hit" if blow.damage else "missed" if blow.roll else "reeling"
            figures = {key: str(each) for key, each in blow._asdict().items()}
            details.append(Detail(f"blow.{kind}", figures | {"side": name, "other": other}))
        for other, blow in zip(names[::-1], blows, strict=True):
            if blow.morale:
                kind = "held" if blow.morale >= battle.MORALE_DC else "fled"
                details.append(Detail(f"morale.{kind}", {"side": other, "roll": str(blow.morale)}))
        it.rounds.append(tuple(details))
    if rounds:
        length = "short" if len(rounds) < 3 else "long" if len(rounds) > 5 else "even"
        it.add(f"fought.{length}", rounds=len(rounds))
