"""Importing WeasyPrint: quietly, from wherever its libraries are, and without what it seldom needs."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from zidara_journal.publish.pdf.pieces import NoPdfError

MAC_PATH = "DYLD_FALLBACK_LIBRARY_PATH"
# Homebrew's folder on Apple Silicon, MacPorts', and those that are searched when none is named.
MAC_FOLDERS = ("/opt/homebrew/lib", "/opt/local/lib", "/usr/local/lib", "/usr/lib")
# A fifth of the import, though they serve only a variable font or a system with an old HarfBuzz.
SELDOM_CALLED = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}


@cache
def load_weasyprint() -> Any:
    from PIL import ImageFile

    accepts_half_a_file = ImageFile.LOAD_TRUNCATED_IMAGES
    # Without its libraries, it prints a page of advice of its own before it fails.
    no_output, no_errors = redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO())
    try:
        with no_output, no_errors, _finding_libraries(), _with_stand_ins():
            import weasyprint
    except (OSError, ImportError):
        raise NoPdfError from None
    finally:
        # Importing it changes this for the whole process.
        ImageFile.LOAD_TRUNCATED_IMAGES = accepts_half_a_file
    return weasyprint


def _finding_libraries() -> AbstractContextManager[None]:
    if sys.platform == "linux":
        return _by_the_loader_alone()
    return environment(MAC_PATH, ":".join(filter(None, (os.getenv(MAC_PATH), *MAC_FOLDERS))))


@contextmanager
def _by_the_loader_alone() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and Python would run ldconfig, gcc and ld for each."""
    from ctypes import util

    find_library, util.find_library = util.find_library, lambda name: None
    try:
        yield
    finally:
        util.find_library = find_library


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


@contextmanager
def _with_stand_ins() -> Iterator[None]:
    absent = SELDOM_CALLED.keys() - sys.modules.keys()
    for module in absent:
        sys.modules[module] = stand_in = ModuleType(module)
        vars(stand_in).update({name: _when_called(module, name) for name in SELDOM_CALLED[module]})
    try:
        yield
    finally:
        for module in absent:
            del sys.modules[module]


def _when_called(module: str, name: str) -> Callable[..., object]:
    def call(*arguments: object, **named: object) -> object:
        return vars(import_module(module))[name](*arguments, **named)

    return call
