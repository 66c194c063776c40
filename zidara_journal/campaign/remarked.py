"""A sheet or a plan as its marking comments leave it: `# GM only` does what `hidden: true` does."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from zidara_journal.marks.answers import Answers
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.remarks import Remark
from zidara_journal.rules.board import evolve

# These have no `hidden` of their own, so their words are put into a comment.
WORDS = ("want", "face", "title", "date", "why", "world", "remind")


class Remarked(NamedTuple):
    typed: Any
    # Those of the comments that were about something that can be hidden, and those of the rest.
    on_parts: list[Mark]
    on_the_rest: list[Mark]


def remarked(typed: Any, remarks: Iterable[Remark], answers: Answers, file: str) -> Remarked:
    """A plan's values move to the journal, so an answer goes by their very words."""
    found = Remarked(typed, [], [])
    for remark in remarks:
        key, place, *_ = (*remark.at, "", None)
        field = typed.field_for(str(key))
        if key and (field not in typed.field_names() or field == "secret"):
            continue
        old = vars(found.typed).get(field)
        new = (
            _hidden(old, place, remark.mark)
            if isinstance(old, tuple)
            else _in_a_comment(field, old, place)
        )
        mark = remark.by_its_words
        if new is None:
            found.on_the_rest.append(remark.mark._replace(sure=False, words="", recurs=False))
        elif vars(typed)[field] != new:
            found.on_parts.append(mark)
            if answers.standing([mark], file):
                found = found._replace(typed=evolve(found.typed, **{field: new}))
    return found


def _hidden(items: tuple[Any, ...], place: object, mark: Mark) -> tuple[Any, ...] | None:
    if not all(hasattr(item, "hidden") for item in items):
        return None
    is_one = isinstance(place, int) and place < len(items)
    return tuple(_item(e, mark) if n == place or not is_one else e for n, e in enumerate(items))


def _item(item: Any, mark: Mark) -> Any:
    if item.hidden:
        return item
    if mark.readers and hasattr(item, "readers"):
        return evolve(item, readers=mark.readers)
    # What players see on the board at once can't be in a hidden scene.
    if any(vars(item)[key] for key in getattr(item, "SHOWN_AT_ONCE", ())):
        return evolve(
            item, **{key: _in_a_comment(key, e) for key, e in vars(item).items() if key in WORDS}
        )
    return evolve(item, hidden=True)


def _in_a_comment(field: str, text: object, place: object = None) -> object:
    if field == "stats" and isinstance(text, dict):
        return {k: _commented(e) if place == k or place not in text else e for k, e in text.items()}
    return _commented(text) if field in WORDS and isinstance(text, str) else None


def _commented(text: str) -> str:
    return text and f"%% {text.replace('%%', '').strip()} %%"
