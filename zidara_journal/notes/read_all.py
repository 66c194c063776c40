"""Reading many notes: by way of the cache, and on every core when there are enough."""

import json
import os
from collections.abc import Mapping
from functools import partial

from msgspec import msgpack

from zidara_journal.cache import Cache, key_of, libraries
from zidara_journal.notes.note import Read, Reading, Source, read_note
from zidara_journal.problems import CampaignError, Problem

# Below this much text, starting more processes costs more than it saves.
WORTH_A_POOL = 400_000


def read_all(sources: Mapping[str, Source], reading: Reading, cache: Cache) -> dict[str, Read]:
    how = json.dumps(reading) + libraries(
        "latex2mathml", "markdown_it", "mdit_py_plugins", "nh3", "yaml"
    )
    keys = {
        file: key_of("note", how, source.text, str(source.body_line), *sorted(source.shown))
        for file, source in sources.items()
    }
    known = cache.get_many(keys.values())
    missing = {keys[file]: source for file, source in sources.items() if keys[file] not in known}
    fresh = dict(zip(missing, _encode_all(list(missing.values()), reading), strict=True))
    cache.put_many(fresh)
    known |= fresh
    return {file: msgpack.decode(known[key], type=Read) for file, key in keys.items()}


def _encode_all(sources: list[Source], reading: Reading) -> list[bytes]:
    encode = partial(_encoded, reading)
    size = sum(len(source.text) for source in sources)
    workers = min(os.cpu_count() or 1, size // WORTH_A_POOL + 1, 8)
    if workers < 2:
        return list(map(encode, sources))
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Forked workers inherit the parser that this builds.
    encode(Source(""))
    try:
        with ProcessPoolExecutor(workers) as pool:
            return list(pool.map(encode, sources, chunksize=25))
    except BrokenExecutor:
        what = "Reading the notes was cut short, perhaps because memory ran out."
        raise CampaignError(Problem("notes", 0, what, "Nothing was changed. Try again.")) from None


def _encoded(reading: Reading, source: Source) -> bytes:
    return msgpack.encode(read_note(source, reading))
