"""next.yaml."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from zidara_journal.campaign.remarked import remarked
from zidara_journal.campaign.vault import Vault
from zidara_journal.marks.mark import Mark
from zidara_journal.marks.remarks import remarks_in
from zidara_journal.problems import CampaignError, Problem, Refusal
from zidara_journal.rules.contract import AnyRuleset
from zidara_journal.text.names import fold
from zidara_journal.text.yaml.fields import as_list
from zidara_journal.text.yaml.reader import Document, read_yaml, scalars
from zidara_journal.text.yaml.schema import checked

FILE = "next.yaml"


@dataclass(frozen=True)
class PlanFile:
    text: str
    document: Document
    plan: Any
    # Those of its marking comments. None until they have been read.
    marks: tuple[Mark, ...] | None = None

    @property
    def file(self) -> str:
        return self.document.file

    def remarked(self, vault: Vault) -> "PlanFile":
        """With whatever its marking comments are about hidden."""
        if self.marks is not None:
            return self
        remarks = remarks_in(self.document, vault.labels)
        plan, marks, _ = remarked(self.plan, remarks, vault.answers, self.file)
        return replace(self, plan=plan, marks=tuple(marks))

    def written(self, key: str) -> list[dict[str, Any]]:
        """The orders or the scenes under a key, as they were typed but for their keys' spelling."""
        typed = as_list(self.plan.tidy(self.document.data).get(key))
        return [each.tidy(raw) for each, raw in zip(vars(self.plan)[key], typed, strict=True)]

    def problems(self, refusals: list[Refusal], unreadable: list[str]) -> list[Problem]:
        """Leaves out those that only follow from a sheet's own mistakes."""
        names = set(map(fold, unreadable))
        return [self.document.problem(each) for each in refusals if not names & self._names(each)]

    def _names(self, refusal: Refusal) -> set[str]:
        values = {self.plan.field_for(key): each for key, each in self.document.data.items()}
        key, place, *_ = (*refusal.at, "", "")
        items = as_list(values.get(key))
        about = items[place] if isinstance(place, int) and place < len(items) else items
        return {fold(text) for text in scalars(about)}


def read_plan(text: str, file: str, rules: AnyRuleset, problems: list[Problem]) -> PlanFile:
    """With mistakes, it holds whatever can be read, so that the rest can still be checked."""
    document = Document(file, {})
    try:
        document = read_yaml(text, file)
        return PlanFile(text, document, checked(rules.plan, document, None, rules.readers))
    except CampaignError as error:
        problems += error.problems
    return PlanFile(text, document, _readable_part(document, rules))


def _readable_part(document: Document, rules: AnyRuleset) -> Any:
    fields: dict[str, Any] = {}
    for key, value in document.data.items():
        field = rules.plan.field_for(key)
        for place, item in enumerate(as_list(value)) if isinstance(value, list) else ():
            with suppress(CampaignError, AttributeError, IndexError, TypeError):
                alone = checked(rules.plan, document, {key: [item]}, rules.readers)
                order = getattr(alone, field)[0]
                fields[field] = (*fields.get(field, ()), order.placed((field, place)))
    plan = rules.plan()
    vars(plan).update(fields)
    return plan
