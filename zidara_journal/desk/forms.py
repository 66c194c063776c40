"""A dialogue as one form: reading its answers, and filling it in."""

import secrets
from typing import TypeVar

from flask import request

from zidara_journal.problems import Refusal
from zidara_journal.rules.dialogues.asking import Dialogue, Form, fill, roll_again

T = TypeVar("T")
# Starts the name of each field that answers a question.
ANSWER = "q:"


def posted() -> dict[str, str]:
    return {
        name.removeprefix(ANSWER): "\n".join(filter(None, values)).replace("\r\n", "\n")
        for name, values in request.form.lists()
        if name.startswith(ANSWER)
    }


def filled(dialogue: Dialogue[T], given: dict[str, str] | None = None) -> Form[T]:
    """`given` holds answers to start from."""
    answers = (given or {}) | posted()
    if key := request.form.get("roll"):
        return roll_again(dialogue, answers, key, secrets.token_hex(4))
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


def result_of(form: Form[T]) -> T:
    """For saving: a form with a mistake in it has none."""
    if not form.ok or form.result is None:
        causes = [f"{each.question.text} {each.refused}" for each in form.fields if each.refused]
        raise Refusal(" ".join(causes) or form.refused)
    return form.result
