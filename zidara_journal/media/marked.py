"""Marks in a file that isn't text: an SVG's layer or label for the GM, and a video's GPS track."""

from zidara_journal.marks.labels import Labels
from zidara_journal.marks.mark import DRAWING_FORM, Mark
from zidara_journal.marks.plain import without_marks
from zidara_journal.media.asset import Asset
from zidara_journal.media.attachments.attachment import Attachment
from zidara_journal.media.svg.drawing import Drawing

GPS_TRACK = Mark("track", "GPS", False)


def marks_in(asset: Asset, labels: Labels) -> list[Mark]:
    """The marks in a picture or a video.

    Each withholds the whole file, since to take a layer off could bare what is under it.
    """
    if isinstance(asset.source, Attachment):
        return [GPS_TRACK] if asset.kind == "video" and asset.source.has_a_gps_track() else []
    if not isinstance(asset.source, Drawing):
        return []
    outline = asset.source.outline
    layers = [name for name in outline.layers if labels.judge("block", name)]
    notes = [e for e in dict.fromkeys(outline.labels) if without_marks(e, labels, frozenset()) != e]
    return [Mark(DRAWING_FORM, words, False) for words in dict.fromkeys([*layers, *notes])]
