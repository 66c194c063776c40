"""Joining pieces into one PDF, with its page numbers, links and bookmarks, or as a booklet."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import (
    DecodedStreamObject,
    Destination,
    DictionaryObject,
    Fit,
    IndirectObject,
    NameObject,
    TextStringObject,
)

from zidara_journal.handouts.pdf.folding import sides
from zidara_journal.handouts.pdf.pieces import Bookmark, Drawn, Volume, page_anchor

# A form, and how far to the right it goes.
Stamp = tuple[IndirectObject, float]


def bound(volume: Volume) -> bytes:
    sources = [_opened(each.pdf, place) for place, each in enumerate(volume.pieces)]
    book = PdfWriter()
    book.pdf_header = "%PDF-1.7"
    pages = [book.add_page(page) for source in sources for page in source.pages]
    if volume.numerals:
        _number(book, pages[volume.unnumbered :], volume.numerals, len(sources))
    # Page 1 is a right-hand page, so the back of the cover may have to be blank.
    if volume.unnumbered % 2:
        book.insert_blank_page(index=1)
    if volume.booklet:
        book = _folded(book)
    else:
        _link(book, pages, volume)
    book.metadata = sources[0].metadata
    if language := sources[0].root_object.get("/Lang"):
        book.root_object[NameObject("/Lang")] = TextStringObject(language)
    book.write(out := BytesIO())
    return out.getvalue()


def _opened(data: bytes, place: int) -> PdfReader:
    """Each piece has its own few letters of a font. Printers mix up those that share a name."""
    source = PdfReader(BytesIO(data))
    tag = "".join(chr(ord("A") + int(digit)) for digit in f"{place:04}")
    for page in source.pages:
        resources: Any = page["/Resources"]
        for font in (
            each.get_object()
            for each in resources.get("/Font", DictionaryObject()).get_object().values()
        ):
            for inner in (each.get_object() for each in font.get("/DescendantFonts", ())):
                name = NameObject(f"/{tag}{font['/BaseFont'][5:]}")
                font[NameObject("/BaseFont")] = inner[NameObject("/BaseFont")] = name
                inner["/FontDescriptor"][NameObject("/FontName")] = name
    return source


def _as_a_form(page: PageObject, book: PdfWriter) -> IndirectObject:
    """A page's one stream, made into something that another page can draw."""
    stream: Any = page["/Contents"]
    stream[NameObject("/Type")], stream[NameObject("/Subtype")] = (
        NameObject("/XObject"),
        NameObject("/Form"),
    )
    stream[NameObject("/BBox")], stream[NameObject("/Resources")] = (
        page.mediabox,
        page.raw_get("/Resources"),
    )
    form: IndirectObject = stream.clone(book).indirect_reference
    return form


def _stamp(page: PageObject, stamps: Sequence[Stamp]) -> None:
    """They go under what is there."""
    resources: Any = page["/Resources"]
    forms = resources.setdefault(NameObject("/XObject"), DictionaryObject()).get_object()
    forms.update({NameObject(f"/Stamp{form.idnum}"): form for form, _ in stamps})
    drawn = "".join(
        f"q 1 0 0 1 {right:.2f} 0 cm /Stamp{form.idnum} Do Q\n" for form, right in stamps
    )
    own: Any = page.get("/Contents")
    stream = DecodedStreamObject()
    stream.set_data(drawn.encode() + (own.get_object().get_data() if own else b""))
    page.replace_contents(stream.flate_encode())


def _number(book: PdfWriter, pages: list[PageObject], numerals: Drawn, place: int) -> None:
    """Each sign is in the middle of its own page, so it is moved left or right to its place."""
    forms = [_as_a_form(each, book) for each in _opened(numerals.pdf, place).pages]
    for number, page in enumerate(pages, 1):
        names = (f"zj-sign-{each}" for each in (*str(number), "words"))
        signs = [numerals.anchors[each] for each in names if each in numerals.anchors]
        edge, stamps = -sum(each.width for each in signs) / 2, []
        for sign in signs:
            stamps.append((forms[sign.page], edge + sign.width / 2))
            edge += sign.width
        _stamp(page, stamps)


def _link(book: PdfWriter, pages: list[PageObject], volume: Volume) -> None:
    numbered = enumerate(pages[volume.unnumbered :], 1)
    places = {page_anchor(number): (page, Fit.fit()) for number, page in numbered}
    start = 0
    for piece in volume.pieces:
        for name, (number, height, _) in piece.anchors.items():
            places[name] = pages[start + number], Fit.xyz(0, height, 0)
        start += piece.pages
    for name in sorted({name for piece in volume.pieces for name in piece.links} & places.keys()):
        page, fit = places[name]
        assert page.indirect_reference
        book.add_named_destination_object(Destination(name, page.indirect_reference, fit))

    def add(bookmarks: Sequence[Bookmark], parent: IndirectObject | None) -> None:
        for each in (each for each in bookmarks if each.anchor in places):
            page, fit = places[each.anchor]
            add(
                each.below,
                book.add_outline_item(title=each.title, page_number=page, parent=parent, fit=fit),
            )

    add(volume.bookmarks, None)
    if volume.unnumbered:
        # So that a viewer's page 12 is the one that says 12.
        first = volume.unnumbered + volume.unnumbered % 2
        book.set_page_label(0, first - 1, PageLabelStyle.LOWERCASE_ROMAN)
        book.set_page_label(first, len(book.pages) - 1, PageLabelStyle.DECIMAL)


def _folded(book: PdfWriter) -> PdfWriter:
    """Two pages go on each side of a sheet."""
    booklet, (_, _, width, height) = PdfWriter(), map(float, book.pages[0].mediabox)
    booklet.pdf_header = book.pdf_header
    forms = {
        n: _as_a_form(page, booklet) for n, page in enumerate(book.pages) if "/Contents" in page
    }
    for pair in sides(len(book.pages)):
        halves = [
            (forms[number], half * width) for half, number in enumerate(pair) if number in forms
        ]
        _stamp(booklet.add_blank_page(2 * width, height), halves)
    return booklet
