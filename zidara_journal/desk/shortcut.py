"""A shortcut that opens the desk with no terminal, and how it finds a desk that is running."""

import os
import plistlib
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from zidara_journal.cache import cache_folder
from zidara_journal.problems import Refusal

NAME = "Zi’Dara Journal"
# Without -P, a file in the folder where it starts could be taken for one of Python's own.
WORDS = ("-P", "-m", "zidara_journal", "desk", "--last")
# Its values come in the environment, so that no path has to be quoted for PowerShell.
MAKE_A_LINK = (
    "$file = Join-Path ([Environment]::GetFolderPath('Desktop')) $env:ZIDARA_LINK;"
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($file);"
    "$link.TargetPath = $env:ZIDARA_PYTHON; $link.Arguments = $env:ZIDARA_WORDS; $link.Save()"
)


def make_shortcut(folder: Path) -> str:
    """Says where it is. With no last campaign, it opens the desk in `folder`."""
    make = {"win32": _on_windows, "darwin": _on_a_mac}.get(sys.platform, _in_the_menu)
    try:
        return make([sys.executable, *WORDS, str(folder)])
    except (OSError, subprocess.CalledProcessError):
        raise Refusal(
            "The shortcut couldn't be made.", "Type “zidara” in a terminal to open the desk."
        ) from None


def _on_windows(command: list[str]) -> str:
    # That Python opens no console.
    python = Path(command[0]).with_name("pythonw.exe")
    values = {
        "ZIDARA_LINK": "Zi'Dara Journal.lnk",
        "ZIDARA_PYTHON": str(python),
        "ZIDARA_WORDS": subprocess.list2cmdline(command[1:]),
    }
    subprocess.run(
        ["powershell", "-NoProfile", "-Command", MAKE_A_LINK],
        env=os.environ | values,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    return f"{NAME} is on your desktop."


def _on_a_mac(command: list[str]) -> str:
    contents = Path.home() / "Applications" / f"{NAME}.app" / "Contents"
    script = contents / "MacOS" / "open-the-desk"
    script.parent.mkdir(parents=True, exist_ok=True)
    # It ends at once, or a second click would do nothing.
    script.write_text(f"#!/bin/sh\nnohup {shlex.join(command)} >/dev/null 2>&1 &\n", "utf-8")
    script.chmod(0o755)
    about = {
        "CFBundleExecutable": script.name,
        "CFBundleName": NAME,
        "CFBundlePackageType": "APPL",
        "CFBundleIdentifier": "local.zidara-journal",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    return f"{NAME} is in Applications, in your home folder. Drag it to the Dock."


def _in_the_menu(command: list[str]) -> str:
    quoted = (
        re.sub(r'["`$\\]', r"\\\g<0>", each).replace("\\", "\\\\").replace("%", "%%")
        for each in command
    )
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={NAME}",
        "Categories=Game;",
        "Icon=applications-games",
    ]
    entry = user_data_path() / "applications" / "zidara-journal.desktop"
    entry.parent.mkdir(parents=True, exist_ok=True)
    entry.write_text("\n".join([*lines, 'Exec="{}"'.format('" "'.join(quoted)), ""]), "utf-8")
    return f"{NAME} is in your applications menu."


def running_desk() -> str:
    """An address that opens it. Blank if there is none."""
    with suppress(OSError), findable() as tell:
        return "" if tell else _address_file().read_text("ascii")
    return ""


@contextmanager
def findable() -> Iterator[Callable[[str], None] | None]:
    """Gives what keeps this desk's latest address for the shortcut. None if another desk's is kept."""
    file = _address_file()

    def tell(address: str) -> None:
        with suppress(OSError):
            file.touch(0o600)
            file.write_text(address, "ascii")

    lock = FileLock(file.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except (Timeout, OSError):
        yield None
        return
    try:
        yield tell
    finally:
        file.unlink(missing_ok=True)
        lock.release()


def _address_file() -> Path:
    return cache_folder() / "desk.txt"
