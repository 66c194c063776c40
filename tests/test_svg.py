"""An SVG is published as pixels."""

import json
import time
from base64 import b64encode
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image

from zidara_journal import limits
from zidara_journal.cache import Cache
from zidara_journal.media import asset_of
from zidara_journal.media.svg import drawing

OPENING = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:ed="urn:zq" viewBox="0 0 100 100">'
)
AT = 'x="10" y="50"'


def fog(kind="PNG"):
    Image.new("RGB", (4, 4), "grey").save(png := BytesIO(), kind)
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
    f'{WORDS}<path d="M0 40h99v14H0z"/>',
    f'{WORDS}<image width="99" height="99" href="data:image/png;base64,{b64encode(fog()).decode()}"/>',
    f'<mask id="a"><rect width="100" height="100" fill="#fff"/><circle cx="80" cy="9" r="9"/></mask>{WORDS}<rect width="100" height="100" fill="tan" mask="url(#a)"/>',
    f'<mask id="a"><circle cx="80" cy="9" r="9" fill="#fff"/></mask><g mask="url(#a)">{WORDS}</g>',
    f'<clipPath id="a"><path d="M0 0H100V100L95 5z"/></clipPath><g clip-path="url(#a)">{WORDS}</g>',
    f'<g fill="white">{WORDS}</g>',
    f'<g opacity=".03">{WORDS}</g>',
    f'<g style="aspect-ratio: 1 / 2; width: calc(1px * 2); display: none">{WORDS}</g>',
    f'{WORDS}<rect width="100" height="100" fill-opacity=".97"/>',
    f"<style>@media screen {{ text:not(.a) {{display: none}} }}</style>{WORDS}",
    f'<style>svg {{--fog: tan}}</style>{WORDS}<rect width="99" height="99" fill="var(--fog)"/>',
    f'{WORDS}<rect width="99" height="99" style="fill: light-dark(rgb(9, 9, 9), transparent)"/>',
    f'<text {AT}>a<tspan opacity="0">zq</tspan></text>',
    f'{WORDS}<image width="99" height="99" href="data:img/png;base64,{b64encode(fog("BMP")).decode()}"/>',
]
IN_SIGHT = [
    f'<g stroke="white" stroke-width="2" fill="none">{WORDS}</g>{WORDS}',
    f'<filter id="a"><feGaussianBlur stdDeviation="1"/></filter><g filter="url(#a)">{WORDS}</g>{WORDS}',
    f'<circle r="99" fill="tan"/><g fill="white" stroke="tan" paint-order="stroke">{WORDS}</g>',
    f'{WORDS}<path d="M0 48h99M22 0v99" stroke="black" stroke-width=".3"/>',
    f'{WORDS}<path d="M0 0h100v100H0zM5 40h60v20H5z" fill-rule="evenodd"/>',
    f'<text {AT} font-size="6" font-family="Papyrus, fantasy">秘密 · zq</text>',
]


def asset_for(folder, body, name="a.svg"):
    (folder / name).write_text(body if "<svg" in body[:4] else f"{OPENING}{body}</svg>", "utf-8")
    return asset_of(folder, name, Cache(folder), report=lambda refusal: pytest.fail(refusal.what))


def published(folder, body):
    asset = asset_for(folder, body)
    return Image.open(BytesIO(asset.load(asset.url))).convert("RGBA")


def pictures(site):
    return [Image.open(BytesIO(data)) for name, data in site.items() if name.startswith("media/")]


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(drawing, "LONGEST_SIDE", 200)
    monkeypatch.setattr(drawing, "SHARPNESS", 0)


def tells(folder, body):
    """Whether other letters in place of “zq” give other pixels."""
    return published(folder, body) != published(folder, body.replace("zq", "xn"))


@pytest.mark.parametrize("body", UNSEEN + COVERED)
def test_what_is_not_drawn_is_not_published(tmp_path, small, body):
    assert not tells(tmp_path, body)


@pytest.mark.parametrize("body", SEEN + IN_SIGHT)
def test_what_is_drawn_is_published(tmp_path, small, body):
    assert tells(tmp_path, body)


def test_a_shape_under_fog_is_gone(game):
    shapes = '<path d="M13 10h20v20z" fill="#abcdef"/><rect width="100" height="100"/>'
    game.write("m.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{shapes}</svg>')  # fmt: skip
    site = game.write("Inn.md", "![[m.svg]]").site()
    assert not any(b"#abcdef" in data for data in site.values())
    assert {each.convert("RGB").getextrema() for each in pictures(site)} == {((0, 0),) * 3}
    assert max(each.size for each in pictures(site)) == (2000, 2000)


def test_a_crest_keeps_its_outline_and_words_are_on_white(tmp_path, small):
    crest = '<circle cx="50" cy="50" r="40" fill="red"/>'
    assert published(tmp_path, crest).getpixel((0, 0)) == (0, 0, 0, 0)
    assert published(tmp_path, crest + WORDS).getpixel((0, 0)) == (255, 255, 255, 255)
    assert not tells(tmp_path, inside(f'<g fill="white">{WORDS}</g>'))


def inside(body):
    return f'<image width="100" height="100" href="data:image/svg+xml,{quote(f"{OPENING}{body}</svg>")}"/>'


@pytest.mark.parametrize("way", ["{}", "file://{}", "fog.png", "#/../..{}"])
def test_no_other_file_is_read(tmp_path, small, monkeypatch, way):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fog.png").write_bytes(fog())
    href = f'href="{way.format(tmp_path / "fog.png")}"'
    body = f'<image width="99" height="99" {href}/><image width="99" height="99" xlink:{href}/>'
    body += (
        f'<filter id="a"><feImage {href}/></filter><rect width="9" height="9" filter="url(#a)"/>'
    )
    assert published(tmp_path, body + inside(body + inside(body))).getbbox() is None


@pytest.mark.parametrize(
    ("said", "name", "shown", "pixels"),
    [
        ('width="100" height="50"', "a.svg", (100, 50), (2000, 1000)),
        ('width="100" height="50"', "map.svg", (100, 50), (3200, 1600)),
        ('width="4in" viewBox="0 0 2 1"', "a.svg", (384, 192), (2000, 1000)),
        ('width="100" height="3000"', "a.svg", (100, 3000), (200, 6000)),
        ('width="40000" height="30000"', "a.svg", (40000, 30000), (4000, 3000)),
    ],
)
def test_it_is_shown_at_its_own_size_and_drawn_larger(tmp_path, said, name, shown, pixels):
    asset = asset_for(tmp_path, f'<svg xmlns="http://www.w3.org/2000/svg" {said}/>', name)
    assert (asset.drawn_size, asset.source.size) == (shown, pixels)


def test_a_stylesheet_tiles_it_at_its_own_size(game, small):
    game.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><text>zq</text></svg>')  # fmt: skip
    site = game.write("zidara-theme/custom.css", "body { background: url(../a.svg) }").site()
    [frame] = [data for name, data in site.items() if name.startswith("media/")]
    assert b'width="30" height="20"' in frame and b"image/webp" in frame and b"<text" not in frame


def test_pins_stay_where_they_were_typed(game, small):
    game.write("a.svg", f'{OPENING}<rect width="9" height="9"/></svg>').write("Inn.md", "Ale")
    game.write("A.md", "```leaflet\nid: a\nimage: [[a.svg]]\nmarker: default, 30, 20, [[Inn]]\n```")
    assert b"left:20.0%;top:30.0%" in game.site()["notes/a.html"]
    # With no pixels to count, Leaflet's coordinates are read as per cent.
    assert asset_for(game.root, "").size is None


def test_one_that_takes_too_long_is_given_up_once(game, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    noise = '<filter id="a"><feTurbulence baseFrequency=".1" numOctaves="100000"/></filter>'
    game.write("a.svg", f'{OPENING}{noise}<rect width="99" height="99" filter="url(#a)"/></svg>')
    warning = "A.md:2: warning: The image a.svg takes over 1 seconds to draw."
    assert warning not in game.write("A.md", "\n![[a.svg]]").run("check")
    start = time.monotonic()
    said = game.run("build", "--no-pdf")
    assert warning in said and "Export it as a PNG" in said and time.monotonic() - start < 15
    monkeypatch.delattr(drawing.Drawing, "_draw")
    assert game.run("build", "--no-pdf").count(warning) == game.run("check").count(warning) == 1


@pytest.mark.parametrize(
    ("marked", "label"),
    [
        ('<g ed:label="GM only" id="layer2"><circle cx="50" cy="50" r="7"/></g>', "GM only"),
        ('<g id="Secret_doors"><circle cx="50" cy="50" r="7"/></g>', "Secret_doors"),
        (f'<text {AT} font-size="6">GM: the lair</text>', "GM: the lair"),
        (f'<text {AT}>GM: the<tspan x="9" y="70">lair</tspan></text>', "GM: the lair"),
        (f'<g display="none"><text id="a" {AT}>GM: lair</text></g><use href="#a"/>', "GM: lair"),
        (inside(f"<text {AT}>GM: lair</text>"), "GM: lair"),
    ],
)
def test_a_mark_in_plain_sight_withholds_the_picture_until_review(game, small, marked, label):
    drawing = f'{OPENING}<text x="9" y="9" font-size="6">Highmoor</text>{marked}</svg>'
    game.write("a.svg", drawing).write("A.md", "![[a.svg]]")
    assert not pictures(game.site())
    [question] = json.loads(game.run("review", "--json"))
    assert question["id"] == f"drawing {label}"
    game.run("review", "--show", question["id"])
    assert pictures(game.site())


@pytest.mark.parametrize("off", ['style="display:none"', 'class="off"', 'visibility="hidden"', 'opacity="0"'])  # fmt: skip
def test_a_marked_layer_that_is_switched_off_asks_nothing(game, small, off):
    layer = (
        f'<g ed:label="GM only" {off}><text {AT}>GM: zq</text>{inside("<text>GM: a</text>")}</g>'
    )
    game.write("a.svg", f"{OPENING}<style>.off {{display: none}}</style>{WORDS}{layer}</svg>")
    assert pictures(game.write("A.md", "![[a.svg]]").site())
    assert json.loads(game.run("review", "--json")) == []
