"""Making the campaign's files follow a note that moves."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import partial

from zidara_journal import limits
from zidara_journal.campaign.folder import campaign_files, is_note
from zidara_journal.campaign.journal.entry import RECORD, Entry, read_fields, seal_of
from zidara_journal.campaign.journal.entry_files import SHELVED_PLAN
from zidara_journal.jobs.changes.references import Reference, retargeted
from zidara_journal.jobs.changes.seen import Seen
from zidara_journal.media import is_media
from zidara_journal.text.files import CLOSING, OPENING, decoded
from zidara_journal.text.links import Span
from zidara_journal.text.names import fold, last_name, mentions
from zidara_journal.wiki.index import Index
from zidara_journal.wiki.pages import stem

# For a reference in a file, its new target. None leaves it.
Follow = Callable[[Reference, str], str | None]


class Finder:
    """Which file a reference means, as things stand or once `moves` are made."""

    def __init__(self, seen: Seen, files: list[str], moves: dict[str, str]) -> None:
        pages = seen.pages.values()
        self.public = {moves.get(page.file, page.file) for page in pages if not page.hidden}
        read = {*seen.pages, *filter(is_media, seen.sources.files)}
        # Players' links pass over a hidden note of the same name, and all links an excluded one.
        groups = (
            [file for file in read if file not in seen.pages or not seen.pages[file].hidden],
            read,
            files,
        )
        self.paths = [Index(sorted(moves.get(f, f) for f in group), ()) for group in groups]
        names = [(n, p.file) for p in pages for n in (p.title, *p.aliases, *p.former)]
        self.names = Index((), names)

    def by_path(self, target: str, source: str, is_an_address: bool) -> str | None:
        indexes = self.paths if source in self.public else self.paths[1:]
        return next(
            filter(None, (each.find(target, source, is_an_address) for each in indexes)), None
        )


def after_a_move(seen: Seen, old: str, new: str) -> Follow:
    """The targets that references need once files have moved.

    Each reference goes on meaning the file that it meant, even one that the new name would take.
    """
    files, moves = [*campaign_files(seen.campaign.root, ()), old], {old: new}
    before, after = Finder(seen, files, {}), Finder(seen, files, moves)

    def follow(reference: Reference, source: str) -> str | None:
        typed, is_an_address = reference.target, reference.is_an_address
        find = partial(after.by_path, source=moves.get(source, source), is_an_address=is_an_address)
        by_path = before.by_path(typed, source, is_an_address)
        meant = by_path or before.names.find(typed, source)
        if not meant or (not by_path and not find(typed)):
            return None
        is_renamed = (
            meant == old and stem(old) != stem(new) and fold(last_name(typed)) == fold(stem(old))
        )
        # Other programs follow an address or a path to the letter.
        is_exact = is_an_address or reference.form == "path"
        here, wanted = posixpath.dirname(source), moves.get(meant, meant)
        is_beside = posixpath.normpath(posixpath.join(here, typed)) == meant
        has_moved = meant == old or (source == old and is_beside and here != posixpath.dirname(new))
        if find(typed) == wanted and not is_renamed and not (is_exact and has_moved):
            return None
        if is_an_address and (is_beside or "/" not in typed):
            return posixpath.relpath(wanted, posixpath.dirname(moves.get(source, source)) or ".")
        path = wanted if typed.endswith(".md") or is_an_address else wanted.removesuffix(".md")
        short = [] if "/" in typed or is_exact else [posixpath.basename(path)]
        ways = [f"/{path}"] if typed.startswith("/") else [*short, path]
        return next((each for each in ways if find(each) == wanted), path)

    return follow


def pointed_at(seen: Seen, file: str, target: Callable[[str], str | None]) -> Follow:
    """Each reference to `file` gets what `target` gives for its own."""
    finder = Finder(seen, [*campaign_files(seen.campaign.root, ()), file], {})

    def follow(reference: Reference, source: str) -> str | None:
        typed = reference.target
        meant = finder.by_path(typed, source, reference.is_an_address)
        return target(typed) if (meant or finder.names.find(typed, source)) == file else None

    return follow


def followed(seen: Seen, follow: Follow, extra: str = "") -> Iterator[tuple[str, bytes]]:
    """Each file that changes. Excluded notes do too, since the GM still reads them."""
    campaign = seen.campaign
    entries = {e.file: e for e in (*(p.entry for p in campaign.history), *campaign.undone.values())}
    sheets = {each.file for each in (*campaign.roster.factions, campaign.roster.party) if each}
    boards = (seen.board, *(played.board for played in campaign.history))
    sides = [side for board in boards for side in board.sides().values()]
    names = " | ".join({n for s in sides for n in (*s.names(), *(i.name for _, i in s.items()))})
    for file in dict.fromkeys(filter(None, (*campaign_files(campaign.root, ()), extra))):
        is_a_plan = file == campaign.plan.file or (
            file.startswith(f"{campaign.journal}/")
            and SHELVED_PLAN.fullmatch(posixpath.basename(file))
        )
        is_the_games = bool(is_a_plan) or file in entries or file in sheets
        path = campaign.root / file
        if not (is_the_games or is_note(file)) or path.stat().st_size > limits.FILE_BYTES:
            continue
        text = path.read_bytes().decode(errors="surrogateescape")

        def retarget(reference: Reference) -> tuple[str, bool] | None:
            if not (new := follow(reference, file)):  # noqa: B023 (called at once)
                return None
            # A tag or a faction that is named by a link would otherwise become another.
            name = last_name(reference.target)
            is_a_name = is_the_games and reference.in_yaml and bool(mentions(names, [name]))  # noqa: B023
            return new, is_a_name and last_name(new) != name

        entry = entries.get(file)
        new = (
            _in_entry(text, entry, retarget)
            if entry
            else retargeted(text, yaml_in(text, file), retarget)
        )
        if new != text:
            yield file, new.encode(errors="surrogateescape")


def yaml_in(text: str, file: str) -> list[Span]:
    if not is_note(file):
        return [(0, len(text))]
    # Spaces stand in for what the patterns don't expect, so that places stay the same.
    plain = text.replace("\r", " ").replace("\ufeff", " ")
    opening = OPENING.match(plain)
    closing = opening and CLOSING.search(plain, opening.end())
    front = [(opening.end(), closing.start())] if opening and closing else []
    return [*front, *(record.span(2) for record in RECORD.finditer(plain))]


def _in_entry(
    text: str, entry: Entry, retarget: Callable[[Reference], tuple[str, bool] | None]
) -> str:
    """Its record follows too, or the past would lose its links. That isn't an edit by hand."""
    yaml = yaml_in(text, entry.file)
    is_ours = entry.is_drafted("recap")
    new = retargeted(
        text, yaml, lambda each: retarget(each) if each.in_yaml or not is_ours else None
    )
    if new == text or not entry.sealed:
        return new
    fields = read_fields(decoded(new.encode(), entry.file), entry.file)
    return re.sub(r"(?m)^seal: \w+", f"seal: {seal_of(fields['events'])}", new, count=1)
