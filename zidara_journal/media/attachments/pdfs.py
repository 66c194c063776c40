"""A PDF without its metadata."""

import logging
import secrets
from contextlib import suppress
from typing import Any, BinaryIO

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError

# What pypdf raises of a damaged file, beside its own errors.
DAMAGE = (
    PyPdfError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RuntimeError,
    AssertionError,
)
# It also logs each flaw that it works round.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def copy_pdf(file: BinaryIO, copy: BinaryIO) -> bool:
    """False for one that is damaged, or needs a password."""
    with suppress(*DAMAGE):
        source = PdfReader(file)
        _drop_metadata(source.root_object)
        pdf = PdfWriter(clone_from=source)
        pdf.metadata = None
        if (allowed := source.user_access_permissions) is not None:
            pdf.encrypt("", secrets.token_hex(), permissions_flag=allowed, algorithm="AES-256")
        pdf.write(copy)
        return True
    return False


def _drop_metadata(root: Any) -> None:
    """Pages and pictures have their own. An editor keeps its working copy in “PieceInfo”."""
    waiting, seen = [root], set[int]()
    while waiting:
        each = waiting.pop().get_object()
        if isinstance(each, dict | list) and id(each) not in seen:
            seen.add(id(each))
            if isinstance(each, dict):
                each.pop("/Metadata", None)
                each.pop("/PieceInfo", None)
            waiting += each.values() if isinstance(each, dict) else each
