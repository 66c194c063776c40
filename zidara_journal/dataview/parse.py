"""Reading a query's text. The parser is slow to load, so import this where a query is met."""

import re
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from zidara_journal import limits
from zidara_journal.dataview.functions import Unreadable, check_call
from zidara_journal.dataview.syntax import Node, Query, reads_file_facts
from zidara_journal.problems import Refusal
from zidara_journal.text.obsidian import A_BASE

# As in Dataview, AND binds no tighter than OR, and a name may hold a hyphen.
GRAMMAR = r"""
query: KIND [WITHOUT_ID] columns (from | where | sort | group | flatten | limit)*
columns: (named ("," named)*)?
named: typed (_AS (NAME | TEXT))?
typed: expression
from: _FROM source
where: _WHERE expression
sort: _SORT order ("," order)*
order: expression DIRECTION?
group: _GROUP_BY named
flatten: _FLATTEN named
limit: _LIMIT expression

?source: origin | source JOIN origin -> operator
?origin: TEXT -> folder | TAG -> tag | LINK -> link | "outgoing"i "(" LINK ")" -> outgoing
    | ("-" | "!") origin -> not | "(" source ")"

?expression: comparison | expression JOIN comparison -> operator
?comparison: sum | comparison COMPARE sum -> operator
?sum: product | sum (PLUS | MINUS) product -> operator
?product: signed | product TIMES signed -> operator
?signed: path | "!" signed -> not | "-" signed -> negative
?path: atom | path "." NAME -> member | path "[" expression "]" -> index
?atom: NUMBER -> number | TEXT -> text | LINK -> link | CONSTANT -> constant | NAME -> name
    | DATED -> dated | "(" expression ")"
    | NAME "(" (argument ("," argument)*)? ")" -> call
    | "[" (expression ("," expression)*)? "]" -> list
    | "{" (pair ("," pair)*)? "}" -> object
?argument: expression | PARAMETERS expression -> function
pair: (NAME | TEXT) ":" expression

KIND: /(table|list)\b/i
WITHOUT_ID.2: /without\s+id\b/i
_AS.2: /as\b/i
_FROM.2: /from(?![\w,-])/i
_WHERE.2: /where(?![\w,-])/i
_SORT.2: /sort\s(?!\s*((from|as|where|flatten)\s|group\s+by|limit\s+\d|sort\s+(?!asc|desc|limit)\w|[,=<>+*\/]|$))/i
_GROUP_BY.2: /group\s+by\b/i
_FLATTEN.2: /flatten(?![\w,-])/i
_LIMIT.2: /limit\s/i
DIRECTION.2: /(asc|desc)(ending)?\b/i
JOIN.2: /(and|or)\b|&&?|\|\|?/i
COMPARE: /[<>!=]?=|[<>]/
PLUS: "+"
MINUS: "-"
TIMES: /[*%]|\/(?!\/)/
CONSTANT.2: /(true|false|null)(?![\w-])/i
DATED.3: /(date|dur)\(\s*(\d[^()"]*|today|now|tomorrow|yesterday|[se]o[wmy])\s*\)/
PARAMETERS.3: /\([\w\s,]*\)\s*=>/
LINK.3: /!?\[\[[^\[\]]*\]\]/
NUMBER: /[0-9]{1,15}(\.[0-9]+)?/
NAME: /([^\W\d]|[\u2600-\u27bf\U0001f000-\U0001faff])[\w\ufe0f\u2600-\u27bf\U0001f000-\U0001faff-]*/
TEXT: /"([^"\\]|\\.)*"|“[^“”]*”/s
TAG: /#[^\s,;:.!?"'`(){}\[\]&|#]+/
%ignore /\s+/
%ignore /\/\/[^\n]*/
"""
ESCAPE = re.compile(r'\\(["\\])')
SIGNS = {"&": "and", "&&": "and", "|": "or", "||": "or", "==": "="}
BY_THE_CLOCK = re.compile("today|now|tomorrow|yesterday|[se]o[wmy]")


def is_readable(text: str) -> bool:
    """Whether it is in our language, though it may still be one that we don't run."""
    return not isinstance(_parsed(text), Unreadable)


def parse(text: str) -> Query:
    """Reads a query's text.

    Raises a Refusal, whose words finish the sentence “A query is left out: …”.
    """
    parsed = _parsed(text)
    if isinstance(parsed, Refusal):
        raise Refusal(parsed.what, parsed.mend)
    return parsed


@cache
def _parser() -> Lark:
    return Lark(
        GRAMMAR, start="query", parser="lalr", propagate_positions=True, maybe_placeholders=False
    )


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Query | Refusal:
    """A vault's templates put the same few queries on thousands of pages."""
    if len(text) > limits.QUERY_LENGTH:
        return Refusal(f"it is over {limits.QUERY_LENGTH:,} characters long", "Shorten it.")
    if kind := re.match(r"\s*(task|calendar)\b", text, re.IGNORECASE):
        return Refusal(f"{kind[1].upper()} queries aren't run", "Use TABLE or LIST.")
    try:
        if text.startswith(A_BASE):
            from zidara_journal.dataview.bases.views import view_as_a_query

            return _query(view_as_a_query(text.removeprefix(A_BASE)))
        return _query(_node(_parser().parse(text), text, 0))
    except UnexpectedInput as error:
        is_cut_short = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        rest = text[error.pos_in_stream or 0 :].partition("\n")[0][:30].strip()
        what = "it ends too soon" if is_cut_short else f"it can't be read from “{rest}” on"
        return Unreadable(what, "See whether it runs in Obsidian.")
    except Refusal as refusal:
        return refusal


def _query(whole: Node) -> Query:
    columns, *clauses = whole.parts
    sources = [each.parts[0] for each in clauses if each.kind == "from"]
    clauses = [each for each in clauses if each.kind != "from"]
    if len(sources) > 1:
        raise Refusal("it has more than one FROM", "Join them with “and” or “or”.")
    is_cut = any(each.kind == "limit" for each in clauses)
    if any(reads_file_facts(each) for each in clauses if is_cut or each.kind != "sort"):
        what = "it picks notes by their files' times or sizes, which are never published"
        raise Refusal(what, "Use a property, such as “date”.")
    words = whole.word.lower().split()
    source = sources[0] if sources else None
    return Query(words[0] == "table", "id" not in words, columns.parts, source, tuple(clauses))


def _node(tree: Tree[Token], text: str, depth: int) -> Node:
    if depth > limits.QUERY_DEPTH:
        raise Refusal(f"it is nested over {limits.QUERY_DEPTH} deep", "Simplify it.")
    word = " ".join(_word(each) for each in tree.children if isinstance(each, Token))
    parts = tuple(_node(each, text, depth + 1) for each in tree.children if isinstance(each, Tree))
    match kind := str(tree.data):
        case "typed":
            word = " ".join(text[tree.meta.start_pos : tree.meta.end_pos].split())
        case "named":
            [typed] = parts
            parts, word = typed.parts, word if tree.children[1:] else _heading(typed)
        case "operator" | "order" | "constant":
            word = SIGNS.get(word, word.lower())
        case "function":
            word = " ".join(re.findall(r"\w+", word))
        case "index" if parts[1].kind == "text":
            return Node("member", parts[1].word, parts[:1])
        case "dated":
            word, _, said = word.removesuffix(")").partition("(")
            return _call(word, (Node("text", said.strip()),))
        case "call":
            return _call(word.lower(), parts)
    return Node(kind, word, parts)


def _heading(typed: Node) -> str:
    """A column with no name of its own is headed by what was typed."""
    [node] = typed.parts
    return node.word if node.kind == "member" and node.parts[0].word == "row" else typed.word


def _call(name: str, arguments: tuple[Node, ...]) -> Node:
    check_call(name, len(arguments))
    if name == "date" and arguments[0].kind == "text" and BY_THE_CLOCK.fullmatch(arguments[0].word):
        raise Refusal("it depends on the day on which it is read", "Give the date itself.")
    return Node("call", name, arguments)


def _word(token: Token) -> str:
    return ESCAPE.sub(r"\1", token[1:-1]) if token.type == "TEXT" else str(token)
