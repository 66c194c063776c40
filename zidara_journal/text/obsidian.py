"""The shapes of Obsidian's own syntax, which both marks and notes read."""

import re

CALLOUT = re.compile(r"[ \t>]*\[!([^\]\n]*)\]([+-]?)[ \t]*(.*)")
# A fence of one of these is code, or is ours and shows its words. Any other name is a plugin's.
SHOWN_AS_TYPED = frozenset(
    """map math zidara text txt plain plaintext none raw ascii code console output log terminal
    ada apache applescript asm assembly autohotkey awk bash basic bat batch bibtex c clojure cmake
    cmd cobol coffeescript conf config cpp crystal cs csharp css csv dart delphi diff docker
    dockerfile elixir elm env erlang fish fortran fsharp gdscript gherkin git glsl go golang graphql
    groovy haskell hcl html http ini java javascript jinja jinja2 js json json5 jsonc jsx julia
    kotlin kt latex less liquid lisp lua make makefile markdown matlab md nginx nim nix objectivec
    ocaml pascal patch perl php powershell prolog properties protobuf ps ps1 pwsh py python python3
    r racket rb regex rs rst ruby rust sass scala scheme scss sh shell smalltalk solidity sql svelte
    svg swift tcl terraform tex toml ts tsv tsx typescript typst vb vba verilog vhdl vim vue xml
    yaml yml zig zsh""".split()  # noqa: SIM905 (as a list, pages long)
)
# Before one view of a base, as JSON, in place of a query's text.
A_BASE = "BASE "
# The callouts that a plugin's fence is drawn as.
EVENT, CARD, VIEW = "zj-event", "zj-card", "zj-view"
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
    is_listed = "-".join(kind.lower().split()) in CALLOUT_KINDS or kind in (EVENT, CARD, VIEW)
    return is_listed or not kind.strip() or kind[0] == "["


def language_of(info: str) -> str:
    """The first word after a fence's ticks."""
    return re.split(r"[\s{:]", info.strip().lower())[0]


def is_a_plugins_fence(info: str) -> bool:
    """What it holds is never printed as it is typed."""
    name = language_of(info)
    return name not in SHOWN_AS_TYPED and bool(re.fullmatch(r"[a-z][a-z0-9_-]{2,}", name))


def is_a_for_callout(kind: str) -> bool:
    """Ours, as in “> [!for] Mags”."""
    return kind.strip().casefold() == "for"


def for_title(title: str, options: str) -> str:
    """“For Mags”, from “[!for] Mags” or “[!for|Mags]”."""
    said = ": ".join(filter(None, (options.strip(), title.strip(' "'))))
    return said if re.match(r"(?i)(?:only )?for\b", said) else f"For {said}".strip()


def is_a_view(file: str) -> bool:
    """A base or a canvas. Each is a page, as a note is."""
    return file.casefold().endswith((".base", ".canvas"))
