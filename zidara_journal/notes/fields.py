"""The ways in which a note's text shows a property or runs a query, each read as a slot.

Meta Bind's fields are put into Dataview's language, so that one evaluator serves both.
"""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote, unquote

from zidara_journal.notes.body import Slot
from zidara_journal.text.fences import fences_in
from zidara_journal.text.names import key_form

AS_A_QUERY = "LIST WITHOUT ID "
SIGNS = r"\u2600-\u27bf\ufe0f\U0001f000-\U0001faff"
# With no space after the colons, it is one word: “See std::vector” is prose.
KEY = rf"(?:`(?=[^`\n]*+`::))?[*_]{{0,3}}[\w{SIGNS}](?:[\w{SIGNS} *'’/-]{{0,40}}`?(?=::(?:[\s*\[]|$))|[\w*-]{{0,40}}`?)"
BRACKETS = r"\[\[[^\[\]\n]*+\]\]|\[[^\[\]\n]*+\]"
# Dataview's “[key:: value]”, “(key:: value)” and, to the end of its line, “key:: value”.
INLINE_FIELD = re.compile(
    r"(?P<code>`[^`\n]*+`(?!::)|\[\[[^\[\]\n]*+\]\])"
    rf"|\[({KEY})::((?:[^\[\]\n]|{BRACKETS})*+)\]"
    rf"|(?<!\])\(({KEY})::((?:[^()\n]|\([^()\n]*+\))*+)\)"
    rf"|^(?P<lead>[ \t>]*+(?:(?:[-+*]|\d+[.)])[ \t]++)?+(?:\[.\][ \t]++)?+)({KEY})::(.*)",
    re.MULTILINE,
)
LINK = r"!?\[\[[^\[\]\n]+\]\]|\[[^\[\]\n]*\]\((?!\w+:)[^()\n]+\)"
LINKS = re.compile(rf"(?:{LINK})(?:[ \t]*,[ \t]*(?:{LINK}))*")
PATH = re.compile(r"[^\[\]`<:#/]++/[^\[\]`<:#]++")
# Ours: what may lead to a secret in an inline field's value, on its way through the Markdown parser.
LINKS_SPAN = re.compile(r"LINKS\[(\S*)\]")
# Dataview takes any code that opens with “=” for a query. This is sure to be meant as one.
ABOUT_A_NOTE = r"[^`\n]*(?:\bthis[.\[]|\[\[)"
# A spreadsheet's formula has its function in capitals, or names a cell.
CALL = r" *[a-z]\w*\((?![^`\n\"]*\b[A-Z]{1,2}\$?\d+\b)"
EXPRESSION = rf"=(?!=)(?={ABOUT_A_NOTE}|{CALL})"
OWN_KEY = re.compile(r'\bthis(?:\.([\w-]+)|\["([^"]+)"\])')
INPUT = re.compile(r"INPUT\[.*:\s*((?:[^:()\[\]]|\[[^:\[\]]*\])+?)\s*\]", re.DOTALL)
VIEW = re.compile(r"VIEW\[((?:\\.|\{[^{}]*\}|[^\\\]{])*+)\](?:\[(\w*)(.*)\])?", re.DOTALL)
BOUND = re.compile(r"\{([^{}]+)\}")
# Another note's name, a key, and a way into its value.
TARGET = re.compile(r'(?:frontmatter\^)?(?:([^#^]+)#)?(?:\["([^"]+)"\]|([^.\[^]+))(.*)', re.DOTALL)
AS_A_LINK = re.compile(r"(!?)\\\[\\\[(\{[^{}]+\})(?:\\?\|[^\]]*)?\\\]\\\]")


def inline_field(found: re.Match[str]) -> tuple[str, str]:
    key, value = (each for each in found.group(2, 3, 4, 5, 7, 8) if each is not None)
    if key.count("**") == 1:
        value = value.removeprefix("**")
    return key.strip("*_` "), value.strip()


def inline_fields_in(text: str) -> Iterator[tuple[str, str, int]]:
    """The key, the value and the line of each, counted from 0."""
    if "::" not in text:
        return
    fences, line, at = list(reversed(fences_in(text))), 0, 0
    for found in INLINE_FIELD.finditer(text):
        while fences and fences[-1].end <= found.start():
            fences.pop()
        line, at = line + text.count("\n", at, found.start()), found.start()
        if not (found["code"] or (fences and fences[-1].start <= at)):
            yield *inline_field(found), line


def as_prose(found: re.Match[str]) -> str:
    """An inline field as Markdown. In round brackets, it shows only its value."""
    key, value = inline_field(found)
    risky = PATH if PATH.fullmatch(value) else LINKS
    value = risky.sub(lambda links: f"`LINKS[{quote(links[0])}]`", value)
    if found[4] or not value:
        return value
    return f"{found['lead'] or ''}**{key[:1].upper()}{key[1:]}:** {value}"


def query_slot(source: str) -> Slot:
    return Slot("query", {"source": source.strip()})


def script_slot(source: str) -> Slot:
    return Slot("script", {"source": source.strip()[:40]})


def left_out(plugin: str) -> Slot:
    return Slot("script", {"source": "", "plugin": plugin})


def cards_slot(source: str) -> Slot:
    """DataCards: a query, and then settings for how its cards look."""
    query = re.split(r"(?im)^\s*//\s*settings", source)[0]
    unshown = " ".join(re.findall(r"(?m)^\s*exclude:(.*)", source))
    keys = "\n".join(map(key_form, re.findall(r"\w[\w -]*", unshown)))
    return Slot("query", {"source": query.strip(), "layout": "cards", "unshown": keys})


def view_slot(source: str) -> Slot:
    """One view of a base: its layout on one line, and then its query."""
    layout, _, query = source.strip().partition("\n")
    return Slot("query", {"source": query, "layout": layout})


def block_field_slot(source: str) -> Slot:
    return field_slot(source.strip()) or script_slot("")


@lru_cache(maxsize=4096)
def field_slot(code: str) -> Slot | None:
    """Its `keys`, one a line, are the note's own properties that it shows.

    One that has its `code` is only code, if that can't be read as a query.
    """
    if code.startswith("$="):
        return script_slot(code)
    if re.match(EXPRESSION, code):
        keys = {key_form(plain or quoted) for plain, quoted in OWN_KEY.findall(code)}
        slot = _field(code[1:].strip(), keys if len(keys) == 1 else set())
        as_typed = {} if re.match(ABOUT_A_NOTE, code) else {"code": code}
        return slot._replace(values={**slot.values, **as_typed})
    if found := LINKS_SPAN.fullmatch(code):
        return Slot("links", {"text": unquote(found[1])})
    if found := INPUT.fullmatch(code):
        return _view(f"{{{found[1]}}}", "text")
    found = VIEW.fullmatch(code)
    return (
        _view(found[1], found[2] or "math") if found and "hidden" not in (found[3] or "") else None
    )


def keys_of(field: Slot) -> list[str]:
    return field.values.get("keys", "").splitlines()


def _view(template: str, kind: str) -> Slot | None:
    if link := AS_A_LINK.fullmatch(template):
        template, kind = link[2], "image" if link[1] else "link"
    pieces, keys = BOUND.split(template), set[str]()
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            is_text = piece and kind != "math"
            pieces[place] = _quoted(re.sub(r"\\(.)", r"\1", piece)) if is_text else piece.strip()
        elif target := TARGET.fullmatch(piece.strip()):
            key = target[2] or target[3]
            pieces[place] = (
                f"{f'[[{target[1]}]]' if target[1] else 'this'}[{_quoted(key)}]{target[4]}"
            )
            keys |= set() if target[1] else {key_form(key)}
        else:
            return None
    source = (" " if kind == "math" else ' + "" + ').join(filter(None, pieces))
    if kind != "math" and any(pieces[::2]) and pieces[1::2]:
        # The words round a value go with it.
        source = f"choice(length(nonnull(list({', '.join(pieces[1::2])}))), {source}, null)"
    return _field(f"embed({source})" if kind == "image" else source, keys, kind)


def _field(source: str, keys: set[str], kind: str = "") -> Slot:
    values = {"source": AS_A_QUERY + source, "keys": "\n".join(sorted(keys))}
    return Slot("field", values | {"as": kind})


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
