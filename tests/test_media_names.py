"""A picture's or an attachment's own name may give a secret away, so players never get it."""

from io import BytesIO

import pytest
from PIL import Image

PICTURE, SOUND = "cook-is-zqhide.png", "cook-is-zqhide.mp3"
USES = [
    f"![[{PICTURE}]]",
    f"![[art/{PICTURE}|200]] ![[{PICTURE}|{PICTURE}|200]]",
    f"![{PICTURE}](art/{PICTURE}) ![art/{PICTURE}](art/{PICTURE})",
    f"![Cook-is-zqhide](art/{PICTURE})",
    f'<img src="art/{PICTURE}" alt="{PICTURE}">',
    "![the zqhide.pdf](art/the%20zqhide.pdf) ![[the zqhide.pdf#page=2]]",
    f"![[{SOUND}]]",
    f"[[{PICTURE}|The cook]] [A song](art/{SOUND})",
    f"## The cook ![[{PICTURE}]]",
    f"> [!infobox] ![[{PICTURE}]]\n> Text",
    f"|Face|\n|-|\n|![[{PICTURE}]]|",
    f"---\nimage: {PICTURE}\n---\n```dataview\nTABLE image\n```",
    f'---\nimage: "[[{PICTURE}]]"\n---\n```dataview\nTABLE image, embed(image)\n```',
    f'---\nface: "![[{PICTURE}]]"\n---\n```dataview\nTABLE face\n```\n`= this.face`',
    f"---\nface: {PICTURE}\n---",
    f"face:: ![[{PICTURE}]]",
    f"```leaflet\nid: a\nimage: [[{PICTURE}]]\nmarker: default, 30, 20, [[Inn]]\n```",
]


@pytest.fixture
def art(game):
    Image.new("RGB", (9, 9)).save(png := BytesIO(), "PNG")
    game.write(f"art/{PICTURE}", png.getvalue()).write(f"art/{SOUND}", b"song")
    game.write(
        "campaign.yaml",
        f"title: A\nurl: https://example.org/\nproperties: [image, face]\ncover: {PICTURE}\n",
    )
    return game.write("art/the zqhide.pdf", b"letter")


def telling(site):
    return [name for name, data in site.items() if b"zqhide" in name.encode() + data.lower()]


@pytest.mark.parametrize("use", USES)
def test_no_published_file_repeats_the_name(art, use):
    site = art.write("Inn.md", f"{use}\n\nzqshow").write("Sessions/Session 1.md", use).site()
    assert b"zqshow" in site["notes/inn.html"] and b"media/" in site["notes/inn.html"]
    assert not telling(site)


def test_nor_does_a_sheet(art):
    art.faction("Ash", f"![[{PICTURE}]]", power="d4", wealth="d4", image=PICTURE)
    assert not telling(art.site())


def test_what_the_gm_typed_for_readers_stays(art):
    text = f"[[the zqhide.pdf]] ![[{PICTURE}|A cook]] ![[{SOUND}|A song]] ![[{SOUND}]]"
    page = art.write("Inn.md", text).site()["notes/inn.html"].decode()
    assert all(each in page for each in (">the zqhide.pdf<", 'alt="A cook"', ">A song<", ">Sound<"))
