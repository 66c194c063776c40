"""Running the GM's own git, with its sign-in, in a repository that is thrown away."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from zidara_journal.site.contents import SiteFiles, opened, size_of

WAIT_SECONDS = 1800
# Set when we are run by a hook, these would lead git to the campaign's own repository.
REPOSITORY_VARIABLES = re.compile(
    r"GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|\w*OBJECT_DIRECTOR\w+|NAMESPACE|QUARANTINE_PATH)"
)
# A public commit needn't tell who the GM is.
EMAIL = "site@zidara.invalid"
COMMITTER = f"Zi'Dara Journal <{EMAIL}>"
# The depth that git takes for all of a history.
WHOLE = 2**31 - 1
NEW = "refs/zidara/new"


class GitError(Exception):
    """A git command that failed. Holds what git said, which may include the URL as it was typed."""


class Entry(NamedTuple):
    mode: str
    id: str


class Commit(NamedTuple):
    id: str
    parents: list[str]
    is_ours: bool


class Scratch:
    """A repository for one publish.

    It has no working tree, so no ignore file, filter or line-ending setting applies.
    """

    def __init__(self, folder: Path, may_ask: bool, secret_settings: Mapping[str, str]) -> None:
        self.folder, self.git_dir = folder, folder / "site.git"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not REPOSITORY_VARIABLES.fullmatch(name)
        }
        self.environment |= {"LC_ALL": "C", "GIT_DEFAULT_HASH": "sha1"}
        # On a command line, any other program could read them.
        first = int(self.environment.get("GIT_CONFIG_COUNT") or 0)
        for place, (key, value) in enumerate(secret_settings.items(), first):
            self.environment |= {f"GIT_CONFIG_KEY_{place}": key, f"GIT_CONFIG_VALUE_{place}": value}
        self.environment["GIT_CONFIG_COUNT"] = str(first + len(secret_settings))
        # A desk that a shortcut opened on Windows has no console, and git would open one each time.
        self._flags = 0 if may_ask else getattr(subprocess, "CREATE_NO_WINDOW", 0)
        if not may_ask:
            self.environment["GIT_TERMINAL_PROMPT"] = "0"
        self.run("init", "--bare", "--template=")

    def run(self, *words: str, given: IO[bytes] | None = None) -> bytes:
        # The GM's hooks are written for their own projects, and expect a working tree.
        hooks = f"core.hooksPath={self.folder / 'no-hooks'}"
        try:
            done = subprocess.run(
                ["git", f"--git-dir={self.git_dir}", "-c", hooks, "-c", "gc.auto=0", *words],
                stdin=given or subprocess.DEVNULL,
                capture_output=True,
                cwd=self.folder,
                env=self.environment,
                timeout=WAIT_SECONDS,
                creationflags=self._flags,
            )
        except subprocess.TimeoutExpired:
            raise GitError("Connection timed out") from None
        if done.returncode:
            raise GitError(done.stderr.decode(errors="replace"))
        return done.stdout

    def branches(self, url: str) -> dict[str, str]:
        """Each one's commit."""
        lines = self.run("ls-remote", "--heads", "--", url).decode(errors="replace").splitlines()
        return {ref.removeprefix("refs/heads/"): id for id, ref in map(str.split, lines)}

    def default_branch(self, url: str) -> str:
        """Only a clone learns this of a repository that is still empty."""
        clone = self.folder / "default.git"
        shallow = ("--bare", "--template=", "--no-local", "--no-tags", "--depth=1")
        self.run("clone", *shallow, "--", url, str(clone))
        head = self.run(f"--git-dir={clone}", "branch", "--show-current")
        return head.decode(errors="replace").strip()

    def fetch(self, url: str, branch: str, depth: int = 1) -> str:
        """Gives its commit."""
        self.run("fetch", "--no-tags", f"--depth={depth}", "--", url, f"refs/heads/{branch}")
        return self.run("rev-parse", "FETCH_HEAD").decode().strip()

    def history(self, url: str, branch: str, tip: str) -> list[Commit]:
        """Up to `tip`, which has been fetched. Each commit comes after its parents."""
        if b"\nparent " in self._parts(tip)[0]:
            self.fetch(url, branch, WHOLE)
        listed = self.run("rev-list", "--reverse", "--topo-order", "--format=%P;%ce", tip)
        found = re.findall(r"commit (\w+)\n([\w ]*);(.*)", listed.decode(errors="replace"))
        return [Commit(id, parents.split(), email == EMAIL) for id, parents, email in found]

    def copy(self, commit: str, parents: Sequence[str], without: Iterable[str]) -> str:
        """Gives a commit with the same author, dates, message and files, but for those named."""
        head, message = self._parts(commit)
        ref, tree = f"refs/zidara/{commit}", head.split()[1].decode()
        about = re.findall(rb"(?m)^(?:author|committer|encoding) .*", head)
        rest = [f"{'merge' if place else 'from'} {id}" for place, id in enumerate(parents)]
        rest += [
            f'M 040000 {tree} ""',
            *(f"D {json.dumps(e, ensure_ascii=False)}" for e in without),
        ]
        with TemporaryFile(dir=self.folder) as script:
            lines = [f"commit {ref}".encode(), *about, b"data %d" % len(message), message]
            script.write(b"\n".join([*lines, *map(str.encode, rest), b""]))
            script.seek(0)
            self.run("fast-import", "--quiet", given=script)
        return self.run("rev-parse", ref).decode().strip()

    def _parts(self, commit: str) -> tuple[bytes, bytes]:
        """Its headers and its message."""
        head, _, message = self.run("cat-file", "commit", commit).partition(b"\n\n")
        return head, message

    def tree(self, commit: str) -> dict[str, Entry]:
        found = {}
        for line in filter(None, self.run("ls-tree", "-r", "-z", commit).split(b"\0")):
            about, _, name = line.decode(errors="replace").partition("\t")
            mode, _, id = about.split()
            found[name] = Entry(mode, id)
        return found

    def contents(self, ids: Iterable[str]) -> list[bytes]:
        wanted = list(ids)
        with TemporaryFile(dir=self.folder) as listed:
            listed.write("".join(f"{id}\n" for id in wanted).encode())
            listed.seek(0)
            stream = BytesIO(self.run("cat-file", "--batch", given=listed))
        found = []
        for _ in wanted:
            size = int(stream.readline().split()[-1])
            found.append(stream.read(size))
            stream.readline()
        return found

    def commit(self, files: SiteFiles, kept: Mapping[str, Entry], parent: str) -> None:
        """`parent` may be blank."""
        head = f"commit {NEW}\ncommitter {COMMITTER} {int(time.time())} +0000\n"
        with TemporaryFile(dir=self.folder) as script:
            script.write(f"{head}data <<END\nPublish the site\nEND\n".encode())
            script.write(f"from {parent}\ndeleteall\n".encode() if parent else b"")
            for name, entry in kept.items():
                script.write(f"M {entry.mode} {entry.id} {name}\n".encode())
            for name, data in files.items():
                script.write(f"M 100644 inline {name}\ndata {size_of(data)}\n".encode())
                with opened(data) as file:
                    shutil.copyfileobj(file, script)
                script.write(b"\n")
            script.seek(0)
            self.run("fast-import", "--quiet", given=script)

    def push(self, url: str, branch: str, expected: str) -> None:
        """Only if the branch is still at `expected`, or for a blank, still isn't there."""
        ref = f"refs/heads/{branch}"
        lease = f"--force-with-lease={ref}:{expected}"
        self.run("push", "--no-signed", "--recurse-submodules=no", lease, "--", url, f"{NEW}:{ref}")
