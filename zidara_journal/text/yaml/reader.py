"""The one YAML reader: scalars stay text, and every path has a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from zidara_journal import limits
from zidara_journal.problems import CampaignError, KeyPath, Problem, Refusal
from zidara_journal.text.names import key_form

NOTHING = ("", "~", "null")
# Text pasted from a web page is indented with no-break spaces.
ODD_SPACES = re.compile("^[ \u00a0]*\u00a0|(?<=[:-])\u00a0", re.MULTILINE)
CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘’]*)’")
KEY_AND_VALUE = re.compile(r"(\s*(?:- +)?[^\s:{\[\"'#-][^:]*: +|\s*- +)(\S.*?)(\s+# .*|\s*)")
# In “Dock #4”, the sign starts no comment.
NUMBER_SIGN = re.compile(r" #[0-9](?![0-9a-fA-F]{5}).*?(?=\s+# |\s*$)")
SURROGATES = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
COLOUR = re.compile(r" +(#[0-9a-fA-F]{6})(?: +#.*| *)$")
TWICE = "Put both under one key. If these are two orders, start each with a dash."
MOST_REPAIRS = 200


@dataclass(frozen=True)
class Document:
    file: str
    data: dict[str, Any]
    root: Node | None = None
    first_line: int = 1
    text: str = ""

    def line(self, path: KeyPath) -> int:
        """The line of the value at `path`, or of the nearest thing that holds it."""
        node, line = self.root, 0
        if (
            path
            and isinstance(self.data.get("settings"), dict)
            and path[0] in self.data["settings"]
        ):
            path = ("settings", *path)
        for step in path:
            if isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, MappingNode) and isinstance(step, str):
                for key, value in node.value:
                    if key_form(str(key.value)).rstrip("s") == key_form(step).rstrip("s"):
                        node, line = value, key.start_mark.line
                        break
        return self.first_line + line

    def key_lines(self) -> list[tuple[str, int]]:
        pairs = self.root.value if isinstance(self.root, MappingNode) else ()
        return [(str(key.value), self.first_line + key.start_mark.line) for key, _ in pairs]

    def problem(self, refusal: Refusal, warning: bool = False) -> Problem:
        return Problem(self.file, self.line(refusal.at), refusal.what, refusal.mend, warning)


def read_yaml(text: str, file: str, first_line: int = 1) -> Document:
    """Reads a mapping. `first_line` is where `text` starts in its file."""
    if "\u00a0" in text:
        text = ODD_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    if text.startswith("{"):
        # JSON writes an emoji as two escapes, which YAML refuses.
        text = SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    root = _compose(text, file, first_line)
    reader = _Values(text, file, first_line)
    data = None if root is None else reader.value(root, 0)
    if data is not None and not isinstance(data, dict):
        mend = "Write each line as “key: value”, with a space after the colon."
        reader.problems.append(Problem(file, first_line, "These lines have no keys.", mend))
    if reader.problems:
        raise CampaignError(*reader.problems)
    return Document(file, data or {}, root, first_line, text)


def scalars(value: Any) -> Iterator[str]:
    """Every piece of text in a YAML value."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from scalars(each)
    elif value is not None and (text := str(value).strip()):
        yield text


def _compose(text: str, file: str, first_line: int) -> Node | None:
    """Sentences often hold marks that YAML reserves, so a line that fails is tried in quotes."""
    lines, first_error = text.split("\n"), None
    tried: set[int] = set()
    while True:
        try:
            if sum(map(text.count, "[{-?:")) > 2_000:
                _check_depth(text, file, first_line)
            root: Node | None = yaml.compose(text, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
            if not tried.intersection(marks):
                first_error = error
            fresh = [n for n in marks if n < len(lines) and n not in tried and _quoted(lines[n])]
            if not fresh or len(tried) > MOST_REPAIRS:
                problem = _explain(first_error or error, lines, file, first_line)
                raise CampaignError(problem) from None
            tried.add(fresh[0])
            lines[fresh[0]] = _quoted(lines[fresh[0]]) or ""
            text = "\n".join(lines)
        else:
            return root


def _quoted(line: str) -> str | None:
    """The line with its value in quotes, if the value reads as a sentence."""
    found = KEY_AND_VALUE.fullmatch(line) if len(line) < 5_000 else None
    if not found:
        return None
    lead, value, _ = found.groups()
    opens_structure = value[0] in "{[|>" and not value.startswith(("[[", "{{"))
    whole_or_open_quote = value[0] == '"' and (value.count('"') % 2 or value.endswith('"'))
    if opens_structure or whole_or_open_quote or value[0] == value[-1] == "'":
        return None
    if not re.search(r": |:$|^[\[{\"'*&!%@`]", value):
        return None
    return lead + "'" + value.replace("'", "''") + "'"


def _explain(error: yaml.MarkedYAMLError, lines: list[str], file: str, first: int) -> Problem:
    unclosed = "flow" in (error.context or "") or "scanning" in (error.context or "")
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    for near in (number, error.problem_mark.line if error.problem_mark else number):
        if near < len(lines) and re.match(r" *\t", lines[near]):
            mend = "Use spaces: two for each level."
            return Problem(file, first + near, "This line is indented with a tab.", mend)
    if lines[number].lstrip().startswith("```"):
        what, mend = "This line of backticks belongs to Markdown, not to YAML.", "Delete it."
    elif number and lines[number - 1].rstrip().endswith("[]"):
        what, mend = "The line above says that this list is empty.", "Delete its []."
    elif "simple key" in (error.context or ""):
        what, mend = "This line has no key.", "Write “key: value”, with a space after the colon."
    elif unclosed:
        what = "A bracket or a quote here isn't closed, or holds a mark that YAML reserves."
        mend = "Close it, and put any text with : , [ ] { } in quotes."
    else:
        what = "This line doesn't fit with those above it."
        mend = "Line it up with its neighbours, and check for a space after each colon."
    return Problem(file, first + number, what, mend)


def _too_deep(file: str, line: int) -> CampaignError:
    what = f"This is nested more than {limits.YAML_DEPTH} levels deep."
    return CampaignError(Problem(file, line, what, "Flatten it."))


def _check_depth(text: str, file: str, first_line: int) -> None:
    """The C composer recurses without a limit, so it never sees a document that is too deep."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > limits.YAML_DEPTH and event.start_mark:
            raise _too_deep(file, first_line + event.start_mark.line)


class _Values:
    def __init__(self, text: str, file: str, first_line: int) -> None:
        self.lines, self.file, self.first_line = text.split("\n"), file, first_line
        self.problems: list[Problem] = []
        self.count = 0

    def value(self, node: Node, depth: int) -> Any:
        self.count += 1 + (len(node.value) // 100 if type(node) is ScalarNode else 0)
        if self.count > limits.YAML_VALUES:
            what = f"This expands to more than {limits.YAML_VALUES:,} values."
            raise CampaignError(self._problem(node, what, "Use fewer aliases (*name)."))
        if type(node) is ScalarNode:
            return self._scalar(node)
        if depth > limits.YAML_DEPTH:
            raise _too_deep(self.file, self.first_line + node.start_mark.line)
        if written := self._as_written(node):
            return written
        if type(node) is SequenceNode:
            return [self.value(item, depth + 1) for item in node.value]
        pairs: dict[str, Any] = {}
        for key_node, item in node.value:
            key = key_node.value if type(key_node) is ScalarNode else self._as_written(key_node)
            if key is None:
                self.problems.append(self._problem(key_node, "This isn't a key.", "Quote it."))
            elif key in pairs:
                what = f"“{key}” is given twice."
                self.problems.append(self._problem(key_node, what, TWICE))
            else:
                pairs[key] = self.value(item, depth + 1)
        return pairs

    def _scalar(self, node: ScalarNode) -> str | None:
        text: str = node.value
        if node.style:
            return text
        end = node.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if text in NOTHING:
            colour = COLOUR.match(line, end.column)
            return colour[1] if colour else None
        if rest := NUMBER_SIGN.match(line, end.column):
            text += rest[0]
        curly = CURLY_QUOTED.fullmatch(text) if text[0] in "“‘" else None
        return curly[1] or curly[2] if curly else text

    def _as_written(self, node: Node) -> str | None:
        """A bare [[wikilink]] or {{braces}} is text, though YAML sees one list in another."""
        if len(node.value) != 1 or not getattr(node, "flow_style", False):
            return None
        inner = node.value[0] if type(node) is SequenceNode else node.value[0][0]
        if type(inner) is not type(node) or inner.start_mark.index != node.start_mark.index + 1:
            return None
        leaves = inner.value if type(node) is SequenceNode else [key for key, _ in inner.value]
        if not all(type(leaf) is ScalarNode for leaf in leaves):
            return None
        start, end = node.start_mark, node.end_mark
        if start.line != end.line:
            return None
        return self.lines[start.line][start.column : end.column]

    def _problem(self, node: Node, what: str, mend: str) -> Problem:
        return Problem(self.file, self.first_line + node.start_mark.line, what, mend)
