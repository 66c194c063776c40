"""Reading many notes: by way of the cache, and on every core when there are enough."""

import os
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice

from msgspec import msgpack

from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.notes.note import NoteFile, ParsedNote, read_note
from zidara_journal.notes.settings import NoteSettings
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.records import digest_of

# Below this much text, starting more processes costs more than it saves.
WORTH_A_POOL = 400_000
# Neighbours are often made from one template, so each worker takes long runs of them.
TASKS_PER_WORKER, NOTES_PER_WRITE = 6, 320


def read_all(
    sources: Mapping[str, NoteFile], reading: NoteSettings, cache: Cache
) -> dict[str, ParsedNote]:
    how = digest_of(reading).hex() + libraries(
        "latex2mathml", "markdown_it", "mdit_py_plugins", "nh3", "yaml"
    )
    keys = {
        file: key_of(
            "note",
            how,
            source.data,
            f"{source.body_line} {source.kind}",
            *sorted(source.shown),
            "",
            *sorted(source.hidden),
        )
        for file, source in sources.items()
    }
    read = _decoded(cache.get_many(keys.values()))
    missing = {keys[file]: source for file, source in sources.items() if keys[file] not in read}
    fresh = zip(missing, _encode_all(list(missing.items()), reading), strict=True)
    while batch := dict(islice(fresh, NOTES_PER_WRITE)):
        cache.put_many(batch)
        read |= _decoded(batch)
    return {file: read[key] for file, key in keys.items()}


def _decoded(encoded: Mapping[str, bytes]) -> dict[str, ParsedNote]:
    return {key: msgpack.decode(each, type=ParsedNote) for key, each in encoded.items()}


def _encode_all(sources: list[tuple[str, NoteFile]], reading: NoteSettings) -> Iterator[bytes]:
    encode = partial(_encoded, reading)
    size = sum(len(source.data) for _, source in sources)
    workers = min(os.cpu_count() or 1, size // WORTH_A_POOL + 1, 8)
    if workers < 2:
        yield from map(encode, sources)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Forked workers inherit the parser that this builds.
    encode(("", NoteFile(b"")))
    try:
        with ProcessPoolExecutor(workers) as pool:
            run = min(len(sources) // (workers * TASKS_PER_WORKER) + 1, NOTES_PER_WRITE)
            yield from pool.map(encode, sources, chunksize=run)
    except BrokenExecutor:
        what = "Reading the notes was cut short, perhaps because memory ran out."
        raise CampaignError(Problem("notes", 0, what, "Nothing was changed. Try again.")) from None


def _encoded(reading: NoteSettings, keyed: tuple[str, NoteFile]) -> bytes:
    note, findings = read_note(keyed[1], reading)
    return msgpack.encode(ParsedNote(note._replace(stamp=keyed[0]), findings))
