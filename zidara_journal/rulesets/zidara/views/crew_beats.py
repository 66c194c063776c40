"""The beats of the crew's moves, and of the pressures on it."""

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.grammar import series
from zidara_journal.rules.views.beat import Beat
from zidara_journal.rulesets.zidara.dice import D12
from zidara_journal.rulesets.zidara.events import Finished, PressuresNamed, Snapped
from zidara_journal.rulesets.zidara.moves.ask import Asked
from zidara_journal.rulesets.zidara.moves.crew_roll import CrewRolled
from zidara_journal.rulesets.zidara.moves.deal import Dealt
from zidara_journal.rulesets.zidara.moves.interfere import Interfered
from zidara_journal.rulesets.zidara.moves.strike import Struck
from zidara_journal.rulesets.zidara.moves.win_back import WonBack
from zidara_journal.rulesets.zidara.moves.work_at import WorkedAt
from zidara_journal.rulesets.zidara.moves.work_for_it import Hired
from zidara_journal.rulesets.zidara.views.perception import Perception, beat_of


def _note_roll(event: CrewRolled, it: Perception) -> None:
    """Who rolled, and how it went: both slots, Resolve spent, a tie bought."""
    opposed = [name for name in event.dice if name.split()[0] not in ("own", "reroll")]
    it.outcome = "won" if len(event.beat) == len(opposed) else "mixed" if event.beat else "lost"
    if by := it.involve(event.by):
        it.names["who"] = by
    if event.slots == 2:
        it.names["both"] = "yes"
        it.add("both slots")
    if names := dict.fromkeys(it.involve(id) or "someone" for id in event.rerolls):
        it.add(f"reroll.{'won' if event.beat else 'lost'}", member=series(names))
    if event.tie:
        it.add("tie")


@beat_of.register
def _interfere(event: Interfered, it: Perception) -> Beat:
    agenda, it.hostile, kind = it.climb(event.agenda), True, "interfere.lost"
    _note_roll(event, it)
    if event.beat:
        kind = "interfere.won"
    if "agenda" in event.beat:
        fell = agenda and agenda.die < it.before.factions[event.target].agendas[agenda.id].die
        kind += ".stopped" if event.stopped else ".slowed"
        it.names["fell"] = "yes" if fell else ""
        it.add("set back")
    if "power" in event.beat:
        it.note_loss(event)
        kept = it.names["tag"] and event.tag in it.after.party.resources
        it.add("took.thing" if kept else it.names["loss"].replace("loss", "took"))
    return it.played(kind, 6 if event.beat else 4, bool(agenda) or not event.agenda)


@beat_of.register
def _strike(event: Struck, it: Perception) -> Beat:
    _note_roll(event, it)
    it.hostile = True
    if event.beat:
        it.note_loss(event)
    struck = it.name(event.target) if event.people else ""
    return it.played(f"strike.{it.outcome}", 7 if event.beat else 6, people=struck)


@beat_of.register
def _deal(event: Dealt, it: Perception) -> Beat:
    _note_roll(event, it)
    face, terms = it.face(event.target), event.choices.get("take", "")
    it.names |= {"face": it.concern(face, "face", event.target), "tag": it.item_name(event.tag)}
    if not event.beat:
        return it.played("deal.lost", 4)
    return it.played(f"deal.won.{terms if terms in ('standing', 'favour') else 'tag'}", 5)


@beat_of.register
def _work_for_it(event: Hired, it: Perception) -> Beat:
    job, face = it.say(event.choices.get("job", "")), it.say(it.face(event.target))
    return it.played("work for it", 4, job=job, face=face, pay=f"pay.{event.pay}")


@beat_of.register
def _work_at(event: WorkedAt, it: Perception) -> Beat | None:
    if not (climb := it.climb(event.climb)):
        return None
    _note_roll(event, it)
    members = it.after.party.members.items()
    owner = it.involve(next((id for id, each in members if each.name == climb.member), ""))
    is_past = event.beat and it.before.party.climbs_in(f"{event.kind}s")[climb.id].die == D12
    kind = f"work.{it.outcome}" + (".past" if is_past else "")
    if event.beat and not is_past:
        it.add(f"left.{climb.die}")
    if by := it.names.get("who"):
        it.names["alone"] = "yes"
    if owner not in ("", by) and not is_past:
        kind = f"work.helped.{it.outcome}"
    return it.played(kind, 4 if event.beat else 3, owner=owner)


@beat_of.register
def _finished(event: Finished, it: Perception) -> Beat | None:
    if not (climb := it.climb(event.climb)):
        return None
    before, after, it.part = it.before.party, it.after.party, "party"
    it.world(event.choices.get("world", ""))
    if event.target:
        it.note_loss(event)
        it.add("undermined")
    if reputation := it.item_name(event.reputation):
        it.add("reputation" if reputation != it.names["aim"] else "reputation.same", tag=reputation)
    for die in ("power", "wealth"):
        if after.die(die) > before.die(die):
            it.add(f"grew.{die}", die=after.die(die))
    for id in after.tags | after.resources:
        if id not in before.tags | before.resources and (tag := it.item_name(id)):
            it.add("gained", tag=tag)
    owner = it.involve(next((id for id, e in after.members.items() if e.name == climb.member), ""))
    weight = 10 if event.was == "goal" else 9
    return it.played(f"finished.{event.was}", weight, was=event.was, owner=owner)


@beat_of.register
def _win_back(event: WonBack, it: Perception) -> Beat:
    about = it.involve(event.about, "won back")
    it.subject = event.about if about else ""
    return it.played("win back", 5, about=about)


@beat_of.register
def _snap(event: Snapped, it: Perception) -> Beat:
    about, it.part = it.item_name(event.about), "party"
    it.subject = event.about if about else ""
    return it.played("snap", 7 if about else 3, about=about)


@beat_of.register
def _ask(event: Asked, it: Perception) -> Beat:
    return it.played("ask", 3, question=it.say(event.choices.get("question", "")))


@beat_of.register
def _pressures(event: PressuresNamed, it: Perception) -> Beat | None:
    it.part = "pressure"
    if not it.viewer.may_know(not event.hidden):
        return None
    texts = {"world": event.world, "party": event.party, "personal": event.personal}
    for kind, text in texts.items():
        if said := it.say(text):
            it.add(f"other pressure.{kind}", 3, label=kind, pressure=said)
    if not it.knows(event.actor):
        return it.beat("pressure", 0, who="", crew=it.name(PARTY)) if it.details else None
    kind = "pressure.ignored" if "faction" in event.ignored else "pressure"
    return it.beat(kind, 0, crew=it.name(PARTY))
