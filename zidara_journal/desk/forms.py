"""A dialogue as one form: reading its answers, and filling it in."""

import secrets
from typing import NamedTuple, TypeVar

from flask import request

from zidara_journal.problems import Refusal
from zidara_journal.rules.dialogues.asking import Dialogue, Field, Form, fill

T = TypeVar("T")
# These start the name of a field that answers a question, and of one that holds its default.
ANSWER, OFFERED = "q:", "was:"


def changed() -> dict[str, str]:
    """An answer that is still what the form offered is none: it follows the files, or the others."""
    offered = _posted(OFFERED)
    return {key: each for key, each in _posted(ANSWER).items() if each != offered.get(key)}


def _posted(prefix: str) -> dict[str, str]:
    return {
        name.removeprefix(prefix): "\n".join(filter(None, values)).replace("\r\n", "\n")
        for name, values in request.form.lists()
        if name.startswith(prefix)
    }


def filled(dialogue: Dialogue[T], given: dict[str, str] | None = None) -> Form[T]:
    """`given` holds answers to start from."""
    answers = (given or {}) | changed()
    if key := request.form.get("roll"):
        return fill(dialogue, answers, secrets.token_hex(4), rolling=key)
    seed = secrets.token_hex(4)
    form = fill(dialogue, answers, seed)
    # A choice that an earlier answer has taken off its list goes back to the default.
    gone = {
        each.question.key
        for each in form.fields
        if each.refused and each.question.options and not each.question.own_words
    }
    if gone and "save" not in request.form:
        return fill(dialogue, {key: each for key, each in answers.items() if key not in gone}, seed)
    return form


class Layout(NamedTuple):
    shown: list[Field]
    # Under “More”.
    folded: list[Field]
    # Those of a list's row that has no name. They keep their answers while it is retyped.
    unseen: list[Field]
    # Those whose defaults aren't rolled, and so will be the same when the form comes back.
    steady: list[Field]
    refused: str


def laid_out(form: Form[T], fold: bool = True, is_an_edit: bool = False) -> Layout:
    spare = {each.question.group for each in form.fields if _names_a_row(each) and not each.value}
    steady = [each for each in form.fields if is_an_edit or not each.question.rollable]
    layout = Layout([], [], [], steady, form.refused)
    for each in form.fields:
        question = each.question
        if question.group in spare and not _names_a_row(each):
            layout.unseen.append(each)
        # Whether a thing is hidden belongs beside its name.
        elif fold and question.detail and not question.key.endswith("hidden"):
            layout.folded.append(each)
        else:
            layout.shown.append(each)
    return layout


def _names_a_row(field: Field) -> bool:
    return field.question.text == field.question.group


def result_of(form: Form[T]) -> T:
    """For saving: a form with a mistake in it has none."""
    if not form.ok or form.result is None:
        causes = [f"{each.question.text} {each.refused}" for each in form.fields if each.refused]
        raise Refusal(" ".join(causes) or form.refused)
    return form.result
