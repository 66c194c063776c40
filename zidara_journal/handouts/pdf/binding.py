"""Joining pieces into one PDF, with its page numbers, links and bookmarks, or as a booklet."""

from collections.abc import Sequence
from io import BytesIO

from pikepdf import (
    Array,
    Dictionary,
    Name,
    NameTree,
    Object,
    ObjectStreamMode,
    OutlineItem,
    Page,
    Pdf,
)

from zidara_journal.handouts.pdf.folding import sides
from zidara_journal.handouts.pdf.pieces import Bookmark, Drawn, Volume, page_anchor


def bound(volume: Volume) -> bytes:
    sources = [_opened(each.pdf, place) for place, each in enumerate(volume.pieces)]
    book = Pdf.new()
    for page in (page for source in sources for page in source.pages):
        book.pages.append(page)
    pages = list(book.pages)
    if volume.numerals:
        sources.append(_opened(volume.numerals.pdf, len(sources)))
        _number(book, pages[volume.unnumbered :], sources[-1], volume.numerals)
    # Page 1 is a right-hand page, so the back of the cover may have to be blank.
    if volume.unnumbered % 2:
        _, _, width, height = pages[0].mediabox.as_list()
        blank = book.add_blank_page(page_size=(float(width), float(height)))
        del book.pages[-1]
        book.pages.insert(1, blank)
    if volume.booklet:
        _fold(book)
    else:
        _link(book, pages, volume)
    for key, value in sources[0].docinfo.items():
        book.docinfo[key] = str(value)
    if "/Lang" in sources[0].Root:
        book.Root.Lang = str(sources[0].Root.Lang)
    out = BytesIO()
    book.save(
        out, deterministic_id=True, min_version="1.7", object_stream_mode=ObjectStreamMode.generate
    )
    return out.getvalue()


def _opened(data: bytes, place: int) -> Pdf:
    """Each piece has its own few letters of a font. Printers mix up those that share a name."""
    source = Pdf.open(BytesIO(data))
    tag = "".join(chr(ord("A") + int(digit)) for digit in f"{place:06}")
    for _, font in source.pages[0].Resources.Font.items():
        if "/DescendantFonts" in font:
            name, inner = Name(f"/{tag}{str(font.BaseFont)[7:]}"), font.DescendantFonts[0]
            font.BaseFont = inner.BaseFont = inner.FontDescriptor.FontName = name
    return source


def _number(book: Pdf, pages: list[Page], source: Pdf, numerals: Drawn) -> None:
    """Each sign is in the middle of its own page, so it is moved left or right to its place."""
    forms = [book.copy_foreign(each.as_form_xobject()) for each in source.pages]
    for number, page in enumerate(pages, 1):
        names = (f"zj-sign-{each}" for each in (*str(number), "words"))
        signs = [numerals.anchors[each] for each in names if each in numerals.anchors]
        edge = sum(each.width for each in signs) / 2
        # Each goes under what is there, so backwards leaves them in reading order.
        for sign in reversed(signs):
            _stamp(page, forms[sign.page], f"/Sign{sign.page}", edge - sign.width / 2)
            edge -= sign.width


def _stamp(page: Page, form: Object, name: str, right: float) -> None:
    page.add_resource(form, Name.XObject, Name(name))
    page.contents_add(f"q 1 0 0 1 {right:.2f} 0 cm {name} Do Q\n".encode(), prepend=True)


def _link(book: Pdf, pages: list[Page], volume: Volume) -> None:
    numbered = enumerate(pages[volume.unnumbered :], 1)
    places = {page_anchor(number): Array([page.obj, Name.Fit]) for number, page in numbered}
    start = 0
    for piece in volume.pieces:
        for name, (number, height, _) in piece.anchors.items():
            places[name] = Array([pages[start + number].obj, Name.XYZ, 0, height, 0])
        start += piece.pages
    tree = NameTree.new(book)
    for name in sorted({name for piece in volume.pieces for name in piece.links} & places.keys()):
        tree[name] = places[name]
    book.Root.Names = Dictionary(Dests=tree.obj)

    def items(bookmarks: Sequence[Bookmark]) -> list[OutlineItem]:
        made = []
        for each in (each for each in bookmarks if each.anchor in places):
            made.append(OutlineItem(each.title, places[each.anchor]))
            made[-1].children.extend(items(each.below))
        return made

    if volume.bookmarks:
        with book.open_outline() as outline:
            outline.root.extend(items(volume.bookmarks))
    if volume.unnumbered:
        # So that a viewer's page 12 is the one that says 12.
        roman, arabic = Dictionary(S=Name.r), Dictionary(S=Name.D)
        first = volume.unnumbered + volume.unnumbered % 2
        book.Root.PageLabels = Dictionary(Nums=[0, roman, first, arabic])


def _fold(book: Pdf) -> None:
    """Two pages go on each side of a sheet, in place of the pages themselves."""
    pages = list(book.pages)
    width, height = (float(side) for side in pages[0].mediabox.as_list()[2:])
    for pair in sides(len(pages)):
        sheet = book.add_blank_page(page_size=(2 * width, height))
        for half, number in enumerate(pair):
            if number < len(pages):
                _stamp(sheet, pages[number].as_form_xobject(), f"/Half{half}", half * width)
    del book.pages[: len(pages)]
