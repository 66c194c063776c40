"""The tags of an MP3, an AAC, a FLAC, an Ogg or a WAV."""

from contextlib import suppress
from mmap import mmap
from typing import BinaryIO

from zidara_journal.media.header import DAMAGE

# What a FLAC needs: the facts of its stream, and its table for seeking.
FLAC_BLOCKS = (0, 3)
WAVES, WAVE_CHUNKS = (b"RIFF", b"RF64", b"BW64"), (b"fmt ", b"fact", b"data", b"ds64")
# A long recording has this for a length, and the true one in its first chunk.
TOO_LONG, TRUE_LENGTH = 0xFFFFFFFF, slice(28, 36)


def remove_tags(file: BinaryIO) -> None:
    from mutagen import File, MutagenError, apev2, flac, id3, ogg

    # These two are stuck on either end of any kind of sound, and at times on each other.
    length = None
    while length != (length := file.seek(0, 2)):
        for delete in (id3.delete, apev2.delete):
            file.seek(0)
            with suppress(MutagenError, *DAMAGE):
                delete(file)
    file.seek(0)
    with suppress(MutagenError, *DAMAGE):
        sound = File(file)
        if isinstance(sound, flac.FLAC):
            sound.metadata_blocks[:] = [e for e in sound.metadata_blocks if e.code in FLAC_BLOCKS]
        elif isinstance(sound, ogg.OggFileType):
            sound.tags.clear()
        else:
            return
        file.seek(0)
        sound.save(file, padding=lambda _: 0)


def blank_wave_tags(data: mmap) -> bool:
    """Blanks a WAV's tags.

    mutagen knows only ID3 here, and recorders write INFO, bext, iXML and the names of markers.
    """
    start, is_changed = 12, False
    while data[:4] in WAVES and data[8:12] == b"WAVE" and start + 8 <= len(data):
        kind, length = (
            data[start : start + 4],
            int.from_bytes(data[start + 4 : start + 8], "little"),
        )
        if kind == b"data" and length == TOO_LONG and data[12:16] == b"ds64":
            length = int.from_bytes(data[TRUE_LENGTH], "little")
        # A recorder that was cut off leaves a wrong length, and what follows is still sound.
        if not kind.replace(b" ", b"").replace(b"_", b"").isalnum() or (kind, length) == (
            b"data",
            0,
        ):
            break
        end = min(start + 8 + length, len(data))
        if kind not in WAVE_CHUNKS:
            data[start : start + 4], data[start + 8 : end] = b"JUNK", bytes(end - start - 8)
            is_changed = True
        start = end + length % 2
    return is_changed
