"""The site as it is published: the open files, and for each player, only how theirs differ."""

from collections.abc import Collection, Mapping
from html import escape

from zidara_journal.cache import Kept, bytes_of
from zidara_journal.site.contents import Contents, SiteFiles
from zidara_journal.site.sealed.bundle import Index, is_sealed, sealed, shared_token, unsealed
from zidara_journal.site.sealed.cipher import Cipher, table_key
from zidara_journal.theme.renderer import Renderer, quoted

SCRIPT = "assets/keys.js"
# The page at which all that has no open address is shown: at an open site, and at a locked one.
DOOR, LOCKED_DOOR = "yours.html", "index.html"
NOT_FOUND = "404.html"
# No browser with a key asks for these. A feed's reader has none.
NEVER_SEALED = ("feed.xml", ".gitignore", NOT_FOUND)
CHARSET = b'<meta charset="utf-8">'


def with_players(
    renderer: Renderer,
    table: SiteFiles,
    furniture: Collection[str],
    players: Mapping[str, SiteFiles],
    keys: Mapping[str, bytes],
) -> dict[str, Kept]:
    """`renderer` is the table's. `furniture` has its files that hold nothing of the campaign."""
    cache, is_locked = renderer.edition.cache, renderer.edition.look.locked
    door = LOCKED_DOOR if is_locked else DOOR
    shared = {path: data for path, data in table.items() if path not in NEVER_SEALED}
    has_an_address = (lambda path: path == door) if is_locked else _is_a_page
    tokens = {path: "" if has_an_address(path) else shared_token(path) for path in shared}
    made: dict[str, Kept]
    if is_locked:
        cipher = Cipher(table_key(keys.values()))
        made = {path: table[path] for path in furniture}
        rest = {path: data for path, data in shared.items() if path not in made}
        made |= sealed(cipher, rest, tokens, Index({}), cache)
        made[NOT_FOUND] = renderer.render("site/404_locked.html", NOT_FOUND)
    else:
        made = {
            e: _with_script(e, data) if tokens.get(e) == "" else data for e, data in table.items()
        }
    for player, files in players.items():
        own = {
            e: data for e, data in files.items() if e not in NEVER_SEALED and data != shared.get(e)
        }
        gone = tuple(sorted(shared.keys() - files.keys()))
        index = Index({}, player, gone, cipher.key.hex() if is_locked else "")
        made |= sealed(Cipher(keys[player]), own, tokens, index, cache)
    made[SCRIPT] = renderer.render(SCRIPT, SCRIPT, door=door)
    made[door] = renderer.render("site/door.html", door)
    return made


def as_opened(site: Contents, keys: Mapping[str, bytes]) -> dict[str, Contents]:
    """What each player reads at a published site, and under a blank name, what the table does.

    A player whose key opens nothing there reads what the table does.
    """
    table = site.only({path for path in site.digests if not _is_ours(path)})
    own = {name: unsealed(Cipher(key), site) for name, key in keys.items()}
    key = next((found[0].table for found in own.values() if found and found[0].table), "")
    if key and (found := unsealed(Cipher(bytes.fromhex(key)), site)):
        table = table.overlaid(found[1])
    views = {name: table.overlaid(e[1], e[0].gone) if e else table for name, e in own.items()}
    return {"": table} | views


def is_locked(site: Contents) -> bool:
    return SCRIPT in site.digests and DOOR not in site.digests


def _is_ours(path: str) -> bool:
    return is_sealed(path) or path in (SCRIPT, DOOR)


def _is_a_page(path: str) -> bool:
    return path.endswith(".html")


def _with_script(path: str, page: Kept) -> bytes:
    """It comes first, so that nothing is drawn before it. A campaign's own pages get it too."""
    html, root = bytes_of(page), "../" * path.count("/")
    tag = f'<script src="{root}{SCRIPT}" data-page="{escape(quoted(path))}"></script>'
    at = html.find(CHARSET, 0, 1024)
    at = at + len(CHARSET) if at >= 0 else html.find(b">") + 1
    return html[:at] + tag.encode() + html[at:]
