"""The keys under which a name is filed. templates/assets/search/words.js must agree with this."""

import re
import unicodedata

from zidara_journal.text.names import ACCENTS, STROKED

PLAIN = STROKED | str.maketrans({"ß": "ss", "ς": "σ"} | dict.fromkeys("'’‘ʼ", ""))
# The scripts after Armenian join their words, or put particles before them. So in those, a search
# may start at any letter, and each letter counts as a word.
WORD = re.compile(r"[0-9]+|[^\W_0-9\u0590-\U0010ffff]+|[^\W_]")


def keys_of(name: str) -> set[str]:
    """The keys under which a name is filed.

    How each word starts, and how it goes on, which still finds it if its start is mistyped.
    """
    bare = ACCENTS.sub("", unicodedata.normalize("NFKD", name)).lower().translate(PLAIN)
    words = WORD.findall(unicodedata.normalize("NFC", bare))
    # “The” would gather too many names. It is kept only beside a lone word, which a slip may spoil.
    if len(words) > 2 and words[0] == "the":
        del words[0]
    # So would a lone letter: files are often called “s1”, “s2” and so on.
    words = [word for word in words if len(word) > 1 or word >= "\u0590"] or words
    return {word[:2] for word in words} | {f"-{word[2:5]}" for word in words if len(word) > 2}
