"""The numbers of Zi'Dara that a table may change."""

from typing import Annotated, ClassVar

from zidara_journal.rules.schemas.settings import BaseSettings
from zidara_journal.text.yaml.fields import between, schema

Slots = Annotated[int, between(0, 9)]


@schema
class Settings(BaseSettings):
    SELDOM_SET: ClassVar = (*BaseSettings.SELDOM_SET, "slots", "personal_slots")
    SPELLINGS: ClassVar = {"party_slots": "slots"}

    slots: Slots = 2
    personal_slots: Slots = 2
