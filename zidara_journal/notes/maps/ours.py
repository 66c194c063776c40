"""Our own `map` fence, which is YAML."""

from typing import Any

from zidara_journal.marks.files.keys import in_front
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark, outright
from zidara_journal.marks.players import EVERYONE
from zidara_journal.marks.remarks import remarks_in
from zidara_journal.notes.maps.spec import (
    MapSpec,
    Wanted,
    link_in,
    marks_in,
    numbers_in,
    on_the_picture,
)
from zidara_journal.notes.maps.typed import Typed
from zidara_journal.problems import CampaignError, Refusal, suggest
from zidara_journal.text.names import flatten, key_form
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars

MAP_KEYS = ("image", "title", "pins", "hidden")
PIN_KEYS = ("at", "note", "label", "hidden", "for")


def read_map(content: str, labels: Labels) -> Typed:
    try:
        document = read_yaml(content, "")
        values, found = _checked(document.data, MAP_KEYS, labels)
    except CampaignError as error:
        return Typed(faults=[(each.line, each.what, each.mend) for each in error.problems])
    except Refusal as refusal:
        return Typed(faults=[(document.line(refusal.at), refusal.what, refusal.mend)])
    image, title = link_in(_text(values.get("image")))[0], _text(values.get("title"))
    if not image:
        return Typed(
            faults=[(1, "This map has no picture.", "Add a line such as “image: map.png”.")]
        )
    typed = Typed(MapSpec([image], title=title), [*found, *marks_in(title, labels)])
    remarks = remarks_in(document, labels)
    on_pins = [each for each in remarks if each.at[1:] and key_form(str(each.at[0])) == "pins"]
    typed.marks = [*typed.marks, *(e.mark for e in remarks if e not in on_pins)]
    for place, pin in enumerate(as_list(values.get("pins"))):
        line = document.line(("pins", place))
        try:
            wanted, found = _pin(pin, labels)
        except Refusal as refusal:
            typed.faults.append((line, refusal.what, refusal.mend))
            continue
        found += [e.mark._replace(form="pin") for e in on_pins if document.line(e.at) == line]
        typed.pins.append((wanted, [mark._replace(line=line) for mark in found]))
    return typed


def _pin(pin: Any, labels: Labels) -> tuple[Wanted, list[Mark]]:
    if not isinstance(pin, dict):
        raise Refusal("This pin can't be read.", 'Write it as {at: [42, 61], note: "[[Name]]"}.')
    # In “{for: Mags, Odile}”, YAML takes the second name for a key.
    more = [key for key, value in pin.items() if value is None and labels.players.knows(key)]
    if more and "for" in pin:
        pin = {k: v for k, v in pin.items() if k not in more} | {"for": [pin["for"], *more]}
    values, found = _checked(pin, PIN_KEYS, labels)
    numbers = numbers_in(" ".join(scalars(values.get("at"))))
    at = on_the_picture(*numbers) if len(numbers) == 2 else None
    if not at:
        mend = "Give “at” two numbers from 0 to 100: per cent from the left, and from the top."
        raise Refusal("This pin has no place on the picture.", mend)
    note = _text(values.get("note"))
    link, alias = link_in(note)
    label = _text(values.get("label")) or alias
    beside_the_link = note.partition("[[")[0] + note.partition("]]")[2] if "[[" in note else ""
    words = (label, alias, beside_the_link)
    return Wanted(at, link, label), found + [m for each in words for m in marks_in(each, labels)]


def _checked(
    typed: dict[str, Any], keys: tuple[str, ...], labels: Labels
) -> tuple[dict[str, Any], list[Mark]]:
    """A key that we don't know, and that is no mark, may be a slip for one."""
    own = {key: each for key, each in typed.items() if key_form(key) not in ("title", "pins")}
    found = [mark for mark in in_front(Document("", own), labels) if mark.form != "slip"]
    for key, value in typed.items():
        is_a_switch = labels.judge("key", key) or key_form(key) in ("publish", "visibility")
        is_a_switch = is_a_switch or (key_form(key) == "for" and flatten(_text(value)) in EVERYONE)
        if key_form(key) not in keys and not is_a_switch and not found:
            raise Refusal(f"“{key}” isn't one of its keys.", suggest(key, keys), (key,))
        if value is None and labels.judge("key", key):
            # As in “{at: [1, 2], hidden}”.
            found.append(outright("key", key))
    return {key_form(key): each for key, each in typed.items()}, found


def _text(value: Any) -> str:
    return ", ".join(scalars(value))
