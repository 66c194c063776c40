"""The story's pages: its list, each recap and session, the threads and the feed."""

import json
from collections.abc import Iterator
from zlib import crc32

from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.story.episodes import Episode
from zidara_journal.rules.grammar import sentences
from zidara_journal.site.feed import LONG_AGO, times_of
from zidara_journal.site.note_pages import about, paged
from zidara_journal.site.search.summaries import SENTENCE_END, summary
from zidara_journal.theme.renderer import Renderer, from_page, quoted

INDEX = "recaps/index.html"
TITLES = "assets/episodes.js"
FEED_ENTRIES = 30
ON_A_PAGE = 25
EARLIER_ON_THE_HOME_PAGE = 3
MOST_CARDS_UNDER_A_RECAP = 9
Context = dict[str, object]


class StoryPages:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.edition, self.story = renderer, renderer.edition, renderer.the_story
        self.episodes = self.story.episodes

    def lists(self) -> Iterator[tuple[str, Context]]:
        for url, paging in paged(INDEX, self.episodes[::-1], ON_A_PAGE) if self.episodes else ():
            ends = {"first": self.episodes[0], "last": self.episodes[-1]}
            yield url, {"paging": paging, "blurb": self.blurb, "stamp": self.stamp()} | ends

    def episode(self, place: int) -> Context:
        episodes, episode = self.episodes, self.episodes[place]
        context: Context = {
            "episode": episode,
            "section": INDEX,
            "earlier": episodes[place - 1] if place else None,
            "later": episodes[place + 1] if place + 1 < len(episodes) else None,
        }
        if episode.page:
            appearing = self.story.appearing_in(episode.page)
            context |= about(self.renderer, episode.page, episode.url) | {"appearing": appearing}
        if episode.chapter:
            story = self.renderer.story(episode.chapter, from_page(episode.url))
            context["board_url"] = self.board_url(episode.chapter)
            context |= {"chapter": episode.chapter, "story": story, "page": episode.chapter.prose}
        return context | {"summary": self.blurb(episode)}

    def board_url(self, chapter: Chapter) -> str:
        """Blank if the board is small enough to go under the recap."""
        is_large = len(self.edition.board) > MOST_CARDS_UNDER_A_RECAP
        return chapter.url.replace(".html", "_board.html") if is_large else ""

    def home(self) -> Context:
        earlier, last = self.episodes[:-1], self.episodes[-1] if self.episodes else None
        chapter = last.chapter if last else None
        return {
            "last": last,
            "first": earlier[0] if earlier else None,
            "earlier": earlier[: -EARLIER_ON_THE_HOME_PAGE - 1 : -1],
            "story": self.renderer.story(chapter, from_page("")) if chapter else "",
            "blurb": self.blurb,
            "stamp": self.stamp(),
        }

    def stamp(self) -> str:
        """It changes when the story gains an episode, wherever that falls."""
        return f"{crc32(ascii([each.url for each in self.episodes]).encode()):08x}"

    def feed(self) -> Context:
        def absolute(url: str) -> str:
            return self.edition.look.url + quoted(url)

        def html(episode: Episode) -> str:
            if episode.chapter:
                return str(self.renderer.story(episode.chapter, absolute))
            return str(self.renderer.prose(episode.page, absolute))

        times = times_of(self.episodes)
        newest = list(zip(self.episodes, times, strict=True))[: -FEED_ENTRIES - 1 : -1]
        entries = [(each, absolute(each.url), time, html(each)) for each, time in newest]
        return {"entries": entries, "updated": max(times, default=LONG_AGO)}

    def titles(self) -> bytes:
        """What the reader's browser picks the unread from."""
        moved = self.renderer.edition.moved.items()
        episodes = [
            (quoted(e.url), e.label, e.title, *(quoted(old) for old, url in moved if url == e.url))
            for e in self.episodes
        ]
        return f"zidaraStory({json.dumps(episodes)});\n".encode()

    def blurb(self, episode: Episode) -> str:
        """Whole sentences, where those say enough."""
        page = episode.page
        whole = (page.opening or sentences(*self.story.passages(page))) if page else episode.text
        text = summary(whole)
        ends = [each.end() for each in SENTENCE_END.finditer(text)] if text.endswith("…") else []
        ends = [end for end in ends if text.count("“", 0, end) == text.count("”", 0, end)]
        return text[: ends[-1]].strip() if ends and ends[-1] > len(text) / 3 else text
