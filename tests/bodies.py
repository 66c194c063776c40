"""A note's body as HTML, with nothing in it resolved."""

from zidara_journal.notes.body import TAG, start_tag


def as_written(nodes):
    return "".join(node if isinstance(node, str) else _slot(node) for node in nodes)


def _slot(slot):
    if slot.kind in ("section", "line"):
        return as_written(slot.children)
    tag = slot.values.get(TAG, {"link": "a"}.get(slot.kind, slot.kind))
    return f"{start_tag(tag, slot.values)}{as_written(slot.children)}</{tag}>"
