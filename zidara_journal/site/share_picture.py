"""The picture that a chat shows under a shared link, for a site with no cover to offer."""

import io
import textwrap

from zidara_journal.bundled import TEMPLATES
from zidara_journal.cache import Cache, key_of

URL = "assets/share.png"
WIDTH, HEIGHT = 1200, 630
PAPER = "#f5eedf"
# A title that our font has no letters for is left to the link's own text.
LAST_LETTER = "\u052f"


def title_card(title: str, colour: str, cache: Cache) -> bytes:
    key = key_of("title card", title, colour)
    if not (data := cache.get_many([key]).get(key)):
        data = _drawn(title, colour)
        cache.put_many({key: data})
    return data


def _drawn(title: str, colour: str) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    card = Image.new("RGB", (WIDTH, HEIGHT), colour)
    pen = ImageDraw.Draw(card)
    pen.rectangle((34, 34, WIDTH - 34, HEIGHT - 34), outline=PAPER, width=4)
    pen.rectangle((46, 46, WIDTH - 46, HEIGHT - 46), outline=PAPER, width=1)
    can_be_set = all(each <= LAST_LETTER for each in title if each.isalnum())
    text = textwrap.fill(title, 24, max_lines=3, placeholder="…") if can_be_set else ""
    if text:
        font = ImageFont.truetype(str(TEMPLATES / "fonts/Alegreya_700Bold.ttf"), 150)
        left, top, right, bottom = pen.multiline_textbbox((0, 0), text, font)
        scale = min(1, (WIDTH - 220) / max(right - left, 1), (HEIGHT - 290) / max(bottom - top, 1))
        font = font.font_variant(size=max(int(150 * scale), 20))
        pen.multiline_text((WIDTH / 2, HEIGHT / 2 - 25), text, PAPER, font, "mm", align="center")
    y = HEIGHT - 115 if text else HEIGHT // 2
    pen.line((WIDTH / 2 - 170, y, WIDTH / 2 + 170, y), PAPER, 2)
    pen.regular_polygon((WIDTH / 2, y, 16), 4, rotation=45, fill=PAPER)
    written = io.BytesIO()
    card.save(written, "PNG")
    return written.getvalue()
