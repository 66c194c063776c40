"""The note for the next session, named and placed like those before it."""

import re
from datetime import date

from zidara_journal.edition.sources import Sources
from zidara_journal.edition.story.sessions import sessions_of
from zidara_journal.text.yaml.writer import block

# What Windows, or a wikilink, can't have in a file's name.
UNFIT = re.compile(r'[\x00-\x1f<>:"/\\|?*#^\[\]%]')
LONGEST_TITLE = 80


def new_session(sources: Sources, title: str = "", day: date | None = None) -> tuple[str, str]:
    """Its file and its text. Given the GM's sources, it doesn't reuse a hidden session's number."""
    sessions = sessions_of(sources)
    numbered = [each for each in sessions if each.number]
    number = int(float(numbered[-1].number)) + 1 if numbered else len(sessions) + 1
    public = [each for each in sessions if not each.page.hidden]
    folder = public[-1].folder if public else "Sessions"
    if public and public[-1].page.folder and public[-1].page.folder.own is public[-1].page:
        folder = folder.rpartition("/")[0]
    title = " ".join(title.split())
    plain = " ".join(UNFIT.sub(" ", title).split())[:LONGEST_TITLE].rstrip(". ")
    name = " - ".join(filter(None, (f"Session {number}", plain)))
    front: dict[str, object] = {"type": "session", "session": number}
    if plain != title:
        front["title"] = title
    if day:
        front["date"] = day.isoformat()
    if sources.only_marked:
        front["publish"] = True
    return f"{folder}/{name}.md".lstrip("/"), "\n".join(["---", *block(front), "---", "", ""])
