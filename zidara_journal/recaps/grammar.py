"""Working the GM's words into a sentence. Each form is blank where it wouldn't be safe."""

import re
from collections.abc import Iterable
from functools import lru_cache

from zidara_journal.recaps.tags import as_asset, as_being, as_known_thing, as_thing
from zidara_journal.recaps.verbs import UNSAFE, as_verb, in_third_person
from zidara_journal.rules.grammar import mid, number_word, own, quoted, sentence
from zidara_journal.rules.views.articles import NOUNS, in_prose
from zidara_journal.rules.views.pronouns import pronoun_of

# “The Old Ones” can't be cut to “the Ones”.
VAGUE = ("Ones", "One", "Men", "Women", "Few", "People", "Folk", "Kind", "Line", "Crew", "Nation")
ORDINALS = "- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
FOLLOWING = "They Their He She His Her It That This Then But And So Afterward Afterwards Later"
NO_ONE = "A An None Unknown Nobody No Herself Himself Itself Themselves Self"
SHORT_ENOUGH = 48
PLURALS = re.compile(
    r"\b(and|persons)\b|&|([^sui’']s|[^e]ed|[Mm]en|[Ff]olk|People|Children|Brethren|Few)$"
)
FIRM = re.compile(r" (?:and|&) (?:Daughters|Sons|Co\.?)$")
IRREGULAR = {"is": "are", "has": "have", "was": "were"}


def is_plural(name: str) -> bool:
    """Whether a name is plural.

    By its head: “the Keywrights” are, and “the Company of the Keys” is.
    """
    head = re.split(" (?:of|in|at|on|from) ", name)[0]
    return name == "they" or bool(PLURALS.search(head) and not head.startswith("House "))


def agreeing(name: str, verb: str) -> str:
    """The verb as it agrees with a name. `verb` is given in the singular."""
    if is_plural(name):
        verb = IRREGULAR.get(verb) or re.sub(
            r"(?<=ss|sh|ch|.o)es$|s$", "", re.sub("ies$", "y", verb)
        )
    return f"{name} {verb}"


def as_person(text: str) -> str:
    """The name that a face's line starts with, if it starts with one."""
    name = re.split(r"[,;:(]| [-–—] ", text)[0].strip().rstrip(".")
    words = name.split()
    if not 0 < len(words) < 6 or words[0] in NO_ONE.split():
        return ""
    return mid(name) if words[0][0].isupper() and words[-1][0].isupper() else ""


def as_want(text: str) -> str:
    """“To answer to no one.” as “to answer to no one”."""
    want = text.rstrip(".")
    is_safe = want.startswith("To ") and not re.search(r"\bit\b", want) and not UNSAFE.search(want)
    return re.sub(r"\bits\b", "their", f"t{want[1:]}") if is_safe else ""


def as_title(text: str) -> str:
    """A sentence, or its first clause, if that is short and can stand alone."""
    whole = text.rstrip(".")
    first = re.split(r"[.;:] |, (?:and|but|so) ", whole)[0]
    is_whole = first == whole or (len(first.split()) > 3 and first.count("“") == first.count("”"))
    return first if is_whole and len(first) <= SHORT_ENOUGH and not follows_on(text) else ""


def follows_on(text: str) -> bool:
    """Whether a sentence needs the one before it."""
    return text.partition(" ")[0].rstrip(",") in FOLLOWING.split()


@lru_cache(maxsize=8192)
def in_form(text: str, form: str) -> str:
    """A blank's text, in the form that a phrasing asks for, as in “{who:s}”."""
    match form if text else "if":
        case "":
            return text.removesuffix(".") if not text.endswith("..") else text
        case "if":
            return ""
        case "s":
            return own(text)
        case "quoted":
            return quoted(text)
        case "sentence":
            return sentence(text)
        case "short":
            return as_title(text)
        case "mid":
            return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), in_form(text, ""))
        case "thing":
            return as_thing(text)
        case "the":
            return as_known_thing(text)
        case "asset":
            return as_asset(text)
        case "being":
            return as_being(text)
        case "lower":
            return text.lower()
        case "words":
            return number_word(int(text)) if text.isdecimal() else text
        case "person":
            return as_person(text)
        case "person's":
            return as_person(text) and own(as_person(text))
        case "want":
            return as_want(text)
        case "to" | "do" | "does" | "doing" | "did":
            return as_verb(text, form)
        case "they" | "them" | "their":
            return form
    if form.startswith("+"):
        return agreeing(text, form[1:])
    # Such as “{aim:the plan}”. An agenda that isn't a verb is named in brackets.
    return f"{form} {as_verb(text, 'to') or f'({quoted(text)})'}"


def short_names(names: Iterable[str]) -> dict[str, str]:
    """“The Salt Exchange” is “the Exchange” the second time, unless that could mean another."""
    split = {name: name.split() for name in map(in_prose, names)}
    every = [word for words in split.values() for word in words]
    short = {}
    for name, words in split.items():
        match words:
            case ["the", word, "of", _, *_] | ["the", _, word] if word.istitle():
                brief = f"the {word}"
            case ["the", _, middle, word] if middle.istitle() and word.istitle():
                brief = f"the {word}"
            case ["the", *_, word] if word.istitle() and word.lower() in NOUNS:
                brief = f"the {word}"
            case [_, middle, word] if middle.istitle() and pronoun_of(name):
                brief = word
            case _:
                continue
        if every.count(word) == 1 and word not in VAGUE:
            short[name] = brief
    firms = [name for name in split if FIRM.search(name)]
    short |= {name: "the firm" for name in firms if len(firms) == 1}
    return short


def other_forms(name: str) -> list[str]:
    """How a draft may have put a name, so that it is still found once it has been hidden."""
    forms = dict.fromkeys(
        in_form(in_third_person(name, pronoun), form)
        for pronoun in ("", "she", "he")
        for form in ("do", "does", "did", "doing", "the", "asset", "being")
    )
    return [each for each in forms if each and each.casefold() != name.casefold()]


def ordinal(count: int) -> str:
    words = ORDINALS.split()
    if count < len(words):
        return words[count]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(count % 10 if count % 100 // 10 != 1 else 0, "th")
    return f"{count}{ending}"
