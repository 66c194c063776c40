"""A seeded wiki with a GM's pictures: 90 painted-looking PNGs of 1.8 MB, and photos from a phone."""

import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter
from timing import ZIDARA, cold, edit, row, timed, wiki

PAINTINGS, PHOTOS, NOTES = 90, 4, 283


def painting(rng, size, grain):
    """Soft washes of colour, brush strokes over them, and the grain that makes a PNG large."""
    image = Image.frombytes("RGB", (8, 8), rng.randbytes(192)).resize(size, Image.BICUBIC)
    brush, reach = ImageDraw.Draw(image), size[0] // 16
    for _ in range(2500):
        x, y = rng.randrange(size[0]), rng.randrange(size[1])
        colour = tuple(each + rng.randint(-45, 45) for each in image.getpixel((x, y)))
        end = x + rng.randint(-reach, reach), y + rng.randint(-reach, reach)
        brush.line(((x, y), end), colour, rng.randint(1, reach // 6))
    noise = Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1]))
    image = image.filter(ImageFilter.GaussianBlur(0.8))
    return ImageChops.add(image, noise.point(lambda value: value * grain // 256))


def gallery(work, seed):
    folder, rng = wiki(work, "zidara", NOTES, seed), random.Random(seed)
    (folder / "art").mkdir(exist_ok=True)
    sideways = Image.Exif()
    sideways[0x0112] = 6
    for number in range(PAINTINGS + PHOTOS):
        if number < PAINTINGS:
            name = f"{number}.png"
            painting(rng, (1024, 1024), 7).save(folder / "art" / name)
        else:
            name = f"{number}.jpg"
            painting(rng, (4032, 3024), 16).save(folder / "art" / name, quality=92, exif=sideways)
        edit(folder / f"wiki/p{number:05}.md", f"![[{name}]]")
    return folder


def megabytes(folder):
    return sum(path.stat().st_size for path in folder.iterdir()) / 10**6


def images(work, seed):
    folder, build = gallery(work, seed), [ZIDARA, "build", "--no-pdf"]
    check = timed([ZIDARA, "check"], folder, cold(folder), runs=3)
    first = timed(build, folder, cold(folder), runs=3)
    again = timed(build, folder, lambda: edit(folder / "wiki/p00100.md"))
    before, after = megabytes(folder / "art"), megabytes(folder / "site/media")
    name = f"{NOTES} notes, {PAINTINGS} PNGs and {PHOTOS} photos ({before:.0f} MB)"
    row(f"Cold build, {name}", f"{first}, {first.megabytes:.0f} MB")
    row("The same, after one edit", again)
    row("`check` on it, cold", check)
    row("Its images as published, in every size", f"{after:.1f} MB", f"{after / before:.2f} of it")
