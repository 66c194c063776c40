"""Measuring PDFs."""

from io import BytesIO

import pdfplumber
import pytest

from tests.tables import run

MM = 25.4 / 72


@pytest.fixture
def printed(tmp_path):
    def print_(root, what, *words):
        run("print", root, "--what", what, "--out", tmp_path / "out.pdf", *words)
        opened.append(pdfplumber.open(BytesIO((tmp_path / "out.pdf").read_bytes())))
        return opened[-1]

    opened = []
    yield print_
    for each in opened:
        each.close()


def everything_in(path):
    with pdfplumber.open(path) as pdf:
        bookmarks = (
            [title for _, title, *_ in pdf.doc.get_outlines()]
            if "Outlines" in pdf.doc.catalog
            else []
        )
        links = [str(link) for page in pdf.pages for link in page.annots]
        return "\n".join(
            [*(page.extract_text() for page in pdf.pages), *bookmarks, *links, str(pdf.metadata)]
        )


def box(thing):
    """Left, top, width and height, in mm."""
    return tuple(
        MM * each
        for each in (
            thing["x0"],
            thing["top"],
            thing["x1"] - thing["x0"],
            thing["bottom"] - thing["top"],
        )
    )


def cards_on(page, width=63, height=88):
    """Each card's place by its colour, which is its faction's own."""
    found = (
        each
        for each in page.rects
        if each["fill"] and abs(box(each)[2] - width) < 0.2 and abs(box(each)[3] - height) < 0.2
    )
    return [(each["non_stroking_color"], box(each)) for each in found]
