"""Our own `map` fence, which is YAML."""

from typing import Any

from zidara_journal.marks.files import whole
from zidara_journal.marks.labels import Labels, Mark
from zidara_journal.notes.maps.plan import (
    Plan,
    Wanted,
    link_in,
    marks_in,
    numbers_in,
    on_the_picture,
)
from zidara_journal.notes.maps.typed import REMARK, Typed
from zidara_journal.problems import CampaignError, Refusal, suggest
from zidara_journal.text.names import key_form
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars

MAP_KEYS = ("image", "title", "pins", "hidden")
PIN_KEYS = ("at", "note", "label", "hidden")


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
    typed = Typed(Plan([image], title=title), [*found, *marks_in(title, labels)])
    pins, lines = as_list(values.get("pins")), content.split("\n")
    starts = [*(document.line(("pins", n)) for n in range(len(pins))), len(lines) + 1]
    for pin, line, end in zip(pins, starts, starts[1:], strict=False):
        try:
            wanted, found = _pin(pin, labels)
        except Refusal as refusal:
            typed.faults.append((line, refusal.what, refusal.mend))
            continue
        # YAML drops “# GM only” at the end of a line, but the GM meant it.
        for remark in REMARK.findall("\n".join(lines[line - 1 : max(end - 1, line)])):
            found += marks_in(remark, labels)
        typed.pins.append((wanted, [mark._replace(line=line) for mark in found]))
    return typed


def _pin(pin: Any, labels: Labels) -> tuple[Wanted, list[Mark]]:
    if not isinstance(pin, dict):
        raise Refusal("This pin can't be read.", 'Write it as {at: [42, 61], note: "[[Name]]"}.')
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
    found = whole.in_front(Document("", own), labels)
    for key, value in typed.items():
        is_a_switch = labels.judge("key", key) or key_form(key) in ("publish", "visibility")
        if key_form(key) not in keys and not is_a_switch and not found:
            raise Refusal(f"“{key}” isn't one of its keys.", suggest(key, keys), (key,))
        if value is None and labels.judge("key", key):
            # As in “{at: [1, 2], hidden}”.
            found.append(Mark("key", key, True))
    return {key_form(key): each for key, each in typed.items()}, found


def _text(value: Any) -> str:
    return ", ".join(scalars(value))
