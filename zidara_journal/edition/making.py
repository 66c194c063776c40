"""Making an edition: the one step from all that the GM has to what an audience gets."""

from collections.abc import Sequence
from functools import cache

from zidara_journal.campaign.moved_notes import read_moved
from zidara_journal.campaign.obsidian import home_pages
from zidara_journal.campaign.settings import FILE as SETTINGS_FILE
from zidara_journal.edition.chapters import chapters_of
from zidara_journal.edition.edition import Edition, Game, Look, Prep, Profile
from zidara_journal.edition.gm_marks import marked_threads
from zidara_journal.edition.own_theme import own_theme
from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.order import placed
from zidara_journal.edition.story.sessions import sessions_of
from zidara_journal.edition.story.threads import clock_histories, hearing, owed_in, threads_on
from zidara_journal.edition.story.typed_names import notes_named, typed_names
from zidara_journal.records import digest_of
from zidara_journal.rules.board import Board, Side, evolve, place_of
from zidara_journal.rules.turn import Step, Turn
from zidara_journal.rules.views.display import MOST_RUNGS, Outlook, Sheet, Thread
from zidara_journal.text.names import mentions
from zidara_journal.wiki.note_names import NoteNames


def make_edition(
    sources: Sources, turn: Turn[Board], outlook: Outlook | None = None, prep: Prep | None = None
) -> Edition:
    campaign, wiki, viewer = sources.campaign, sources.wiki, sources.viewer
    settings, rules, say = campaign.settings, campaign.rules, viewer.say
    board = viewer.view(turn.board, sources.urls)
    opening = viewer.view(campaign.history[0].opening) if campaign.history else board
    theme = own_theme(sources)

    def steps_of(number: int) -> Sequence[Step[Board]]:
        return campaign.history[number - 1].steps if number < turn.number else turn.steps

    table = viewer.players or viewer
    players = sources.audience.gets(table, viewer)
    knowledge = {
        each: (hearing(each, steps_of), clock_histories(each)) for each in (table, players)
    }

    def threads_after(number: int | None) -> list[Thread]:
        then = turn.board
        if number is not None and campaign.history:
            history = campaign.history
            then = history[number - 1].board if number else history[0].opening
        after = turn.number - 1 if number is None else number
        found = {each: threads_on(then, after, each, *past) for each, past in knowledge.items()}
        return marked_threads(found[players], found[table])

    boards = [turn.board, *(each for e in campaign.history for each in (e.opening, e.board))]
    public = {each.id for each in owed_in(turn.board, table)}
    names = cache(lambda: typed_names(sources))
    links = cache(lambda: {each.item: each.link for each in names() if each.item and each.link})
    opened = [wiki.file_of(name, "") or "" for name in home_pages(campaign.root)]
    cover = wiki.image(settings.cover, SETTINGS_FILE)
    words = say(settings.title), say(settings.description)
    return Edition(
        audience=sources.audience,
        look=Look(
            *words,
            settings.url,
            settings.language,
            settings.accent,
            settings.paper,
            cover,
            bool(settings.players),
            settings.locked,
        ),
        game=Game(rules.name, rules.title, rules.round, rules.party, campaign.rule_settings),
        board=board,
        opening=opening,
        chapters=chapters_of(sources, turn),
        sessions=placed(sessions_of(sources), [played.entry for played in campaign.history]),
        world_clocks=viewer.world_clocks(turn.board),
        has_clocks=any(any(viewer.clocks_seen(each)) for each in boards)
        or any(len(e.rungs) > MOST_RUNGS for sheet in board.values() for e in sheet.ladders),
        dates=campaign.dates,
        owed=[
            evolve(each, name=say(each.name), hidden=each.id not in public)
            for each in owed_in(turn.board, viewer)
        ],
        say=say,
        pending=viewer.lines(turn.steps, turn.number),
        outlook=outlook,
        prep=prep,
        profiles={id: _profile(sheet, sources) for id, sheet in board.items()},
        wiki=wiki,
        survey=sources.survey,
        opened_first=next(filter(None, map(wiki.pages.get, opened)), None),
        theme=theme.templates,
        theme_files=theme.files,
        cache=campaign.cache,
        threads_after=threads_after,
        named_notes=lambda: notes_named(names(), NoteNames(wiki)),
        link_in=lambda item: links().get(item, ""),
        game_stamp=lambda: _game_stamp(sources, turn),
        moved={
            url: wiki.pages[file].url
            for url, file in read_moved(campaign.root).items()
            if file in wiki.pages
        },
    )


def _game_stamp(sources: Sources, turn: Turn[Board]) -> bytes:
    campaign = sources.campaign
    entries = [(e.entry.file, e.entry.stamp or repr(e.entry)) for e in campaign.history]
    prose = [page.whole for page in sources.pages if not page.folder and page.url]
    pending = [repr(step.event) for step in turn.steps]
    settings = campaign.settings, campaign.rule_settings, campaign.reckoning
    return digest_of(
        (sources.audience, entries, prose, pending, turn.board, campaign.plan.text, settings)
    )


def _profile(sheet: Sheet, sources: Sources) -> Profile:
    id, wiki = sheet.id, sources.wiki
    side = sources.now.side(id)
    # Colours and pictures chosen for who a faction really is would show through its cover.
    shows = not sheet.masked
    return Profile(
        name=sheet.name,
        hidden=sheet.hidden,
        url=sources.urls[id],
        place=place_of(id),
        colour=side.colour if shows else "",
        emblem=side.emblem if shows else "",
        image=wiki.image(side.image, side.file) if shows and side.file else None,
        prose=next((page for page in sources.side_pages[id] if page.file in wiki.pages), None),
        aliases=_aliases(side, sources),
    )


def _aliases(side: Side, sources: Sources) -> tuple[str, ...]:
    """They are withheld with the sheet's prose. So is one that names something hidden."""
    if (
        not (side.aliases or side.short)
        or sources.side_pages[side.id][0].file not in sources.wiki.pages
    ):
        return ()
    said = tuple(
        sources.say(alias, sources.audience) for alias in filter(None, (*side.aliases, side.short))
    )
    secrets = [item.name for _, item in side.items() if item.hidden]
    for id, [page, *_] in sources.side_pages.items():
        secrets += sources.now.side(id).names() if page.hidden else ()
    return tuple(each for each in said if sources.audience.may_know(not mentions(each, secrets)))
