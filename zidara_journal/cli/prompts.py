"""Asking the GM, at a terminal."""

import re
import sys
from collections.abc import Collection, Mapping
from typing import Any

import click

from zidara_journal.cli import terminal
from zidara_journal.rules.contract import Asker, Defaults
from zidara_journal.rules.typed import UNPRINTABLE, as_text


class GoBack(Exception):
    """The GM pressed Esc."""


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def asker(wanted: bool = True) -> Asker:
    return Prompts() if wanted and at_a_terminal() else Defaults()


def need_a_terminal(instead: str) -> None:
    if not at_a_terminal():
        raise click.UsageError(f"This asks questions, so it needs a terminal. {instead}")


class Prompts:
    """Ctrl-C raises KeyboardInterrupt from any of these, and with `can_go_back`, Esc raises GoBack."""

    def __init__(self, can_go_back: bool = False, earlier: Mapping[str, str] | None = None) -> None:
        import questionary

        self.ui: Any = questionary
        self.can_go_back = can_go_back
        # Answers from a run that was cut short. Each is offered once, as the default.
        self.earlier = dict(earlier or {})
        self.given: dict[str, str] = {}

    def pick(self, question: str, options: Mapping[str, str], default: str = "") -> str:
        earlier = self.earlier.pop(question, default)
        default = earlier if earlier in options else default
        choices = [self.ui.Choice(_clean(label), (value,)) for value, label in options.items()]
        first = (default,) if default and default in options else None
        [picked] = self._ask(
            self.ui.select(_clean(question), choices, default=first, instruction=" ")
        )
        self.given[question] = picked
        return str(picked)

    def several(
        self, question: str, options: Mapping[str, str], ticked: Collection[str] = ()
    ) -> list[str]:
        choices = [
            self.ui.Choice(_clean(label), value, checked=value in ticked)
            for value, label in options.items()
        ]
        hint = "(Space ticks, Enter goes on)"
        return list(self._ask(self.ui.checkbox(_clean(question), choices, instruction=hint)))

    def text(self, question: str, default: str = "") -> str:
        return self._typed(question, default, ".*", "")

    def number(self, question: str, default: int = 0) -> int:
        return int(self._typed(question, str(default), "[+-]?[0-9]{1,6}", "Type a whole number."))

    def die(self, question: str, most: int) -> int:
        """0 if the GM leaves it to us."""
        faces = "|".join(map(str, range(1, most + 1)))
        return int(self._typed(question, "", f"|{faces}", f"Type a number from 1 to {most}.") or 0)

    def say(self, text: str) -> None:
        terminal.say(text, indent=2)

    def _typed(self, question: str, default: str, pattern: str, hint: str) -> str:
        def valid(text: str) -> bool | str:
            return bool(re.fullmatch(pattern, as_text(text))) or hint

        default = _clean(self.earlier.pop(question, default))
        self.given[question] = as_text(
            self._ask(self.ui.text(_clean(question), default=default, validate=valid))
        )
        return self.given[question]

    def _ask(self, question: Any) -> Any:
        from prompt_toolkit.filters import Always
        from prompt_toolkit.key_binding import KeyBindings, merge_key_bindings

        application, keys = question.application, KeyBindings()
        # A move's odds can be longer than a narrow terminal.
        for window in application.layout.find_all_windows():
            window.wrap_lines = Always()
        if self.can_go_back:
            keys.add("escape", eager=True)(lambda event: event.app.exit(exception=GoBack))
            application.key_bindings = merge_key_bindings([application.key_bindings, keys])
            application.ttimeoutlen = 0.1
        return question.unsafe_ask()


def _clean(text: str) -> str:
    return UNPRINTABLE.sub("", text)
