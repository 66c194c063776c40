"""What the site and the handouts share: the theme, the badges, and links from one page to another."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial
from posixpath import relpath
from typing import Any
from urllib.parse import quote, unquote

from markupsafe import Markup

from zidara_journal.bundled import TEMPLATES
from zidara_journal.edition.chapter import Chapter
from zidara_journal.edition.edition import Edition, Profile
from zidara_journal.edition.holdings import Holdings
from zidara_journal.edition.story.story import Story
from zidara_journal.media import Asset
from zidara_journal.media.kinds import media_type
from zidara_journal.rules.board import PARTY
from zidara_journal.theme import colours
from zidara_journal.theme.emblems import Badge, draw_emblem
from zidara_journal.theme.retouch import link_names, with_addresses
from zidara_journal.theme.templates import Theme
from zidara_journal.wiki.drawing.infobox import Infobox
from zidara_journal.wiki.drawing.page_html import Finished, finished, infobox
from zidara_journal.wiki.drawing.pen import Href, Medium
from zidara_journal.wiki.maps.atlas import Map
from zidara_journal.wiki.pages import Page

# Every file of a site, by its path. None is made until it is asked for.
Files = dict[str, Callable[[], bytes]]
# What site/base.html needs, of all that other pages are given.
FRAME = ("gm", "look", "menu", "has_feed", "has_tags", "has_clocks", "picture_of")


@lru_cache(maxsize=65536)
def quoted(url: str) -> str:
    return quote(url, safe="/#")


class Renderer:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.theme = edition, Theme(edition.theme, edition.audience)
        self.the_story = Story(edition)
        self.badges = {id: self._badge(id, profile) for id, profile in edition.profiles.items()}
        self._link = cache(self._rendered_link)
        self.holdings = Holdings(edition)
        board = edition.board
        self.context: dict[str, Any] = {
            "gm": edition.audience.is_gm,
            "look": edition.look,
            "game": edition.game,
            "badges": self.badges,
            "holdings": self.holdings,
            "board": board,
            "party": board.get(PARTY),
            "factions": [
                sheet for sheet in board.values() if sheet.id != PARTY and not sheet.ended
            ],
            "fallen": [sheet for sheet in board.values() if sheet.ended],
            "latest": edition.chapters[-1] if edition.chapters else None,
            **colours.accents(edition.look.accent),
        }

    def render(self, template: str, url: str, /, **context: Any) -> bytes:
        return self.markup(template, url, **context).encode(errors="replace")

    def in_the_frame(self, template: str, url: str, /, **context: Any) -> bytes:
        """For a page of the wiki. It isn't given the game, so no downtime can change it unseen."""
        # A campaign's own templates are promised the board and more, and are never kept.
        given = self.context if self.theme.is_own else {name: self.context[name] for name in FRAME}
        html = self.theme.render(template, **given | place_of(url) | context)
        return html.encode(errors="replace")

    def markup(self, template: str, url: str, /, **context: Any) -> Markup:
        return Markup(self.theme.render(template, **self.context | place_of(url) | context))

    def links(self, pages: Iterable[Page], url: str) -> Markup:
        """List items that lead to these pages. Each is rendered once, however many pages list it."""
        root = "../" * url.count("/")
        return Markup("".join([self._link(page, root) for page in pages]))

    def _rendered_link(self, page: Page, root: str) -> str:
        return self.theme.render("parts/link.html", page=page, address=root + quoted(page.url))

    def finished(self, page: Page | None, href: Href, paper: str = "") -> Finished:
        """`paper` is for a handout: what goes before each id, to keep it from any other page's."""
        medium = Medium(href, self._part, paper)
        return finished(self.edition.wiki, page, medium) if page else Finished("", [])

    def infobox(self, page: Page | None, href: Href) -> Infobox:
        return infobox(self.edition.wiki, page, Medium(href, self._part)) if page else Infobox()

    def _part(self, template: str, /, **context: object) -> str:
        return self.theme.render(template, **self.context | context)

    def prose(self, page: Page | None, href: Href, paper: str = "") -> Markup:
        return Markup(self.finished(page, href, paper).html)

    def map_on_paper(self, map: Map, href: Href, downtime: int | None = None) -> Markup:
        """Its pins are numbered and listed, in their holders' colours after that downtime, or now."""
        return Markup(
            self._part("parts/map.html", map=map, to=href, paper="map", downtime=downtime)
        )

    def story(self, chapter: Chapter, href: Href, paper: str = "") -> Markup:
        """The recap as the GM wrote it, or else as drafted, with the factions' names linked."""
        if chapter.prose:
            html = self.prose(chapter.prose, href, paper)
            html = Markup('<div class="gm-only">%s</div>') % html if chapter.prose.hidden else html
        else:

            def earlier(number: int) -> str:
                return href(self.edition.chapters[number - 1].url) or ""

            def emblem(side: str) -> str:
                url = self.badges[side].emblem if side in self.badges else ""
                return url and ((from_page("handouts/") if paper else href)(url) or "")

            given = {"recap": chapter.draft, "earlier": earlier, "emblem": emblem}
            html = Markup(self.theme.render("parts/draft.html", paper=paper, **given))
        places = {badge.name: href(badge.url) for id, badge in self.badges.items() if id != PARTY}
        return Markup(
            link_names(str(html), {name: place for name, place in places.items() if place})
        )

    @cached_property
    def theme_files(self) -> Files:
        """Fonts, styles, scripts and emblems."""
        files: Files = {
            f"assets/fonts/{path.name}": path.read_bytes
            for path in sorted((TEMPLATES / "fonts").iterdir())
            if path.suffix != ".ttf"
        }
        for name in (
            "site.css",
            "print.css",
            "site.js",
            "search.js",
            "previews.js",
            "shelves.css",
            "map.css",
            "views.css",
            "map.js",
        ):
            files[f"assets/{name}"] = partial(
                self.render, f"assets/{name}", name, font_type="woff2"
            )
        files["assets/icon.svg"] = partial(
            draw_emblem, self.theme, 0, self.context["accent"], "star"
        )
        for id, profile in self.edition.profiles.items():
            if not profile.image:
                badge = self.badges[id]
                draw = partial(draw_emblem, self.theme, profile.place, badge.colour, profile.emblem)
                files[badge.emblem] = partial(draw, False)
                files[line_drawing(badge.emblem)] = partial(draw, True)
        return files | self.edition.theme_files

    @cached_property
    def shared_files(self) -> Files:
        """Whatever pages and handouts refer to."""
        return self.theme_files | {
            url: partial(asset.load, url) for url, asset in self.media.items()
        }

    @cached_property
    def media(self) -> dict[str, Asset]:
        return {url: asset for asset in self.edition.survey.assets() for url in asset.urls}

    @cached_property
    def files_for_pdfs(self) -> Files:
        """The same addresses, where any version of a picture is the one that prints well."""
        return self.shared_files | {url: asset.for_paper for url, asset in self.media.items()}

    def self_contained(self, html: bytes) -> bytes:
        """A handout's page with its styles, fonts and pictures inside it."""
        return with_addresses(html.decode(), self._as_data).encode()

    def _as_data(self, address: str) -> str:
        if not address.startswith("../"):
            return address
        path = unquote(address.removeprefix("../"))
        made = self.shared_files[path]() if path in self.shared_files else b""
        if path.endswith(".css"):
            fonts = (each for each in self.shared_files if each.startswith("assets/fonts/"))
            for file in (*fonts, *self.edition.theme_files):
                named, data = quote(relpath(file, "assets")), self._as_data(f"../{file}")
                made = made.replace(f'url("{named}")'.encode(), f'url("{data}")'.encode())
        return f"data:{media_type(path)};base64,{b64encode(made).decode()}"

    def _badge(self, id: str, profile: Profile) -> Badge:
        colour = profile.colour or colours.colour_at(profile.place)
        drawn = f"emblems/{profile.url.removesuffix('.html')}.svg"
        emblem = profile.image.urls[0] if profile.image else drawn
        return Badge(profile.name, profile.url, colour, emblem, profile.hidden)


def line_drawing(emblem: str) -> str:
    """The ink-saving form of a generated emblem."""
    return f"{emblem.removesuffix('.svg')}_lines.svg" if emblem.startswith("emblems/") else emblem


def place_of(url: str) -> dict[str, Any]:
    """What a template is told of where its page is."""
    return {"root": "../" * url.count("/"), "url": url, "to": from_page(url)}


def from_page(url: str) -> Href:
    root = "../" * url.count("/")
    return lambda other: root + quoted(other)
