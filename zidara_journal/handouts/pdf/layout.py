"""Laying out one piece. WeasyPrint is given our files from memory, and can fetch nothing else.

A worker process loads this, so it imports little.
"""

import contextlib
import logging
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from zidara_journal import limits
from zidara_journal.handouts.pdf.fitting import END, anchors_on, fitted, links_on
from zidara_journal.handouts.pdf.loading import load_weasyprint
from zidara_journal.handouts.pdf.pieces import Drawn, Job, NoPdfError

HOME = "https://handouts.invalid/"
STYLESHEET = re.compile(rb'<link rel="stylesheet"[^>]*>')
# The classes of running text, and the tags in it that draw nothing behind or through a space.
RUNNING_TEXT, PLAIN_TAGS = {"prose", "pointer"}, ("a", "em", "strong", "i", "b", "small")


def typesetter_for(first: Job) -> Callable[[Job], Drawn]:
    """WeasyPrint's, or else a browser's. With neither, it raises NoPdfError."""
    try:
        return Typesetter(first).draw
    except NoPdfError:
        from zidara_journal.handouts.pdf.browser import BrowserTypesetter

        return BrowserTypesetter().draw


class Typesetter:
    """Lays out pieces.

    It keeps the styles and their fonts from one job to the next, so all must share them.
    """

    def __init__(self, first: Job) -> None:
        self.weasyprint = weasyprint = load_weasyprint()
        self.fonts = weasyprint.text.fonts.FontConfiguration()
        self.css = weasyprint.CSS(
            string=first.css.decode(),
            base_url=f"{HOME}assets/",
            url_fetcher=self._fetcher(first),
            font_config=self.fonts,
        )

    def draw(self, job: Job) -> Drawn:
        source = STYLESHEET.sub(b"", job.piece.html, count=1).decode()
        html = self.weasyprint.HTML(
            string=source, base_url=f"{HOME}handouts/", url_fetcher=self._fetcher(job)
        )
        _flatten(html.etree_element, limits.PDF_DEPTH)
        _move_spaces_inward(html.etree_element)
        for body in html.etree_element.iter("body"):
            SubElement(body, "div", id=END, style="clear:both")

        def lay_out(changes: str) -> Any:
            sheets = [self.css, self.weasyprint.CSS(string=changes)] if changes else [self.css]
            return html.render(
                font_config=self.fonts, stylesheets=sheets, presentational_hints=True
            )

        with _listening() as heard:
            document, zoom = fitted(lay_out, job.piece.fit)
            anchors, links = anchors_on(document.pages), links_on(document.pages)
            # WeasyPrint drops a link that leads out of the piece. Binding gives each its true end.
            for name in sorted(links.keys() - anchors.keys()):
                document.pages[0].anchors[name] = (0, 0, 0, 0)
            pdf = document.write_pdf(zoom=zoom)
        warnings = sorted(set(filter(None, map(_warning, heard))))
        return Drawn(pdf, list(map(_text, document.pages)), anchors, links, warnings)

    def _fetcher(self, job: Job) -> Any:
        weasyprint = self.weasyprint
        fonts = {f"assets/fonts/{path.name}": path for path in job.fonts.glob("*.ttf")}

        class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc,name-defined]
            def fetch(self, url: str, headers: Any = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url, headers)
                path = unquote(url.removeprefix(HOME))
                if not url.startswith(HOME) or not (path in job.files or path in fonts):
                    raise ValueError("it isn't part of this edition")
                data = fonts[path].read_bytes() if path in fonts else job.files[path]
                kind = {"Content-Type": "image/svg+xml"} if path.endswith(".svg") else {}
                return weasyprint.urls.URLFetcherResponse(url, data, kind)

        return Fetcher()


def _text(page: Any) -> str:
    """Without its running head. These boxes are private to WeasyPrint, so its version is bounded."""
    text_box = load_weasyprint().formatting_structure.boxes.TextBox
    boxes = page._page_box.children[0].descendants(placeholders=True)
    text = " ".join(" ".join(each.text for each in boxes if isinstance(each, text_box)).split())
    # A line may end at a name's own hyphen, or at the one (U+2010) that hyphenation adds.
    return re.sub(r"(?<=\w-) |\u2010 ", "", text)


def _flatten(element: Element, depth: int) -> None:
    """Layout recurses, so what is nested deeper than this prints as plain text."""
    if depth:
        for child in element:
            _flatten(child, depth - 1)
    elif len(element):
        element.text = " ".join(element.itertext())
        del element[:]


def _move_spaces_inward(root: Element) -> None:
    """If the space before a link just overhangs the margin, WeasyPrint breaks after the line's first word."""
    texts = (each for each in root.iter() if RUNNING_TEXT & {*each.get("class", "").split()})
    for parent in (parent for text in texts for parent in text.iter()):
        # The words before a child are its parent's text, or else the last child's tail.
        places = [(parent, "text"), *((child, "tail") for child in parent)]
        for (holder, slot), child in zip(places, parent, strict=False):
            words = getattr(holder, slot) or ""
            if child.tag in PLAIN_TAGS and words.endswith(" "):
                setattr(holder, slot, words[:-1])
                child.text = f" {child.text or ''}"


@contextlib.contextmanager
def _listening() -> Iterator[list[str]]:
    """WeasyPrint only logs what it lacks."""
    heard: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            heard.append(record.getMessage())

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield heard
    finally:
        logger.removeHandler(listener)


def _warning(message: str) -> tuple[str, str] | None:
    if found := re.search(r"\.notdef.*U\+([0-9A-F]+)", message, re.DOTALL):
        name = unicodedata.name(chr(int(found[1], 16)), "an unnamed character")
        return (
            f"No font has U+{found[1]} {name}, so it prints as a box.",
            "Install a font that has it, or replace it.",
        )
    if message.startswith("Failed to load"):
        return f"{message.replace(HOME, '')}.", "Handouts use only the campaign's own images."
    return None
