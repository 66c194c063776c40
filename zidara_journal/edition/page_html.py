"""A page's finished HTML: its links resolved, and its embeds drawn in."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from html import escape, unescape

from zidara_journal import limits
from zidara_journal.edition.pages import Page
from zidara_journal.edition.wiki import Link, Wiki
from zidara_journal.notes.html import part_of, text_of
from zidara_journal.problems import Problem
from zidara_journal.rules.names import last_name

# Turns an address in the site into one that works from here. None makes the link plain text.
Href = Callable[[str], str | None]
REFERENCE = re.compile(
    r'<(?:p>(<img [^<>]*src="embed:[^<>]*>)</p>|(img [^<>]*>)|a ([^<>]*?)href="([^"]*)"([^<>]*)>(.*?)</a>)',
    re.DOTALL,
)
IMAGE = re.compile(r"<img [^<>]*>")
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
SIZE = re.compile(r"(?:^|\|)\s*([0-9]{1,4})(?:x[0-9]{1,4})?\s*$")
# What is left of one whose only content was a picture or a note that players don't get.
EMPTY_CALLOUT = re.compile(
    r'<div class="callout[^"]*">\s*</div>'
    r'|<details class="callout[^<>]*>\s*<summary[^<>]*>[^<>]*</summary>\s*</details>'
)
APOSTROPHE = "(?:['’]|&#39;)"
PAGE_BYTES = 10 * limits.FILE_BYTES


class PageHtml:
    def __init__(self, wiki: Wiki, page: Page, href: Href) -> None:
        self.wiki, self.page, self.href = wiki, page, href
        self.embeds = self.embedded_bytes = 0

    def html(self) -> str:
        html = self._resolved(self.page.body, self.page, ((self.page.file, ""),))
        html = html.replace("<h1", "<h2").replace("</h1>", "</h2>")
        if "callout" in html:
            html = EMPTY_CALLOUT.sub("", html)
        if "<table" in html:
            html = html.replace("<table", '<div class="scroll" tabindex="0"><table')
            html = html.replace("</table>", "</table></div>")
            html = re.sub(r"<thead>\s*<tr>(?:\s*<th[^<>]*></th>)+\s*</tr>\s*</thead>", "", html)
        return html

    def _resolved(self, html: str, source: Page, within: tuple[tuple[str, str], ...]) -> str:
        def resolve(found: re.Match[str]) -> str:
            if image := found[1] or found[2]:
                drawn = self._image(image, source, within)
                return f"<p>{drawn}</p>" if found[1] and drawn.startswith(("<img", "<a")) else drawn
            label = found[6]
            if "<img" in label:
                label = IMAGE.sub(lambda inner: self._image(inner[0], source, within), label)
            return self._link(unescape(found[4]), found[3] + found[5], label, source)

        return REFERENCE.sub(resolve, html)

    def _link(self, href: str, attributes: str, label: str, source: Page) -> str:
        link = self.wiki.link(href, source.file)
        anchor = self.wiki.anchor(link.page, link.heading) if link.page and link.heading else ""
        if href.startswith("wiki:") and link.page:
            heading = (
                escape(link.heading.rpartition("#")[2])
                if anchor and "^" not in link.heading
                else ""
            )
            label = " › ".join(filter(None, (label, heading))) or escape(link.page.title)
        address = self._address(link, anchor)
        if address is None:
            return label
        rest = f" {attributes.strip()}" if attributes.strip() else ""
        rest += ' rel="noreferrer"' if link.address else ""
        return f'<a href="{escape(address)}"{rest}>{label}</a>'

    def _address(self, link: Link, anchor: str) -> str | None:
        if link.page is self.page and anchor:
            return f"#{anchor}"
        if link.page:
            return self.href(f"{link.page.url}#{anchor}" if anchor else link.page.url)
        if link.tag in self.wiki.tags:
            return self.href(self.wiki.tags[link.tag].url)
        return self.href(link.asset.url) if link.asset else link.address or None

    def _image(self, tag: str, source: Page, within: tuple[tuple[str, str], ...]) -> str:
        attributes = {name: unescape(value) for name, value in ATTRIBUTE.findall(tag)}
        src, alt = attributes.get("src", ""), attributes.get("alt", "")
        link = self.wiki.link(src, source.file) if src else Link("")
        size = SIZE.search(alt)
        alt = alt[: size.start()] if size else alt
        if link.page:
            return self._embed(link.page, link.heading, within)
        address = self._address(link, "")
        if address is None:
            return ""
        if not (link.asset and link.asset.is_image):
            # An image on another host becomes a link, since our pages ask nothing of other hosts.
            label = alt or last_name(link.target.partition("?")[0]) or "Image"
            return f'<a href="{escape(address)}" rel="noreferrer">{escape(label)}</a>'
        wanted = size[1] if size else attributes.get("width", "")
        width, height = link.asset.size or (0, 0)
        if re.fullmatch("[1-9][0-9]{0,3}", wanted):
            width, height = int(wanted), height * int(wanted) // max(width, 1)
        sizes = "".join(f' {name}="{n}"' for name, n in (("width", width), ("height", height)) if n)
        return f'<img src="{escape(address)}" alt="{escape(alt)}"{sizes} loading="lazy">'

    def _embed(self, page: Page, heading: str, within: tuple[tuple[str, str], ...]) -> str:
        anchor = self.wiki.anchor(page, heading)
        if heading and not anchor:
            return ""
        html = part_of(page.body, anchor) if anchor else page.body
        self.embeds += 1
        self.embedded_bytes += len(html)
        too_much = self.embeds > limits.EMBEDS_PER_PAGE or self.embedded_bytes > PAGE_BYTES
        too_much |= len(within) > limits.EMBED_DEPTH
        if too_much:
            what = "This page embeds too much, or too deep, so the rest are shown as links."
            self.wiki.problems.append(Problem(self.page.file, 1, what, "Embed fewer notes.", True))
        address = self.href(page.url)
        if too_much or (page.file, anchor) in within:
            return f'<a href="{escape(address)}">{escape(page.title)}</a>' if address else ""
        html = self._resolved(
            re.sub(r'(<\w[^<>]*?) id="[^"]*"', r"\1", html), page, (*within, (page.file, anchor))
        )
        kind = "embed gm-only" if page.hidden else "embed"
        return f'<div class="{kind}">{html}</div>' if text_of(html) or "<img" in html else ""


def link_names(html: str, addresses: Mapping[str, str]) -> str:
    """Links the first mention of each name in each paragraph, outside links and code."""
    if not addresses:
        return html
    by_form = {_bare(name): address for name, address in addresses.items() if _bare(name)}
    pattern, linked = _names_pattern(tuple(by_form)), set[str]()

    def link(found: re.Match[str]) -> str:
        if found[0] == "</p>":
            linked.clear()
        name = re.sub(APOSTROPHE, "'", found["name"] or "")
        if name not in by_form or name in linked:
            return found[0]
        linked.add(name)
        return f'<a href="{escape(by_form[name])}">{found[0]}</a>'

    return pattern.sub(link, html)


def _bare(name: str) -> str:
    return escape(name.removeprefix("The ").replace("’", "'"), quote=False)


@lru_cache
def _names_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    any_name = "|".join(re.escape(name).replace("'", APOSTROPHE) for name in longest_first)
    skipped = r"<(a|code|pre|h\d|summary)\b.*?</\1>|<[^<>]*>"
    return re.compile(rf"{skipped}|(?<![\w&#])(?P<name>{any_name})(?!\w)", re.DOTALL)
