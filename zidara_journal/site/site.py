"""Every file of the site."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from zidara_journal.audience import TABLE
from zidara_journal.edition import choice_form
from zidara_journal.edition.edition import Edition, Prep
from zidara_journal.edition.story.threads import foremost
from zidara_journal.edition.story.timeline import KINDS, has_timeline, timeline_of
from zidara_journal.handouts.in_the_site import site_handouts
from zidara_journal.media.making import Progress, quietly, with_media
from zidara_journal.problems import Problem
from zidara_journal.records import Kept, reads
from zidara_journal.rules.board import PARTY
from zidara_journal.site import map_pages, share_picture
from zidara_journal.site.facts import tell_of_the_site
from zidara_journal.site.note_pages import about, way_in, wiki_pages
from zidara_journal.site.search.documents import Document, sheet_text, words_in
from zidara_journal.site.search.index import MANIFEST, PIECES, search_files
from zidara_journal.site.search.summaries import summary
from zidara_journal.site.story_pages import INDEX, TITLES, Context, StoryPages
from zidara_journal.theme.charts import charts
from zidara_journal.theme.relations import RECENT, regard_for, relations_map
from zidara_journal.theme.renderer import Files, Renderer
from zidara_journal.wiki.home import main_folder
from zidara_journal.wiki.pages import Page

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
            "has_feed": bool(
                edition.look.url and not (edition.audience.is_gm or edition.look.locked)
            ),
            "picture_of": lambda page: self._picture_of(page),
            "way_in": partial(way_in, self.renderer),
            "has_scenes": any(each.summary for each in edition.pending),
            "has_clocks": edition.has_clocks,
            "has_tags": bool(edition.wiki.tags),
        }
        tell_of_the_site(self.renderer, self.handouts)
        # These record all that they read. The rest are few, and are made every time.
        self._recording = wiki_pages(self.renderer) | self._game_pages()
        others = self.renderer.theme_files | self._other_files()
        # Everything but the images, the attachments and the PDFs. None is made until it is asked for.
        self.files = self._recording | others
        moved = {url: new for url, new in edition.moved.items() if url not in self.files}
        self.files |= {
            url: self._page(url, "moved.html", partial(dict, address=new))
            for url, new in moved.items()
        }

    def pages(self) -> dict[str, bytes]:
        """All of `files`. One whose record hasn't changed since the last build isn't made again."""
        records, chapters = self.edition.wiki.records, self.edition.chapters
        # A title is chosen from those that earlier ones have left, so they are drafted in order.
        titles = Kept(records, "titles", [""], self._titles, list[str])[""]
        for chapter, title in zip(chapters, titles, strict=True):
            chapter.title = title
        recording = {} if self.renderer.theme.is_own else self._recording
        kept = Kept(records, "page", recording, self._recorded, bytes)
        made = {url: kept[url] if url in recording else make() for url, make in self.files.items()}
        records.save()
        return made

    @property
    def furniture(self) -> list[str]:
        """The files that hold nothing of the campaign: our fonts and scripts, and our own styles."""
        own, is_restyled = self.edition.theme_files, bool(self.edition.theme)
        ours = (
            e for e in self.files if e.startswith("assets/") and e not in (*own, TITLES, MANIFEST)
        )
        return [
            e for e in ours if not e.startswith(PIECES) and not (is_restyled and e.endswith(".css"))
        ]

    def _titles(self, _: str) -> list[str]:
        reads("game")
        return [chapter.title for chapter in self.edition.chapters]

    def _recorded(self, url: str) -> bytes:
        reads("frame")
        return self._recording[url]()

    def render(self, progress: Progress = quietly) -> dict[str, bytes | Path]:
        made = with_media(self.pages, self.edition.survey.assets(), progress)
        if drawn := [each for each in self.handouts.values() if each.pdf]:
            from zidara_journal.handouts.pdf.printer import Printer
            from zidara_journal.handouts.pdf.workers import lazy_workers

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
            (edition.game.party.title(), "party.html", self.has_game and PARTY in edition.board),
            ("World", "world.html", self.has_game),
            ("Timeline", "timeline.html", has_timeline(edition)),
            ("Map", map_pages.NOW, edition.wiki.atlas.pinned),
            ("Relations", "relations.html", self.has_game),
            ("Wiki", main_folder(edition.wiki).url, edition.wiki.notes),
            ("Handouts", "downloads.html", self.handouts),
            ("Rules", "rules.html", self.has_game),
            ("Prep", "prep.html", edition.prep),
        ]
        return [
            (
                label,
                url,
                "notes/" if label == "Wiki" else url.removesuffix(".html").removesuffix("index"),
            )
            for label, url, wanted in entries
            if wanted
        ]

    def _page(
        self, url: str, template: str, context: Callable[[], Context] = dict
    ) -> Callable[[], bytes]:
        return lambda: self.renderer.render(f"site/{template}", url, **context())

    def _game_pages(self) -> Files:
        """Each reads the game or, if it quotes or lists the sessions too, the story."""
        edition, files = self.edition, Files()

        def add(fact: str, url: str, make: Callable[[], bytes]) -> None:
            def made() -> bytes:
                reads(fact)
                return make()

            files[url] = made

        def page(fact: str, url: str, template: str, context: Callable[[], Context] = dict) -> None:
            add(fact, url, self._page(url, template, context))

        if self.has_game:
            page("game", "downloads.html", "downloads.html", lambda: {"chapters": edition.chapters})
            page("game", "rules.html", "rules.html")
            page("game", "threads.html", "threads.html", self._ahead)
            page(
                "game",
                "factions/index.html",
                "board.html",
                lambda: {"clocks": edition.world_clocks},
            )
            page("game", "world.html", "world.html", lambda: {"changes": edition.world_changes})
            page("game", "relations.html", "relations.html", self._relations)
        for id, profile in edition.profiles.items():
            page("story", profile.url, "side.html", partial(self._side, id))
            if whole := self._history_url(id):
                page("story", whole, "history.html", partial(self._history, id))
        for place, episode in enumerate(self.story.episodes):
            # A session's page takes the place of its note's.
            fact, template = (
                ("game", "recap.html") if episode.chapter else ("story", "session.html")
            )
            page(fact, episode.url, template, partial(self.story.episode, place))
        for chapter in edition.chapters:
            handout = self.handouts[f"recap-{chapter.number}"]
            add("story", handout.page, handout.html)
            if url := self.story.board_url(chapter):
                page("game", url, "board_then.html", partial(dict, chapter=chapter, section=INDEX))
        for url, context in self.story.lists():
            page("story", url, "recaps.html", context.copy)
        if edition.choice_form:
            page("game", choice_form.PAGE, "choose.html", self._ahead)
        if edition.prep:
            page("game", "prep.html", "prep.html", partial(self._prep, edition.prep))
        for url, make in map_pages.map_pages(self.renderer).items():
            add("game", url, make)
        return files

    def _other_files(self) -> Files:
        edition, render = self.edition, self.renderer.render
        files: Files = {
            "index.html": self._page("index.html", "home.html", self._home),
            "404.html": self._page("404.html", "404.html"),
        }
        if edition.has_clocks:
            files["assets/clocks.css"] = partial(render, "assets/clocks.css", "")
        if has_timeline(edition):
            files["timeline.html"] = self._page("timeline.html", "timeline.html", self._timeline)
        if edition.choice_form:
            for name in ("assets/choose.css", "assets/choose.js"):
                files[name] = partial(render, name, name)
        if self.renderer.context["has_feed"]:
            files["feed.xml"] = self._page("feed.xml", "feed.xml", self.story.feed)
            if not edition.look.cover:
                title, accent = edition.look.title, self.renderer.context["accent"]
                files[share_picture.URL] = partial(
                    share_picture.title_card, title, accent, edition.cache
                )
        if self.story.episodes:
            files["assets/reading.js"] = partial(render, "assets/reading.js", "")
            files[TITLES] = self.story.titles
        if edition.audience != TABLE:
            files[".gitignore"] = lambda: b"*\n"
        handouts = (each for each in self.handouts.values() if each.page not in self._recording)
        return (
            files
            | search_files(edition, self._reference)
            | {each.page: each.html for each in handouts}
        )

    def _reference(self) -> Iterator[Document]:
        """For search: the sections that aren't made from notes. The rules are found by their words."""
        for label, url, _ in self._menu():
            if url not in ("threads.html", "party.html") and not url.startswith("notes/"):
                yield Document(
                    url, label, "", words_in(self.files[url]()) if label == "Rules" else ""
                )

    def _prep(self, prep: Prep) -> Context:
        reads("known")
        edition = self.edition
        shown = {"outlook": edition.outlook, "clocks": edition.world_clocks}
        return {"prep": prep, "known": prep.by_player(), **shown}

    def _timeline(self) -> Context:
        return {"moments": timeline_of(self.edition), "kinds": KINDS, "dates": self.edition.dates}

    def _relations(self) -> Context:
        return {"map": relations_map(self.edition), "recent": RECENT}

    def _picture_of(self, page: Page | None) -> str:
        """The address of the picture that goes with a shared link."""
        pictures = page and self.renderer.the_story.portrait(page), self.edition.look.cover
        return next((each.url for each in pictures if each), share_picture.URL)

    def _ahead(self) -> Context:
        edition = self.edition
        announced = edition.prep.announced if edition.prep else True
        return {"threads": edition.threads, "outlook": edition.outlook if announced else None}

    def _home(self) -> Context:
        edition = self.edition
        context = {
            "pending": [told for told in edition.pending if told.summary],
            "changes": edition.latest_changes(3),
            "foremost": foremost(edition.threads, 4),
        }
        return self.story.home() | self._ahead() | context

    def _side(self, id: str) -> Context:
        edition = self.edition
        sheet, profile = edition.board[id], edition.profiles[id]
        history, whole = self.renderer.the_story.history_of_side(id), self._history_url(id)
        recent = list(islice(history, RECENT_HISTORY) if whole else history)
        known = edition.prep.known() if edition.prep else []
        return about(self.renderer, profile.prose, profile.url) | {
            "sheet": sheet,
            "notes": self.renderer.the_story.notes_on(sheet),
            "charts": charts(edition, id),
            "history": recent,
            "whole_history": whole if next(history, None) else "",
            "changes": edition.latest_changes(RECENT_HISTORY + 1, id),
            "threads": [each for each in edition.threads if each.side == id and not each.track],
            "known": [e for e in known if e.url == profile.url and not e.file],
            "regard": regard_for(edition, id),
            "summary": summary(sheet_text(edition, sheet)),
        }

    def _history_url(self, id: str) -> str:
        """Blank while the story is short. No slug holds an underscore, so the name is free."""
        is_long = len(self.story.episodes) > 1.5 * RECENT_HISTORY
        return self.edition.profiles[id].url.replace(".html", "_history.html") if is_long else ""

    def _history(self, id: str) -> Context:
        history = list(self.renderer.the_story.history_of_side(id))
        return {"sheet": self.edition.board[id], "history": history}
