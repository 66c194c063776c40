"""The yardsticks for PDFs: plain cards, or a plain two-column book, in our font and nothing else."""

import sys
from pathlib import Path

import weasyprint
from make_wiki import VOCABULARY
from weasyprint.text.fonts import FontConfiguration

FONTS = (Path(__file__).parents[2] / "templates" / "fonts").as_uri()
STYLE = f"""
@font-face {{ font-family: A; src: url({FONTS}/Alegreya_400Regular.ttf) }}
@font-face {{ font-family: A; font-weight: bold; src: url({FONTS}/Alegreya_700Bold.ttf) }}
@page {{ size: A4; margin: 10mm }} body {{ margin: 0; font: 10pt A }}
.card {{ float: left; width: 59mm; height: 84mm; padding: 2mm; outline: .2pt solid; font-size: 8pt }}
.book {{ columns: 2; margin: 10mm }}
"""


def words(start, count):
    return " ".join(VOCABULARY[(start * 31 + n) % 2000] for n in range(count))


def cards(count):
    lines = "".join(f"<p><b>{words(n, 1)}</b> {words(n, 6)}</p>" for n in range(8))
    return "".join(f"<div class=card><h3>{words(n, 3)}</h3>{lines}</div>" for n in range(count))


def book(pages):
    """A chapter of this length fills a page."""
    chapters = (
        f"<h2>{words(n, 3)}</h2>" + "".join(f"<p>{words(n + p, 60)}</p>" for p in range(11))
        for n in range(pages)
    )
    return f"<div class=book>{''.join(chapters)}</div>"


if __name__ == "__main__":
    body = {"cards": cards, "book": book}[sys.argv[1]](int(sys.argv[2]))
    page = weasyprint.HTML(string=f"<style>{STYLE}</style>{body}")
    page.write_pdf("bare.pdf", font_config=FontConfiguration())
