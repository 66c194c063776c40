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
# German, French, Spanish, Italian, Portuguese, Polish, Dutch, Swedish and Russian, without their
# accents. A star stands for any ending.
TRANSLATIONS = {
    "gm": "spielleit*, meister, meisterinfo*, meisterwissen, maitre d* jeu, maitre du donjon, "
    "meneur de jeu, director* de* juego, narrador*, del master, el master, il master, solo master, "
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
