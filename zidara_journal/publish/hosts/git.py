"""Running the GM's own git, with its sign-in, in a repository that is thrown away."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from zidara_journal.publish.hosts.target import SiteFiles, opened, size_of

WAIT_SECONDS = 1800
# Set when we are run by a hook, these would lead git to the campaign's own repository.
REPOSITORY_VARIABLES = re.compile(
    r"GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|\w*OBJECT_DIRECTOR\w+|NAMESPACE|QUARANTINE_PATH)"
)
# A public commit needn't tell who the GM is.
COMMITTER = "Zi'Dara Journal <site@zidara.invalid>"
NEW = "refs/zidara/new"


class GitError(Exception):
    """Holds what git said, which may include the URL as it was typed."""


class Entry(NamedTuple):
    mode: str
    id: str


class Scratch:
    """It has no working tree, so no ignore file, filter or line-ending setting applies."""

    def __init__(self, folder: Path, may_ask: bool) -> None:
        self.folder, self.git_dir = folder, folder / "site.git"
        self.environment = {
            name: value
            for name, value in os.environ.items()
            if not REPOSITORY_VARIABLES.fullmatch(name)
        }
        self.environment |= {"LC_ALL": "C", "GIT_DEFAULT_HASH": "sha1"}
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

    def fetch(self, url: str, branch: str) -> str:
        """Gives its commit."""
        self.run("fetch", "--no-tags", "--depth=1", "--", url, f"refs/heads/{branch}")
        return self.run("rev-parse", "FETCH_HEAD").decode().strip()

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

    def commit(self, files: SiteFiles, kept: Mapping[str, Entry]) -> None:
        """One with no parent."""
        head = f"commit {NEW}\ncommitter {COMMITTER} {int(time.time())} +0000\n"
        with TemporaryFile(dir=self.folder) as script:
            script.write(f"{head}data <<END\nPublish the site\nEND\n".encode())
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
