"""For the GM: everything that only some of the players get."""

import re
from collections.abc import Iterator

from zidara_journal.campaign.folder import is_note
from zidara_journal.edition.chapter import recap_url
from zidara_journal.edition.edition import Known
from zidara_journal.edition.learnt import readers_among
from zidara_journal.edition.sources import Sources
from zidara_journal.marks.answers import only_for
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.plain import marks_in_words
from zidara_journal.rules.board import PARTY, Clock, Side, Told
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.rules.told import reminders_on
from zidara_journal.wiki.pages import Page

DIGEST = re.compile(r"(?<=…) [0-9a-f]{8}$")


def who_knows(sources: Sources) -> list[Known]:
    """`sources` is the GM's."""
    if not sources.settings.players:
        return []
    in_notes = (each for page in sources.pages for each in _on(page, sources))
    told = (_as_known(each, sources) for each in sources.now.told.values())
    return [each for each in (*told, *_in_scenes(sources), *in_notes) if each and each.players]


def _on(page: Page, sources: Sources) -> Iterator[Known]:
    if page.file not in sources.texts.readers and not page.for_whom:
        return
    answers, file = sources.answers, page.file
    whole, shown = sources.marks_on(file), answers.shown_in(file)
    if page.for_whom:
        kind = "A note" if page.folder else "A faction’s sheet"
        known = Known(tuple(only_for(whole, shown)), kind, page.title, "", page.url, file)
        yield known._replace(is_typed=all(e.form == "key" for e in whole if e.readers))
    for mark in answers.standing(sources.parts_of(file), file):
        players, kind = (
            only_for([mark, *whole], shown),
            "A pin" if mark.form in ("pin", "key") else "A passage",
        )
        yield Known(
            tuple(players),
            kind,
            page.title,
            _words_of(mark),
            page.url,
            file,
            mark.line,
            mark.label,
            is_typed=is_note(file),
        )


def _words_of(mark: Mark) -> str:
    """Without its label."""
    words = DIGEST.sub("", mark.words).removesuffix(")" * (mark.form == "bracket"))
    words = " ".join(re.sub(r"</?\w+|!?\[\[|\]\]", " ", words).split()) or mark.label
    label = re.escape(re.sub(r"(?i)^for ", "", mark.label))
    return re.sub(rf"(?i)^\W*(?:for\W+)*{label}\W*", "", words)


def _as_known(told: Told, sources: Sources) -> Known | None:
    """None if everyone has learnt it since, or it is gone."""
    now, say = sources.now, sources.viewer.say
    side: Side = now.side(told.side)
    players = readers_among(told.players, sources.labels.players)
    whose: dict[str, object] = {} if side.id == PARTY else {"faction": side.name}

    def known(kind: str, words: str, **scene: object) -> Known:
        url = sources.urls.get(side.id, "")
        return Known(
            players, kind, say(side.name), say(words), url, scene=whose | scene if scene else None
        )

    if told.secret:
        if any(each.text == told.secret.text for each in side.revealed):
            return None
        is_current = side.secret == told.secret.text
        return known("Its secret", told.secret.text, **{"reveal": ["secret"]} if is_current else {})
    if told.about == side.id:
        return known("The faction itself", "", reveal=["faction"]) if side.concealed else None
    for _, item in side.items():
        if item.id == told.about and item.concealed:
            if isinstance(item, Clock):
                return known("A clock", item.name, clock=item.name, reveal=True)
            return known("Something hidden", item.name, reveal=[item.name])
    for _, item in reminders_on(now):
        if item.id == told.about and not vars(item)["public"]:
            due = {"due": due} if (due := vars(item).get("due")) else {}
            return known("A thread", item.name, remind=item.name, public=True, **due)
    return None


def _in_scenes(sources: Sources) -> Iterator[Known]:
    campaign, say = sources.campaign, sources.viewer.say
    played = [(each.entry.number, each.entry.events) for each in campaign.history]
    for number, events in (*played, (0, [step.event for step in campaign.turn().steps])):
        title = f"{campaign.rules.round} {number}".capitalize() if number else "Just now"
        url = recap_url(number) if number else "index.html"
        for event in (each for each in events if isinstance(each, ScenePlayed)):
            said = " ".join(filter(None, (event.why, event.world)))
            if event.readers and said:
                players = readers_among(event.readers, sources.labels.players)
                yield Known(players, "A scene", title, say(said), url)
            for mark in () if event.hidden else marks_in_words(said, sources.labels, frozenset()):
                yield Known(mark.readers, "Part of a scene", title, _words_of(mark), url)
