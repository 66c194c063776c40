"""What becomes of a picture: its pixels, its sizes, and the work that it costs."""

import os
import random
import re
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageFile, ImageSequence

from tests.crawl import Tags, dead_links
from zidara_journal import cache
from zidara_journal.audience import TABLE
from zidara_journal.campaign.campaign import load
from zidara_journal.downtime.editions import edition_of
from zidara_journal.media import pixels
from zidara_journal.site.site import Site

RED, BLUE = (200, 30, 30), (30, 30, 200)


def saved(image, kind="PNG", **options):
    if kind == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener()
    out = BytesIO()
    image.save(out, kind, **options)
    return out.getvalue()


def painted(size):
    return Image.frombytes("RGB", (9, 9), random.Random(0).randbytes(243)).resize(size)


def shown(game, name, data):
    """The attributes of its <img>, and the widest version of it."""
    site = game.write(name, data).write("A.md", f"![[{name}]]").site()
    assert not dead_links(site)
    [img] = [attributes for tag, attributes in Tags(site["notes/a.html"]).found if tag == "img"]
    return img, Image.open(BytesIO(site[img["src"].removeprefix("../")]))


def is_near(colour, wanted):
    return all(abs(a - b) <= 8 for a, b in zip(colour, wanted, strict=True))


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.jfif", "JPEG"), ("a.HEIC", "HEIF"), ("a.heic", "JPEG"), ("a.jpg", "HEIF"), ("a.avif", "AVIF"), ("a.tif", "TIFF"), ("a.png", "PNG"), ("a.webp", "WEBP")],
)  # fmt: skip
def test_each_kind_comes_out_upright_and_bare(game, name, kind):
    image, exif = Image.new("RGB", (128, 64), RED), Image.Exif()
    image.paste(BLUE, (64, 0, 128, 64))
    exif[270], exif[274] = "THE VILLAIN", 6
    img, made = shown(game, name, saved(image, kind, exif=exif.tobytes()))
    assert made.size == (int(img["width"]), int(img["height"])) == (64, 128)
    assert is_near(made.getpixel((32, 20)), RED) and is_near(made.getpixel((32, 108)), BLUE)
    assert "THE VILLAIN" not in game.public()


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "I;16"), ("TIFF", "I;16B")])
def test_sixteen_bits_keep_their_grey(game, kind, mode):
    _, made = shown(game, "a.png", saved(Image.new(mode, (9, 9), 0x8080), kind))
    assert made.getpixel((4, 4)) == (128, 128, 128)


def swapped_profile():
    """sRGB with its red and its blue exchanged."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = re.sub(rb"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", data)
    return data.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


@pytest.mark.parametrize(("profile", "wanted"), [(swapped_profile(), BLUE), (b"junk", RED)], ids=["other", "damaged"])  # fmt: skip
@pytest.mark.parametrize("alpha", [(), (128,)])
def test_a_colour_profile_is_applied(game, profile, wanted, alpha):
    image = Image.new("RGBA" if alpha else "RGB", (9, 9), RED + alpha)
    _, made = shown(game, "a.png", saved(image, icc_profile=profile))
    assert is_near(made.getpixel((4, 4)), wanted + alpha) and "icc_profile" not in made.info


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "PNG"])
def test_an_animation_still_moves(game, kind):
    first, second = (Image.new("RGB", (600, 20), colour) for colour in (RED, BLUE))
    data = saved(first, kind, save_all=True, append_images=[second], duration=[100, 300], loop=0)
    _, made = shown(game, f"a.{kind}", data)
    frames = [each.convert("RGB") for each in ImageSequence.Iterator(made)]
    assert [each.info["duration"] for each in frames] == [100, 300] and made.info["loop"] == 0
    assert is_near(frames[0].getpixel((9, 9)), RED) and is_near(frames[1].getpixel((9, 9)), BLUE)


def test_line_art_loses_nothing(game):
    image = Image.new("RGB", (1200, 800), "white")
    for step in range(0, 1200, 150):
        ImageDraw.Draw(image).line((step, 0, 1200 - step, 800), RED, 3)
    image = image.reduce(2)
    assert shown(game, "a.png", saved(image))[1].tobytes() == image.tobytes()


def test_what_is_rubbed_out_is_gone(game):
    def published(colour):
        image = painted((300, 300)).convert("RGBA")
        image.paste((*colour, 0), (13, 13, 150, 150))
        return shown(game, "a.png", saved(image))[1]

    assert published(RED).tobytes() == published(BLUE).tobytes()
    assert published(RED).getchannel("A").getextrema() == (0, 255)


@pytest.mark.parametrize(("name", "widest"), [("a.jpg", 2000), ("Maps/a.jpg", 4500)])
def test_only_a_map_keeps_all_its_detail(game, name, widest):
    img, made = shown(game, name, saved(painted((4500, 90)), "JPEG"))
    assert made.width == widest and img["loading"] == "lazy"
    for version in img["srcset"].split(", "):
        url, width = version.split()
        assert f"{Image.open(game.root / 'site/notes' / url).width}w" == width


@pytest.mark.parametrize(("said", "size"), [('viewBox="0 0 20 10"', ("704", "352")), ('width="30px" height="9"', ("30", "9")), ('width="3cm" height="nan"', ("113", "150"))])  # fmt: skip
def test_room_is_kept_for_an_svg(game, said, size):
    game.write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {said}/>')
    tags = Tags(game.write("A.md", "![[a.svg]]").site()["notes/a.html"]).found
    assert [(each.get("width"), each.get("height")) for tag, each in tags if tag == "img"] == [size]


def test_a_phone_fetches_what_it_shows(game, browser):
    game.write("a.jpg", saved(painted((3000, 300)), "JPEG")).write("A.md", "![[a.jpg]]").site()
    with browser.new_context(
        viewport={"width": 360, "height": 740}, device_scale_factor=2
    ) as phone:
        page = phone.new_page()
        page.goto((game.root / "site/notes/a.html").as_uri())
        page.wait_for_function("document.querySelector('.prose img').currentSrc")
        assert page.evaluate("document.querySelector('.prose img').currentSrc").endswith(
            "-800.webp"
        )
        page.click(".prose img")
        page.wait_for_function("document.querySelector('img')?.naturalWidth === 2000")


def forbid_decoding(monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))


def test_check_and_a_rebuild_decode_nothing(game, monkeypatch):
    data = saved(painted((900, 90)), "JPEG")
    game.write("a.png", saved(painted((900, 90)))).write("a.jpg", data).write("b.jpg", data[:-99])
    game.write("A.md", "![[a.png]] ![[a.jpg]]\n![[b.jpg]]").write("zidara-theme/custom.css", "")
    with monkeypatch.context() as patch:
        forbid_decoding(patch)
        assert "A.md:2: warning: The image b.jpg can't be read" in game.run("check")
    first = game.site()
    forbid_decoding(monkeypatch)
    assert game.site() == first


def test_a_preview_makes_only_what_is_asked_for(game, monkeypatch):
    made, for_web = [], pixels.Pixels.for_web
    monkeypatch.setattr(pixels.Pixels, "for_web", lambda *given: made.append(given[1]) or for_web(*given))  # fmt: skip
    game.write("a.png", saved(painted((900, 90)))).write("A.md", "![[a.png]]")
    site = Site(edition_of(load(game.root), TABLE)[0])
    [name] = [name for name in site.renderer.media if name.endswith("-400.webp")]
    assert site.files["notes/a.html"]() and not made
    assert site.renderer.media[name].load(name) == game.site()[name]
    assert made == [(400, 40), (900, 90)]


def test_a_replaced_image_is_noticed_though_its_size_and_date_are_the_same(game):
    shown(game, "a.bmp", saved(Image.new("RGB", (9, 9), RED), "BMP"))
    before = (game.root / "a.bmp").stat()
    game.write("b.bmp", saved(Image.new("RGB", (9, 9), BLUE), "BMP"))
    os.utime(game.root / "b.bmp", ns=(before.st_atime_ns, before.st_mtime_ns))
    (game.root / "b.bmp").replace(game.root / "a.bmp")
    [data] = [data for name, data in game.site().items() if name.startswith("media/")]
    assert Image.open(BytesIO(data)).getpixel((0, 0)) == BLUE


def test_damage_that_only_decoding_finds_is_reported_by_each_build(game):
    game.write("a.bmp", saved(painted((900, 90)), "BMP")[:999]).write("A.md", "\n![[a.bmp]]")
    for _ in range(2):
        assert "A.md:2: warning: The image a.bmp can't be read" in game.run("build", "--no-pdf")
    assert not dead_links(game.site())


def test_the_cache_may_be_damaged_unusable_or_full(game, monkeypatch, tmp_path):
    first = game.write("a.png", saved(painted((900, 90)))).write("A.md", "![[a.png]]").site()
    folder = cache.Cache(game.root).folder
    for path in folder.iterdir():
        path.write_bytes(b"x" * path.stat().st_size)
    assert game.site() == first
    monkeypatch.setattr(cache, "MOST_BYTES", 0)
    game.write("a.png", saved(painted((90, 90)))).site()
    assert len(list(folder.iterdir())) == 1
    monkeypatch.setenv("ZIDARA_CACHE", str(game.root / "A.md"))
    assert game.write("a.png", saved(painted((900, 90)))).site() == first


def test_a_gallery_shows_progress_and_is_not_held_in_memory(game):
    for number in range(20):
        game.write(f"{number}.png", saved(painted((9, 9)))).write(f"{number}.md", f"![[{number}.png]]")  # fmt: skip
    assert "Making image 11 of 20" in game.run("build", "--no-pdf")
    files = Site(edition_of(load(game.root), TABLE)[0]).render()
    assert all(isinstance(file, Path) for name, file in files.items() if name.startswith("media/"))


def test_a_pdf_gets_a_full_size_jpeg(game, tmp_path):
    game.write("a.png", saved(painted((1800, 900))))
    game.faction("Ash", "![[a.png]]", power="d4", wealth="d4")
    game.run("print", "--what", "book", "--out", tmp_path / "a.pdf")
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        [image] = [image for page in pdf.pages for image in page.images]
        assert image["srcsize"] == (1800, 900) and "DCTDecode" in str(image["stream"]["Filter"])
