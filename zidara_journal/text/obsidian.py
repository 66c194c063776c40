"""The shapes of Obsidian's own syntax, which both marks and notes read."""

import re

CALLOUT = re.compile(r"[ \t>]*\[!([^\]\n]*)\]([+-]?)[ \t]*(.*)")
PLUGIN_BLOCK = re.compile(
    r"dataview(js)?|leaflet|zoommap|meta-bind.*|base|button|tasks|query|chronos|compressed-json|mermaid|statblock"
)
