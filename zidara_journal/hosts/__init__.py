"""The places that a site is sent to, and telling from what the GM typed which one is meant."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from zidara_journal.hosts.branch import Branch
from zidara_journal.hosts.forges import Forge, forge_at
from zidara_journal.hosts.on_disk import Folder, Zip
from zidara_journal.hosts.target import Target
from zidara_journal.problems import CampaignError, Problem

# No part starts with a dash, so that neither git nor ssh can take it for an option.
HOST, PATH = r"(?P<host>\w[\w.-]*)", r"(?P<path>[\w~/.][\w~/.%+-]*)"
WEB = re.compile(rf"(?P<scheme>https?://)(?:\S*@)?(?P<rest>{HOST}(?::\d+)?/{PATH})")
SSH = re.compile(rf"(?P<scheme>ssh://(?:\w[\w.-]*@)?)(?P<rest>{HOST}(?::\d+)?/{PATH})")
SHORT_SSH = re.compile(rf"(?P<scheme>\w[\w.-]*@|(?=[\w-]+\.))(?P<rest>{HOST}:{PATH})")
NOT_A_PATH = re.compile(r"-|.*://|[^/\\]{2,}:|[^/\\]*@[\w.-]+/")
WITHOUT_SCHEME = re.compile(r"(www\.)?(github\.com|gitlab\.com|codeberg\.org)/")
SITE_ADDRESS = re.compile(
    r"(https?://)?[\w.-]+\.(github\.io|gitlab\.io|codeberg\.page|netlify\.app|pages\.dev)(/.*)?"
)
PLAIN_ZIP = re.compile(r"\w[\w -]*\.zip")
BRANCH = re.compile(r"\w[\w-]*([./]\w[\w-]*)*")


def target_for(typed: str, campaign: Path, base: Path, may_ask: bool = False) -> Target:
    """The place that the GM means.

    A relative path starts at `base`. With `may_ask`, git may ask for a password.
    """
    typed = typed.strip()
    typed = f"https://{typed}" if WITHOUT_SCHEME.match(typed) else typed
    place, _, branch = typed.partition("#")
    if place.startswith("file://"):
        path = Path(url2pathname(urlsplit(place).path))
        return _repository_on_disk(place, path.resolve(), branch, campaign)
    if SITE_ADDRESS.fullmatch(place) and not place.endswith(".zip"):
        raise _refusal("That is a site's address, and not that of its repository.")
    if NOT_A_PATH.match(place):
        return _repository(place, branch, may_ask)
    path = _path(place, base)
    if path.suffix == ".git" or ((path / "HEAD").is_file() and (path / "objects").is_dir()):
        return _repository_on_disk(_name(place, path, campaign), path, branch, campaign)
    path = _path(typed, base)
    kind = Zip if typed.lower().endswith(".zip") else Folder
    return kind(_name(typed, path, campaign), path, campaign)


def _refusal(what: str) -> CampaignError:
    """It doesn't repeat what was typed, which may hold a password."""
    mend = (
        "Give a git URL such as https://github.com/you/wiki, a name that ends in .zip, or a folder."
    )
    return CampaignError(Problem("publish", 0, what, mend))


def _repository(url: str, branch: str, may_ask: bool) -> Branch:
    found = WEB.fullmatch(url) or SSH.fullmatch(url) or SHORT_SSH.fullmatch(url)
    if not found:
        raise _refusal("That can't be read as a place to publish to.")
    host = found["host"].lower().removeprefix("www.")
    path = found["path"].strip("/").removesuffix(".git")
    forge = forge_at(host, path)
    if forge.address and path.count("/") != 1:
        raise _refusal("That is a page at the host, and not a repository's own address.")
    return Branch(
        _with_branch(found["scheme"] + found["rest"], branch), url, branch, forge, may_ask
    )


def _repository_on_disk(name: str, path: Path, branch: str, campaign: Path) -> Branch:
    holds = path.parent if path.name == ".git" else path
    if campaign.resolve().is_relative_to(holds):
        raise _refusal("That is the campaign's own repository.")
    return Branch(_with_branch(name, branch), str(path), branch, Forge(), may_ask=False)


def _with_branch(name: str, branch: str) -> str:
    if branch and not BRANCH.fullmatch(branch):
        raise _refusal("What follows the # isn't the name of a branch.")
    return f"{name}#{branch}" if branch else name


def _path(typed: str, base: Path) -> Path:
    return (base / os.path.expanduser(typed)).resolve()  # noqa: PTH111 (Path's own fails on “~x”)


def _name(typed: str, path: Path, campaign: Path) -> str:
    """A path near the campaign is kept from there, so that it holds when both are moved."""
    if typed.startswith("~/"):
        return typed
    root = campaign.resolve()
    if path.is_relative_to(root):
        name = path.relative_to(root).as_posix()
        # Without “./”, another name might be read as an address.
        return name if PLAIN_ZIP.fullmatch(name) else f"./{name}"
    if path.is_relative_to(root.parent) and not Path(typed).is_absolute():
        return f"../{path.relative_to(root.parent).as_posix()}"
    return str(path)
