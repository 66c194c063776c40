"""Doubts that depend on other files: links to notes that aren't there, and what pictures hide."""

from collections.abc import Iterator
from contextlib import suppress

from zidara_journal.campaign.players import audiences_of
from zidara_journal.edition.sources import Sources
from zidara_journal.marks.mark import LINK_FORM, Mark
from zidara_journal.media import asset_of, is_media
from zidara_journal.media.kinds import KINDS, suffix_of
from zidara_journal.media.marked import marks_in
from zidara_journal.problems import Refusal
from zidara_journal.text.files import line_at
from zidara_journal.text.names import WIKILINK, key_form, last_name
from zidara_journal.text.yaml.reader import scalars


def file_doubts(sources: Sources) -> Iterator[tuple[str, Mark]]:
    """The doubts that depend on other files.

    Each with its file, answered or not. `sources` is the players'.
    """
    for file, survey in sources.survey.pages.items():
        for key, target in survey.unwritten:
            keys = sources.read[file].findings.keys
            line = next((line for name, line in keys if key_form(name) == key), 1)
            yield file, Mark(LINK_FORM, last_name(target), False, line)
    for target, file, line in _in_the_game(sources):
        if not is_media(target) and sources.wiki.leads_nowhere(target, ""):
            yield file, Mark(LINK_FORM, last_name(target), False, line)
    yield from _in_media(sources)


def _in_the_game(sources: Sources) -> Iterator[tuple[str, str, int]]:
    campaign = sources.campaign

    def found(value: object, file: str, line: int) -> Iterator[tuple[str, str, int]]:
        for text in (text for text in scalars(value) if "[" in text):
            for target in sources.wiki.catalogue.targets_in(sources.public(text)):
                yield target, file, line

    for value, file, line in on_public_sheets(sources, but="note"):
        yield from found(value, file, line)
    plan = campaign.plan
    for link in WIKILINK.finditer(plan.text):
        yield from found(link[0], plan.file, line_at(plan.text, link.start()))
    for entry in (played.entry for played in campaign.history):
        for link in WIKILINK.finditer(entry.plan):
            yield from found(link[0], entry.file, sources.wiki.access.line_of(entry.file, link[0]))
        # Such as a face that a sheet had then.
        replaced = [change.old for event in entry.events for change in event.changes if change.old]
        yield from found(replaced, entry.file, 1)


def on_public_sheets(sources: Sources, but: str) -> Iterator[tuple[object, str, int]]:
    """The value of each field but one, with its file and line."""
    for id, sheet in sources.campaign.roster.by_id(sources.now).items():
        if sheet.sheet and id in sources.urls:
            said = set(sheet.sheet.field_names()) - {but}
            for key in (key for key in sheet.front.data if sheet.sheet.field_for(key) in said):
                yield sheet.front.data[key], sheet.file, sheet.front.line((key,))


def wanted_files(sources: Sources) -> Iterator[tuple[str, str]]:
    """Each target that the players' pages and sheets ask for, with the file that asks."""
    wiki = sources.wiki
    for page in wiki.pages.values():
        yield from ((wiki.link(href, page.file).target, page.file) for href in page.note.hrefs)
        yield from ((target, page.file) for _, target in wiki.catalogue.targets_on(page))
    for audience in audiences_of(sources.settings.players):
        own = [file for file, names in sources.texts.readers.items() if audience.player in names]
        for file, read in sources.texts.read_for(audience, dict.fromkeys(own, frozenset())).items():
            yield from ((wiki.link(href, file).target, file) for href in read.note.hrefs)
    yield from ((side.image.strip("![]"), side.file) for side in sources.now.sides().values())
    yield sources.settings.cover.strip("![]"), ""


def _in_media(sources: Sources) -> Iterator[tuple[str, Mark]]:
    media = {
        file
        for file in sources.files
        if KINDS.get(suffix_of(file)) == "video" or suffix_of(file) == ".svg"
    }
    if not media:
        return
    campaign, wiki = sources.campaign, sources.wiki
    used = {wiki.file_of(target, file) for target, file in wanted_files(sources) if target}
    for file in sorted(media.intersection(used)):
        # The page that shows it reports whatever is wrong with it.
        with suppress(Refusal):
            asset = asset_of(campaign.root, file, campaign.cache, report=lambda _: None)
            yield from ((file, mark) for mark in marks_in(asset, sources.labels))
