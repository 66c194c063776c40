"""Every place in a file's text that names another file, and naming a different one there."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from zidara_journal.notes.maps.typed import MAP_FENCES
from zidara_journal.text.fences import fences_in
from zidara_journal.text.links import Span, code_in, links_in
from zidara_journal.text.names import last_name
from zidara_journal.text.obsidian import language_of
from zidara_journal.text.yaml.writer import inline

# These look like code, and we run them.
QUERY_FENCES = ("dataview", "base")
INLINE_QUERY = re.compile(r"`+\s*(?:=|dice\b)")
OTHER_CODE = re.compile(
    r"<(code|pre)\b[^<>]*>.{0,20000}?</\1>"
    # Indented, under a blank line, and in no list.
    r"|^(?![-+*>\s]|\d+[.)]|\[\^)[^\n]*+\n(?:[ \t\r]*+\n)++(?P<lines>(?:(?: {4}|\t)[^\n]*+\n*+)++)",
    re.MULTILINE | re.DOTALL,
)
# A link's definition, and HTML.
ADDRESSES = re.compile(
    r"""^ {0,3}\[(?!\^)[^\[\]\n]+\]:[ \t]*(?:<([^<>#\n]+)|([^\s<#]+))|\s(?:href|src)=["']([^"'#\n]+)""",
    re.MULTILINE,
)
VALUE = r"""(?:"([^"\[\n#]+)|'((?:[^'\[\n#]|'')+)|([^\s"'\[{#][^\n\r\[\]{}#%s]*+))"""
# A pin's note and a leaflet marker's link need no brackets, nor does a path in a property.
PINS = re.compile(rf"(?:\b(?:note|markerFile): *|\bmarker:(?:[^,\n]*,){{3}} *){VALUE % ','}")
PROPERTIES = (
    re.compile(rf"^ *(?:- +|[^\n:]+: +){VALUE % ''}", re.MULTILINE),
    re.compile(rf"(?:(?<=: \[)|(?<=, ))(?=[^\n\[]*\]){VALUE % ','}"),
)
SOURCES = re.compile(r'(?i:from|and|or)\s+-?"([^"\n]+)"')
SINGLE_QUOTED = re.compile(r"""(?:[:,\[-] *)(?:"(?:\\.|[^"\\])*"|('(?:[^']|'')*'))""")


class Reference(NamedTuple):
    at: Span
    target: str
    # A wikilink; a Markdown link's address, in <> or not; a bare name; and a bare path.
    form: Literal["wiki", "address", "angled", "name", "path"]
    # Where a label could be added, for a wikilink that has none.
    label_at: int | None = None
    in_yaml: bool = False

    @property
    def is_an_address(self) -> bool:
        return self.form in ("address", "angled")


# For a reference, its new target and whether it goes on showing its old name. None leaves it.
Retarget = Callable[[Reference], tuple[str, bool] | None]


def retargeted(text: str, yaml: list[Span], retarget: Retarget) -> str:
    """The text with its references changed.

    `yaml` has the parts of the text that are YAML. The rest is Markdown.
    """
    pieces, done = [], 0
    for each in sorted(_references(text, yaml), key=lambda each: each.at):
        start, end = each.at
        quoted = each.in_yaml and _is_single_quoted(text, start)
        each = each._replace(target=each.target.replace("''", "'")) if quoted else each
        if start < done or not (each.target and (new := retarget(each))):
            continue
        typed = _as_typed(new[0], each, text[start - 1] in "\"'")
        pieces += [text[done:start], typed.replace("'", "''") if quoted else typed]
        done = end
        if new[1] and each.label_at is not None:
            pieces += [text[end : each.label_at], "|", last_name(text[start:end])]
            done = each.label_at
    return "".join([*pieces, text[done:]])


def _as_typed(target: str, reference: Reference, has_quotes: bool) -> str:
    if reference.is_an_address:
        signs = r"[%]" if reference.form == "angled" else r"[\s()%']"
        return re.sub(signs, lambda sign: quote(sign[0], safe=""), target)
    return target if reference.form == "wiki" or has_quotes else inline(target, nested=True)


def _is_single_quoted(text: str, at: int) -> bool:
    line = text.rfind("\n", 0, at) + 1, (text + "\n").find("\n", at)
    return any(each.start(1) < at < each.end(1) for each in SINGLE_QUOTED.finditer(text, *line))


def _references(text: str, yaml: list[Span]) -> Iterator[Reference]:
    prose = _blanked(text, yaml)
    fences = [(language_of(each.name), each.start, each.end) for each in fences_in(prose)]
    maps = [(start, end) for language, start, end in fences if language in MAP_FENCES]
    queries = [(start, end) for language, start, end in fences if language in QUERY_FENCES]
    code = [span for span in code_in(prose) if not INLINE_QUERY.match(prose, span[0])]
    prose = _blanked(prose, [*(span for span in code if span not in queries), *maps])
    prose = _blanked(
        prose, [e.span("lines" if e["lines"] else 0) for e in OTHER_CODE.finditer(prose)]
    )
    yield from _links(prose, (0, len(prose)), False)
    for found in ADDRESSES.finditer(prose):
        bare = _bare(found, "path", False)
        yield bare._replace(target=unquote(bare.target), form="angled" if found[1] else "address")
    for span in queries:
        yield from (_bare(found, "path", False) for found in SOURCES.finditer(text, *span))
    for span in (*yaml, *maps):
        yield from _links(text, span, True)
    for span in maps:
        yield from (_bare(found, "name", True) for found in PINS.finditer(text, *span))
    for found in (
        each for span in yaml for one in PROPERTIES for each in one.finditer(text, *span)
    ):
        bare = _bare(found, "path", True)
        if "/" in bare.target or bare.target.endswith(".md"):
            yield bare


def _links(text: str, within: Span, in_yaml: bool) -> Iterator[Reference]:
    offset = within[0]
    for link in links_in(text[slice(*within)]):
        start, end = (offset + place for place in link.target_at)
        if link.is_wikilink:
            label_at = None if link.label or link.embeds else offset + link.heading_at[1]
            yield Reference((start, end), link.target, "wiki", label_at, in_yaml)
            continue
        if not link.leads_elsewhere:
            is_angled = text[start - 1] == "<"
            yield Reference(
                (start, end), link.target, "angled" if is_angled else "address", None, in_yaml
            )
        yield from _links(text, (offset + link.label_at[0], offset + link.label_at[1]), in_yaml)


def _bare(found: re.Match[str], form: Literal["name", "path"], in_yaml: bool) -> Reference:
    group = found.lastindex or 0
    start, target = found.start(group), found[group].rstrip()
    return Reference((start, start + len(target)), target, form, None, in_yaml)


def _blanked(text: str, spans: list[Span]) -> str:
    """As long as it was, so that places in it stay the same."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], re.sub("[^\n]", "\0", text[start:end])]
            done = end
    return "".join([*pieces, text[done:]])
