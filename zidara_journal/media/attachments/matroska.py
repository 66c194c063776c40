"""Taking the tags out of a WebM or an .mkv.

It is elements within elements. Each starts with its id and its length.
"""

from mmap import mmap

OPENING = bytes.fromhex("1A45DFA3")
# The segment, and its index, its facts, its tracks and each of those.
HOLDERS = tuple(map(bytes.fromhex, ("18538067", "114D9B74", "1549A966", "1654AE6B", "AE")))
# Tags, attached files such as a cover, and chapters.
SECTIONS = tuple(map(bytes.fromhex, ("1254C367", "1941A469", "1043A770")))
# The title, the file's name, and a track's name.
NAMES = tuple(map(bytes.fromhex, ("7BA9", "7384", "536E")))
# A checksum would be wrong afterwards, and a void may hold old tags.
CHECKSUM, VOID = b"\xbf", b"\xec"
# An entry of the index, and how it opens the id of the section that it leads to.
SEEK, SEEK_ID = bytes.fromhex("4DBB"), bytes.fromhex("53AB84")


def blank_tags(data: mmap) -> bool:
    """Blanks a file's tags in place. mutagen doesn't know these files."""
    if data[:4] != OPENING:
        return False
    start = 0
    while (id := _field(data, start)) and (size := _field(data, start + len(id))):
        inside, unknown = start + len(id) + len(size), 2 ** (7 * len(size)) - 1
        length = int.from_bytes(size) & unknown
        # A browser's recording gives no length for its frames, so we step through them.
        if id in HOLDERS or length == unknown:
            start = inside
            continue
        end = min(inside + length, len(data))
        is_lost = id == SEEK and any(SEEK_ID + each in data[inside:end] for each in SECTIONS)
        if is_lost or id in (*SECTIONS, *NAMES, CHECKSUM, VOID):
            data[start:end] = _void(end - start)
        start = end
    return True


def _field(data: mmap, start: int) -> bytes:
    """The zeros that it opens with say how many more bytes it has. Empty if there is none."""
    width = 9 - data[start].bit_length() if start < len(data) else 9
    return data[start : start + width] if width <= min(8, len(data) - start) else b""


def _void(length: int) -> bytes:
    width = min(length - 1, 8)
    inside = length - 1 - width
    return VOID + (1 << 7 * width | inside).to_bytes(width) + bytes(inside)
