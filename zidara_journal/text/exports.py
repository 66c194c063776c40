"""What Notion's and Foundry's exports leave in names and links."""

import re

NOTION_ID = re.compile(r"(?<=\S) [0-9a-f]{32}$")
# Notion leaves a title's brackets as they are, even one that is never closed.
NOTION_LINK = re.compile(
    r"(?<=\]\()[^\s\[\]]{0,500}%20[0-9a-f]{32}(?:/[^\s\[\]]{1,200}?)?\.\w{2,4}(?=\))"
)
# “@UUID[Actor.k3]{Bo}”, “@Actor[Bo]” and “[[/r 1d6]]{the dice}”.
FOUNDRY_LINK = re.compile(
    r"(?:[@&](?P<kind>[A-Z][A-Za-z]{2,20})\[(?P<target>(?:[^\[\]\n]|\[\w+\]){1,300})\]"
    r"|\[\[/[a-z]{1,10} (?P<roll>[^\[\]\n#]{1,100})[^\[\]\n]{0,100}\]\])(?:\{(?P<label>[^{}\n]{0,300})\})?"
)
# A relation among a page's properties: “Maker: Ana (Ana%20….md), Bo (Bo%20….md)”.
NOTION_RELATION = re.compile(
    r"(?<=[:,] )([^\s:,\[][^:,\[\n]{0,200}?) \((\S{1,500}%20[0-9a-f]{32}\.md)\)"
)
# Markdown in an element is read only after a blank line, but no line may move.
NOTION_CALLOUT = re.compile(r"(?ms)^<aside>\n(.{0,20000}?)\n</aside>$")
FOUNDRY_ID = re.compile(r"\w{16}")


def without_id(name: str) -> str:
    return NOTION_ID.sub("", name) if len(name) > 33 else name


def asides_as_callouts(text: str) -> str:
    """Only once the secrets are out: a mark reaches further in an element than in a callout."""
    return NOTION_CALLOUT.sub(lambda e: "> [!aside]\n> " + e[1].replace("\n", "\n> ") + "\n", text)


def with_links_mended(text: str) -> str:
    """Each line keeps its place."""
    if "%20" in text:
        text = NOTION_RELATION.sub(r"[\1](\2)", text)
        text = NOTION_LINK.sub(lambda path: path[0].replace("(", "%28").replace(")", "%29"), text)
    return (
        FOUNDRY_LINK.sub(_label, text) if "@" in text or "[[/" in text or "&Ref" in text else text
    )


def _label(link: re.Match[str]) -> str:
    # What stands for a name may be a path that ends in one, or the settings of a check.
    last = re.sub(r"\btype:|[|:\[\]]", " ", (link["target"] or "").rpartition(".")[2])
    name = link["roll"] or ("" if FOUNDRY_ID.fullmatch(last) else " ".join(last.split()))
    return link["label"] or name.strip() or "&#91;…&#93;"
