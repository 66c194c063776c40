"""Every mark in a campaign that an answer could change, each with its file."""

from collections.abc import Iterator

from zidara_journal.edition.sources import Sources
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.plain import marks_in_words
from zidara_journal.media import is_media
from zidara_journal.review.file_doubts import file_doubts, on_public_sheets, wanted_files
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.text.yaml.reader import scalars

Found = Iterator[tuple[str, Mark]]


def found_marks(sources: Sources) -> Found:
    """Every mark that an answer could change. Answered or not. `sources` is the players'."""
    found = (*_in_texts(sources), *_on_media(sources), *beside_the_notes(sources))
    return ((file, mark) for file, mark in found if not mark.is_outright)


def beside_the_notes(sources: Sources) -> Found:
    """Those in the game's words, on saved pins, and on links and pictures."""
    campaign = sources.campaign
    yield from _in_the_game(sources)
    yield from ((campaign.plan.file, mark) for mark in campaign.plan.marks or ())
    for sheet in campaign.roster.by_id(sources.now).values():
        yield from ((sheet.file, mark) for mark in sheet.parts)
    # They are found as the maps are laid out.
    yield from sources.saved_markers.marks if sources.wiki.atlas.maps else ()
    yield from file_doubts(sources)


def _in_texts(sources: Sources) -> Found:
    answers, notes = sources.settings.marks, set(sources.notes)
    entries = (played.entry.file for played in sources.campaign.history)
    for file in dict.fromkeys([*sources.read, *entries]):
        said = sources.said_by(file)
        if said.is_faulty or (file in notes and sources.only_marked and not said.says_publish):
            continue
        whole = sources.marks_on(file)
        standing = answers.standing(whole, file)
        yield from ((file, mark) for mark in _worth_an_answer(whole, standing))
        if not any(mark.is_final or answers.is_hidden(mark.id) for mark in standing):
            yield from ((file, mark) for mark in sources.parts_of(file))


def _worth_an_answer(marks: list[Mark], standing: list[Mark]) -> list[Mark]:
    """While a sure one stands, no other answer would make anything public."""
    if any(mark.is_outright and mark.is_final for mark in standing):
        return []
    return [mark for mark in marks if mark.sure or not (any(each.is_final for each in standing))]


def _on_media(sources: Sources) -> Found:
    """One answer serves a folder's notes and its pictures. Others count only if they are wanted."""
    answers = sources.settings.marks
    media = [file for file in sources.files if is_media(file) and sources.marks_on(file)]
    wanted = [each for each in wanted_files(sources) if each[0]] if media else []
    finders = sources.withheld_index.find, sources.wiki.file_of
    used = {find(target, file) for target, file in wanted for find in finders}
    on_notes = {mark.id for file in sources.notes for mark in sources.marks_on(file) if media}
    for file in media:
        whole = sources.marks_on(file)
        marks = _worth_an_answer(whole, answers.standing(whole, file))
        yield from ((file, mark) for mark in marks if file in used or mark.id in on_notes)


def _in_the_game(sources: Sources) -> Found:
    """In the words of public sheets, of the plan's scenes and of the journal's."""
    campaign, labels = sources.campaign, sources.labels

    def found(value: object, file: str, line: int) -> Found:
        for text in dict.fromkeys(scalars(value)):
            marks = marks_in_words(text, labels, sources.shown_everywhere)
            yield from ((file, mark._replace(line=line)) for mark in marks)

    for value, file, line in on_public_sheets(sources, but="secret"):
        yield from found(value, file, line)
    plan = campaign.plan
    yield from found([plan.plan.title, plan.plan.date], plan.file, 1)
    for scene, typed in zip(plan.plan.scenes, plan.written("scenes"), strict=True):
        yield from () if scene.hidden else found(typed, plan.file, plan.document.line(scene.AT))
    for entry in (played.entry for played in campaign.history):
        scenes = (
            e for e in entry.events if isinstance(e, ScenePlayed) and (e.readers or not e.hidden)
        )
        words = [[e.why, e.world, [change.new for change in e.changes]] for e in scenes]
        words += [[e.seen] for e in entry.events if e.seen]
        yield from found([entry.title, entry.date, words], entry.file, 1)
