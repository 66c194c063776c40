"""Finding, in a pasted chat, the last thing that each player chose."""

from collections.abc import Iterable
from typing import NamedTuple

from zidara_journal.edition.choice_codes import Code, Sighting, codes_in, player_id
from zidara_journal.edition.choice_form import ChoiceForm

NAMELESS = "Someone"
OTHER_MOVES = "It answers another announcement. Publish, and ask them to choose again."


class ChatLine(NamedTuple):
    who: str
    code: Code
    # The player's place among the members, if they are one.
    member: int | None


class Refused(NamedTuple):
    who: str
    code: str
    why: str


def last_lines(
    chat: str, form: ChoiceForm, accepted: Iterable[Code]
) -> tuple[list[ChatLine], list[Refused]]:
    """Each player's latest choice in a chat.

    In the order of choosing. `accepted` are the codes that the plan's orders came from.
    """
    # A code that comes again is a quotation, and keeps its first place.
    seen: dict[str, Sighting] = {}
    for each in codes_in(chat):
        seen[each.text] = each if each.name else seen.get(each.text, each)
    members = {player_id(name): place for place, name in enumerate(form.members)}
    latest: dict[str, ChatLine] = {}
    refused = []
    for text, code, name, opening in seen.values():
        if not code:
            quote = f"{opening} [{text}]".strip()
            why = f"The code is damaged in “{quote}”. Ask for that line again."
            refused.append(Refused(NAMELESS, text, why))
            continue
        member = members.get(code.player)
        who = (name or NAMELESS) if member is None else form.members[member]
        if code.announcement != form.announcement:
            refused.append(Refused(who, text, OTHER_MOVES))
        elif code.player not in latest or code.time >= latest[code.player].code.time:
            latest[code.player] = ChatLine(who, code, member)
    lines, known = [], list(accepted)
    for line in sorted(latest.values(), key=lambda line: line.code.time):
        if why := _why_not(line, form, known):
            refused.append(Refused(line.who, str(line.code), why))
        else:
            lines.append(line)
    return lines, refused


def _why_not(line: ChatLine, form: ChoiceForm, accepted: list[Code]) -> str:
    code, options = line.code, {option.id: option for option in form.options}
    if any(each.player == code.player and each.time > code.time for each in accepted):
        return "The plan already has a later choice of theirs."
    if any(pick.item not in options for pick in code.picks):
        return "A move in it is no longer on offer. Publish, and ask them to choose again."
    if line.member is None and any(pick.own for pick in code.picks):
        return "It spends a member's own slots, and no member has that name."
    return ""
