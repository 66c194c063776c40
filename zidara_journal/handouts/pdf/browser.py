"""Laying out a piece with an installed Edge, Chrome or Chromium, where there is no Pango.

It runs headless, with a profile of its own and no network, on a folder that holds only that piece.
"""

import os
import re
import shutil
import subprocess
import sys
from html import unescape
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from zidara_journal import limits
from zidara_journal.handouts.pdf.fitting import END, POINTS_PER_PIXEL, anchors_on, fitted, links_on
from zidara_journal.handouts.pdf.pieces import Drawn, Job, NoPdfError

ON_PATH = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
ON_WINDOWS = (
    "Microsoft/Edge/Application/msedge.exe",
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
)
OPTIONS = (
    *(
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--no-pdf-header-footer",
        "--disable-pdf-tagging",
    ),
    *("--disable-extensions", "--disable-background-networking", "--disable-component-update"),
    *(
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--use-mock-keychain",
        "--password-store=basic",
    ),
)
MARGINS, PIXELS_PER_MM = re.compile(r"@page \{[^{}]*margin: ([\d.]+)mm ([\d.]+)mm"), 96 / 25.4
POLICY = "default-src 'none'; img-src file: data:; font-src file:; style-src file: 'unsafe-inline'"


class Page(NamedTuple):
    """As much of WeasyPrint's as we use. Sizes are in pixels, from the top left."""

    width: float
    height: float
    anchors: dict[str, tuple[float, float, float, float]]
    links: list[tuple[str, str]]


class Document(NamedTuple):
    pdf: PdfReader
    pages: list[Page]


def find_browser() -> str:
    folders = filter(None, map(os.getenv, ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")))
    places = [f"{folder}/{each}" for folder in folders for each in ON_WINDOWS]
    places += (
        f"{home}/Applications/{e}.app/Contents/MacOS/{e}"
        for home in ("", Path.home())
        for e in ON_A_MAC
    )
    if found := next(filter(None, map(shutil.which, (*ON_PATH, *places))), None):
        return found
    raise NoPdfError


class BrowserTypesetter:
    def __init__(self) -> None:
        self._browser = find_browser()

    def draw(self, job: Job) -> Drawn:
        with TemporaryDirectory(prefix="zidara-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            fonts = {f"assets/fonts/{e.name}": e.read_bytes() for e in job.fonts.glob("*.ttf")}
            for path, data in (
                fonts | job.files | {"assets/print.css": job.css, "handouts/piece.html": b""}
            ).items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(data)
            html = job.piece.html.decode()
            document, zoom = fitted(
                lambda changes: self._laid_out(html, changes, folder), job.piece.fit
            )
        texts = [" ".join(page.extract_text().split()) for page in document.pdf.pages]
        return Drawn(
            _tidied(document.pdf, zoom),
            texts,
            anchors_on(document.pages),
            links_on(document.pages),
            [],
        )

    def _laid_out(self, html: str, changes: str, folder: Path) -> Document:
        ids, linked = ({*re.findall(rf' {start}([^"]+)"', html)} for start in ('id="', 'href="#'))
        piece, out = folder / "handouts/piece.html", folder / "out.pdf"
        piece.write_text(_prepared(html, changes, ids, linked - ids), "utf-8")
        out.unlink(missing_ok=True)
        # It refuses to make a sandbox for the administrator, as in a container.
        as_root = ["--no-sandbox"] if sys.platform != "win32" and not os.geteuid() else []
        places = f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={out}", piece.as_uri()
        try:
            subprocess.run(
                [self._browser, *OPTIONS, *as_root, *places],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=limits.BROWSER_SECONDS,
            )
            pdf = PdfReader(BytesIO(out.read_bytes()))
        except (OSError, subprocess.TimeoutExpired):
            raise NoPdfError(f"{Path(self._browser).stem} couldn't make the PDF. ") from None
        margins = MARGINS.search(html)
        top, left = (
            float(each) * PIXELS_PER_MM for each in (margins.groups() if margins else (0, 0))
        )
        return Document(pdf, _pages(pdf, {END, *map(unescape, ids)}, left, top))


def _prepared(html: str, changes: str, ids: set[str], elsewhere: set[str]) -> str:
    """A browser records the place of an id only if a link leads there, and a link only if it leads somewhere."""
    styles = f"html {{ print-color-adjust: exact }} {changes}"
    if head := re.search(r'data-head="([^"]*)"', html):
        # It has no `string-set`, but a piece has only one running head.
        letters = "".join(f"\\{ord(each):06x}" for each in unescape(head[1]))
        styles += f'@page {{ @top-center {{ content: "{letters}" }} }}'
        styles += "@page :first { @top-center { content: none } }"
    links = "".join(f'<a href="#{each}" hidden></a>' for each in sorted({END, *ids}))
    ends = "".join(
        f'<i id="{each}" style="position:absolute;top:0"></i>' for each in sorted(elsewhere)
    )
    html = html.replace(
        "<head>", f'<head><meta http-equiv="Content-Security-Policy" content="{POLICY}">', 1
    )
    return html.replace(
        "</body>",
        f'<div id="{END}" style="clear:both"></div>{links}{ends}<style>{styles}</style></body>',
    )


def _links_on(page: Any) -> list[Any]:
    return [link for each in page.get("/Annots", ()) if "/Dest" in (link := each.get_object())]


def _pages(pdf: PdfReader, ids: set[str], left_margin: float, top_margin: float) -> list[Page]:
    """A browser measures a place from inside the margins."""
    pages = [
        Page(
            e.mediabox.width / POINTS_PER_PIXEL,
            e.mediabox.height / POINTS_PER_PIXEL,
            {},
            [("internal", link["/Dest"][1:]) for link in _links_on(e)],
        )
        for e in pdf.pages
    ]
    for name, place in pdf.named_destinations.items():
        if name[1:] in ids and (number := pdf.get_destination_page_number(place)) is not None:
            page = pages[number]
            left = left_margin + float(place.left or 0) / POINTS_PER_PIXEL
            top = top_margin + page.height - float(place.top or 0) / POINTS_PER_PIXEL
            # Only a page number's signs need a width, and each of those is centred.
            page.anchors[name[1:]] = left, top, page.width - left, top
    return pages


def _tidied(pdf: PdfReader, zoom: float) -> bytes:
    """With no date in it, and with its links named as binding names them."""
    tidy = PdfWriter()
    for page in map(tidy.add_page, pdf.pages):
        if zoom != 1:
            page.scale_by(zoom)
        for link in _links_on(page):
            link[NameObject("/Dest")] = TextStringObject(link["/Dest"][1:])
    tidy.metadata = {"/Title": pdf.metadata.title or ""} if pdf.metadata else None
    tidy.write(out := BytesIO())
    return out.getvalue()
