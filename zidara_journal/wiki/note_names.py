"""Finding the note that a name on a sheet means."""

from zidara_journal.text.names import fold
from zidara_journal.wiki.links import Links
from zidara_journal.wiki.pages import Page


class NoteNames:
    def __init__(self, wiki: Links) -> None:
        notes = wiki.notes
        self._by_url = {page.url: page for page in notes}
        self._by_name = {fold(name): page for page in reversed(notes) for name in page.aliases}
        self._by_name |= {fold(page.title): page for page in reversed(notes)}

    def find(self, name: str, link: str) -> Page | None:
        """“Treasurer: Pell Winnow” and “Pell Winnow, the treasurer” are both Pell Winnow."""
        if link:
            return self._by_url.get(link)
        forms = (name, name.partition(": ")[2], name.partition(", ")[0])
        return next(filter(None, (self._by_name.get(fold(each)) for each in forms if each)), None)
