"""The words that mark something as the GM's, with their other spellings and translations."""

import re
from collections.abc import Iterable, Sequence

WORDS = ("gm", "dm", "keeper", "secret", "private", "hidden", "spoiler", "draft")
EVERYDAY = frozenset({"secret", "private", "hidden", "spoiler", "draft"})
# These add nothing to a mark: “GM eyes only” says what “GM” says.
FILLERS = frozenset(
    {"note", "only", "eye", "info", "information", "section", "tip", "use", "stuff", "content"}
)
SPELLED_OUT = {"gm": "g m|game ?masters?", "dm": "d m|dungeon ?masters?"}
# Other ways to say “for the GM”, which are doubtful as a translation is. Each goes by a piece
# that any spelling of it holds.
FOR_THE_GM = {
    "referee": r"referees?",
    "storyteller": r"storyteller(?: ?s)? (?:notes?|only|eyes)",
    "narrator": r"narrator(?: ?s)? (?:notes?|only|eyes)",
    "judge": r"judge(?: ?s)? (?:notes?|only|eyes)",
    "warden": r"warden(?: ?s)? (?:notes?|only|eyes)",
    "mc ": r"mc (?:notes?|only|eyes)",
    "confidential": r"confidential$",
    "the screen": r"behind the screen",
    "player": r"(?:not for|(?:hide|hidden|keep|kept|withh[eo]ld)(?: this)? from) (?:the )?players?"
    r"|(?:do not|don ?t) (?:share with|show|show to|tell|read to) (?:the )?players"
    r"|players (?:keep out|stop reading|(?:do not|don ?t) (?:read|know))|no players(?: allowed|$)",
}
# The same, for a quick look at text as it is typed.
FOR_THE_GM_AS_TYPED = {
    piece: pattern.replace(" ", r"[\W_]{0,6}").replace("$", "")
    for piece, pattern in FOR_THE_GM.items()
}
# A caution is a sentence of marks and of these words alone: “This part is for the GM only”.
GLUE = frozenset(
    """a all and anything are be contain contains end everything for from has heavy here is it line
    major minor my of on part past point text the there this to what your""".split()  # noqa: SIM905
)
# With one of these, it is about the rest of its note.
ONWARD = frozenset(
    "after ahead alert below beyond follow following follows onward onwards page rest warning".split()  # noqa: SIM905
)
# In an aside, these tell what players don't know.
SECRETLY = re.compile(r"(?i:(?<![^\W_])(?:secretly|in\s+secret)(?![^\W_]))")
# With nothing more in its bracket, as in “He is (secretly) a spy”, it is about the words around it.
BARE_ASIDE = re.compile(rf"[(\[（][*_=]*{SECRETLY.pattern}[*_=]*[)\]）](?![(\]])")
# German, French, Spanish, Italian, Portuguese, Polish, Dutch, Swedish and Russian, without their
# accents. A star stands for any ending.
TRANSLATIONS = {
    "gm": "spielleit*, meister, meisterinfo*, meisterwissen, maitre d* jeu, maitre du donjon, "
    "meneur de jeu, au meneur, director* de* juego, narrador*, del master, el master, il master, solo master, "
    "narratore, mestre, mistrz* gry, mistrz* podziemi, spelleider*, spelledar*, мастер, мастера, "
    "мастеру, мастерск*, ведущ*, гм, гма, дм, дма",
    "keeper": "huter, gardien, custode, guardiao, straznik*, hoeder, vaktare, хранител*",
    "secret": "geheim*, secrete, secretes, secreto*, secreta, secretas, segret*, segredo*, sekret, "
    "sekrety, sekretn*, tajn*, tajemnic*, hemlig*, секрет, секреты, секретн*, таин*",
    "private": "privat, privates, privata, privato, privati, prive, prives, privee*, privado*, "
    "privada*, prywatn*, приватн*, личное",
    "hidden": "verborgen*, versteckt*, cachee*, oculto*, oculta, ocultas, escondid*, nascost*, "
    "ukryt*, dold, dolda, dolt, gomd*, скрыт*",
    "spoiler": "spoilery, divulgach*, споилер*",
    "draft": "entwurf*, brouillon*, borrador*, bozza, bozze, rascunho*, szkic*, kladversie, utkast, "
    "черновик*",
}
# Without their capitals or their accent, these would be everyday English.
BEFORE_FLATTENING = (
    (re.compile(r"\b(?:SL|MJ|DJ|MG)\b"), "spielleiter"),
    (re.compile("caché", re.IGNORECASE), "cachee"),
)
# GM, DM, SL, MJ, MG and DJ. One opening class lets the search skip ahead.
INITIALS = re.compile(
    r"[GDSMgd](?:(?<=[GD])\.?[Mm]|(?<![a-z].)(?<=[gd])\.?m|(?<=S)L|(?<=[MD])[JG])"
)


def spellings(words: Sequence[str]) -> list[tuple[re.Pattern[str], str]]:
    """Each pattern in a label's flattened words, and the one word that it stands for."""
    found = [(r"([gd]m)(only|notes?|secrets?|stuff|info)", r"\1 \2")]
    found += [("|".join(FOR_THE_GM.values()), "~gm")] if "gm" in words else []
    for word in words:
        if word in SPELLED_OUT:
            found.append((SPELLED_OUT[word], word))
        if " " in word:
            found.append((f"{word}s?", word.replace(" ", "_")))
        if foreign := "|".join(_translations(word)).replace("*", r"\w*"):
            # A word on the GM's own list is no mere translation.
            found.append((rf"(?!(?:{'|'.join(words)})s?\b)(?:{foreign})", f"~{word}"))
    return [(re.compile(rf"\b(?:{pattern})\b"), word) for pattern, word in found]


def hints(words: Iterable[str]) -> set[str]:
    """Text with none of these, and no `INITIALS`, holds no mark."""
    stems = {"master", "cache"}
    for word in words:
        spelled = [*_translations(word), *([] if word in SPELLED_OUT else [word])]
        stems.update(max(re.split(r"[ *]", each), key=len) for each in spelled)
    return {stem for stem in stems if not any(other in stem for other in stems - {stem})}


def _translations(word: str) -> list[str]:
    return TRANSLATIONS[word].split(", ") if word in TRANSLATIONS else []
