"""Every file of the site."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from zidara_journal.edition import choice_form
from zidara_journal.edition.edition import Chapter, Edition
from zidara_journal.problems import Problem
from zidara_journal.publish.charts import charts
from zidara_journal.publish.handouts import site_handouts
from zidara_journal.publish.media_files import Progress, quietly, with_media
from zidara_journal.publish.note_pages import about, note_pages, paged
from zidara_journal.publish.relations import RECENT, regard_for, relations_map
from zidara_journal.publish.renderer import Files, Renderer, from_page, quoted
from zidara_journal.publish.search.documents import sheet_text, story_text
from zidara_journal.publish.search.index import search_files
from zidara_journal.publish.search.summaries import summary
from zidara_journal.rules.board import PARTY

FEED_ENTRIES = 30
# Atom insists on dates, and entries hold none from our calendar. These only keep the order.
FEED_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)


class Site:
    def __init__(self, edition: Edition, pdf: bool = False) -> None:
        self.edition, self.renderer = edition, Renderer(edition)
        self.handouts = site_handouts(self.renderer, pdf)
        self.warnings: list[Problem] = []
        # A folder of notes with no factions yet is only a wiki.
        self.has_game = bool(edition.board.keys() - {PARTY} or edition.chapters or edition.pending)
        self.renderer.context |= {
            "menu": self._menu(),
            "handouts": self.handouts,
            "choice_form": edition.choice_form,
            "has_feed": bool(edition.look.url and not edition.gm),
            "has_tags": bool(edition.wiki.tags),
        }
        self.files = self._files()

    def pages(self) -> dict[str, bytes]:
        """Everything but the images, the attachments and the PDFs."""
        return {
            path: make() for path, make in self.files.items() if path not in self.renderer.media
        }

    def render(self, progress: Progress = quietly) -> dict[str, bytes | Path]:
        assets = list(dict.fromkeys(self.renderer.media.values()))
        made = with_media(self.pages, assets, self.edition.cache, progress)
        if drawn := [each for each in self.handouts.values() if each.pdf]:
            from zidara_journal.publish.pdf import draw_all

            made |= draw_all(self.renderer, drawn, self.warnings, progress)
        return made

    def _menu(self) -> list[tuple[str, str, str]]:
        """Each section's name, its page, and how its other pages' addresses start."""
        edition = self.edition
        entries = [
            ("Recaps", "recaps/index.html", edition.chapters),
            ("Factions", "factions/index.html", self.has_game),
            (edition.game.party.title(), "party.html", PARTY in edition.board),
            ("World", "world.html", self.has_game),
            ("Map", "map.html", self.has_game),
            ("Wiki", "notes/index.html", edition.wiki.notes),
            ("Prep", "prep.html", edition.prep),
        ]
        return [
            (label, url, url.removesuffix("index.html")) for label, url, wanted in entries if wanted
        ]

    def _files(self) -> Files:
        edition, files = self.edition, self.renderer.shared_files | note_pages(self.renderer)

        def page(url: str, template: str, context: Callable[[], dict[str, Any]] = dict) -> None:
            files[url] = lambda: self.renderer.render(f"site/{template}", url, **context())

        page("index.html", "home.html", self._home)
        page("404.html", "404.html")
        if self.has_game:
            page("downloads.html", "downloads.html")
            page("rules.html", "rules.html")
            page("factions/index.html", "board.html")
            page("world.html", "world.html", lambda: {"changes": edition.world_changes})
            page("map.html", "map.html", lambda: {"map": relations_map(edition), "recent": RECENT})
        for id, profile in edition.profiles.items():
            page(profile.url, "side.html", partial(self._side, id))
        for chapter in edition.chapters:
            page(chapter.url, "recap.html", partial(self._recap, chapter))
        for url, paging in (
            paged("recaps/index.html", edition.chapters[::-1]) if edition.chapters else ()
        ):
            page(url, "recaps.html", partial(dict, paging=paging, blurb=_blurb))
        if edition.choice_form:
            page(choice_form.PAGE, "choose.html")
            for name in ("assets/choose.css", "assets/choose.js"):
                files[name] = partial(self.renderer.render, name, name)
        if edition.prep:
            page(
                "prep.html", "prep.html", lambda: {"prep": edition.prep, "outlook": edition.outlook}
            )
        if self.renderer.context["has_feed"]:
            page("feed.xml", "feed.xml", self._feed)
        if edition.gm:
            files[".gitignore"] = lambda: b"*\n"
        files |= search_files(edition)
        return files | {each.page: each.html for each in self.handouts.values()}

    def _home(self) -> dict[str, Any]:
        edition = self.edition
        tracks = [
            (id, track)
            for id, sheet in edition.board.items()
            if not sheet.ended
            for track in sheet.tracks
        ]
        tracks.sort(key=lambda each: -each[1].filled / len(each[1].steps))
        top = edition.wiki.top
        while len(top.folders) == 1 and not top.pages and not top.own:
            [top] = top.folders.values()
        announced = edition.prep.announced if edition.prep else True
        return {
            "blurb": _blurb,
            "story": self.renderer.story(edition.chapters[-1], from_page(""))
            if edition.chapters
            else "",
            "pending": [told for told in edition.pending if told.summary],
            "outlook": edition.outlook if announced else None,
            "nearest": [(id, track) for id, track in tracks if id != PARTY and track.filled][:3],
            "changes": edition.world_changes[-3:],
            "top": top,
            "shelves": [*top.folders.values(), *top.pages],
        }

    def _side(self, id: str) -> dict[str, Any]:
        edition = self.edition
        sheet, profile = edition.board[id], edition.profiles[id]
        regard = regard_for(edition, id)
        context = {
            "sheet": sheet,
            "charts": charts(edition, id),
            "history": edition.histories[id],
            "regard": regard,
        }
        return (
            about(self.renderer, profile.prose, profile.url)
            | context
            | {"summary": summary(sheet_text(edition, sheet))}
        )

    def _recap(self, chapter: Chapter) -> dict[str, Any]:
        chapters, number = self.edition.chapters, chapter.number
        return {
            "chapter": chapter,
            "story": self.renderer.story(chapter, from_page(chapter.url)),
            "summary": _blurb(chapter),
            "earlier": chapters[number - 2] if number > 1 else None,
            "later": chapters[number] if number < len(chapters) else None,
        }

    def _feed(self) -> dict[str, Any]:
        def absolute(url: str) -> str:
            return self.edition.look.url + quoted(url)

        def dated(number: int) -> str:
            return (FEED_EPOCH + timedelta(days=number)).strftime("%Y-%m-%dT%H:%M:%SZ")

        chapters = self.edition.chapters[: -FEED_ENTRIES - 1 : -1]
        entries = [(each, str(self.renderer.story(each, absolute))) for each in chapters]
        return {"entries": entries, "dated": dated}


def _blurb(chapter: Chapter) -> str:
    return summary(story_text(chapter))
