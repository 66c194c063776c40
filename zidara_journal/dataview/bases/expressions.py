"""A base's expressions, which look like JavaScript, as nodes of ours.

A file is a link to it throughout, so that `author == this` compares like with like.
"""

import re
from collections.abc import Mapping
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from zidara_journal import limits
from zidara_journal.dataview.functions import FUNCTIONS, Unreadable, check_call
from zidara_journal.dataview.syntax import Node
from zidara_journal.dataview.values import too_much
from zidara_journal.problems import Refusal

GRAMMAR = r"""
?either: both | either OR both -> operator
?both: comparison | both AND comparison -> operator
?comparison: sum | comparison COMPARE sum -> operator
?sum: product | sum (PLUS | MINUS) product -> operator
?product: signed | product TIMES signed -> operator
?signed: path | "!" signed -> not | "-" signed -> negative
?path: atom | path "." NAME -> field | path "." NAME "(" _values? ")" -> method | path "[" either "]" -> index
?atom: NUMBER -> number | TEXT -> text | PATTERN -> pattern | NAME -> name | "(" either ")"
    | NAME "(" _values? ")" -> method | "[" _values? "]" -> list | "{" (pair ("," pair)*)? "}" -> object
_values: either ("," either)*
pair: TEXT ":" either

OR: "||"
AND: "&&"
COMPARE: /[<>!=]=|[<>]/
PLUS: "+"
MINUS: "-"
TIMES: /[*%\/]/
NUMBER: /[0-9]{1,15}(\.[0-9]+)?/
NAME: /[^\W\d]\w*/
TEXT: /"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/s
PATTERN: /\/([^\/\\]|\\.)+\/[gimsu]*/
%ignore /\s+/
"""
SIGNS = {"||": "or", "&&": "and"}
# Those that are one of Dataview's under another name. The rest are in `base_functions.py`.
SAME_AS = {
    "toString": "string",
    "startsWith": "startswith",
    "endsWith": "endswith",
    "image": "embed",
    "asLink": "link",
    "file": "link",
    "asFile": "link",
    "escapeHTML": "string",
}
SAME_AS |= {
    name: name
    for name in (
        "link",
        "min",
        "max",
        "lower",
        "reverse",
        "ceil",
        "floor",
        "round",
        "flat",
        "join",
        "sort",
        "unique",
        "sum",
    )
}
SAME_AS |= {"mean": "average"}
FILE_FIELDS = {
    "basename": "name",
    "links": "outlinks",
    "backlinks": "inlinks",
    "properties": "frontmatter",
}
ROW, THIS = Node("name", "row"), Node("name", "this")


def member(owner: Node, name: str) -> Node:
    return Node("member", name, (owner,))


def call(name: str, *values: Node) -> Node:
    return Node("call", name, values)


FILE, THIS_FILE = member(Node("name", "file"), "link"), member(member(THIS, "file"), "link")


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="either", parser="lalr")


class Expressions:
    def __init__(self, formulas: Mapping[str, str]) -> None:
        self._formulas, self._open, self._steps = formulas, list[str](), 0

    def property(self, key: str) -> Node:
        """As a view names one: “trade”, “note.hit points”, “file.name” or “formula.age”."""
        kind, _, name = key.partition(".")
        if kind == "formula":
            return self._formula(name)
        return _about(FILE, name) if kind == "file" else member(ROW, key.removeprefix("note."))

    def expression(self, text: str) -> Node:
        try:
            return self._node(_parser().parse(text), 0)
        except UnexpectedInput:
            raise Unreadable(
                f"“{text[:60]}” can't be read", "See whether it runs in Obsidian."
            ) from None

    def _formula(self, name: str) -> Node:
        if name in self._open or name not in self._formulas:
            what = "uses itself" if name in self._open else "isn't there"
            raise Refusal(f"its formula “{name}” {what}", "Mend it.")
        self._open.append(name)
        found = self.expression(self._formulas[name] or "null")
        self._open.pop()
        return found

    def _node(self, tree: Tree[Token], depth: int) -> Node:
        # A formula is written out wherever it is used, so a few could make millions of nodes.
        self._steps += 1
        if self._steps > limits.QUERY_LENGTH or depth + len(self._open) > limits.QUERY_DEPTH:
            raise too_much()
        kind, word = (
            str(tree.data),
            next((str(e) for e in tree.children if isinstance(e, Token)), ""),
        )
        inner = [each for each in tree.children if isinstance(each, Tree)]
        if kind == "index" and inner[1].data == "text":
            kind, word = "field", self._node(inner.pop(), depth).word
        owner = str(inner[0].children[0]) if kind == "field" and inner[0].data == "name" else ""
        if owner in ("note", "formula"):
            return self.property(f"{owner}.{word}")
        parts = tuple(self._node(each, depth + 1) for each in inner)
        match kind:
            case "name":
                known = {"file": FILE, "this": THIS_FILE, "note": ROW}
                return (
                    Node("constant", word)
                    if word in ("true", "false", "null")
                    else known.get(word, member(ROW, word))
                )
            case "text" | "pair":
                return Node(
                    kind, re.sub(r"\\(.)", lambda e: e[1].replace("n", "\n"), word[1:-1]), parts
                )
            case "pattern":
                source, _, flags = word[1:].rpartition("/")
                return call(
                    "object", *(Node("text", each) for each in ("pattern", source, "flags", flags))
                )
            case "operator":
                return (
                    Node(kind, SIGNS[word], parts)
                    if word in SIGNS
                    else call("base operate", Node("text", word), *parts)
                )
            case "field" if owner == "this" and word not in ("file", "note"):
                return member(THIS, word)
            case "field":
                return _field(parts[0], word)
            case "method":
                return _method(word, parts)
        return Node(kind, word, parts)


def _about(link: Node, name: str) -> Node:
    file = link.parts[0] if link in (FILE, THIS_FILE) else member(link, "file")
    return link if name == "file" else member(file, FILE_FIELDS.get(name, name))


def _field(owner: Node, name: str) -> Node:
    if owner == THIS_FILE and name == "note":
        return THIS
    if owner in (FILE, THIS_FILE) or owner[:2] == ("call", "link"):
        return _about(owner, name)
    return call("length", owner) if name == "length" else member(owner, name)


def _method(name: str, values: tuple[Node, ...]) -> Node:
    """A method's first value is what stands before its dot."""
    if name in ("now", "today", "relative", "random"):
        raise Refusal("it depends on the day on which it is read", "Give the date itself.")
    match name, values:
        case "hasTag", (file, *tags):
            values = (_about(file, "tags"), *tags)
        case "inFolder", (file, folder):
            values = (_about(file, "folder"), folder)
        case "hasLink" | "linksTo", (file, other):
            name, values = "contains", (_about(file, "links"), call("link", other))
        case "hasProperty", (file, key) if key.kind == "text":
            return call(
                "base operate",
                Node("text", "!="),
                member(ROW if file == FILE else file, key.word),
                Node("constant", "null"),
            )
        case "filter" | "map" | "reduce", (items, body, *start):
            values = (items, Node("function", "value index acc", (body,)), *start)
    ours = SAME_AS.get(name, f"base {name}")
    if ours not in FUNCTIONS:
        raise Unreadable(f"the function “{name}” isn't known", "Do without it.")
    check_call(ours, len(values))
    return call(ours, *values)
