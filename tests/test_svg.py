"""An SVG is published as what it draws."""

import json
import re
from base64 import b64decode, b64encode
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from zidara_journal.edition.svg import cleaned
from zidara_journal.problems import Refusal

OPENING = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:ed="urn:zq" viewBox="0 0 100 100">'
)
AT = 'x="10" y="50"'


def fog():
    Image.new("RGB", (4, 4), "grey").save(png := BytesIO(), "PNG")
    return png.getvalue()


UNSEEN = [
    '<rect id="zq" class="zq" aria-label="zq" ed:label="zq" data-a="zq" name="zq" width="9" height="9"/>',
    "<title>zq</title><desc>zq</desc><metadata>zq</metadata><ed:note>zq</ed:note><g>zq</g>zq",
    f'<text {AT} opacity="0">zq</text><g style="opacity:.1"><text {AT} opacity=".1">zq</text></g>',
    f'<text {AT} fill="none">zq</text><text {AT} fill="#0000">zq</text>',
    f'<g fill-opacity="0%"><text {AT}>zq</text></g><text {AT} fill="transparent">zq</text>',
    f'<text {AT} color="rgba(0,0,0,0)" fill="currentColor">zq</text>',
    f'<text {AT} font-size="0">zq</text><text {AT} style="font:0 serif">zq</text>',
    f'<text {AT} transform="scale(0)">zq</text><text {AT} transform="scale(.00001)">zq</text>',
    '<text x="-900" y="50">zq</text><g transform="translate(0 500)"><text y="9">zq</text></g>',
    f'<text {AT}>a<tspan visibility="hidden">zq</tspan><tspan y="900">zq</tspan></text>',
    f"<style>/* zq */ .zq {{fill: red}} g > text {{display: NONE}}</style><g><text {AT}>zq</text></g>",
    f'<style>svg {{--zq: 0}} .zq {{opacity: var(--zq) !important}}</style><text {AT} class="zq" style="opacity:1">zq</text>',
    f'<symbol id="a"><text {AT}>zq</text></symbol><defs><text {AT}>zq</text></defs>',
    f'<defs><text id="a" {AT}>zq</text></defs><use href="#a" x="900"/><use href="#a" fill="none"/>',
    f'<pattern id="a"><text {AT}>zq</text></pattern><rect display="none" fill="url(#a)"/>',
    '<filter id="zq"><feFlood result="zq"/><feBlend in="zq"/></filter><path d="M0 0h9v9" filter="url(#zq)" fill="url(#zq2)"/>',
    f'<clipPath id="a"><rect width="5" height="5"/></clipPath><text {AT} clip-path="url(#a)">zq</text>',
    f'<text {AT}>zq</text><rect x="5" y="30" width="60" height="30"/>',
    f'<switch><path d="M0 0h9v9"/><text {AT}>zq</text></switch>',
    '<a href="https://example.org/zq" onclick="zq()"><path d="M0 0h9v9" fill="url(//example.org/zq)"/></a>',
    '<image href="zq.png" width="9" height="9"/><script>zq</script><path d="M900 0h9v9z" fill="zq"/>',
    '<style>@font-face {font-family: zq; src: url(data:font/woff2;base64,AA==)} @import "zq";</style>',
    '<text x="5" y="20"><textPath href="#none">zq</textPath></text>',
    '<path id="a" d="M900 900h200"/><text><textPath href="#a">zq</textPath></text>',
    f'<rect width="100" height="100" fill="#fff"/><text {AT} fill="white">zq</text>',
    f'<mask id="a"><rect width="99" height="99" fill="#000"/></mask><text {AT} mask="url(#a)">zq</text>',
]
SEEN = [
    f'<rect width="100" height="100" fill="white"/><circle r="70"/><text {AT} fill="white">zq</text>',
    f'<mask id="a"><rect width="99" height="99" fill="#fff"/></mask><text {AT} mask="url(#a)">zq</text>',
    f'<text {AT} fill="none" stroke="red">zq</text>',
    f'<g visibility="hidden"><text {AT} visibility="visible">zq</text></g>',
    '<text x="900" y="900" transform="translate(-890 -850)">zq</text>',
    '<text x="110" y="50" text-anchor="end">zq</text>',
    f'<text {AT} font-size="0"><tspan font-size="9">zq</tspan></text>',
    f'<text {AT}>a<tspan display="none">b</tspan>zq</text>',
    '<symbol id="a" viewBox="900 900 50 50"><text x="910" y="920">zq</text></symbol><use xlink:href="#a"/>',
    f'<g display="none"><text id="a" {AT}>zq</text></g><use href="#a"/>',
    '<defs><path id="a" d="M0 50h90"/></defs><text><textPath href="#a">zq</textPath></text>',
    f"<switch><foreignObject/><text {AT}>zq</text></switch>",
    f'<a href="https://example.org/"><text {AT}><a href="x">zq</a></text></a>',
    f'<text {AT}>zq</text><rect width="100" height="100" fill-opacity=".5"/>',
    f'<rect width="100" height="100"/><text {AT} fill="white">zq</text>',
]


WORDS = f'<text {AT} font-size="6">the zq lair</text>'
# Map tools and drawing programs hide a label in these ways, and leave it in the file.
COVERED = [
    f'{WORDS}<path d="M0 30C40 10 90 20 90 50S20 90 0 70z" fill="#333"/>',
    f'{WORDS}<ellipse cx="25" cy="48" rx="24" ry="9"/>',
    f'{WORDS}<rect x="0" y="30" width="70" height="40" transform="rotate(5)"/>',
    f'{WORDS}<path d="M8 48h40" stroke="black" stroke-width="9"/>',
    f'{WORDS}<circle cx="22" cy="48" r="4"/>',
    f'{WORDS}<path d="M0 40h99v9H0z"/>',
    f'{WORDS}<image width="99" height="99" href="data:image/png;base64,{b64encode(fog()).decode()}"/>',
    f'{WORDS}<rect width="100" height="100" fill-opacity=".97"/>',
    f'<mask id="a"><rect width="100" height="100" fill="#fff"/><circle cx="80" cy="9" r="9"/></mask>{WORDS}<rect width="100" height="100" fill="tan" mask="url(#a)"/>',
    f'<mask id="a"><circle cx="80" cy="9" r="9" fill="#fff"/></mask><g mask="url(#a)">{WORDS}</g>',
    f'<clipPath id="a"><path d="M0 0H100V100L95 5z"/></clipPath><g clip-path="url(#a)">{WORDS}</g>',
    f'<circle cx="30" cy="50" r="40" fill="#d2b48c"/><g fill="#d0b28a">{WORDS}</g>',
    f'<g fill="white">{WORDS}</g>',
    f'<g opacity=".03">{WORDS}</g>',
    f'<text {AT} font-size=".02">the zq lair</text>',
    f'<filter id="a"><feGaussianBlur stdDeviation="3"/></filter><g filter="url(#a)">{WORDS}</g>',
    f'<text {AT} font-size="6">秘密 zq</text><circle cx="14" cy="48" r="5"/>',
]
IN_SIGHT = [
    f'<g stroke="white" stroke-width="2" fill="none">{WORDS}</g>{WORDS}',
    f'<filter id="a"><feGaussianBlur stdDeviation="1"/></filter><g filter="url(#a)">{WORDS}</g>{WORDS}',
    f'<circle r="99" fill="tan"/><g fill="white" stroke="tan" paint-order="stroke">{WORDS}</g>',
    f'{WORDS}<path d="M0 48h99M22 0v99" stroke="black" stroke-width=".3"/>',
    f'{WORDS}<path d="M0 0h100v100H0zM5 40h60v20H5z" fill-rule="evenodd"/>',
    f'<text {AT} font-size="6" font-family="Papyrus, fantasy">秘密 · zq</text>',
]


def published(body):
    return cleaned(f"{OPENING}{body}</svg>".encode(), lambda data, kind: data).data.decode()


@pytest.mark.parametrize("body", UNSEEN + COVERED)
def test_what_is_not_drawn_is_not_published(body):
    assert "zq" not in published(body)


@pytest.mark.parametrize("body", SEEN + IN_SIGHT)
def test_what_is_drawn_is_published(body):
    assert "zq" in published(body)


def test_references_and_styles_outlive_their_names():
    svg = published(
        '<style>.door {fill: url("#oak")}</style><linearGradient id="wood"><stop stop-color="tan"/>'
        '</linearGradient><linearGradient id="oak" href="#wood"/><rect class="door" width="9" height="9"/>'
    )
    fill = re.search(r"<rect [^>]*fill:url\(#(\w+)\)", svg)[1]
    stops = re.search(f'href="#(\\w+)" id="{fill}"', svg)[1]
    assert f'id="{stops}"><stop stop-color="tan"' in svg


def test_uses_that_multiply_are_refused(monkeypatch):
    monkeypatch.setattr("zidara_journal.limits.SVG_ELEMENTS", 1000)
    levels = "".join(f'<g id="a{n + 1}">{f"""<use href="#a{n}"/>""" * 9}</g>' for n in range(9))
    with pytest.raises(Refusal, match="draws over"):
        published(f'<rect id="a0" width="1" height="1"/>{levels}')


def test_an_embedded_photo_loses_its_metadata(game):
    photo, exif = BytesIO(), Image.Exif()
    exif[270] = "THE VILLAIN"
    Image.new("RGB", (8, 4)).save(photo, "JPEG", exif=exif)
    href = f"data:image/jpeg;base64,{b64encode(photo.getvalue()).decode()}"
    game.write("map.svg", f'{OPENING}<image width="8" height="4" href="{href}"/></svg>')
    [svg] = [
        data for name, data in game.write("A.md", "![[map.svg]]").site().items() if "media/" in name
    ]
    made = b64decode(re.search(rb'base64,([^"]*)', svg)[1])
    assert b"VILLAIN" not in made and Image.open(BytesIO(made)).size == (8, 4)


def test_of_many_labels_just_the_covered_ones_are_asked_about():
    places = [(x, y) for x in range(2, 100, 20) for y in range(8, 100, 12)]
    covered = set(Random(1).sample(places, 9))
    labels = "".join(f'<text x="{x}" y="{y}" font-size="3">at {x} {y}</text>' for x, y in places)
    blots = "".join(f'<ellipse cx="{x + 6}" cy="{y - 1}" rx="9" ry="4"/>' for x, y in covered)
    asked = []
    cleaned(f"{OPENING}{labels}{blots}</svg>".encode(), None, asked.append)
    assert set(asked) == {f"at {x} {y}" for x, y in covered}


@pytest.mark.parametrize("scheme", ["", "file://"])
def test_no_file_is_read_to_tell_what_is_covered(tmp_path, scheme):
    (tmp_path / "fog.png").write_bytes(fog())
    href = f'href="{scheme}{tmp_path / "fog.png"}"'
    cover = (
        f'<filter id="a"><feImage {href}/></filter><rect width="99" height="99" filter="url(#a)"/>'
    )
    svg = published(f'{WORDS}<image width="99" height="99" {href}/>{cover}')
    assert "zq" in svg and "fog.png" not in svg


def test_covered_words_wait_for_review(game):
    drawing = f'{OPENING}{COVERED[0]}<text x="9" y="9" font-size="6">Highmoor</text></svg>'
    game.write("map.svg", drawing).write("unused.svg", drawing).write("A.md", "![[map.svg]]")
    assert "zq lair" not in game.public() and "Highmoor" in game.public()
    [question] = json.loads(game.run("review", "--json"))
    assert (question["id"], question["places"]) == ("covered the zq lair", ["map.svg:1"])
    assert "out of sight" in game.run("check")
    game.run("review", "--show", question["id"])
    assert "the zq lair" in game.public()
    assert "zq nest" not in game.replace("map.svg", "lair", "nest").public()


@pytest.mark.parametrize(
    ("marked", "label"),
    [
        ('<g ed:label="GM only" id="layer2"><circle cx="50" cy="50" r="7"/></g>', "GM only"),
        ('<g id="Secret_doors"><circle cx="50" cy="50" r="7"/></g>', "Secret_doors"),
        (f'<text {AT} font-size="6">GM: the lair</text>', "GM: the lair"),
    ],
)
def test_a_mark_in_plain_sight_withholds_the_picture_until_review(game, marked, label):
    drawing = f'{OPENING}<text x="9" y="9" font-size="6">Highmoor</text>{marked}</svg>'
    game.write("map.svg", drawing).write("A.md", "![[map.svg]]")
    assert "Highmoor" not in game.public()
    [question] = json.loads(game.run("review", "--json"))
    assert question["id"] == f"drawing {label}"
    game.run("review", "--show", question["id"])
    assert "Highmoor" in game.public()


def test_a_marked_layer_that_is_switched_off_asks_nothing(game):
    layer = f'<g ed:label="GM only" style="display:none"><text {AT}>zq</text></g>'
    game.write("map.svg", f'{OPENING}<text x="9" y="9" font-size="6">Highmoor</text>{layer}</svg>')
    assert "Highmoor" in game.write("A.md", "![[map.svg]]").public() and "zq" not in game.public()
    assert json.loads(game.run("review", "--json")) == []
