"""Working the GM's words into a sentence. Each form is blank where it wouldn't be safe."""

import re
from collections.abc import Iterable
from functools import lru_cache

from zidara_journal.rules.grammar import mid, own, quoted, sentence

# Verbs that an agenda may open with. Those in the second list are often nouns as well.
SURE_VERBS = """abolish acquire annex appease appoint assassinate avenge banish become:became
    befriend begin:began:beginning bring:brought build:built buy:bought conquer convert convince
    create defend depose destroy discover discredit dominate drive:drove earn elect eliminate
    enlist establish expand expel expose fetch find:found get:got:getting give:gave have:had humble
    infiltrate invade investigate keep:kept learn liberate locate make:made marry obtain oust
    overthrow:overthrew persuade poach prevent protect prove provoke rebuild:rebuilt reclaim
    recover replace restore retake:retook retrieve revive sack save secure seduce see:saw:seeing
    seize sell:sold send:sent steal:stole subdue summon take:took topple uncover undermine unite
    unmask unseat weaken win:won:winning assemble awaken besiege betray enslave execute ignite
    install intimidate negotiate organise organize perform prepare punish raze renew repay:repaid
    resurrect seek:sought slay:slew unearth unleash unlock usurp"""
OTHER_VERBS = """arm ban:banned:banning blackmail block blockade break:broke bribe burn bury call
    capture carry catch:caught chart claim clear close complete control:controlled:controlling
    corner crack cross crown crush cure cut:cut:cutting defeat deliver dig:dug:digging drain end
    escape escort explore farm finish float force forge fortify frame free fund gain guard gather
    hide:hid hire hold:held hunt kidnap:kidnapped:kidnapping kill land launch lift light:lit
    map:mapped:mapping mend move murder open pay:paid plant poison push put:put:putting raid raise
    ransom reach recruit rein reopen repair rescue return rig:rigged:rigging rob:robbed:robbing
    ruin run:ran:running sabotage seal set:set:setting settle shut:shut:shutting silence sink:sank
    slip:slipped:slipping smuggle spread:spread stage start stop:stopped:stopping storm tame track
    train turn wake:woke wreck ambush corrupt exile feed:fed finance flood found hang harvest heal
    join lead:led loot plunder purge rally reform reveal rule shatter sway tax"""
# After one of these, a word that might have been a noun is a verb.
AFTER_A_VERB = """the a an every all some more enough what who whatever two three four five six
    seven eight nine ten up down in into out over on off back away through their"""
# These would point at the wrong person once the words were ours, or make a sentence of them.
UNSAFE = re.compile(
    r"\b(i|me|my|we|us|our|you|your|its|itself|is|are|was|were|has|will|must)\b(?<!missing will)(?<!what is)"
    r"|[.:;!?“”\"(]",
    re.IGNORECASE,
)
TWO_VERBS = re.compile(r",|\b(and|or|then|but|before|while|until|so)\b")
# “The Old Ones” can't be cut to “the Ones”.
VAGUE = ("Ones", "One", "Men", "Women", "Few", "People", "Folk", "Kind", "Line", "Crew", "Nation")
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
ORDINALS = "- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
FOLLOWING = "They Their He She His Her It That This Then But And So Afterward Afterwards Later"
THEY = re.compile(r"^their\b|\b(they|them)\b", re.IGNORECASE)
SHORT_ENOUGH = 48


def _forms(line: str) -> tuple[str, dict[str, str]]:
    verb, *irregular = line.split(":")
    past = re.sub("(?<![aeiou])y$", "i", verb).removesuffix("e") + "ed"
    doing = (verb if verb.endswith("ee") else verb.removesuffix("e")) + "ing"
    forms = {"to": f"to {verb}", "do": verb, "did": past, "doing": doing}
    return verb, forms | dict(zip(("did", "doing"), irregular, strict=False))


SURE, OTHER = dict(map(_forms, SURE_VERBS.split())), dict(map(_forms, OTHER_VERBS.split()))


@lru_cache(maxsize=4096)
def as_verb(name: str, form: str) -> str:
    """“Buy a magistrate” as “to buy…”, “buy…”, “buying…” or “bought…”."""
    first, _, rest = re.sub(r"\bour\b", "their", name.rstrip(".")).partition(" ")
    verb, following = first.lower(), rest.partition(" ")[0]
    is_verb = verb in SURE or (verb in OTHER and following in AFTER_A_VERB.split())
    if not is_verb or following in ("", "of", "The", "A") or UNSAFE.search(rest):
        return ""
    if form in ("did", "doing") and TWO_VERBS.search(rest):
        return ""
    return f"{(SURE.get(verb) or OTHER[verb])[form]} {rest}"


def as_thing(name: str) -> str:
    """“Relic: The Tide Tables” is “the Tide Tables”. A mere quality stays in quotes."""
    kind, _, proper = (part.strip() for part in name.rstrip(".").rpartition(":"))
    article, _, rest = proper.partition(" ")
    if article in ("The", "A", "An") and rest:
        return f"{article.lower()} {rest}"
    return proper if kind and proper else quoted(name)


def as_person(text: str) -> str:
    """The name that a face's line starts with, if it starts with one."""
    name = re.split(r"[,;:(]| [-–—] ", text)[0].strip().rstrip(".")
    words = name.split()
    if not 0 < len(words) < 6 or words[0] in ("A", "An", "None", "Unknown", "Nobody", "No"):
        return ""
    return mid(name) if words[0][0].isupper() and words[-1][0].isupper() else ""


def as_want(text: str) -> str:
    """“To answer to no one.” as “to answer to no one”."""
    want = text.rstrip(".")
    is_safe = want.startswith("To ") and not re.search(r"\bit\b", want) and not UNSAFE.search(want)
    return f"t{want[1:]}" if is_safe else ""


def as_title(text: str) -> str:
    """A sentence, or its first clause, if that is short and can stand alone."""
    whole = text.rstrip(".")
    first = re.split(r"[.;:] |, (?:and|but|so) ", whole)[0]
    is_whole = first == whole or (len(first.split()) > 3 and first.count("“") == first.count("”"))
    return first if is_whole and len(first) <= SHORT_ENOUGH and not follows_on(text) else ""


def leans_on(text: str, name: str) -> bool:
    """Whether it opens with a “they” that a reader can't place without that name."""
    opening = " ".join(text.split()[:5])
    return bool(THEY.search(opening)) and name.split()[-1] not in text


def follows_on(text: str) -> bool:
    """Whether a sentence needs the one before it."""
    return text.partition(" ")[0].rstrip(",") in FOLLOWING.split()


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
        case "person":
            return as_person(text)
        case "person's":
            return as_person(text) and own(as_person(text))
        case "want":
            return as_want(text)
        case "to" | "do" | "doing" | "did":
            return as_verb(text, form)
    # Such as “{aim:the plan}”: “the plan to buy a magistrate”, or else the name in quotes.
    return f"{form} {as_verb(text, 'to')}" if as_verb(text, "to") else quoted(text)


def short_names(names: Iterable[str]) -> dict[str, str]:
    """“The Salt Exchange” is “the Exchange” the second time, unless that could mean another."""
    split = {mid(name): name.split() for name in names}
    every = [word for words in split.values() for word in words]
    short = {}
    for name, words in split.items():
        match words:
            case ["The", word, "of", _, *_] | ["The", _, word] if word.istitle():
                short[name] = f"the {word}"
            case [word, "and" | "&", "Daughters" | "Sons" | "Company"]:
                short[name] = word
            case _:
                continue
        if every.count(word) > 1 or word in VAGUE:
            del short[name]
    return short


def other_forms(name: str) -> list[str]:
    """How a draft may have put a name, so that it is still found once it has been hidden."""
    thing = as_thing(name) if ":" in name else ""
    forms = *(as_verb(name, form) for form in ("do", "did", "doing")), thing
    return [each for each in forms if each and each.casefold() != name.casefold()]


def number_word(count: int) -> str:
    words = NUMBERS.split()
    return words[count] if count < len(words) else str(count)


def ordinal(count: int) -> str:
    words = ORDINALS.split()
    if count < len(words):
        return words[count]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(count % 10 if count % 100 // 10 != 1 else 0, "th")
    return f"{count}{ending}"
