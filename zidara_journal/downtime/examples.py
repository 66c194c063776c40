"""The example campaigns, of which a GM may take a copy."""

from pathlib import Path

from zidara_journal import disk
from zidara_journal.campaign.folder import campaign_files
from zidara_journal.campaign.settings import Settings, read_settings

# An installed package holds them. In the source tree they are beside it.
PACKAGE = Path(__file__).parents[1]
FOLDER = next(
    each for each in (PACKAGE / "campaigns", PACKAGE.parent / "campaigns") if each.is_dir()
)


def listed() -> dict[str, Settings]:
    return {each.name: read_settings(each)[0] for each in sorted(FOLDER.iterdir()) if each.is_dir()}


def copy(name: str, root: Path) -> None:
    files = {
        file: (FOLDER / name / file).read_bytes() for file in campaign_files(FOLDER / name, ())
    }
    root.mkdir(parents=True, exist_ok=True)
    disk.commit(root, files, dict.fromkeys(files, ""))
