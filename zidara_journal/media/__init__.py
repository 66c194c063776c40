"""Images and attachments. Only those that a visible page uses are ever opened."""

from zidara_journal.media.asset import Asset, asset_of
from zidara_journal.media.kinds import COLUMN, how_to_show, is_image, is_media, label_for

__all__ = ["COLUMN", "Asset", "asset_of", "how_to_show", "is_image", "is_media", "label_for"]
