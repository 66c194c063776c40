"""What a side is called as a recap goes on: its name, then its short name, or “they”."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zidara_journal.recaps.grammar import in_form
from zidara_journal.rules.views.pronouns import in_person

# After so many sentences that open with “they”, the reader is reminded who that is.
MOST_PRONOUNS = 2
# A name that follows one of these, or opens the sentence, is the subject of a clause.
JOINTS = (
    ", ",
    ": ",
    ", and ",
    "but ",
    "then ",
    "so ",
    "now ",
    "next ",
    "meanwhile ",
    "when ",
    "time ",
)
BEFORE_AN_OBJECT = (" brought ", " cost ", " cross ", " earned ")
VERB_FORMS = ("to", "do", "does", "doing", "did")


class Word(NamedTuple):
    """Some words of ours, or a filled blank."""

    text: str
    # The number of the earlier downtime that it links to, if any.
    link: int = 0
    # What the blank was filled from, and in which form.
    name: str = ""
    form: str = ""
    # For an agenda: what will do if it is the one that was last spoken of.
    brief: str = ""
    # For a name: “she” or “he”, if it isn't “they”.
    pronoun: str = ""
    is_side: bool = False


class Naming:
    """Chooses how each side is named.

    It is given a recap's sentences in the order in which they will be read.
    """

    def __init__(self, short: Mapping[str, str]) -> None:
        # Each side's short name, which may be its whole one.
        self.short = short
        self.named: set[str] = set()
        self.new_paragraph()

    def new_paragraph(self) -> None:
        # Whom “they” would be taken to mean, and what “the plan” would.
        self._subject, self._plan, self._pronouns = "", "", 0
        # The other sides in the last sentence, whom it could be mistaken for.
        self._others: set[str] = set()

    def new_passage(self) -> None:
        if self._others:
            self._subject = ""

    def worded(self, words: Sequence[Word]) -> Iterator[Word]:
        """With a capital for each sentence."""
        start = 0
        for end, word in enumerate(words, 1):
            if end == len(words) or (not word.name and word.text.endswith(". ")):
                first, *rest = self._sentence(words[start:end])
                yield first._replace(text=first.text[:1].upper() + first.text[1:])
                yield from rest
                start = end

    def _sentence(self, words: Sequence[Word]) -> list[Word]:
        acting = [place for place in range(len(words)) if self._is_acting(words, place)]
        at = acting[0] if acting and self._is_plainly_they(words, acting[0]) else None
        sides = [place for place, each in enumerate(words) if each.name in self.short]
        said = [self._called(each, place == at) for place, each in enumerate(words)]
        if not acting and len(sides) == 1 and self._is_plainly_them(words, sides[0]):
            said[sides[0]] = _as_pronoun(words[sides[0]], "them")
        subjects = {words[place].name for place in acting if words[place].form != "s"}
        is_turned = any(_text_after(words, place).startswith(", who") for place in sides[1:])
        # “Their informers” could be “they” too.
        is_plain = not (is_turned or any(each.form == "asset" for each in words))
        self._subject = subjects.pop() if len(subjects) == 1 and is_plain else ""
        self._others = {words[place].name for place in sides} - {self._subject}
        self._pronouns = 0 if at is None else self._pronouns + 1
        return said

    def _is_acting(self, words: Sequence[Word], place: int) -> bool:
        word = words[place]
        if word.name not in self.short and not (word.form == "person" or word.name.istitle()):
            return False
        return not place or words[place - 1].text.endswith(JOINTS)

    def _is_plainly_they(self, words: Sequence[Word], at: int) -> bool:
        """The last sentence's only subject goes on, and any other side in it is named after."""
        name = words[at].name
        if name != self._subject or name not in self.short or self._pronouns == MOST_PRONOUNS:
            return False
        is_first = not any(each.name in self.short or ": " in each.text for each in words[:at])
        is_clear = self._others <= {each.name for each in words[at:]}
        return is_first and is_clear and not _text_after(words, at).startswith((",", " and "))

    def _is_plainly_them(self, words: Sequence[Word], at: int) -> bool:
        is_object = not words[at].form and words[at - 1].text.endswith(BEFORE_AN_OBJECT)
        return is_object and words[at].name == self._subject

    def _called(self, word: Word, is_they: bool) -> Word:
        if is_they:
            return _as_pronoun(word, "their" if word.form == "s" else "they")
        if word.name in self.short:
            is_new = word.name not in self.named
            self.named.add(word.name)
            text = word.text if is_new else in_form(self.short[word.name], word.form)
            return word._replace(text=text, is_side=True)
        self.named.add(word.name)
        if word.brief or word.form in VERB_FORMS:
            is_same, self._plan = word.name == self._plan, word.name
            return word._replace(text=word.brief) if is_same and word.brief else word
        return word


def _as_pronoun(word: Word, they: str) -> Word:
    text = in_person(they, word.pronoun)
    return word._replace(text=in_form(text, word.form) if they == "they" else text)


def _text_after(words: Sequence[Word], place: int) -> str:
    return words[place + 1].text if place + 1 < len(words) else ""
