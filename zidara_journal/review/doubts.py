"""The questions for the GM: doubtful marks, and properties that players aren't shown yet."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.sessions import sessions_of
from zidara_journal.marks.answers import Answers
from zidara_journal.marks.mark import ASIDE_FORM, LINK_FORM, MENTION_FORM, Mark
from zidara_journal.marks.wording import FORMS
from zidara_journal.marks.words import words_in
from zidara_journal.notes.note import STORY_KEYS
from zidara_journal.problems import suggest
from zidara_journal.review.found_marks import found_marks
from zidara_journal.rules.grammar import series
from zidara_journal.text.names import flatten, key_form

PROPERTY = "property"
PUBLIC, HIDDEN = "public", "hidden"
# We read these keys ourselves, or they are a tool's and say nothing of the world.
NO_PROPERTIES = frozenset(
    {"title", "aliases", "alias", "tags", "tag", "publish", "published", "dg_publish", "public"}
    | {"visibility", "draft", "hidden", "cssclass", "cssclasses", "permalink", "dg_home", "for"}
)
# A vault may have hundreds of these, so more than a few are one question, with this label.
TOGETHER = {LINK_FORM: "to missing notes", MENTION_FORM: "of hidden notes", ASIDE_FORM: "in notes"}
FEW, MOST_NAMED = 3, 30
# One name may have all of these forms. Its question goes by the first.
NAMES = ("file", "folder", "title", "heading")


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Doubt(NamedTuple):
    """Every place with the same mark. One answer settles them all."""

    mark: Mark
    places: list[Place]
    # How it stands: public, hidden, or blank if it is still open anywhere.
    answer: str = ""
    # The questions that it stands for, if it is several in one. Answers are kept for each.
    parts: "tuple[Doubt, ...]" = ()
    # If it may have been meant for some of the players: how to say so.
    advice: str = ""

    @property
    def id(self) -> str:
        return self.mark.id

    @property
    def form(self) -> str:
        return self.mark.form

    @property
    def label(self) -> str:
        return self.mark.words or self.mark.label

    @property
    def looks_public(self) -> bool:
        return self.mark.looks_public

    @property
    def suggested(self) -> str:
        return PUBLIC if self.looks_public else HIDDEN

    @property
    def standing(self) -> str:
        if self.mark.sure and self.answer == HIDDEN:
            return "marked, so hidden"
        return self.answer or f"probably {self.suggested}"

    @property
    def publishes(self) -> str:
        """What a yes would give players, to follow the words “A yes publishes”."""
        if self.mark.words and self.mark.lasts:
            return "these very words, and no others with that label"
        labels: dict[str, list[str]] = {}
        for each in self.parts or [self]:
            labels.setdefault(each.form, []).append(each.mark.label)
        return series([FORMS[form].publishes.format(_listed(e)) for form, e in labels.items()])


def _listed(labels: list[str]) -> str:
    return "”, “".join([*labels[:MOST_NAMED], *["…"] * (len(labels) > MOST_NAMED)])


def doubts_of(sources: Sources) -> list[Doubt]:
    """The open questions. `sources` is the players'."""
    answers = sources.settings.marks
    found = (each for each in found_marks(sources) if not _answer(*each, answers))
    marks = _together(_gathered(found, answers))
    # To show such a property would publish each note in which it is switched off.
    waiting = {
        key_form(e.label.partition(":")[0]) for e in marks if e.form == "key" and not e.looks_public
    }
    properties = (
        e for e in _properties(sources) if not e.answer and key_form(e.label) not in waiting
    )
    advised = (each._replace(advice=_advice(each.mark, sources)) for each in marks)
    return _in_order([*advised, *properties])


def _advice(mark: Mark, sources: Sources) -> str:
    players, names = sources.labels.players, [each.name for each in sources.settings.players]
    found = players.addressed(
        re.sub(r"^[\w ]+: ", "for ", mark.label) if mark.form == "key" else mark.label
    )
    if found and found.strangers and (names or mark.form in ("key", "callout")):
        mend = suggest(found.strangers[0], names) if names else "Name the players under Settings."
        return f"“{found.strangers[0]}” is no player. {mend}"
    if mark.readers:
        return f"Until you answer, and if you keep it back, it is only for {series(mark.readers)}."
    if names and players.mark("heading", mark.label):
        return f"To give it to one player, mark it “For {names[0]}”, or a note “for: {names[0]}”."
    return ""


def every_label(sources: Sources) -> list[Doubt]:
    """All that an answer can change: open, answered or sure."""
    answers = sources.settings.marks
    marks = _gathered(found_marks(sources), answers)
    known = {flatten(each.id) for each in marks}
    unused = (id.partition(" ") for id in answers.hide if flatten(id) not in known)
    marks += [
        Doubt(Mark(form, label, False, recurs=True), [], HIDDEN)
        for form, _, label in unused
        if form in FORMS and form != PROPERTY
    ]
    return _in_order([*_merged(marks, _transcript), *_properties(sources)])


def _in_order(doubts: list[Doubt]) -> list[Doubt]:
    return sorted(doubts, key=lambda d: (d.form == PROPERTY, d.mark.sure, -len(d.places), d.id))


def _answer(file: str, mark: Mark, answers: Answers) -> str:
    if not answers.standing([mark], file):
        return PUBLIC
    return HIDDEN if mark.sure or answers.is_hidden(mark.id) else ""


def _gathered(found: Iterable[tuple[str, Mark]], answers: Answers) -> list[Doubt]:
    by_id: dict[str, list[Doubt]] = {}
    for file, mark in found:
        doubt = Doubt(mark, [Place(file, mark.line)], _answer(file, mark, answers))
        by_id.setdefault(flatten(mark.id), []).append(doubt)
    return [_as_one(same[0].mark, same)._replace(parts=()) for same in by_id.values()]


def _as_one(mark: Mark, parts: list[Doubt]) -> Doubt:
    places = list(dict.fromkeys(place for each in parts for place in each.places))
    mark = mark._replace(looks_public=all(each.looks_public for each in parts))
    is_agreed = len({each.answer for each in parts}) == 1
    return Doubt(mark, places, parts[0].answer * is_agreed, tuple(parts))


def _together(doubts: list[Doubt]) -> list[Doubt]:
    return _merged(_merged(doubts, _many_of_a_form), _one_name)


# Doubts with the same key, if there are more than the number, are one question with that mark.
Merger = Callable[[Doubt], tuple[Hashable, int, Mark] | None]


def _merged(doubts: list[Doubt], merger: Merger) -> list[Doubt]:
    groups: dict[Hashable, list[Doubt]] = {}
    for doubt in doubts:
        groups.setdefault((merger(doubt) or [doubt.id])[0], []).append(doubt)
    merged = []
    for group in groups.values():
        group.sort(key=lambda each: ((*NAMES, each.form).index(each.form), each.id))
        way = merger(group[0])
        merged += [_as_one(way[2], group)] if way and len(group) > way[1] else group
    return merged


def _many_of_a_form(doubt: Doubt) -> tuple[Hashable, int, Mark] | None:
    label = TOGETHER.get(doubt.form)
    return (doubt.form, FEW, Mark(doubt.form, label, False)) if label else None


def _one_name(doubt: Doubt) -> tuple[Hashable, int, Mark] | None:
    name = tuple(words_in(doubt.label.lower())), *filter(str.isdigit, doubt.label)
    return (name, 1, doubt.mark) if doubt.form in NAMES else None


def _transcript(doubt: Doubt) -> tuple[Hashable, int, Mark] | None:
    """A note may have one sure label on line after line."""
    mark, files = doubt.mark, {place.file for place in doubt.places}
    if not (mark.sure and mark.lasts and mark.words and len(files) == 1):
        return None
    whole = mark._replace(words=f"{mark.label}, throughout {min(files)}")
    return whole.id, FEW, whole


def _properties(sources: Sources) -> Iterator[Doubt]:
    wiki = sources.wiki
    public = [
        (file, sources.read[file].findings)
        for file in dict.fromkeys([*wiki.pages, *sources.texts.readers])
        if file in sources.read
    ]
    # A session's page shows its number and its dates whatever the answer.
    sessions = {each.page.file for each in sessions_of(sources)}
    places = [
        (key, Place(file, line))
        for file, findings in public
        for key, line in findings.keys
        if not (file in sessions and key_form(key).replace("_", "") in STORY_KEYS)
    ]
    asked = [(*e, file) for file, survey in sources.survey.pages.items() for e in survey.keys_asked]
    displayed = {key_form(key) for _, findings in public for key in findings.displayed}
    displayed |= {key_form(key) for key, _, _ in asked}
    # A query needs its keys listed even if no public note has them yet.
    known = {key_form(key) for key, _ in places}
    for key, is_sure, file in asked:
        if is_sure and key_form(key) not in known:
            known.add(key_form(key))
            places.append((key, Place(file, wiki.access.line_of(file, key))))
    found: dict[str, Doubt] = {}
    for key, place in places:
        name = key_form(key)
        if name not in found and name not in NO_PROPERTIES:
            is_marking = sources.labels.judge("key", key) or sources.labels.is_about_showing(key)
            mark = Mark(PROPERTY, key, False, looks_public=name in displayed and not is_marking)
            is_listed = name in sources.campaign.vault.listed
            answer = PUBLIC if is_listed else HIDDEN * sources.settings.marks.is_hidden(mark.id)
            found[name] = Doubt(mark, [], answer)
        if name in found:
            found[name].places.append(place)
    return iter(found.values())
