"""Where our templates and fonts are."""

from pathlib import Path

# In the source tree this is a link to the top-level folder, which Windows may check out as a file.
PACKAGE = Path(__file__).parent
TEMPLATES = next(
    each for each in (PACKAGE / "templates", PACKAGE.parent / "templates") if each.is_dir()
)
# Each has a folder here, with its own wording and templates.
RULESETS = PACKAGE / "rulesets"
