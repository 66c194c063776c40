"""Every file of the site."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from zidara_journal.edition import choice_form
from zidara_journal.edition.edition import Edition
from zidara_journal.edition.story.threads import foremost
from zidara_journal.edition.wiki.pages import Page
from zidara_journal.problems import Problem
from zidara_journal.publish import map_pages, share_picture
from zidara_journal.publish.charts import charts
from zidara_journal.publish.handouts.in_the_site import site_handouts
from zidara_journal.publish.kept_pages import render_changed
from zidara_journal.publish.media_files import Progress, quietly, with_media
from zidara_journal.publish.note_pages import about, lists_of_notes, plain_pages, way_in
from zidara_journal.publish.relations import RECENT, regard_for, relations_map
from zidara_journal.publish.renderer import Files, Renderer
from zidara_journal.publish.search.documents import sheet_text
from zidara_journal.publish.search.index import search_files
from zidara_journal.publish.search.summaries import summary
from zidara_journal.publish.story_pages import INDEX, TITLES, StoryPages
from zidara_journal.rules.board import PARTY

# The rest of a long history has a page of its own.
RECENT_HISTORY = 8


class Site:
    def __init__(self, edition: Edition, pdf: bool = False) -> None:
        self.edition, self.renderer = edition, Renderer(edition)
        self.story = StoryPages(self.renderer)
        self.handouts = site_handouts(self.renderer, pdf)
        self.warnings: list[Problem] = []
        # A folder of notes with no factions yet is only a wiki.
        self.has_game = bool(edition.board.keys() - {PARTY} or edition.chapters or edition.pending)
        self.renderer.context |= {
            "menu": self._menu(),
            "handouts": self.handouts,
            "choice_form": edition.choice_form,
            "has_feed": bool(edition.look.url and not edition.gm),
            "picture_of": lambda page: self._picture_of(page),
            "figure_of": lambda page: self.story.figure(page),
            "way_in": partial(way_in, self.renderer),
            "has_scenes": any(each.summary for each in edition.pending),
            "has_tags": bool(edition.wiki.tags),
        }
        self._notes = plain_pages(self.renderer)
        self.files = self._files()

    def pages(self) -> dict[str, bytes]:
        """Everything but the images, the attachments and the PDFs."""
        # A title is chosen from those that earlier ones have left, so they are drafted in order.
        made = {TITLES: self.files[TITLES]()} if TITLES in self.files else {}
        made |= render_changed(self.renderer, (note() for note in self._notes.values()))
        rest = (path for path in self.files if path not in made and path not in self.renderer.media)
        return made | {path: self.files[path]() for path in rest}

    def render(self, progress: Progress = quietly) -> dict[str, bytes | Path]:
        assets = list(dict.fromkeys(self.renderer.media.values()))
        made = with_media(self.pages, assets, self.edition.cache, progress)
        if drawn := [each for each in self.handouts.values() if each.pdf]:
            from zidara_journal.publish.pdf.printer import Printer
            from zidara_journal.publish.pdf.workers import lazy_workers

            with lazy_workers() as workers:
                pdfs, warnings = Printer(self.renderer, workers, progress).print(drawn)
            made |= pdfs
            self.warnings += warnings
        return made

    def _menu(self) -> list[tuple[str, str, str]]:
        """Each section's name, its page, and how its other pages' addresses start."""
        edition = self.edition
        entries = [
            ("Story", INDEX, self.story.episodes),
            ("Threads", "threads.html", self.has_game),
            ("Factions", "factions/index.html", self.has_game),
            (edition.game.party.title(), "party.html", PARTY in edition.board),
            ("World", "world.html", self.has_game),
            ("Map", map_pages.NOW, edition.wiki.atlas.pinned),
            ("Relations", "relations.html", self.has_game),
            ("Wiki", "notes/index.html", edition.wiki.notes),
            ("Handouts", "downloads.html", self.handouts),
            ("Rules", "rules.html", self.has_game),
            ("Prep", "prep.html", edition.prep),
        ]
        return [
            (label, url, url.removesuffix(".html").removesuffix("index"))
            for label, url, wanted in entries
            if wanted
        ]

    def _files(self) -> Files:
        edition, files = self.edition, self.renderer.shared_files | lists_of_notes(self.renderer)
        files |= {url: partial(self._note, url) for url in self._notes}

        def page(url: str, template: str, context: Callable[[], dict[str, object]] = dict) -> None:
            # A session's page takes the place of its note's.
            self._notes.pop(url, None)
            files[url] = lambda: self.renderer.render(f"site/{template}", url, **context())

        page("index.html", "home.html", self._home)
        page("404.html", "404.html")
        if self.has_game:
            page("downloads.html", "downloads.html", lambda: {"chapters": edition.chapters})
            page("rules.html", "rules.html")
            page("threads.html", "threads.html", self._ahead)
            page("factions/index.html", "board.html")
            page("world.html", "world.html", lambda: {"changes": edition.world_changes})
            # Links to map.html find the relations, unless the campaign has a map to take its place.
            for url in ("relations.html", map_pages.NOW):
                page(url, "map.html", lambda: {"map": relations_map(edition), "recent": RECENT})
        files |= map_pages.map_pages(self.renderer)
        for id, profile in edition.profiles.items():
            page(profile.url, "side.html", partial(self._side, id))
            if whole := self._history_url(id):
                page(whole, "history.html", partial(self._history, id))
        for place, episode in enumerate(self.story.episodes):
            template = "recap.html" if episode.chapter else "session.html"
            page(episode.url, template, partial(self.story.episode, place))
        for chapter in edition.chapters:
            if url := self.story.board_url(chapter):
                page(url, "board_then.html", partial(dict, chapter=chapter, section=INDEX))
        for url, context in self.story.lists():
            page(url, "recaps.html", context.copy)
        if edition.choice_form:
            page(choice_form.PAGE, "choose.html", self._ahead)
            for name in ("assets/choose.css", "assets/choose.js"):
                files[name] = partial(self.renderer.render, name, name)
        if edition.prep:
            page(
                "prep.html", "prep.html", lambda: {"prep": edition.prep, "outlook": edition.outlook}
            )
        if self.renderer.context["has_feed"]:
            page("feed.xml", "feed.xml", self.story.feed)
            if not edition.look.cover:
                title, accent = edition.look.title, self.renderer.context["accent"]
                files[share_picture.URL] = partial(
                    share_picture.title_card, title, accent, edition.cache
                )
        if self.story.episodes:
            files["assets/reading.js"] = partial(self.renderer.render, "assets/reading.js", "")
            files[TITLES] = self.story.titles
        for url in [url for url in edition.moved if url not in files]:
            page(url, "moved.html", partial(dict, address=edition.moved[url]))
        if edition.gm:
            files[".gitignore"] = lambda: b"*\n"
        files |= search_files(edition)
        return files | {each.page: each.html for each in self.handouts.values()}

    def _note(self, url: str) -> bytes:
        return self._notes[url]().render(self.renderer)

    def _picture_of(self, page: Page | None) -> str:
        """The address of the picture that goes with a shared link."""
        pictures = page and self.renderer.the_story.portrait(page), self.edition.look.cover
        return next((each.url for each in pictures if each), share_picture.URL)

    def _ahead(self) -> dict[str, object]:
        edition = self.edition
        announced = edition.prep.announced if edition.prep else True
        return {"threads": edition.threads, "outlook": edition.outlook if announced else None}

    def _home(self) -> dict[str, object]:
        edition = self.edition
        context = {
            "pending": [told for told in edition.pending if told.summary],
            "changes": edition.latest_changes(3),
            "foremost": foremost(edition.threads, 4),
        }
        return self.story.home() | self._ahead() | context

    def _side(self, id: str) -> dict[str, object]:
        edition = self.edition
        sheet, profile = edition.board[id], edition.profiles[id]
        history, whole = self.renderer.the_story.history_of_side(id), self._history_url(id)
        recent = list(islice(history, RECENT_HISTORY) if whole else history)
        return about(self.renderer, profile.prose, profile.url) | {
            "sheet": sheet,
            "notes": self.renderer.the_story.notes_on(sheet),
            "charts": charts(edition, id),
            "history": recent,
            "whole_history": whole if next(history, None) else "",
            "changes": edition.latest_changes(RECENT_HISTORY + 1, id),
            "threads": [each for each in edition.threads if each.side == id and not each.track],
            "regard": regard_for(edition, id),
            "summary": summary(sheet_text(edition, sheet)),
        }

    def _history_url(self, id: str) -> str:
        """Blank while the story is short. No slug holds an underscore, so the name is free."""
        is_long = len(self.story.episodes) > 1.5 * RECENT_HISTORY
        return self.edition.profiles[id].url.replace(".html", "_history.html") if is_long else ""

    def _history(self, id: str) -> dict[str, object]:
        history = list(self.renderer.the_story.history_of_side(id))
        return {"sheet": self.edition.board[id], "history": history}
