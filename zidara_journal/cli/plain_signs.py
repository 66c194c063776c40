"""Our own signs, for a pipe or a console that isn't in UTF-8, as on Windows."""

PLAIN = {"→": "->", "←": "<-", "…": "...", "“": '"', "”": '"', "‘": "'", "’": "'", "×": "x"}
PLAIN |= dict.fromkeys("−–—·", "-") | dict.fromkeys("●■", "#") | dict.fromkeys("○□", ".")


def plainly(error: UnicodeError) -> tuple[str, int]:
    """An error handler for codecs: it stands in for what an encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(PLAIN.get(sign, "?") for sign in lacking), error.end
