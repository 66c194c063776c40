"""Names after “for” that are no player's."""

from collections.abc import Iterator

from zidara_journal.campaign.campaign import Campaign
from zidara_journal.problems import Problem, Refusal, suggest
from zidara_journal.rules.events import ScenePlayed
from zidara_journal.text.files import line_with


def strangers_in_scenes(campaign: Campaign) -> Iterator[Problem]:
    """No answer could say whom the GM meant, so each is a warning. Those who have left aren't."""
    players, names = campaign.vault.labels.players, [e.name for e in campaign.settings.players]

    def refusals(typed: tuple[str, ...]) -> Iterator[tuple[str, Refusal]]:
        for name in players.among(", ".join(typed)).strangers if typed else ():
            if not players.has_left(name):
                mend = suggest(name, names) if names else "Name the players under Settings."
                yield (
                    name,
                    Refusal(f"“{name}” is no player, so this scene is withheld from them.", mend),
                )

    for scene in campaign.plan.plan.scenes:
        for _, refusal in refusals(scene.readers):
            yield campaign.plan.document.problem(refusal.under(*scene.AT), warning=True)
    for entry in (played.entry for played in campaign.history):
        for event in (each for each in entry.events if isinstance(each, ScenePlayed)):
            for name, refusal in refusals(event.readers):
                mend = f"{refusal.mend} Give it to that player as another name, or amend the entry."
                yield Problem(
                    entry.file, line_with(campaign.root, entry.file, name), refusal.what, mend, True
                )
