"""Drawing handouts as PDFs. WeasyPrint is given our files from memory, and can fetch nothing else."""

import contextlib
import io
import json
import logging
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from html import unescape
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from zidara_journal import limits
from zidara_journal.cache import key_of, libraries
from zidara_journal.problems import Problem
from zidara_journal.publish.handouts import Handout
from zidara_journal.publish.media_files import Progress
from zidara_journal.publish.renderer import Renderer
from zidara_journal.publish.theme import TEMPLATES

HOME = "https://handouts.invalid/"
STYLESHEET = re.compile(rb'<link rel="stylesheet"[^>]*>')
PICTURES = re.compile(rb'<img [^<>]*?src="\.\./([^"]*)"')
INSTALL = {
    "darwin": "brew install weasyprint",
    "win32": "install MSYS2 from msys2.org, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango",
}
ON_LINUX = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


class NoPdfError(Exception):
    """WeasyPrint's system libraries are missing."""

    def __str__(self) -> str:
        return f"PDFs need Pango, which isn't on this computer. To get it: {INSTALL.get(sys.platform, ON_LINUX)}"


def draw_all(
    renderer: Renderer,
    handouts: Sequence[Handout],
    warnings: list[Problem],
    progress: Progress,
) -> dict[str, bytes]:
    """Each PDF by its path. One that is in the cache doesn't even load WeasyPrint."""
    store = renderer.edition.cache
    css = renderer.render("assets/print.css", "print.css", font_type="ttf")
    keys = {each.pdf: _key(renderer, each, css) for each in handouts}
    known = store.get_many(keys.values())
    missing = [each for each in handouts if keys[each.pdf] not in known]
    printer = _Printer(renderer, css) if missing else None
    for done, handout in enumerate(missing):
        progress("Drawing PDF", done, len(missing))
        assert printer is not None
        known[keys[handout.pdf]] = made = printer.draw(handout)
        store.put_many({keys[handout.pdf]: made})
    pdfs = {}
    for handout in handouts:
        notes, _, pdfs[handout.pdf] = known[keys[handout.pdf]].partition(b"\n")
        warnings += [
            Problem(handout.pdf, 0, what, mend, warning=True) for what, mend in json.loads(notes)
        ]
    return pdfs


def _key(renderer: Renderer, handout: Handout, css: bytes) -> str:
    html, files = handout.html(), renderer.files_for_pdfs
    paths = dict.fromkeys(unquote(unescape(path.decode())) for path in PICTURES.findall(html))
    pictures = (files[path]() for path in paths if path in files)
    themed = (load() for load in renderer.edition.theme_files.values())
    return key_of("pdf", libraries("weasyprint"), html, css, *pictures, *themed)


@cache
def _weasyprint() -> Any:
    from PIL import ImageFile

    accepts_half_a_file = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        # Without its libraries, it prints a page of advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint
    except (OSError, ImportError):
        raise NoPdfError from None
    finally:
        # Importing it changes this for the whole process.
        ImageFile.LOAD_TRUNCATED_IMAGES = accepts_half_a_file
    return weasyprint


class _Printer:
    def __init__(self, renderer: Renderer, css: bytes) -> None:
        self.weasyprint = weasyprint = _weasyprint()
        files = renderer.files_for_pdfs | {
            f"assets/fonts/{path.name}": path.read_bytes for path in TEMPLATES.glob("fonts/*.ttf")
        }

        class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc,name-defined]
            def fetch(self, url: str, headers: Any = None) -> Any:
                if url.startswith("data:"):
                    return super().fetch(url, headers)
                path = unquote(url.removeprefix(HOME))
                if not url.startswith(HOME) or path not in files:
                    raise ValueError("it isn't part of this edition")
                kind = {"Content-Type": "image/svg+xml"} if path.endswith(".svg") else {}
                return weasyprint.urls.URLFetcherResponse(url, files[path](), kind)

        self.fetcher, self.fonts = Fetcher(), weasyprint.text.fonts.FontConfiguration()
        self.css = weasyprint.CSS(
            string=css.decode(),
            base_url=f"{HOME}assets/",
            url_fetcher=self.fetcher,
            font_config=self.fonts,
        )

    def draw(self, handout: Handout) -> bytes:
        """A line of warnings as JSON, and then the PDF."""
        with _listening() as heard:
            document = self._laid_out((handout.body or handout.html)())
            if handout.front_matter:
                pages = {
                    name: n for n, page in enumerate(document.pages, 1) for name in page.anchors
                }
                front = self._laid_out(handout.front_matter(pages))
                document = document.copy([*front.pages, *document.pages])
            pdf: bytes = document.write_pdf()
        return json.dumps(sorted(set(filter(None, map(_warning, heard))))).encode() + b"\n" + pdf

    def _laid_out(self, html: bytes) -> Any:
        source = STYLESHEET.sub(b"", html, count=1).decode()
        page = self.weasyprint.HTML(
            string=source, base_url=f"{HOME}handouts/", url_fetcher=self.fetcher
        )
        _flatten(page.etree_element, limits.PDF_DEPTH)
        return page.render(
            font_config=self.fonts, stylesheets=[self.css], presentational_hints=True
        )


def _flatten(element: Element, depth: int) -> None:
    """Layout recurses, so what is nested deeper than this prints as plain text."""
    if depth:
        for child in element:
            _flatten(child, depth - 1)
    elif len(element):
        element.text = " ".join(element.itertext())
        del element[:]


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
