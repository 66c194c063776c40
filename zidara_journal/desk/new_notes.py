"""The file and the first lines of a note that is started at the desk."""

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import file_name
from zidara_journal.problems import Refusal
from zidara_journal.text.yaml.fields import as_text
from zidara_journal.text.yaml.writer import block


def new_note(campaign: Campaign, title: str, folder: str, hidden: bool) -> tuple[str, str]:
    title = as_text(title)
    if not (name := file_name(title)):
        raise Refusal("A note needs a name.", "Type one.")
    # A file's name can't hold every letter.
    keys: dict[str, object] = {} if name == title else {"title": title}
    if hidden:
        keys["hidden"] = True
    elif campaign.settings.publish == "marked":
        keys["publish"] = True
    file = "/".join(filter(None, (*map(file_name, folder.split("/")), f"{name}.md")))
    return file, "\n".join(["---", *block(keys), "---", ""]) if keys else ""
