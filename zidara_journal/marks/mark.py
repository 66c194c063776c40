"""A mark, and the forms that one can have."""

import re
from hashlib import blake2b
from typing import NamedTuple

# A doubt in a sheet's or a scene's words. Its label is all that it withholds.
WORDS_FORM = "words"
# A link from a value to a note that isn't there, and a link in prose that names a hidden note.
LINK_FORM, MENTION_FORM = "link", "mention"
# A mark that an SVG shows, as a layer's name or in a label.
DRAWING_FORM = "drawing"
# “(secretly a spy)”, and HTML that is styled out of sight.
ASIDE_FORM, STYLE_FORM = "aside", "style"
# A comment in YAML that marks the values beside it or below it.
REMARK_FORM = "remark"
# An answer for one of these holds for later files too. Notes from one template share them.
LASTING = ("key", "column", WORDS_FORM, LINK_FORM, MENTION_FORM)
LONGEST_WORDS = 70
ORNAMENTS = re.compile(r"[*=>|]+|(?<!\S)(?:#+|:?-+:?)(?!\S)|__")


class Mark(NamedTuple):
    form: str
    label: str
    # A sure one is never asked about.
    sure: bool
    line: int = 1
    # Of a doubtful one: whether it reads more like a name or a fact than like a warning.
    looks_public: bool = False
    # All that it hides, if an answer is to free those very words and no others.
    words: str = ""
    # No answer frees a comment, or a key such as “hidden: true”.
    is_outright: bool = False
    # Whether an answer holds for later files, though its form isn't among the `LASTING`.
    recurs: bool = False
    # The players who get what it marks, though the table doesn't.
    readers: tuple[str, ...] = ()

    @property
    def is_final(self) -> bool:
        """Whether no player can get anything inside it, so that no mark there is worth finding."""
        return self.sure and not self.readers

    @property
    def id(self) -> str:
        return f"{self.form} {self.words or self.label}"

    @property
    def lasts(self) -> bool:
        return self.recurs or (self.form in LASTING and not self.sure)

    def hiding(self, text: str) -> "Mark":
        """This mark on that text alone. An id for a long text has its start and its digest."""
        words = " ".join(ORNAMENTS.sub(" ", text).split())
        if len(words) > LONGEST_WORDS or words == self.label:
            digest = blake2b(words.encode(errors="replace"), digest_size=4).hexdigest()
            words = f"{words[: LONGEST_WORDS - 20].rstrip()}… {digest}"
        return self._replace(words=words, recurs=True)


def outright(form: str, label: str) -> Mark:
    return Mark(form, label, True, is_outright=True)
