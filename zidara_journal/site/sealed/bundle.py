"""All that one key opens: some of a site's files, sealed, and a sealed index of them."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from zidara_journal.cache import Cache, Kept, key_of
from zidara_journal.media.kinds import media_type
from zidara_journal.site.contents import Contents, SiteFiles, digest, is_text, opened, size_of
from zidara_journal.site.sealed.cipher import Cipher

# Those with words are apart from the rest, so that a publish need read back only these.
FOLDER, MEDIA_FOLDER = "sealed/", "media/sealed/"
# Hosts refuse large files, and a browser holds each as one string.
PART_BYTES = 6 << 20
TOKEN_LETTERS = 10


class Entry(NamedTuple):
    # Its parts are this, and then a hyphen and their number.
    name: str
    # What follows the “?” at the door. Blank for a page that has an address of its own.
    token: str
    # The rest are left out for a page.
    type: str = ""
    parts: int = 1
    # Of one that isn't read back.
    digest: str = ""

    def files(self, path: str) -> list[str]:
        folder = FOLDER if is_text(path) else MEDIA_FOLDER
        return [f"{folder}{self.name}-{part}.js" for part in range(self.parts)]


class Index(NamedTuple):
    entries: dict[str, Entry]
    # In a player's: their name, the files that they lack, and at a locked site, the table's key.
    player: str = ""
    gone: tuple[str, ...] = ()
    table: str = ""


def is_sealed(path: str) -> bool:
    return path.startswith((FOLDER, MEDIA_FOLDER))


def sealed(
    cipher: Cipher, files: SiteFiles, tokens: Mapping[str, str], index: Index, cache: Cache
) -> dict[str, Kept]:
    """`tokens` has those of the addresses that all players share. `index` has no entries yet."""
    entries, texts, made = {}, {}, dict[str, Kept]()
    for path, data in sorted(files.items()):
        token = tokens[path] if path in tokens else cipher.name_for(path)[:TOKEN_LETTERS]
        entry = Entry(cipher.name_for(path, _parts(data)), token)
        if not path.endswith(".html"):
            entry = entry._replace(
                type=media_type(path), digest="" if is_text(path) else digest(data)
            )
        entry = entries[path] = entry._replace(parts=max(-(-size_of(data) // PART_BYTES), 1))
        for part, file in enumerate(entry.files(path)):
            seal = partial(_sealed_part, cipher, file, data, part, is_text(path))
            if is_text(path):
                texts[key_of("sealed", file)] = file, seal
            else:
                made[file] = cache.remember_file(key_of("sealed", file), seal)
    kept = cache.remember_each({key: seal for key, (_, seal) in texts.items()})
    made |= {file: kept[key] for key, (file, _) in texts.items()}
    rows = {path: e[:2] if e == Entry(*e[:2]) else e for path, e in entries.items()}
    listed = json.dumps(index._asdict() | {"entries": rows}, separators=(",", ":")).encode()
    return made | {_index_file(cipher): cipher.seal(_index_file(cipher), listed, True)}


def shared_token(path: str) -> str:
    """It outlasts any key, and so do bookmarks."""
    return blake2b(path.encode(errors="replace"), digest_size=TOKEN_LETTERS // 2).hexdigest()


def unsealed(cipher: Cipher, site: Contents) -> tuple[Index, Contents] | None:
    """None if the key opens nothing there."""
    try:
        typed = json.loads(cipher.open(_index_file(cipher), site.pages[_index_file(cipher)]))
        entries = {path: Entry(*row) for path, row in typed["entries"].items()}
        pages = {
            path: b"".join(cipher.open(file, site.pages[file]) for file in entry.files(path))
            for path, entry in entries.items()
            if is_text(path)
        }
    except (KeyError, ValueError):
        return None
    digests = {path: entry.digest or digest(pages[path]) for path, entry in entries.items()}
    return Index(**typed | {"entries": entries}), Contents(digests, pages)


def _index_file(cipher: Cipher) -> str:
    return f"{FOLDER}{cipher.index_name}-0.js"


def _parts(data: bytes | Path) -> Iterator[bytes]:
    with opened(data) as file:
        yield from iter(partial(file.read, PART_BYTES), b"")


def _sealed_part(cipher: Cipher, name: str, data: bytes | Path, part: int, is_text: bool) -> bytes:
    with opened(data) as file:
        file.seek(part * PART_BYTES)
        return cipher.seal(name, file.read(PART_BYTES), is_text)
