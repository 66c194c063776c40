"""The output folder. We change only the files that we made, and only once all are ready."""

import filecmp
import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from zidara_journal import disk
from zidara_journal.audience import GM, TABLE, Audience
from zidara_journal.problems import CampaignError, Problem
from zidara_journal.site.output_copies import copies_in, is_our_page

STAGE = ".zidara-new"
FOLDERS = {TABLE: "site", GM: "site-gm"}


def folder_for(audience: Audience) -> str:
    return FOLDERS.get(audience, f"site-{audience.name}")


def _refuse(out: Path, what: str, mend: str = "Give another folder.") -> CampaignError:
    return CampaignError(Problem(str(out), 0, what, mend))


class Listing(NamedTuple):
    """What a site says of itself."""

    edition: str
    files: list[str]


def listing_of(audience: Audience, names: Iterable[str]) -> bytes:
    return json.dumps({"edition": audience.name, "files": sorted(names)}, indent=0).encode()


def read_listing(data: bytes) -> Listing:
    """Raises ValueError if it is damaged."""
    try:
        found = json.loads(data)
        return Listing(found["edition"], [str(each) for each in found["files"]])
    except (KeyError, TypeError) as error:
        raise ValueError from error


def _listing(folder: Path) -> Listing | None:
    if not (folder / disk.OUTPUT_LIST).is_file():
        return None
    with suppress(ValueError):
        return read_listing((folder / disk.OUTPUT_LIST).read_bytes())
    raise _refuse(
        folder,
        f"Its list of our files, {disk.OUTPUT_LIST}, is damaged.",
        "Delete the folder, and build again.",
    )


def holds_a_site(out: Path) -> bool:
    return (out / disk.OUTPUT_LIST).exists() or is_our_page(out / "index.html")


def is_in_the_players_site(path: Path, campaign: Path) -> bool:
    for folder in (path.resolve(), *path.resolve().parents):
        if folder == campaign.resolve() / FOLDERS[TABLE]:
            return True
        if (listing := _listing(folder)) and listing.edition == TABLE.name:
            return True
    return False


def keep_out_of_the_players_site(path: Path, campaign: Path) -> None:
    if is_in_the_players_site(path, campaign):
        what = "This is in the players' site, and that edition holds secrets."
        raise _refuse(path, what, "Put it elsewhere.")


def check_folder(out: Path, campaign: Path, audience: Audience) -> list[str]:
    """Refuses a folder that we mustn't write to.

    Gives the files that an earlier build made there.
    """
    if campaign.resolve().is_relative_to(out.resolve()):
        raise _refuse(out, "This folder holds the campaign itself, with all its secrets.")
    if audience != TABLE:
        keep_out_of_the_players_site(out, campaign)
    listing = _listing(out)
    if listing and listing.edition != audience.name:
        raise _refuse(out, "This folder holds another edition.")
    others = (
        [path for path in out.iterdir() if path.name[0] != "." and path.name != "CNAME"]
        if out.is_dir()
        else []
    )
    if not listing and holds_a_site(out):
        what = (
            f"This site has lost {disk.OUTPUT_LIST}, its list of our files, "
            "so we can't tell which to remove."
        )
        raise _refuse(
            out, what, "Move out any files of your own, delete the folder, and build again."
        )
    if others and not listing:
        raise _refuse(
            out, f"This folder holds files that we didn't make, such as {min(others).name}."
        )
    return listing.files if listing else []


def write_site(
    out: Path, campaign: Path, audience: Audience, files: Mapping[str, bytes | Path]
) -> int:
    """Writes a site to its folder.

    Gives the number of files that changed. One given as a path is copied from there.
    """
    with disk.locked(out):
        before = set(check_folder(out, campaign, audience))
        inside = _Inside(out)
        changed = [
            name for name, data in files.items() if _differs(out, name, data, name in before)
        ]
        stale = [name for name in sorted(before - files.keys()) if inside.holds(name)]
        stale += copies_in(out, before, files.keys())
        if strays := [name for name in changed if not inside.holds(name)]:
            raise _refuse(out / strays[0], "A link leads out of the site here.", "Remove the link.")
        stage = out / STAGE
        shutil.rmtree(stage, ignore_errors=True)
        renames = disk.Renames(stage)
        try:
            stage.mkdir(parents=True)
            for place, name in enumerate(changed):
                _write(f"{stage}/{place}", files[name])
            # If we are killed half way, the first list covers the old files and the new alike.
            for name, names in (("during", before | files.keys()), ("after", files.keys())):
                (stage / name).write_bytes(listing_of(audience, names))
            renames.put(stage / "during", out / disk.OUTPUT_LIST)
            for name in stale:
                renames.remove(out / name)
            _remove_empty_folders(out, stale)
            for folder in {name.rpartition("/")[0] for name in changed}:
                (out / folder).mkdir(parents=True, exist_ok=True)
            for place, name in enumerate(changed):
                renames.put(f"{stage}/{place}", f"{out}/{name}")
            renames.put(stage / "after", out / disk.OUTPUT_LIST)
        except (OSError, CampaignError):
            renames.take_back()
            _remove_empty_folders(out, changed)
            raise
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    return len(changed) + len(stale)


def _write(path: str, data: bytes | Path) -> None:
    if isinstance(data, Path):
        shutil.copyfile(data, path)
    else:
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(data)


def _differs(out: Path, name: str, data: bytes | Path, ours: bool) -> bool:
    try:
        if isinstance(data, Path):
            same = filecmp.cmp(data, out / name, shallow=False)
        else:
            with open(f"{out}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (a Path for each of 10,000 files is slow)
                same = file.read() == data
    except FileNotFoundError:
        return True
    if not (same or ours or name.startswith(".")):
        raise _refuse(
            out / name, "The site needs this name, and we didn't make this file.", "Move it away."
        )
    return not same and ours


def _remove_empty_folders(out: Path, removed: list[str]) -> None:
    """A folder's name may be the secret."""
    for name in removed:
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):
                (out / folder).rmdir()


class _Inside:
    def __init__(self, out: Path) -> None:
        self.out, self.folders = out.resolve(), dict[str, bool]()

    def holds(self, name: str) -> bool:
        folder = name.rpartition("/")[0]
        if folder not in self.folders:
            self.folders[folder] = (self.out / folder).resolve().is_relative_to(self.out)
        return (
            self.folders[folder]
            and not name.startswith("/")
            and ".." not in name
            and "\\" not in name
        )
