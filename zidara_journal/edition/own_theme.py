"""What the campaign has in zidara-theme/."""

import json
from collections.abc import Callable
from typing import NamedTuple

from zidara_journal.campaign.folder import THEME, campaign_files
from zidara_journal.edition.sources import Sources
from zidara_journal.text.files import read_text

TEMPLATE_FILES = (".html", ".css", ".js", ".svg", ".xml")
STYLE_SHEETS = ("custom.css", "custom-print.css")


class OwnTheme(NamedTuple):
    # Each by its name in zidara-theme/.
    templates: dict[str, str]
    # The pictures and fonts that its style sheets use, by their address in the site.
    files: dict[str, Callable[[], bytes]]


def own_theme(sources: Sources) -> OwnTheme:
    root = sources.campaign.root
    templates = {
        file.removeprefix(f"{THEME}/"): read_text(root, file)
        for file in campaign_files(root, (), THEME)
        if file.endswith(TEMPLATE_FILES)
    }
    sheets = [name for name in STYLE_SHEETS if name in templates]
    if not sheets:
        return OwnTheme(templates, {})
    from zidara_journal.edition.custom_css import CustomCss

    css = CustomCss(sources)
    for name in sheets:
        templates[f"imports/{name}"], templates[name] = map(_verbatim, css.sheet(f"{THEME}/{name}"))
    return OwnTheme(templates, css.files)


def _verbatim(text: str) -> str:
    """A template that gives this text, whatever braces it holds."""
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}"
