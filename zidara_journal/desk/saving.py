"""Saving a file's whole text from a form."""

from flask import request

from zidara_journal import disk
from zidara_journal.campaign import file_edits
from zidara_journal.desk.context import StaleError, live


def digest_of(file: str) -> str:
    return disk.digest(live().root / file)


def save_file(file: str, text: str) -> None:
    """If it is still as it was when the form was drawn."""
    with live().lock:
        if request.form.get("version") != (now := digest_of(file)):
            raise StaleError(
                f"{file} has been changed elsewhere, and saving would replace that.", now
            )
        file_edits.save(live().root, file, text, now)
        live().changed([file])


def has_changed_elsewhere(file: str) -> bool:
    """Since the GM began to write in it."""
    return request.form.get("began", digest_of(file)) != digest_of(file)
