"""Asking the GM, at a terminal."""

import sys
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from zidara_journal.cli import terminal
from zidara_journal.problems import Refusal
from zidara_journal.rules.dialogues.asking import Dialogue, Question, fill
from zidara_journal.text.yaml.fields import UNPRINTABLE

T = TypeVar("T")
OWN_WORDS = "In my own words…"


class GoBack(click.Abort):
    """The GM pressed Esc. Where there is nothing to go back to, the command stops."""


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def need_a_terminal(instead: str) -> None:
    if not at_a_terminal():
        raise click.UsageError(f"This asks questions, so it needs a terminal. {instead}")


def run(
    dialogue: Dialogue[T],
    answers: dict[str, str],
    seed: str = "",
    earlier: Mapping[str, str] | None = None,
    details: bool = False,
) -> T:
    """Asks until nothing is open or refused. `answers` gains each as it is given.

    `earlier` answers, from a run that was cut short, are offered in place of the defaults.
    """
    offered, last = dict(earlier or {}), ""
    while True:
        form = fill(dialogue, answers, seed)
        fields = [e for e in form.fields if details or e.refused or not e.question.detail]
        unasked = [e for e in fields if e.question.key not in answers and _is_a_choice(e.question)]
        refused = [each for each in fields if each.refused]
        due = [each for each in refused if each.question.key == last] or unasked or refused
        if due:
            question, _, why = due[0]
            if question.key in answers:
                terminal.say(why, indent=2)
            last = question.key
            answers[last] = ask(question, offered.pop(last, question.default))
        elif form.result is not None:
            return form.result
        elif answers:
            terminal.say(f"That can't be: {form.refused}", indent=2)
            offered, last = dict(answers), ""
            answers.clear()
        else:
            raise click.ClickException(form.refused)


def _is_a_choice(question: Question) -> bool:
    return question.kind != "one" or question.own_words or len(question.options) > 1


def ask(question: Question, default: str) -> str:
    """Ctrl-C raises KeyboardInterrupt, and Esc raises GoBack. A die may be left blank."""
    import questionary

    words = _clean(question.text)
    if question.kind == "die":
        words = _clean(f"{question.group}: {question.text} shows")
    elif not words.endswith((":", "?", ".", ")")):
        words += ":" if default else " (Enter for none):"
    if question.kind == "many":
        ticked = default.splitlines()
        choices = [
            questionary.Choice(_clean(label), value, checked=value in ticked)
            for value, label in question.options.items()
        ]
        hint = "(Space ticks, Enter goes on)"
        return "\n".join(_answer(questionary.checkbox(words, choices, instruction=hint)))
    if question.kind == "one":
        own = {OWN_WORDS: OWN_WORDS} if question.own_words else {}
        typed = {default: default} if own and default else {}
        picked = pick(words, {**own, **question.options, **typed}, default)
        if picked not in own:
            return picked
        default = ""
    prompt = questionary.text(words, default=_clean(default), validate=_validator(question))
    prompt.application.pre_run_callables.append(lambda: _select_all(prompt.application))
    return str(_answer(prompt))


def pick(words: str, options: Mapping[str, str], default: str = "") -> str:
    import questionary

    choices = [questionary.Choice(_clean(label), (value,)) for value, label in options.items()]
    first: Any = (default,) if default and default in options else None
    [picked] = _answer(questionary.select(_clean(words), choices, default=first, instruction=" "))
    return str(picked)


def _validator(question: Question) -> Callable[[str], bool | str]:
    def valid(text: str) -> bool | str:
        try:
            if text.strip() or question.kind != "die":
                question.read(text)
        except Refusal as refusal:
            return f"{refusal.what} {refusal.mend}"
        return True

    return valid


def _select_all(application: Any) -> None:
    """Enter keeps the suggestion, and typing takes its place."""
    buffer = application.current_buffer
    if buffer.text:
        buffer.cursor_position = 0
        buffer.start_selection()
        buffer.selection_state.enter_shift_mode()
        buffer.cursor_position = len(buffer.text)


def _answer(prompt: Any) -> Any:
    from prompt_toolkit.filters import Always
    from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings

    application, keys = prompt.application, KeyBindings()
    # A move's odds can be longer than a narrow terminal.
    for window in application.layout.find_all_windows():
        window.wrap_lines = Always()
    keys.add("escape", eager=True)(lambda event: event.app.exit(exception=GoBack))
    application.key_bindings = merge_key_bindings([application.key_bindings, keys])
    application.ttimeoutlen = 0.1
    return prompt.unsafe_ask()


def _clean(text: str) -> str:
    return UNPRINTABLE.sub("", text)
