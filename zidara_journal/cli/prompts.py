"""Asking the GM, at a terminal."""

import re
import sys
from collections.abc import Collection, Mapping
from typing import Any

import click

from zidara_journal.cli import terminal
from zidara_journal.rules.contract import Asker, Defaults
from zidara_journal.rules.typed import UNPRINTABLE, as_text


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def asker(wanted: bool = True) -> Asker:
    return Prompts() if wanted and at_a_terminal() else Defaults()


def need_a_terminal(instead: str) -> None:
    if not at_a_terminal():
        raise click.UsageError(f"This asks questions, so it needs a terminal. {instead}")


class Prompts:
    """Ctrl-C raises KeyboardInterrupt from any of these."""

    def __init__(self) -> None:
        import questionary

        self.ui: Any = questionary

    def pick(self, question: str, options: Mapping[str, str], default: str = "") -> str:
        choices = [self.ui.Choice(_clean(label), (value,)) for value, label in options.items()]
        first = (default,) if default and default in options else None
        [picked] = self.ui.select(
            _clean(question), choices, default=first, instruction=" "
        ).unsafe_ask()
        return str(picked)

    def several(
        self, question: str, options: Mapping[str, str], ticked: Collection[str] = ()
    ) -> list[str]:
        choices = [
            self.ui.Choice(_clean(label), value, checked=value in ticked)
            for value, label in options.items()
        ]
        hint = "(Space ticks, Enter goes on)"
        return list(self.ui.checkbox(_clean(question), choices, instruction=hint).unsafe_ask())

    def text(self, question: str, default: str = "") -> str:
        return as_text(self.ui.text(_clean(question), default=_clean(default)).unsafe_ask())

    def number(self, question: str, default: int = 0) -> int:
        def valid(text: str) -> bool | str:
            return bool(re.fullmatch(r"\s*[+-]?[0-9]{1,6}\s*", text)) or "Type a whole number."

        return int(
            self.ui.text(_clean(question), default=str(default), validate=valid).unsafe_ask()
        )

    def die(self, question: str, most: int) -> int | None:
        def valid(text: str) -> bool | str:
            return (
                text.strip() in ("", *map(str, range(1, most + 1)))
                or f"Type a number from 1 to {most}."
            )

        typed = self.ui.text(_clean(question), validate=valid).unsafe_ask().strip()
        return int(typed) if typed else None

    def say(self, text: str) -> None:
        terminal.say(text, indent=2)


def _clean(text: str) -> str:
    return UNPRINTABLE.sub("", text)
