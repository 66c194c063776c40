"""The board as one viewer may see it."""

from collections.abc import Iterator

from zidara_journal.rules.board import PARTY
from zidara_journal.rules.dialogues.asking import Written
from zidara_journal.rules.grammar import counted, mid, sentence, signed
from zidara_journal.rules.renaming import with_todays_names
from zidara_journal.rules.views.display import Fact, Held, Relation, Sheet, Stat, Track
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.rulesets.operations.board import ATTRIBUTES, Board, Faction, Goal
from zidara_journal.rulesets.operations.views import nation
from zidara_journal.rulesets.operations.views.knowledge import Knowledge, Known
from zidara_journal.text.names import unlinked

MOST_BOXES = 12
AFFECTED = {"individual": "one person", "nation": "the nation"}
FIGURES = {"size": "Size", "wp": "WP", "tension": "Tension"}
GOAL = Held(
    "Goals",
    "",
    aim=True,
    comes="now working toward {quoted}",
    goes="no longer working toward {quoted}",
)
SECRET_GOAL = Held(
    "Secret goals",
    "",
    aim=True,
    comes="has a secret goal, {name}",
    goes="no longer has a secret goal {name}",
)
CAPITAL = Held("Capital", "", comes="gained {name}", goes="used up {name}")


def view(board: Board, id: str, viewer: Viewer[Board]) -> Sheet | None:
    knows = Knowledge(board, viewer)
    if id == PARTY:
        return nation.sheet(knows) if viewer.sees(board.party) else None
    if not (known := knows.faction(id)):
        return None
    faction, latest = board.factions[id], viewer.now.factions[id]
    openly = known == Known.OPENLY
    face, _ = viewer.words_of(board, id)
    words = {"Face": face, "Seat": faction.seat, "Alignment": faction.alignment}
    facts = [Fact(label, text) for label, text in words.items() if openly]
    if known > Known.BY_COVER and faction.secrecy != "open":
        has_cover = faction.secrecy == "disguised" and latest.cover
        cover = f", as {mid(latest.cover)}" if has_cover else ""
        facts.append(Fact("Secrecy", faction.secrecy.title() + cover))
    if knows.figures(id):
        facts.append(Fact("Operations", f"{faction.operations(viewer.settings)} a turn"))
        facts.append(Fact("Upkeep", f"{faction.upkeep_cost(viewer.settings)} WP"))
    return Sheet(
        id=id,
        name=knows.name(id),
        want=viewer.say(latest.want) if openly else "",
        stats=tuple(_stats(faction, knows)),
        tracks=tuple(filter(None, (_track(id, goal, knows) for goal in faction.goals.values()))),
        facts=tuple(facts),
        held=tuple(_held(faction, knows)),
        relations=tuple(
            Relation(ally, "Allied", 2) for ally in faction.allies if knows.faction(ally)
        ),
        secret=viewer.secret_of(faction),
        revealed=viewer.revealed(faction),
        ended=faction.ended,
        masked=not openly,
    )


def figures(faction: Faction, knows: Knowledge) -> dict[str, int]:
    if knows.figures(faction.id):
        return faction.figures()
    learned = {name: knows.learned(f"{faction.id}-{name}") for name in ATTRIBUTES}
    return {name: int(value) for name, value in learned.items() if value}


def _stats(faction: Faction, knows: Knowledge) -> Iterator[Stat]:
    for name, value in figures(faction, knows).items():
        if name in FIGURES:
            scale = "Members" if name == "size" else "WP and tension"
            yield Stat(FIGURES[name], f"{value:,}", value, scale=scale)
        else:
            yield Stat(name.title(), signed(value), value, scale="Attributes")


def _described(pieces: dict[str, str]) -> str:
    said = {"aim": "to {}", "subject": "{}"}
    if "aim" not in pieces:
        said["subject"] = "about {}"
    elif "subject" not in pieces:
        said["aim"] = "to {} something"
    what = " ".join(form.format(mid(pieces[name])) for name, form in said.items() if name in pieces)
    scale = pieces.get("scale")
    return ", ".join(
        filter(None, (what, scale and f"affecting {AFFECTED.get(scale, f'a {scale}')}"))
    )


def _track(owner: str, goal: Goal, knows: Knowledge) -> Track | None:
    name, settings = knows.goal_name(owner, goal), knows.viewer.settings
    if not name or not knows.figures(owner):
        return None
    needs = goal.needed(settings)
    boxes = min(needs, MOST_BOXES)
    steps = tuple(str(-(-needs * n // boxes)) for n in range(1, boxes + 1))
    filled = sum(int(step) <= goal.gpp for step in steps)
    note = f"{_described(knows.goal_pieces(owner, goal))}, DC {goal.difficulty(settings)}"
    label = "Secret goal" if goal.secret else "Goal"
    return Track(goal.id, label, name, f"{goal.gpp} of {needs}", steps, filled, note)


def _held(faction: Faction, knows: Knowledge) -> Iterator[Held]:
    for goal in faction.goals.values():
        name, pieces = knows.goal_name(faction.id, goal), knows.goal_pieces(faction.id, goal)
        if name and not knows.figures(faction.id):
            yield GOAL._replace(name=name, note=_described(pieces), id=goal.id)
        elif pieces and not name:
            yield SECRET_GOAL._replace(name=_described(pieces), id=f"{goal.id}-pieces")
    if knows.figures(faction.id):
        for kind, amount in faction.capital.items():
            if amount:
                yield CAPITAL._replace(name=f"{amount:,} {kind.title()}", id=f"capital-{kind}")
        for key, amount in faction.boosts.items():
            source, _, to = key.rpartition("-")
            if to != "income":
                yield Held("Until next turn", f"{signed(amount)} {to.title()}", source, news=False)
        for each in faction.backing.values():
            name = f"{signed(each.bonus)} on a {each.attribute.title()} check"
            kept_for = each.check if knows.is_ours(faction.id) else ""
            yield Held("Lobbied for", name, kept_for, news=False)
    for ally in filter(knows.faction, faction.allies):
        share = f"it gains {faction.allies[ally]}% of their attributes"
        note = share if knows.figures(faction.id) else ""
        yield Held("Allied with", knows.name(ally), note, news=False)
    for text in knows.viewer.believes(_knowledge(faction, knows.board), iter(())):
        yield Held("Knows", text, news=False)


def _knowledge(faction: Faction, board: Board) -> Iterator[str]:
    goals = {goal.id: goal.name for each in board.factions.values() for goal in each.goals.values()}
    for key, value in faction.knows.items():
        about, _, piece = key.rpartition("-")
        if key in board.factions:
            yield f"of {mid(board.factions[key].name)}"
        elif about in board.factions:
            yield f"that {mid(board.factions[about].name)} had {piece.title()} {signed(int(value))}"
        elif about in goals:
            yield f"the {piece} of “{goals[about]}”"


def as_json(board: Board, id: str, viewer: Viewer[Board]) -> Written:
    knows, settings = Knowledge(board, viewer), viewer.settings
    if id == PARTY:
        return nation.as_json(knows)
    faction, numbers = board.factions[id], knows.figures(id)
    goals = []
    for goal in faction.goals.values():
        name, pieces = knows.goal_name(id, goal), knows.goal_pieces(id, goal)
        line: Written = {"name": name or None, **pieces}
        if name and numbers:
            line.update(dc=goal.difficulty(settings), needs=goal.needed(settings), gpp=goal.gpp)
        marks = {"secret": goal.secret, "hidden": goal.hidden}
        if name or pieces:
            goals.append(line | {mark: True for mark in marks if marks[mark]})
    written: Written = {"name": knows.name(id), **figures(faction, knows), "goals": goals}
    written["allies"] = [knows.name(ally) for ally in faction.allies if knows.faction(ally)]
    if numbers:
        written |= {"upkeep": faction.upkeep_cost(settings), "capital": faction.capital}
    if knows.faction(id) > Known.BY_COVER:
        written |= {"secrecy": faction.secrecy, "player": faction.player}
    return written | viewer.believes({"knows": list(_knowledge(faction, board))}, {})


def reminders(board: Board) -> list[Fact]:
    owed = [
        Fact("note", sentence(with_todays_names(unlinked(each.name), board)))
        for each in board.reminders.values()
    ]
    for feud in board.party.feuds.values():
        text = f"{counted(feud.count, 'Feud')} in {feud.name}: roll Loyalty in the nation's turn."
        owed.append(Fact(feud.name, text))
    for faction in board.active():
        for goal in faction.goals.values():
            if goal.is_about(faction):
                text = f"“{goal.name}” has its own faction, {faction.name}, as its subject."
                owed.append(Fact(goal.name, f"{text} It can't advance until you give it another."))
    return owed
