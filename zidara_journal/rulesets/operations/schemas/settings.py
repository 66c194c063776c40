"""The numbers that the operations text doesn't give. All of these defaults are ours."""

from dataclasses import asdict
from functools import cached_property
from typing import Annotated

from zidara_journal.rules.schemas.settings import BaseSettings
from zidara_journal.text.yaml.fields import Count, Flag, Number, between, schema

Divisor = Annotated[int, between(1)]
Percent = Annotated[int, between(0, 100)]


@schema
class Settings(BaseSettings):
    dc: Count = 15
    natural_rolls: Flag = True
    members_per_size: Divisor = 10
    tension_per_penalty: Divisor = 10
    splinter_tension: Divisor = 20
    splinter_members: Percent = 25
    splinter_attributes: Percent = 50
    splinter_tension_left: Percent = 50
    upkeep_divisor: Divisor = 5
    unpaid_tension: Count = 1
    income_divisor: Divisor = 3
    dc_individual: Count = 10
    dc_group: Count = 13
    dc_settlement: Count = 16
    dc_nation: Count = 20
    needs_individual: Divisor = 3
    needs_group: Divisor = 5
    needs_settlement: Divisor = 8
    needs_nation: Divisor = 12
    dc_boost: Number = 0
    dc_reduce: Number = 0
    dc_control: Number = 2
    dc_eliminate: Number = 5
    conflict_cost: Count = 10
    conflict_least_cost: Count = 5
    lethal_losses: Percent = 25

    @cached_property
    def dc_for(self) -> dict[str, int]:
        """What each scale and each aim adds to a goal's DC."""
        return self._starting("dc_")

    @cached_property
    def needs_for(self) -> dict[str, int]:
        return self._starting("needs_")

    def _starting(self, prefix: str) -> dict[str, int]:
        values = asdict(self).items()
        return {key.removeprefix(prefix): each for key, each in values if key.startswith(prefix)}
