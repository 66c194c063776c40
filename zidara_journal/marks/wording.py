"""What the GM is told of each form of mark."""

from typing import NamedTuple

from zidara_journal.marks.mark import Mark


class Wording(NamedTuple):
    """In each, {} stands for the label."""

    # What players get if they may see it.
    publishes: str
    # Why something is withheld, or what is. By default, “the heading “…””.
    reason: str = ""


FORMS = {
    "key": Wording("the whole of each note that has “{}”, and of later ones too", "it has “{}”"),
    "slip": Wording(
        "the whole of each note that has that key", "it has a key that may be a slip: {}"
    ),
    "tag": Wording("the whole of each note that has the tag “{}”", "it has the tag #{}"),
    "title": Wording("the whole note that is titled “{}”"),
    "file": Wording("the file that is named “{}”", "its name is “{}”"),
    "folder": Wording("what is now in the folder “{}”", "it is in the folder “{}”"),
    "copy": Wording(
        "“{}”, which is named like a copy of something that may be hidden", "“{}” looks like a copy"
    ),
    "ignored": Wording("the files that Quartz leaves out as “{}”", "Quartz’s settings ignore “{}”"),
    "heading": Wording("the section under the heading “{}”"),
    "line": Wording("the line that is marked “{}”, and the text that belongs to it"),
    "phrase": Wording("the rest of the paragraph, from “{}” on"),
    "bracket": Wording("the words that “{}” marks, in its brackets or before it"),
    "after": Wording(
        "the text that comes after the part marked “{}”; that part stays hidden",
        "what follows the part under “{}”",
    ),
    "notice": Wording("everything from “{}” to the end of its note", "everything from “{}” on"),
    "marker": Wording(
        "the text from the marker “{}” to its closer", "what follows the marker “{}”"
    ),
    "comment": Wording("", "a comment"),
    "remark": Wording(
        "the values that the comment “# {}” is about", "what the comment “# {}” is about"
    ),
    "caption": Wording("the picture or the file that is labelled “{}”", "the file labelled “{}”"),
    "callout": Wording("the callout “{}”"),
    "column": Wording("each table's column “{}”, in later notes too"),
    "row": Wording("the table's row or cell that is marked “{}”"),
    "block": Wording("the text that is wrapped as “{}”"),
    "formula": Wording("each formula that has \\{}, in plain sight", "a formula with \\{}"),
    "post": Wording(
        "the post “{}”. Kanka's export doesn't say who could read it", "the post “{}”, from Kanka"
    ),
    "card": Wording("what is marked “{}” on a canvas"),
    "pin": Wording("the pin that is marked “{}” on a map"),
    "code": Wording("the lines of code from “{}” on"),
    "style": Wording(
        "the text that is styled to be {}, in plain sight", "text that is styled to be {}"
    ),
    "aside": Wording("the words “{}”, with any paragraph that they are about"),
    "words": Wording("these very words, wherever a sheet or a scene has them"),
    "link": Wording(
        "the name “{}” in properties, sheets and scenes. No note has it, but a hidden one may have "
        "had it before it was deleted or renamed",
        "the link to “{}”, a note that isn't there",
    ),
    "mention": Wording(
        "the name “{}”, where a link in your prose has no other label. The note stays hidden",
        "the name in a link to “{}”, a hidden note",
    ),
    "drawing": Wording(
        "the whole picture, with its layer or label “{}” in plain sight",
        "the picture, for its layer or label “{}”",
    ),
    "track": Wording(
        "the video, with its track “{}”, which may tell where it was taken",
        "the video, for its track “{}”",
    ),
    "property": Wording("the value of “{}” on every public note"),
}


def reason_for(mark: Mark) -> str:
    return (FORMS[mark.form].reason or f"the {mark.form} “{{}}”").format(mark.label)
