"""The questions for the GM: doubtful marks, and properties that players aren't shown yet."""

from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.campaign.folder import is_note
from zidara_journal.edition.file_doubts import file_doubts, on_public_sheets, wanted_files
from zidara_journal.edition.media import is_media
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.sessions import sessions_of
from zidara_journal.marks.answers import (
    ASIDE_FORM,
    DRAWING_FORM,
    LINK_FORM,
    STYLE_FORM,
    WORDS_FORM,
)
from zidara_journal.marks.labels import Mark
from zidara_journal.marks.plain import doubts_in_words
from zidara_journal.notes.note import STORY_KEYS
from zidara_journal.problems import CampaignError
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.text.files import read_text, split_front
from zidara_journal.text.names import flatten, key_form
from zidara_journal.text.yaml.reader import scalars

PROPERTY = "property"
# We read these keys ourselves, or they are a tool's and say nothing of the world.
NO_PROPERTIES = frozenset(
    {"title", "aliases", "alias", "tags", "tag", "publish", "published", "dg_publish", "public"}
    | {"visibility", "draft", "hidden", "cssclass", "cssclasses", "permalink", "dg_home"}
)
# What a yes would publish, for each form of doubt.
PUBLISHES = {
    "key": "the whole of each note that has “{}”, and of later ones too",
    "tag": "the whole of each note that has the tag “{}”",
    "title": "the whole note that is titled “{}”",
    "file": "the file that is named “{}”",
    "folder": "what is now in the folder “{}”",
    "copy": "“{}”, which is named like a copy of something that may be hidden",
    "ignored": "the files that Quartz leaves out as “{}”",
    "heading": "the section under the heading “{}”",
    "line": "the line that opens with “{}”, and the text that belongs to it",
    "phrase": "the rest of the paragraph, from “{}” on",
    "bracket": "the words that “{}” marks, in its brackets or before it",
    "after": "the text that comes after the part marked “{}”; that part stays hidden",
    "notice": "everything from “{}” to the end of its note",
    "marker": "the text from the marker “{}” to its closer",
    "callout": "the callout “{}”",
    "column": "each table's column “{}”, in later notes too",
    "row": "the table's row or cell that is marked “{}”",
    "block": "the text that is wrapped as “{}”",
    "pin": "the pin that is marked “{}” on a map",
    "code": "the lines of code from “{}” on",
    STYLE_FORM: "the text that is styled to be {}, in plain sight",
    ASIDE_FORM: "the words “{}”",
    LINK_FORM: "the name “{}” in properties, sheets and scenes. No note has it, but a hidden one "
    "may have had it before it was deleted or renamed",
    DRAWING_FORM: "the whole picture, with its layer or label “{}” in plain sight",
    WORDS_FORM: "these very words, wherever a sheet or a scene has them",
    PROPERTY: "the value of “{}” on every public note",
}
ALL_OF = {
    LINK_FORM: "the names “{}” in properties, sheets and scenes. No notes have them, but hidden "
    "ones may have had them before they were deleted or renamed"
}
# A vault may have hundreds of these, so more than a few are one question, with this label.
TOGETHER = {
    LINK_FORM: "to missing notes",
    ASIDE_FORM: "in notes",
}
FEW = 3
CONTEXT_LINES, CONTEXT_WIDTH = 3, 160


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Doubt(NamedTuple):
    """Every place with the same label in the same form. One answer settles them all."""

    form: str
    label: str
    places: list[Place]
    looks_public: bool
    # The questions that it stands for, if it is several in one. Answers are kept for each.
    parts: "tuple[Doubt, ...]" = ()

    @property
    def id(self) -> str:
        return f"{self.form} {self.label}"

    @property
    def publishes(self) -> str:
        """What a yes would give players, to follow the words “A yes publishes”."""
        labels = "”, “".join(each.label for each in self.parts)
        said = PUBLISHES.get(self.form, "what “{}” marks")
        return (ALL_OF.get(self.form, said) if labels else said).format(labels or self.label)

    @property
    def suggested(self) -> str:
        return "public" if self.looks_public else "hidden"


def doubts_of(sources: Sources, answered: bool = False) -> list[Doubt]:
    """The open questions, or with `answered`, the settled ones too. `sources` is the players'."""
    answers, found = sources.settings.marks, dict[str, Doubt]()
    for file, mark in (*_doubtful(sources), *doubtful_words(sources), *file_doubts(sources)):
        if answered or (answers.standing([mark], file) and not answers.is_hidden(mark.id)):
            doubt = found.setdefault(flatten(mark.id), Doubt(mark.form, mark.label, [], True))
            doubt.places.append(Place(file, mark.line))
            if not mark.looks_public:
                found[flatten(mark.id)] = doubt._replace(looks_public=False)
    listed = set() if answered else set(map(key_form, sources.settings.properties))
    properties = [
        doubt
        for doubt in _properties(sources)
        if key_form(doubt.label) not in listed and (answered or not answers.is_hidden(doubt.id))
    ]
    marks = [each._replace(places=list(dict.fromkeys(each.places))) for each in found.values()]
    marks = marks if answered else _together(marks)
    return sorted([*marks, *properties], key=lambda d: (d.form == PROPERTY, -len(d.places), d.id))


def _together(doubts: list[Doubt]) -> list[Doubt]:
    for form, label in TOGETHER.items():
        parts = sorted(doubt for doubt in doubts if doubt.form == form)
        if len(parts) > FEW:
            places = sorted({place for each in parts for place in each.places})
            whole = Doubt(form, label, places, False, tuple(parts))
            doubts = [*(doubt for doubt in doubts if doubt.form != form), whole]
    return doubts


def _doubtful(sources: Sources) -> Iterator[tuple[str, Mark]]:
    """Leaves out those that no answer would make public."""
    asked, answers = set[str](), sources.settings.marks
    notes = set(filter(is_note, sources.files))
    for file, (_, findings) in sources.read.items():
        whole = sources.marks.get(file, [])
        unpublished = file in notes and sources.only_marked and not findings.says_publish
        if unpublished or findings.faults or any(mark.sure for mark in whole):
            continue
        names = {flatten(mark.label) for mark in whole if mark.form == "file"}
        is_settled = any(answers.is_hidden(mark.id) for mark in answers.standing(whole, file))
        for mark in (*whole, *(() if is_settled else findings.parts)):
            is_its_name = mark.form in ("title", "heading") and flatten(mark.label) in names
            if not (mark.sure or is_its_name):
                asked.add(mark.id)
                yield file, mark
    yield from ((file, mark) for file, mark in sources.wiki.atlas.marks if not mark.sure)
    for played in (
        each for each in sources.campaign.history if each.entry.file not in sources.read
    ):
        file = played.entry.file
        yield from ((file, mark) for mark in sources.marks[file] if not mark.sure)
    media = [f for f in sources.files if f not in notes and sources.marks.get(f)]
    used = _wanted_media(sources) if media else set()
    for file in (file for file in media if not any(mark.sure for mark in sources.marks[file])):
        yield from ((file, m) for m in sources.marks[file] if m.id in asked or file in used)


def doubtful_words(sources: Sources) -> Iterator[tuple[str, Mark]]:
    """Those in the words of public sheets, of the plan's scenes and of the journal's."""
    campaign = sources.campaign

    def found(value: object, file: str, line: int) -> Iterator[tuple[str, Mark]]:
        for text in filter(sources.labels.may_be_in, scalars(value)):
            yield from (
                (file, m._replace(line=line)) for m in doubts_in_words(text, sources.labels)
            )

    for value, file, line in on_public_sheets(sources, but="secret"):
        yield from found(value, file, line)
    plan = campaign.plan
    for scene in (scene for scene in plan.plan.scenes if not scene.hidden):
        yield from found([scene.why, scene.world], plan.file, plan.document.line(scene.AT))
    for entry in (played.entry for played in campaign.history):
        scenes = (
            each for each in entry.events if isinstance(each, ScenePlayed) and not each.hidden
        )
        yield from found([[each.why, each.world] for each in scenes], entry.file, 1)


def _wanted_media(sources: Sources) -> set[str | None]:
    """The withheld files that public pages and sheets ask for."""
    wanted = wanted_files(sources)
    return {sources.withheld_index.find(target, file) for target, file in wanted if target}


def _properties(sources: Sources) -> Iterator[Doubt]:
    wiki = sources.wiki
    public = [
        (p.file, sources.read[p.file].findings)
        for p in wiki.pages.values()
        if p.file in sources.read
    ]
    # A session's page shows its number and its dates whatever the answer.
    sessions = {each.page.file for each in sessions_of(sources)}
    places = [
        (key, Place(file, line))
        for file, findings in public
        for key, line in findings.keys
        if not (file in sessions and key_form(key).replace("_", "") in STORY_KEYS)
    ]
    asked = [
        (*e, file) for file, page in wiki.pages.items() for e in wiki.answers.keys_asked_on(page)
    ]
    displayed = {key_form(key) for _, findings in public for key in findings.displayed}
    displayed |= {key_form(key) for key, _, _ in asked}
    # A query needs its keys listed even if no public note has them yet.
    known = {key_form(key) for key, _ in places}
    for key, is_sure, file in asked:
        if is_sure and key_form(key) not in known:
            known.add(key_form(key))
            places.append((key, Place(file, wiki.line_of(file, key))))
    found: dict[str, Doubt] = {}
    for key, place in places:
        name = key_form(key)
        if name not in found and name not in NO_PROPERTIES:
            is_wanted = name in displayed and not sources.labels.judge("key", key)
            found[name] = Doubt(PROPERTY, key, [], is_wanted)
        if name in found:
            found[name].places.append(place)
    return iter(found.values())


def context_of(sources: Sources, place: Place) -> list[str]:
    """The first lines of text from that place on."""
    try:
        is_text = place.file in sources.read or (place.line > 1 and not is_media(place.file))
        text = read_text(sources.campaign.root, place.file) if is_text else ""
        # A mark in a file's name or its place is about all of its text.
        first = split_front(text, place.file).body_line if place.line == 1 else place.line
    except CampaignError:
        return []
    said = [line.strip() for line in text.split("\n")[first - 1 :] if line.strip("->` \t")]
    return [
        line if len(line) <= CONTEXT_WIDTH else f"{line[:CONTEXT_WIDTH]}…"
        for line in said[:CONTEXT_LINES]
    ]


def example_of(sources: Sources, doubt: Doubt) -> str:
    """One of a property's values, as it is typed."""
    first, *more = context_of(sources, doubt.places[0]) or [doubt.label]
    return (f"{first} {more[0].lstrip('- ')}" if first.endswith(":") and more else first)[:70]
