"""A folder, and a .zip."""

import os
import time
import zipfile
import zlib
from pathlib import Path

from zidara_journal import disk
from zidara_journal.audience import TABLE
from zidara_journal.hosts.target import Target
from zidara_journal.site import output
from zidara_journal.site.contents import Contents, SiteFiles, digest_of_stream, is_text

READABLE_FILE = 0o100644
# What zipfile raises for a file that is damaged, encrypted, or no archive at all.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, IsADirectoryError)


class Folder(Target):
    advice = "Put the folder on your host, if nothing does that for you."

    def __init__(self, name: str, path: Path, campaign: Path) -> None:
        self.name, self.path, self.campaign = name, path, campaign

    def read(self) -> Contents:
        if self.path.is_file():
            raise self.refusal("This is a file.", "Give a folder, a .zip or a git URL.")
        listed = output.check_folder(self.path, self.campaign, TABLE)
        paths = {name: (self.path / name).resolve() for name in listed}
        inside = {name: path for name, path in paths.items() if path.is_relative_to(self.path)}
        return Contents.of({name: path for name, path in inside.items() if path.is_file()})

    def write(self, files: SiteFiles, before: Contents) -> None:
        if self.read() != before:
            raise self.changed_meanwhile()
        output.write_site(self.path, self.campaign, TABLE, files)


class Zip(Target):
    advice = "Players get it once you drop it on a host, such as Netlify or Cloudflare Pages."

    def __init__(self, name: str, path: Path, campaign: Path) -> None:
        self.name, self.path, self.campaign = name, path, campaign

    def read(self) -> Contents:
        if output.is_in_the_players_site(self.path.parent, self.campaign):
            what = "This is inside a built site, where it would go on showing what you hide later."
            raise self.refusal(what, "Put it elsewhere.")
        if not self.path.exists():
            return Contents()
        try:
            with zipfile.ZipFile(self.path) as archive:
                return self._contents(archive)
        except DAMAGE:
            what = "Something that we didn't make has this name."
            raise self.refusal(what, "Move it away, or give another name.") from None

    def is_ours(self) -> bool:
        try:
            with zipfile.ZipFile(self.path) as archive:
                return disk.OUTPUT_LIST in archive.namelist()
        except (OSError, *DAMAGE):
            return False

    def _contents(self, archive: zipfile.ZipFile) -> Contents:
        names, found = archive.namelist(), Contents()
        if disk.OUTPUT_LIST not in names:
            raise zipfile.BadZipFile
        for name in self.ours_among(names, archive.read(disk.OUTPUT_LIST)):
            with archive.open(name) as file:
                found.digests[name] = digest_of_stream(file, archive.getinfo(name).file_size)
            if is_text(name):
                found.pages[name] = archive.read(name)
        return found

    def write(self, files: SiteFiles, before: Contents) -> None:
        with disk.locked(self.path):
            if self.read() != before:
                raise self.changed_meanwhile()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            aside = self.path.with_name(f".{self.path.name}{output.STAGE}")
            try:
                _pack(aside, {**files, disk.OUTPUT_LIST: output.listing_of(TABLE, files)})
                aside.replace(self.path)
            finally:
                aside.unlink(missing_ok=True)


def _pack(path: Path, files: SiteFiles) -> None:
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
            for name, data in sorted(files.items()):
                if isinstance(data, Path):
                    archive.write(data, name)
                else:
                    member = zipfile.ZipInfo(name, time.localtime()[:6])
                    member.external_attr = READABLE_FILE << 16
                    archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        file.flush()
        os.fsync(file.fileno())
