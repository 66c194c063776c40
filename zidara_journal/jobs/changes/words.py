"""Saying what a change did, from its files as they were before it and after."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from zidara_journal.campaign import plan_file, settings
from zidara_journal.campaign.folder import is_note
from zidara_journal.campaign.journal import strays, tally
from zidara_journal.campaign.journal.entry_files import UNDONE
from zidara_journal.disk.kept import Change, change_in, text_in
from zidara_journal.problems import CampaignError
from zidara_journal.rulesets import load_ruleset
from zidara_journal.text.files import split_front
from zidara_journal.text.names import key_form, unlinked
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import read_yaml, scalars

LONGEST_QUOTE, MOST_NAMED = 60, 3
Keys = dict[str, Any]
# What one key of the plan is, to a GM.
PLAN_KEYS = {"answers": "the dice and choices", "unfinished": "a half-made order"}


class Words:
    def __init__(self, root: Path) -> None:
        self.root = root
        try:
            self.settings, self.rules, *_ = settings.read_settings(root)
        except CampaignError:
            # A change that broke the settings is the very one to take back.
            self.settings = settings.Settings()
            self.rules = load_ruleset(self.settings.rules)

    def of(self, change: Change) -> str:
        """A sentence, without its full stop."""
        if change.reverts:
            undone = change_in(self.root, change.reverts)
            done = "Put back" if undone and undone.reverts else "Took back"
            while undone and undone.reverts and undone.reverts < undone.number:
                undone = change_in(self.root, undone.reverts)
            is_known = undone and not undone.reverts
            return f"{done}: {self.of(undone)}" if undone and is_known else f"{done} a change"
        if change.what:
            return change.what
        said = list(self._entries(change))
        said = said or [each for file in change.now for each in self._file(change, file)]
        text = listed(said) or "noted what players have been shown"
        return text[0].upper() + text[1:]

    def _entries(self, change: Change) -> Iterator[str]:
        """The plan and the tally change with an entry, and go without saying."""
        for file, was in change.was.items():
            if file.casefold().startswith(f"{self.settings.journal}/".casefold()):
                data = text_in(self.root, change, file, after=not was).encode()
                number = strays.RECORD.search(data) and strays.NUMBER.search(data)
                if number and f"/{UNDONE}/" not in file:
                    done = "edited the entry of" if change.now[file] else "reopened"
                    yield f"{done if was else 'wrote'} {self.rules.round} {int(number[1])}"

    def _file(self, change: Change, file: str) -> Iterator[str]:
        name, path = file.casefold().replace(".yml", ".yaml"), PurePosixPath(file)
        done = "added" if not change.was[file] else "edited" if change.now[file] else "deleted"
        if name == tally.FILE and len(change.now) > 1:
            return
        if not (is_note(file) or name in (plan_file.FILE, settings.FILE)):
            yield from () if name == tally.FILE else [f"{done} {file}"]
            return
        was, now = (_keys(text_in(self.root, change, file, after), file) for after in (False, True))
        keys = [key for key in was | now if was.get(key) != now.get(key)]
        if name == plan_file.FILE:
            yield from list(_in_the_plan(was, now, keys)) or ["edited the plan"]
        elif name == settings.FILE and keys == ["seed"] and len(change.now) > 1:
            return
        elif name == settings.FILE and keys and {"marks", "properties"}.issuperset(keys):
            yield "answered questions in review"
        elif name == settings.FILE:
            yield f"changed the settings{_which(keys)}"
        elif name == self.rules.party_file or any(
            key in was | now for key in self.rules.sheet_keys[0]
        ):
            called = next(scalars((was | now).get("name")), path.stem)
            yield f"{done} the sheet of {unlinked(called)}{_which(keys) if done == 'edited' else ''}"
        else:
            yield f"{done} the note “{path.stem}”"


def listed(things: list[str], most: int = MOST_NAMED) -> str:
    """As in “a, b, c and 4 more”."""
    if len(things) > most + 1:
        things = [*things[:most], f"{len(things) - most:,} more"]
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def _keys(text: str, file: str) -> Keys:
    try:
        data = read_yaml(split_front(text, file).front if is_note(file) else text, file).data
    except CampaignError:
        return {}
    nested = data.pop("settings") if isinstance(data.get("settings"), dict) else {}
    return {key_form(key): each for key, each in (data | nested).items() if each is not None}


def _which(keys: list[str]) -> str:
    return f" ({listed([key.replace('_', ' ') for key in keys])})" if keys else ""


def _in_the_plan(was: Keys, now: Keys, keys: list[str]) -> Iterator[str]:
    for key in keys:
        old, new = as_list(was.get(key)), as_list(now.get(key))
        if key == "announced":
            if new == ["true"] or old == ["true"]:
                yield "announced the moves" if new == ["true"] else "withdrew the announcement"
        elif key == "scenes" or any(isinstance(e.get(key), list) for e in (was, now)):
            yield from _in_a_list("scene" if key == "scenes" else "order", old, new)
        elif key != "downtime":
            yield f"changed {PLAN_KEYS.get(key, 'the ' + key.replace('_', ' '))} in the plan"


def _in_a_list(kind: str, old: list[Any], new: list[Any]) -> Iterator[str]:
    came, gone = list(new), []
    for each in old:
        if each in came:
            came.remove(each)
        else:
            gone.append(each)
    added = "recorded" if kind == "scene" else "planned"
    if came or gone:
        done, items = ("changed" if gone else added, came) if came else ("took out", gone)
        one = f"the {kind} “{_gist(items[0])}”"
        yield f"{done} {one if len(items) == 1 else f'{len(items)} {kind}s'}"


def _gist(item: Any) -> str:
    keys = item if isinstance(item, dict) else {"why": item}
    said = {key: " ".join(scalars(each)) for key, each in keys.items()}
    who = said.pop("faction", "")
    rest = ", ".join(f"{key.replace('_', ' ')} {each}" for key, each in said.items())
    what = said.get("why") or said.get("move") or rest
    text = " ".join(unlinked(": ".join(filter(None, (who, what)))).split())
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1].rstrip()}…"
