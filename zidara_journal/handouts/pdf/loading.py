"""Importing WeasyPrint: quietly, and from wherever its libraries are."""

import io
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from typing import Any

from zidara_journal.handouts.pdf.pieces import NoPdfError

MAC_PATH = "DYLD_FALLBACK_LIBRARY_PATH"
# Homebrew's folder on Apple Silicon, MacPorts', and those that are searched when none is named.
MAC_FOLDERS = ("/opt/homebrew/lib", "/opt/local/lib", "/usr/local/lib", "/usr/lib")


@cache
def load_weasyprint() -> Any:
    from PIL import ImageFile

    accepts_half_a_file = ImageFile.LOAD_TRUNCATED_IMAGES
    # Without its libraries, it prints a page of advice of its own before it fails.
    no_output, no_errors = redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO())
    try:
        with no_output, no_errors, _finding_libraries():
            import weasyprint
    except (OSError, ImportError):
        raise NoPdfError from None
    finally:
        # Importing it changes this for the whole process.
        ImageFile.LOAD_TRUNCATED_IMAGES = accepts_half_a_file
    return weasyprint


def _finding_libraries() -> AbstractContextManager[None]:
    return environment(MAC_PATH, ":".join(filter(None, (os.getenv(MAC_PATH), *MAC_FOLDERS))))


@contextmanager
def environment(name: str, value: str) -> Iterator[None]:
    before = os.getenv(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
