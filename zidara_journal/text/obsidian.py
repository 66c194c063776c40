"""The shapes of Obsidian's own syntax, which both marks and notes read."""

import re

CALLOUT = re.compile(r"[ \t>]*\[!([^\]\n]*)\]([+-]?)[ \t]*(.*)")
PLUGIN_BLOCK = re.compile(
    r"dataview(js)?|leaflet|zoommap|meta-bind.*|base|button|tasks|query|chronos|compressed-json|mermaid|statblock"
)
# Obsidian's own, the ITS theme's, and those that we draw as text to read aloud.
CALLOUT_KINDS = frozenset(
    """abstract attention bug caution check cite danger done error example fail failure faq help hint
    important info missing note question quote success summary tip tldr todo warning
    aside blank caption captions cards checks column columns grid infobox kanban kith masonry
    metadata multi-column recite statblocks table timeline
    read readaloud read-aloud""".split()  # noqa: SIM905 (as a list, a page long)
)


def is_a_known_callout(kind: str) -> bool:
    """A picture in a link, which opens in the same way, is no callout at all."""
    return "-".join(kind.lower().split()) in CALLOUT_KINDS or not kind.strip() or kind[0] == "["


def is_a_for_callout(kind: str) -> bool:
    """Ours, as in “> [!for] Mags”."""
    return kind.strip().casefold() == "for"


def for_title(title: str, options: str) -> str:
    """“For Mags”, from “[!for] Mags” or “[!for|Mags]”."""
    said = ": ".join(filter(None, (options.strip(), title.strip(' "'))))
    return said if re.match(r"(?i)(?:only )?for\b", said) else f"For {said}".strip()
