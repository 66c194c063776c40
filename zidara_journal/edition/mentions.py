"""Which of a note's links lead to something that players don't get."""

from collections.abc import Callable
from functools import cache
from urllib.parse import unquote

from zidara_journal.marks.answers import Answers
from zidara_journal.marks.mark import MENTION_FORM
from zidara_journal.notes.note import Note
from zidara_journal.text.names import last_name
from zidara_journal.wiki.index import Index


class Mentions:
    def __init__(
        self, public: Index, is_withheld: Callable[[str, str], bool], answers: Answers
    ) -> None:
        self._public, self._is_withheld, self._answers = public, is_withheld, answers
        self._hidden_target = cache(self._target_if_hidden)

    def hidden_in(self, note: Note, file: str) -> frozenset[str]:
        """The targets of its links to hidden notes, and to any whose name is to stay hidden."""
        folder = file.rpartition("/")[0]
        return frozenset(filter(None, (self._hidden_target(href, folder) for href in note.hrefs)))

    def _target_if_hidden(self, href: str, folder: str) -> str:
        scheme, _, rest = href.rpartition(":")
        if scheme not in ("", "wiki", "labelled"):
            return ""
        target = unquote(rest).partition("#")[0].strip()
        source = f"{folder}/note.md".lstrip("/")
        is_kept_back = self._answers.is_hidden(f"{MENTION_FORM} {last_name(target)}")
        is_hidden = is_kept_back or self._is_withheld(target.removesuffix(".md"), source)
        return target if is_hidden and not self._public.find(target, source, not scheme) else ""
