"""Small turns of English that both rulesets need."""

from collections.abc import Iterable

NUMBERS = """no one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""


def mid(name: str) -> str:
    """A name as it stands in the middle of a sentence."""
    return "the " + name[4:] if name.startswith("The ") else name


def own(name: str) -> str:
    if name.endswith(("’s", "'s")):
        return name
    return name + ("’" if name.endswith("s") and not name.endswith("ss") else "’s")


def sentence(text: str) -> str:
    text = text.strip()
    ended = text.rstrip("”’\"')")[-1:] in ("", ".", "!", "?", "…", "。")
    return text[:1].upper() + text[1:] + ("" if ended else ".")


def sentences(*texts: str) -> str:
    return " ".join(sentence(text) for text in texts if text.strip())


def quoted(name: str) -> str:
    return f"“{name.rstrip('.')}”"


def series(items: Iterable[str], joint: str = "and") -> str:
    *first, last = [*items] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def number_word(count: int) -> str:
    words = NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def in_words(count: int, noun: str) -> str:
    """As in “two ticks”."""
    return counted(count, noun).replace(str(count), number_word(count))
