"""Markup that isn't Markdown, and wraps text: `[hide]…[/hide]`, `{# … #}`, `{: .class}`.

We don't know what the GM's own tool does with it, so each is a doubt that goes by its name.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from zidara_journal.marks.dress import undressed
from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.parts import MarkedPart
from zidara_journal.marks.spans.elements import paired_end
from zidara_journal.text.links import code_in


class Wrapper(NamedTuple):
    # Text without this has none.
    sign: str
    opener: str
    # What closes it, and in a group “open” what opens another. NAME stands for its name.
    pair: str
    # For one that has no name.
    label: str = ""
    # Whether it is only prose, or a tag by itself, if nothing closes it and its name is no mark.
    may_be_alone: bool = False


NAME = r"(?P<name>[^\W\d][\w,-]{0,60}+)"
BRACES = r"(?P<open>\{\{)|\}\}"
LINE_END, PARAGRAPH_END = r"$", r"(?=\n[ \t]*\n)"
WRAPPERS = (
    # BBCode, World Anvil and their like.
    Wrapper("[/", rf"\[{NAME}(?:[=:| ][^\[\]\n]*+)?\]", r"\[/NAME\]|(?P<open>\[NAME[=:| \]])", "", True),
    Wrapper("{/", rf"(?<!\{{)\{{(?:::)?{NAME}[^{{}}\n]*+\}}", r"\{/NAME\}", "", True),
    Wrapper("<</", rf"<<{NAME}", r"<</NAME>>|(?P<open><<NAME\b)", "", True),
    # Jinja and Liquid; Hugo's shortcodes; Handlebars; Homebrewery and MediaWiki.
    Wrapper("{%", rf"(?<!\{{)\{{%-?\s*(?!end){NAME}", r"\{%-?\s*(?:(?:end|/)NAME[^{}]*%\}|(?P<open>NAME\b))", "", True),
    Wrapper("{{", rf"\{{\{{[<%#^]\s*{NAME}", r"\{\{[<%#^]?\s*(?:/\s*NAME\s*[>%]?\}\}|(?P<open>NAME\b))", "", True),
    Wrapper("{{", rf"\{{\{{[ \t]*+{NAME}(?=[\s|]++[^}}])", BRACES),
    Wrapper("{{!", r"\{\{!", BRACES, "{{! comment }}"),
    Wrapper("{#", r"(?<!\{)\{#(?=\s|[^{}]*#\})", r"#\}", "{# comment #}"),
    # MDX, and World Anvil again.
    Wrapper("/*", r"\{/\*|/\*(?=\s)|(?<![^\s(])/\*(?=\w[^*]*\*/)", r"\*/\}?", "/* comment */"),
    # CriticMarkup.
    Wrapper("{>>", r"\{>>", r"(?P<open>\{>>)|<<\}", "{>>comment<<}"),
    Wrapper("--}", r"\{--", r"--\}", "{--deleted--}"),
    # Pandoc and Docusaurus; kramdown; Org and Logseq; TeX; AsciiDoc.
    Wrapper(":::", r"^[ \t]*:{3,}+(?P<name>[^\n]*\w.*)", r"^[ \t]*:{3,}(?:[ \t]*$|(?P<open>[ \t]*[^\s:]))"),
    Wrapper("{::", rf"\{{::{NAME}", r"\{:/\w*\}"),
    Wrapper("#+", rf"#\+begin[_: ]*+{NAME}?", r"#\+end\w*|(?P<open>#\+begin)"),
    Wrapper("{comment}", r"\\begin\{comment\}", r"\\end\{comment\}", "comment"),
    Wrapper("////", r"^/{4,}$", r"^/{4,}$", "// comment"),
    Wrapper("// ", r"(?:^|(?<=[.!?] ))// ", LINE_END, "// comment"),
    # A link's definition that is only a comment. Under a line of text, Markdown prints it.
    Wrapper("]: ", r"(?<=\S\n)\[[^\[\]\n]*\]: (?:#|<>) ", LINE_END, "[//]: # comment"),
    # How role-players speak out of character.
    Wrapper("((", r"\(\((?=[^()\n]*\w \w[^()\n]*\)\))", r"\)\)", "((aside))"),
    # Stack Exchange's spoiler.
    Wrapper(">!", r"^[ \t]*>!(?!\[)(?!.*!<)", PARAGRAPH_END, ">!spoiler!<"),
)  # fmt: skip
# Of kramdown and Pandoc: classes for the block that they stand in, or above.
CLASSES = re.compile(r"\{:? *+(?:#[\w-]++ ++)?\.(?P<name>[^\W\d][^{}\n]{0,80}+)\}")
HEADING = re.compile(r"^(#{1,6}) ", re.MULTILINE)
UNSEEN_TEX = re.compile(r"\\(?:[hv]?(?P<name>phantom)|(?:text)?color)(?![a-z])")
FORMULA = re.compile(r"\$\$[^$]++\$\$|\$[^$\n]++\$|(```|~~~)math\b.*?\1", re.DOTALL)


def markup_in(text: str, labels: Labels) -> Iterator[MarkedPart]:
    found = [
        *(part for each in WRAPPERS if each.sign in text for part in _wrapped(text, each, labels)),
        *(_with_classes(text, labels) if "{" in text else ()),
    ]
    yield from found
    yield from _formulas(text) if "\\" in text and UNSEEN_TEX.search(text) else ()


def _wrapped(text: str, wrapper: Wrapper, labels: Labels) -> Iterator[MarkedPart]:
    # For each name, how far the text has been gone through.
    done: dict[str, int] = {}
    for opener in _outside_code(text, re.compile(wrapper.opener, re.IGNORECASE | re.MULTILINE)):
        name = opener.groupdict().get("name") or ""
        if opener.start() < done.get(name, 0):
            continue
        mark, pair = (
            _mark(name, wrapper.label, labels),
            wrapper.pair.replace("NAME", re.escape(name)),
        )
        end = done[name] = paired_end(f"{text} ", opener.end(), pair)
        if end <= len(text) or not (wrapper.may_be_alone and mark.recurs):
            # Only `:::secret` can mean nothing else.
            is_sure = mark.sure and wrapper.sign == ":::"
            yield MarkedPart(
                opener.start(), min(end, len(text)), mark._replace(sure=is_sure), "comment"
            )


def _mark(name: str, label: str, labels: Labels) -> Mark:
    """An answer for a name that is no mark, such as `[b]`, holds for later notes."""
    is_a_comment = bool(label) or "comment" in name.lower()
    said = label or undressed(name) or "begin"
    return labels.judge("block", name) or Mark("block", said, False, recurs=not is_a_comment)


def _with_classes(text: str, labels: Labels) -> Iterator[MarkedPart]:
    end = 0
    for found in _outside_code(text, CLASSES):
        if found.start() >= end and not text.endswith((":::", "::: "), 0, found.start()):
            start, end = _block_around(text, *found.span())
            mark = _mark(found["name"], "", labels)._replace(sure=False)
            yield MarkedPart(start, end, mark, "comment")


def _block_around(text: str, start: int, end: int) -> tuple[int, int]:
    """Its paragraph, or if that opens with a heading, its section. Alone, it is for the next."""
    gap = text.rfind("\n\n", 0, start)
    first = gap + 2 if gap >= 0 else 0
    if heading := HEADING.match(text, first):
        later = (e.start() for e in HEADING.finditer(text, end) if len(e[1]) <= len(heading[1]))
        return first, next(later, len(text))
    is_alone = first == start and text.startswith("\n\n", end)
    last = text.find("\n\n", end + 2 * is_alone)
    return first, len(text) if last < 0 else last


def _formulas(text: str) -> Iterator[MarkedPart]:
    """We draw no colours, and a phantom is in the page's source."""
    for formula in FORMULA.finditer(text):
        if unseen := UNSEEN_TEX.search(formula[0]):
            mark = Mark("formula", unseen["name"] or "color", False)
            yield MarkedPart(*formula.span(), mark, "comment")


def _outside_code(text: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    found = list(pattern.finditer(text))
    edges = [edge for span in code_in(text) for edge in span] if found else []
    return [each for each in found if bisect(edges, each.start()) % 2 == 0]
