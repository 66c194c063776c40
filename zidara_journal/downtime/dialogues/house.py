"""The questions of the house rules and of the calendar. Each result is for `save_settings`."""

from collections.abc import Mapping

from zidara_journal.campaign.calendar_settings import CalendarSettings, from_calendarium
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.plan_file import read_plan
from zidara_journal.problems import Problem, Refusal
from zidara_journal.rules.board import evolve
from zidara_journal.rules.dialogues.asking import Asker, Dialogue, Written, without_blanks
from zidara_journal.rules.schemas.settings import as_typed
from zidara_journal.text.calendar import OUR_MONTHS
from zidara_journal.text.yaml.fields import Count, Text, Typed, schema
from zidara_journal.text.yaml.schema import read_as

WHO = {"": "Anyone", "factions": "Only factions", "party": "Only the players"}
OUTCOMES = {"won": "On a win", "lost": "On a loss"}
SIDES = {"us": "For whoever makes it:", "them": "For its target:"}
LABELS = {
    "slots": "How many moves, or party slots, do the players have?",
    "personal_slots": "How many personal slots has each of them?",
    "roll": "Which stat says how many dice to roll? (blank for a side's first number)",
    "ticks": "The ticks for a highest die of 1 to 3, of 4 or 5, of 6, and for two sixes:",
}


@schema
class Row(Typed):
    name: Text
    days: Count = 0


def move_dialogue(campaign: Campaign, name: str = "") -> Dialogue[Written]:
    """For a new house move, or else for the one of that name."""
    board, house = campaign.turn().board, campaign.rules.dialogues().house
    moves, stats = as_typed(campaign.rule_settings.moves), house.stats(board)

    def dialogue(ask: Asker) -> Written:
        called = ask.aside.text("name", "What is it called?", name, needed=True)
        if called != name and called.casefold() in map(str.casefold, moves):
            raise Refusal(f"There is already a move called “{called}”.", at=("name",))
        ask = ask.editing(moves.get(name, {}))
        ask.one("by", "Who may make it?", WHO)
        if ask.text(
            "own", "What is rolled? (blank for no roll)", "" if name else stats[0], rows=stats
        ):
            ask.text("against", "Against what?", "" if name else stats[0], rows=stats)
        else:
            ask.values.pop("against", None)
        for key, title in OUTCOMES.items() if ask.values.get("own") else [("won", "What it does")]:
            with evolve(ask, group=title).within(key, ask.old.get(key, {})) as outcome:
                _ask_outcome(outcome, house.effects(board))
        others = {key: each for key, each in moves.items() if key != name}
        return checked_changes(campaign, {"moves": others | {called: ask.written}})

    return dialogue


def _ask_outcome(ask: Asker, effects: Mapping[str, Written]) -> None:
    """An effect that isn't among the usual ones stays as it was typed."""
    for side, words in SIDES.items():
        old = ask.old.get(side, {})
        ticked = [label for label, each in effects.items() if each.items() <= old.items()]
        new = {key: each for key, each in old.items() if {key: each} not in effects.values()}
        for label in ask.aside.many(side, words, list(effects), ticked):
            if clash := next(iter(new.keys() & effects[label].keys()), ""):
                raise Refusal(
                    f"“{clash}” can't go two ways at once.", at=(*ask.prefix.split("/")[:1], side)
                )
            new |= effects[label]
        ask.values[side] = new or ""
    ask.text(
        "words", "In the recap, where {us} and {them} stand for the two names (blank for ours):"
    )


def without_move(campaign: Campaign, name: str) -> Written:
    moves = {k: each for k, each in as_typed(campaign.rule_settings.moves).items() if k != name}
    return checked_changes(campaign, {"moves": moves or None})


def numbers_dialogue(campaign: Campaign) -> Dialogue[Written]:
    """The ruleset's plain settings, and its tables."""
    settings = campaign.rule_settings
    values = {key: as_typed(vars(settings)[key]) for key in settings.field_names()}
    old = {
        k: ", ".join(e) if isinstance(e, list) else e
        for k, e in values.items()
        if not isinstance(e, dict)
    }

    def dialogue(ask: Asker) -> Written:
        figures, tables = ask.editing(old), {}
        for key in old:
            figures.text(key, LABELS.get(key, f"{key.replace('_', ' ').capitalize()}:"))
        for name in campaign.rules.tables:
            table = settings.table(name)
            rows = ask.editing({name: [*table.rows, *table.add]})
            list(rows.rows(name, f"Your own {name}, row", Row))
            if own := rows.values[name]:
                words = f"Roll only your own {name}, and none of ours?"
                is_alone = ask.aside.yes(f"only {name}", words, bool(table.rows))
                tables[name] = own if is_alone else {"add": own}
        changed = {k: as_typed(e) for k, e in settings.tables.items()} != {
            k: {"rows": e} if isinstance(e, list) else e for k, e in tables.items()
        }
        return checked_changes(
            campaign, figures.changes | ({"tables": tables or None} if changed else {})
        )

    return dialogue


def checked_changes(campaign: Campaign, changes: Written) -> Written:
    """It refuses rules that can't be read, and those under which the plan couldn't be."""
    typed = {key: each for key, each in (campaign.rule_settings.stored() | changes).items() if each}
    rules = campaign.rules.under(read_as(campaign.rules.settings, typed))
    problems: list[Problem] = []
    read_plan(campaign.plan.text, campaign.plan.file, rules, problems)
    if problems:
        raise Refusal("The open plan has that move.", "Take it out of the plan first.")
    return changes


def calendar_dialogue(campaign: Campaign) -> Dialogue[Written]:
    old: Written = as_typed(campaign.settings.calendar) or {}
    months, in_vault = old.pop("months", {}), from_calendarium(campaign.root, [])
    kinds = {"": "None", "ours": "Our own, from January to December", "own": "One of my world's"}
    if in_vault:
        kinds[""] = "Calendarium's, from this vault"
    was = "ours" if months == as_typed(OUR_MONTHS) else "own" if months else ""
    rows = [{"name": name, "days": days} for name, days in months.items()] if was == "own" else []

    def dialogue(ask: Asker) -> Written:
        kind = ask.aside.one("kind", "Which calendar?", kinds, was)
        if not (kind or in_vault):
            return {"calendar": None}
        ask, own = ask.editing(old | {"week": ", ".join(old.get("week", ()))}), {}
        ask.text("start", "On what date did play begin? As in “3 March 1492”:", needed=bool(kind))
        ask.text("downtime", f"How long is a {campaign.rules.round}? As in “14 days” or “1 month”:")
        ask.text("era", "What follows the year, as “AD” does? (optional)")
        if kind == "own":
            ask.text("week", "The days of the week, with commas between, or their number:")
            listed = ask.editing({"months": rows})
            for row in listed.rows("months", "Month", Row, spare=3):
                days = row.number("days", "Its days:", 30)
                if name := row.values.get("name"):
                    if name in own:
                        raise Refusal(
                            f"“{name}” is listed twice.", at=(*row.prefix.split("/")[:2], "name")
                        )
                    own[name] = days
            _ask_leap(ask, list(own))
        else:
            ask.values.update(week="", leap="")
        written = without_blanks({"months": own or ("ours" if kind == "ours" else "")} | ask.values)
        if written:
            read_as(CalendarSettings, written).reckoning(in_vault if not kind else None)
        return {"calendar": written or None}

    return dialogue


def _ask_leap(ask: Asker, months: list[str]) -> None:
    old, ask.values["leap"] = ask.old.get("leap", {}), ""
    leap = evolve(ask.editing(old, "leap/"), group="A leap day")
    if (every := leap.number("every", "Every how many years? (0 for none)")) and months:
        ask.values["leap"] = {
            "every": every,
            "month": leap.one("month", "At the end of:", months, months[-1]),
        }
