"""A rename or a removal on its way: it is tried on the folder, and written only if it unhides nothing."""

from collections.abc import Iterable, Mapping, Sequence

from zidara_journal import disk
from zidara_journal.campaign import moved_notes
from zidara_journal.campaign.campaign import load
from zidara_journal.campaign.file_edits import with_front
from zidara_journal.campaign.folder import is_note, spelled
from zidara_journal.campaign.settings import FILE as SETTINGS
from zidara_journal.campaign.settings_edits import with_settings
from zidara_journal.jobs.changes.seen import Seen, seen_in
from zidara_journal.jobs.changes.words import listed
from zidara_journal.problems import CampaignError, Refusal
from zidara_journal.text.files import decoded
from zidara_journal.text.names import flatten
from zidara_journal.wiki.pages import stem

# Marking a note may hide its copies and its faction, so those wait for a later try.
MOST_TRIES = 4


class TrialChange:
    def __init__(self, before: Seen) -> None:
        self.before, self.root = before, before.campaign.root
        self.files: dict[str, bytes | None] = {}
        self.expected: dict[str, str] = {}
        # Where each file goes, or None if it is deleted.
        self.moves: dict[str, str | None] = {}
        self.remarks: list[str] = []

    def text(self, file: str) -> str:
        """As it will be."""
        if file not in self.files:
            self.expected[file] = disk.digest(self.root / file)
            return decoded((self.root / file).read_bytes(), file) if self.expected[file] else ""
        return decoded(self.files[file] or b"", file)

    def put(self, file: str, data: str | bytes | None) -> None:
        self.expected.setdefault(file, disk.digest(self.root / file))
        self.files[file] = data.encode() if isinstance(data, str) else data

    def put_all(self, files: Iterable[tuple[str, bytes]]) -> None:
        for file, data in files:
            self.put(file, data)

    def set(self, changes: Mapping[str, object]) -> None:
        file = spelled(self.root, SETTINGS)
        self.put(file, with_settings(self.text(file), file, changes))

    def move(self, old: str, new: str | None) -> None:
        """Review's answers go with it. Any that an earlier file left at the new path go."""
        self.moves[old] = new
        if new:
            self.expected[new] = ""
            self.files[new] = self.files.get(old) or (self.root / old).read_bytes()
        self.put(old, None)
        marks = self.before.campaign.settings.marks
        fates = {flatten(new or old): None, flatten(old): new}
        show = {
            id: list(filter(None, (fates.get(flatten(file), file) for file in files)))
            for id, files in marks.show.items()
        }
        if show != {id: list(files) for id, files in marks.show.items()}:
            self._answer(show, marks.hide)

    def tried(self) -> Seen:
        """Whatever would come out of hiding is marked, until nothing would."""
        for _ in range(MOST_TRIES):
            after, lost = self._after()
            if not (self._keep_settings(after, lost) or self._keep_hidden(after)):
                return after
        raise Refusal("That would show players something hidden.", "Nothing was changed.")

    def commit(self, what: str, after: Seen) -> list[str]:
        """Gives whatever else the GM should know."""
        hidden = [
            (page.title, now.hidden if now else "its new place isn't read")
            for file, page in self.before.pages.items()
            if (new := self.moves.get(file, file)) and not page.hidden and is_note(file)
            if not (now := after.pages.get(new)) or now.hidden
        ]
        self.remarks += [f"Players will no longer get “{title}”: {why}." for title, why in hidden]
        self._keep_addresses(after)
        disk.commit(self.root, self.files, self.expected, what, self._moved)
        return self.remarks

    @property
    def _moved(self) -> dict[str, str]:
        return {old: new for old, new in self.moves.items() if new}

    def _after(self) -> tuple[Seen, list[str]]:
        with disk.trying(self.root, disk.fitted(self.root, self.files, self._moved)):
            try:
                after = seen_in(load(self.root))
            except CampaignError as error:
                problem = next(each for each in error.problems if not each.warning)
                what = f"That would leave a mistake in {problem.file}: {problem.what}"
                raise Refusal(what, "Nothing was changed.") from None
            return after, list(after.campaign.vault.lost_names())

    def _keep_settings(self, after: Seen, lost: list[str]) -> bool:
        """Whether a setting had to change, to go on meaning what it did."""
        settings = after.campaign.settings
        if self.before.sources.only_marked and not after.sources.only_marked:
            self.set({"publish": "marked"})
            return True
        was_lost = self.before.campaign.vault.lost_names()
        if not (lost := [each for each in lost if each not in was_lost]):
            return False
        if (kept := [each for each in settings.exclude if each not in lost]) != [*settings.exclude]:
            self.set({"exclude": [*kept, *self._moved.values()] or None})
        else:
            # Its name was its mark, so the next try gives it another.
            self._answer(settings.marks.show, [e for e in settings.marks.hide if e not in lost])
        return True

    def _answer(self, show: Mapping[str, Sequence[str]], hide: Sequence[str]) -> None:
        marks = {"show": {id: list(files) for id, files in show.items() if files}, "hide": [*hide]}
        self.set({"marks": {key: each for key, each in marks.items() if each} or None})

    def _keep_hidden(self, after: Seen) -> bool:
        """Whether a file had to be marked."""
        origins = {new: old for old, new in self._moved.items()}
        shown = [
            page
            for file, page in after.pages.items()
            if not page.hidden and is_note(file)
            if not (was := self.before.pages.get(origins.get(file, file))) or was.hidden
        ]
        shown = [p for p in shown if p.file in origins] or [p for p in shown if not p.url] or shown
        for file in (page.file for page in shown):
            self.put(file, with_front(self.text(file), file, {"hidden": True}))
        if names := [f"“{stem(page.file)}”" for page in shown]:
            self.remarks.append(
                f"So that players still don't get {listed(names)}, “hidden: true” was added."
            )
        return bool(shown)

    def _keep_addresses(self, after: Seen) -> None:
        old = moved_notes.read_moved(self.root)
        was, now = _addresses(self.before), _addresses(after)
        moved = {url: new for url, file in old.items() if (new := self.moves.get(file, file))}
        for file, url in was.items():
            new = self.moves.get(file, file)
            if new and now.get(new) != url and moved_notes.ADDRESS.fullmatch(url):
                moved[url] = new
        moved = {url: file for url, file in moved.items() if url not in now.values()}
        if moved != old:
            self.put(moved_notes.FILE, moved_notes.moved_text(moved))
        if added := [url for url, file in moved.items() if url not in old and file in now]:
            self.remarks.append(
                f"For players' bookmarks, the site keeps the old address {added[0]}."
            )


def _addresses(seen: Seen) -> dict[str, str]:
    return {file: page.url for file, page in seen.sources.wiki.pages.items()}
