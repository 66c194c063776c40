"""Reading a built site as a browser would."""

import posixpath
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Tags(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.found = []
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def dead_links(site):
    """Also anything that a page would fetch from another host."""
    pages = {name: Tags(data).found for name, data in site.items() if name.endswith(".html")}
    ids = {name: {attributes.get("id") for _, attributes in tags} for name, tags in pages.items()}
    links = [
        (name, tag, attributes[key])
        for name, tags in pages.items()
        for tag, attributes in tags
        for key in ("href", "src")
        if key in attributes
    ]
    links += [
        (name, tag, version.split()[0])
        for name, tags in pages.items()
        for tag, attributes in tags
        if "srcset" in attributes
        for version in attributes["srcset"].split(", ")
    ]
    links += [
        (name, "css", url)
        for name, data in site.items()
        if name.endswith(".css")
        for url in re.findall(r'url\("([^"]*)', data.decode())
    ]
    dead = []
    for name, tag, link in links:
        parts = urlsplit(link)
        target = (
            posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(parts.path)))
            if parts.path
            else name
        )
        if parts.scheme or parts.netloc:
            alive = tag == "a" or parts.scheme == "data"
        else:
            alive = target in site and (
                not parts.fragment or unquote(parts.fragment) in ids[target]
            )
        dead += [] if alive else [(name, link)]
    return dead
