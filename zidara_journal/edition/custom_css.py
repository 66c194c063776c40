"""The GM's own style sheets: plain CSS, with the files that they import and use."""

import posixpath
from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Any
from urllib.parse import quote, unquote

import tinycss2
from tinycss2.ast import URLToken
from tinycss2.serializer import serialize_string_value

from zidara_journal.campaign.folder import THEME, campaign_files
from zidara_journal.edition.sources import Sources
from zidara_journal.media import is_media
from zidara_journal.problems import Problem, Refusal
from zidara_journal.text.files import read_text
from zidara_journal.text.slugs import slug

FONTS = (".woff2", ".woff", ".ttf", ".otf")
# Addresses in the built site, as its style sheets spell them.
OUR_OWN = ("fonts/", "../emblems/", "../media/", "icon.svg")
DEEPEST = 40
NOTHING = "data:,"
# tinycss2 has no types.
Token = Any


class CustomCss:
    def __init__(self, sources: Sources) -> None:
        self.sources, self.root = sources, sources.campaign.root
        self.readable = {
            *sources.files,
            *campaign_files(self.root, sources.settings.exclude, THEME),
        }
        # What the site gains, by its address.
        self.files: dict[str, Callable[[], bytes]] = {}

    def sheet(self, file: str) -> tuple[str, str]:
        """Its imports from other hosts, which only work at the very top of ours, and the rest."""
        imports: list[str] = []
        rules = "".join(self._rules(file, imports, {file}))
        return "".join(imports), rules

    def _rules(self, file: str, imports: list[str], seen: set[str]) -> Iterator[str]:
        """Without comments, which the GM wrote for no one else."""
        for rule in tinycss2.parse_stylesheet(read_text(self.root, file), skip_comments=True):
            keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
            if rule.type == "error":
                what = "This isn't a whole CSS rule, so it is left out."
                self._warn(file, rule.source_line, what, "Close it, or remove it.")
            elif keyword == "import":
                yield self._import(rule, file, imports, seen)
            elif keyword != "charset":
                if rule.type != "whitespace":
                    self._readdress(rule.prelude, file, DEEPEST)
                    self._readdress(rule.content or [], file, DEEPEST)
                yield rule.serialize()

    def _import(self, rule: Token, file: str, imports: list[str], seen: set[str]) -> str:
        first, *conditions = [e for e in rule.prelude if e.type != "whitespace"] or [rule]
        address = _address_in(first, strings=True) or ""
        if _is_elsewhere(address):
            imports.append(f"{rule.serialize()}\n")
            return ""
        other = self._find(address, file, rule.source_line, lambda name: name.endswith(".css"))
        if not other or other in seen:
            return ""
        seen.add(other)
        text = "".join(self._rules(other, imports, seen))
        wrappers, media = [], []
        for each in conditions:
            name = each.lower_name if each.type == "function" else each.serialize()
            if name == "supports":
                wrappers.append(f"@supports ({tinycss2.serialize(each.arguments)})")
            # Our own rules are in no layer, and so would beat any that were.
            elif name != "layer":
                media.append(each.serialize())
        for wrapper in (*wrappers, *([f"@media {' '.join(media)}"] if media else [])):
            text = f"{wrapper} {{\n{text}}}\n"
        return text

    def _readdress(self, tokens: list[Token], file: str, depth: int, strings: bool = False) -> None:
        if not depth:
            tokens.clear()
        for place, token in enumerate(tokens):
            address = _address_in(token, strings)
            if address is not None and not _is_elsewhere(address):
                new = self._published(address, file, token.source_line)
                tokens[place] = URLToken(0, 0, new, f'url("{serialize_string_value(new)}")')
            elif token.type == "error":
                mend = "Close its quotes and brackets. Put quotes round a path that has spaces."
                self._warn(file, token.source_line, "A browser can't read this line.", mend)
            elif token.type == "function":
                is_set = token.lower_name.endswith("image-set")
                self._readdress(token.arguments, file, depth - 1, is_set)
            elif token.type.endswith("block"):
                self._readdress(token.content, file, depth - 1)

    def _published(self, address: str, source: str, line: int) -> str:
        if address.startswith(OUR_OWN) and _path(address, source) not in self.readable:
            return address
        file = self._find(address, source, line, lambda e: is_media(e) or e.endswith(FONTS))
        if not file:
            return NOTHING
        if file.casefold().endswith(FONTS):
            return self._font(file)

        def report(refusal: Refusal) -> None:
            self._warn(source, line, f"The image {file} {refusal.what}", refusal.mend)

        try:
            asset = self.sources.wiki.access.asset(file, False, report)
        except Refusal as refusal:
            report(refusal)
            return NOTHING
        if not asset:
            return NOTHING
        url, load = asset.for_a_stylesheet()
        self.files[url] = load
        return f"../{quote(url)}"

    def _font(self, file: str) -> str:
        data = (self.root / file).read_bytes()
        name, suffix = posixpath.splitext(posixpath.basename(file))
        digest = blake2b(data, digest_size=4).hexdigest()
        address = f"fonts/{slug(name)}-{digest}{suffix.casefold()}"
        self.files[f"assets/{address}"] = lambda: data
        return quote(address)

    def _find(self, address: str, source: str, line: int, fits: Callable[[str], bool]) -> str:
        file = _path(address, source)
        if file not in self.readable:
            what, mend = "isn't in the campaign.", f"Give its path from {source}."
        elif not fits(file.casefold()):
            what, mend = "can't be used here.", "Use a picture or a font, or import a .css file."
        elif not self.sources.audience.may_know(not self.sources.verdicts.why_marked(file)):
            what = "is marked by its name or its place, so players don't get it."
            mend = "To use it, move it or rename it."
        else:
            return file
        self._warn(source, line, f"The file “{address}” {what}", mend)
        return ""

    def _warn(self, file: str, line: int, what: str, mend: str) -> None:
        self.sources.warnings.append(Problem(file, line, what, mend, warning=True))


def _address_in(token: Token, strings: bool) -> str | None:
    if token.type == "function" and token.lower_name == "url":
        return next((each.value for each in token.arguments if each.type == "string"), "")
    return str(token.value) if token.type == "url" or (strings and token.type == "string") else None


def _is_elsewhere(address: str) -> bool:
    return address.casefold().startswith(("http:", "https:", "data:", "//", "#"))


def _path(address: str, source: str) -> str:
    path = unquote(address.partition("#")[0].partition("?")[0]).replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), path)).lstrip("/")
