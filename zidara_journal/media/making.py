"""Making the images' files, on every core, while the pages are being written."""

import os
from collections.abc import Callable, Sequence
from math import prod

from zidara_journal.cache import Kept
from zidara_journal.media import Asset

# Is told what is being done, how many are done, and of how many.
Progress = Callable[[str, int, int], None]
# Each worker holds a whole image in memory.
MOST_WORKERS = 16


def quietly(doing: str, done: int, total: int) -> None:
    """For a caller that shows no progress."""


def with_media(
    others: Callable[[], dict[str, bytes]],
    assets: Sequence[Asset],
    progress: Progress,
) -> dict[str, Kept]:
    """The files that `others` makes, and those of the assets."""
    unmade = [asset for asset in assets if not asset.is_made()]
    if not unmade:
        return {**others(), **_files(assets)}
    from concurrent.futures import ThreadPoolExecutor

    # With the largest first, the cores finish together.
    unmade.sort(key=lambda asset: prod(asset.drawn_size or ()), reverse=True)
    # Threads will do, since Pillow lets go of the interpreter while it works.
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_WORKERS))
    try:
        making = {asset: pool.submit(asset.files) for asset in unmade}
        made: dict[str, Kept] = {**others()}
        for done, each in enumerate(making.values()):
            progress("Making image", done, len(making))
            made |= each.result()
    finally:
        pool.shutdown(cancel_futures=True)
    made |= _files([asset for asset in assets if asset not in making])
    return made


def _files(assets: Sequence[Asset]) -> dict[str, Kept]:
    return {url: file for asset in assets for url, file in asset.files().items()}
